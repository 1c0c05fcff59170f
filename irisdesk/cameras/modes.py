"""A camera's formats, sizes and frame rates, and which of them shows the most iris."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from irisdesk.cameras.pixels import READABLE_FORMATS
from irisdesk.core.errors import InputError
from irisdesk.formats.images import check_size

USABLE_RATE = 14.5  # 15 a second, with room for a clock that is a little slow. A blink can fall between slower frames
_AMPLE_RATE = 29.5
_LARGEST_AREA = 4096 * 2160  # decoding more takes a core to itself
_PREVIEW_WIDTH = 320
USUAL_SIZES = ((640, 480), (1280, 720), (1280, 960), (1600, 1200), (1920, 1080), (2592, 1944), (3840, 2160))
_WRITTEN = re.compile(r"([1-9][0-9]{0,4})x([1-9][0-9]{0,4})(?::([a-z0-9]{1,4}))?", re.IGNORECASE | re.ASCII)


@dataclass(frozen=True)
class Mode:
    width: int
    height: int
    format: str = ""  # a four-character code; empty for any
    rate: float = 0  # frames a second; 0 if not known

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads `WxH` or `WxH:FORMAT`."""
        if not (found := _WRITTEN.fullmatch(text.strip())):
            raise InputError(f"{text!r} is not a camera mode: write WxH or WxH:FORMAT, such as 1920x1080:MJPG")
        mode = cls(int(found[1]), int(found[2]), (found[3] or "").upper())
        check_size(*mode.size)
        return mode

    def __str__(self) -> str:
        return f"{self.width}x{self.height}" + (f":{self.format}" if self.format else "")

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def area(self) -> int:
        return self.width * self.height

    def satisfies(self, wanted: "Mode") -> bool:
        return self.size == wanted.size and wanted.format in ("", self.format)


def at_best_rate(mode: Mode, rates: Iterable[float]) -> Mode:
    """30 frames a second, or the nearest. More would only cost light and bandwidth."""
    offered = sorted(rates) or [0]
    return replace(mode, rate=round(next((rate for rate in offered if rate >= _AMPLE_RATE), offered[-1]), 2))


def ranked(modes: Sequence[Mode]) -> list[Mode]:
    """Those that can be read, best first: the most pixels across an iris, at a usable frame rate."""
    readable = [mode for mode in modes if mode.format in ("", *READABLE_FORMATS)]
    if not readable:
        return []
    sensor = max(readable, key=lambda mode: mode.area)

    def merit(mode: Mode) -> tuple[float, ...]:
        # A mode of another shape than the sensor is cropped one way, and the other way says how far it is shrunk.
        scale = min(max(mode.width / sensor.width, mode.height / sensor.height), 1)
        return (
            mode.area <= _LARGEST_AREA,
            min(mode.rate or USABLE_RATE, USABLE_RATE),
            round(scale, 2),
            mode.rate >= _AMPLE_RATE,
            -READABLE_FORMATS.index(mode.format) if mode.format else 0,
            mode.area,
        )

    return sorted(readable, key=merit, reverse=True)


def choices(modes: Sequence[Mode]) -> list[Mode]:
    """What a user may choose from, largest first. If the system lists none, the usual sizes."""
    offered = ranked(modes) if modes else [Mode(*size) for size in USUAL_SIZES]
    return sorted(offered, key=lambda mode: mode.size, reverse=True)


def preview_mode(modes: Sequence[Mode]) -> Mode | None:
    """A small one, so that several cameras fit on one USB bus."""
    return min(ranked(modes), key=lambda mode: (mode.width < _PREVIEW_WIDTH, mode.area), default=None)
