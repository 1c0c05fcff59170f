"""From the log's entries to one turn for each person who came to be enrolled."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from operator import attrgetter
from typing import NamedTuple

from irisdesk.core.clock import local_time
from irisdesk.core.subjects import subject_key
from irisdesk.gallery import Action, LogEntry
from irisdesk.gallery.events import AttemptOutcome
from irisdesk.gallery.history import LogFilter
from irisdesk.runtime.progress import Progress
from irisdesk.service import Gallery

_SAVES, _EXCEPTIONS = (Action.ENROL, Action.RE_ENROL), (Action.MISSING_EYE, Action.OVERRIDE)
_COMINGS_AND_GOINGS = (Action.ENROL, Action.CORRECT_ID, Action.ERASE)
_ONE_SAVE = timedelta(seconds=30)  # its entries are written together, though each has its own time


class Turn(NamedTuple):
    """It does not say who they were. Someone enrolled from files has no `seconds`."""

    day: str
    time: str
    station: str
    operator: str
    outcome: AttemptOutcome
    again: bool = False
    seconds: float | None = None
    retakes: int = 0
    exception: bool = False

    @property
    def saved(self) -> bool:
        return self.outcome is AttemptOutcome.SAVED

    @property
    def failed(self) -> bool:
        return self.outcome in (AttemptOutcome.FAILED, AttemptOutcome.NO_EYES)


@dataclass
class _Save:
    entry: LogEntry
    is_first: bool
    exception: bool = False
    attempt: LogEntry | None = None

    def takes(self, entry: LogEntry) -> bool:
        apart = datetime.fromisoformat(entry.at) - datetime.fromisoformat(self.entry.at)
        return self.attempt is None and apart <= _ONE_SAVE


def read_turns(gallery: Gallery, first: date | None, last: date | None, progress: Progress) -> list[Turn]:
    # A day more on each side, so that a save at midnight stays one turn.
    start, end = _moved(first, -1), _moved(last, 1)
    wanted = LogFilter(start, end, actions={Action.ATTEMPT, *_SAVES, *_EXCEPTIONS, *_COMINGS_AND_GOINGS})
    entries = [entry for _, entry in gallery.history.since(wanted, progress=progress)]
    earlier: list[LogEntry] = []
    if start and (subjects := {entry.subject for entry in entries if entry.action is Action.ENROL}):
        before = LogFilter(last=_moved(start, -1), actions=_COMINGS_AND_GOINGS, subjects=subjects)
        earlier = [entry for _, entry in gallery.history.since(before)]
    turns = turns_in([*earlier, *entries])
    return [turn for turn in turns if str(first or date.min) <= turn.day <= str(last or date.max)]


def turns_in(entries: Iterable[LogEntry]) -> list[Turn]:
    """A further image of someone who is enrolled already is no turn."""
    turns: list[Turn] = []
    saves: list[_Save] = []
    latest: dict[tuple[str, str], _Save] = {}
    enrolled: set[str] = set()
    for entry in sorted(entries, key=attrgetter("at")):  # so that every station gives the same report
        person, action = subject_key(entry.subject), entry.action
        save = latest.get((entry.station, person))
        save = save if save and save.takes(entry) else None
        if action in _SAVES:
            if save is None or save.entry.action is not action:
                # The log of a released gallery does not say who was new.
                is_first = action is Action.ENROL and entry.facts.get("new_person", person not in enrolled)
                save = latest[entry.station, person] = _Save(entry, is_first)
                saves.append(save)
            save.exception |= bool(entry.facts.get("poor"))
            enrolled.add(person)
        elif action is Action.CORRECT_ID:
            enrolled.add(person)
        elif action is Action.ERASE:
            enrolled.discard(person)
            latest.pop((entry.station, person), None)
        elif action is Action.ATTEMPT and not (save and entry.facts["outcome"] == AttemptOutcome.SAVED):
            turns.append(_turn(entry))
        elif save and action is Action.ATTEMPT:
            save.attempt = entry
        elif save:
            save.exception = True
    for save in saves:
        again = save.entry.action is Action.RE_ENROL
        if save.attempt or save.is_first or again:
            turns.append(_turn(save.attempt or save.entry, again, save.exception))
    return sorted(turns, key=attrgetter("day", "time", "station", "operator"))


def _turn(entry: LogEntry, again: bool = False, exception: bool = False) -> Turn:
    facts, (day, _, time) = entry.facts, local_time(entry.at).partition(" ")
    outcome = AttemptOutcome(facts.get("outcome", AttemptOutcome.SAVED))
    exception = outcome is AttemptOutcome.SAVED and (exception or bool(facts.get("exceptions")))
    seconds, retakes = facts.get("seconds"), facts.get("retakes", 0)
    return Turn(day, time, entry.station, entry.operator, outcome, again, seconds, retakes, exception)


def _moved(day: date | None, days: int) -> date | None:
    return day and date.fromordinal(min(max(day.toordinal() + days, 1), date.max.toordinal()))
