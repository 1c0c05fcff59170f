"""Simulated videos of honest and of cheating subjects: times and frames."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from irisdesk.core.arrays import Grey
from irisdesk.core.eyes import Eye
from irisdesk.synthetic.lenses import STYLES, wearing_lens
from irisdesk.synthetic.people import Person
from irisdesk.synthetic.presentations import BONA_FIDE, moved_about, random_presentation
from irisdesk.synthetic.render import render
from irisdesk.synthetic.scene import Lighting, Pose
from irisdesk.synthetic.sensor import Sensor

_SHAPE = (288, 384)
_BLINK_LASTS_S, _GLANCE_EVERY_S = 0.35, 1.0


def living(seed: int, seconds: float, rate: int = 25, lens: bool = False) -> Iterator[tuple[float, Grey]]:
    """Someone who blinks, glances about and whose pupil drifts, perhaps under a textured lens."""
    rng = np.random.default_rng([seed, 1])
    eye = Person(seed).anatomy(Eye.LEFT)
    if lens:
        eye = wearing_lens(eye, rng, list(STYLES)[seed % len(STYLES)])
    rest = Pose(complex(_SHAPE[1], _SHAPE[0]) / 2, rng.uniform(65, 90), dilation=rng.uniform(0.33, 0.44))
    glances = rng.uniform(-0.35, 0.35, (int(seconds / _GLANCE_EVERY_S) + 1, 2)) @ [1, 0.2j]
    glances[::2] *= 0.1  # back to the camera
    swing, blink_every, phases = rng.uniform(0.035, 0.07), rng.uniform(2, 3.5), rng.uniform(0, 2 * np.pi, 3)
    sensor = Sensor(blur=rng.uniform(0.5, 1), noise=rng.uniform(1, 3))
    for time in np.arange(0, seconds, 1 / rate).tolist():
        x, y, pupil = np.sin(np.array([0.7, 0.5, 1.5]) * time + phases).tolist()
        blink = np.sin(np.pi * min((time + blink_every / 2) % blink_every / _BLINK_LASTS_S, 1))
        pose = replace(rest, gaze=complex(glances[int(time / _GLANCE_EVERY_S)]), openness=1 - float(blink))
        centre = rest.centre + rest.radius * (pose.gaze_shift + 0.1 * complex(x, y))
        pose = replace(pose, centre=centre, dilation=rest.dilation + swing * pupil)
        yield time, sensor.expose(render(eye, pose, Lighting(), _SHAPE).radiance, rng)


def cheating(seed: int, seconds: float, rate: int = 25) -> Iterator[tuple[float, Grey]]:
    """A flawless photograph, of any eye and from any camera, that is moved about."""
    return moved_about(random_presentation(np.random.default_rng([seed, 2]), BONA_FIDE), seed, seconds, rate)
