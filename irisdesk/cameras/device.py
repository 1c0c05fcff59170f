"""A real camera, through OpenCV."""

import math
import time
from dataclasses import replace

import cv2

from irisdesk.cameras import v4l2
from irisdesk.cameras.discovery import Device, find_device
from irisdesk.cameras.metering import LONGEST_EXPOSURE_S
from irisdesk.cameras.modes import Mode, ranked
from irisdesk.cameras.pixels import RAW_FORMATS, READABLE_FORMATS, Decoder
from irisdesk.cameras.protocol import Control, Fault, FaultError, Frame, Origin
from irisdesk.core.arrays import Integers
from irisdesk.core.errors import CameraError, InputError
from irisdesk.formats.history import LOSSY, NOT_KNOWN, UNTOUCHED, ImageHistory

_PROPERTIES = {
    "auto_exposure": cv2.CAP_PROP_AUTO_EXPOSURE,
    "exposure": cv2.CAP_PROP_EXPOSURE,
    "gain": cv2.CAP_PROP_GAIN,
    "focus": cv2.CAP_PROP_FOCUS,
}
# V4L2's menu: 1 is manual; 3, aperture priority, is what UVC cameras offer as automatic.
_V4L2_EXPOSURE_MODES = {False: (1,), True: (3, 0)}
_DIRECTSHOW_RANGES = {
    "auto_exposure": (0.0, 1.0, 1.0),
    "exposure": (-13.0, -1.0, 1.0),  # stops: the base-2 logarithm of seconds
    "gain": (0.0, 255.0, 1.0),
    "focus": (0.0, 255.0, 1.0),
}
# Why opening fails, since OpenCV does not say. V4L2 has been asked about the other causes by then.
_OPENING_FAULTS = {cv2.CAP_V4L2: Fault.UNREADABLE, cv2.CAP_DSHOW: Fault.BUSY, cv2.CAP_AVFOUNDATION: Fault.DENIED}
_WHEN_NONE_IS_LISTED = Mode(1920, 1080, "MJPG")  # the driver gives the nearest that it has
_BAD_FRAMES_TOLERATED = 30


