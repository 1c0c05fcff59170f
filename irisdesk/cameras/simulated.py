"""A camera with a simulated person in front of it, who sways, blinks and drifts in and out of focus."""

from collections import deque
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import cv2
import numpy as np

from irisdesk.cameras.protocol import Frame, Origin
from irisdesk.core.arrays import Floats
from irisdesk.core.eyes import Eye
from irisdesk.formats.history import UNTOUCHED
from irisdesk.synthetic import Lighting, Person, Pose, Sensor, attacks, lenses, render
from irisdesk.synthetic.people import VGA
from irisdesk.synthetic.presentations import ATTACKS
from irisdesk.synthetic.sensor import metered_gain

RATE = 30
_BLINK_EVERY_S, _BLINK_LASTS_S = 3.4, 0.3
_GLANCE_EVERY_S = 0.9
_RHYTHMS = np.array([0.7, 0.53, 0.41, 0.37, 1.1, 0.83, 2.3])  # radians a second
_REACTION_S = 0.4
_SWAP_S = 0.8  # nothing is in view while a fake and a face change places
_FLAT_ATTACKS = {"print": attacks.printed, "screen": attacks.displayed}
_PLAIN_ATTACKS = 2  # a seed that gives attacks a viewer can see
_BORDER = 32
_MIDDLE = complex(VGA[1] / 2 + _BORDER, VGA[0] / 2 + _BORDER)
_GLARE_ON_THE_IRIS = 21  # a lighting seed


@dataclass(frozen=True)
class Scene:
    person: int | None = 1  # None: nobody is there
    eye: Eye = Eye.LEFT
    both: bool = False  # a frame twice as wide shows the two eyes
    distance: float = 1.0  # the iris is 220 px across at 1
    defocus: float = 0.0  # extra blur, pixels
    gaze_deg: float = 0.0
    openness: float = 1.0
    light: float = 1.0
    spectacles: bool = False
    attack: str = ""  # print, screen or lens


SCENES = {
    "person": Scene(),
    "both": Scene(both=True),
    "stranger": Scene(person=99),
    "empty": Scene(person=None),
    "closed": Scene(openness=0.0),
    "squint": Scene(openness=0.5),
    "far": Scene(distance=2.6),
    "near": Scene(distance=0.345),
    "blurred": Scene(defocus=5.0),
    "away": Scene(gaze_deg=45),
    "dim": Scene(light=0.2),
    "glasses": Scene(spectacles=True),
    **{attack: Scene(attack=attack) for attack in ATTACKS},
}


class SimulatedCamera:
    origin = Origin.SIMULATED

    def __init__(self, scene: Scene | None = None, seed: int | None = None) -> None:
        """The same `seed` gives the same frames; with none, every run differs."""
        self.name = "Simulated camera"
        self.scene = scene or Scene()
        self._rng = np.random.default_rng(seed)
        self._phases = self._rng.uniform(0, 2 * np.pi, len(_RHYTHMS))
        self._glances = self._rng.normal(0, 0.09, (64, 2)) @ np.array([1, 0.5j])
        self._count = 0
        self._shown, self._back_at = self.scene.attack, 0.0
        self._asked = (0, 0.0)
        self._answers = deque([self._asked], round(_REACTION_S * RATE))

    def direct(self, **changes: Any) -> None:
        """Change fields of the `Scene`. Any thread may call it."""
        self.scene = replace(self.scene, **changes)

    def react(self, side: int, screen_light: float) -> None:
        """The person looks towards +x or -x as asked, and their pupil narrows in the light, after a moment."""
        self._asked = (side, screen_light)

    def open(self) -> None:
        """There is nothing to connect to."""

    def close(self) -> None:
        """There is nothing to release."""

    def read(self) -> Frame:
        scene, time = self.scene, self._count / RATE
        self._count += 1
        x, y, depth, roll, pupil, focus, tremor = np.sin(time * _RHYTHMS + self._phases).tolist()
        sensor = Sensor(gain=scene.light, blur=0.5 + scene.defocus + 2.6 * max(focus, 0) ** 8 * (not scene.attack))
        sides = (Eye.RIGHT, Eye.LEFT) if scene.both else (scene.eye,)
        if scene.attack != self._shown:
            self._shown, self._back_at = scene.attack, time + _SWAP_S
        if scene.person is None or time < self._back_at:
            return Frame(sensor.expose(np.full((VGA[0], len(sides) * VGA[1]), 0.16, np.float32), self._rng), time)

        since_blink = (time + 0.6 * _BLINK_EVERY_S) % _BLINK_EVERY_S
        blink = float(np.sin(np.pi * since_blink / _BLINK_LASTS_S)) if since_blink < _BLINK_LASTS_S else 0
        glance = self._glances[int(time / _GLANCE_EVERY_S) % len(self._glances)]
        self._answers.append(self._asked)
        side, screen_light = self._answers[0]
        glance = glance * (not side) + 0.38 * side
        if scene.attack in _FLAT_ATTACKS:
            glance = pupil = blink = screen_light = 0
        radius = 110 / scene.distance
        pose = Pose(
            centre=_MIDDLE + radius * complex(glance),
            radius=radius,
            gaze=complex(np.radians(scene.gaze_deg) + glance),
            dilation=round(
                float(np.clip(0.39 + 0.04 * pupil - 0.1 * screen_light - 0.06 * np.log(scene.light), 0.2, 0.7)), 2
            ),
            openness=scene.openness * round(2 * (1 - blink)) / 2,
        )
        sway = cv2.getRotationMatrix2D((_MIDDLE.real, _MIDDLE.imag), 2.5 * roll, 1 + 0.04 * depth)
        sway[:, 2] += (26 * x + 2 * tremor - _BORDER, 16 * y - _BORDER)
        faces = (_face(scene.person, side, pose, scene.spectacles, scene.attack) for side in sides)
        swayed = [cv2.warpAffine(face, sway, VGA[::-1], borderMode=cv2.BORDER_REFLECT) for face in faces]
        return Frame(sensor.expose(np.hstack(swayed), self._rng), time, history=UNTOUCHED)


@lru_cache(maxsize=8)
def _face(person: int, eye: Eye, pose: Pose, spectacles: bool, attack: str) -> Floats:
    """Drawn anew only when the eye itself changes; the head's sway just moves the drawing."""
    light = Lighting(spectacles=True, glare=3, seed=_GLARE_ON_THE_IRIS) if spectacles else Lighting()
    anatomy, rng = Person(person).anatomy(eye), np.random.default_rng(_PLAIN_ATTACKS)
    if attack == "lens":
        anatomy = lenses.wearing_lens(anatomy, rng, "fibres")
    radiance = render(anatomy, pose, light, (VGA[0] + 2 * _BORDER, VGA[1] + 2 * _BORDER)).radiance
    if attack not in _FLAT_ATTACKS:
        return radiance
    flat = _FLAT_ATTACKS[attack](Sensor().expose(radiance, np.random.default_rng(0)), rng)
    return flat * metered_gain(flat)
