"""The few V4L2 queries that OpenCV does not offer. Layouts are those of linux/videodev2.h."""

import errno
import os
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from irisdesk.cameras.protocol import Fault

_READ, _READ_WRITE = 2, 3
_VIDEO_CAPTURE = 1  # both the capability bit and the buffer type
_MEMORY_MAPPED = 1
_DISCRETE = 1
_CONTROL_DISABLED = 1
_CONTROL_IDS = {"gain": 0x00980913, "auto_exposure": 0x009A0901, "exposure": 0x009A0902, "focus": 0x009A090A}


@contextmanager
def opened(path: str) -> Iterator[int]:
    descriptor = os.open(path, os.O_RDWR | os.O_NONBLOCK)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def _ioctl(device: int, direction: int, number: int, layout: str, *leading: int) -> tuple[Any, ...]:
    """Fill the structure's first 32-bit fields with `leading`, and return what the driver wrote."""
    assert sys.platform != "win32"
    import fcntl

    size = struct.calcsize(layout)
    request = direction << 30 | size << 16 | ord("V") << 8 | number
    return struct.unpack(
        layout, fcntl.ioctl(device, request, struct.pack(f"{len(leading)}I", *leading).ljust(size, b"\0"))
    )


def _enumerate(device: int, number: int, layout: str, selector: int) -> Iterator[tuple[Any, ...]]:
    for index in count():
        try:
            yield _ioctl(device, _READ_WRITE, number, layout, index, selector)
        except OSError:
            return


def captures_video(device: int) -> bool:
    """False for the metadata node that every UVC camera adds."""
    (device_caps,) = _ioctl(device, _READ, 0, "88xI12x")
    return bool(device_caps & _VIDEO_CAPTURE)


def formats(device: int) -> dict[str, list[tuple[int, int]]]:
    """Frame sizes (width, height) by four-character code. A range is given as its largest size."""
    return {
        code.to_bytes(4, "little").decode("ascii", "replace").strip(): [
            (first, second) if kind == _DISCRETE else (second, tallest)
            for kind, first, second, tallest in _enumerate(device, 74, "8x3I8xI12x", code)
        ]
        for (code,) in _enumerate(device, 2, "44xI16x", _VIDEO_CAPTURE)
    }


def row_bytes(device: int) -> int:
    """Of the format in force, with any padding."""
    return int(_ioctl(device, _READ_WRITE, 4, "4x0P16xI180x", _VIDEO_CAPTURE)[0])


def control_ranges(device: int) -> dict[str, tuple[float, float]]:
    ranges: dict[str, tuple[float, float]] = {}
    for name, identifier in _CONTROL_IDS.items():
        try:
            lowest, highest, flags = _ioctl(device, _READ_WRITE, 36, "40x2i8xI8x", identifier)
        except OSError:
            continue
        if not flags & _CONTROL_DISABLED:
            ranges[name] = (lowest, highest)
    return ranges


def diagnose(path: str) -> Fault | None:
    """Why a device cannot be streamed from, which OpenCV does not say."""
    try:
        with opened(path) as device:
            _ioctl(device, _READ_WRITE, 8, "20x", 0, _VIDEO_CAPTURE, _MEMORY_MAPPED)  # ask for no buffers
    except PermissionError:
        return Fault.FORBIDDEN
    except OSError as error:
        return Fault.BUSY if error.errno == errno.EBUSY else Fault.MISSING
    return None
