"""Things that a locator can take for an eye: artificial eyes, drawings, round objects and nostrils.

Each is drawn over `place`, the complex position of every pixel in radii of the would-be iris, around a would-be
pupil of radius `hole`.
"""

from collections.abc import Callable
from functools import partial

import cv2
import numpy as np
from numpy.random import Generator

from irisdesk.core.arrays import Floats
from irisdesk.synthetic.texture import bump, grain, grid, iris_pattern, log_uniform, ramp, smooth_noise, sometimes

Painter = Callable[[Generator, Floats, float], Floats]


def _over(under: Floats | float, paint: Floats | float, cover: Floats) -> Floats:
    return under + (paint - under) * cover


def _disc(place: Floats, radius: float | Floats, softness: float = 0.02) -> Floats:
    return ramp(-np.abs(place), -radius, softness)


def _noise(rng: Generator, place: Floats, cells: int) -> Floats:
    return smooth_noise(rng, (cells, cells), (len(place), place.shape[1]))


def _wrapped(polar: Floats, place: Floats, hole: float = 0.0) -> Floats:
    """A plane whose rows run from the hole to radius 1, bent into a ring."""
    rows = np.clip((np.abs(place) - hole) / (1 - hole), 0, 1) * (len(polar) - 1)
    columns = np.angle(place) * (polar.shape[1] / (2 * np.pi))
    return cv2.remap(polar, columns, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)


def _rays(rng: Generator, place: Floats, down: int, around: int) -> Floats:
    return _wrapped(smooth_noise(rng, (down, around), (32, 640)), place)


def _material(rng: Generator, place: Floats, level: float, roughness: float = 0.25) -> Floats:
    fine = _noise(rng, place, int(log_uniform(rng, 16, 130))) * sometimes(rng, 0.7, log_uniform(rng, 0.01, roughness))
    return level * np.exp(fine + _noise(rng, place, int(rng.integers(2, 8))) * sometimes(rng, 0.7, rng.uniform(0, 0.2)))


def _highlights(rng: Generator, place: Floats, most: int) -> Floats:
    shine = np.zeros(place.shape, np.float32)
    for _ in range(rng.integers(0, most + 1)):
        shine += _disc(place - complex(*rng.normal(0, 0.25, 2)), log_uniform(rng, 0.025, 0.14), 0.03)
    return shine


def _artificial_eye(iris: Painter, rng: Generator, place: Floats, hole: float) -> Floats:
    """A ball or a shell with no lids, held up or lying on something."""
    radius, white = np.abs(place), rng.uniform(0.6, 1.1)
    middle, size = complex(*rng.normal(0, 0.15, 2)), rng.uniform(1.6, 3)
    ball = white * (1 - rng.uniform(0, 0.5) * np.minimum(np.abs(place - middle) / size, 1) ** 3)
    ball *= _material(rng, place, 1, 0.025) ** 0.5
    ball *= 1 - bump(_noise(rng, place, 8), 0, 0.05) * ramp(radius, 1.4, 0.5) * sometimes(rng, 0.4, rng.uniform(0, 0.3))
    picture = _over(_material(rng, place, log_uniform(rng, 0.05, 0.9)), ball, _disc(place - middle, size, 0.05))
    paint = iris(rng, place, hole) * white * log_uniform(rng, 0.12, 0.55)
    paint *= 1 - ramp(radius, rng.uniform(0.75, 0.93), rng.uniform(0.03, 0.25)) * sometimes(
        rng, 0.8, rng.uniform(0.4, 0.9)
    )
    edge = hole * (1 + _rays(rng, place, 1, 64) * sometimes(rng, 0.4, rng.uniform(0, 0.08)))
    paint = _over(paint, rng.uniform(0.01, 0.08), _disc(place, edge, rng.uniform(0.015, 0.08)))
    return _over(picture, paint, _disc(place, 1, log_uniform(rng, 0.015, 0.08))) + 1.5 * _highlights(rng, place, 3)


def _brushed_iris(rng: Generator, place: Floats, hole: float) -> Floats:
    strokes = _rays(rng, place, int(rng.integers(2, 7)), int(rng.choice([80, 128, 160, 213])))
    return np.exp(np.tanh(strokes) * log_uniform(rng, 0.1, 0.6)) * (
        1 - rng.uniform(0, 0.6) * bump(np.abs(place), hole, 0.12)
    )


def _glass_iris(rng: Generator, place: Floats, hole: float) -> Floats:
    return _wrapped(iris_pattern(rng), place, hole) ** rng.uniform(1, 2.5)


def _moulded_iris(rng: Generator, place: Floats, hole: float) -> Floats:
    ribs = np.cos(int(rng.integers(24, 80)) * np.angle(place))
    return np.exp(ribs * rng.uniform(0.1, 0.4) + grid(place.real, place.imag, 0.06, 0.4) * rng.uniform(0, 0.3))


