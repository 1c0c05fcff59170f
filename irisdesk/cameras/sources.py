"""From what a user types after `--camera` to a camera."""

from collections.abc import Callable
from pathlib import Path

from irisdesk.cameras.device import DeviceCamera
from irisdesk.cameras.discovery import is_identity
from irisdesk.cameras.protocol import Camera, Fault, FaultError
from irisdesk.cameras.replay import RecordingReplay, Stills, Video
from irisdesk.cameras.simulated import SCENES, Scene, SimulatedCamera
from irisdesk.core.errors import CameraError
from irisdesk.formats.folders import PICTURE_SUFFIXES, RECORDING_SUFFIX, is_collection, list_images
from irisdesk.storage.passphrase import required_passphrase
from irisdesk.storage.recordings import Recording


def _under_stored_passphrase(path: Path) -> Recording:
    return Recording(path, required_passphrase(path))


def camera_from(source: str, open_recording: Callable[[Path], Recording] = _under_stored_passphrase) -> Camera:
    """A camera index, device path or ID; a video, recording, image, folder or manifest; or `sim[:SCENE]`."""
    kind, _, scene = source.partition(":")
    if kind == "sim":
        if scene.isdecimal():
            return SimulatedCamera(Scene(person=int(scene)))
        if scene and scene not in SCENES:
            raise CameraError(f"{source}: no such scene; choose a person's number or one of {', '.join(SCENES)}")
        return SimulatedCamera(SCENES.get(scene))
    path = Path(source)
    if (
        source.isdecimal()
        or is_identity(source)
        or path.is_char_device()
        or source.startswith(("/dev/video", "/dev/v4l/"))
    ):
        return DeviceCamera(source)
    if not source or not path.exists():
        raise FaultError(source, Fault.MISSING)
    recordings = [entry.path for entry in list_images([path]) if entry.path.suffix == RECORDING_SUFFIX]
    if recordings:
        return RecordingReplay(source, [open_recording(path) for path in recordings])
    return Stills(path) if is_collection(path) or path.suffix.lower() in PICTURE_SUFFIXES - {".gif"} else Video(path)
