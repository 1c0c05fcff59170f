"""Scores a probe against every sketch of an index."""

from typing import Any, NamedTuple

import numpy as np

from irisdesk.core.arrays import LANES, Floats, Integers
from irisdesk.recognition.index import STRIDE, WORDS
from irisdesk.recognition.kernel import compiled, roll_cost, tally
from irisdesk.recognition.lanes import load, prefetch, repeat, store
from irisdesk.recognition.search_space import MOST_SHIFT
from irisdesk.recognition.template import COLUMNS, Template
from irisdesk.runtime.threads import CORES, in_order

_NARROW = 10  # beyond this, every third shift is enough
_BLOCKS_WORTH_A_THREAD = 1024


class _Sweep(NamedTuple):
    shifts: Integers  # a multiple of three of them
    lengths: Integers  # how many of the sketch's columns count at each
    costs: Floats

    @classmethod
    def of(cls, shifts: Integers, lengths: Integers) -> "_Sweep":
        assert len(shifts) % 3 == 0
        return cls(shifts, lengths, np.array([roll_cost.py_func(shift) for shift in shifts], np.float32).repeat(LANES))


_SHIFTS = np.array([shift for shift in range(-MOST_SHIFT, MOST_SHIFT + 1) if abs(shift) <= _NARROW or shift % 3 == 0])
# The scan is bound by counting bits, so it skips the columns where the probe has fewest, and
# more of them at the rare large shifts.
_FULL = _Sweep.of(_SHIFTS, np.where(abs(_SHIFTS) <= _NARROW, 62, 32))
_QUICK = _Sweep.of(np.arange(-21, 22, 3), np.full(15, 32))


def first_pass(blocks: Integers, probe: Template, quick: bool = False) -> Floats:
    """A score for each lane of each block; the higher, the likelier.

    `quick` takes a quarter of the time, and looks no further round than 30 degrees.
    """
    sweep = _QUICK if quick else _FULL
    plan, scores = (
        (*_turned(probe, sweep.shifts), sweep.lengths, sweep.costs),
        np.zeros((len(blocks), LANES), np.float32),
    )
    if (parts := min(4 * CORES, len(blocks) // _BLOCKS_WORTH_A_THREAD)) < 2:
        _scan(blocks, *plan, scores)
    else:
        shares = zip(np.array_split(blocks, parts), np.array_split(scores, parts), strict=True)
        list(in_order(lambda share: _scan(share[0], *plan, share[1]), shares))
    return scores


def _turned(probe: Template, shifts: Integers) -> tuple[Integers, Integers]:
    """For each shift: the probe's words, and the sketch's columns that they meet, the most telling first."""
    words = probe.columns().T[(np.arange(0, COLUMNS, STRIDE) + shifts[:, None]) % COLUMNS]
    bits = np.bitwise_count(words[..., 1]).reshape(-1, 3, WORDS).sum(axis=1, dtype=int)
    chosen = np.argsort(-bits, axis=1).repeat(3, axis=0)
    return np.ascontiguousarray(np.take_along_axis(words, chosen[..., None], axis=1)), chosen


@compiled(inline="always")
def _tally_turn(turned: Integers, turn: int, word: int, code: Any, mask: Any, counts: Any) -> Any:
    return tally(repeat(turned[turn, word, 0]), repeat(turned[turn, word, 1]), code, mask, counts[0], counts[1])


@compiled()
def _scan(
    blocks: Integers, turned: Integers, chosen: Integers, lengths: Integers, costs: Floats, scores: Floats
) -> None:
    """Three shifts at a time, which share each load of the gallery's words."""
    shared, differing = np.empty(len(costs), np.int64), np.empty(len(costs), np.int64)
    z = np.empty(len(costs), np.float32)
    for block in range(len(blocks)):
        ahead = (block + 1) * 2 * WORDS * LANES
        for turn in range(0, len(lengths), 3):
            first = second = third = (repeat(0), repeat(0))
            for word in range(lengths[turn]):
                at = (block * 2 * WORDS + chosen[turn, word]) * LANES
                code, mask = load(blocks, at), load(blocks, at + WORDS * LANES)
                # The CPU cannot guess this order, so the next block is fetched while this one is counted.
                prefetch(blocks, ahead)
                ahead += 4
                first = _tally_turn(turned, turn, word, code, mask, first)
                second = _tally_turn(turned, turn + 1, word, code, mask, second)
                third = _tally_turn(turned, turn + 2, word, code, mask, third)
            for step, counts in enumerate((first, second, third)):
                store(shared, (turn + step) * LANES, counts[0])
                store(differing, (turn + step) * LANES, counts[1])
        # One long loop, since square roots are slow unless the compiler vectorises them.
        for place in range(len(costs)):
            agreement = np.float32(shared[place] - 2 * differing[place])
            z[place] = agreement / np.sqrt(np.float32(shared[place] + 1)) - costs[place]
        for lane in range(LANES):
            best = np.float32(0)
            for turn in range(len(lengths)):
                best = max(best, z[turn * LANES + lane])
            scores[block, lane] = best
