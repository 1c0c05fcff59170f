"""Eyes that a gallery holds twice."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from irisdesk.core.arrays import Floats, Integers
from irisdesk.core.eyes import Eye
from irisdesk.evaluation.pairs import close_pairs
from irisdesk.gallery.templates import StoredTemplate
from irisdesk.recognition import Risk, Stack
from irisdesk.runtime.progress import Progress, silent
from irisdesk.service import Gallery

_EVERY_PAIR_UP_TO = 2000  # eyes
_Close = tuple[list[StoredTemplate], tuple[Integers, Integers, Floats]]  # eyes; places of pairs, and distances


@dataclass(frozen=True, order=True)
class Duplicate:
    subjects: tuple[str, str]
    eyes: tuple[Eye, Eye]
    distance: float


def gallery_duplicates(gallery: Gallery, progress: Progress = silent) -> list[Duplicate]:
    """At a threshold that keeps a false alarm in the whole run to one in a thousand."""
    size = gallery.matcher.size
    find = _among_all if size <= _EVERY_PAIR_UP_TO else _among_likely
    return sorted(
        Duplicate((stored[one].subject, stored[other].subject), (stored[one].eye, stored[other].eye), float(distance))
        for stored, batch in find(gallery, Risk(gallery_size=size**2 // 2).threshold, progress)
        for one, other, distance in zip(*batch, strict=True)
    )


def _among_all(gallery: Gallery, threshold: float, progress: Progress) -> Iterator[_Close]:
    stored = gallery.matcher.templates()
    for batch in close_pairs([eye.template for eye in stored], threshold, progress):
        yield stored, batch


def _among_likely(gallery: Gallery, threshold: float, progress: Progress) -> Iterator[_Close]:
    for stored, older, newer in gallery.matcher.likely_duplicates(progress):
        distances = Stack([eye.template for eye in stored]).measure(older, newer).distance
        close = distances <= np.float64(threshold)
        yield stored, (older[close], newer[close], distances[close])
