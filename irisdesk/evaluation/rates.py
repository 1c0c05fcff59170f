"""Error rates from a matrix of distances (ISO/IEC 19795). A pair without a distance never matches."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from irisdesk.arrays import Floats, Integers

HISTOGRAM_EDGES = np.linspace(0, 0.5, 101)


def split_rows(distances: Floats, identities: Integers) -> Iterator[tuple[Floats, Floats]]:
    """Genuine and impostor distances a row at a time, each pair once."""
    for row, identity in enumerate(identities[:-1], 1):
        later, same = distances[row - 1, row:], identities[row:] == identity
        yield later[same], later[~same]


@dataclass(frozen=True)
class Rates:
    """Exact at every genuine distance, without ever holding the impostor distances in one list."""

    genuine_pairs: int
    impostor_pairs: int
    thresholds: Floats
    false_matches: Integers  # impostor pairs at or under each threshold
    true_matches: Integers
    d_prime: float | None

    @classmethod
    def of(cls, distances: Floats, identities: Integers, also_at: float) -> Self:
        genuine = np.sort(np.concatenate([np.empty(0), *(same for same, _ in split_rows(distances, identities))]))
        scored = genuine[~np.isnan(genuine)]
        thresholds = np.unique(np.concatenate([[-1, also_at], scored, HISTOGRAM_EDGES]))
        false_matches, moments, impostor_pairs = np.zeros(len(thresholds), np.int64), np.zeros(3), 0
        for _, others in split_rows(distances, identities):
            impostor_pairs += len(others)
            known = np.sort(others[~np.isnan(others)]).astype(np.float64)
            false_matches += np.searchsorted(known, thresholds, "right")
            moments += np.array([len(known), known.sum(), known @ known])
        true_matches = np.searchsorted(scored, thresholds, "right")
        return cls(len(genuine), impostor_pairs, thresholds, false_matches, true_matches, _d_prime(scored, moments))

    @property
    def fmr(self) -> Floats:
        return self.false_matches / max(self.impostor_pairs, 1)

    @property
    def fnmr(self) -> Floats:
        return 1 - self.true_matches / max(self.genuine_pairs, 1)

    @property
    def eer(self) -> float | None:
        return float(np.maximum(self.fmr, self.fnmr).min()) if self.genuine_pairs and self.impostor_pairs else None

    def fnmr_at(self, fmr: float) -> float | None:
        """None if there are too few impostor pairs to show so low a rate."""
        return (
            float(self.fnmr[self.fmr <= fmr].min()) if self.genuine_pairs and self.impostor_pairs * fmr >= 1 else None
        )

    def errors_at(self, threshold: float) -> tuple[int, int]:
        """False matches and false non-matches."""
        index = np.searchsorted(self.thresholds, threshold, "right") - 1
        return int(self.false_matches[index]), self.genuine_pairs - int(self.true_matches[index])

    def histograms(self) -> tuple[Integers, Integers]:
        """Genuine and impostor counts between `HISTOGRAM_EDGES`."""
        at = np.searchsorted(self.thresholds, HISTOGRAM_EDGES[1:])
        return np.diff(self.true_matches[at], prepend=0), np.diff(self.false_matches[at], prepend=0)


def _d_prime(genuine: Floats, impostor_moments: Floats) -> float | None:
    count, total, squares = impostor_moments
    if len(genuine) < 2 or count < 2:
        return None
    spread = np.sqrt((genuine.var() + max(squares / count - (total / count) ** 2, 0)) / 2)
    return float(abs(total / count - genuine.mean()) / spread) if spread else None
