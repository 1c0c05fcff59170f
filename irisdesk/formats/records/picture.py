"""What a record holds, whatever its standard."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from irisdesk.core.arrays import Flags, Grey
from irisdesk.core.eyes import Eye
from irisdesk.formats.history import NOT_KNOWN, ImageHistory


class Circle(NamedTuple):
    x: float
    y: float
    radius: float

    def fits(self, pixels: Grey) -> bool:
        """Whether it could be an iris in this image: centred inside, and no larger."""
        height, width = pixels.shape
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
