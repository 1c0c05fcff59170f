"""The append-only log, and counts of what failed. Neither holds a name or biometric data."""

import getpass
from contextlib import suppress

from irisdesk.gallery.records import LogEntry, checked_text, now
from irisdesk.storage.encrypted import EncryptedFile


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
            db.execute("INSERT INTO log VALUES (NULL, ?, ?, ?, ?, ?)", row)
        return LogEntry(*row)

    def entries(self) -> list[LogEntry]:
        return [
            LogEntry(*row)
            for row in self._file.query("SELECT at, operator, action, subject, detail FROM log ORDER BY id")
        ]

    def count(self, event: str) -> None:
        with self._file.writing() as db:
            db.execute("INSERT INTO counters VALUES (?, 1) ON CONFLICT DO UPDATE SET count = count + 1", (event,))

    def counts(self) -> dict[str, int]:
        return dict(self._file.query("SELECT name, count FROM counters"))