def _decal_iris(rng: Generator, place: Floats, hole: float) -> Floats:
    """A printed picture of an iris, set under a clear dome."""
    dots = grid(place.real, place.imag, rng.uniform(0.04, 0.08), rng.uniform(0, np.pi))
    return _wrapped(iris_pattern(rng), place, hole) * (1 + dots * rng.uniform(0.1, 0.4))


def _washer(rng: Generator, place: Floats, hole: float) -> Floats:
    ground = _material(rng, place, rng.uniform(0.15, 0.9))
    metal = _material(rng, place, float(ground.mean()) * log_uniform(rng, 0.3, 1.3))
    metal *= 1 + np.cos(2 * np.angle(place) + rng.uniform(0, 6)) * sometimes(rng, 0.4, rng.uniform(0, 0.3))
    ground *= 1 - _disc(place - complex(*rng.normal(0, 0.08, 2)), 1, 0.2) * sometimes(rng, 0.5, rng.uniform(0, 0.6))
    softness = log_uniform(rng, 0.01, 0.06)
    picture = _over(ground, metal, _disc(place, 1, softness))
    return _over(picture, ground * log_uniform(rng, 0.03, 0.6), _disc(place, hole, softness))


def _doughnut(rng: Generator, place: Floats, hole: float) -> Floats:
    lumpy = place * (1 + _rays(rng, place, 1, 8) * rng.uniform(0, 0.035))
    across = np.clip((2 * np.abs(lumpy) - 1 - hole) / (1 - hole), -1, 1)
    lit = np.sqrt(1.1 - across**2) + across * np.cos(np.angle(place) + rng.uniform(0, 6)) * rng.uniform(0, 0.4)
    picture = _washer(rng, lumpy, hole)
    sprinkles = ramp(_noise(rng, place, int(rng.integers(30, 80))), rng.uniform(1, 2), 0.3) * rng.uniform(-0.6, 0.9)
    return picture * _over(
        1, np.maximum(lit, 0.1) ** rng.uniform(0.3, 1) * (1 + sprinkles), ramp(-np.abs(across), -0.97, 0.06)
    )


def _rings(rng: Generator, place: Floats, hole: float) -> Floats:
    """A knob, a loudspeaker, a camera's lens, a cup from above."""
    picture = _washer(rng, place, hole)
    for _ in range(rng.integers(1, 7)):
        ring = bump(np.abs(place), rng.uniform(hole, 1.8), log_uniform(rng, 0.01, 0.15))
        picture *= 1 + ring * rng.uniform(-0.7, 0.7)
    return picture + _highlights(rng, place, 2)


def _fruit(rng: Generator, place: Floats, hole: float) -> Floats:
    """A slice, or a flower's head."""
    flesh = np.exp(
        _rays(rng, place, int(rng.integers(1, 8)), int(rng.choice([16, 32, 64, 128]))) * rng.uniform(0.05, 0.3)
    )
    picture = _over(_material(rng, place, rng.uniform(0.3, 0.9), 0.4), flesh * rng.uniform(0.2, 0.6), _disc(place, 1))
    return _over(picture, _material(rng, place, rng.uniform(0.03, 0.2), 0.5), _disc(place, hole, 0.06))


def _wheel(rng: Generator, place: Floats, hole: float) -> Floats:
    spokes = (
        ramp(np.cos(int(rng.integers(5, 30)) * np.angle(place)), 0, 0.4) * _disc(place, 0.85) * (1 - _disc(place, hole))
    )
    return _washer(rng, place, hole) * (1 - spokes * rng.uniform(0.2, 0.6))


def _gear(rng: Generator, place: Floats, hole: float) -> Floats:
    teeth = np.tanh(3 * np.cos(int(rng.integers(12, 50)) * np.angle(place))) * ramp(np.abs(place), 0.8, 0.1)
    return _washer(rng, place * (1 + teeth * rng.uniform(0.015, 0.05)), hole)


def _record(rng: Generator, place: Floats, hole: float) -> Floats:
    """Grooves, or the rings of a sawn log."""
    grooves = _rays(rng, place, int(rng.integers(16, 32)), 4) * _disc(place, 1) * rng.uniform(0.05, 0.25)
    return _washer(rng, place, hole) * np.exp(grooves)


