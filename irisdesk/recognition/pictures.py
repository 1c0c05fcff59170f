"""A picture of where two irises agree."""

import cv2
import numpy as np

from irisdesk.core.arrays import Grey
from irisdesk.recognition.alignment import agreement_map
from irisdesk.recognition.template import Template
from irisdesk.vision import Segmentation

# Blue, green, red. They differ in lightness as well as in hue.
_AGREES, _CHANCE = np.array([190, 240, 70]), np.array([20, 50, 150])
_FULL_AGREEMENT = 0.6


def agreement_picture(found: Segmentation, own: Template, other: Template, size: int = 256) -> Grey:
    """The iris in BGR: light green where it agrees with `other`, dark red at chance, grey where not compared."""
    axis = np.linspace(-1.15, 1.15, size) * found.iris.radius
    points = found.iris.centre + axis + 1j * axis[:, None]
    agreement, strip_size = agreement_map(own, other), found.strip.intensity.shape[::-1]
    planes = cv2.resize(np.dstack([np.nan_to_num(agreement), ~np.isnan(agreement)]).astype(np.float32), strip_size)
    level, compared = np.split(found.strip.sheet.drape(planes, points), 2, axis=2)
    colour = _CHANCE + (_AGREES - _CHANCE) * np.clip(level / _FULL_AGREEMENT, 0, 1)
    opacity = 0.6 * compared * found.covers(points, keep_lashes=True)[..., None]
    return (found.detail.sample(points)[..., None] * (1 - opacity) + colour * opacity).astype(np.uint8)
