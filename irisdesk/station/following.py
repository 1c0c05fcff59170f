"""Follows the eyes in a crop of a large frame, so that a frame of many megapixels costs little more than a small one.

The crop only says where to look. Results stay in the whole frame's pixels, which liveness and the checks for
dirt on the camera depend on.
"""

import math
from collections import deque
from collections.abc import Sequence

from irisdesk.analysis import Analysis
from irisdesk.core.arrays import Crop
from irisdesk.vision import Contour

_LARGEST_UNCROPPED = 1_500_000  # pixels
_REACH_ACROSS, _REACH_DOWN = 3.2, 2.4  # iris radii, which frames an eye as ISO/IEC 19794-6's VGA image does
_MEMORY_S = 0.4  # outlasts a blink
_WHOLE_FRAME_EVERY_S = 1.0  # or a second eye would never be noticed


class EyeFollower:
    def __init__(self) -> None:
        self._irises: deque[tuple[float, Contour]] = deque()
        self._shape: tuple[int, ...] = ()
        self._searched = -math.inf

    def crop(self, shape: tuple[int, ...], time: float) -> Crop | None:
        """Where to look in the next frame; None for all of it."""
        if shape != self._shape:
            self._shape = shape
            self._irises.clear()
        while self._irises and abs(time - self._irises[0][0]) > _MEMORY_S:
            self._irises.popleft()
        is_due = abs(time - self._searched) >= _WHOLE_FRAME_EVERY_S
        if is_due or not self._irises or math.prod(shape) <= _LARGEST_UNCROPPED:
            self._searched = time
            return None
        rows = _span([(iris.y, _REACH_DOWN * iris.radius) for _, iris in self._irises])
        return rows, _span([(iris.x, _REACH_ACROSS * iris.radius) for _, iris in self._irises])

    def follow(self, found: Sequence[Analysis], time: float) -> None:
        self._irises.extend((time, eye.segmentation.iris) for eye in found if eye.segmentation)


def _span(reaches: Sequence[tuple[float, float]]) -> slice:
    start = min(middle - reach for middle, reach in reaches)
    return slice(max(round(start), 0), round(max(middle + reach for middle, reach in reaches)))
