"""The effect of lapse on distance within each eye, before and after allowing for how the pictures differ."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from irisdesk.core.arrays import Flags, Floats, Integers
from irisdesk.core.messages import Code
from irisdesk.evaluation.ageing.timeline import Timeline, measure_column
from irisdesk.evaluation.intervals import FEWEST_SUBJECTS, Resampler

CONDITIONS = {"dilation": "pupil_dilation", "focus": "focus", "occlusion": "usable_iris_area"}
_TERMS = 3  # for each condition
_DAYS_A_YEAR = 365.25


class Verdict(Code):
    AGEING = (
        "ageing",
        "Distances grow with the lapse by more than dilation, focus and occlusion account for: "
        "this is ageing, unless something else changed between the visits.",
    )
    EXPLAINED = (
        "explained",
        "Distances grow with the lapse, but dilation, focus or occlusion accounts for it: this is not ageing.",
    )
    INCONCLUSIVE = (
        "inconclusive",
        "There are signs of a lapse effect, but these data cannot tell ageing from a change in conditions.",
    )
    NO_EFFECT = "no_effect", "No growth of distance with the lapse was found."
    TOO_FEW = "too_few", "Fewer than {fewest} subjects have both short and long lapses, which is too few to judge."


VERDICTS = {verdict.value: verdict.about(fewest=FEWEST_SUBJECTS) for verdict in Verdict}


def comparable(timeline: Timeline, known: Flags) -> Flags:
    """The known pairs of the eyes that have both a short and a long lapse among them."""
    eyes = timeline.identities[timeline.first]
    return known & np.isin(eyes, eyes[known & timeline.long]) & np.isin(eyes, eyes[known & ~timeline.long])


def within(groups: Integers, values: Floats) -> Floats:
    """Values less the mean of their group."""
    return values - (np.bincount(groups, values) / np.maximum(np.bincount(groups), 1))[groups]


def lapse_effect(timeline: Timeline, distances: Floats, measures: Sequence[Mapping[str, float]]) -> dict[str, Any]:
    """`raw` and `adjusted` are the long-lapse distance less the short-lapse one."""
    conditions = _conditions(timeline, measures)
    scored = ~np.isnan(distances)
    measured = scored & ~np.isnan(conditions).any(axis=0)
    raw, _ = _regress(timeline, distances, timeline.long, conditions[:0], scored)
    adjusted, parts = _regress(timeline, distances, timeline.long, conditions, measured)
    yearly = _regress(timeline, distances, timeline.lapses / _DAYS_A_YEAR, conditions, measured)[0]
    totals = parts.reshape(len(CONDITIONS), _TERMS).sum(axis=1).tolist()
    return {
        "verdict": _verdict(raw, adjusted),
        "raw": raw,
        "adjusted": adjusted,
        "adjusted_per_year": yearly if timeline.dated else None,
        "accounted_for": dict(zip(CONDITIONS, totals, strict=True)) if adjusted else None,
    }


def _conditions(timeline: Timeline, measures: Sequence[Mapping[str, float]]) -> Floats:
    """For each condition: how far the two images differ, the square of that, and their mean."""
    terms = []
    for name in CONDITIONS.values():
        values = measure_column(measures, name)
        first, second = values[timeline.first], values[timeline.second]
        terms += [np.abs(first - second), (first - second) ** 2, (first + second) / 2]
    return np.array(terms)


def _regress(
    timeline: Timeline, distances: Floats, lapse: Floats, conditions: Floats, known: Flags
) -> tuple[dict[str, Any] | None, Floats]:
    """Least squares with a level for each eye. Also returns the part of the plain effect that each condition takes."""
    used = comparable(timeline, known)
    resampler = Resampler(timeline.subjects[timeline.first[used]])
    if resampler.count < FEWEST_SUBJECTS:
        return None, np.zeros(len(conditions))
    eyes = timeline.identities[timeline.first[used]]
    columns = np.array([within(eyes, row[used].astype(float)) for row in (lapse, *conditions, distances)])
    columns[1:-1] /= columns[1:-1].std(axis=1, keepdims=True) + 1e-6
    products = np.array([[np.bincount(resampler.subjects, one * other) for other in columns] for one in columns])
    sums = np.einsum("ijs,ds->dij", products, np.vstack([np.ones(resampler.count), resampler.draws]))
    slopes = (np.linalg.pinv(sums[:, :-1, :-1], 1e-10, hermitian=True) @ sums[:, :-1, -1:])[..., 0]
    estimate, count = float(slopes[0, 0]), resampler.count
    # Percentiles of the draws are too narrow for a few dozen subjects, so their spread goes into Student's t.
    reach = _student(count - 1) * float(slopes[1:, 0].std()) * (count / (count - 1)) ** 0.5
    effect = {"estimate": estimate, "interval": [estimate - reach, estimate + reach], "subjects": count}
    return effect, slopes[0, 1:] * sums[0, 0, 1:-1] / sums[0, 0, 0]


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t, by its series in 1 / freedom."""
    return 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3


def _verdict(raw: dict[str, Any] | None, adjusted: dict[str, Any] | None) -> str:
    if raw is None:
        return "too_few"
    grows, remains = raw["interval"][0] > 0, adjusted is not None and adjusted["interval"][0] > 0
    if remains:
        return "ageing" if grows else "inconclusive"
    if not grows:
        return "no_effect"
    return "explained" if adjusted and adjusted["estimate"] < raw["estimate"] / 2 else "inconclusive"
