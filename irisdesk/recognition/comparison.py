"""Decisions, with what explains them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from irisdesk.core.messages import Code, Message
from irisdesk.recognition.distance import Stack
from irisdesk.recognition.risk import LOWEST_MEASURED_RATE, Risk, false_match_rate, joint_distance
from irisdesk.recognition.shared_patterns import DOUBTS, Cause
from irisdesk.recognition.template import COLUMNS, FEWEST_BITS, Template

# With fewer bits than this, the same eye misses the threshold too often for a miss to mean "no".
_BITS_TO_REJECT = 2 * FEWEST_BITS


class Decision(StrEnum):
    MATCH = "match"
    NO_MATCH = "no_match"
    CANNOT_TELL = "cannot_tell"


class Odds(Code):
    ABOUT = "odds_about", "about 1 in {odds:,.0f}"
    UNDER = "odds_under", "under 1 in {odds:,.0f}"
    NOT_MEASURED = "odds_not_measured", "not measured for a gallery this large"


@dataclass(frozen=True)
class Comparison:
    """The outcome of comparing two templates. `match`, `decision` and `explanation` say what it means.

    Attributes:
        distance: From 0 for alike to 0.5 for unrelated; different eyes give about 0.44. None without two templates.
        rotation_deg: The second image's counter-clockwise turn, in degrees.
        bits_compared: How many bits both templates had unmasked.
        risk: What set the `threshold`.
        doubt: Set if the two would match, but not by the iris itself. The distance is then 0.5.
    """

    distance: float | None
    rotation_deg: float | None
    bits_compared: int
    risk: Risk
    doubt: Cause | None = None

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
        return Decision.CANNOT_TELL if self.cause else Decision.NO_MATCH

    @property
    def cause(self) -> Cause | None:
        """Why it cannot tell. None for a match, and for no match."""
        if self.distance is None:
            return Cause.NO_IRIS
        if self.match:
            return None
        return self.doubt or (Cause.TOO_FEW_BITS if self.bits_compared < _BITS_TO_REJECT else None)

    @property
    def false_match_risk(self) -> float | None:
        """The chance that a stranger comes this close, at the size of gallery searched; see `Risk.of`."""
        return None if self.distance is None else self.risk.of(self.distance)

    @property
    def explanation(self) -> str:
        if self.distance is None:
            return Cause.NO_IRIS.english
        text = f"distance {self.distance:.3f}, threshold {self.threshold:.3f}, {self.bits_compared:,} bits compared"
        if self.match:
            return f"{text}, turned {self.rotation_deg:+.0f}°, false match risk {self.risk_in_words}"
        return f"{self.cause.english}; {text}" if self.cause else text

    @property
    def risk_in_words(self) -> str:
        return self.risk_message.english

    @property
    def risk_message(self) -> Message:
        """The odds are rounded down to one figure, so that they never claim more than `false_match_risk`."""
        odds = round(1 / (self.false_match_risk or 1), 6)
        odds -= odds % 10 ** math.floor(math.log10(odds))
        if self.distance is None or false_match_rate(self.distance) > LOWEST_MEASURED_RATE:
            return Odds.ABOUT.about(odds=odds)
        return Odds.UNDER.about(odds=odds) if odds > 1 else Odds.NOT_MEASURED.about()

    @property
    def rank(self) -> float:
        """Sorts the closest first. A pair in doubt comes after the matches, and before the other misses."""
        if self.doubt:
            return math.nextafter(self.threshold, 1)
        return math.inf if self.distance is None else self.distance


def compare(first: Template | None, second: Template | None, risk: Risk | None = None) -> Comparison:
    """Say whether two templates are of the same eye.

    Args:
        first: An `Analysis.template`. None gives "cannot tell".
        second: Another. It may be turned by up to 63 degrees either way.
        risk: The false match rate to allow. The default is one in a million.

    Raises:
        IrisdeskError: The templates are of different algorithms.

    Example:
        >>> compare(analyse("a.png").template, analyse("b.png").template, Risk(fmr=1e-8)).match
        True
    """
    risk = risk or Risk()
    return Comparison(None, None, 0, risk) if first is None else compare_many([first], second, risk)[0]


def compare_many(references: Sequence[Template], probe: Template | None, risk: Risk) -> list[Comparison]:
    if probe is None:
        return [compare(None, None, risk)] * len(references)
    measured = Stack([*references, probe]).measure(np.arange(len(references)), len(references))
    threshold = risk.threshold
    return [
        Comparison(distance, shift * 360 / COLUMNS, int(bits), risk, DOUBTS[doubt if apparent <= threshold else 0])
        for distance, shift, bits, apparent, doubt in zip(*(column.tolist() for column in measured), strict=True)
    ]


def combine_eyes(first: Comparison, second: Comparison) -> Comparison:
    """Make one decision from the comparisons of a person's two eyes.

    The patterns of the two are independent, so their false match rates are combined by Fisher's method.

    Args:
        first: The comparison of one eye. Its `risk` sets the threshold.
        second: That of the other eye, and never a second one of the same eye.

    Returns:
        A comparison whose `distance` is the one at which a single eye would be as convincing.
    """
    if first.distance is None or second.distance is None:
        return min(first, second, key=lambda comparison: comparison.rank)
    distance = joint_distance(first.distance, second.distance)
    bits = first.bits_compared + second.bits_compared
    if distance > first.threshold and (doubt := first.doubt or second.doubt):
        return Comparison(0.5, first.rotation_deg, bits, first.risk, doubt)
    return Comparison(distance, first.rotation_deg, bits, first.risk)
