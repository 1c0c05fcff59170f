"""The gallery's tables as first released; `version_2` and `version_3` change them. Times are ISO 8601 in UTC."""

from irisdesk.gallery.version_2 import to_version_2
from irisdesk.gallery.version_3 import to_version_3
from irisdesk.storage.encrypted import Format

_VERSION_1 = """
CREATE TABLE subjects (
    id TEXT PRIMARY KEY COLLATE NOCASE,
    name TEXT NOT NULL,
    consent TEXT NOT NULL,
    operator TEXT NOT NULL,
    enrolled_at TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE missing_eyes (
    subject TEXT NOT NULL COLLATE NOCASE REFERENCES subjects ON DELETE CASCADE ON UPDATE CASCADE,
    side TEXT NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (subject, side)
) WITHOUT ROWID;

CREATE TABLE eyes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    subject TEXT NOT NULL COLLATE NOCASE REFERENCES subjects ON DELETE CASCADE ON UPDATE CASCADE,
    side TEXT NOT NULL,
    enrolled_at TEXT NOT NULL,
    algorithm TEXT NOT NULL,
    UNIQUE (subject, side)
);
CREATE INDEX eyes_by_algorithm ON eyes (algorithm);

CREATE TABLE templates (
    eye INTEGER PRIMARY KEY REFERENCES eyes ON DELETE CASCADE,
    bits BLOB NOT NULL
);

-- What the search index holds in memory. A changed template gets a new id, so that a reader
-- catches up by loading the ids past its last.
CREATE TABLE sketches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    eye INTEGER NOT NULL UNIQUE REFERENCES eyes ON DELETE CASCADE,
    bits BLOB NOT NULL
);

CREATE TABLE samples (
    id INTEGER PRIMARY KEY,
    eye INTEGER NOT NULL REFERENCES eyes ON DELETE CASCADE,
    digest BLOB NOT NULL,
    taken_at TEXT NOT NULL,
    operator TEXT NOT NULL,
    origin TEXT NOT NULL,
    camera TEXT NOT NULL,
    exception TEXT NOT NULL,
    score REAL NOT NULL,
    iris_x REAL NOT NULL,
    iris_y REAL NOT NULL,
    template BLOB NOT NULL,
    image BLOB NOT NULL,
    UNIQUE (eye, digest)
);

CREATE TABLE matches (
    eye INTEGER NOT NULL REFERENCES eyes ON DELETE CASCADE,
    at TEXT NOT NULL,
    distance REAL NOT NULL,
    measures TEXT NOT NULL
);
CREATE INDEX matches_by_eye ON matches (eye);

CREATE TABLE counters (name TEXT PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO counters VALUES ('eyes', 0);
CREATE TRIGGER eye_added AFTER INSERT ON eyes
BEGIN UPDATE counters SET count = count + 1 WHERE name = 'eyes'; END;
CREATE TRIGGER eye_removed AFTER DELETE ON eyes
BEGIN UPDATE counters SET count = count - 1 WHERE name = 'eyes'; END;

CREATE TABLE log (
    id INTEGER PRIMARY KEY,
    at TEXT NOT NULL,
    operator TEXT NOT NULL,
    action TEXT NOT NULL,
    subject TEXT NOT NULL,
    detail TEXT NOT NULL
);
CREATE TRIGGER log_is_never_edited BEFORE UPDATE ON log
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER log_is_never_cut BEFORE DELETE ON log
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END
"""

GALLERY = Format("gallery", b"IRDB", (_VERSION_1, to_version_2, to_version_3))
# A bundle has the same tables, so the same code reads it, and the same migrations upgrade it.
BUNDLE = Format("bundle", b"IRBN", GALLERY.migrations)
# Each before the tables that refer to it. The log is not here: a restore never rewrites it.
PEOPLES_TABLES = (
    *("subjects", "merged_uids", "lineages", "fields", "missing_eyes"),
    *("eyes", "templates", "spare_templates", "samples", "matches", "without_views"),
)
