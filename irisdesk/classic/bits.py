"""Binary codes: packing, and the masked Hamming distance that the binary encoders share."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from irisdesk.classic.codes import turned
from irisdesk.core.arrays import LANES, Flags, Floats, Integers
from irisdesk.recognition.kernel import compiled, tally
from irisdesk.recognition.lanes import load, repeat, total

LEAST_SHARED = 0.02  # of a code's bits


@dataclass(frozen=True)
class BitCode:
    """Bits worked out at every column, of which every `stride`th is enrolled.

    Turning it is therefore the same as encoding a turned strip, however wide the encoder's cells.
    """

    dense: Integers  # [code or mask, part, row, columns / 8]
    stride: int
    step: int  # columns between the rotations tried

    @classmethod
    def of(cls, bits: Flags, valid: Flags, stride: int = 1, step: int = 2, parts: int = 1) -> Self:
        """The last axis of `bits` is the column. Its first splits into `parts` that are scored apart."""
        planes = np.stack([bits, np.broadcast_to(valid, bits.shape)]).reshape(2, parts, -1, bits.shape[-1])
        return cls(np.packbits(planes, axis=-1), stride, step)

    @property
    def reference(self) -> Integers:
        return _packed(np.unpackbits(self.dense, axis=-1)[..., :: self.stride])

    @property
    def size(self) -> int:
        """The bits enrolled in each part."""
        rows, octets = self.dense.shape[-2:]
        return rows * len(range(0, 8 * octets, self.stride))

    def counts(self, references: Integers) -> Floats:
        """Bits, by [shared or differing, part, reference, rotation]."""
        rotations = turned(np.unpackbits(self.dense, axis=-1), self.stride, self.step)
        counts = np.empty((2, rotations.shape[2], len(references), len(rotations)), np.float32)
        _count(_packed(rotations), references, counts)
        return counts

    def distances(self, references: Integers) -> Floats:
        shared, differing = self.counts(references)
        share = shared / self.size
        # Few bits agree by chance more easily, so their distance is drawn towards a half.
        weighed = 0.5 - (0.5 - differing / np.maximum(shared, 1)) * np.sqrt(share)
        combined = weighed.prod(axis=0) ** (1 / len(weighed))
        combined[share.min(axis=0) < LEAST_SHARED] = np.nan
        return np.fmin.reduce(combined, axis=1)


def _packed(planes: Integers) -> Integers:
    """The last two axes as whole vectors of 64-bit words."""
    packed = np.packbits(planes.reshape(*planes.shape[:-2], -1), axis=-1)
    words = np.zeros((*packed.shape[:-1], -(-packed.shape[-1] // (8 * LANES)) * LANES), np.uint64)
    words.view(np.uint8)[..., : packed.shape[-1]] = packed
    return words


@compiled()
def _count(rotations: Integers, references: Integers, counts: Floats) -> None:
    """Fills in [shared or differing, part, reference, rotation]."""
    _, _, parts, words = references.shape
    mask = parts * words
    for reference in range(len(references)):
        for rotation in range(len(rotations)):
            for part in range(parts):
                shared = differing = repeat(0)
                for word in range(part * words, (part + 1) * words, LANES):
                    own, other = 2 * mask * rotation + word, 2 * mask * reference + word
                    probe, probe_mask = load(rotations, own), load(rotations, own + mask)
                    enrolled, enrolled_mask = load(references, other), load(references, other + mask)
                    shared, differing = tally(probe, probe_mask, enrolled, enrolled_mask, shared, differing)
                counts[0, part, reference, rotation] = total(shared)
                counts[1, part, reference, rotation] = total(differing)
