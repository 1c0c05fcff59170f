"""What changes from picture to picture: where the eye is, and how it is lit."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np
from numpy.random import Generator

from irisdesk.core.arrays import Floats
from irisdesk.synthetic.texture import log_uniform

# Distance from the eyeball's centre to the iris, in iris radii.
_IRIS_PLANE = 1.75


@dataclass(frozen=True)
class Pose:
    centre: complex  # of the iris, in pixels: x + iy
    radius: float  # of the iris, in pixels
    roll: float = 0.0
    gaze: complex = 0j  # angle from the camera's axis, towards +x and +y
    dilation: float = 0.4  # pupil radius over iris radius
    openness: float = 1.0  # 0 shut, 1 the person's usual

    @property
    def gaze_shift(self) -> complex:
        """How far gaze moves the iris against the lids, in iris radii."""
        return complex(self.gaze * _IRIS_PLANE * np.sinc(abs(self.gaze) / np.pi))

    def to_pixels(self, points: Floats) -> Floats:
        """Pixel positions of points given in the frame of the lids."""
        return (points - self.gaze_shift) * self.radius * np.exp(1j * self.roll) + self.centre


@dataclass(frozen=True)
class Lighting:
    glints: Floats = field(default_factory=lambda: np.array([-0.1 + 0.05j, 0.1 + 0.05j]))
    glint_size: float = 0.035
    unevenness: float = 0.08
    wetness: float = 0.3  # sparkle along the tear line, and faint reflections on the cornea
    streaks: float = 0.0  # the lashes' shadow (negative) or reflection (positive) on the eye
    spectacles: bool = False
    glare: int = 0  # bright reflections that hide what is behind them
    stray_hairs: int = 0
    seed: int = 0  # places all of these
    sparkles: int = 0  # specks in the tear film that catch the lamps

    @classmethod
    def random(cls, rng: Generator) -> Self:
        middle = complex(*rng.normal(0, 0.12 if rng.random() < 0.7 else 0.35, 2))
        count = int(rng.choice([0, 1, 1, 2, 2, 2, 3, 4, 6, 8, 8, 12]))
        turns = np.arange(count) / max(count, 1) + rng.choice([0, rng.random()])
        glints = middle + rng.uniform(0.06, 0.3 if count > 2 else 0.2) * np.exp(2j * np.pi * turns)
        if rng.random() < 0.2:
            glints = glints + rng.normal(0, 0.25, count) + 1j * rng.normal(0, 0.25, count)
        spectacles = rng.random() < 0.25
        return cls(
            glints=glints,
            glint_size=log_uniform(rng, 0.015, 0.1 if count < 3 else 0.045),
            unevenness=rng.uniform(0.02, 0.3),
            wetness=rng.random(),
            streaks=rng.choice([0, 0, 0, -1, 1]) * log_uniform(rng, 0.05, 0.3),
            spectacles=spectacles,
            glare=int(rng.integers(1, 4)) if rng.random() < (0.6 if spectacles else 0.05) else 0,
            stray_hairs=int(rng.integers(1, 12)) if rng.random() < 0.08 else 0,
            seed=int(rng.integers(2**31)),
        )
