"""Simulated flat attacks: a picture on paper or on a screen. Lengths are in the camera's pixels."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image

from irisdesk.core.arrays import Floats, Grey
from irisdesk.synthetic.texture import axes, grain, grid, log_uniform, smooth_noise, sometimes, streaks

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]], np.float32) / 7.5 - 1


def _uneven(rng: Generator, shape: tuple[int, ...], strength: float) -> Floats:
    return np.exp(smooth_noise(rng, (3, 3), (shape[0], shape[1])) * strength)


def _turned(picture: Floats, angle: float, period: float) -> tuple[Floats, Floats]:
    """Positions along and across a direction, in periods."""
    (x, y), cosine, sine = axes(picture), float(np.cos(angle) / period), float(np.sin(angle) / period)
    return x * cosine + y * sine, y * cosine - x * sine


def _wave(periods: Floats) -> Floats:
    return np.cos(2 * np.pi * periods)


def _laser(rng: Generator, tone: Floats, pitch: float) -> Floats:
    angle = rng.choice([0, np.pi / 4, np.pi / 4, rng.uniform(0, np.pi)]) + rng.normal(0, 0.05)
    return grid(*axes(tone), pitch, angle) * log_uniform(rng, 0.08, 0.5)


def _inkjet(rng: Generator, tone: Floats, pitch: float) -> Floats:
    return grain(rng, tone.shape, pitch / 5) * log_uniform(rng, 0.05, 0.16)


def _banded(rng: Generator, tone: Floats, pitch: float) -> Floats:
    """The dots are too fine to see, but the drum and the paper's feed leave lines both ways."""
    along, across = _turned(tone, rng.normal(0, 0.02), pitch)
    lines = _wave(along) * rng.uniform(0.2, 1) + _wave(across * log_uniform(rng, 0.3, 1)) * rng.uniform(0, 0.6)
    lines *= 1 + 0.5 * smooth_noise(rng, (8, 8), (len(tone), tone.shape[1]))
    weave = lines * rng.uniform(0.2, 1) + grain(rng, tone.shape, pitch / 4) * rng.uniform(0.4, 1)
    for stretch in ((1, 12), (12, 1)):  # streaks that break off
        cells = tuple(
            max(2, int(size / (pitch * rng.uniform(0.5, 1.2) * times)))
            for size, times in zip(tone.shape, stretch, strict=True)
        )
        weave += smooth_noise(rng, (cells[0], cells[1]), (len(tone), tone.shape[1])) * rng.uniform(0.3, 0.9)
    return weave * log_uniform(rng, 0.018, 0.07)


def _line_screen(rng: Generator, tone: Floats, pitch: float) -> Floats:
    along, _ = _turned(tone, rng.uniform(0, np.pi), pitch)
    return (np.clip(4 * (tone - 0.5 + 0.5 * _wave(along)) + 0.5, 0, 1) - tone) * log_uniform(rng, 0.15, 0.6)


def _dithered(rng: Generator, tone: Floats, pitch: float) -> Floats:
    along, across = (np.floor(2 * axis).astype(int) % 4 for axis in _turned(tone, rng.normal(0, 0.05), pitch))
    return ((2 * tone - 1 > _BAYER[along, across]) - tone) * log_uniform(rng, 0.15, 0.6)


def _diffused(rng: Generator, tone: Floats, pitch: float) -> Floats:
    """Floyd and Steinberg's error diffusion."""
    cells = cv2.resize(tone * 255, None, fx=2 / pitch, fy=2 / pitch, interpolation=cv2.INTER_AREA).astype(np.uint8)
    dots = np.asarray(Image.fromarray(cells).convert("1"), np.float32)
    return (cv2.resize(dots, tone.shape[::-1]) - tone) * log_uniform(rng, 0.15, 0.6)


def _photocopied(rng: Generator, tone: Floats, pitch: float) -> Floats:
    """Toner clumps around what is left of the original's dots."""
    clumps = 0.2 * grain(rng, tone.shape, pitch / 5) + 0.25 * grid(*axes(tone), pitch, rng.uniform(0, np.pi))
    return (np.clip(3 * (tone - 0.5 + clumps) + 0.5, 0, 1) - tone) * log_uniform(rng, 0.15, 0.6)


