"""Version 2 of the gallery: structured consent, a log with no free text, erased IDs, and keys for recordings.

A released migration never changes, so this spells out its codes and uses none of the gallery's other modules.
"""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from irisdesk.storage.cipher import Connection, random_key
from irisdesk.storage.migrations import run_script

_TABLES = """
ALTER TABLE subjects RENAME COLUMN consent TO consent_note;
ALTER TABLE subjects ADD COLUMN consent_given INTEGER;  -- 1, or NULL if it was not recorded
ALTER TABLE subjects ADD COLUMN consent_method TEXT;
ALTER TABLE subjects ADD COLUMN consent_at TEXT NOT NULL DEFAULT '';

-- Whether an image was ever lossy, which version 1 did not ask, and its ISO image type.
ALTER TABLE samples ADD COLUMN compression_history TEXT NOT NULL DEFAULT 'unknown';
ALTER TABLE samples ADD COLUMN image_type INTEGER NOT NULL DEFAULT 1;

DROP TRIGGER log_is_never_edited;
DROP TRIGGER log_is_never_cut;
ALTER TABLE log RENAME TO old_log;
CREATE TABLE log (
    id INTEGER PRIMARY KEY,
    uid INTEGER NOT NULL,  -- the same in every copy of the entry, whatever its place
    at TEXT NOT NULL,
    operator TEXT NOT NULL,
    action TEXT NOT NULL,
    subject TEXT NOT NULL,
    facts TEXT NOT NULL
);
CREATE TRIGGER log_is_never_edited BEFORE UPDATE ON log
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER log_is_never_cut BEFORE DELETE ON log
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;

-- What was typed for an entry, and whom it is about.
CREATE TABLE notes (
    entry INTEGER NOT NULL,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL COLLATE NOCASE,
    other TEXT NOT NULL COLLATE NOCASE,
    text TEXT NOT NULL,
    PRIMARY KEY (entry, kind)
) WITHOUT ROWID;

-- IDs that come back only with new consent.
CREATE TABLE erased (id TEXT PRIMARY KEY COLLATE NOCASE, at TEXT NOT NULL) WITHOUT ROWID;

-- Eyes whose templates do not yet say where on the sensor they lay, though their images can.
CREATE TABLE without_views (eye INTEGER PRIMARY KEY REFERENCES eyes ON DELETE CASCADE);
INSERT INTO without_views SELECT DISTINCT eye FROM samples;

CREATE TABLE recording_keys (key TEXT PRIMARY KEY, current INTEGER NOT NULL) WITHOUT ROWID;
-- Where each recording was last seen. An empty name stands for the gallery's own folder of recordings.
CREATE TABLE recordings (name BLOB PRIMARY KEY, folder BLOB NOT NULL) WITHOUT ROWID;
-- Where a backup is being written, so that its draft is found after a kill.
CREATE TABLE draft_folders (folder BLOB PRIMARY KEY) WITHOUT ROWID
"""
# Only what the window wrote, and a plain yes, is known to be consent. Any other text stays a note.
_METHODS = {
    "given verbally": "verbal",
    "given on a signed form": "signed_form",
    "given by a guardian": "guardian",
    "yes": "other",
}
_ENROLLED = (
    r"eye: (?P<eye>\w+); origin: (?P<origin>\w+); consent: (not recorded|(?P<consent_note>.*?))"
    r"(; exception: (?P<exception>.*))?"
)
_SEARCHED = (
    r"(?P<outcome>[\w ]+)(; (?P<eyes>both) eyes)?(; origin: (?P<origin>\w+))?(; liveness overridden: (?P<reason>.*))?"
)
_DETAILS = {
    "enrol": _ENROLLED,
    "refresh": _ENROLLED,
    "identify": _SEARCHED,
    "verify": _SEARCHED,
    "missing eye": r"eye: (?P<eye>\w+)(; the (?P<kept>earlier) one is kept)?",
    "override": r"(?P<check>liveness|matches|does not match)( (?P<other>.*?))?: (?P<reason>.*)",
    "erase": r"templates: (?P<templates>\d+), images: (?P<images>\d+), recorded frames: (?P<recorded_frames>\d+)"
    r"(; not searched, since they would not open: (?P<not_searched>.*))?",
    "export": r"images: (?P<images>\d+); format: \.(?P<format>\w+)",
    "bulk load": r"templates: (?P<templates>\d+)",
    "re-encode": r"eyes: (?P<eyes>\d+); algorithm: (?P<algorithm>[\w-]+)",
    "restore": r"(?P<file>.*?)(; people given up: (?P<given_up>\d+))?",
    "backup": r"(?P<file>.*)",
    "duplicate": r".*",
    "mismatch": r".*",
}
_TYPED = {"consent_note", "exception", "reason", "file", "not_searched", "detail"}
_CODES = {
    "no match": "no_match",
    "refused as a fake": "refused_as_fake",
    "matches": "duplicate",
    "does not match": "mismatch",
}


