"""One analysed eye as an image file or a record."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from irisdesk.analysis import Analysis
from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.formats.imagefiles import NOTED_SUFFIXES, encode_file
from irisdesk.formats.images import IMAGE_SUFFIXES
from irisdesk.formats.records import Circle, CompressionHistory, ImageHistory, ImageType, Picture, write_record
from irisdesk.formats.records.files import check_writable
from irisdesk.formats.records.framing import framed_as
from irisdesk.quality import MOSIP
from irisdesk.vision.maps import Layer
from irisdesk.vision.resample import Patch

_ONE_EYE_SIDE = 6  # iris radii cut around each eye of a picture that shows several
_ISO_SUFFIXES = (".iso", ".iir")


@dataclass(frozen=True)
class Output:
    suffix: str
    image_type: int | None = None  # by default, each image keeps its own
    compression: str = "png"
    for_mosip: bool = False
    assume_lossless: bool = False  # the user's word on images whose history is not known

    @classmethod
    def chosen(
        cls, suffix: str, image_type: int | None, compression: str | None, profile: str, assume_lossless: bool
    ) -> Self:
        """A profile settles the other options, and refuses any that contradict it."""
        if not profile:
            return cls(suffix, image_type, compression or "png", False, assume_lossless)
        if profile.casefold() != MOSIP.name:
            raise InputError(f"{profile!r} is not a profile: choose {MOSIP.name}")
        if suffix.lower() not in _ISO_SUFFIXES:
            raise InputError(f"MOSIP takes ISO records, not {suffix!r} files: choose {' or '.join(_ISO_SUFFIXES)}")
        if image_type not in (None, ImageType.CROPPED) or compression not in (None, "jp2"):
            raise InputError("MOSIP registers only --type 3 with --compression jp2; leave those options out")
        return cls(suffix, ImageType.CROPPED, "jp2", True, assume_lossless)

    @property
    def is_record(self) -> bool:
        return self.suffix.lower() not in IMAGE_SUFFIXES

    @property
    def keeps_history(self) -> bool:
        return self.is_record or self.suffix.lower() in NOTED_SUFFIXES

    def check(self) -> None:
        """Raises if there is no such format, image type or compression."""
        if self.is_record:
            check_writable(self.suffix, self.compression)
            framed_as(ImageHistory(), self.image_type)

    def check_image(self, eye: Eye, history: ImageHistory) -> None:
        """Raises if this image could be written only by saying something false of it."""
        if self.is_record:
            framed_as(history, self.image_type)
        if not self.for_mosip:
            return
        compression = self.stated(history).compression
        if compression is CompressionHistory.LOSSY:
            raise InputError("the image has been through lossy compression, such as JPEG, which MOSIP does not accept")
        if compression is CompressionHistory.UNKNOWN:
            raise InputError(
                "MOSIP accepts no image that was ever lossy, and this one's history is not known; "
                "if you know that it never was, add --assume-lossless"
            )
        if eye is Eye.UNKNOWN:
            raise InputError("MOSIP needs to know the side, and the image is not labelled left or right")

    def stated(self, history: ImageHistory) -> ImageHistory:
        if self.assume_lossless and history.compression is CompressionHistory.UNKNOWN:
            return history._replace(compression=CompressionHistory.LOSSLESS)
        return history

    def encode(self, picture: Picture, result: Analysis, cut: bool) -> bytes:
        """With `cut`, only the part of the picture around that eye."""
        picture = self._described(replace(picture, history=self.stated(picture.history)), result, cut)
        if self.is_record:
            return write_record([picture], self.suffix, self.image_type, self.compression)
        return encode_file(picture.pixels, self.suffix.lower(), picture.history)

    def _described(self, picture: Picture, result: Analysis, cut: bool) -> Picture:
        if (found := result.segmentation) is None:
            return picture
        pixels, history, corner, region = picture.pixels, picture.history, 0j, None
        if cut and not history.cropped:
            patch = Patch.cut(pixels, found.iris.centre, _ONE_EYE_SIDE * found.iris.radius)
            pixels, corner = np.ascontiguousarray(patch.pixels), patch.corner + 0.5 + 0.5j
            history = history._replace(image_type=ImageType.UNCROPPED)  # no longer VGA, and far wider than type 3
        if self.image_type == ImageType.MASKED:
            rows, columns = (np.arange(size, dtype=np.float32) for size in pixels.shape)
            region = found.maps.layer(Layer.OPENING).sample(columns + 1j * rows[:, None] + corner) > 0
        centre = found.iris.centre - corner
        quality = round(result.quality.score) if picture.quality is None else picture.quality
        iris = Circle(centre.real, centre.imag, found.iris.radius)
        return Picture(
            pixels, picture.eye, quality, picture.taken_at, iris if iris.fits(pixels) else None, region, history
        )
