"""What was done to an image's pixels before they reached us, which a record must state."""

import re
from enum import IntEnum, StrEnum
from typing import NamedTuple


class CompressionHistory(StrEnum):
    LOSSLESS = "lossless"  # never compressed, or only without loss
    UNKNOWN = "unknown"
    LOSSY = "lossy"


class ImageType(IntEnum):
    """The framings of ISO/IEC 19794-6:2011."""

    UNCROPPED = 1
    VGA = 2
    CROPPED = 3
    MASKED = 7


VGA = (640, 480)
_NOTE = re.compile(r"irisdesk: compression history (lossless|unknown|lossy), image type ([1237])")


class ImageHistory(NamedTuple):
    """The defaults claim nothing about compression, and take the image for a whole one."""

    compression: CompressionHistory = CompressionHistory.UNKNOWN
    image_type: ImageType = ImageType.UNCROPPED

    @property
    def cropped(self) -> bool:
        return self.image_type in (ImageType.CROPPED, ImageType.MASKED)

    def after(self, later: "ImageHistory") -> "ImageHistory":
        """Of pixels that went through both. Nothing that was lost comes back."""
        compression = max(self.compression, later.compression, key=list(CompressionHistory).index)
        return ImageHistory(compression, max(self.image_type, later.image_type))

    @property
    def note(self) -> str:
        """A comment for formats that have no field for this. Empty if a lossless file says as much."""
        if self.compression is CompressionHistory.LOSSLESS and not self.cropped:
            return ""
        return f"irisdesk: compression history {self.compression}, image type {self.image_type}"

    @classmethod
    def from_note(cls, comment: str) -> "ImageHistory":
        found = _NOTE.search(comment)
        return cls(CompressionHistory(found[1]), ImageType(int(found[2]))) if found else UNTOUCHED


UNTOUCHED = ImageHistory(CompressionHistory.LOSSLESS)
LOSSY = ImageHistory(CompressionHistory.LOSSY)
NOT_KNOWN = ImageHistory()
