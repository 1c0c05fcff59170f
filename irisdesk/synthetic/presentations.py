"""Random real and fake presentations, to train and to measure the detectors on."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import cv2
import numpy as np
from numpy.random import Generator

from irisdesk.core.arrays import Grey
from irisdesk.synthetic import attacks, lenses, objects
from irisdesk.synthetic.anatomy import Anatomy
from irisdesk.synthetic.capture import Specimen, any_sensor, captured, filmed_close
from irisdesk.synthetic.render import Rendering, render
from irisdesk.synthetic.sensor import Sensor, metered_gain
from irisdesk.synthetic.texture import log_uniform, ramp
from irisdesk.synthetic.variety import any_eye, any_light, any_pose, striking_eye

BONA_FIDE, ARTIFICIAL, NON_EYE = "bona fide", "artificial eye", "non-eye"
ATTACKS = ("print", "screen", "lens")
STYLES = {
    BONA_FIDE: ("living",),
    "print": tuple(attacks.PRINT_STYLES),
    "screen": tuple(attacks.SCREEN_STYLES),
    "lens": tuple(lenses.STYLES),
    ARTIFICIAL: tuple(objects.ARTIFICIAL_STYLES),
    NON_EYE: tuple(objects.NON_EYE_STYLES),
}
# No detector is trained on these, so that they show how it copes with a make that it has never seen.
HELD_OUT = {"error diffusion", "photocopy", "brick", "chevron", "petals", "starburst", "decal", "gear", "record"}
_RARE = {
    "line screen",
    "dithered",
    "diamond",
    "delta",
    "oblong",
    "mesh",
    "dashes",
    "moulded",
    "wheel",
    "pencil drawing",
}

_WEIGHTS = {"banded": 2, "fibres": 2, "specks": 2, "nostril": 3, "drawing": 2}  # the hardest to tell
_SIDE = 3.7  # of the picture, in iris radii
_RADII = {(24, 55): 0.2, (55, 130): 0.76, (130, 210): 0.04}  # pixels, and how often
_LEAST_DRAWN = 56  # a smaller iris is drawn larger and shrunk, or its pattern would alias
_RING = np.exp(2j * np.pi * np.arange(256) / 256)


class Sitting:
    """One random eye, pose and light, which can be presented in every way. The eye is drawn only once."""

    def __init__(self, rng: Generator, unusual: bool = False) -> None:
        """An `unusual` sitting has the eyes, close-ups and makes of fake that would otherwise be too rare to learn."""
        self._rng, self._unusual = rng, unusual
        self._radius = rng.uniform(*list(_RADII)[rng.choice(len(_RADII), p=list(_RADII.values()))])
        drawn = max(self._radius, _LEAST_DRAWN)
        self._size = int(_SIDE * drawn)
        self._pose = any_pose(rng, complex(self._size / 2, self._size / 2), drawn)
        self._eye = striking_eye(rng) if unusual and rng.random() < 0.55 else any_eye(rng)
        self._light = any_light(rng)
        self._close = unusual and self._radius > _LEAST_DRAWN and rng.random() < 0.35
        if self._close:
            self._pose = replace(self._pose, openness=rng.uniform(1, 1.7), gaze=0.3 * self._pose.gaze)
            if rng.random() < 0.3:
                self._light = replace(self._light, glints=np.zeros(0), glare=0)

    def present(self, kind: str, held_out: bool = False) -> Specimen:
        """A picture from any camera, in a random one of the kind's `STYLES`."""
        rng = self._rng
        styles = [one for one in STYLES[kind] if (one in HELD_OUT) == held_out or kind == BONA_FIDE]
        styles = [one for one in styles if self._unusual or one not in _RARE]
        weights = np.array([_WEIGHTS.get(one, 1) for one in styles])
        style = str(rng.choice(styles, p=weights / weights.sum()))
        sensor = any_sensor(rng, self._radius)
        if kind in (ARTIFICIAL, NON_EYE):
            return captured(rng, self._object((objects.ARTIFICIAL_STYLES | objects.NON_EYE_STYLES)[style]), sensor)
        eye = self._draw(lenses.wearing_lens(self._eye, rng, style)) if kind == "lens" else self._bare
        scene = self._at_size(Specimen(eye.radiance, eye.pupil, eye.limbus))
        if kind in ("print", "screen"):
            original = Sensor(gain=metered_gain(scene.pixels[::4, ::4]) * rng.uniform(0.8, 1.6)).expose(
                scene.pixels, rng
            )
            # Dots much finer than the camera's blur leave no trace, and then nothing in one image can tell.
            pitch = max(log_uniform(rng, 2.4, 7) * (self._radius / 100) ** 0.5, 2.2, min(3.5 * sensor.blur, 10))
            flat = attacks.printed if kind == "print" else attacks.displayed
            scene = replace(scene, pixels=flat(original, rng, style, pitch))
        if self._close:
            aperture = rng.random() < 0.45
            shot = captured(rng, scene, sensor, close_up=aperture)
            return shot if aperture else filmed_close(rng, shot)
        shot = captured(rng, scene, sensor, close_up=self._pose.openness > 1.1 and rng.random() < 0.2)
        return _masked(shot, eye) if shot.pixels.shape == eye.opening.shape and rng.random() < 0.03 else shot

    @cached_property
    def _bare(self) -> Rendering:
        return self._draw(self._eye)

    def _draw(self, eye: Anatomy) -> Rendering:
        return render(eye, self._pose, self._light, (self._size, self._size))

    def _at_size(self, drawn: Specimen) -> Specimen:
        scale = self._radius / self._pose.radius
        return drawn if scale == 1 else drawn.resized(scale, scale)

    def _object(self, painter: objects.Painter) -> Specimen:
        rng, centre, radius = self._rng, self._pose.centre, self._pose.radius
        axis = (np.arange(self._size, dtype=np.float32) - centre.real) / radius
        hole, squash = rng.uniform(0.22, 0.55), 1 - abs(rng.normal(0, 0.06))
        light = painter(rng, (axis + 1j * axis[:, None] / squash).astype(np.complex64), hole)
        ring = radius * (_RING.real + 1j * squash * _RING.imag)
        return self._at_size(Specimen(np.maximum(light, 0).astype(np.float32), centre + hole * ring, centre + ring))


