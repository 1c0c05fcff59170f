"""Distances between templates, in bulk."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from irisdesk.core.arrays import Floats, Integers, aligned_words
from irisdesk.core.errors import InputError
from irisdesk.recognition.risk import FMR_RANGE, Risk
from irisdesk.recognition.search_space import MOST_SHIFT
from irisdesk.recognition.shared_patterns import Pairs, Traced, doubts, ragged, trace
from irisdesk.recognition.template import PHASES, SECTORS, Template, pupil_choice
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
        # The codes for narrow and wide pupils follow those of the templates themselves.
        codes = [*templates, *(code for template in templates for code in template.pupils)]
        self.words = aligned_words(len(codes), 2, PHASES, SECTORS)
        for words, code in zip(self.words, codes, strict=True):
            words[:] = code.words
        self.redundancy = np.array([code.redundancy for code in codes], np.float32)
        self._views = read_views(b"".join(code.views for code in codes))
        self._starts = np.cumsum([0, *(len(code.views) // VIEW.itemsize for code in codes)])
        self._has_pupils = np.array([bool(template.pupils) for template in templates], bool)

    def __len__(self) -> int:
        return len(self._has_pupils)

    def take(self, indices: Integers) -> "Stack":
        part = Stack([])
        part._has_pupils = self._has_pupils[indices]
        codes = np.append(indices, self._narrow[indices[part._has_pupils], None] + [0, 1])
        part.words = self.words.take(codes, axis=0, out=aligned_words(len(codes), *self.words.shape[1:]), mode="clip")
        part.redundancy = self.redundancy[codes]
        sizes = self._starts[codes + 1] - self._starts[codes]
        owners, places = ragged(sizes)
        part._views, part._starts = self._views[self._starts[codes][owners] + places], np.append(0, sizes.cumsum())
        return part

    @cached_property
    def _narrow(self) -> Integers:
        """Where each template's code for a narrow pupil is, if it has one. That for a wide pupil comes next."""
        return len(self) + 2 * (self._has_pupils.cumsum() - 1)

    @cached_property
    def _dilations(self) -> Floats:
        firsts = np.append(self._views["dilation"], np.nan)[self._starts[:-1]]
        return np.where(np.diff(self._starts), firsts, np.nan)

    def _facing(self, pairs: Integers) -> Integers:
        """`Template.facing`, both ways, for pairs of indices."""
        if len(self.words) == len(self):
            return pairs
        narrow, sizes = self._narrow[pairs], self._dilations
        choice = pupil_choice(sizes[narrow], sizes[narrow + 1], sizes[pairs[:, ::-1]]) * self._has_pupils[pairs]
        return np.where(choice, narrow + choice - 1, pairs)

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
        if pairs.size and not 0 <= pairs.min() <= pairs.max() < len(self):
            raise IndexError("no such template in the stack")
        pairs = self._facing(pairs)
        results, slips = np.empty((len(pairs), 3), np.float32), np.empty((len(pairs), SECTORS), np.int8)
        kernel.measure(self.words, self.redundancy, pairs, min(most_shift, MOST_SHIFT), float(near), results, slips)
        return pairs, results.T, slips

    def _trace(self, pairs: Integers, shift: Floats, slips: Integers) -> Traced:
        redundancy, aligned = self.redundancy[pairs], np.column_stack([pairs, shift.astype(np.intp)])
        swapped = redundancy[:, 0] > redundancy[:, 1]  # as the kernel does
        aligned[swapped] = aligned[swapped][:, [1, 0, 2]] * [1, 1, -1]
        return trace(self.words, self._views, self._starts, Pairs(aligned, slips, redundancy.prod(axis=1) ** -0.25))
