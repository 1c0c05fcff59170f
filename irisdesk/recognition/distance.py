"""Distances between templates, in bulk."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from irisdesk.core.arrays import Floats, Integers, aligned_words
from irisdesk.core.errors import InputError
from irisdesk.recognition.search_space import MARGIN, MOST_SHIFT, STATES
from irisdesk.recognition.template import PHASES, SECTORS, Template


class Measured(NamedTuple):
    distance: Floats
    shift: Floats  # columns by which the second is turned counter-clockwise
    bits: Floats


class Stack:
    """Templates side by side in memory."""

    def __init__(self, templates: Sequence[Template]) -> None:
        if len(algorithms := {template.algorithm for template in templates}) > 1:
            raise InputError(f"templates of different algorithms cannot be compared: {', '.join(sorted(algorithms))}")
        self.words = aligned_words(len(templates), 2, PHASES, SECTORS)
        for words, template in zip(self.words, templates, strict=True):
            words[:] = template.words
        self.redundancy = np.array([template.redundancy for template in templates], np.float32)

    def __len__(self) -> int:
        return len(self.words)

    def take(self, indices: Integers) -> "Stack":
        part = Stack([])
        part.words = self.words.take(
            indices, axis=0, out=aligned_words(len(indices), *self.words.shape[1:]), mode="clip"
        )
        part.redundancy = self.redundancy[indices]
        return part

    def measure(
        self,
        first: Integers | int,
        second: Integers | int,
        most_shift: int = MOST_SHIFT,
        chain: Floats | None = None,
    ) -> Measured:
        """Compare the templates at two broadcastable sets of indices. It releases the GIL."""
        from irisdesk.recognition import kernel  # Numba is slow to load, and many commands compare nothing

        pairs = np.stack(np.broadcast_arrays(np.atleast_1d(first), second), axis=1).astype(np.intp)
        if pairs.size and not 0 <= pairs.min() <= pairs.max() < len(self.words):
            raise IndexError("no such template in the stack")
        results = np.empty((len(pairs), 3), np.float32)
        kernel.measure(
            self.words,
            self.redundancy,
            pairs,
            min(most_shift, MOST_SHIFT),
            results,
            new_chain() if chain is None else chain,
        )
        return Measured(*results.T)


def new_chain() -> Floats:
    return np.empty((SECTORS + 1, STATES + 2 * MARGIN), np.float32)
