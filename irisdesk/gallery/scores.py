"""The gallery's own genuine and impostor distances, to hold a live score against."""

from dataclasses import dataclass
from itertools import combinations, groupby
from typing import NamedTuple

import numpy as np

from irisdesk.core.arrays import Floats
from irisdesk.gallery.store import Store
from irisdesk.recognition import ALGORITHM, Stack, Template

_EYES = 150
_SAMPLES = 500
_MATCHES = 5000


@dataclass(frozen=True)
class Scores:
    genuine: Floats
    impostor: Floats


class MatchHistory(NamedTuple):
    eyes: list[tuple[int, str, str, str]]  # those that have matched: number, subject, side and time of enrolment
    matches: list[tuple[int, str, float, str]]  # oldest first: eye's number, time, distance, and measures as JSON


def match_history(store: Store) -> MatchHistory:
    with store.file.reading():
        return MatchHistory(
            store.file.query(
                "SELECT id, subject, side, enrolled_at FROM eyes WHERE id IN (SELECT eye FROM matches) ORDER BY id"
            ),
            store.file.query("SELECT eye, at, distance, measures FROM matches ORDER BY rowid"),
        )


def gallery_scores(store: Store) -> Scores:
    """From the newest entries: pairs of one eye's images and past matches; pairs of different eyes."""
    with store.file.reading():
        eyes = store.templates.newest(_EYES)
        matches = store.file.query("SELECT distance FROM matches ORDER BY rowid DESC LIMIT ?", _MATCHES)
        samples = store.file.query(
            """SELECT eye, template FROM samples CROSS JOIN eyes ON eye = eyes.id
               WHERE +algorithm = ? AND length(template) ORDER BY eye DESC LIMIT ?""",
            ALGORITHM,
            _SAMPLES,
        )
    same_eye = [
        pair
        for _, group in groupby(range(len(samples)), lambda index: samples[index][0])
        for pair in combinations(group, 2)
    ]
    within = Stack([Template.from_bytes(bits) for _, bits in samples]).measure(
        *np.array(same_eye, int).reshape(-1, 2).T
    )
    between = Stack([one.template for one in eyes]).measure(*np.triu_indices(len(eyes), 1))
    return Scores(np.append(within.distance, [distance for (distance,) in matches]), between.distance)
