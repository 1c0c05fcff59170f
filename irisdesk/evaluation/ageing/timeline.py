"""When each image was taken, and which pairs of one eye are a short or a long time apart."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from irisdesk.core.arrays import Flags, Floats, Integers
from irisdesk.core.errors import InputError
from irisdesk.evaluation.bench import label_numbers
from irisdesk.evaluation.rates import genuine_pairs
from irisdesk.formats.dates import parse_dates
from irisdesk.formats.manifest import Entry

_NEXT_SESSION = 0.5


@dataclass(frozen=True)
class Timeline:
    entries: Sequence[Entry]
    subjects: Integers
    identities: Integers
    times: Floats  # days, or the session's number
    dated: bool
    first: Integers  # of each pair of one eye, the earlier image
    second: Integers
    split: float  # a lapse above this is long

    @classmethod
    def of(cls, entries: Sequence[Entry], split_days: float | None) -> Self:
        """Dates are used if they differ, or else sessions. Images without one are left out."""
        dates = parse_dates([entry.date for entry in entries])
        if dated := len(set(filter(None, dates))) > 1:
            times = np.array([day.toordinal() if day else np.nan for day in dates])
        elif split_days is not None:
            raise InputError("a split in days needs a manifest with a 'date' column and more than one date")
        else:
            times = _session_numbers([entry.session.casefold() for entry in entries])
        timed = np.flatnonzero(~np.isnan(times))
        kept, times = [entries[image] for image in timed.tolist()], times[timed]
        if len(set(times)) < 2:
            raise InputError("ageing needs a manifest with a 'date' or 'session' column that has two values or more")
        subjects, identities = label_numbers(kept)
        one, other = genuine_pairs(identities)
        first, second = np.where(times[one] <= times[other], (one, other), (other, one))
        split = choose_split(times[second] - times[first], split_days) if dated else _NEXT_SESSION
        return cls(kept, subjects, identities, times, dated, first, second, split)

    def __post_init__(self) -> None:
        if self.long.all() or not self.long.any():
            short, long = self.lapse_names
            raise InputError(f"ageing needs pairs of one eye that are {short}, and others that are {long}")

    @cached_property
    def lapses(self) -> Floats:
        return self.times[self.second] - self.times[self.first]

    @cached_property
    def long(self) -> Flags:
        return self.lapses > self.split

    @property
    def lapse_names(self) -> tuple[str, str]:
        if not self.dated:
            return "from one session", "from different sessions"
        return f"up to {self.split:g} days apart", f"more than {self.split:g} days apart"


def choose_split(lapses: Floats, asked: float | None) -> float:
    """Unless one is asked for, the whole number of days that parts the lapses most cleanly (Otsu's rule)."""
    if asked is not None:
        if not 0 <= asked < np.inf:
            raise InputError(f"the split must be 0 days or more, not {asked:g}")
        return asked
    days, counts = np.unique(np.ceil(lapses), return_counts=True)
    if len(days) < 2:
        return float(days.max(initial=0))
    below, total = np.cumsum(counts)[:-1], np.cumsum(counts * (days - np.average(days, weights=counts)))[:-1]
    cut = (total**2 / (below * (counts.sum() - below))).argmax()
    return float((days[cut] + days[cut + 1]) // 2)


def measure_column(measures: Sequence[Mapping[str, float]], name: str) -> Floats:
    """One quality measure of every image, NaN where it is unknown."""
    return np.array([values.get(name, np.nan) for values in measures], float)


def _session_numbers(names: Sequence[str]) -> Floats:
    """In the order of the numbers in their names, or else as they first appear."""
    order = list(dict.fromkeys(filter(None, names)))
    if all(re.search("[0-9]", name) for name in order):
        order.sort(key=lambda name: [float(number) for number in re.findall("[0-9]+", name)])
    numbers = {name: number for number, name in enumerate(order)}
    return np.array([numbers.get(name, np.nan) for name in names], float)
