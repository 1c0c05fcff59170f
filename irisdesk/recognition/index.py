"""A quick first pass over a large gallery. It only chooses which templates get compared."""

from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

from irisdesk.arrays import Floats, Integers
from irisdesk.parallel import CORES
from irisdesk.recognition.kernel import MOST_SHIFT, compiled, roll_cost, tally
from irisdesk.recognition.lanes import LANES, aligned_words, load, prefetch, repeat, store
from irisdesk.recognition.template import COLUMNS, Template

_STRIDE = 4
_WORDS = COLUMNS // _STRIDE
_NARROW = 10  # beyond this, every third shift is enough
_SHIFTS = np.array([shift for shift in range(-MOST_SHIFT, MOST_SHIFT + 1) if abs(shift) <= _NARROW or shift % 3 == 0])
assert len(_SHIFTS) % 3 == 0
_COSTS = np.array([roll_cost.py_func(shift) for shift in _SHIFTS], np.float32).repeat(LANES)
# The scan is bound by counting bits, so it skips the columns where the probe has fewest, and
# more of them at the rare large shifts.
_LENGTHS = np.where(abs(_SHIFTS) <= _NARROW, 62, 32)
_BLOCKS_WORTH_A_THREAD = 1024


def sketch(template: Template) -> Integers:
    """Every fourth column of the code and of the mask."""
    return template.columns()[:, ::_STRIDE]


def _turned(probe: Template) -> tuple[Integers, Integers]:
    """For each shift: the probe's words, and the sketch's columns that they meet, the most telling first."""
    words = probe.columns().T[(np.arange(0, COLUMNS, _STRIDE) + _SHIFTS[:, None]) % COLUMNS]
    bits = np.bitwise_count(words[..., 1]).reshape(-1, 3, _WORDS).sum(axis=1, dtype=int)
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
        ahead = (block + 1) * 2 * _WORDS * LANES
        for turn in range(0, len(lengths), 3):
            first = second = third = (repeat(0), repeat(0))
            for word in range(lengths[turn]):
                at = (block * 2 * _WORDS + chosen[turn, word]) * LANES
                code, mask = load(blocks, at), load(blocks, at + _WORDS * LANES)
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


class Index:
    """Sketches by number, sixteen to a block, so that one instruction works on sixteen eyes."""

    def __init__(self) -> None:
        self._blocks = aligned_words(0, 2, _WORDS, LANES)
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
        self._blocks[places // LANES, :, :, places % LANES] = np.frombuffer(sketches, "<u8").reshape(-1, 2, _WORDS)
        self._ids[places] = ids
        self._count += len(ids)
        self._highest = max(self._highest, *ids)

    def remove(self, ids: Collection[int]) -> None:
        if ids:
            places = np.flatnonzero(np.isin(self._ids[: self._count], list(ids)))
            self._blocks[places // LANES, :, :, places % LANES] = 0
            self._ids[places] = 0

    def shortlist(self, probe: Template, length: int) -> list[int]:
        """The numbers of the likeliest eyes, in no order."""
        plan = *_turned(probe), _LENGTHS, _COSTS
        used = -(-self._count // LANES)
        scores = np.zeros((used, LANES), np.float32)
        if used < 2 * _BLOCKS_WORTH_A_THREAD:
            _scan(self._blocks[:used], *plan, scores)
        else:
            parts = min(4 * CORES, used // _BLOCKS_WORTH_A_THREAD)
            with ThreadPoolExecutor(CORES) as pool:
                list(
                    pool.map(
                        lambda blocks, part: _scan(blocks, *plan, part),
                        np.array_split(self._blocks[:used], parts),
                        np.array_split(scores, parts),
                    )
                )
        ids, flat = self._ids[: self._count], scores.reshape(-1)[: self._count]
        best = np.argpartition(flat, -length)[-length:] if len(flat) > length else slice(None)
        return [number for number in ids[best].tolist() if number]