def _masked(shot: Specimen, eye: Rendering) -> Specimen:
    """As ISO/IEC 19794-6 image type 7 stores an eye: flat lids, and a flat sclera."""
    pixels = shot.pixels + (200.0 - shot.pixels) * ramp(shot.distances(), 1.08, 0.05)
    return replace(shot, pixels=(pixels + (128 - pixels) * ramp(-eye.opening, 0, 5)).astype(np.uint8))


def random_presentation(rng: Generator, kind: str, held_out: bool = False) -> Grey:
    """A picture, from any camera, of one of the kinds in `STYLES`."""
    return Sitting(rng, unusual=rng.random() < 0.5).present(kind, held_out).pixels


def moved_about(still: Grey, seed: int, seconds: float, rate: int = 25) -> Iterator[tuple[float, Grey]]:
    """Times and frames of a picture that is shifted, turned, tilted and zoomed, in changing light and focus."""
    rng = np.random.default_rng(seed)
    height, width = still.shape
    speeds, phases = rng.uniform(0.4, 2.5, 8), rng.uniform(0, 2 * np.pi, 8)
    to_middle = np.array([[1, 0, -width / 2], [0, 1, -height / 2], [0, 0, 1]])
    for time in np.arange(0, seconds, 1 / rate).tolist():
        x, y, zoom, turn, yaw, pitch, light, focus = np.sin(speeds * time + phases).tolist()
        tilt = np.array(
            [[np.cos(0.45 * yaw), 0, 0], [0, np.cos(0.45 * pitch), 0], [0.2 * yaw / width, 0.2 * pitch / height, 1]]
        )
        place = np.vstack([cv2.getRotationMatrix2D((0, 0), 15 * turn, 1 + 0.3 * zoom), [0, 0, 1]])
        place[:2, 2] = width * (0.5 + 0.22 * x), height * (0.5 + 0.22 * y)
        moved = cv2.warpPerspective(still / np.float32(255), place @ tilt @ to_middle, (width, height), borderValue=0.3)
        yield time, Sensor(gain=1 + 0.2 * light, blur=0.3 + 1.5 * max(focus, 0) ** 4).expose(moved, rng)
