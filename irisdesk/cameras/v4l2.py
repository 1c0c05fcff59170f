"""The few V4L2 queries that OpenCV does not offer. Layouts are those of linux/videodev2.h."""

import errno
import os
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from irisdesk.cameras.modes import USUAL_SIZES, Mode, at_best_rate
from irisdesk.cameras.protocol import Fault

EXPOSURE_UNIT_S = 1e-4
_WRITE, _READ, _READ_WRITE = 1, 2, 3
_VIDEO_CAPTURE = 1  # both the capability bit and the buffer type
_VIDEO_OUTPUT, _STREAMING, _NEEDS_MEDIA_CONTROLLER = 0x2, 0x04000000, 0x20000000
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


def _enumerate(device: int, number: int, layout: str, *selectors: int) -> Iterator[tuple[Any, ...]]:
    for index in count():
        try:
            yield _ioctl(device, _READ_WRITE, number, layout, index, *selectors)
        except OSError:
            return


def capabilities(device: int) -> int:
    return int(_ioctl(device, _READ, 0, "88xI12x")[0])


def captures_video(capabilities: int) -> bool:
    """False for the metadata node that every UVC camera adds."""
    return bool(capabilities & _VIDEO_CAPTURE)


def streams(capabilities: int) -> bool:
    """False for a converter, and for one stage of a pipeline that has to be wired up first, as Intel's IPU6 is."""
    return capabilities & (_STREAMING | _VIDEO_OUTPUT | _NEEDS_MEDIA_CONTROLLER) == _STREAMING


def modes(device: int) -> tuple[Mode, ...]:
    return tuple(
        at_best_rate(Mode(*size, format_name(code)), _rates(device, code, size))
        for (code,) in _enumerate(device, 2, "44xI16x", _VIDEO_CAPTURE)
        for size in _sizes(device, code)
    )


def format_name(code: int) -> str:
    return (code % 2**32).to_bytes(4, "little").decode("ascii", "replace").strip("\0 ")


def _sizes(device: int, code: int) -> Iterator[tuple[int, int]]:
    """A range is given as the usual sizes within it, and its largest."""
    for kind, *numbers in _enumerate(device, 74, "8x7I8x", code):
        if kind == _DISCRETE:
            yield numbers[0], numbers[1]
        else:
            widths, heights = (range(low, high + 1, step or 1) for low, high, step in (numbers[:3], numbers[3:]))
            usual = [(width, height) for width, height in USUAL_SIZES if width in widths and height in heights]
            yield from dict.fromkeys([*usual, (numbers[1], numbers[4])])


def _rates(device: int, code: int, size: tuple[int, int]) -> list[float]:
    """A range is given as its fastest."""
    intervals = _enumerate(device, 75, "20x2I24x", code, *size)
    return [frames / seconds for seconds, frames in intervals if seconds]


def row_bytes(device: int) -> int:
    """Of the format in force, with any padding."""
    return int(_ioctl(device, _READ_WRITE, 4, "4x0P16xI180x", _VIDEO_CAPTURE)[0])


def control_ranges(device: int) -> dict[str, tuple[float, float, float]]:
    """The lowest value, the highest and the step."""
    ranges: dict[str, tuple[float, float, float]] = {}
    for name, identifier in _CONTROL_IDS.items():
        try:
            lowest, highest, step, flags = _ioctl(device, _READ_WRITE, 36, "40x3i4xI8x", identifier)
        except OSError:
            continue
        if not flags & _CONTROL_DISABLED:
            ranges[name] = (lowest, highest, max(step, 1))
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


def is_bus_full(path: str) -> bool:
    """Whether the format last set needs more of the USB bus than is left. Only starting a stream tells."""
    try:
        with opened(path) as device:  # closing it stops the stream
            _ioctl(device, _READ_WRITE, 8, "20x", 1, _VIDEO_CAPTURE, _MEMORY_MAPPED)
            _ioctl(device, _WRITE, 18, "4x", _VIDEO_CAPTURE)
    except OSError as error:
        return error.errno == errno.ENOSPC
    return False
