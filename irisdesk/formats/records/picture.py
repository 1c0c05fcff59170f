"""What a record holds, whatever its standard."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple, Self

from numpy.typing import ArrayLike

from irisdesk.core.arrays import Colour, Flags, Grey
from irisdesk.core.eyes import Eye
from irisdesk.formats.history import NOT_KNOWN, ImageHistory
from irisdesk.formats.images import colour_of, to_grey, to_pixels


class Circle(NamedTuple):
    x: float
    y: float
    radius: float

    def fits(self, pixels: Grey | Colour) -> bool:
        """Whether it could be an iris in this image: centred inside, and no larger."""
        height, width = pixels.shape[:2]
        return 0 <= self.x <= width - 1 and 0 <= self.y <= height - 1 and 1 <= self.radius <= max(width, height)


@dataclass(frozen=True, eq=False)
class Picture:
    """One upright image of an eye."""

    pixels: Grey = field(repr=False)
    eye: Eye = Eye.UNKNOWN
    quality: int | None = None  # 0 to 100
    taken_at: datetime | None = None  # written as local time if it has no zone
    iris: Circle | None = None
    region: Flags | None = field(default=None, repr=False)  # between the lids, for image type 7
    history: ImageHistory = NOT_KNOWN
    colour: Colour | None = field(default=None, repr=False)  # what `pixels` was mixed from; it is never written

    @classmethod
    def of(cls, array: ArrayLike, **facts: Any) -> Self:
        """From grey or colour pixels of any depth. Its grey ones are its own."""
        pixels = to_pixels(array)
        return cls(to_grey(pixels).copy(), colour=colour_of(pixels), **facts)