class DeviceCamera:
    origin = Origin.LIVE

    def __init__(self, source: str, mode: Mode | None = None) -> None:
        """`source` is an index, a device path or an ID. Without a `mode`, it takes the one that shows most iris."""
        self.name = f"camera {source}" if source.isdecimal() else source
        self.source = source
        self.wanted_mode = mode
        self.mode: Mode | None = None  # what the driver really gave
        self.device: Device | None = None  # once it has been found
        self.whole_frames = self.torn_frames = 0
        self._capture = cv2.VideoCapture()
        self._decoder = Decoder("", 0, 0)
        self._last: tuple[Decoder, Integers] | None = None
        self._ranges: dict[str, tuple[float, float, float]] = {}
        self._found: dict[int, float] = {}  # each property that was changed, as it was before
        self._directshow_auto_exposure = 1.0  # it cannot be read back, and cameras start with it on

    def open(self) -> None:
        device = find_device(self.source)
        if device is None:
            raise FaultError(self.name, Fault.UNPLUGGED if self.device else Fault.MISSING)
        # From here on it is followed by identity, since it may come back under another index.
        self.device, self.source, self.name = device, device.identity, device.name
        candidates = self._candidates(device)
        if self._is_v4l2 and (fault := v4l2.diagnose(device.path)):
            raise FaultError(self.name, fault)
        if not self._capture.open(device.index, device.backend):
            raise FaultError(self.name, _OPENING_FAULTS[device.backend])
        if not any(self._takes(device, mode) for mode in candidates):
            raise FaultError(self.name, Fault.UNREADABLE)
        if self._is_v4l2:
            with v4l2.opened(device.path) as node:
                self._ranges = v4l2.control_ranges(node)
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
                frame = Frame(self._decoder.decode(raw), time.monotonic(), history=self._history())
            except InputError:  # it lost a USB packet
                self.torn_frames += 1
            else:
                self.whole_frames += 1
                self._last = self._decoder, raw
                return frame
        raise FaultError(self.name, Fault.UNREADABLE)

    def _history(self) -> ImageHistory:
        """Windows and macOS may unpack a camera's JPEG and name the format that they made of it."""
        if (code := self._decoder.format_code) in ("MJPG", "JPEG"):
            return LOSSY
        return UNTOUCHED if self._is_v4l2 and code in READABLE_FORMATS else NOT_KNOWN

    def close(self) -> None:
        """Controls outlast the program that set them, so they are put back as they were found."""
        found, self._found = self._found, {}
        if cv2.CAP_PROP_EXPOSURE in found and cv2.CAP_PROP_AUTO_EXPOSURE in found:
            self._capture.set(cv2.CAP_PROP_AUTO_EXPOSURE, 1 if self._is_v4l2 else 0)  # or it would be refused
        # Latest first, so that each value goes back before its automatic mode does.
        for identifier, value in reversed(found.items()):
            self._capture.set(identifier, value)
        self._directshow_auto_exposure = 1
        self._last = None
        self._capture.release()

    def colourfulness(self) -> float:
        """Of the last frame, before it was made grey. Any thread may call it."""
        return last[0].colourfulness(last[1]) if (last := self._last) else 0.0

    def controls(self) -> dict[str, Control]:
        controls = {name: Control(self._get(_PROPERTIES[name]), *span) for name, span in self._ranges.items()}
        if self._is_v4l2 and (mode := controls.get("auto_exposure")):
            controls["auto_exposure"] = Control(float(mode.value != 1), 0, 1)
        if exposure := controls.get("exposure"):
            limit = LONGEST_EXPOSURE_S / v4l2.EXPOSURE_UNIT_S if self._is_v4l2 else math.log2(LONGEST_EXPOSURE_S)
            controls["exposure"] = replace(exposure, motion_limit=limit)
        return controls

    def set_control(self, name: str, value: float) -> None:
        candidates: tuple[float, ...] = (round(value),)
        if name == "auto_exposure" and self._is_v4l2:
            candidates = _V4L2_EXPOSURE_MODES[bool(value)]
        if name in self._ranges:
            if name == "focus":
                self._set(cv2.CAP_PROP_AUTOFOCUS, 0)
            lowest, highest, step = self._ranges[name]
            # Drivers round to steps of their own, which are often wider than they say.
            rounding = 0 if name == "auto_exposure" else max(step / 2, 0.02 * (highest - lowest))
            for candidate in candidates:
                self._set(_PROPERTIES[name], candidate)
                if abs(self._get(_PROPERTIES[name]) - candidate) <= rounding:
                    return
        raise CameraError(f"The camera refused to set {name.replace('_', ' ')} to {value:g}.")

    @property
    def _is_v4l2(self) -> bool:
        return self.device is not None and self.device.backend == cv2.CAP_V4L2

    def _get(self, identifier: int) -> float:
        if identifier == cv2.CAP_PROP_AUTO_EXPOSURE and not self._is_v4l2:
            return self._directshow_auto_exposure
        return self._capture.get(identifier)

    def _set(self, identifier: int, value: float) -> None:
        before = self._get(identifier)
        if self._capture.set(identifier, value):
            self._found.setdefault(identifier, before)
            if identifier == cv2.CAP_PROP_AUTO_EXPOSURE:
                self._directshow_auto_exposure = value

    def _candidates(self, device: Device) -> list[Mode | None]:
        """The modes to try, in order. None leaves the choice to OpenCV, which can convert a few more formats."""
        wanted, offered = self.wanted_mode, ranked(device.modes)
        if not device.modes:
            return [wanted or _WHEN_NONE_IS_LISTED]
        if wanted is None:
            return [*offered] or [None]
        if device.backend == cv2.CAP_AVFOUNDATION:  # which chooses the format itself
            wanted = replace(wanted, format="")
        if matching := [mode for mode in offered if mode.satisfies(wanted)]:
            return [*matching]
        best = f"its best is {offered[0]}, and " if offered else ""
        raise CameraError(
            f"{self.name}: it has no readable mode {wanted}; {best}'irisdesk cameras --modes' lists them all"
        )

    def _takes(self, device: Device, mode: Mode | None) -> bool:
        """Sets a mode, and says whether what the driver gave for it can be read."""
        if mode:
            self._ask_for(mode)
        self._capture.set(cv2.CAP_PROP_BUFFERSIZE, 2)
        # A driver answers a mode that it does not like with another, and OpenCV calls that success.
        code = v4l2.format_name(int(self._capture.get(cv2.CAP_PROP_FOURCC)))
        width, height = (int(self._capture.get(side)) for side in (cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT))
        rate = self._capture.get(cv2.CAP_PROP_FPS)
        self.mode = Mode(width, height, code if code.isalnum() else "", round(rate, 2) if 0 < rate < math.inf else 0)
        # Converting Y16 would keep only its high byte.
        raw = code == "Y16" or (self._is_v4l2 and code in RAW_FORMATS)
        self._capture.set(cv2.CAP_PROP_CONVERT_RGB, int(not raw))
        self._decoder = Decoder(code, width, height)
        if not self._is_v4l2:
            return True
        with v4l2.opened(device.path) as node:
            return not 0 < self._decoder.row_bytes < v4l2.row_bytes(node)  # OpenCV would shear rows that are padded

    def _ask_for(self, mode: Mode) -> None:
        size = [(cv2.CAP_PROP_FRAME_WIDTH, mode.width), (cv2.CAP_PROP_FRAME_HEIGHT, mode.height)]
        rate = [(cv2.CAP_PROP_FPS, round(mode.rate))] if mode.rate >= 1 else []
        code = [(cv2.CAP_PROP_FOURCC, int.from_bytes(mode.format.ljust(4).encode(), "little"))] if mode.format else []
        # V4L2's rates depend on the format and size. DirectShow forgets the format when the size or rate is set.
        for identifier, value in code + size + rate if self._is_v4l2 else size + rate + code:
            self._capture.set(identifier, value)

    def _why_no_frame(self) -> Fault:
        self.close()
        device = find_device(self.source)
        if device is None:
            return Fault.UNPLUGGED
        if not self._is_v4l2:
            return Fault.STALLED
        if fault := v4l2.diagnose(device.path):
            return Fault.UNPLUGGED if fault is Fault.MISSING else fault
        return Fault.BUS_FULL if v4l2.is_bus_full(device.path) else Fault.STALLED
