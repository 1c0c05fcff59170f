"""95% confidence intervals from resampling subjects. One person's pairs fail together, so pairs will not do."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from irisdesk.core.arrays import Flags, Floats, Integers
from irisdesk.evaluation.rates import Rates

REPLICATES = 500
FEWEST_SUBJECTS = 5
_KEPT_WHOLE, _THINNING = 4000, 8
_MOST_GENUINE = 100_000

Interval = list[float] | None


class Trials(NamedTuple):
    """Comparisons from the closest up; those without a distance come last."""

    distances: Floats
    first: Integers  # images
    second: Integers
    stands_for: Floats  # how many comparisons each one represents

    @classmethod
    def of(cls, distances: Floats, first: Integers, second: Integers, stands_for: Floats | float = 1.0) -> Self:
        order = np.argsort(distances)
        weights = np.broadcast_to(stands_for, distances.shape)[order].astype(float)
        return cls(distances[order].astype(float), first[order], second[order], weights)

    def only(self, kept: Flags | slice) -> "Trials":
        return Trials(*(column[kept] for column in self))

    def among(self, images: Flags) -> "Trials":
        return self.only(images[self.first] & images[self.second])


def thinned_impostors(distances: Floats, identities: Integers, rates: Rates) -> Trials:
    """All the closest impostor pairs and ever fewer of the rest: a few thousand hold the whole curve."""
    ceilings: list[float] = []
    while (limit := _KEPT_WHOLE * _THINNING ** len(ceilings)) < rates.impostor_pairs:
        ceilings.append(rates.threshold_at(limit / rates.impostor_pairs))
    strides = _THINNING ** np.arange(len(ceilings) + 1)
    bounds = np.array([-np.inf, *ceilings, np.inf])
    offsets = np.random.default_rng(0).integers(strides, size=(len(identities), len(strides)))
    rows, columns, weights = [], [], []
    for row, own in enumerate(identities):
        for band, (stride, offset) in enumerate(zip(strides.tolist(), offsets[row].tolist(), strict=True)):
            start = row + 1 + offset
            taken = distances[row, start::stride]
            # The last band also takes the pairs without a distance.
            within = ~(taken <= bounds[band]) & (band == len(ceilings) or taken <= bounds[band + 1])
            found = start + stride * np.flatnonzero(within)
            if len(found := found[identities[found] != own]):
                rows.append(np.full(len(found), row))
                columns.append(found)
                weights.append(np.full(len(found), stride))
    first, second, stands_for = (np.concatenate([np.empty(0, int), *parts]) for parts in (rows, columns, weights))
    return Trials.of(distances[first, second], first, second, stands_for)


def thinned(trials: Trials) -> Trials:
    """The same, for trials that are all at hand: a run of them is stood for by its first."""
    starts = [np.arange(min(_KEPT_WHOLE, count := len(trials.distances)))]
    while (start := _KEPT_WHOLE * _THINNING ** (len(starts) - 1)) < count:
        starts.append(np.arange(start, min(start * _THINNING, count), _THINNING ** len(starts)))
    kept = np.concatenate(starts)
    return trials.only(kept)._replace(stands_for=np.diff(kept, append=count).astype(float))


class Resampler:
    """Draws as many subjects as there are, with replacement. The same set always gives the same draws."""

    def __init__(self, subjects: Integers) -> None:
        """`subjects` says whose each image is."""
        distinct, self.subjects = np.unique(subjects, return_inverse=True)
        self.count = count = len(distinct)
        rng = np.random.default_rng(0)
        self.draws = np.array(
            [np.bincount(rng.integers(max(count, 1), size=count), minlength=count) for _ in range(REPLICATES)],
            np.float32,
        )

    def means(self, values: Floats, images: Integers) -> Floats:
        """Each draw's mean of values that belong to the subjects of `images`; NaN if it has none."""
        totals, counts = (np.bincount(self.subjects[images], weights, self.count) for weights in (values, None))
        with np.errstate(invalid="ignore"):
            return (self.draws @ totals.astype(np.float32)) / (self.draws @ counts.astype(np.float32))

    def _shares(self, trials: Trials, draw: Floats) -> Floats:
        """The share of a draw's comparisons among the first 0, 1, 2... trials."""
        weights = draw[self.subjects]
        first, second = self.subjects[trials.first], self.subjects[trials.second]
        running = np.cumsum(
            trials.stands_for * weights[trials.first] * np.where(first == second, 1, weights[trials.second])
        )
        return (
            np.append(0, running / running[-1]) if len(running) and running[-1] else np.full(len(running) + 1, np.nan)
        )

    def accepted(self, trials: Trials, threshold: float) -> Floats:
        """Each draw's share of comparisons at or under a threshold."""
        under = np.searchsorted(trials.distances, threshold, "right")
        return np.array([self._shares(trials, draw)[under] for draw in self.draws])

    def trade_off(self, genuine: Trials, impostor: Trials, fixed_rates: Sequence[float]) -> Floats:
        """Rows for the EER and the FNMR at each false match rate. Each draw sets its own threshold."""
        genuine = genuine.only(slice(None, None, 1 + len(genuine.distances) // _MOST_GENUINE))
        scored = genuine.distances[~np.isnan(genuine.distances)]
        closer = np.append(0, np.searchsorted(impostor.distances, scored, "right"))
        results = []
        for draw in self.draws:
            fmr, fnmr = self._shares(impostor, draw)[closer], 1 - self._shares(genuine, draw)[: len(closer)]
            within = np.maximum(np.searchsorted(fmr, fixed_rates, "right") - 1, 0)
            results.append([np.maximum(fmr, fnmr).min(), *fnmr[within]])
        return np.array(results).T

    def around(self, estimate: float | None, replicates: Floats) -> Interval:
        """The middle 95% of the draws. None where there is no estimate, or too few subjects to draw from."""
        known = replicates[np.isfinite(replicates)]
        if estimate is None or self.count < FEWEST_SUBJECTS or not len(known):
            return None
        low, high = np.percentile(known, [2.5, 97.5])
        return [min(float(low), estimate), max(float(high), estimate)]

    def around_rate(self, estimate: float | None, replicates: Floats, trials: int) -> Interval:
        """Draws cannot show an error that was never seen, so the interval reaches at least 3 in `trials`."""
        if (interval := self.around(estimate, replicates)) is None:
            return None
        return [max(interval[0], 0.0), min(max(interval[1], 1 - 0.05 ** (1 / max(trials, 1))), 1.0)]
