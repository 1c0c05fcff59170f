"""An iris code, and how its bits are laid out."""

import struct
from dataclasses import dataclass, field
from typing import Self

import cv2
import numpy as np

from irisdesk.core.arrays import Flags, Floats, Integers
from irisdesk.core.errors import InputError
from irisdesk.recognition.views import are_sound

# Changes whenever the same image would give other bits: with a new model, filter or layout.
ALGORITHM = "gabor-1"
RINGS, FILTERS, COLUMNS = 16, 4, 256
BITS = RINGS * FILTERS * COLUMNS
FEWEST_BITS = 1000  # two templates that share fewer never match
SECTORS = 16
PHASES = COLUMNS // SECTORS
_STABLE_WHEN_CLEAR = 0.5
_TRAILER = struct.Struct("<f")
_BYTES = 2 * BITS // 8 + _TRAILER.size  # where a template of the first release ends
_VERSION = 2
_EXTENSION = struct.Struct("<B?")  # the version, and whether it is suspect; the views follow


@dataclass(frozen=True, eq=False)
class Template:
    """A code and its mask, each one 64-bit word a column.

    Words are stored as [code or mask, column within sector, sector], so that one vector
    instruction works on every sector at once. Where the mask is 0 the code's bit says why:
    1 for a fragile response, 0 for hidden iris.
    """

    words: Integers = field(repr=False)
    # How many bits it takes to carry one independent bit. Blur raises it, and chance agreement with it.
    redundancy: float
    algorithm: str = ALGORITHM
    # The image looked like a fake. The flag travels with the bits so that a gallery can refuse them.
    suspect: bool = False
    # A `views.VIEW` for each picture behind the bits. Templates of the first release have none.
    views: bytes = field(default=b"", repr=False)

    @classmethod
    def from_planes(cls, positive: Flags, stable: Flags, visible: Flags) -> Self:
        """From arrays of rings x filters x columns."""
        mask = stable & visible
        planes = np.stack([np.where(mask, positive, visible), mask]).reshape(2, RINGS * FILTERS, SECTORS, PHASES)
        packed = np.packbits(np.ascontiguousarray(planes.transpose(0, 3, 2, 1)), axis=3, bitorder="little")
        return cls(packed.view("<u8")[..., 0], _redundancy(positive, mask, visible))

    def planes(self) -> tuple[Flags, Flags, Flags]:
        """The inverse of `from_planes`."""
        bits = np.unpackbits(self.words[..., None].view(np.uint8), axis=3, bitorder="little").view(bool)
        code, mask = bits.transpose(0, 3, 2, 1).reshape(2, RINGS, FILTERS, COLUMNS)
        return code & mask, mask, code | mask

    def columns(self) -> Integers:
        """The code's and the mask's words in their order around the iris."""
        return self.words.transpose(0, 2, 1).reshape(2, COLUMNS)

    @property
    def bits(self) -> int:
        """How many bits are unmasked."""
        return int(np.bitwise_count(self.words[1]).sum())

    @property
    def is_comparable(self) -> bool:
        """Whether it has bits enough to be worth storing: another picture will share only some of them."""
        return self.bits >= 2 * FEWEST_BITS

    def to_bytes(self) -> bytes:
        extension = _EXTENSION.pack(_VERSION, self.suspect) + self.views
        return self.words.tobytes() + _TRAILER.pack(self.redundancy) + extension

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """It also reads the first release's bytes, which end before the version."""
        if len(data) != _BYTES and len(data) < _BYTES + _EXTENSION.size:
            raise InputError(f"a template of {len(data):,} bytes is cut short")
        version, suspect = _EXTENSION.unpack_from(data, _BYTES) if len(data) > _BYTES else (_VERSION, False)
        if version != _VERSION:
            raise InputError("the template is damaged, or from a later version of irisdesk")
        (redundancy,) = _TRAILER.unpack_from(data, _BYTES - _TRAILER.size)
        views = bytes(data[_BYTES + _EXTENSION.size :])
        if not (1 <= redundancy <= BITS and are_sound(views)):
            raise InputError("the template is damaged")
        words = np.frombuffer(data, "<u8", 2 * COLUMNS).reshape(2, PHASES, SECTORS)
        return cls(words, redundancy, suspect=suspect, views=views)


def _redundancy(positive: Flags, mask: Flags, visible: Flags) -> float:
    """The summed squared autocorrelation of the bits, taken from their smoothed power spectrum."""
    signs = (positive.astype(np.float32) * 2 - 1) * mask
    power: Floats = np.zeros((RINGS, COLUMNS), np.float32)
    for index in range(FILTERS):
        spectrum = cv2.dft(np.ascontiguousarray(signs[:, index]), flags=cv2.DFT_COMPLEX_OUTPUT)
        power += spectrum[..., 0] ** 2 + spectrum[..., 1] ** 2
    smoothed = cv2.blur(np.fft.fftshift(power), (9, 3))
    # Each filter pair is two views of one signal. Smoothing takes out the estimate's noise, which
    # at most doubles it, but would also hide the sharp peaks of a grid or of stripes.
    peakiness = max(2 * np.mean(smoothed**2), np.mean(power**2)) / max(power.mean() ** 2, 1e-6)
    # Where most responses are too weak to keep, the rest may be the sensor's own fixed noise,
    # which other eyes at that camera share.
    faintness = max(1, _STABLE_WHEN_CLEAR * visible.sum() / max(mask.sum(), 1)) ** 1.5
    return float(np.float32(np.clip(peakiness * faintness, 2, BITS)))
