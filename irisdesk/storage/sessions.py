"""A recorded session: frames and events in one encrypted file, written as they happen."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from irisdesk.arrays import Grey
from irisdesk.formats.images import decode_image
from irisdesk.storage.encrypted import EncryptedFile, Format

SESSION_SUFFIX = ".irissession"
_VERSION_1 = """
CREATE TABLE frames (id INTEGER PRIMARY KEY, time REAL NOT NULL, facts TEXT NOT NULL, image BLOB NOT NULL);
CREATE TABLE events (id INTEGER PRIMARY KEY, time REAL NOT NULL, kind TEXT NOT NULL, facts TEXT NOT NULL)
"""
SESSION = Format("session", b"IRSN", (_VERSION_1,))


@dataclass(frozen=True)
class RecordedFrame:
    time: float  # seconds from the start
    facts: dict[str, Any]
    pixels: Grey


@dataclass(frozen=True)
class Event:
    time: float
    kind: str
    facts: dict[str, Any]


class Session:
    def __init__(self, path: Path, passphrase: str, *, create: bool = False) -> None:
        self.file = EncryptedFile(path, passphrase, SESSION, create)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.file.close()

    def add_frame(self, time: float, png: bytes, facts: Mapping[str, Any]) -> None:
        with self.file.writing() as db:
            db.execute("INSERT INTO frames VALUES (NULL, ?, ?, ?)", (time, json.dumps(facts), png))

    def add_event(self, time: float, kind: str, facts: Mapping[str, Any]) -> None:
        with self.file.writing() as db:
            db.execute("INSERT INTO events VALUES (NULL, ?, ?, ?)", (time, kind, json.dumps(facts)))

    def frames(self) -> Iterator[RecordedFrame]:
        last = 0
        while rows := self.file.query(
            "SELECT id, time, facts, image FROM frames WHERE id > ? ORDER BY id LIMIT 1", last
        ):
            last, time, facts, image = rows[0]
            yield RecordedFrame(time, json.loads(facts), decode_image(image))

    def events(self) -> list[Event]:
        return [
            Event(time, kind, json.loads(facts))
            for time, kind, facts in self.file.query("SELECT time, kind, facts FROM events ORDER BY id")
        ]