def to_version_2(db: Connection) -> None:
    run_script(db, _TABLES)
    db.execute("INSERT INTO recording_keys VALUES (?, 1)", (random_key(),))
    db.executemany(
        "UPDATE subjects SET consent_given = 1, consent_method = ?, consent_at = enrolled_at WHERE consent_note = ?",
        [(method, note) for note, method in _METHODS.items()],
    )
    db.execute(
        """REPLACE INTO erased SELECT subject, at FROM old_log
           WHERE action = 'erase' AND NOT EXISTS (SELECT 1 FROM subjects WHERE subjects.id = subject) ORDER BY id"""
    )
    db.execute("CREATE TEMP TABLE last_erasures (subject TEXT PRIMARY KEY COLLATE NOCASE, place)")
    db.execute("REPLACE INTO last_erasures SELECT subject, id FROM old_log WHERE action = 'erase' ORDER BY id")
    db.execute("INSERT INTO last_erasures SELECT '', coalesce(max(place), 0) FROM last_erasures")
    db.executemany("INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?)", _entries(db))
    db.execute("DROP TABLE last_erasures")
    db.execute("DROP TABLE old_log")  # `secure_delete` overwrites its pages


def _entries(db: Connection) -> Iterator[tuple[Any, ...]]:
    repeats: Counter[bytes] = Counter()
    for place, at, operator, action, subject, detail in db.execute("SELECT * FROM old_log ORDER BY id"):
        # A gallery and its backups are migrated apart, and must still agree on their common entries.
        same = hashlib.sha256(json.dumps([at, operator, action, subject]).encode()).digest()[:16]
        repeats[same] += 1
        uid = int.from_bytes(hashlib.sha256(same + str(repeats[same]).encode()).digest()[:8]) >> 1
        parts = _parts(action, detail)
        notes = {kind: parts.pop(kind) for kind in _TYPED & parts.keys()}
        # A reason for trusting an eye that was not recognised may be about anyone.
        unrecognised = parts.get("outcome", "match") != "match" or action == "erase"
        about = ("" if unrecognised else subject, str(parts.get("other", "")))
        if notes and all(_unerased_since(db, person, place) for person in (about if about[1] else about[:1])):
            db.executemany(
                "INSERT INTO notes VALUES (?, ?, ?, ?, ?)", [(uid, kind, *about, notes[kind]) for kind in notes]
            )
        yield place, uid, at, operator, re.sub("[ -]", "_", action), subject, json.dumps(parts)


def _parts(action: str, detail: str) -> dict[str, Any]:
    found = re.fullmatch(_DETAILS.get(action, ""), detail, re.DOTALL)
    parts = found.groupdict() if found else {"detail": detail}
    return {
        name: text if name in _TYPED or name == "other" else int(text) if text.isdecimal() else _CODES.get(text, text)
        for name, text in parts.items()
        if text
    }


def _unerased_since(db: Connection, subject: str, place: int) -> bool:
    """For an empty subject, whether nobody at all was erased since."""
    if db.execute("SELECT 1 FROM last_erasures WHERE subject = ? AND place > ?", (subject, place)).fetchone():
        return False
    return not subject or db.execute("SELECT 1 FROM subjects WHERE id = ?", (subject,)).fetchone() is not None
