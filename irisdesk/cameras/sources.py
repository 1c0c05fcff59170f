"""From what a user types after `--camera` to a camera."""

from pathlib import Path

from irisdesk.cameras.device import DeviceCamera
from irisdesk.cameras.discovery import is_identity
from irisdesk.cameras.protocol import Camera, Fault, FaultError
from irisdesk.cameras.replay import Stills, Video
from irisdesk.cameras.simulated import SCENES, Scene, SimulatedCamera
from irisdesk.errors import CameraError
from irisdesk.formats.folders import is_collection
from irisdesk.formats.images import IMAGE_SUFFIXES


def camera_from(source: str) -> Camera:
    """A camera index, device path or ID; a video, image, folder or manifest; or `sim[:SCENE]`."""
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
    return Stills(path) if is_collection(path) or path.suffix.lower() in IMAGE_SUFFIXES else Video(path)
