"""Contact lenses: clear ones, and cosmetic ones as they are printed."""

from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from irisdesk.core.arrays import Floats
from irisdesk.synthetic.anatomy import LENS_RADII, Anatomy, ContactLens
from irisdesk.synthetic.texture import bump, grid, log_uniform, ramp, smooth_noise, sometimes

_SHAPE = (len(LENS_RADII), 640)
_ANGLES = np.linspace(0, 2 * np.pi, _SHAPE[1], endpoint=False, dtype=np.float32)
_X, _Y = LENS_RADII * np.cos(_ANGLES), LENS_RADII * np.sin(_ANGLES)


def _noise(rng: Generator, down: int, across: int) -> Floats:
    return smooth_noise(rng, (down, across), _SHAPE)


def _flat_noise(rng: Generator, size: float) -> Floats:
    """Round specks of `size` iris radii."""
    field = rng.standard_normal((int(2.8 / size) + 2,) * 2, np.float32)
    return cv2.remap(field, (_X + 1.4) / size, (_Y + 1.4) / size, cv2.INTER_CUBIC)


def _dots(rng: Generator) -> Floats:
    rays = _noise(rng, 5, int(rng.choice([40, 64, 128])))
    return 2 * grid(_X, _Y, rng.uniform(0.045, 0.1), rng.uniform(0, np.pi)) + rays * rng.uniform(0, 0.8)


def _dot_rings(rng: Generator) -> Floats:
    rings = LENS_RADII / rng.uniform(0.045, 0.1)
    around = np.cos(int(rng.integers(45, 110)) * _ANGLES + np.round(rings) * np.pi * int(rng.integers(2)))
    return np.cos(2 * np.pi * rings) + around + _noise(rng, 4, 64) * rng.uniform(0, 0.6)


def _fibres(rng: Generator) -> Floats:
    strokes = _noise(rng, int(rng.integers(5, 16)), int(rng.choice([128, 160, 213])))
    return strokes + _flat_noise(rng, rng.uniform(0.018, 0.04)) * rng.uniform(0.2, 0.9)


def _specks(rng: Generator) -> Floats:
    return _flat_noise(rng, log_uniform(rng, 0.025, 0.11)) + _noise(rng, 5, 128) * rng.uniform(0, 0.6)


def _spokes(rng: Generator) -> Floats:
    sway = _noise(rng, 6, 32) * rng.uniform(0.2, 1.5) + LENS_RADII * sometimes(rng, 0.3, rng.normal(0, 15))
    return 1.3 * np.cos(int(rng.integers(24, 90)) * _ANGLES + sway) + _flat_noise(rng, 0.03) * rng.uniform(0.1, 0.6)


def _mesh(rng: Generator) -> Floats:
    return 1.2 - 2.2 * np.abs(_noise(rng, int(rng.integers(10, 20)), int(rng.choice([64, 80]))))


def _dashes(rng: Generator) -> Floats:
    count, slant = int(rng.integers(50, 100)), rng.uniform(15, 45)
    return np.cos(count * _ANGLES + slant * LENS_RADII) + _noise(rng, 16, 80) * 0.8


def _petals(rng: Generator) -> Floats:
    scallops = np.abs(np.sin(int(rng.integers(10, 26)) * _ANGLES)) * rng.uniform(3, 7)
    return 1.2 * np.cos(LENS_RADII * rng.uniform(35, 70) + scallops) + _flat_noise(rng, 0.03) * 0.4


def _starburst(rng: Generator) -> Floats:
    """Rays of dots that thicken outwards."""
    rays = smooth_noise(rng, (1, int(rng.choice([80, 128]))), (1, _SHAPE[1]))
    return rays + 3 * (LENS_RADII - 0.75) + grid(_X, _Y, rng.uniform(0.04, 0.07), rng.uniform(0, np.pi))


# Each gives a field whose positive parts are inked.
STYLES: dict[str, Callable[[Generator], Floats]] = {
    "dots": _dots,
    "dot rings": _dot_rings,
    "fibres": _fibres,
    "specks": _specks,
    "spokes": _spokes,
    "mesh": _mesh,
    "dashes": _dashes,
    "petals": _petals,
    "starburst": _starburst,
}


def clear_lens(rng: Generator) -> ContactLens:
    radius, width = rng.uniform(1.12, 1.25), rng.uniform(0.008, 0.02)
    line = bump(LENS_RADII, radius, width) - bump(LENS_RADII, radius + 1.5 * width, width) * rng.random()
    edge = 1 + line * (1 + 0.6 * smooth_noise(rng, (1, 8), (1, _SHAPE[1]))) * rng.normal(0, 0.07)
    nothing = np.zeros(_SHAPE, np.float32)
    return ContactLens(nothing, nothing, edge.astype(np.float32), complex(*rng.normal(0, 0.03, 2)))


def wearing_lens(eye: Anatomy, rng: Generator, style: str = "dots") -> Anatomy:
    """The eye under a cosmetic lens: a ring of print around a clear middle, most often with a dark rim."""
    field = STYLES[style](rng) + _flat_noise(rng, log_uniform(rng, 0.03, 0.12)) * sometimes(rng, 0.4, rng.random())
    inner, outer = rng.uniform(0.42, 0.64), rng.uniform(0.95, 1.06)
    ragged = smooth_noise(rng, (1, int(rng.choice([32, 64, 128]))), (1, _SHAPE[1]))
    ring = ramp(LENS_RADII, inner + ragged * rng.uniform(0, 0.045), rng.uniform(0.02, 0.12))
    ring = ring * ramp(-LENS_RADII, -outer, 0.03)
    marks = ramp(field, rng.uniform(-0.4, 0.4), log_uniform(rng, 0.4, 2.5))
    contrast = log_uniform(rng, 0.38, 1.1)  # in log reflectance
    level = max(eye.iris_level, 0.28) * log_uniform(rng, 0.85, 1.2)  # ink is no darker for lying on a dark eye
    if rng.random() < 0.5:  # one ink, with the iris showing between its marks
        ink = marks * ring
        tone = np.full(_SHAPE, level * np.exp(contrast * rng.choice([-1, -1, 0.8])))
    else:
        ink = ring * rng.uniform(0.7, 1)
        tone = level * np.exp(1.2 * contrast * (marks - rng.uniform(0.2, 0.8)))
    if rng.random() < 0.7:
        start = outer - rng.uniform(0.04, 0.16) + ragged * rng.uniform(0, 0.02) + field * rng.uniform(0, 0.025)
        rim = ramp(LENS_RADII, start, rng.uniform(0.02, 0.08)) * ramp(-LENS_RADII, -outer, rng.uniform(0.015, 0.05))
        tone = tone + (level * rng.uniform(0.2, 0.7) - tone) * rim
        ink = np.maximum(ink, rim * rng.uniform(0.75, 1))
    return replace(eye, lens=replace(clear_lens(rng), ink=ink.astype(np.float32), tone=tone.astype(np.float32)))
