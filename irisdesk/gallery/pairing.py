"""Searches a gallery for each of its own eyes, to shortlist the pairs that may be duplicates."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from irisdesk.core.arrays import Integers
from irisdesk.gallery.templates import StoredTemplate, Templates
from irisdesk.recognition.index import Shard
from irisdesk.runtime.cluster import is_remote, run_blocks
from irisdesk.runtime.progress import Progress, silent

_BLOCK = 256  # probes, which take about two seconds against a whole shard
_REMOTE_BLOCK = 2048  # a whole shard is 75 MB to send


class Shortlist(NamedTuple):
    stored: list[StoredTemplate]
    older: Integers  # each pair's places in `stored`
    newer: Integers


def shortlists(templates: Templates, progress: Progress = silent) -> Iterator[Shortlist]:
    """Each pair comes once. The gallery is read a little at a time, so stations can go on working."""
    runs = list(templates.load_index(progress).triangle(_REMOTE_BLOCK if is_remote() else _BLOCK))

    def jobs() -> Iterator[tuple[dict[int, Integers], Shard]]:
        for ids, shards in runs:
            probes = {one.id: one.template.words for one in templates.numbered(ids.tolist())}
            yield from ((probes, shard) for shard in shards)

    for pairs in progress(run_blocks(_pairs, jobs()), sum(len(shards) for _, shards in runs), "Comparing"):
        stored = templates.numbered({number for pair in pairs for number in pair})
        place = {one.id: index for index, one in enumerate(stored)}
        places = [(place[older], place[newer]) for older, newer in pairs if older in place and newer in place]
        yield Shortlist(stored, *np.array(places, np.intp).reshape(-1, 2).T)


def _pairs(job: tuple[dict[int, Integers], Shard]) -> set[tuple[int, int]]:
    probes, shard = job[0], job[1].head(job[1].count)  # a first pass of its own, which goes when the job is done
    return {
        (min(number, other), max(number, other))
        for number, words in probes.items()
        for other in shard.promising(words)
        if other != number
    }
