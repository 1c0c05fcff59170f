"""A Raspberry Pi's camera module, through picamera2. OpenCV cannot read these."""

import time
from typing import Any

from irisdesk.cameras.metering import LONGEST_EXPOSURE_S
from irisdesk.cameras.protocol import Control, Fault, FaultError, Frame, Origin
from irisdesk.core.errors import CameraError
from irisdesk.formats.history import UNTOUCHED

TIMEOUT_S = 5.0
_SLOWEST_USABLE_RATE, _RATE = 14, 30.0
_MOST_PIXELS = 5_100_000
_BUFFERS = 4
_AUTOMATIC = 0  # as an exposure time, picamera2 takes this to mean "choose one"
_MANUAL_FOCUS, _CONTINUOUS_FOCUS = 0, 2
# libcamera's name, and how much of it is one of our units: 100 µs, a quarter of the gain, a tenth of a dioptre.
_CONTROLS = {"exposure": ("ExposureTime", 100), "gain": ("AnalogueGain", 0.25), "focus": ("LensPosition", 0.1)}


class PiCamera:
    origin = Origin.LIVE

    def __init__(self, number: int = 0) -> None:
        self.name = self.saved_source = f"picamera:{number}" if number else "picamera"
        self._number = number
        self._camera: Any = None
        self._size = (0, 0)
        self._values: dict[str, Any] = {}  # by libcamera's names: what was set, or else what the last frame had
        self._set: dict[str, Any] = {}
        self._was_reached = False

    def open(self) -> None:
        try:
            from picamera2 import Picamera2
        except ImportError:
            raise CameraError(
                f"{self.name}: it needs picamera2; on Raspberry Pi OS, install python3-picamera2"
            ) from None
        if self._number >= len(Picamera2.global_camera_info()):
            raise FaultError(self.name, Fault.UNPLUGGED if self._was_reached else Fault.MISSING)
        try:
            self._camera = camera = Picamera2(self._number)
        except RuntimeError:  # it is there, so it could not be acquired
            raise FaultError(self.name, Fault.BUSY) from None
        self._was_reached, self._set = True, {}
        try:
            self._start(camera)
        except RuntimeError as error:
            raise CameraError(f"{self.name}: {error}") from None
        self.read()  # which tells the controls' values

    def read(self) -> Frame:
        try:
            (planes,), metadata = self._camera.wait(self._camera.capture_arrays(["main"], wait=False), TIMEOUT_S)
        except TimeoutError:
            self._camera.cancel_all_and_flush()  # or closing would wait for ever
            raise FaultError(self.name, Fault.STALLED) from None
        self._values = metadata | self._set
        width, height = self._size
        luma = planes[:height, :width].copy()  # less the padding of its rows
        return Frame(luma, time.monotonic(), history=UNTOUCHED)

    def close(self) -> None:
        camera, self._camera = self._camera, None
        if camera:
            camera.close()

    def controls(self) -> dict[str, Control]:
        controls = {"auto_exposure": Control(float("ExposureTime" not in self._set), 0, 1)}
        for name, (theirs, unit) in _CONTROLS.items():
            if theirs in self._camera.camera_controls and theirs in self._values:
                lowest, highest, _ = self._camera.camera_controls[theirs]
                if name == "exposure":
                    lowest, highest = max(lowest, unit), min(highest, 1e6 / _RATE)
                value, lowest, highest = (round(one / unit) for one in (self._values[theirs], lowest, highest))
                limit = LONGEST_EXPOSURE_S * 1e6 / unit if name == "exposure" else float("inf")
                controls[name] = Control(value, lowest, highest, motion_limit=limit)
        return controls

    def set_control(self, name: str, value: float) -> None:
        control = self.controls().get(name)
        if control is None or not control.minimum <= value <= control.maximum:
            raise CameraError(f"The camera refused to set {name.replace('_', ' ')} to {value:g}.")
        if name == "auto_exposure":  # gain goes with it, or it would undo every change of exposure
            change = {
                theirs: _AUTOMATIC if value else self._values[theirs] for theirs in ("ExposureTime", "AnalogueGain")
            }
        else:
            theirs, unit = _CONTROLS[name]
            change = {theirs: round(value) * unit} | ({"AfMode": _MANUAL_FOCUS} if name == "focus" else {})
        self._camera.set_controls(change)
        if name == "auto_exposure" and value:
            self._set = {theirs: setting for theirs, setting in self._set.items() if theirs not in change}
        else:
            self._set |= change
        self._values |= self._set

    def _start(self, camera: Any) -> None:
        if not (modes := [mode for mode in camera.sensor_modes if "fps" in mode]):  # libcamera lists USB cameras too
            raise FaultError(self.name, Fault.UNREADABLE)
        mode = max(modes, key=_merit)
        controls: dict[str, Any] = {"FrameRate": min(mode["fps"], _RATE)}
        if "AfMode" in camera.camera_controls:
            controls["AfMode"] = _CONTINUOUS_FOCUS
        # Unlike the one for video, this configuration keeps the full range of greys and denoises least.
        configuration = camera.create_preview_configuration(
            {"format": "YUV420", "size": mode["size"]},
            raw={"format": mode["format"], "size": mode["size"]},
            buffer_count=_BUFFERS,
            controls=controls,
        )
        camera.configure(configuration)
        self._size = camera.camera_configuration()["main"]["size"]
        camera.start()


def _merit(mode: dict[str, Any]) -> tuple[float, ...]:
    """Of the modes that a Pi keeps up with, the one that puts most pixels on an iris, and then the widest."""
    (width, height), sensor_width = mode["size"], mode["crop_limits"][2]
    return width * height <= _MOST_PIXELS, min(mode["fps"], _SLOWEST_USABLE_RATE), round(width / sensor_width, 2), width
