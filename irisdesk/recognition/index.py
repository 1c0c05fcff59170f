"""Sketches of a large gallery, in memory. They only choose which templates get compared.

The first pass keeps a few in a hundred by their coarse sketches, and the second ranks those by their fine ones.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from operator import call
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from irisdesk.core.arrays import Floats, Integers, aligned_words
from irisdesk.recognition.sketch import FINE_WORDS, WORDS, Query
from irisdesk.recognition.template import Template
from irisdesk.runtime.threads import in_order

if TYPE_CHECKING:
    from irisdesk.recognition.first_pass import FirstPass

SHARD = 2**17  # eyes; their coarse sketches fit a processor's last cache
_MOST_APPENDED = 1024  # for more new eyes than this, packing the whole shard again is quicker
_WORTH_THREADS = 30_000  # eyes


class Turns(NamedTuple):
    """Shifts of the probe, and how many eyes the first pass keeps at each."""

    shifts: Integers
    share: float
    fewest: int


Sweep = Sequence[Turns]
_ROLLED, _FAR = np.r_[-20:-7:3, 8:21:3], np.r_[-44:-22:3, 23:45:3]
# Most heads are nearly upright, so that is where most eyes are kept.
FULL: Sweep = (
    Turns(np.array([-5, -2, 0, 2, 5]), 1 / 256, 96),
    Turns(_ROLLED, 1 / 512, 64),
    Turns(_FAR, 1 / 1024, 48),
)
# For the seven other mountings of a camera: quicker, and no further round than 40 degrees.
QUICK: Sweep = (Turns(np.arange(-27, 28, 3), 1 / 512, 24),)
# Among all pairs of a gallery the threshold is stricter, so a duplicate stands out more.
_PAIRING = Turns(np.r_[-5, -2, 0, 2, 5, _ROLLED, _FAR], 1 / 2048, 64)
PROMISING = 5.0  # a z-score that about one stranger in 40,000 reaches


class Shard:
    """Rows of sketches, and the numbers of their eyes. A row whose eye has gone is all zeros."""

    def __init__(self, sketches: Integers, ids: Integers, count: int) -> None:
        self._sketches, self._ids, self.count = sketches, ids, count
        self._first_pass: FirstPass | None = None

    @classmethod
    def empty(cls) -> "Shard":
        """Pages of zeros cost no memory until written, so room to grow is free."""
        return cls(aligned_words(SHARD, WORDS), np.zeros(SHARD, np.int64), 0)

    @property
    def ids(self) -> Integers:
        return self._ids[: self.count]

    def head(self, count: int) -> "Shard":
        """The first rows, not copied."""
        return Shard(self._sketches[:count], self._ids[:count], count)

    def append(self, ids: Integers, sketches: Integers) -> None:
        rows = slice(self.count, self.count + len(ids))
        self._sketches[rows], self._ids[rows], self.count = sketches, ids, rows.stop

    def clear(self, gone: Integers) -> int:
        """Returns how many of those numbers it held."""
        if len(rows := np.flatnonzero(np.isin(self.ids, gone))):
            self._sketches[rows], self._ids[rows], self._first_pass = 0, 0, None
        return len(rows)

    def pack(self) -> "FirstPass":
        """Bring the first pass up to date. After that, several threads may ask for `scores` at once."""
        from irisdesk.recognition.first_pass import FirstPass  # loads FAISS

        coarse = self._sketches[: self.count, FINE_WORDS:]
        if self._first_pass is None or self.count - len(self._first_pass) > _MOST_APPENDED:
            self._first_pass = FirstPass(coarse)
        elif self.count > len(self._first_pass):
            self._first_pass.add(coarse[len(self._first_pass) :])
        return self._first_pass

    def scores(self, query: Query, turns: Turns) -> tuple[Integers, Floats]:
        """The numbers of the eyes that the first pass keeps, some of them twice, and their z-scores."""
        from irisdesk.recognition.second_pass import second_pass  # loads Numba

        kept = self.pack().best(query.coarse(turns.shifts), max(round(turns.share * self.count), turns.fewest))
        rows, shifts = kept[kept >= 0], turns.shifts.repeat((kept >= 0).sum(axis=1))
        scores = np.empty(len(rows), np.float32)
        second_pass(self._sketches, query.fine, rows, shifts, scores)
        ids = self._ids[rows]
        return ids[ids > 0], scores[ids > 0]

    def promising(self, words: Integers) -> list[int]:
        """The numbers of the eyes that could be duplicates of a template."""
        ids, scores = self.scores(Query(words), _PAIRING)
        return np.unique(ids[scores >= PROMISING]).tolist()


class Index:
    """Sketches by their eyes' numbers, which start from 1."""

    def __init__(self) -> None:
        self._shards: list[Shard] = []
        self._count = 0
        self._highest = 0

    def __len__(self) -> int:
        return self._count

    def add(self, ids: Integers, sketches: bytes) -> None:
        """A number that is already present has its sketch replaced."""
        self._remove(ids[ids <= self._highest])
        self._count, self._highest = self._count + len(ids), max(self._highest, int(ids.max()))
        rows = np.frombuffer(sketches, "<u8").reshape(len(ids), WORDS)
        while len(ids):
            if not self._shards or self._shards[-1].count == SHARD:
                self._shards.append(Shard.empty())
            room = SHARD - self._shards[-1].count
            self._shards[-1].append(ids[:room], rows[:room])
            ids, rows = ids[room:], rows[room:]

    def keep_only(self, ids: Integers) -> None:
        """Every other sketch is overwritten."""
        held = np.concatenate([ids[:0], *(shard.ids for shard in self._shards)])
        self._remove(held[(held > 0) & ~np.isin(held, ids)])

    def shortlist(self, *probes: Template, length: int, sweep: Sweep = FULL, least: float = -np.inf) -> list[int]:
        """The numbers of the eyes likeliest to match any probe, best first, with a z-score of at `least` so much."""
        if not self._shards:
            return []
        for shard in self._shards:
            shard.pack()
        queries = [Query(probe.words) for probe in probes]
        jobs = [partial(shard.scores, query, turns) for turns in sweep for shard in self._shards for query in queries]
        run = in_order if self._count > _WORTH_THREADS else map
        ids, scores = map(np.concatenate, zip(*run(call, jobs), strict=True))
        # An eye is scored at most once at each shift, so this many scores hold enough eyes.
        if len(scores) > (enough := length * len(probes) * sum(len(turns.shifts) for turns in sweep)):
            least = max(least, np.partition(scores, -enough)[-enough])
        ids, scores = ids[scores >= least], scores[scores >= least]
        return list(dict.fromkeys(ids[np.argsort(-scores)].tolist()))[:length]

    def triangle(self, size: int) -> Iterator[tuple[Integers, list[Shard]]]:
        """Each run of so many numbers, with the sketches up to its end. Together they hold every pair."""
        shards = [shard.head(shard.count) for shard in self._shards]
        for place, shard in enumerate(shards):
            for start in range(0, shard.count, size):
                own = shard.head(min(start + size, shard.count))
                yield own.ids[start:], [*shards[:place], own]

    def _remove(self, ids: Integers) -> None:
        if len(ids):
            self._count -= sum(shard.clear(ids) for shard in self._shards)
            self._shards = [shard for shard in self._shards if shard.ids.any()]
