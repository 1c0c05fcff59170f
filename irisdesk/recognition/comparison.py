"""Decisions, with what explains them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from irisdesk.recognition.distance import Stack
from irisdesk.recognition.risk import Risk, distance_at, false_match_rate
from irisdesk.recognition.template import COLUMNS, FEWEST_BITS, Template

# With fewer bits than this, the same eye misses the threshold too often for a miss to mean "no".
_BITS_TO_REJECT = 2 * FEWEST_BITS


class Decision(StrEnum):
    MATCH = "match"
    NO_MATCH = "no_match"
    CANNOT_TELL = "cannot_tell"


@dataclass(frozen=True)
class Comparison:
    distance: float | None  # 0 alike to 0.5 unrelated; None without two templates
    rotation_deg: float | None  # the second image's counter-clockwise turn
    bits_compared: int
    risk: Risk

    @property
    def threshold(self) -> float:
        return self.risk.threshold

    @property
    def match(self) -> bool:
        return self.distance is not None and self.distance <= self.threshold

    @property
    def decision(self) -> Decision:
        if self.match:
            return Decision.MATCH
        return Decision.NO_MATCH if self.bits_compared >= _BITS_TO_REJECT else Decision.CANNOT_TELL

    @property
    def false_match_risk(self) -> float | None:
        """The estimated chance that a stranger comes this close, at the size of gallery searched."""
        return None if self.distance is None else self.risk.of(self.distance)

    @property
    def explanation(self) -> str:
        if self.distance is None:
            return "nothing was compared"
        text = f"distance {self.distance:.3f}, threshold {self.threshold:.3f}, {self.bits_compared:,} bits compared"
        return (
            f"{text}, turned {self.rotation_deg:+.0f}°, false match risk {self.risk_in_words}" if self.match else text
        )

    @property
    def risk_in_words(self) -> str:
        """The fit says nothing useful about rates far beyond the data, so those are not spelt out."""
        risk = self.false_match_risk or 1
        return "under 1 in a trillion" if risk < 1e-12 else f"about 1 in {float(f'{1 / risk:.1g}'):,.0f}"

    @property
    def rank(self) -> float:
        """Sorts the closest first."""
        return math.inf if self.distance is None else self.distance


def compare(first: Template | None, second: Template | None, risk: Risk | None = None) -> Comparison:
    """Are these the same eye? A missing template gives "cannot tell"."""
    risk = risk or Risk()
    return Comparison(None, None, 0, risk) if first is None else compare_many([first], second, risk)[0]


def compare_many(references: Sequence[Template], probe: Template | None, risk: Risk) -> list[Comparison]:
    if probe is None:
        return [compare(None, None, risk)] * len(references)
    measured = Stack([*references, probe]).measure(np.arange(len(references)), len(references))
    return [
        Comparison(distance, shift * 360 / COLUMNS, int(bits), risk)
        for distance, shift, bits in zip(*(column.tolist() for column in measured), strict=True)
    ]


def combine_eyes(first: Comparison, second: Comparison) -> Comparison:
    """One decision from both of a person's eyes, whose patterns are independent (Fisher's method)."""
    if first.distance is None or second.distance is None:
        return min(first, second, key=lambda comparison: comparison.rank)
    product = false_match_rate(first.distance) * false_match_rate(second.distance)
    distance = distance_at(product * (1 - math.log(product))) if product < 1 else min(first.distance, second.distance)
    return Comparison(max(distance, 0), first.rotation_deg, first.bits_compared + second.bits_compared, first.risk)
