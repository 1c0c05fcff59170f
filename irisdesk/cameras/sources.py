"""From what a user types after `--camera` to a camera."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from irisdesk.cameras.addresses import hide_password
from irisdesk.cameras.device import DeviceCamera
from irisdesk.cameras.discovery import is_identity
from irisdesk.cameras.pair import CameraPair
from irisdesk.cameras.protocol import Camera, Fault, FaultError, Remembered
from irisdesk.cameras.replay import RecordingReplay, Stills, Video
from irisdesk.cameras.simulated import SCENES, Scene, SimulatedCamera
from irisdesk.core.errors import CameraError
from irisdesk.formats.folders import PICTURE_SUFFIXES, RECORDING_SUFFIX, is_collection, list_images
from irisdesk.storage.passphrase import required_passphrase
from irisdesk.storage.recordings import Recording

_URL = re.compile(r"\s*[A-Za-z][A-Za-z0-9+.-]+://")
_PORTS = range(1, 2**16)


def _under_stored_passphrase(path: Path) -> Recording:
    return Recording(path, required_passphrase(path))


def connected_camera(source: str) -> Camera | None:
    """A network camera, `genicam[:ID]`, `picamera[:NUMBER]` or `sbi[:PORT]`, or None. Nothing is opened yet.

    Each is imported only when it is asked for, since it may need a library that is slow to load or not there.
    """
    kind, _, detail = source.partition(":")
    number = int(detail) if re.fullmatch("[0-9]{1,5}", detail) else None
    if _URL.match(source):
        from irisdesk.cameras.network import network_camera

        return network_camera(source.strip())
    if kind == "genicam":
        from irisdesk.cameras.genicam import GenicamCamera

        return GenicamCamera(detail)
    if kind == "picamera":
        from irisdesk.cameras.picamera import PiCamera

        if detail and number is None:
            raise CameraError(f"{source}: write picamera, or picamera:1 for the second module")
        return PiCamera(number or 0)
    if kind == "sbi":
        if detail and number not in _PORTS:
            raise CameraError(f"{hide_password(source)}: write sbi, or sbi:PORT for a scanner's port on this machine")
        try:
            from irisdesk.cameras.sbi.camera import SbiScanner
        except ModuleNotFoundError:
            raise CameraError(f"{source}: it needs the cryptography library; pip install cryptography") from None
        return SbiScanner(number)
    return None


def _halves(pair: str) -> list[str]:
    halves = [half.strip() for half in pair.split(",")]
    if len(halves) != 2 or not all(halves):  # the text may hold a password, so it is not repeated
        raise CameraError("pair: write pair:RIGHT,LEFT with one comma, and any comma in an address as %2C")
    return halves


def saved_source(camera: Camera | None) -> str | None:
    """What a station writes in its settings to come back to this camera. None for a replay or the simulator."""
    if isinstance(camera, CameraPair):
        halves = [source for half in camera.cameras if (source := saved_source(half))]
        return f"pair:{','.join(halves)}" if len(halves) == 2 else None
    if isinstance(camera, DeviceCamera):
        return camera.source
    return camera.saved_source if isinstance(camera, Remembered) else None


def remembered_camera(source: str) -> Camera:
    """The inverse of `saved_source`."""
    if source.startswith("pair:"):
        return CameraPair(*map(remembered_camera, _halves(source.removeprefix("pair:"))))
    return connected_camera(source) or DeviceCamera(source)


def camera_from(source: str, open_recording: Callable[[Path], Recording] = _under_stored_passphrase) -> Camera:
    """A camera index, device path or ID; an address, or the name of another kind of camera; a video, recording,
    image, folder or manifest; `sim[:SCENE]`; or `pair:RIGHT,LEFT`.
    """
    # Unlike `Path.exists`, this raises nothing, so no error repeats an address that is too long for a file's name.
    exists = os.path.exists(source)  # noqa: PTH110
    if not exists and (camera := connected_camera(source)):
        return camera
    kind, _, scene = source.partition(":")
    if kind == "pair" and not exists:
        return CameraPair(*(camera_from(half, open_recording) for half in _halves(scene)))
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
        or (exists and path.is_char_device())
        or source.startswith(("/dev/video", "/dev/v4l/"))
    ):
        return DeviceCamera(source)
    if not exists:
        raise FaultError(hide_password(source), Fault.MISSING)
    recordings = [entry.path for entry in list_images([path]) if entry.path.suffix == RECORDING_SUFFIX]
    if recordings:
        return RecordingReplay(source, [open_recording(path) for path in recordings])
    return Stills(path) if is_collection(path) or path.suffix.lower() in PICTURE_SUFFIXES - {".gif"} else Video(path)
