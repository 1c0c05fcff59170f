"""One-to-many error rates. Each eye enrols its first image with a template, and its other images search."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from irisdesk.core.arrays import Floats, Integers
from irisdesk.evaluation.intervals import Interval, Resampler, Trials
from irisdesk.evaluation.rates import Rates

FIXED_FPIR = {"1e-1": 1e-1, "1e-2": 1e-2, "1e-3": 1e-3}
MOST_RANKS = 20


@dataclass(frozen=True)
class Searches:
    """Every probe searches twice: with its own eye enrolled, and as a stranger without it."""

    enrolled: int
    probes: Integers
    ranks: Floats  # of the probe's own eye; a tie counts against it, and no distance is infinitely far down
    found_at: Floats  # the distance to its own eye where that came first, or else NaN
    nearest_stranger: Floats
    rates: Rates  # whose FNMR is the FNIR, and whose FMR is the FPIR

    @classmethod
    def of(cls, distances: Floats, identities: Integers, grid: Floats, threshold: float) -> Self:
        order = np.argsort(np.isnan(distances.diagonal()), kind="stable")
        _, firsts, mates = np.unique(identities[order], return_index=True, return_inverse=True)
        references, probes, mates = order[firsts], np.delete(order, firsts), np.delete(mates, firsts)
        ranks, found_at, nearest = np.full((3, len(probes)), np.nan)
        for search, (probe, mate) in enumerate(zip(probes, mates, strict=True)):
            row = distances[probe, references]
            own, row[mate] = row[mate], np.nan
            ranks[search] = np.inf if np.isnan(own) else 1 + np.count_nonzero(row <= own)
            found_at[search], nearest[search] = own if ranks[search] == 1 else np.nan, np.fmin.reduce(row)
        strangers = [nearest] if len(references) > 1 else []
        return cls(len(references), probes, ranks, found_at, nearest, Rates.count(found_at, strangers, grid, threshold))

    @property
    def cmc(self) -> list[float]:
        """The share of searches that have their own eye within rank 1, 2, ..."""
        ranks = range(1, min(self.enrolled, MOST_RANKS) + 1)
        return [float(np.mean(self.ranks <= rank)) for rank in ranks] if len(self.probes) else []

    def metrics(self, threshold: float) -> dict[str, Any]:
        fpir, fnir = self.rates.rates_at(threshold)
        return {
            "enrolled_eyes": self.enrolled,
            "searches": len(self.probes),
            "rank_1": self.cmc[0] if self.cmc else None,
            "cmc": self.cmc,
            **{f"fnir_at_{name}": self.rates.fnmr_at(rate) for name, rate in FIXED_FPIR.items()},
            "fnir_at_threshold": fnir,
            "fpir_at_threshold": fpir,
        }

    def intervals(self, resampler: Resampler, threshold: float) -> dict[str, Interval]:
        """The searchers are resampled; the gallery stays as it is."""
        probes, metrics = self.probes, self.metrics(threshold)
        mated, unmated = (Trials.of(found, probes, probes) for found in (self.found_at, self.nearest_stranger))
        _, *at_fixed = resampler.trade_off(mated, unmated, list(FIXED_FPIR.values()))
        replicates = {f"fnir_at_{name}": draws for name, draws in zip(FIXED_FPIR, at_fixed, strict=True)} | {
            "fnir_at_threshold": resampler.means(~(self.found_at <= threshold), probes),
            "fpir_at_threshold": resampler.means(self.nearest_stranger <= threshold, probes),
        }
        intervals = {key: resampler.around_rate(metrics[key], draws, len(probes)) for key, draws in replicates.items()}
        not_first = None if metrics["rank_1"] is None else 1 - metrics["rank_1"]
        missed = resampler.around_rate(not_first, resampler.means(self.ranks > 1, probes), len(probes))
        return intervals | {"rank_1": missed and [1 - missed[1], 1 - missed[0]]}