def _drawing(rng: Generator, place: Floats, hole: float, pencil: bool = False) -> Floats:
    """An eye in outlines and flat tones."""
    paper, ink, pen = rng.uniform(0.7, 1), rng.uniform(0, 0.25), log_uniform(rng, 0.012, 0.07)
    shaky = place + (_noise(rng, place, 8) + 1j * _noise(rng, place, 8)) * sometimes(rng, 0.5, rng.uniform(0, 0.025))
    along = (shaky.real - rng.normal(0, 0.15)) / rng.uniform(1.4, 2.8)
    arch = 1 - along**2 if rng.random() < 0.5 else np.sqrt(np.maximum(1 - along**2, 0)) - (np.abs(along) > 1)
    above, below = -shaky.imag - arch * rng.uniform(0.7, 1.4), shaky.imag - arch * rng.uniform(0.8, 1.4)
    iris = np.full(place.shape, rng.uniform(0.25, 0.75), np.float32)
    if rng.random() < 0.6:
        strokes = (
            _rays(rng, shaky, 2, 160) if rng.random() < 0.6 else 2 * np.cos(rng.integers(12, 70) * np.angle(shaky))
        )
        iris = _over(iris, rng.uniform(0, 0.9), ramp(strokes, rng.uniform(0.3, 1.4), 0.4))
    eye = _over(_over(paper, iris, _disc(shaky, 1)), ink, _disc(shaky, hole))
    eye = _over(eye, ink, _disc(np.abs(shaky) - 1, pen) * (rng.random() < 0.7))
    eye = _over(eye, paper, np.minimum(_highlights(rng, place, 2), 1))
    outside = np.maximum(above, below)
    picture = _over(eye, paper * (1 - sometimes(rng, 0.5, rng.uniform(0, 0.4))), ramp(outside, 0, 0.02))
    lashes = ramp(np.cos(np.angle(shaky - 1.5j) * rng.uniform(20, 70)), rng.uniform(0.7, 0.95), 0.15)
    lashes *= _disc(above - 0.2, 0.2) * (np.abs(along) < 0.9) * (rng.random() < 0.6)
    picture = _over(picture, ink, np.maximum(_disc(outside, pen * rng.uniform(1, 2)), lashes))
    if pencil:
        hatching = np.cos((place.real + place.imag) * rng.uniform(40, 80)) + grain(rng, place.shape, 0.7)
        picture += (paper - picture) * hatching * rng.uniform(0.05, 0.15)
    return picture


def _nostril(rng: Generator, place: Floats, hole: float) -> Floats:
    """A dark hollow under the wing and the tip of a nose, among soft folds of skin."""
    place = place * complex(np.exp(1j * rng.normal(0, 0.2)))
    place = place if rng.random() < 0.5 else -place.conj()
    picture = _material(rng, place, 0.6, 0.025) * np.exp(
        _noise(rng, place, int(rng.integers(3, 7))) * rng.uniform(0.02, 0.12)
    )
    # Each bulge: its middle, its radius, and the side on which it falls into shadow.
    wing = (complex(rng.normal(-0.15, 0.2), rng.normal(-0.3, 0.2)), rng.uniform(0.6, 1.2), rng.normal(2.9, 0.4))
    tip = (complex(rng.normal(0.8, 0.3), rng.normal(-0.5, 0.2)), rng.uniform(0.7, 1.3), rng.normal(1.6, 0.4))
    other = (complex(*rng.normal(0, 0.6, 2)), rng.uniform(0.8, 2), rng.uniform(0, 7))
    for middle, radius, shaded in (wing, tip, other)[: rng.integers(2, 4)]:
        past = np.abs(place - middle) - radius
        slope = np.where(past < 0, bump(past, 0, rng.uniform(0.1, 0.4)), bump(past, 0, log_uniform(rng, 0.05, 0.5)))
        side = np.clip(np.cos(np.angle(place - middle) - shaded) + rng.uniform(0, 0.6), 0, 1)
        picture *= 1 - slope * side * rng.uniform(0.06, 0.35)
    picture += bump(np.abs(place - tip[0]), 0, rng.uniform(0.2, 0.9)) * rng.uniform(0, 0.35)
    lip = ramp(place.imag, rng.uniform(0.5, 1.4), 0.8)
    picture *= 1 - lip * (
        rng.uniform(0, 0.25) + ramp(_noise(rng, place, 70), 1.2, 1) * sometimes(rng, 0.5, rng.uniform(0, 0.4))
    )
    turned, stretch = place * complex(np.exp(1j * rng.normal(-0.3, 0.4))), rng.uniform(1, 1.6)
    oval = turned.real / stretch + 1j * (turned.imag * stretch - turned.real**2 * rng.uniform(0, 1.2))
    softness = rng.uniform(0.04, 0.12) + ramp(turned.imag, 0, hole) * rng.uniform(0, 0.3)
    hollow = np.clip((hole * rng.uniform(0.35, 0.75) - np.abs(oval)) / softness + 0.5, 0, 1)
    return picture * (1 - hollow * rng.uniform(0.6, 0.95))


ARTIFICIAL_STYLES: dict[str, Painter] = {
    "painted": partial(_artificial_eye, _brushed_iris),
    "glass": partial(_artificial_eye, _glass_iris),
    "moulded": partial(_artificial_eye, _moulded_iris),
    "decal": partial(_artificial_eye, _decal_iris),
}
NON_EYE_STYLES: dict[str, Painter] = {
    "washer": _washer,
    "doughnut": _doughnut,
    "rings": _rings,
    "fruit": _fruit,
    "drawing": _drawing,
    "nostril": _nostril,
    "wheel": _wheel,
    "pencil drawing": partial(_drawing, pencil=True),
    "gear": _gear,
    "record": _record,
}
