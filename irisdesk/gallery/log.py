"""The append-only log. It holds codes, counts and IDs; what was typed lies beside it, and goes with the person."""

import json
import os
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from irisdesk.core.clock import now
from irisdesk.gallery.events import Action, LogEntry
from irisdesk.storage.cipher import Connection
from irisdesk.storage.encrypted import EncryptedFile

FIELDS = "uid, at, operator, action, subject, facts"
APPEND = f"INSERT INTO log ({FIELDS}) VALUES (?, ?, ?, ?, ?, ?)"
_ENTRIES = """SELECT at, operator, action, subject, facts,
                     (SELECT json_group_object(kind, text) FROM notes WHERE entry = uid)
              FROM log ORDER BY id"""


def file_note(path: Path) -> dict[str, str]:
    """A file's name is typed text too, and may name somebody."""
    return {"file": os.fsencode(path.name).decode(errors="replace")}


class Log:
    """Who did what to a gallery, and when."""

    def __init__(self, file: EncryptedFile) -> None:
        self._file = file

    def entries(self) -> list[LogEntry]:
        """Every entry, oldest first."""
        return [
            LogEntry(at, operator, Action(action), subject, json.loads(facts), json.loads(notes))
            for at, operator, action, subject, facts, notes in self._file.query(_ENTRIES)
        ]

    def counts(self) -> dict[str, int]:
        """How many eyes there are, and how many visits, captures and failures of each kind stations have seen."""
        return dict(self._file.query("SELECT name, count FROM counters"))


class Change:
    """One transaction, and who is making it. There is no other way to write to the log."""

    def __init__(self, db: Connection, operator: str) -> None:
        self.db, self.operator = db, operator

    def log(
        self,
        action: Action,
        subject: str = "",
        notes: Mapping[str, str] | None = None,
        about: tuple[str, ...] | None = None,
        **facts: Any,
    ) -> LogEntry:
        """`facts` must not hold typed text; that goes in `notes`.

        Notes are erased with either of the one or two people whom they are `about`, by default the subject.
        Those about nobody known could name anyone, so they go at the next erasure.
        """
        facts = {name: fact for name, fact in facts.items() if fact is not None}
        notes = {kind: text for kind, text in (notes or {}).items() if text}
        uid, at = secrets.randbits(63), now()
        self.db.execute(APPEND, (uid, at, self.operator, action, subject, json.dumps(facts)))
        first, second, *_ = (*((subject,) if about is None else about), "", "")
        self.db.executemany(
            "INSERT INTO notes VALUES (?, ?, ?, ?, ?)",
            [(uid, kind, first, second, text) for kind, text in notes.items()],
        )
        return LogEntry(at, self.operator, action, subject, facts, notes)
