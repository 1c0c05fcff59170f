"""One image in, one frozen result for each eye out."""

import hashlib
import os
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from irisdesk.analysis.colour import in_best_grey
from irisdesk.core.arrays import Crop, Grey
from irisdesk.core.eyes import Eye
from irisdesk.formats.history import NOT_KNOWN, ImageHistory
from irisdesk.formats.images import encode_png
from irisdesk.formats.records import Picture, read_pictures
from irisdesk.liveness import Presentation, judge
from irisdesk.quality import STATION, Policy, Quality, assess
from irisdesk.quality.assessment import assess_each
from irisdesk.recognition import Template, encode
from irisdesk.vision import Segmentation, segment
from irisdesk.vision.orientation import Orientation

# Freeing one large block makes glibc keep freed memory instead of handing it back to the kernel.
# Otherwise every frame's temporary arrays are faulted in anew, which adds a third to its time.
np.empty(30 * 2**20, np.uint8)

ImageLike: TypeAlias = str | os.PathLike[str] | ArrayLike


@dataclass(frozen=True, eq=False)
class Analysis:
    """All that was found out about one eye of one image. It never changes.

    Attributes:
        image: The whole picture in 8-bit grey, read-only. Of a colour picture, the grey that shows its iris.
        eye: The side, if the image shows both or its record says. Otherwise `Eye.UNKNOWN`.
        segmentation: The boundaries, mask and unwrapped strip. None without an iris.
        quality: The measures, the verdict and the advice.
        template: What is compared. None without an iris.
        history: Whether the pixels were ever lossy or cropped.
    """

    image: Grey = field(repr=False)
    eye: Eye
    segmentation: Segmentation | None = field(repr=False)
    quality: Quality
    template: Template | None
    history: ImageHistory = NOT_KNOWN

    @property
    def suspect(self) -> bool:
        """Whether it looks like a print, a screen or a textured lens."""
        return self.template is not None and self.template.suspect

    @property
    def presentation(self) -> Presentation | None:
        return Presentation.of(self.template)

    @property
    def centre(self) -> complex:
        """Of the iris, which tells it from another in the same image."""
        return self.segmentation.iris.centre if self.segmentation else 0j

    @cached_property
    def orientation(self) -> Orientation:
        found = self.segmentation
        return Orientation.of(self.image, found.iris.centre, found.iris.radius) if found else Orientation()

    @property
    def apparent_eye(self) -> Eye | None:
        """The side that the eye's own shape shows, whatever `eye` says; None where it does not tell."""
        return self.orientation.eye

    @property
    def upright(self) -> bool | None:
        """False for an eye that is upside down; None where its shape does not tell."""
        return self.orientation.upright

    @cached_property
    def digest(self) -> bytes:
        """Equal for the same pixels, whatever file they came in."""
        return hashlib.sha256(self.image.data).digest()

    @cached_property
    def png(self) -> bytes:
        return encode_png(self.image, photograph=True, comment=self.history.note)


def analyse_eyes(image: ImageLike, policy: Policy = STATION) -> list[Analysis]:
    """Like `analyse`, for every eye of every picture in the file.

    Args:
        image: The path of an image or an interchange record; or an array of grey, RGB or BGR pixels, as integers of
            8 to 16 bits or as floats from 0 to 1.
        policy: The limits that make an image usable, from `load_policy`.

    Returns:
        The eyes from left to right. A picture with no iris gives one result without a template.
    """
    pictures = read_pictures(Path(image)) if isinstance(image, str | os.PathLike) else [Picture.of(image)]
    return [result for picture in pictures for result in analyse_picture(picture, policy)]


def analyse_picture(picture: Picture, policy: Policy = STATION, crop: Crop | None = None) -> list[Analysis]:
    """With a `crop`, only that part is searched and measured. Positions are still those of the whole picture."""
    pixels = in_best_grey(picture).pixels
    pixels.flags.writeable = False
    found = sorted(segment(pixels, crop), key=lambda one: one.iris.x)
    if not found:
        return [Analysis(pixels, picture.eye, None, assess(pixels, None, policy, crop), None, picture.history)]
    # A camera faces its subject, whose right eye is therefore on the picture's left.
    sides = [Eye.RIGHT, Eye.LEFT] if _is_pair(found) else [picture.eye] * len(found)
    return [
        Analysis(
            pixels,
            side,
            one,
            quality,
            replace(encode(one.strip, pixels), suspect=judge(one, policy.detector) is Presentation.SUSPECT),
            picture.history,
        )
        for side, one, quality in zip(sides, found, assess_each(pixels, found, policy, crop), strict=True)
    ]


def _is_pair(found: list[Segmentation]) -> bool:
    if len(found) != 2:
        return False
    apart = found[1].iris.centre - found[0].iris.centre
    return abs(apart.imag) < apart.real and 0.6 < found[0].iris.radius / found[1].iris.radius < 1 / 0.6


def pick(results: list[Analysis], eye: Eye = Eye.UNKNOWN) -> Analysis:
    """The eye asked for, where the picture shows both; otherwise the best."""
    named = [result for result in results if result.eye is eye and eye is not Eye.UNKNOWN]
    return max(named or results, key=lambda result: (result.quality.usable, result.quality.score))


def pick_at(results: list[Analysis], place: complex) -> Analysis | None:
    """The eye whose iris covers a position in the frame."""
    for result in results:
        if (found := result.segmentation) and abs(found.iris.centre - place) < found.iris.radius:
            return result
    return None


def analyse(image: ImageLike, eye: Eye | str = Eye.UNKNOWN, policy: Policy = STATION) -> Analysis:
    """Find the iris in an image, judge its quality, check it for fakes and encode it.

    Args:
        image: The path of an image or an interchange record; or an array of grey, RGB or BGR pixels, as integers of
            8 to 16 bits or as floats from 0 to 1.
        eye: `"left"` or `"right"`, where the image shows both. The default is the better one.
        policy: The limits that make an image usable, from `load_policy`.

    Returns:
        A result also where no iris is found; its `template` is then None.

    Raises:
        IrisdeskError: The file or array cannot be read as an image.

    Example:
        >>> result = analyse("a.png")
        >>> result.quality.usable, result.quality.advice
        (True, 'Good image.')
    """
    return pick(analyse_eyes(image, policy), Eye.parse(eye))
