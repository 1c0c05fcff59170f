"""Binary codes from wavelets: Masek, Ma, Daugman and Haar."""

import numpy as np

from irisdesk.classic.bits import BitCode
from irisdesk.classic.codes import Texture, box_mean, filtered, gaussian
from irisdesk.core.arrays import Flags, Floats

_BANDS, _BAND_HEIGHT = 10, 5
_BAND_SPREAD = 0.25  # fills -0.5 to 0.5
_MASEK_WAVELENGTH, _MASEK_BANDWIDTH = 24, 0.5
_SPLINE_LOW, _SPLINE_HIGH = np.sqrt(2) * np.array([1, 3, 3, 1]) / 8, np.sqrt(2) * np.array([1, -1]) / 2
_MA_LEVELS = (3, 4)
_MA_FAINT = 0.1  # height times spacing of two extrema
_DAUGMAN_RINGS = np.arange(4, 52, 6)
_DAUGMAN_WAVELENGTH, _DAUGMAN_ACROSS, _DAUGMAN_DOWN = 18, 4.5, 2.0
_HAAR_BLOCK = 8  # three halvings


def _bands(texture: Texture) -> tuple[Floats, Flags]:
    """Ten rings, each the mean of five rows, and where they are usable."""
    rows = slice(_BAND_HEIGHT // 2, _BANDS * _BAND_HEIGHT, _BAND_HEIGHT)
    return _BAND_SPREAD * box_mean(texture.contrast, 1, _BAND_HEIGHT)[rows], texture.clear(5, _BAND_HEIGHT)[rows]


def log_gabor(texture: Texture) -> tuple[Floats, Flags]:
    """The real and the imaginary response of a one-dimensional log-Gabor filter, and where the rings are usable."""
    bands, valid = _bands(texture)
    frequencies = np.fft.fftfreq(bands.shape[1])
    gain, positive = np.zeros(len(frequencies)), frequencies > 0
    gain[positive] = np.exp(-0.5 * (np.log(_MASEK_WAVELENGTH * frequencies[positive]) / np.log(_MASEK_BANDWIDTH)) ** 2)
    response = np.fft.ifft(np.fft.fft(bands) * gain)
    return np.stack([response.real, response.imag]), valid


def masek(texture: Texture) -> BitCode:
    """The phase quadrant of the log-Gabor filter: 10,240 bits."""
    responses, valid = log_gabor(texture)
    return BitCode.of(responses > 0, valid, step=1)


def ma(texture: Texture) -> BitCode:
    """A bit that flips at each sharp variation of a quadratic spline wavelet: 10,240 bits."""
    smooth, valid = _bands(texture)
    bits = []
    for level in range(1, max(_MA_LEVELS) + 1):
        spacing = 2 ** (level - 1)
        if level in _MA_LEVELS:
            bits.append([_rising(band) for band in _spaced_filter(smooth, _SPLINE_HIGH, spacing)])
        smooth = _spaced_filter(smooth, _SPLINE_LOW, spacing)
    return BitCode.of(np.array(bits), valid, step=1)


def _spaced_filter(bands: Floats, taps: Floats, spacing: int) -> Floats:
    middle = (len(taps) - 1) * spacing // 2
    return np.sum([tap * np.roll(bands, index * spacing - middle, axis=1) for index, tap in enumerate(taps)], axis=0)


def _rising(signal: Floats) -> Flags:
    """True from each minimum to the next maximum, passing over faint ripples on a larger slope."""
    rising = np.roll(signal, -1) > signal
    turns = rising != np.roll(rising, 1)
    extrema = np.flatnonzero(turns)
    if not len(extrema):
        return rising
    ring = np.concatenate([extrema[-1:], extrema, extrema[:2]])
    heights = np.abs(np.diff(signal[ring]))
    spacings = np.diff(ring[1:-1]) % len(signal)
    faint = (heights[1:-1] * spacings < _MA_FAINT) & (heights[1:-1] < np.minimum(heights[:-2], heights[2:]))
    return rising ^ faint[np.cumsum(turns) - 1]


def daugman(texture: Texture) -> BitCode:
    """The phase quadrant of 1,024 two-dimensional Gabor wavelets: 2,048 bits."""
    envelope = gaussian(_DAUGMAN_ACROSS)
    wave = np.exp(2j * np.pi * (np.arange(len(envelope)) - len(envelope) // 2) / _DAUGMAN_WAVELENGTH)
    taps = envelope * (wave - envelope @ wave)
    bits = [filtered(texture.contrast, part.copy(), gaussian(_DAUGMAN_DOWN)) > 0 for part in (taps.real, taps.imag)]
    return BitCode.of(np.array(bits)[:, _DAUGMAN_RINGS], texture.clear(9, 5)[_DAUGMAN_RINGS], stride=4, step=1)


def haar(texture: Texture) -> BitCode:
    """The signs of the three coarsest detail bands of a three-level Haar decomposition: 1,536 bits."""
    # Each coefficient of the third level is a signed sum over the quarters of one block.
    flat, edge = np.ones(_HAAR_BLOCK), np.repeat([1.0, -1.0], _HAAR_BLOCK // 2)
    rows = slice(_HAAR_BLOCK // 2, None, _HAAR_BLOCK)
    bits = [filtered(texture.contrast, *taps)[rows] > 0 for taps in ((edge, flat), (flat, edge), (edge, edge))]
    return BitCode.of(np.array(bits), texture.clear(_HAAR_BLOCK, _HAAR_BLOCK)[rows], stride=_HAAR_BLOCK, step=1)
