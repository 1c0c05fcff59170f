"""Two-dimensional Gabor phase, with fragile bits masked."""

from dataclasses import replace

import cv2
import numpy as np

from irisdesk.core.arrays import Floats, Grey, product, wrapped
from irisdesk.recognition.template import COLUMNS, RINGS, Template
from irisdesk.recognition.views import view_of
from irisdesk.vision import Strip
from irisdesk.vision.unwrap import ROWS

FRAGILE_SHARE = 0.3
# Below this a response is noise however it ranks, so a featureless iris yields few bits.
_WEAKEST_RESPONSE = 0.5
_REACH = 8
# How readily a response passes that floor: less so towards the limbus, and for the third filter, which mostly
# repeats the others.
_RING_GAINS = np.geomspace(1.2, 0.83, RINGS, dtype=np.float32)[:, None]
_FILTER_GAINS = 1.25, 1.0, 0.77, 1.45


def _gabor(offsets: Floats, sigma: float, wavelength: float = np.inf) -> Floats:
    """Complex taps along the last axis: blind to a constant if they oscillate."""
    envelope = np.exp(-0.5 * (offsets / sigma) ** 2)
    envelope /= envelope.sum(axis=-1, keepdims=True)
    wave = np.exp(2j * np.pi * offsets / wavelength)
    if np.isfinite(wavelength):
        wave -= (envelope * wave).sum(axis=-1, keepdims=True)
    return envelope * wave


def _unit(taps: Floats) -> Floats:
    """Scaled to pass noise at its own strength, so that the filters can be compared."""
    return (taps / np.linalg.norm(taps, axis=-1, keepdims=True)).astype(np.float32)


def _filters() -> list[tuple[Floats, Floats]]:
    """Separable filters: a matrix that makes the rings, and taps that run along them."""
    down = np.arange(ROWS) + 0.5 - (np.arange(RINGS)[:, None] + 0.5) * ROWS / RINGS
    across = np.arange(-_REACH, _REACH + 1)
    smooth_down, wave_across = _gabor(down, 0.7).real, _gabor(across, 2.05, 11)
    wave_down, smooth_across = _gabor(down, 1.3, 7.2), _gabor(across, 2.1).real
    pairs = [
        (smooth_down, wave_across.real),
        (smooth_down, wave_across.imag),
        (wave_down.real, smooth_across),
        (wave_down.imag, smooth_across),
    ]
    return [
        (_unit(rings) * _RING_GAINS * gain, _unit(taps)[None])
        for (rings, taps), gain in zip(pairs, _FILTER_GAINS, strict=True)
    ]


_FILTERS = _filters()


def encode(strip: Strip, image: Grey | None = None) -> Template:
    """Without the `image` that the strip came from, a match cannot be checked against dirt on the camera."""
    pattern = wrapped(strip.pattern, _REACH)
    responses = np.stack(
        [cv2.filter2D(product(rings, pattern), -1, taps)[:, _REACH:-_REACH:2] for rings, taps in _FILTERS], axis=1
    )
    visible = cv2.resize(strip.usable.astype(np.float32), (COLUMNS, RINGS), interpolation=cv2.INTER_AREA) > 0.5
    strengths = np.abs(responses)
    seen = np.sort(strengths.transpose(1, 0, 2)[:, visible], axis=1)
    cut = seen[:, int(FRAGILE_SHARE * seen.shape[1])] if seen.size else np.zeros(len(_FILTERS))
    stable = strengths > np.maximum(cut, _WEAKEST_RESPONSE)[:, None]
    template = Template.from_planes(responses > 0, stable, np.broadcast_to(visible[:, None], stable.shape))
    return template if image is None else replace(template, views=view_of(strip, image))
