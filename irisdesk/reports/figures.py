"""Figures in words, the same in the reports, the window and the terminal."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np


def _hundredths(rate: float, sign: bool = False) -> str:
    digits = 4 if 0.99 < rate < 1 else 3
    return np.format_float_positional(100 * rate, digits, fractional=False, trim="-", sign=sign and rate != 0)


def percent(rate: float | None) -> str:
    return "too few pairs" if rate is None else f"{_hundredths(rate)}%"


def percent_range(interval: Sequence[float] | None) -> str:
    return "" if interval is None else f"{_hundredths(interval[0])} to {_hundredths(interval[1])}%"


def points(change: float | None, interval: Sequence[float] | None = None) -> str:
    """A change in a rate, in percentage points."""
    within = "" if interval is None else " ({} to {})".format(*(_hundredths(end, sign=True) for end in interval))
    return "unknown" if change is None else f"{_hundredths(change, sign=True)} points{within}"


def shift(effect: Mapping[str, Any] | None) -> str:
    """A change in distance, with its interval."""
    return (
        "unknown" if effect is None else "{:+.4f} ({:+.4f} to {:+.4f})".format(effect["estimate"], *effect["interval"])
    )


def duration(seconds: float | None) -> str:
    """As minutes and seconds."""
    return "" if seconds is None else "{}:{:02}".format(*divmod(round(seconds), 60))


def noun_for(count: int, noun: str) -> str:
    return noun if count == 1 else noun + ("es" if noun.endswith("ch") else "s")


def counted(count: int, noun: str) -> str:
    """In English only."""
    return f"{count:,} {noun_for(count, noun)}"


def share_of(count: int, total: int) -> str:
    return f"{count:,} ({count / total:.1%})" if total else ""
