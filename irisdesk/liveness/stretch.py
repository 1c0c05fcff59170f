"""How the pattern on an iris moves when its pupil changes size.

A living iris stretches: its inner part follows the pupil, and its rim stays. The print on a lens stays put all over.
In a photograph the pupil and the pattern can only grow together.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from irisdesk.core.arrays import Floats
from irisdesk.vision import Segmentation
from irisdesk.vision.maps import Layer
from irisdesk.vision.resample import inside

_RAYS, _STEP = 256, 0.012  # rows are evenly spaced in log radius, so that a change of scale is a shift
_RADII = 0.48 * np.exp(_STEP * np.arange(68))[:, None]  # iris radii
_ZONES = (slice(18, 36), slice(38, 55))  # 0.6 to 0.74, and 0.76 to 0.93: both lie under any lens's print
_REACH_OUT, _REACH_AROUND = 12, 4  # rows and columns searched
# In pairs that face each other, so that an error in the centre cancels. Lids cover the top and the bottom.
_SECTOR, _FACING = 40, ((24, 152), (64, 192))
_FIRST_RAY = -64  # keeps every sector clear of the seam
_LEAST_DARKENING = 0.3


@dataclass(frozen=True)
class Stretch:
    """Each change is the log of a radius after over the radius before, with the limbus as the unit."""

    pupil: float
    inner: float
    outer: float
    fit: float  # the correlation of the pattern once it is shifted, in the zone where that is worse

    @property
    def give(self) -> float:
        """How much of the pupil's change the pattern took up. It is 0 for a lens, and 1 for a photograph that grew."""
        return max(abs(self.inner), abs(self.inner - self.outer)) / abs(self.pupil)


def rings_of(found: Segmentation, roll: float) -> Floats:
    """The iris's fine detail on rings that keep their place as the pupil changes. Zero where it is hidden."""
    iris = found.iris
    limbus = np.roll(iris.points(_RAYS), -_FIRST_RAY - round(roll * _RAYS / (2 * np.pi)))
    points = iris.centre + (limbus - iris.centre) * _RADII
    levels = cv2.GaussianBlur(cv2.log(found.cleaned.sample(points) + 8), (0, 0), 0.8)
    detail = levels - cv2.blur(levels, (9, 1))  # along the rings, so that the pupil's edge and the limbus leave nothing
    detail -= cv2.blur(detail, (1, 13))  # a straight fibre looks the same however far it slides
    logits = found.maps.sample(points)
    seen = inside(points, found.frame_shape) & (logits[..., Layer.OPENING] > 1) & (logits[..., Layer.CLUTTER] < 0)
    seen &= (logits[..., Layer.PUPIL] < -1) & (_RADII < 0.97)
    limit = 3 * float(np.abs(detail[seen]).mean()) if seen.any() else 0.0
    return np.clip(detail, -limit, limit) * seen


def stretch_between(before: Floats, after: Floats, pupil: float) -> Stretch:
    """From two results of `rings_of`, and the change in the pupil."""
    (inner, inner_fit), (outer, outer_fit) = (_zone_shift(before, after, rows) for rows in _ZONES)
    return Stretch(pupil, inner, outer, min(inner_fit, outer_fit))


def edge_moved(narrow: Segmentation, wide: Segmentation) -> bool:
    """Whether what is iris in one picture is pupil in the other. It is not if one pupil was merely outlined wrongly."""
    least, most = narrow.dilation, wide.dilation

    def brightness(found: Segmentation) -> float:
        """Between the two edges: 0 as dark as the pupil, 1 as bright as the iris."""
        radii = np.array([0.7 * least, (least + most) / 2, most + 0.06]) * found.iris.radius
        pupil, between, iris = np.median(found.rings(found.pupil.centre, radii, 64)[0], axis=1).tolist()
        return (between - pupil) / max(iris - pupil, 1)

    return brightness(narrow) - brightness(wide) > _LEAST_DARKENING


def _zone_shift(before: Floats, after: Floats, rows: slice) -> tuple[float, float]:
    """By the facing pair of sectors that fits better."""
    pairs = [[_sector_shift(before, after, rows, start) for start in facing] for facing in _FACING]
    return max((((one[0] + other[0]) / 2, min(one[1], other[1])) for one, other in pairs), key=lambda pair: pair[1])


def _sector_shift(before: Floats, after: Floats, rows: slice, start: int) -> tuple[float, float]:
    pattern = before[rows, start : start + _SECTOR]
    if np.count_nonzero(pattern) < pattern.size / 2:
        return 0.0, 0.0
    around = after[
        rows.start - _REACH_OUT : rows.stop + _REACH_OUT, start - _REACH_AROUND : start + _SECTOR + _REACH_AROUND
    ]
    fits = cv2.matchTemplate(around, pattern, cv2.TM_CCORR_NORMED).max(axis=1)
    best = 1 + int(fits[1:-1].argmax())
    lower, peak, upper = fits[best - 1 : best + 2].tolist()
    between = np.clip(0.5 * (upper - lower) / max(2 * peak - lower - upper, 1e-6), -1, 1)
    return float(best + between - _REACH_OUT) * _STEP, peak
