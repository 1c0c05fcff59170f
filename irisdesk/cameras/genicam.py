"""Industrial cameras (GigE Vision and USB3 Vision), through Aravis."""

import ctypes
import time
from contextlib import ExitStack, suppress
from typing import Any

import numpy as np

from irisdesk.cameras.aravis import AravisError, call
from irisdesk.cameras.metering import LONGEST_EXPOSURE_S
from irisdesk.cameras.protocol import Control, Fault, FaultError, Frame, Origin
from irisdesk.core.arrays import Grey
from irisdesk.core.errors import CameraError
from irisdesk.formats.history import UNTOUCHED
from irisdesk.formats.images import to_8_bits

TIMEOUT_S = 5.0
_FORMAT_BITS = {"Mono8": 8, "Mono10": 10, "Mono12": 12, "Mono14": 14, "Mono16": 16}  # best first
_BUFFERS = 4
_BAD_FRAMES_TOLERATED = 30
_EXPOSURE_UNIT_US, _LONGEST_OFFERED_US = 100, 200_000
_COMPLETE, _CONTINUOUS_ACQUISITION, _AUTO_OFF, _AUTO_CONTINUOUS = 0, 0, 0, 2
_FAKE = "Fake"
# By `ArvDeviceError`: not connected, transfer error, timeout, not found; not the controller, access denied, busy.
_DEVICE_FAULTS = dict.fromkeys([2, 4, 5, 6], Fault.MISSING) | dict.fromkeys([10, 17, 18], Fault.BUSY)


