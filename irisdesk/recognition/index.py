"""Sketches of a large gallery, in memory. They only choose which templates get compared."""

from collections.abc import Collection, Sequence

import numpy as np

from irisdesk.core.arrays import LANES, Integers, aligned_words
from irisdesk.recognition.template import COLUMNS, Template

STRIDE = 4
WORDS = COLUMNS // STRIDE


def sketch(template: Template) -> Integers:
    """Every fourth column of the code and of the mask."""
    return template.columns()[:, ::STRIDE]


class Index:
    """Sketches by number, sixteen to a block, so that one instruction works on sixteen eyes."""

    def __init__(self) -> None:
        self._blocks = aligned_words(0, 2, WORDS, LANES)
        self._ids = np.zeros(0, np.int64)  # 0 marks an empty place
        self._count = 0
        self._highest = 0

    def reserve(self, count: int) -> None:
        if count > len(self._ids):
            # Pages of zeros cost no memory until written, so room to grow is free.
            blocks = aligned_words(count * 3 // 2 // LANES + 1, *self._blocks.shape[1:])
            blocks[: len(self._blocks)] = self._blocks
            self._blocks, self._ids = blocks, np.pad(self._ids, (0, len(blocks) * LANES - len(self._ids)))

    def add(self, ids: Sequence[int], sketches: bytes) -> None:
        """A number that is already present has its sketch replaced."""
        self.remove([number for number in ids if number <= self._highest])
        self.reserve(self._count + len(ids))
        places = np.arange(self._count, self._count + len(ids))
        self._blocks[places // LANES, :, :, places % LANES] = np.frombuffer(sketches, "<u8").reshape(-1, 2, WORDS)
        self._ids[places] = ids
        self._count += len(ids)
        self._highest = max(self._highest, *ids)

    def remove(self, ids: Collection[int]) -> None:
        if ids:
            places = np.flatnonzero(np.isin(self._ids[: self._count], list(ids)))
            self._blocks[places // LANES, :, :, places % LANES] = 0
            self._ids[places] = 0

    def shortlist(self, probe: Template, length: int, quick: bool = False) -> list[int]:
        """The numbers of the likeliest eyes, in no order."""
        from irisdesk.recognition.first_pass import first_pass  # loads Numba

        scores = first_pass(self._blocks[: -(-self._count // LANES)], probe, quick)
        ids, flat = self._ids[: self._count], scores.reshape(-1)[: self._count]
        best = np.argpartition(flat, -length)[-length:] if len(flat) > length else slice(None)
        return [number for number in ids[best].tolist() if number]
