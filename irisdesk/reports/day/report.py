"""Turns at the camera, added up by day, station and operator."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from operator import attrgetter
from statistics import median
from typing import NamedTuple, TypeVar

from irisdesk.core.errors import InputError
from irisdesk.core.messages import Code
from irisdesk.reports.day.turns import Turn, read_turns
from irisdesk.reports.day.unusual import Excess, Share, unusual
from irisdesk.runtime.progress import Progress, silent
from irisdesk.service import Gallery

Name = TypeVar("Name", str, tuple[str, ...])


class By(Code):
    DAY = "day", "Day"
    STATION = "station", "Station"
    OPERATOR = "operator", "Operator"


class Rate(Code):
    RETAKES = "retakes", "Retakes"
    EXCEPTIONS = "exceptions", "Exceptions"
    FAILURES = "failures", "Failures"


class Mark(NamedTuple):
    by: By
    name: str
    rate: Rate


@dataclass(frozen=True)
class Totals:
    """A share counts turns and not events, since one difficult person may need many retakes."""

    enrolled: int
    re_enrolled: int
    untimed: int
    cancelled: int
    retakes: int
    median_seconds: float | None
    longest_seconds: float | None
    shares: dict[Rate, Share]

    @classmethod
    def of(cls, turns: Sequence[Turn]) -> "Totals":
        saved = [turn for turn in turns if turn.saved]
        at_camera = [turn for turn in turns if turn.seconds is not None]
        seconds = [turn.seconds for turn in saved if turn.seconds is not None]
        return cls(
            enrolled=sum(not turn.again for turn in saved),
            re_enrolled=sum(turn.again for turn in saved),
            untimed=len(saved) - len(seconds),
            cancelled=sum(not (turn.saved or turn.failed) for turn in turns),
            retakes=sum(turn.retakes for turn in turns),
            median_seconds=round(median(seconds), 1) if seconds else None,
            longest_seconds=max(seconds, default=None),
            shares={
                Rate.RETAKES: Share(sum(turn.retakes > 0 for turn in at_camera), len(at_camera)),
                Rate.EXCEPTIONS: Share(sum(turn.exception for turn in saved), len(saved)),
                Rate.FAILURES: Share(sum(turn.failed for turn in at_camera), len(at_camera)),
            },
        )


@dataclass(frozen=True)
class DayReport:
    first: date | None
    last: date | None
    turns: Sequence[Turn]
    total: Totals
    groups: dict[By, dict[str, Totals]]
    marks: dict[Mark, Excess]

    @classmethod
    def of(cls, turns: Sequence[Turn], first: date | None = None, last: date | None = None) -> "DayReport":
        groups = {by: totals_by(turns, attrgetter(by.value)) for by in By}
        comparisons = [
            {Mark(by, name, rate): totals.shares[rate] for name, totals in groups[by].items()}
            for by in By
            for rate in Rate
        ]
        return cls(first, last, turns, Totals.of(turns), groups, unusual(comparisons))


def totals_by(turns: Sequence[Turn], name_of: Callable[[Turn], Name]) -> dict[Name, Totals]:
    groups = defaultdict(list)
    for turn in turns:
        groups[name_of(turn)].append(turn)
    return {name: Totals.of(groups[name]) for name in sorted(groups)}


def day_report(
    gallery: Gallery, first: date | None = None, last: date | None = None, progress: Progress = silent
) -> DayReport:
    """From the log, for these days of this computer's calendar. Without them, for every day."""
    if first and last and first > last:
        raise InputError(f"the first day, {first}, is after the last, {last}")
    return DayReport.of(read_turns(gallery, first, last, progress), first, last)
