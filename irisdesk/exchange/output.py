"""One analysed eye as an image file or a record."""

import io
from dataclasses import dataclass

import numpy as np
from PIL import Image

from irisdesk.analysis import Analysis
from irisdesk.formats.images import IMAGE_SUFFIXES
from irisdesk.formats.records import Circle, ImageType, Picture, write_record
from irisdesk.formats.records.files import check_writable
from irisdesk.vision.maps import Layer
from irisdesk.vision.resample import Patch

_ONE_EYE_SIDE = 6  # iris radii cut around each eye of a picture that shows several
_JPEG_QUALITY = 95


@dataclass(frozen=True)
class Output:
    suffix: str
    image_type: int = 1
    compression: str = "png"

    def check(self) -> None:
        """Raises if there is no such format or compression."""
        if self.suffix.lower() not in IMAGE_SUFFIXES:
            check_writable(self.suffix, self.compression)

    def encode(self, picture: Picture, result: Analysis, cut: bool) -> bytes:
        """With `cut`, only the part of the picture around that eye."""
        suffix, picture = self.suffix.lower(), self._described(picture, result, cut)
        if suffix not in IMAGE_SUFFIXES:
            return write_record([picture], suffix, self.image_type, self.compression)
        buffer = io.BytesIO()
        buffer.name = f"picture{suffix}"
        options = {"quality": _JPEG_QUALITY} if suffix in (".jpg", ".jpeg") else {}
        Image.fromarray(picture.pixels).save(buffer, None, **options)
        return buffer.getvalue()

    def _described(self, picture: Picture, result: Analysis, cut: bool) -> Picture:
        if (found := result.segmentation) is None:
            return picture
        pixels, corner, region = picture.pixels, 0j, None
        if cut:
            patch = Patch.cut(pixels, found.iris.centre, _ONE_EYE_SIDE * found.iris.radius)
            pixels, corner = np.ascontiguousarray(patch.pixels), patch.corner + 0.5 + 0.5j
        if self.image_type == ImageType.MASKED:
            rows, columns = (np.arange(size, dtype=np.float32) for size in pixels.shape)
            region = found.maps.layer(Layer.OPENING).sample(columns + 1j * rows[:, None] + corner) > 0
        centre = found.iris.centre - corner
        quality = round(result.quality.score) if picture.quality is None else picture.quality
        iris = Circle(centre.real, centre.imag, found.iris.radius)
        return Picture(pixels, picture.eye, quality, picture.taken_at, iris, region)
