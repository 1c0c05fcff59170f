"""An iris code, and how its bits are laid out."""

import struct
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise
from typing import Self

import cv2
import numpy as np

from irisdesk.core.arrays import Flags, Floats, Integers
from irisdesk.core.errors import InputError
from irisdesk.recognition.views import are_sound, read_views

# Changes whenever new bits could no longer be compared with stored ones.
ALGORITHM = "gabor-1"
RINGS, FILTERS, COLUMNS = 16, 4, 256
BITS = RINGS * FILTERS * COLUMNS
FEWEST_BITS = 1000  # two templates that share fewer never match
SECTORS = 16
PHASES = COLUMNS // SECTORS
_STABLE_WHEN_CLEAR = 0.3
_OVERLAP = 0.56
_TRAILER = struct.Struct("<f")
_BYTES = 2 * BITS // 8 + _TRAILER.size  # where a template of the first release ends
_VERSION, _VERSION_WITH_PUPILS = 2, 3
_EXTENSION = struct.Struct("<B?")  # the version, and whether it is suspect; the views follow
_PUPILS = struct.Struct("<II")  # the sizes of the two templates that then come before the views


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
    # If it was fused from pupils of very different sizes: one more template for the narrow, and one for the wide.
    pupils: tuple["Template", ...] = field(default=(), repr=False)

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
    def dilation(self) -> float:
        """The pupil's radius over the iris's, in the first picture behind it. NaN if that is not known."""
        return float(read_views(self.views)["dilation"][0]) if self.views else np.nan

    def facing(self, other: "Template") -> "Template":
        """The one of its codes that `other` is compared with."""
        if not self.pupils:
            return self
        choices = (replace(self, pupils=()), *self.pupils)
        return choices[int(pupil_choice(*np.array([one.dilation for one in (*self.pupils, other)])))]

    @property
    def is_comparable(self) -> bool:
        """Whether it has bits enough to be worth storing: another picture will share only some of them."""
        return self.bits >= 2 * FEWEST_BITS

    def to_bytes(self) -> bytes:
        extension = _EXTENSION.pack(_VERSION_WITH_PUPILS if self.pupils else _VERSION, self.suspect)
        if pupils := [one.to_bytes() for one in self.pupils]:
            extension += _PUPILS.pack(*map(len, pupils)) + b"".join(pupils)
        return self.words.tobytes() + _TRAILER.pack(self.redundancy) + extension + self.views

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """It also reads the first release's bytes, which end before the version."""
        start = _BYTES + _EXTENSION.size
        if len(data) < start + _PUPILS.size or data[_BYTES] != _VERSION_WITH_PUPILS:
            return cls._one_code(data, _VERSION)
        ends = list(accumulate(_PUPILS.unpack_from(data, start), initial=start + _PUPILS.size))
        if ends[-1] > len(data):
            raise InputError(f"a template of {len(data):,} bytes is cut short")
        pupils = tuple(cls._one_code(data[first:last], _VERSION) for first, last in pairwise(ends))
        return replace(cls._one_code(bytes(data[:start]) + data[ends[-1] :], _VERSION_WITH_PUPILS), pupils=pupils)

    @classmethod
    def _one_code(cls, data: bytes, expected: int) -> Self:
        if len(data) != _BYTES and len(data) < _BYTES + _EXTENSION.size:
            raise InputError(f"a template of {len(data):,} bytes is cut short")
        version, suspect = _EXTENSION.unpack_from(data, _BYTES) if len(data) > _BYTES else (expected, False)
        if version != expected:
            raise InputError("the template is damaged, or from a later version of irisdesk")
        (redundancy,) = _TRAILER.unpack_from(data, _BYTES - _TRAILER.size)
        views = bytes(data[_BYTES + _EXTENSION.size :])
        if not (1 <= redundancy <= BITS and are_sound(views)):
            raise InputError("the template is damaged")
        words = np.frombuffer(data, "<u8", 2 * COLUMNS).reshape(2, PHASES, SECTORS)
        return cls(words, redundancy, suspect=suspect, views=views)


def pupil_choice(narrow: Floats, wide: Floats, other: Floats) -> Integers:
    """1 to meet a pupil of size `other` with the narrow code, 2 with the wide; 0 between them, or if one is unknown.

    The choice never looks at the bits, so it gives a stranger no second try.
    """
    margin = 0.4 * (wide - narrow)
    return (other < narrow + margin) + 2 * (other > wide - margin)


def _redundancy(positive: Flags, mask: Flags, visible: Flags) -> float:
    """The summed squared autocorrelation of the bits, taken from their smoothed power spectrum."""
    signs = (positive.astype(np.float32) * 2 - 1) * mask
    power: Floats = np.zeros((RINGS, COLUMNS), np.float32)
    for index in range(FILTERS):
        spectrum = cv2.dft(np.ascontiguousarray(signs[:, index]), flags=cv2.DFT_COMPLEX_OUTPUT)
        power += spectrum[..., 0] ** 2 + spectrum[..., 1] ** 2
    smoothed = cv2.blur(np.fft.fftshift(power), (9, 3))
    # The filters are views of one signal, so the more of them have a say, the more their bits repeat each other.
    says = np.square(mask.sum(axis=(0, 2), dtype=np.float32))
    overlap = _OVERLAP * says.sum() ** 2 / max(np.square(says).sum(), 1)
    # Smoothing takes out the estimate's noise, but would also hide the sharp peaks of a grid or of stripes.
    peakiness = max(overlap * np.mean(smoothed**2), np.mean(power**2)) / max(power.mean() ** 2, 1e-6)
    # Where most responses are too weak to keep, the rest may be the sensor's own fixed noise,
    # which other eyes at that camera share.
    faintness = max(1, _STABLE_WHEN_CLEAR * visible.sum() / max(mask.sum(), 1)) ** 1.5
    return float(np.float32(np.clip(peakiness * faintness, 2, BITS)))
