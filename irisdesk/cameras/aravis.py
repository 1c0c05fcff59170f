"""The few functions of Aravis 0.8 that a camera needs.

They are called through ctypes, since its own bindings need PyGObject, which has no wheels.
"""

import ctypes
import sys
from ctypes import POINTER, byref, c_char_p, c_double, c_int, c_size_t, c_uint, c_uint32, c_uint64, c_void_p
from functools import cache
from typing import Any

_LIBRARIES = {
    "darwin": ("libaravis-0.8.0.dylib", "libgobject-2.0.0.dylib", "libglib-2.0.0.dylib"),
    "win32": ("libaravis-0.8-0.dll", "libgobject-2.0-0.dll", "libglib-2.0-0.dll"),
    "linux": ("libaravis-0.8.so.0", "libgobject-2.0.so.0", "libglib-2.0.so.0"),
}


class _GError(ctypes.Structure):
    _fields_ = (("domain", c_uint32), ("code", c_int), ("message", c_char_p))


_OBJECT, _ERROR = c_void_p, POINTER(POINTER(_GError))
# The result, and then the arguments.
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "arv_buffer_get_data": (c_void_p, _OBJECT, POINTER(c_size_t)),
    "arv_buffer_get_image_height": (c_int, _OBJECT),
    "arv_buffer_get_image_padding": (None, _OBJECT, POINTER(c_int), POINTER(c_int)),
    "arv_buffer_get_image_width": (c_int, _OBJECT),
    "arv_buffer_get_status": (c_int, _OBJECT),
    "arv_buffer_new_allocate": (_OBJECT, c_size_t),
    "arv_camera_clear_triggers": (None, _OBJECT, _ERROR),
    "arv_camera_create_stream": (_OBJECT, _OBJECT, c_void_p, c_void_p, _ERROR),
    "arv_camera_get_exposure_time": (c_double, _OBJECT, _ERROR),
    "arv_camera_get_exposure_time_auto": (c_int, _OBJECT, _ERROR),
    "arv_camera_get_exposure_time_bounds": (None, _OBJECT, POINTER(c_double), POINTER(c_double), _ERROR),
    "arv_camera_get_gain": (c_double, _OBJECT, _ERROR),
    "arv_camera_get_gain_bounds": (None, _OBJECT, POINTER(c_double), POINTER(c_double), _ERROR),
    "arv_camera_get_payload": (c_uint, _OBJECT, _ERROR),
    "arv_camera_is_exposure_auto_available": (c_int, _OBJECT, _ERROR),
    "arv_camera_is_exposure_time_available": (c_int, _OBJECT, _ERROR),
    "arv_camera_is_gain_available": (c_int, _OBJECT, _ERROR),
    "arv_camera_new": (_OBJECT, c_char_p, _ERROR),
    "arv_camera_new_with_device": (_OBJECT, _OBJECT, _ERROR),
    "arv_camera_set_acquisition_mode": (None, _OBJECT, c_int, _ERROR),
    "arv_camera_set_exposure_time": (None, _OBJECT, c_double, _ERROR),
    "arv_camera_set_exposure_time_auto": (None, _OBJECT, c_int, _ERROR),
    "arv_camera_set_gain": (None, _OBJECT, c_double, _ERROR),
    "arv_camera_set_pixel_format_from_string": (None, _OBJECT, c_char_p, _ERROR),
    "arv_camera_start_acquisition": (None, _OBJECT, _ERROR),
    "arv_camera_stop_acquisition": (None, _OBJECT, _ERROR),
    "arv_device_error_quark": (c_uint32,),
    "arv_fake_interface_get_instance": (_OBJECT,),
    "arv_interface_open_device": (_OBJECT, _OBJECT, c_char_p, _ERROR),
    "arv_stream_push_buffer": (None, _OBJECT, _OBJECT),
    "arv_stream_timeout_pop_buffer": (_OBJECT, _OBJECT, c_uint64),
    "g_error_free": (None, POINTER(_GError)),
    "g_object_unref": (None, _OBJECT),
}


class AravisError(Exception):
    def __init__(self, message: str, device_code: int | None = None) -> None:
        super().__init__(message)
        self.device_code = device_code  # an `ArvDeviceError`, if it is one


@cache
def _functions() -> dict[str, Any]:
    try:
        libraries = [ctypes.CDLL(name) for name in _LIBRARIES.get(sys.platform, _LIBRARIES["linux"])]
        functions = {name: next(one[name] for one in libraries if hasattr(one, name)) for name in _SIGNATURES}
    except (OSError, StopIteration):
        raise AravisError("it needs Aravis 0.8.23 or a later 0.8; on Debian, install libaravis-0.8-0") from None
    for name, (result, *arguments) in _SIGNATURES.items():
        functions[name].restype, functions[name].argtypes = result, arguments
    return functions


def call(name: str, *arguments: Any) -> Any:
    """A function's `GError` is left out of the arguments, and raised."""
    function = _functions()[name]
    if _SIGNATURES[name][-1] is not _ERROR:
        return function(*arguments)
    error = POINTER(_GError)()
    result = function(*arguments, byref(error))
    if error:
        domain, code, message = error[0].domain, error[0].code, error[0].message.decode(errors="replace")
        call("g_error_free", error)
        raise AravisError(message, code if domain == call("arv_device_error_quark") else None)
    return result
