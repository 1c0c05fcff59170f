"""A recording: frames and events in one encrypted file, written as they happen."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from irisdesk.core.arrays import Grey
from irisdesk.core.errors import InputError
from irisdesk.formats.folders import RECORDING_SUFFIX
from irisdesk.formats.images import decode_image
from irisdesk.storage.encrypted import EncryptedFile, Format

_VERSION_1 = """
CREATE TABLE frames (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    time REAL NOT NULL,
    subject TEXT NOT NULL COLLATE NOCASE,
    facts TEXT NOT NULL
);
CREATE INDEX frames_by_time ON frames (time);
CREATE TABLE images (frame INTEGER PRIMARY KEY REFERENCES frames ON DELETE CASCADE, png BLOB NOT NULL);
-- Kept so that a person can be erased from frames that were never given their ID.
CREATE TABLE templates (
    frame INTEGER NOT NULL REFERENCES frames ON DELETE CASCADE,
    algorithm TEXT NOT NULL,
    bits BLOB NOT NULL
);
CREATE INDEX templates_by_frame ON templates (frame);
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    time REAL NOT NULL,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL COLLATE NOCASE,
    facts TEXT NOT NULL
)
"""
# Version 2 has the same tables. Its facts are codes where version 1's are English, and both are read as they are.
RECORDING = Format("recording", b"IRSN", (_VERSION_1, ""))
_NEARBY_S = 3.0


@dataclass(frozen=True, slots=True)
class RecordedFrame:
    id: int
    time: float  # seconds from the start
    subject: str
    facts: dict[str, Any]


@dataclass(frozen=True)
class RecordedEvent:
    time: float
    kind: str
    subject: str
    facts: dict[str, Any]


def new_recording_path(folder: Path) -> Path:
    return folder / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}{RECORDING_SUFFIX}"


class Recording:
    def __init__(self, path: Path, passphrase: str, *, create: bool = False) -> None:
        self.file = EncryptedFile(path, passphrase, RECORDING, create, upgrade=False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.file.close()

    def add_frame(
        self, time: float, subject: str, facts: Mapping[str, Any], png: bytes, templates: Sequence[tuple[str, bytes]]
    ) -> None:
        with self.file.writing() as db:
            frame = db.execute(
                "INSERT INTO frames VALUES (NULL, ?, ?, ?)", (time, subject, json.dumps(facts))
            ).lastrowid
            db.execute("INSERT INTO images VALUES (?, ?)", (frame, png))
            db.executemany("INSERT INTO templates VALUES (?, ?, ?)", [(frame, *template) for template in templates])

    def add_event(self, event: RecordedEvent) -> None:
        with self.file.writing() as db:
            db.execute(
                "INSERT INTO events VALUES (NULL, ?, ?, ?, ?)",
                (event.time, event.kind, event.subject, json.dumps(event.facts)),
            )

    def frames(self) -> list[RecordedFrame]:
        rows = self.file.query("SELECT id, time, subject, facts FROM frames ORDER BY id")
        return [RecordedFrame(number, time, subject, json.loads(facts)) for number, time, subject, facts in rows]

    def image(self, frame: int) -> Grey:
        for (png,) in self.file.query("SELECT png FROM images WHERE frame = ?", frame):
            return decode_image(png)
        raise InputError(f"{self.file.path}: frame {frame} has been erased")

    def events(self) -> list[RecordedEvent]:
        rows = self.file.query("SELECT time, kind, subject, facts FROM events ORDER BY id")
        return [RecordedEvent(time, kind, subject, json.loads(facts)) for time, kind, subject, facts in rows]

    def opening(self) -> dict[str, Any]:
        """What was known when the recording began: time, operator, camera."""
        return next(
            (json.loads(facts) for (facts,) in self.file.query("SELECT facts FROM events WHERE kind = 'start'")), {}
        )

    def templates(self, subject: str = "") -> Iterator[tuple[int, str, bytes]]:
        """Frame, algorithm and bits; of every frame, or of those that carry one ID."""
        sql = (
            "SELECT frame, algorithm, bits FROM frames CROSS JOIN templates ON frame = id WHERE ?1 = '' OR subject = ?1"
        )
        with self.file.reading() as db:
            yield from db.execute(sql, (subject,))

    def relabel(self, old: str, new: str) -> None:
        with self.file.writing() as db:
            for table in ("frames", "events"):
                db.execute(f"UPDATE {table} SET subject = ? WHERE subject = ?", (new, old))

    def erase(self, subject: str, also: Sequence[int], spared: Mapping[int, str]) -> int:
        """Remove a subject's frames and events, and the frames listed. Returns how many frames went.

        Unlabelled frames just before and after go too: they show the same person arriving or blinking. `spared`
        gives the frames that show someone who stays, with that person's ID.
        """
        with self.file.writing() as db:
            db.executemany(
                "UPDATE frames SET subject = ? WHERE id = ? AND subject = ?",
                [(other, frame, subject) for frame, other in spared.items()],
            )
            staying = json.dumps(sorted(set(spared.values())))
            db.executemany(
                "UPDATE frames SET subject = ? WHERE id = ? AND subject NOT IN (SELECT value FROM json_each(?))",
                [(subject, frame, staying) for frame in also if frame not in spared],
            )
            times = db.execute(
                "SELECT time - ?1, time + ?1 FROM frames WHERE subject = ?2", (_NEARBY_S, subject)
            ).fetchall()
            unlabelled = "SELECT id FROM frames WHERE time BETWEEN ? AND ? AND subject = ''"
            nearby = {frame for span in times for (frame,) in db.execute(unlabelled, span)} - spared.keys()
            db.executemany("DELETE FROM frames WHERE id = ?", zip(nearby))
            db.execute("DELETE FROM frames WHERE subject = ?", (subject,))
            db.execute("DELETE FROM events WHERE subject = ?", (subject,))
            return len(times) + len(nearby)
