"""A quick first pass over a large gallery. It only chooses which templates get compared."""

from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from irisdesk.arrays import Floats, Integers
from irisdesk.parallel import CORES
from irisdesk.recognition.kernel import MOST_SHIFT, compiled, roll_cost, tally
from irisdesk.recognition.lanes import LANES, load, repeat, store
from irisdesk.recognition.template import COLUMNS, Template

_STRIDE = 4
_WORDS = COLUMNS // _STRIDE
_NARROW = 8  # beyond this, every other shift is enough
_SHIFTS = np.array([shift for shift in range(-MOST_SHIFT, MOST_SHIFT + 1) if abs(shift) <= _NARROW or shift % 2 == 0])
_USUAL_SPREAD = 2.2  # of chance agreement, in the kernel's terms
_BLOCKS_WORTH_A_THREAD = 256


def _in_column_order(template: Template) -> Integers:
    return template.words.transpose(0, 2, 1).reshape(2, COLUMNS)


def sketch(template: Template) -> Integers:
    """Every fourth column of the code and of the mask."""
    return _in_column_order(template)[:, ::_STRIDE]


@compiled()
def _scan(blocks: Integers, turned: Integers, shifts: Integers, scores: Floats) -> None:
    counts = np.empty(2 * LANES, np.int64)
    for block in range(len(blocks)):
        start, best = block * 2 * _WORDS * LANES, scores[block]
        for turn in range(len(shifts)):
            shared = differing = repeat(0)
            for word in range(_WORDS):
                at = start + word * LANES
                code, mask = repeat(turned[turn, 0, word]), repeat(turned[turn, 1, word])
                shared, differing = tally(
                    code, mask, load(blocks, at), load(blocks, at + _WORDS * LANES), shared, differing
                )
            store(counts, 0, shared)
            store(counts, LANES, shared - differing - differing)
            cost = np.float32(_USUAL_SPREAD * 0.5 * roll_cost(shifts[turn]))
            for lane in range(LANES):
                best[lane] = max(
                    best[lane], np.float32(counts[LANES + lane]) / np.sqrt(np.float32(counts[lane] + 1)) - cost
                )


class Index:
    """Sketches by number, sixteen to a block, so that one instruction works on sixteen eyes."""

    def __init__(self) -> None:
        self._blocks = np.zeros((0, 2, _WORDS, LANES), np.uint64)
        self._ids = np.zeros(0, np.int64)  # 0 marks an empty place
        self._count = 0
        self._highest = 0

    def reserve(self, count: int) -> None:
        if count > len(self._ids):
            # Pages of zeros cost no memory until written, so room to grow is free.
            blocks = np.zeros((count * 3 // 2 // LANES + 1, *self._blocks.shape[1:]), np.uint64)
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
        turned = np.ascontiguousarray(
            _in_column_order(probe)[:, (np.arange(0, COLUMNS, _STRIDE) + _SHIFTS[:, None]) % COLUMNS].transpose(1, 0, 2)
        )
        used = -(-self._count // LANES)
        scores = np.zeros((used, LANES), np.float32)
        if used < 2 * _BLOCKS_WORTH_A_THREAD:
            _scan(self._blocks[:used], turned, _SHIFTS, scores)
        else:
            parts = min(4 * CORES, used // _BLOCKS_WORTH_A_THREAD)
            with ThreadPoolExecutor(CORES) as pool:
                list(
                    pool.map(
                        lambda blocks, part: _scan(blocks, turned, _SHIFTS, part),
                        np.array_split(self._blocks[:used], parts),
                        np.array_split(scores, parts),
                    )
                )
        ids, flat = self._ids[: self._count], scores.reshape(-1)[: self._count]
        best = np.argpartition(flat, -length)[-length:] if len(flat) > length else slice(None)
        return [number for number in ids[best].tolist() if number]
