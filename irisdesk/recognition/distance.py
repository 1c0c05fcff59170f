"""Distances between templates, in bulk."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from irisdesk.core.arrays import Floats, Integers, aligned_words
from irisdesk.core.errors import InputError
from irisdesk.recognition.risk import FMR_RANGE, Risk
from irisdesk.recognition.search_space import MOST_SHIFT
from irisdesk.recognition.shared_patterns import Pairs, Traced, doubts, ragged, trace
from irisdesk.recognition.template import PHASES, SECTORS, Template
from irisdesk.recognition.views import VIEW, read_views

_COULD_MATCH = np.float32(Risk(FMR_RANGE[1]).threshold + 1e-6)  # at the loosest threshold


class Measured(NamedTuple):
    distance: Floats  # 0.5 where there is a doubt, so that no threshold lets such a pair through
    shift: Floats  # columns by which the second is turned counter-clockwise
    bits: Floats
    apparent: Floats  # the distance, whatever it rests on
    doubt: Integers  # an index into `shared_patterns.DOUBTS`


class Stack:
    """Templates side by side in memory."""

    def __init__(self, templates: Sequence[Template]) -> None:
        if len(algorithms := {template.algorithm for template in templates}) > 1:
            raise InputError(f"templates of different algorithms cannot be compared: {', '.join(sorted(algorithms))}")
        self.words = aligned_words(len(templates), 2, PHASES, SECTORS)
        for words, template in zip(self.words, templates, strict=True):
            words[:] = template.words
        self.redundancy = np.array([template.redundancy for template in templates], np.float32)
        self._views = read_views(b"".join(template.views for template in templates))
        self._starts = np.cumsum([0, *(len(template.views) // VIEW.itemsize for template in templates)])

    def __len__(self) -> int:
        return len(self.words)

    def take(self, indices: Integers) -> "Stack":
        part = Stack([])
        part.words = self.words.take(
            indices, axis=0, out=aligned_words(len(indices), *self.words.shape[1:]), mode="clip"
        )
        part.redundancy = self.redundancy[indices]
        sizes = self._starts[indices + 1] - self._starts[indices]
        owners, places = ragged(sizes)
        part._views, part._starts = self._views[self._starts[indices][owners] + places], np.append(0, sizes.cumsum())
        return part

    def measure(self, first: Integers | int, second: Integers | int, most_shift: int = MOST_SHIFT) -> Measured:
        """Compare the templates at two broadcastable sets of indices. The kernels release the GIL."""
        pairs, (apparent, shift, bits), slips = self._align(first, second, most_shift, _COULD_MATCH)
        doubt = np.zeros(len(pairs), np.int8)
        if len(near := np.flatnonzero(apparent <= _COULD_MATCH)):
            doubt[near] = doubts(self._trace(pairs[near], shift[near], slips[near]))
        return Measured(np.where(doubt, np.float32(0.5), apparent), shift, bits, apparent, doubt)

    def apparent_distances(self, first: Integers | int, second: Integers | int) -> Floats:
        """Without asking what they rest on. They may find what to erase, but never decide a match."""
        return self._align(first, second, MOST_SHIFT, np.float32(-1))[1][0]

    def alignment(self, first: int, second: int) -> tuple[int, Integers]:
        """The shift, and the state of each sector of the more redundant template."""
        _, (_, shift, _), slips = self._align(first, second, MOST_SHIFT, np.float32(1))
        return int(shift[0]), slips[0].astype(int)

    def _align(
        self, first: Integers | int, second: Integers | int, most_shift: int, near: np.float32
    ) -> tuple[Integers, Floats, Integers]:
        from irisdesk.recognition import kernel  # Numba is slow to load, and many commands compare nothing

        pairs = np.stack(np.broadcast_arrays(np.atleast_1d(first), second), axis=1).astype(np.intp)
        if pairs.size and not 0 <= pairs.min() <= pairs.max() < len(self.words):
            raise IndexError("no such template in the stack")
        results, slips = np.empty((len(pairs), 3), np.float32), np.empty((len(pairs), SECTORS), np.int8)
        kernel.measure(self.words, self.redundancy, pairs, min(most_shift, MOST_SHIFT), float(near), results, slips)
        return pairs, results.T, slips

    def _trace(self, pairs: Integers, shift: Floats, slips: Integers) -> Traced:
        redundancy, aligned = self.redundancy[pairs], np.column_stack([pairs, shift.astype(np.intp)])
        swapped = redundancy[:, 0] > redundancy[:, 1]  # as the kernel does
        aligned[swapped] = aligned[swapped][:, [1, 0, 2]] * [1, 1, -1]
        return trace(self.words, self._views, self._starts, Pairs(aligned, slips, redundancy.prod(axis=1) ** -0.25))
