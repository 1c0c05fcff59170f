"""The append-only log, and counts of what failed. Neither holds a name or biometric data."""

import getpass
from collections import Counter
from contextlib import suppress

from irisdesk.core.subjects import checked_text
from irisdesk.gallery.records import LogEntry, now
from irisdesk.storage.encrypted import EncryptedFile

_FIELDS = "at, operator, action, subject, detail"
_ENTRIES, _APPEND = f"SELECT {_FIELDS} FROM log ORDER BY id", "INSERT INTO log VALUES (NULL, ?, ?, ?, ?, ?)"


class Log:
    def __init__(self, file: EncryptedFile) -> None:
        self._file = file
        self._operator = "unknown"
        with suppress(KeyError, OSError):  # a container's user may have no name
            self._operator = getpass.getuser()

    @property
    def operator(self) -> str:
        """Who the next entries are put down to. It starts as the login name."""
        return self._operator

    @operator.setter
    def operator(self, name: str) -> None:
        self._operator = checked_text(name, "operator's name", required=True)

    def add(self, action: str, subject: str = "", detail: str = "") -> LogEntry:
        row = (now(), self._operator, action, subject, detail)
        with self._file.writing() as db:
            db.execute(_APPEND, row)
        return LogEntry(*row)

    def entries(self) -> list[LogEntry]:
        return [LogEntry(*row) for row in self._file.query(_ENTRIES)]

    def erasures(self) -> list[tuple[int, LogEntry]]:
        """Each with its place in the log."""
        rows = self._file.query(f"SELECT id, {_FIELDS} FROM log WHERE action = 'erase'")
        return [(place, LogEntry(*row)) for place, *row in rows]

    def awaits_erasure(self, subject: str) -> bool:
        """Whether this ID was enrolled and not erased since, though a restore may have dropped it."""
        actions = self._file.query(
            "SELECT action FROM log WHERE action IN ('enrol', 'erase') AND subject = ? COLLATE NOCASE ORDER BY id",
            subject,
        )
        return actions[-1:] == [("enrol",)]

    def goes_on_from(self, other: "Log") -> int | None:
        """The place here of the other's last entry; None if this log does not hold it."""
        for last in other._file.query(f"SELECT {_FIELDS} FROM log ORDER BY id DESC LIMIT 1"):
            ((place,),) = self._file.query(f"SELECT min(id) FROM log WHERE ({_FIELDS}) = (?, ?, ?, ?, ?)", *last)
            return None if place is None else int(place)
        return 0

    def take_in(self, other: "Log") -> None:
        """Append the other's entries that this one lacks."""
        with self._file.writing() as db, other._file.reading() as theirs:
            held = Counter(db.execute(_ENTRIES))
            for row in theirs.execute(_ENTRIES):
                if held[row]:
                    held[row] -= 1
                else:
                    db.execute(_APPEND, row)

    def count(self, event: str) -> None:
        with self._file.writing() as db:
            db.execute("INSERT INTO counters VALUES (?, 1) ON CONFLICT DO UPDATE SET count = count + 1", (event,))

    def counts(self) -> dict[str, int]:
        return dict(self._file.query("SELECT name, count FROM counters"))
