"""Reading parts of a log that may be too long to read whole."""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date, time
from typing import NamedTuple

from irisdesk.core.clock import stored_time
from irisdesk.gallery.events import Action, LogEntry
from irisdesk.gallery.log import ENTRY_COLUMNS, entry_from
from irisdesk.runtime.progress import Progress, silent
from irisdesk.storage.encrypted import EncryptedFile

_STRIDE = 20_000  # entries looked through before others may use the file again
_ABOUT = """(subject = ? COLLATE NOCASE
             OR EXISTS (SELECT 1 FROM notes WHERE entry = uid AND (notes.subject = ? OR other = ?))
             OR instr(lower(facts), lower(?)) AND EXISTS (
                 SELECT 1 FROM json_each(facts) AS fact, json_tree(facts, fact.fullkey) AS part
                 WHERE fact.key IN ('other', 'was', 'people', 'matches', 'absorbed', 'taken_from')
                       AND part.atom = ? COLLATE NOCASE))"""


class PlacedEntry(NamedTuple):
    place: int
    entry: LogEntry


class Revision(NamedTuple):
    """Where the log ends, and a number that changes whenever another program writes to the file."""

    place: int
    outside: int


@dataclass(frozen=True)
class LogFilter:
    """The days are this computer's, and include both ends. What is left empty lets everything through."""

    first: date | None = None
    last: date | None = None
    station: str | None = None
    operator: str = ""
    actions: Collection[Action] = ()
    person: str = ""  # whom an entry is about, alone or with another
    subjects: Collection[str] = ()

    def clauses(self) -> tuple[str, list[object]]:
        subjects = json.dumps(list(self.subjects)) if self.subjects else None
        given = {
            "at >= ?": self.first and stored_time(self.first, time.min),
            "at <= ?": self.last and stored_time(self.last, time.max),
            "station = ?": self.station,
            "operator = ?": self.operator or None,
            "action IN (SELECT value FROM json_each(?))": json.dumps(list(self.actions)) if self.actions else None,
            "subject COLLATE NOCASE IN (SELECT value FROM json_each(?))": subjects,
        }
        used = {condition: value for condition, value in given.items() if value is not None}
        conditions, values = list(used), list[object](used.values())
        if self.person:
            conditions.append(_ABOUT)
            values += self.person, self.person, self.person, json.dumps(self.person), self.person
        return " AND ".join(conditions) or "true", values


class History:
    """`Gallery.history`. Entries come in the order in which this gallery learnt of them."""

    def __init__(self, file: EncryptedFile) -> None:
        self._file = file
        self._stations, self._operators, self._named_up_to = set[str](), set[str](), 0

    def revision(self) -> Revision:
        with self._file.reading() as db:
            (place,) = db.execute("SELECT coalesce(max(id), 0) FROM log").fetchone()
            return Revision(place, db.execute("PRAGMA data_version").fetchone()[0])

    def latest(self, wanted: LogFilter, limit: int, before: int | None = None, after: int = 0) -> list[PlacedEntry]:
        """Newest first. Pass the last place as `before` for the next page."""
        found: list[PlacedEntry] = []
        for end in range(self.revision().place if before is None else before - 1, after, -_STRIDE):
            found += self._between(wanted, max(end - _STRIDE, after), end, "DESC", limit - len(found))
            if len(found) == limit:
                break
        return found

    def since(self, wanted: LogFilter, place: int = 0, progress: Progress = silent) -> Iterator[PlacedEntry]:
        """Oldest first, and a part at a time, so that a slow reader never holds up a writer."""
        end = self.revision().place
        starts = range(place, end, _STRIDE)
        for start in progress(starts, len(starts), "Reading the log"):
            yield from self._between(wanted, start, min(start + _STRIDE, end), "ASC", -1)

    def stations_and_operators(self) -> tuple[list[str], list[str]]:
        end = self.revision().place
        for start in range(self._named_up_to, end, _STRIDE):
            sql = "SELECT DISTINCT station, operator FROM log WHERE id > ? AND id <= ?"
            for station, operator in self._file.query(sql, start, start + _STRIDE):
                self._stations.add(station)
                self._operators.add(operator)
        self._named_up_to = end
        return sorted(self._stations), sorted(self._operators, key=str.casefold)

    def _between(self, wanted: LogFilter, after: int, end: int, direction: str, limit: int) -> list[PlacedEntry]:
        condition, values = wanted.clauses()
        sql = f"""SELECT id, {ENTRY_COLUMNS} FROM log
                  WHERE id > ? AND id <= ? AND {condition} ORDER BY id {direction} LIMIT ?"""
        rows = self._file.query(sql, after, end, *values, limit)
        return [PlacedEntry(place, entry_from(row)) for place, *row in rows]
