"""Faults of the camera that the measures alone would blame on the person."""

from collections.abc import Mapping

import cv2

from irisdesk.core.arrays import Grey
from irisdesk.quality.measure import pupil_brightness
from irisdesk.vision import Segmentation, segment

_BRIGHT_PUPIL = 1.15  # times the iris's level; reflections make a dark eye's pupil nearly as bright as its iris
_FIELD_ASPECTS = (2.2, 3.6)  # width over height of one field
_FLATTENED, _ROUND = 0.14, 0.09  # ellipticities; a halved circle has 1/3


def has_bright_pupil(found: Segmentation, values: Mapping[str, float]) -> bool:
    # That contrast is zero whenever the pupil is not the darkest part, which spares other images the work.
    return not values["iris_sclera_contrast"] and pupil_brightness(found) > _BRIGHT_PUPIL * values["brightness"]


def is_squashed(image: Grey, found: Segmentation | None) -> bool:
    """Whether the eye is round only at twice the height. No gaze that leaves the iris in view flattens it so far."""
    height, width = image.shape
    shaped_like_a_field = _FIELD_ASPECTS[0] < width / height < _FIELD_ASPECTS[1]
    flattening = found.pupil.ellipticity.real + found.iris.ellipticity.real if found else _FLATTENED
    # Outlines fall well short of the true flattening, so where the frame's shape agrees a hint of it is enough.
    if flattening <= (_FLATTENED / 2 if shaped_like_a_field else _FLATTENED):
        return False
    return any(
        max(abs(tall.pupil.ellipticity), abs(tall.iris.ellipticity)) < _ROUND
        and (found is None or _same_pupil(found, tall))
        for tall in segment(cv2.resize(image, (width, 2 * height)))
    )


def _same_pupil(found: Segmentation, tall: Segmentation) -> bool:
    return abs(complex(tall.pupil.x, tall.pupil.y / 2) - found.pupil.centre) < found.pupil.radius
