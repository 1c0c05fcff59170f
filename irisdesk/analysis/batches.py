"""Analysing many files, on all cores."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from irisdesk.analysis.single import Analysis, analyse_eyes, pick
from irisdesk.core.errors import IrisdeskError
from irisdesk.core.eyes import Eye
from irisdesk.formats.manifest import Entry
from irisdesk.quality import STATION, Policy
from irisdesk.runtime.processes import in_processes
from irisdesk.runtime.threads import Result


@dataclass(frozen=True)
class Analysed:
    """One file of a batch. If it cannot be read, it has no eyes and carries its error."""

    entry: Entry
    eyes: list[Analysis]
    error: IrisdeskError | None = None

    @cached_property
    def best(self) -> Analysis | None:
        return pick(self.eyes, self.entry.eye) if self.eyes else None

    @property
    def side(self) -> Eye:
        """The entry's own, or else the one that the file gives its best eye."""
        return self.best.eye if self.best and self.entry.eye is Eye.UNKNOWN else self.entry.eye


def analyse_entry(entry: Entry, policy: Policy = STATION) -> Analysed:
    try:
        return Analysed(entry, analyse_eyes(entry.load() if entry.load else entry.path, policy))
    except IrisdeskError as error:
        return Analysed(entry, [], error)


def analyse_each(
    entries: Sequence[Entry], keep: Callable[[Analysed], Result], policy: Policy = STATION
) -> Iterator[Result]:
    """What `keep` makes of each file, in order. It may run in another process."""
    return in_processes(lambda entry: keep(analyse_entry(entry, policy)), map(_loaded, entries), len(entries))


def _loaded(entry: Entry) -> Entry:
    """An encrypted file is open in this process only."""
    try:
        return replace(entry, load=partial(np.asarray, entry.load())) if entry.load else entry
    except IrisdeskError as error:
        return entry.unreadable(error)
