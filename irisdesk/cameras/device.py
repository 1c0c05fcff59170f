"""A real camera, through OpenCV."""

import time

import cv2

from irisdesk.cameras import v4l2
from irisdesk.cameras.discovery import Device, find_device
from irisdesk.cameras.pixels import PREFERRED_FORMATS, Decoder
from irisdesk.cameras.protocol import Control, Fault, FaultError, Frame, Origin
from irisdesk.core.errors import CameraError, InputError

_PROPERTIES = {
    "auto_exposure": cv2.CAP_PROP_AUTO_EXPOSURE,
    "exposure": cv2.CAP_PROP_EXPOSURE,
    "gain": cv2.CAP_PROP_GAIN,
    "focus": cv2.CAP_PROP_FOCUS,
}
# V4L2's menu: 1 is manual; 3, aperture priority, is what UVC cameras offer as automatic.
_V4L2_EXPOSURE_MODES = {False: (1,), True: (3, 0)}
_DIRECTSHOW_RANGES = {
    "auto_exposure": (0.0, 1.0),
    "exposure": (-13.0, -1.0),
    "gain": (0.0, 255.0),
    "focus": (0.0, 255.0),
}
_LARGEST_USEFUL_AREA = 1920 * 1200
_BAD_FRAMES_TOLERATED = 5


def choose_format(formats: dict[str, list[tuple[int, int]]]) -> tuple[str, tuple[int, int] | None] | None:
    """The best mono format, at its largest size that cameras usually deliver at video rate."""
    for code in PREFERRED_FORMATS:
        if code in formats:
            sizes = sorted(formats[code], key=lambda size: size[0] * size[1])
            # Uncompressed colour fills USB 2 at 640x480.
            limit = 640 * 480 if code == "YUYV" else _LARGEST_USEFUL_AREA
            fitting = [size for size in sizes if size[0] * size[1] <= limit] or sizes[:1]
            return code, fitting[-1] if fitting else None
    return None


class DeviceCamera:
    origin = Origin.LIVE

    def __init__(self, source: str, format_code: str | None = None) -> None:
        """`source` is an index, a device path or an ID. `format_code` overrides the choice of format."""
        self.name = f"camera {source}" if source.isdecimal() else source
        self.source = source
        self.mode = ""  # the format and size that the driver really gave
        self._format_code = format_code
        self._capture = cv2.VideoCapture()
        self._device: Device | None = None
        self._decoder = Decoder("", 0, 0)
        self._ranges: dict[str, tuple[float, float]] = {}

    def open(self) -> None:
        device = find_device(self.source)
        if device is None:
            raise FaultError(self.name, Fault.UNPLUGGED if self._device else Fault.MISSING)
        # From here on it is followed by identity, since it may come back under another index.
        self._device, self.source, self.name = device, device.identity, device.name
        if self._is_v4l2 and (fault := v4l2.diagnose(device.path)):
            raise FaultError(self.name, fault)
        if not self._capture.open(device.index, device.backend):
            raise FaultError(self.name, Fault.UNREADABLE if self._is_v4l2 else Fault.BUSY)
        self._negotiate(device)
        if self._is_v4l2:
            with v4l2.opened(device.path) as node:
                self._ranges = v4l2.control_ranges(node)
                if 0 < self._decoder.row_bytes < v4l2.row_bytes(node):  # OpenCV would shear rows that are padded
                    raise FaultError(self.name, Fault.UNREADABLE)
        elif device.backend == cv2.CAP_DSHOW:
            # A control that is missing reads -1, which for exposure is also a value.
            self._ranges = {
                name: span
                for name, span in _DIRECTSHOW_RANGES.items()
                if "exposure" in name or self._capture.get(_PROPERTIES[name]) >= 0
            }

    def read(self) -> Frame:
        for _ in range(_BAD_FRAMES_TOLERATED):
            found, raw = self._capture.read()
            if not found:
                raise FaultError(self.name, self._why_no_frame())
            try:
                return Frame(self._decoder.decode(raw), time.monotonic())
            except InputError:
                continue  # a JPEG that lost a USB packet
        raise FaultError(self.name, Fault.UNREADABLE)

    def close(self) -> None:
        self._capture.release()

    def controls(self) -> dict[str, Control]:
        controls = {name: Control(self._capture.get(_PROPERTIES[name]), *span) for name, span in self._ranges.items()}
        if mode := controls.get("auto_exposure"):
            controls["auto_exposure"] = Control(float(mode.value != 1), 0, 1)
        return controls

    def set_control(self, name: str, value: float) -> None:
        candidates: tuple[float, ...] = (round(value),)
        if name == "auto_exposure" and self._is_v4l2:
            candidates = _V4L2_EXPOSURE_MODES[bool(value)]
        if name == "focus":
            self._capture.set(cv2.CAP_PROP_AUTOFOCUS, 0)
        if name in self._ranges:
            lowest, highest = self._ranges[name]
            step = 0 if name == "auto_exposure" else 0.02 * (highest - lowest)  # drivers round to steps of their own
            for candidate in candidates:
                taken = self._capture.set(_PROPERTIES[name], candidate)
                if taken and name == "auto_exposure" and not self._is_v4l2:  # DirectShow cannot read it back
                    return
                if abs(self._capture.get(_PROPERTIES[name]) - candidate) <= step:
                    return
        raise CameraError(f"The camera refused to set {name.replace('_', ' ')} to {value:g}.")

    @property
    def _is_v4l2(self) -> bool:
        return self._device is not None and self._device.backend == cv2.CAP_V4L2

    def _negotiate(self, device: Device) -> None:
        offered = {code: sizes for code, sizes in device.formats.items() if self._format_code in (None, code)}
        code, size = choose_format(offered) or ("", None)
        if code:
            self._capture.set(cv2.CAP_PROP_FOURCC, int.from_bytes(code.ljust(4).encode(), "little"))
        if size:
            self._capture.set(cv2.CAP_PROP_FRAME_WIDTH, size[0])
            self._capture.set(cv2.CAP_PROP_FRAME_HEIGHT, size[1])
        self._capture.set(cv2.CAP_PROP_BUFFERSIZE, 2)
        # A driver answers a format it does not like with another, and OpenCV calls that success.
        given = (int(self._capture.get(cv2.CAP_PROP_FOURCC)) % 2**32).to_bytes(4, "little")
        code = given.decode("ascii", "replace").strip("\0 ")
        width, height = (int(self._capture.get(side)) for side in (cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT))
        # Converting Y16 would keep only its high byte.
        raw = code == "Y16" or (self._is_v4l2 and code in PREFERRED_FORMATS)
        self._capture.set(cv2.CAP_PROP_CONVERT_RGB, int(not raw))
        self._decoder = Decoder(code, width, height)
        self.mode = f"{code} {width}x{height}".strip()

    def _why_no_frame(self) -> Fault:
        self._capture.release()
        device = find_device(self.source)
        if device is None:
            return Fault.UNPLUGGED
        fault = v4l2.diagnose(device.path) if self._is_v4l2 else None
        return Fault.UNPLUGGED if fault is Fault.MISSING else fault or Fault.STALLED
