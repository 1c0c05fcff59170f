"""Pictures of a segmentation, for people to look at."""

import cv2
import numpy as np

from irisdesk.core.arrays import Flags, Grey
from irisdesk.formats.images import encode_png
from irisdesk.vision.segmentation import Segmentation

PICTURES = ("mask", "overlay", "strip", "strip-mask")
_PUPIL, _IRIS, _MASKED = (60, 200, 255), (150, 230, 60), (90, 70, 255)  # blue, green, red
_SUBPIXEL_BITS = 4


def pictures(image: Grey, found: Segmentation, keep_lashes: bool = False) -> dict[str, bytes]:
    """A PNG for each of `PICTURES`."""
    mask = found.mask(keep_lashes)
    strip = np.rint(found.strip.intensity).astype(np.uint8)
    strip_mask = found.strip.exposed if keep_lashes else found.strip.usable
    drawn = mask.view(np.uint8) * 255, overlay(image, found, mask), strip, strip_mask.view(np.uint8) * 255
    return {kind: encode_png(picture) for kind, picture in zip(PICTURES, drawn, strict=True)}


def overlay(image: Grey, found: Segmentation, mask: Flags) -> Grey:
    """A BGR copy with both boundaries drawn, and the part of the iris outside `mask` tinted."""
    picture = cv2.cvtColor(image, cv2.COLOR_GRAY2BGR)
    outlines = [
        np.rint(contour.points().view(np.float64).reshape(-1, 2) * 2**_SUBPIXEL_BITS).astype(np.int32)
        for contour in (found.pupil, found.iris)
    ]
    masked = cv2.fillPoly(np.zeros_like(image), outlines, 1, cv2.LINE_8, _SUBPIXEL_BITS).view(bool) & ~mask
    picture[masked] = picture[masked] * 0.65 + np.multiply(_MASKED, 0.35)
    for outline, colour in zip(outlines, (_PUPIL, _IRIS), strict=True):
        cv2.polylines(
            picture, [outline], True, colour, max(1, round(found.iris.radius / 120)), cv2.LINE_AA, _SUBPIXEL_BITS
        )
    return picture
