"""Error rates from a matrix of distances (ISO/IEC 19795). A pair without a distance never matches."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from irisdesk.core.arrays import Floats, Integers

_GRID_STEPS, _STEPS_A_BAR = 1000, 10
_BLOCK = 2**21  # impostor distances sorted at a time


def share(count: float, total: int) -> float | None:
    return float(count / total) if total else None


def grouped(labels: Integers) -> list[Integers]:
    """The indices that carry each label, in order."""
    order = np.argsort(labels, kind="stable").astype(np.int32)
    return np.split(order, np.flatnonzero(np.diff(labels[order])) + 1)


def genuine_pairs(identities: Integers) -> tuple[Integers, Integers]:
    """The indices of every two images of one identity, the lower first."""
    first, second = np.hstack([group[np.array(np.triu_indices(len(group), 1))] for group in grouped(identities)])
    return first, second


def impostor_rows(distances: Floats, identities: Integers) -> Iterator[Floats]:
    """Each image's distances to the later images of other identities."""
    return (distances[row, row + 1 :][identities[row + 1 :] != own] for row, own in enumerate(identities))


def grid_over(distances: Floats) -> Floats:
    """Even thresholds from 0 to a round number that no distance exceeds."""
    furthest = float(np.fmax.reduce(distances, axis=None, initial=0.5))
    return np.linspace(0, np.ceil(furthest * 10) / 10, _GRID_STEPS + 1)


@dataclass(frozen=True)
class Rates:
    """Exact at every genuine distance, without ever holding the impostor distances in one list."""

    genuine_pairs: int
    impostor_pairs: int
    thresholds: Floats
    false_matches: Integers  # impostor pairs at or under each threshold
    true_matches: Integers
    d_prime: float | None
    grid: Floats  # evenly spaced, and among the thresholds

    @classmethod
    def of(cls, distances: Floats, identities: Integers, also_at: float) -> Self:
        genuine = distances[genuine_pairs(identities)]
        return cls.count(genuine, impostor_rows(distances, identities), grid_over(distances), also_at)

    @classmethod
    def count(cls, genuine: Floats, impostors: Iterable[Floats], grid: Floats, also_at: float) -> Self:
        scored = np.sort(genuine[~np.isnan(genuine)]).astype(np.float64)
        thresholds = np.unique(np.concatenate([[-1, also_at], scored, np.nextafter(scored, -1), grid]))
        false_matches, moments, impostor_pairs = np.zeros(len(thresholds), np.int64), np.zeros(3), 0
        for block in _blocks(impostors):
            impostor_pairs += len(block)
            block.sort()
            known = block[: len(block) - np.count_nonzero(np.isnan(block))].astype(np.float64)
            false_matches += np.searchsorted(known, thresholds, "right")
            moments += np.array([len(known), known.sum(), known @ known])
        true_matches = np.searchsorted(scored, thresholds, "right")
        d_prime = _d_prime(scored, moments)
        return cls(len(genuine), impostor_pairs, thresholds, false_matches, true_matches, d_prime, grid)

    @cached_property
    def fmr(self) -> Floats:
        return self.false_matches / max(self.impostor_pairs, 1)

    @cached_property
    def fnmr(self) -> Floats:
        return 1 - self.true_matches / max(self.genuine_pairs, 1)

    @property
    def eer(self) -> float | None:
        """The mean of the two rates where they are closest."""
        if not (self.genuine_pairs and self.impostor_pairs):
            return None
        # Between two thresholds only false matches are added, so every count on the way is reached too.
        level = np.append(np.diff(self.true_matches) == 0, False)
        most = np.where(level, np.roll(self.false_matches, -1), self.false_matches)
        fmr = np.clip(np.rint(self.fnmr * self.impostor_pairs), self.false_matches, most) / self.impostor_pairs
        closest = np.abs(fmr - self.fnmr).argmin()
        return float(fmr[closest] + self.fnmr[closest]) / 2

    def can_show(self, fmr: float) -> bool:
        return self.impostor_pairs * fmr >= 1

    def fnmr_at(self, fmr: float) -> float | None:
        """None if there are too few impostor pairs to show so low a rate."""
        return float(self.fnmr[self.fmr <= fmr].min()) if self.genuine_pairs and self.can_show(fmr) else None

    def threshold_at(self, fmr: float) -> float:
        """The loosest of the thresholds that keeps to a false match rate."""
        return float(self.thresholds[self.fmr <= fmr][-1])

    def errors_at(self, threshold: float) -> tuple[int, int]:
        """False matches and false non-matches, at the nearest of the thresholds that is no looser."""
        index = np.searchsorted(self.thresholds, threshold, "right") - 1
        return int(self.false_matches[index]), self.genuine_pairs - int(self.true_matches[index])

    def rates_at(self, threshold: float) -> tuple[float | None, float | None]:
        """The same as an FMR and an FNMR. None where there are no such pairs."""
        false_matches, misses = self.errors_at(threshold)
        return share(false_matches, self.impostor_pairs), share(misses, self.genuine_pairs)

    @property
    def edges(self) -> Floats:
        return self.grid[::_STEPS_A_BAR]

    def histograms(self) -> tuple[Integers, Integers]:
        """Genuine and impostor counts between the `edges`."""
        at = np.searchsorted(self.thresholds, self.edges[1:])
        return np.diff(self.true_matches[at], prepend=0), np.diff(self.false_matches[at], prepend=0)


def _blocks(rows: Iterable[Floats]) -> Iterator[Floats]:
    waiting, size = [], 0
    for row in rows:
        waiting.append(row)
        if (size := size + len(row)) >= _BLOCK:
            yield np.concatenate(waiting)
            waiting, size = [], 0
    if waiting:
        yield np.concatenate(waiting)


def _d_prime(genuine: Floats, impostor_moments: Floats) -> float | None:
    count, total, squares = impostor_moments
    if len(genuine) < 2 or count < 2:
        return None
    spread = np.sqrt((genuine.var() + max(squares / count - (total / count) ** 2, 0)) / 2)
    return float(abs(total / count - genuine.mean()) / spread) if spread else None
