"""How the false non-match rate changes from short to long lapses, with one enrolled image or several."""

from typing import Any

import numpy as np

from irisdesk.core.arrays import Flags, Floats, Integers
from irisdesk.evaluation.ageing.timeline import Timeline
from irisdesk.evaluation.intervals import Resampler
from irisdesk.evaluation.rates import grouped

_THRESHOLDS = 25
_MOST_INSTANCES = 4


def fnmr_change(
    distances: Floats, long: Flags, images: Integers, threshold: float, resampler: Resampler
) -> dict[str, Any]:
    """`images` holds an image of each comparison's subject."""
    missed = ~(distances <= np.float64(threshold))
    before, after = (float(missed[kind].mean()) for kind in (~long, long))
    draws = resampler.means(missed[long], images[long]) - resampler.means(missed[~long], images[~long])
    # With no miss at all the draws have no spread, and would claim a certainty that is not there.
    interval = resampler.around(after - before, draws) if missed.any() else None
    return {"threshold": threshold, "short": before, "long": after, "change": after - before, "interval": interval}


def over_thresholds(
    timeline: Timeline, distances: Floats, threshold: float, resampler: Resampler
) -> list[dict[str, Any]]:
    """From where most pairs are missed to the threshold in use."""
    scored = distances[~np.isnan(distances)]
    low, high = np.percentile(scored, [25, 99]) if len(scored) else (threshold, threshold)
    steps = np.linspace(min(low, threshold), max(high, threshold), _THRESHOLDS).tolist()
    return [fnmr_change(distances, timeline.long, timeline.first, step, resampler) for step in steps]


def multi_instance(timeline: Timeline, matrix: Floats, threshold: float) -> list[dict[str, Any]]:
    """Enrol each eye from 1, 2... images of its first visit, and score each probe by the closest of them.

    Every row uses the same eyes and probes. The enrolled images take turns, and a probe from the
    first visit is never among them.
    """
    visits = []
    for images in grouped(timeline.identities):
        times = timeline.times[images]
        early = (times <= times.min() + timeline.split) & (times < times.max() - timeline.split)
        if early.sum() > 1:
            visits.append((images[early], images[times > times[early].max() + timeline.split]))
    if not visits:
        return []
    most = min(int(np.median([len(early) for early, _ in visits])) - 1, _MOST_INSTANCES)
    probes, enrolled, long = [], [], []
    for early, late in visits:
        for turn in range(len(early) if len(early) > most else 0):
            held_out, *others = np.roll(early, -turn)
            probes += [held_out, *late]
            enrolled += [others[:most]] * (1 + len(late))
            long += [False] + [True] * len(late)
    closest = np.fmin.accumulate(matrix[np.array(probes)[:, None], np.array(enrolled)], axis=1)
    resampler, trials, is_long = Resampler(timeline.subjects[probes]), np.arange(len(probes)), np.array(long)
    return [
        {
            "images": count,
            "eyes": len(np.unique(timeline.identities[probes])),
            "short_mean": mean_of(distances[~is_long]),
            "long_mean": mean_of(distances[is_long]),
            **fnmr_change(distances, is_long, trials, threshold, resampler),
        }
        for count, distances in enumerate(closest.T, 1)
    ]


def mean_of(distances: Floats) -> float | None:
    """Of the pairs that have a distance."""
    return None if np.isnan(distances).all() else float(np.nanmean(distances))
