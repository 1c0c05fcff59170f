"""How often the index loses a real match: `python -m benchmarks.shortlists DATA`.

The people of the real sets are split in two. One half, on whom the sketch's settings were chosen, give the texture of
the crowd. Each image of the other half is a probe for every other image of its eye. One shard stands for a million
eyes, since the first pass treats each shard alike, and it gets its share of the shortlist.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from benchmarks.lookalikes import lookalikes
from benchmarks.real import SETS, data_folder, load
from benchmarks.tables import print_table
from irisdesk import Risk, Template
from irisdesk.core.arrays import Floats, Integers
from irisdesk.gallery.templates import shortlist_length
from irisdesk.recognition import Stack
from irisdesk.recognition.index import FULL, PROMISING, QUICK, SHARD, Shard, Turns
from irisdesk.recognition.sketch import FINE_WORDS, Query, sketches
from irisdesk.recognition.template import COLUMNS, PHASES, SECTORS
from irisdesk.runtime.threads import batched

_ROLLS = {"Upright": (0, 0), "Rolled 10° to 30°": (7, 21), "Rolled 30° to 60°": (22, 43)}  # columns
_SIZES = (1_000, 10_000, 1_000_000)


def rolled(template: Template, columns: int) -> Template:
    words = np.roll(template.columns(), columns, axis=1).reshape(2, SECTORS, PHASES).transpose(0, 2, 1)
    return replace(template, words=np.ascontiguousarray(words), views=b"")


class Trial:
    def __init__(self, held_out: Sequence[Template], eyes: Integers, donors: Sequence[Template]) -> None:
        self.templates, self.eyes = held_out, eyes
        self.real = sketches([one.words for one in held_out])
        batches = batched(lookalikes(donors, SHARD), 4096)
        self.crowd = np.concatenate([sketches([one.words for one in batch]) for batch in batches])

    def lost(self, size: int, roll: tuple[int, int], search: str) -> str:
        """`search` is `full`, `remounted` or `duplicates`."""
        searched = {"full": size, "remounted": 7 * size, "duplicates": size**2 // 2}[search]
        threshold, rng = Risk(gallery_size=searched).threshold, np.random.default_rng(0)
        rows, lost, matches = min(size, SHARD), 0, 0
        length = shortlist_length(size) * rows // size
        for group in np.array_split(np.unique(self.eyes), -(-4 * len(self.eyes) // rows)):  # a quarter, at most
            planted = np.flatnonzero(np.isin(self.eyes, group))
            shard = Shard(np.concatenate([self.real[planted], self.crowd])[:rows], np.arange(rows) + 1, rows)
            for place, image in enumerate(planted.tolist()):
                own = np.flatnonzero(self.eyes[planted] == self.eyes[image])
                probe = rolled(self.templates[image], rng.integers(roll[0], roll[1] + 1) * rng.choice([-1, 1]))
                stack = Stack([*(self.templates[one] for one in planted[own].tolist()), probe])
                mates = own[(stack.measure(np.arange(len(own)), len(own)).distance <= threshold) & (own != place)]
                matches += len(mates)
                lost += len(set(mates + 1) - _found(shard, probe, len(planted), length, search))
        return f"{lost} of {matches:,}"

    def strangers(self) -> Iterator[list[str]]:
        """Each pass's best score over the shifts, for real strangers and for as many of the crowd."""
        count, every, stack = len(self.real), Turns(np.arange(-21, 22, 3), 1, 0), Stack(self.templates)
        for name, rows in (("real strangers", self.real), ("the crowd", self.crowd[:count])):
            shard, first, second = Shard(rows, np.arange(count) + 1, count), [], []
            signs = np.unpackbits(rows[:, FINE_WORDS:].copy().view(np.uint8), axis=1, bitorder="little") * 2.0 - 1
            for image in range(0, count, 8):
                # The sets hold some eyes under two labels, and those are no strangers.
                apart = stack.apparent_distances(image, np.arange(count)) > Risk().threshold
                others, query = apart & (self.eyes != self.eyes[image]), Query(self.templates[image].words)
                turned = query.coarse(every.shifts)
                first.append((signs @ turned.T / np.linalg.norm(turned, axis=1)).max(axis=1)[others])
                second.append(_best_of_each(*shard.scores(query, every))[others])
            for stage, scores in (("First pass", first), ("Second pass", second)):
                tail = np.quantile(np.concatenate(scores), [0.5, 0.99, 0.999, 0.9999])
                yield [f"{stage}, {name}", *(f"{z:.2f}" for z in tail)]


def _best_of_each(ids: Integers, scores: Floats) -> Floats:
    best = np.full(ids.max(), -np.inf)
    np.maximum.at(best, ids - 1, scores)
    return best


def _found(shard: Shard, probe: Template, planted: int, length: int, search: str) -> set[int]:
    """Only the crowd competes for the shortlist, since the planted rows hold each eye many times over."""
    if search == "duplicates":
        return set(shard.promising(probe.words))
    query, sweep = Query(probe.words), FULL if search == "full" else QUICK
    best = _best_of_each(*map(np.concatenate, zip(*(shard.scores(query, turns) for turns in sweep), strict=True)))
    least = np.partition(best[planted:], -length)[-length]
    return set((np.flatnonzero(best > (least if search == "full" else max(least, PROMISING))) + 1).tolist())


def report(templates: Sequence[Template], eyes: Integers, people: Integers) -> None:
    held_out = np.flatnonzero(people % 2)
    donors = [templates[one] for one in np.flatnonzero(people % 2 == 0).tolist()]
    trial = Trial([templates[one] for one in held_out.tolist()], eyes[held_out], donors)
    print_table(["Score", "Median", "1 in 100", "1 in 1,000", "1 in 10,000"], sorted(trial.strangers()))
    searches = [
        *((f"Search of {size:,}", size, "full") for size in _SIZES),
        ("Other mounting, 1,000,000", 1_000_000, "remounted"),
        *((f"Duplicates of {size:,}", size, "duplicates") for size in (10_000, 1_000_000)),
    ]
    rows = []
    for name, size, search in searches:
        beyond = [search == "remounted" and most * 360 / COLUMNS > 30 for _, most in _ROLLS.values()]
        cells = (
            "-" if far else trial.lost(size, roll, search) for roll, far in zip(_ROLLS.values(), beyond, strict=True)
        )
        rows.append([name, *cells])
    print_table(["Matches lost", *_ROLLS], rows)


if __name__ == "__main__":
    data = data_folder(__doc__)
    images = [
        (template, f"{name}/{entry.subject}", entry.eye)
        for name in SETS
        for real in [load(data, name)]
        for template, entry in zip(real.templates, real.entries, strict=True)
    ]
    report(
        [template for template, _, _ in images],
        np.unique([f"{person}/{eye}" for _, person, eye in images], return_inverse=True)[1],
        np.unique([person for _, person, _ in images], return_inverse=True)[1],
    )
