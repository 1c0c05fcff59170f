"""Whose distances drift, and how their pictures differ."""

from collections.abc import Mapping, Sequence
from statistics import NormalDist
from typing import Any

import numpy as np

from irisdesk.core.arrays import Floats, Integers
from irisdesk.evaluation.ageing.effect import comparable, within
from irisdesk.evaluation.ageing.timeline import Timeline
from irisdesk.evaluation.inspection import differences
from irisdesk.evaluation.rates import grouped

_FALSE_ALARM = 0.05  # for the whole set


def subject_drifts(
    timeline: Timeline, distances: Floats, measures: Sequence[Mapping[str, float]]
) -> list[dict[str, Any]]:
    """Each subject with both kinds of lapse, the largest drift first."""
    used = np.flatnonzero(comparable(timeline, ~np.isnan(distances)))
    if not len(used):
        return []
    eyes, long = timeline.identities[timeline.first[used]], timeline.long[used]
    subjects, values = timeline.subjects[timeline.first[used]], distances[used].astype(float)
    cells = 2 * eyes + long
    freedom = len(used) - len(np.unique(cells))
    noise = np.sqrt(np.square(within(cells, values)).sum() / freedom) if freedom else np.inf
    lapse = within(eyes, long.astype(float))
    everyone = grouped(subjects)
    bar = NormalDist().inv_cdf(1 - _FALSE_ALARM / len(everyone))
    rows = []
    for own in everyone:
        short_pairs, long_pairs = used[own[~long[own]]], used[own[long[own]]]
        drift = float(lapse[own] @ values[own] / (lapse[own] @ lapse[own]))
        # Pairs share images, so a mean of pairs is only as sure as its number of images makes it.
        error = noise * np.sqrt(sum(2 / _images_in(timeline, pairs) for pairs in (short_pairs, long_pairs)))
        worst = long_pairs[distances[long_pairs].argmax()]
        rows.append(
            {
                "subject": timeline.entries[timeline.first[worst]].subject,
                "short_mean": float(distances[short_pairs].mean()),
                "long_mean": float(distances[long_pairs].mean()),
                "drift": drift,
                "drifts": bool(drift > bar * error),
                "worst_pair": _described(timeline, worst, float(distances[worst]), measures),
            }
        )
    return sorted(rows, key=lambda row: -row["drift"])


def _images_in(timeline: Timeline, pairs: Integers) -> int:
    return len(np.union1d(timeline.first[pairs], timeline.second[pairs]))


def _described(
    timeline: Timeline, pair: int, distance: float, measures: Sequence[Mapping[str, float]]
) -> dict[str, Any]:
    images = int(timeline.first[pair]), int(timeline.second[pair])
    earlier, later = (measures[image] for image in images)
    return {
        "images": list(images),
        "paths": [timeline.entries[image].name for image in images],
        "distance": distance,
        "lapse_days": float(timeline.lapses[pair]) if timeline.dated else None,
        "differences": differences(earlier, later),
    }
