"""The append-only log. It holds codes, counts and IDs; what was typed lies beside it, and goes with the person."""

import json
import os
import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from irisdesk.core.clock import now
from irisdesk.gallery.events import Action, LogEntry
from irisdesk.gallery.version_3 import SEALED, seal_of
from irisdesk.storage.cipher import Connection
from irisdesk.storage.encrypted import EncryptedFile

_APPEND = f"INSERT INTO log ({SEALED}, seal) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
ENTRY_COLUMNS = """at, operator, action, subject, facts,
                   (SELECT json_group_object(kind, text) FROM notes WHERE entry = uid), station"""


def file_note(path: Path) -> dict[str, str]:
    """A file's name is typed text too, and may name somebody."""
    return {"file": os.fsencode(path.name).decode(errors="replace")}


def entry_from(row: Sequence[Any]) -> LogEntry:
    at, operator, action, subject, facts, notes, station = row
    return LogEntry(at, operator, Action(action), subject, json.loads(facts), json.loads(notes), station)


def append(db: Connection, entries: Iterable[Sequence[Any]]) -> int:
    """Chains each entry to the one before it. Returns how many there were."""
    seal, count = db.execute("SELECT seal FROM log_seal").fetchone()[0], 0

    def sealed() -> Iterator[tuple[Any, ...]]:
        nonlocal seal, count
        for entry in entries:
            seal, count = seal_of(seal, entry), count + 1
            yield *entry, seal

    db.executemany(_APPEND, sealed())
    db.execute("UPDATE log_seal SET seal = ?", (seal,))
    return count


def append_new(db: Connection, other: EncryptedFile) -> int:
    """Appends the entries of another file's log that this one lacks."""
    held = {uid for (uid,) in db.execute("SELECT uid FROM log")}
    return append(db, [row for row in other.rows(f"SELECT {SEALED} FROM log ORDER BY id") if row[0] not in held])


class Log:
    """Who did what to a gallery, and when."""

    def __init__(self, file: EncryptedFile) -> None:
        self._file = file

    def entries(self) -> list[LogEntry]:
        """Every entry, in the order in which this gallery learnt of them."""
        return list(map(entry_from, self._file.query(f"SELECT {ENTRY_COLUMNS} FROM log ORDER BY id")))

    def counts(self) -> dict[str, int]:
        """How many eyes there are, and how many visits, captures and failures of each kind stations have seen."""
        return dict(self._file.query("SELECT name, count FROM counters"))

    @property
    def seal(self) -> str:
        """The last entry's hash, which depends on every entry."""
        return "".join(self._file.query("SELECT lower(hex(seal)) FROM log_seal LIMIT 1")[0])

    def has_seal(self, seal: str) -> bool:
        """Whether it once ended in a seal that starts so. If it has no `breaks` either, it is unchanged up to there."""
        return not seal or bool(
            self._file.query("SELECT 1 FROM log WHERE substr(hex(seal), 1, ?) = ?", len(seal), seal.upper())
        )

    def breaks(self) -> list[int]:
        """The places, counted from 1, where an entry was changed, added or removed, and no owner has accepted that."""
        found: list[int] = []
        previous, place = b"", 0
        with self._file.reading() as db:
            for place, (*entry, seal) in enumerate(db.execute(f"SELECT {SEALED}, seal FROM log ORDER BY id"), 1):
                if seal != seal_of(previous, entry):
                    found.append(place)
                if entry[3] == Action.LOG_BREAK_ACCEPTED and place not in found[-1:]:
                    accepted = json.loads(entry[5])["evidence"]
                    found = [] if accepted == self._evidence(db, place - 1) else found
                previous = seal if isinstance(seal, bytes) else b""
            if db.execute("SELECT seal FROM log_seal").fetchall() != [(previous,)]:
                found.append(place + 1)
        return found

    def accept_breaks(self, change: "Change", reason: str) -> None:
        """The entry that says so seals the log as it now is, so any further change shows again."""
        db, breaks = change.db, self.breaks()
        db.execute("DELETE FROM log_seal")
        db.execute("INSERT INTO log_seal VALUES (coalesce((SELECT CAST(seal AS BLOB) FROM log ORDER BY id DESC), x''))")
        notes, evidence = {"reason": reason}, self._evidence(db, -1)
        change.log(Action.LOG_BREAK_ACCEPTED, notes=notes, breaks=len(breaks), first=breaks[0], evidence=evidence)

    @staticmethod
    def _evidence(db: Connection, count: int) -> str:
        seal = b""
        for entry in db.execute(f"SELECT {SEALED} FROM log ORDER BY id LIMIT ?", (count,)):
            seal = seal_of(seal, entry)
        return seal.hex()


class Change:
    """One transaction, and who is making it. There is no other way to make an entry."""

    def __init__(self, db: Connection, operator: str, station: str) -> None:
        self.db, self.operator, self.station = db, operator, station
        self.approver: str | None = None  # who let this operator pass a check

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
        if action is Action.OVERRIDE:
            facts["approved_by"] = self.approver
        facts = {name: fact for name, fact in facts.items() if fact is not None}
        notes = {kind: text for kind, text in (notes or {}).items() if text}
        uid, at = secrets.randbits(63), now()
        append(self.db, [(uid, at, self.operator, action, subject, json.dumps(facts), self.station)])
        first, second, *_ = (*((subject,) if about is None else about), "", "")
        self.db.executemany(
            "INSERT INTO notes VALUES (?, ?, ?, ?, ?)",
            [(uid, kind, first, second, text) for kind, text in notes.items()],
        )
        return LogEntry(at, self.operator, action, subject, facts, notes, self.station)
