"""An image as a record stores it, to pixels and back."""

from dataclasses import dataclass
from datetime import datetime

import numpy as np

from irisdesk.core.arrays import Colour, Grey
from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.formats.history import UNTOUCHED, VGA, ImageHistory, ImageType
from irisdesk.formats.imagefiles import ImageFile, decode_file, encode_file
from irisdesk.formats.images import check_size, to_8_bits, to_pixels
from irisdesk.formats.records.picture import Circle, Picture

COMPRESSIONS = ("raw", "png", "jp2")
_DEPTHS = range(8, 25)


@dataclass(frozen=True)
class Payload:
    """Undecoded bytes, and what their record says about them."""

    data: memoryview
    eye: Eye
    flips: tuple[bool, bool]  # left to right, top to bottom
    quality: int | None
    taken_at: datetime | None = None
    iris: Circle | None = None
    size: tuple[int, int] = (0, 0)  # width and height; 0 where not stated
    raw_channels: int = 0  # 0 for an image file, which describes itself
    depth: int = 8  # bits to a raw pixel
    history: ImageHistory = UNTOUCHED  # before this encoding; a standard with no such field counts as a plain file

    def decode(self) -> Picture:
        check_size(*self.size)
        if not self.data:
            raise InputError("it has no data")
        image = ImageFile(self._raw_pixels(), UNTOUCHED, None) if self.raw_channels else decode_file(bytes(self.data))
        pixels, history = image.pixels, self.history.after(image.history)
        height, width = pixels.shape[:2]
        if history.image_type is ImageType.VGA and (width, height) != VGA:
            history = history._replace(image_type=ImageType.UNCROPPED)
        if any(stated not in (0, found) for stated, found in zip(self.size, (width, height), strict=True)):
            raise InputError(f"it is {width}x{height}, but the record states {self.size[0]}x{self.size[1]}")
        mirrored, inverted = self.flips
        pixels = pixels[:: -1 if inverted else 1, :: -1 if mirrored else 1]
        if iris := self.iris:
            x, y, radius = iris
            iris = Circle(width - 1 - x if mirrored else x, height - 1 - y if inverted else y, radius)
        iris = iris if iris and iris.fits(pixels) else None
        return Picture.of(
            pixels, eye=self.eye, quality=self.quality, taken_at=self.taken_at, iris=iris, history=history
        )

    def _raw_pixels(self) -> Grey | Colour:
        width, height = self.size
        # Colour records count either the bits of a pixel or those of one channel.
        depth = self.depth // self.raw_channels if self.depth >= 8 * self.raw_channels else self.depth
        if depth not in _DEPTHS:
            raise InputError(f"a depth of {self.depth} bits is outside {_DEPTHS[0]} to {_DEPTHS[-1]}")
        sample_bytes = -(-depth // 8)
        if len(self.data) != (needed := width * height * self.raw_channels * sample_bytes):
            raise InputError(f"{width}x{height} at {self.depth} bits takes {needed} bytes, not {len(self.data)}")
        samples = np.frombuffer(self.data, np.uint8).reshape(height, width, self.raw_channels, sample_bytes)
        if depth == 8:
            return to_pixels(samples[..., 0])
        deep = samples[..., 0].astype(np.uint16) << 8 | samples[..., 1]  # a third byte is too fine to matter
        white = 2 ** (depth - 8 * (sample_bytes - 2)) - 1
        # A full 16 bits often hold a shallower sensor's values, which `to_pixels` allows for.
        return to_pixels(to_8_bits(deep, white) if deep.max() <= white < 0xFFFF else deep)


def encode(pixels: Grey, compression: str) -> bytes:
    """With no comment on their history, which is for the record to state."""
    return pixels.tobytes() if compression == "raw" else encode_file(pixels, f".{compression}", UNTOUCHED)
