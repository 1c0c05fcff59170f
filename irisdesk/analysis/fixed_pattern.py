"""Notices dirt on the window, or any other pattern that is fixed to the camera.

One frame cannot show it, since skin has a grain too. It is the grain that stays when the scene changes.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import median
from typing import Self

import cv2
import numpy as np

from irisdesk.analysis.single import Analysis
from irisdesk.core.arrays import Flags, Floats, Integers
from irisdesk.core.messages import Code
from irisdesk.vision.grain import grain
from irisdesk.vision.resample import shrink

_SAMPLES = 80  # along the frame's shorter side
_BESIDE_THE_IRIS = 1.1, 2.2  # iris radii; further out is the room, which never changes either
_SAME_SCENE = 0.35  # correlation of two outlines
_FEWEST_SCENES, _MOST_SCENES = 5, 8
_LEAST_SHARED = 0.1  # agreement of the grain; a clean camera's is under 0.04
_PRIOR_SAMPLES = 100


class Upkeep(Code):
    CLEAN_CAMERA = "clean_camera", "Clean the camera. The same marks show in every picture."


@dataclass(frozen=True, eq=False)
class Scene:
    """What lies around the irises of one frame. It holds nothing of the irises themselves."""

    shape: tuple[int, ...]
    outline: Floats  # lids, lashes and shading, coarsely
    grain: Integers

    @classmethod
    def of(cls, eyes: Sequence[Analysis]) -> Self | None:
        """From the eyes of one frame. None without an iris."""
        irises = [eye.segmentation.iris for eye in eyes if eye.segmentation and eye.image is eyes[0].image]
        if not irises:
            return None
        image = eyes[0].image
        pitch = max(2, min(image.shape) // _SAMPLES)
        rows, columns = (np.arange(pitch // 2, size, pitch) for size in image.shape)
        away = np.min([abs(columns + 1j * rows[:, None] - iris.centre) / iris.radius for iris in irises], axis=0)
        beside: Flags = (away > _BESIDE_THE_IRIS[0]) & (away < _BESIDE_THE_IRIS[1])
        level = cv2.log(cv2.blur(shrink(image, beside.shape).astype(np.float32) + 10, (3, 3)))
        outline = ((level - cv2.blur(level, (9, 9))) * beside)[::2, ::2].astype(np.float16)
        return cls(image.shape, outline, grain(image, rows, columns, irises[0].radius) * beside)

    def likeness(self, other: "Scene") -> float:
        one, two = (scene.outline.astype(np.float32) for scene in (self, other))
        return float((one * two).sum() / np.sqrt((one**2 * (two != 0)).sum() * (two**2 * (one != 0)).sum() + 1e-9))

    def shared_grain(self, other: "Scene") -> float:
        products = self.grain * other.grain
        return float(products.sum() / (np.count_nonzero(products) + _PRIOR_SAMPLES))


class PatternMonitor:
    """Feed it one camera's scenes. It keeps the last few that differ from each other.

    Someone who sits still is one scene however long they stay, so their skin is never taken for dirt.
    """

    def __init__(self) -> None:
        self.advice: Upkeep | None = None
        self._scenes: deque[Scene] = deque(maxlen=_MOST_SCENES)
        self._marked = False

    @property
    def has_judged(self) -> bool:
        """Whether it has seen enough scenes for no advice to mean no marks."""
        return len(self._scenes) >= _FEWEST_SCENES

    def see(self, scene: Scene | None) -> Upkeep | None:
        """The advice, which stands until a frame with an iris shows that the marks have gone."""
        if scene is None:
            return self.advice
        if self._scenes and self._scenes[0].shape != scene.shape:
            self._scenes.clear()
        if all(scene.likeness(kept) < _SAME_SCENE for kept in self._scenes):
            self._scenes.append(scene)
            self._marked = self.has_judged and (
                median(one.shared_grain(other) for one, other in combinations(self._scenes, 2)) > _LEAST_SHARED
            )
        shown = self._marked and median(scene.shared_grain(kept) for kept in self._scenes) > _LEAST_SHARED / 2
        self.advice = Upkeep.CLEAN_CAMERA if shown else None
        return self.advice
