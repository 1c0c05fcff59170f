"""Scores fine sketches as the kernel scores templates, at a tenth of the work."""

from typing import Any

import numpy as np

from irisdesk.core.arrays import Floats, Integers
from irisdesk.recognition.kernel import best_chain, chain_space, compiled, roll_cost, tally
from irisdesk.recognition.lanes import load, prefetch, repeat, store, total
from irisdesk.recognition.search_space import SKETCH_REACH, SLIP
from irisdesk.recognition.sketch import FINE_WORDS, WORDS
from irisdesk.recognition.template import SECTORS

_SPREAD = 1.5  # of the agreement of different eyes, over that of independent bits
_WORTH_SLIPPING = 3.0
_AHEAD = 6  # rows lie far apart in memory, so each is fetched this many turns early


@compiled(forceinline=True)
def _agreement(turned: Integers, shift: int, inward: int, outward: int, sketches: Integers, row: int) -> Any:
    """For each sector, the bits compared and the agreeing minus the disagreeing ones."""
    shared = differing = repeat(0)
    down, up = repeat(4 * inward), repeat(4 * outward)
    for half in range(2):
        at, own = (shift + SKETCH_REACH) * FINE_WORDS + half * SECTORS, row * WORDS + half * SECTORS
        code, mask = load(turned, at) >> down << up, load(turned, at + 2 * SECTORS) >> down << up
        shared, differing = tally(code, mask, load(sketches, own), load(sketches, own + 2 * SECTORS), shared, differing)
    return shared, shared - differing - differing


@compiled()
def second_pass(sketches: Integers, turned: Integers, rows: Integers, shifts: Integers, scores: Floats) -> None:
    """Write a z-score for each of the rows, at about the shift that the first pass found."""
    agreement, gains, rest, chain = chain_space()
    for place in range(len(rows)):
        for word in range(0, FINE_WORDS, 8):
            prefetch(sketches, rows[min(place + _AHEAD, len(rows) - 1)] * WORDS + word)
        row, best, best_shift, best_to_z = rows[place], -1e9, 0, np.float32(0)
        for shift in range(shifts[place] - 1, shifts[place] + 2):
            shared, agreeing = _agreement(turned, shift, 0, 0, sketches, row)
            to_z = np.float32(1 / (_SPREAD * np.sqrt(np.float32(total(shared) + 1))))
            z = total(agreeing) * to_z
            if z > best:
                best, best_shift, best_to_z = z, shift, to_z
        if best > _WORTH_SLIPPING:
            for around in range(2 * SLIP + 1):
                shift, state = best_shift + around - SLIP, 4 * around
                store(agreement, state * SECTORS, _agreement(turned, shift, 1, 0, sketches, row)[1])
                store(agreement, (state + 1) * SECTORS, _agreement(turned, shift, 0, 0, sketches, row)[1])
                store(agreement, (state + 2) * SECTORS, _agreement(turned, shift, 0, 1, sketches, row)[1])
            best = best_chain(agreement, best_to_z, gains, rest, chain)
        scores[place] = best - roll_cost(best_shift)
