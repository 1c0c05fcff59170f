"""Simulated people: the same number always gives the same two eyes."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np

from irisdesk.core.arrays import Grey
from irisdesk.core.eyes import Eye
from irisdesk.synthetic.anatomy import Anatomy
from irisdesk.synthetic.render import render
from irisdesk.synthetic.scene import Lighting, Pose
from irisdesk.synthetic.sensor import Sensor
from irisdesk.synthetic.texture import iris_pattern

VGA = (480, 640)
_LEAST_CONTRAST = 0.09


@dataclass(frozen=True)
class Person:
    number: int

    def anatomy(self, eye: Eye) -> Anatomy:
        return _cooperative_eye(self.number, eye)


@lru_cache(maxsize=32)
def _cooperative_eye(number: int, side: Eye) -> Anatomy:
    """A random eye, held open, as a good near-infrared camera sees it."""
    rng = np.random.default_rng([number, side is Eye.LEFT])
    eye = Anatomy.random(rng)
    pattern = eye.pattern
    while np.median(np.log(pattern).std(axis=1)) < _LEAST_CONTRAST:
        pattern = iris_pattern(rng)
    lashes = eye.upper.lashes
    return replace(
        eye,
        pattern=pattern,
        skin=np.minimum(eye.skin, 1.04),
        iris_aspect=0.99,
        pupil_level=0.06,
        iris_level=rng.uniform(0.33, 0.43),
        sclera_level=rng.uniform(0.66, 0.76),
        skin_level=rng.uniform(0.6, 0.74),
        corners=(complex(eye.corners[0].real, 0.2), complex(eye.corners[1].real, 0.2)),
        upper=replace(eye.upper, height=rng.uniform(1.1, 1.25), lashes=replace(lashes, paths=lashes.paths * 0.6)),
        lower=replace(eye.lower, height=rng.uniform(0.72, 0.85)),
    )


def photograph(
    person: int,
    eye: Eye = Eye.LEFT,
    take: int = 0,
    *,
    shape: tuple[int, int] = VGA,
    sensor: Sensor | None = None,
    light: Lighting | None = None,
    **pose: Any,
) -> Grey:
    """Render a still of a simulated person's eye, in 8-bit grey. The same arguments always give the same pixels.

    Args:
        person: Any number from 0. Each has two eyes of their own.
        eye: Which of the two.
        take: Each one differs a little in position, size, gaze, pupil and noise.
        shape: The height and width in pixels.
        sensor: The camera's blur, noise and exposure.
        light: The lamps, and any spectacles.
        **pose: Fixes fields of `Pose`, such as `radius` in pixels or `openness` from 0 to 1.
    """
    rng = np.random.default_rng([person, eye is Eye.LEFT, take])
    natural = Pose(
        centre=complex(shape[1] / 2, shape[0] / 2) + complex(*rng.normal(0, 12, 2)),
        radius=rng.uniform(104, 118),
        roll=rng.normal(0, 0.04),
        gaze=complex(*rng.normal(0, 0.04, 2)),
        dilation=rng.uniform(0.33, 0.46),
        openness=rng.uniform(0.92, 1.05),
    )
    scene = render(Person(person).anatomy(eye), replace(natural, **pose), light or Lighting(seed=take), shape)
    return (sensor or Sensor()).expose(scene.radiance, rng)