class GenicamCamera:
    origin = Origin.LIVE

    def __init__(self, identity: str = "") -> None:
        """`identity` is an ID or an IP address, as `arv-tool-0.8` lists them. Without one, the first is taken."""
        self.name = self.saved_source = f"genicam:{identity}" if identity else "genicam"
        self._identity = identity
        self._held = ExitStack()
        self._camera = self._stream = 0
        self._bits = 8
        self._was_reached = False
        self._as_found: dict[str, float] = {}

    def open(self) -> None:
        try:
            self._camera = self._own(self._connect())
            self._was_reached = True
            self._bits = self._choose_format()
            self._ask("set_acquisition_mode", _CONTINUOUS_ACQUISITION)
            with suppress(AravisError):  # it has none
                self._ask("clear_triggers")
            self._stream = self._own(self._ask("create_stream", None, None))
            for _ in range(_BUFFERS):
                call("arv_stream_push_buffer", self._stream, call("arv_buffer_new_allocate", self._ask("get_payload")))
            self._ask("start_acquisition")
            self._held.callback(self._stop)
        except AravisError as error:
            raise self._reworded(error) from None

    def read(self) -> Frame:
        for _ in range(_BAD_FRAMES_TOLERATED):
            if not (buffer := call("arv_stream_timeout_pop_buffer", self._stream, round(TIMEOUT_S * 1e6))):
                raise FaultError(self.name, Fault.STALLED)
            try:
                if (pixels := self._pixels(buffer)) is not None:
                    return Frame(pixels, time.monotonic(), history=UNTOUCHED)
            finally:
                call("arv_stream_push_buffer", self._stream, buffer)
        raise FaultError(self.name, Fault.LOSING_PACKETS)

    def close(self) -> None:
        self._held.close()
        self._camera = self._stream = 0

    def controls(self) -> dict[str, Control]:
        """Exposure is in units of 100 µs, as on a USB camera. Gain is in the camera's own, usually decibels."""
        controls = {}
        try:
            if self._ask("is_exposure_time_available"):
                value, lowest, highest = self._ask("get_exposure_time"), *self._bounds("exposure_time")
                span = value, max(lowest, _EXPOSURE_UNIT_US), min(highest, max(_LONGEST_OFFERED_US, value))
                value, lowest, highest = (round(one / _EXPOSURE_UNIT_US) for one in span)
                limit = LONGEST_EXPOSURE_S * 1e6 / _EXPOSURE_UNIT_US
                controls["exposure"] = Control(value, lowest, highest, motion_limit=limit)
            if self._ask("is_exposure_auto_available"):
                controls["auto_exposure"] = Control(float(self._ask("get_exposure_time_auto") != _AUTO_OFF), 0, 1)
            if self._ask("is_gain_available"):
                lowest, highest = self._bounds("gain")
                controls["gain"] = Control(round(self._ask("get_gain")), np.ceil(lowest), np.floor(highest))
        except AravisError as error:
            raise self._reworded(error) from None
        return controls

    def set_control(self, name: str, value: float) -> None:
        control = self.controls().get(name)
        if control and control.minimum <= value <= control.maximum:
            with suppress(AravisError):
                feature, setting = _feature(name, value)
                self._as_found.setdefault(feature, self._ask(f"get_{feature}"))
                self._ask(f"set_{feature}", setting)
                return
        raise CameraError(f"The camera refused to set {name.replace('_', ' ')} to {value:g}.")

    def _connect(self) -> int:
        """Aravis's own test camera is opened directly, since looking for any other broadcasts on every network."""
        identity = self._identity.encode() or None
        if not self._identity.startswith(_FAKE):
            return call("arv_camera_new", identity)
        device = call("arv_interface_open_device", call("arv_fake_interface_get_instance"), identity)
        return call("arv_camera_new_with_device", self._own(device))

    def _own(self, handle: int | None) -> int:
        if not handle:
            raise FaultError(self.name, Fault.UNPLUGGED if self._was_reached else Fault.MISSING)
        self._held.callback(call, "g_object_unref", handle)
        return handle

    def _ask(self, name: str, *arguments: Any) -> Any:
        return call(f"arv_camera_{name}", self._camera, *arguments)

    def _bounds(self, feature: str) -> tuple[float, float]:
        lowest, highest = ctypes.c_double(), ctypes.c_double()
        self._ask(f"get_{feature}_bounds", lowest, highest)
        return lowest.value, highest.value

    def _choose_format(self) -> int:
        for name, bits in _FORMAT_BITS.items():
            try:
                self._ask("set_pixel_format_from_string", name.encode())
            except AravisError as error:
                if error.device_code in _DEVICE_FAULTS:
                    raise
            else:
                return bits
        raise FaultError(self.name, Fault.UNREADABLE)

    def _pixels(self, buffer: int) -> Grey | None:
        """None for a frame that lost packets."""
        if call("arv_buffer_get_status", buffer) != _COMPLETE:
            return None
        size, padding, kind = ctypes.c_size_t(), ctypes.c_int(), np.dtype("u1" if self._bits == 8 else "<u2")
        data = call("arv_buffer_get_data", buffer, size)
        call("arv_buffer_get_image_padding", buffer, padding, ctypes.c_int())
        width, height = call("arv_buffer_get_image_width", buffer), call("arv_buffer_get_image_height", buffer)
        row_bytes = width * kind.itemsize + padding.value
        if not 0 < row_bytes * height <= size.value:
            return None
        pixels = np.ndarray((height, width), kind, ctypes.string_at(data, size.value), 0, (row_bytes, kind.itemsize))
        return pixels.copy() if self._bits == 8 else to_8_bits(pixels, 2**self._bits - 1)

    def _stop(self) -> None:
        """Its controls outlast the connection, so they are put back, the last change first."""
        as_found, self._as_found = self._as_found, {}
        with suppress(AravisError):
            self._ask("stop_acquisition")
            for feature, value in reversed(as_found.items()):
                self._ask(f"set_{feature}", value)

    def _reworded(self, error: AravisError) -> CameraError:
        if error.device_code not in _DEVICE_FAULTS:
            return CameraError(f"{self.name}: {error}")
        fault = _DEVICE_FAULTS[error.device_code]
        return FaultError(self.name, Fault.UNPLUGGED if fault is Fault.MISSING and self._was_reached else fault)


def _feature(control: str, value: float) -> tuple[str, float]:
    """Aravis's name for a control, and the value in its terms."""
    if control == "auto_exposure":
        return "exposure_time_auto", _AUTO_CONTINUOUS if value else _AUTO_OFF
    return ("exposure_time", value * _EXPOSURE_UNIT_US) if control == "exposure" else ("gain", value)
