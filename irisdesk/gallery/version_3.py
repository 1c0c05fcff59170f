"""Version 3 of the gallery: what a site needs. Accounts, a chained log, extra fields, and people shared by stations.

A released migration never changes, so this uses none of the gallery's other modules but `resketching`.
"""

import hashlib
import json
import secrets
from collections.abc import Iterator, Sequence
from typing import Any

from irisdesk.gallery.resketching import resketch
from irisdesk.storage.cipher import Connection
from irisdesk.storage.migrations import run_script

_TABLES = """
-- An ID is typed, so it can be wrong, or be given twice. The uid is what a person is known by at every station.
ALTER TABLE subjects ADD COLUMN uid INTEGER;
ALTER TABLE subjects ADD COLUMN received INTEGER NOT NULL DEFAULT 0;  -- their ID was given at another station
ALTER TABLE subjects ADD COLUMN held INTEGER NOT NULL DEFAULT 0;  -- they are not recognised until a case is decided
ALTER TABLE subjects ADD COLUMN claimed TEXT COLLATE NOCASE;  -- their own ID, while it is in dispute
ALTER TABLE subjects ADD COLUMN consent_version TEXT NOT NULL DEFAULT '';
UPDATE subjects SET uid = uid_of(id, enrolled_at, operator);
CREATE UNIQUE INDEX subjects_by_uid ON subjects (uid);
CREATE INDEX subjects_by_claim ON subjects (claimed) WHERE claimed IS NOT NULL;
CREATE INDEX subjects_held ON subjects (held) WHERE held;

-- The other uids of a person whose records were merged.
CREATE TABLE merged_uids (
    uid INTEGER PRIMARY KEY,
    subject TEXT NOT NULL COLLATE NOCASE REFERENCES subjects ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX merged_uids_by_subject ON merged_uids (subject);

CREATE TABLE erased_uids (
    uid INTEGER NOT NULL,
    id TEXT NOT NULL COLLATE NOCASE,
    at TEXT NOT NULL,
    as_duplicate INTEGER NOT NULL,  -- only the record went, and nobody withdrew
    survivor INTEGER NOT NULL,  -- the uid of another record of the same eyes, or 0
    PRIMARY KEY (uid, id)
) WITHOUT ROWID;
CREATE INDEX erased_uids_by_id ON erased_uids (id);
INSERT INTO erased_uids SELECT uid_of(id, at, 'erased'), id, at, 0, 0 FROM erased;
-- The uid that a copy from before the erasure gives them. Their record was made just before its entry in the log.
INSERT OR IGNORE INTO erased_uids
SELECT uid_of(subject, strftime('%Y-%m-%dT%H:%M:%S+00:00', log.at, earlier), operator), erased.id, erased.at, 0, 0
FROM log JOIN erased ON erased.id = subject, (SELECT '0 seconds' AS earlier UNION SELECT '-1 seconds')
WHERE action = 'enrol';

-- Only of people who were changed after their enrolment.
CREATE TABLE lineages (
    subject TEXT PRIMARY KEY COLLATE NOCASE REFERENCES subjects ON DELETE CASCADE ON UPDATE CASCADE,
    versions TEXT NOT NULL
) WITHOUT ROWID;

-- A template without an image, of an eye that another station gave a different one.
CREATE TABLE spare_templates (eye INTEGER NOT NULL REFERENCES eyes ON DELETE CASCADE, bits BLOB NOT NULL);
CREATE INDEX spare_templates_by_eye ON spare_templates (eye);

CREATE TABLE fields (
    subject TEXT NOT NULL COLLATE NOCASE REFERENCES subjects ON DELETE CASCADE ON UPDATE CASCADE,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (subject, name)
) WITHOUT ROWID;
CREATE TABLE roster (id TEXT PRIMARY KEY COLLATE NOCASE, name TEXT NOT NULL, fields TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE consent_texts (version TEXT PRIMARY KEY, text TEXT NOT NULL, at TEXT NOT NULL) WITHOUT ROWID;

CREATE INDEX samples_poor ON samples (eye) WHERE exception != '';

CREATE TABLE cases (
    kind TEXT NOT NULL,
    first INTEGER NOT NULL,  -- uids, the smaller first, and the same twice for a case about one person
    second INTEGER NOT NULL,
    matter TEXT NOT NULL,  -- tells apart cases of one kind about the same people
    derived INTEGER NOT NULL,  -- every station finds it again for itself
    reported TEXT,  -- the facts, if somebody filed it
    decision TEXT,
    PRIMARY KEY (first, second, kind, matter)
) WITHOUT ROWID;
CREATE INDEX cases_by_second ON cases (second);
CREATE INDEX cases_open ON cases (derived) WHERE decision IS NULL;

CREATE TABLE accounts (
    key TEXT PRIMARY KEY,  -- the name without its case
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    lock TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE site (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

DROP TRIGGER log_is_never_edited;
ALTER TABLE log ADD COLUMN station TEXT NOT NULL DEFAULT '';
ALTER TABLE log ADD COLUMN seal BLOB NOT NULL DEFAULT x'';
CREATE INDEX log_by_uid ON log (uid);
-- The last entry's, kept apart so that cutting off the end of the log shows too.
CREATE TABLE log_seal (seal BLOB NOT NULL);
INSERT INTO log_seal VALUES (x'')
"""
_GUARD = """CREATE TRIGGER log_is_never_edited BEFORE UPDATE ON log
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"""
SEALED = "uid, at, operator, action, subject, facts, station"


def seal_of(previous: bytes, entry: Sequence[Any]) -> bytes:
    """It stands for an entry's `SEALED` columns, and for every entry before it."""
    return hashlib.sha256(previous + json.dumps(entry, default=repr).encode()).digest()


def to_version_3(db: Connection) -> None:
    db.create_function("uid_of", 3, _uid_of, deterministic=True)
    run_script(db, _TABLES)
    db.execute("INSERT INTO site VALUES ('seed', ?)", (json.dumps(secrets.token_hex(16)),))
    db.executemany("UPDATE log SET seal = ? WHERE id = ?", list(_seals(db)))
    db.execute("UPDATE log_seal SET seal = coalesce((SELECT seal FROM log ORDER BY id DESC LIMIT 1), x'')")
    db.execute(_GUARD)
    resketch(db)


def _uid_of(*facts: str) -> int:
    """A gallery and its copies are migrated apart, and must still agree on who is who."""
    return int.from_bytes(hashlib.sha256("\0".join(facts).encode()).digest()[:8]) >> 1


def _seals(db: Connection) -> Iterator[tuple[bytes, int]]:
    seal = b""
    for place, *entry in db.execute(f"SELECT id, {SEALED} FROM log ORDER BY id"):
        seal = seal_of(seal, entry)
        yield seal, place
