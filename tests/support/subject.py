"""A simulated person who does nothing, not even blink, until the subject's display asks for it."""

from dataclasses import replace
from functools import cache

import numpy as np

from irisdesk.station.subject.prompts import SubjectPrompt
from irisdesk.synthetic import Lighting, Person, Pose, Sensor, render
from tests.support.eyes import LEFT, RIGHT

SHAPE = (288, 384)
_MIDDLE = complex(*SHAPE[::-1]) / 2
_BLINK = (0.5, 0.0, 0.5, 1.0, 1.0, 1.0, 1.0, 1.0)


@cache
def _drawn(eye, pose, glasses):
    light = Lighting(spectacles=True, glare=3, seed=21) if glasses else Lighting()
    return render(Person(1).anatomy(eye), pose, light, SHAPE).radiance


class PictogramFollower:
    """They come too far away, squinting, in glasses, and with the wrong eye."""

    def __init__(self):
        self.eye, self.glasses, self.pose = RIGHT, True, Pose(_MIDDLE, 42, openness=0.5)
        self.seen = []
        self._blink, self._rng = [], np.random.default_rng(1)

    def look_at(self, prompt):
        if is_new := [prompt] != self.seen[-1:]:
            self.seen.append(prompt)
        match prompt:
            case SubjectPrompt.LEFT_EYE | SubjectPrompt.RIGHT_EYE:
                self.eye = LEFT if prompt is SubjectPrompt.LEFT_EYE else RIGHT
            case SubjectPrompt.OTHER_EYE if is_new:
                self.eye = self.eye.opposite
            case SubjectPrompt.CLOSER | SubjectPrompt.FURTHER if is_new:
                self.pose = replace(
                    self.pose, radius=self.pose.radius + (36 if prompt is SubjectPrompt.CLOSER else -36)
                )
            case SubjectPrompt.GLASSES_OFF:
                self.glasses = False
            case SubjectPrompt.OPEN_WIDE:
                self.pose = replace(self.pose, openness=1.0)
            case SubjectPrompt.BLINK if not self._blink:
                self._blink = list(_BLINK)

    def frame(self):
        pose = replace(self.pose, openness=self.pose.openness * self._blink.pop(0)) if self._blink else self.pose
        return Sensor().expose(_drawn(self.eye, pose, self.glasses), self._rng)
