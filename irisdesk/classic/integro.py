"""Daugman's integro-differential operator: where the mean brightness along a curve changes fastest."""

import cv2
import numpy as np

from irisdesk.classic.outline import Outline, find_outline, ring_means, sample
from irisdesk.core.arrays import Flags, Floats, Grey
from irisdesk.vision.contour import directions

# Relative slopes of brightness; for the pupil, times the root of the radius.
_FAINTEST_PUPIL, _FAINTEST_LIMBUS, _FAINTEST_LID = 0.05, 0.002, 0.025
_AROUND = directions(96)
_PUPIL_RAYS = _AROUND[::3]
_LIMBUS_RAYS = _AROUND[(_AROUND.imag > -0.45) & (_AROUND.imag < 0.7)]  # the lids hide the rest


class _Operator:
    def __init__(self, picture: Floats) -> None:
        self._picture = picture / max(float(picture.mean()), 1)
        # On a log scale the dark pupil's edge outweighs the brighter ones of the lids.
        self._level = cv2.GaussianBlur(np.log(picture + np.float32(20)), (0, 0), 1)
        self._downward = cv2.Sobel(cv2.GaussianBlur(self._level, (0, 0), 1.5), -1, 0, 1, scale=1 / 8)

    def circles(self, centres: Floats, radii: Floats, limbus: bool) -> Floats:
        rays, spacing = _LIMBUS_RAYS if limbus else _PUPIL_RAYS, radii[1] - radii[0]
        between = np.append(radii, radii[-1] + spacing) - spacing / 2
        means = ring_means(self._picture if limbus else self._level, centres, between, rays)
        slopes = cv2.GaussianBlur(np.diff(means) / spacing, (0, 1), (2 if limbus else 1) / spacing)
        # A small circle fits some dark spot by chance more easily than a large one.
        return slopes / _FAINTEST_LIMBUS if limbus else slopes * np.sqrt(np.maximum(radii, 0)) / _FAINTEST_PUPIL

    def arcs(self, points: Floats, counted: Flags) -> Floats:
        slopes = (sample(self._downward, points) * counted).sum(axis=1) / np.maximum(counted.sum(axis=1), 1)
        return np.abs(slopes) / _FAINTEST_LID


def segment(image: Grey) -> Outline | None:
    return find_outline(image, _Operator)
