"""Sketches: an iris's pattern in the band that repeats best, worked back from a template's bits.

The fine sketch is 16 rings by 128 angles of light, dark or neither. The coarse one is 512 signs.
Galleries store them, so a change here needs a migration that makes them anew.
"""

from collections.abc import Sequence

import numpy as np

from irisdesk.core.arrays import Floats, Integers
from irisdesk.recognition.search_space import SKETCH_REACH
from irisdesk.recognition.template import COLUMNS, FILTERS, PHASES, RINGS, SECTORS

COARSE_BITS = 512
FINE_WORDS = 4 * SECTORS  # code and mask of each half of a sector: 16 rings by 4 angles to a word
WORDS = FINE_WORDS + COARSE_BITS // 64

_CYCLES = np.arange(64)  # around the iris; the fine sketch can hold no more
_FAINT = 0.65  # of the pattern's root mean square; anything fainter is neither light nor dark


def _bell(offsets: Floats, sigma: float) -> Floats:
    return np.exp(-0.5 * (offsets / sigma) ** 2)


def _blur(offsets: Floats, sigma: float) -> Floats:
    return _bell(offsets, sigma) / _bell(offsets, sigma).sum(axis=1, keepdims=True)


def _across() -> Floats:
    """From each filter's rings to the fine sketch's: the filters' own profiles, blurred. In rings."""
    places = (np.arange(4 * RINGS) + 0.5) / 4
    offsets = places - (np.arange(RINGS)[:, None] + 0.5)
    smooth, envelope, wave = _blur(offsets, 0.325), _blur(offsets, 0.4), np.exp(2j * np.pi * offsets / 2.25)
    wave = envelope * (wave - (envelope * wave).sum(axis=1, keepdims=True))
    profiles = np.stack([smooth, smooth, wave.real, wave.imag], axis=1).reshape(RINGS * FILTERS, -1)
    profiles /= np.linalg.norm(profiles, axis=1, keepdims=True)
    return (_blur(places - np.linspace(0.6, 14.7, RINGS)[:, None], 0.55) @ profiles.T).astype(np.float32)


def _around() -> Floats:
    """Each filter's gain by frequency. The second is odd around the iris, so its phase is turned back."""
    bands = (0.25, 34, 23), (-1j, 16, 24), (0.9, 15, 14), (1.25, 14, 13)
    gains = np.array([gain * _bell(_CYCLES - centre, width) for gain, centre, width in bands], np.complex64)
    gains[:, 0] = 0  # whole rings, such as the pupil's edge, are alike in everyone
    return np.tile(gains, (RINGS, 1))


def _cells(rings: Floats) -> tuple[Integers, Integers]:
    """The ring and column of each coarse bit: a staggered grid, less what the lids hide most often."""
    ring, step = np.indices((len(rings), COLUMNS // 4)).reshape(2, -1)
    column = 4 * step + 2 * (ring % 2)
    down = np.sin(2 * np.pi * column / COLUMNS)
    hidden = np.round(rings[ring] + np.where(down < 0, 14, 1) * down**2, 3)  # so that every machine sorts alike
    kept = np.sort(np.argsort(hidden, kind="stable")[:COARSE_BITS])
    return ring[kept], column[kept]


_ACROSS, _AROUND = _across(), _around()
_COARSE_RINGS = 0.7 + 12.3 * np.linspace(0, 1, 12) ** 1.1
_COARSE_ACROSS = _blur(np.arange(RINGS) - _COARSE_RINGS[:, None], 0.6).astype(np.float32)
_COARSE_AROUND = (1 / (1 + (_CYCLES / 36) ** 3)).astype(np.float32)
_CELL_RINGS, _CELL_COLUMNS = _cells(_COARSE_RINGS)
_WORD_STARTS = np.arange(SECTORS) * PHASES + np.array([[0], [PHASES // 2]])
_TURNED_STARTS = (_WORD_STARTS + np.arange(-SKETCH_REACH, SKETCH_REACH + 1)[:, None, None]) % COLUMNS
_RING_BITS = (1 << 4 * np.arange(RINGS, dtype=np.uint64))[:, None]


def _patterns(words: Integers) -> tuple[Integers, Floats]:
    """For many templates: the fine sketch's code and mask words that start at each column, and the coarse pattern."""
    code, mask = words.transpose(1, 0, 3, 2).reshape(2, -1, COLUMNS, 1)
    light, dark = (np.unpackbits(one.view(np.uint8), axis=2, bitorder="little") for one in (code & mask, ~code & mask))
    signs = (light - dark).view(np.int8).transpose(0, 2, 1).astype(np.float32, order="C")
    spectra = np.fft.rfft(signs, norm="ortho")[..., : len(_CYCLES)] * _AROUND
    spectra = _ACROSS @ spectra.view(np.float32)
    fine = np.fft.irfft(spectra.view(np.complex64), COLUMNS)
    coarse = np.fft.irfft((_COARSE_ACROSS @ spectra).view(np.complex64) * _COARSE_AROUND, COLUMNS)

    visible = np.maximum(np.bitwise_count(code | mask).sum(axis=(1, 2)) / FILTERS, 1)
    faint = (_FAINT * np.sqrt((fine * fine).sum(axis=(1, 2)) / visible)).astype(np.float32)[:, None, None]
    columns = (np.stack([fine > faint, abs(fine) > faint], axis=1) * _RING_BITS).sum(axis=2)
    pairs = columns | np.roll(columns, -2, axis=2) << 1
    return pairs | np.roll(pairs, -4, axis=2) << 2, coarse


def sketches(words: Sequence[Integers]) -> Integers:
    """A row of `WORDS` for each template's `words`: the fine sketch, then the coarse one."""
    rows = np.empty((len(words), WORDS), "<u8")
    for start in range(0, len(words), 8):  # so few stay in the cache
        fine, coarse = _patterns(np.array(words[start : start + 8]))
        signs = np.packbits(coarse[:, _CELL_RINGS, _CELL_COLUMNS] > 0, axis=1, bitorder="little")
        rows[start : start + 8, :FINE_WORDS] = fine[..., _WORD_STARTS].reshape(-1, FINE_WORDS)
        rows[start : start + 8, FINE_WORDS:] = np.ascontiguousarray(signs).view("<u8")
    return rows


class Query:
    """A probe's sketches at every rotation."""

    def __init__(self, words: Integers) -> None:
        (fine,), (self._coarse,) = _patterns(words[None])
        self.fine = np.ascontiguousarray(fine[:, _TURNED_STARTS].swapaxes(0, 1))  # from -SKETCH_REACH up

    def coarse(self, shifts: Integers) -> Floats:
        """A row for each shift. It keeps the pattern's real values, which say more than their signs."""
        return self._coarse[_CELL_RINGS, (_CELL_COLUMNS + shifts[:, None]) % COLUMNS]