# Each gives how far the ink departs from the tone that was asked for.
PRINT_STYLES: dict[str, Callable[[Generator, Floats, float], Floats]] = {
    "laser": _laser,
    "inkjet": _inkjet,
    "banded": _banded,
    "line screen": _line_screen,
    "dithered": _dithered,
    "error diffusion": _diffused,
    "photocopy": _photocopied,
}
# Each gives the light within a screen's pixels, from -1 to 1.
SCREEN_STYLES: dict[str, Callable[[Floats, Floats], Floats]] = {
    "grid": lambda x, y: (_wave(x) + _wave(y)) / 2,
    "stripes": lambda x, y: 0.75 * _wave(x) + 0.25 * _wave(y),
    "dots": lambda x, y: (1 + _wave(x)) * (1 + _wave(y)) / 2 - 0.5,
    "diamond": lambda x, y: _wave(x / 1.4) * _wave(y / 1.4),
    "delta": lambda x, y: (_wave(x) + _wave(0.5 * x + 0.866 * y) + _wave(0.5 * x - 0.866 * y)) / 2.5,
    "oblong": lambda x, y: 0.5 * _wave(x) + 0.5 * _wave(y / 1.6),
    "brick": lambda x, y: (_wave(x + np.floor(y + 0.5) / 2) + _wave(y)) / 2,
    "chevron": lambda x, y: 0.6 * _wave(x + np.abs(y % 1 - 0.5) / 2) + 0.4 * _wave(y),
}


def printed(picture: Grey, rng: Generator, style: str = "laser", pitch: float = 4.0) -> Floats:
    """The light that a print of the picture sends to the camera. `pitch` is the spacing of its dots."""
    tone = cv2.GaussianBlur(picture, (0, 0), pitch * rng.uniform(0.1, 0.3)) / np.float32(255)
    tone = tone ** log_uniform(rng, 0.6, 1.5)
    depth = 2 * np.sqrt(np.clip(tone * (1 - tone), 0.08, 1))  # dots show most in the middle tones
    tone = tone + PRINT_STYLES[style](rng, tone, pitch) * depth
    ink = rng.uniform(0.1, 0.6)  # no ink is black in the infrared
    paper = ink + (1 - ink) * np.clip(tone, 0, 1)
    paper *= 1 + streaks(rng, picture.shape, log_uniform(rng, 0.003, 0.02))
    paper *= 1 + grain(rng, picture.shape, rng.uniform(0.6, 1.5)) * log_uniform(rng, 0.004, 0.025)
    return (paper * _uneven(rng, picture.shape, rng.uniform(0.03, 0.2))).astype(np.float32)


def displayed(picture: Grey, rng: Generator, style: str = "grid", pitch: float = 4.0) -> Floats:
    """The light that a screen showing the picture sends to the camera. `pitch` is the spacing of its pixels."""
    step = pitch * rng.uniform(0.4, 1)
    coarse = cv2.resize(picture, None, fx=1 / step, fy=1 / step, interpolation=cv2.INTER_AREA)
    tone = cv2.resize(coarse, picture.shape[::-1]) / np.float32(255)
    tone = tone ** log_uniform(rng, 0.8, 1.6)
    angle = rng.normal(0, 0.08) + rng.choice([0, np.pi / 2]) + sometimes(rng, 0.15, rng.uniform(0, np.pi))
    tone *= 1 + SCREEN_STYLES[style](*_turned(tone, angle, pitch)) * rng.uniform(0.25, 0.9)
    moire = grid(*axes(tone), log_uniform(rng, 5, 20), rng.uniform(0, np.pi))
    tone *= 1 + moire * sometimes(rng, 0.6, rng.uniform(0, 0.08))
    return (tone + log_uniform(rng, 0.02, 0.25) * _uneven(rng, picture.shape, 0.3)).astype(np.float32)
