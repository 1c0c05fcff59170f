"""Values that the standards encode alike."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import TypeVar

from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.formats.history import CompressionHistory, ImageHistory, ImageType
from irisdesk.formats.records.picture import Circle

EYE_CODES = {Eye.UNKNOWN: 0, Eye.RIGHT: 1, Eye.LEFT: 2}
HISTORY_CODES = {CompressionHistory.UNKNOWN: 0, CompressionHistory.LOSSLESS: 1, CompressionHistory.LOSSY: 2}
UPRIGHT = 1  # the orientation that the standards call "base"
QUALITIES = range(101)

_FLIPPED = {0: False, UPRIGHT: False, 2: True}
_LOOSEST_BOUNDS = 0.25  # of the iris's diameter

_Meaning = TypeVar("_Meaning")


def look_up(meanings: Mapping[int, _Meaning], code: int, what: str) -> _Meaning:
    if code not in meanings:
        raise InputError(f"{code} is not a known {what}")
    return meanings[code]


def eye_from(code: int) -> Eye:
    return look_up({code: eye for eye, code in EYE_CODES.items()}, code, "eye label")


def history_from(compression: int, image_type: int | None) -> ImageHistory:
    """A code that is not known says nothing."""
    meanings = {code: history for history, code in HISTORY_CODES.items()}
    return ImageHistory(meanings.get(compression, CompressionHistory.UNKNOWN), image_type_from(image_type))


def image_type_from(code: int | None) -> ImageType:
    return next((kind for kind in ImageType if kind == code), ImageType.UNCROPPED)


def flips_from(horizontal: int, vertical: int) -> tuple[bool, bool]:
    return look_up(_FLIPPED, horizontal, "orientation"), look_up(_FLIPPED, vertical, "orientation")


def flips_from_bits(properties: int) -> tuple[bool, bool]:
    return flips_from(properties & 3, properties >> 2 & 3)


def quality_from(scores: Iterable[int | None]) -> int | None:
    """The first real score. Values above 100 stand for one that is unknown or could not be computed."""
    return next((score for score in scores if score in QUALITIES), None)


def time_from(parts: Sequence[int | None]) -> datetime | None:
    """From year to millisecond. An unknown part of the time of day counts as 0; a date must be whole."""
    year, month, day, hour, minute, second, millisecond = (part or 0 for part in [*parts, *[0] * (7 - len(parts))])
    try:
        return datetime(year, month, day, hour, minute, second, 1000 * millisecond, UTC)
    except (ValueError, OverflowError):
        return None  # a wrong clock is no reason to refuse an image


def circle_from(bounds: Sequence[int]) -> Circle | None:
    """From the least and greatest x, y and diameter, where 0 is unknown. Loose bounds are only a search area."""
    pairs = list(zip(bounds[::2], bounds[1::2], strict=True))
    x, y, diameter = ((least + greatest) / 2 for least, greatest in pairs)
    tight = all(0 < least <= greatest <= least + _LOOSEST_BOUNDS * diameter for least, greatest in pairs)
    return Circle(x, y, diameter / 2) if tight else None
