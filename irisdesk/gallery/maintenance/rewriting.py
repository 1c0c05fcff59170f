"""Finds the people in whom a gallery differs from a backup, and rewrites only those."""

import json
import marshal
from collections import Counter, defaultdict, deque
from collections.abc import Collection, Generator, Iterator
from contextlib import closing
from typing import Any

from irisdesk.gallery.cases import CaseDecision
from irisdesk.gallery.lineage import CONSENT_COLUMNS
from irisdesk.gallery.maintenance import naming
from irisdesk.gallery.maintenance.sending import of_the_chosen
from irisdesk.gallery.maintenance.snapshots import erasures_of
from irisdesk.gallery.schema import PEOPLES_TABLES
from irisdesk.gallery.store import Store

# The first column of each of these queries is `subject`.
# A row that the gallery has and the backup lacks would be lost.
_HOLDINGS = (
    "SELECT subject, side, digest FROM eyes LEFT JOIN samples ON eye = eyes.id",
    "SELECT id AS subject, name, consent_given, consent_method, consent_note FROM subjects",
    "SELECT subject, side, reason FROM missing_eyes",
    "SELECT subject, name, value FROM fields",
)
_UIDS = "SELECT id AS subject, uid FROM subjects UNION ALL SELECT subject, uid FROM merged_uids"
# An image is known by its digest, and stands for the templates that were made from it.
_RECORDS = (
    f"SELECT id AS subject, uid, claimed, received, name, operator, enrolled_at, {CONSENT_COLUMNS} FROM subjects",
    "SELECT subject, uid FROM merged_uids",
    *(f"SELECT * FROM {table}" for table in ("lineages", "fields", "missing_eyes")),
    """SELECT subject, side, digest, taken_at, operator, origin, camera, exception
       FROM eyes JOIN samples ON eye = eyes.id""",
    """SELECT subject, side, enrolled_at, EXISTS (SELECT 1 FROM sketches WHERE eye = eyes.id),
              EXISTS (SELECT 1 FROM templates WHERE eye = eyes.id)
       FROM eyes""",
    """SELECT subject, side, algorithm, bits FROM eyes JOIN templates ON templates.eye = eyes.id
       WHERE NOT EXISTS (SELECT 1 FROM samples WHERE samples.eye = eyes.id)""",
    "SELECT subject, side, bits FROM spare_templates JOIN eyes ON eye = eyes.id",
)
_MATCHES = "SELECT subject, side, at, distance FROM matches CROSS JOIN eyes ON eye = eyes.id"
_ENROLLED_SINCE = """SELECT DISTINCT uid FROM sketches CROSS JOIN eyes ON sketches.eye = eyes.id
                     CROSS JOIN subjects ON subject = subjects.id
                     WHERE sketches.id > ? AND EXISTS (SELECT 1 FROM samples WHERE samples.eye = eyes.id)"""
_LISTED = "(SELECT value FROM json_each(?1))"
_NUMBERED_ANEW = ("eyes", "samples", "sketches")
_PEOPLE_AT_ONCE = 2000


class Rewrite:
    """It is worked out on a snapshot, which takes long, and applied to the gallery, which does not.

    Attributes:
        lost: The IDs of those who have something that the backup lacks.
    """

    def __init__(self, snapshot: Store, backup: Store, leaving_out: Collection[str]) -> None:
        self._backup, left_out = backup, set(leaving_out)
        self._subjects = sorted(_differing(snapshot, backup) | left_out)
        ours, theirs = (list(_about(store, _UIDS, self._subjects)) for store in (snapshot, backup))
        self._coming = sorted({subject for subject, _ in theirs} - left_out)
        self._uids = json.dumps([uid for _, uid in (*ours, *theirs)])
        former = _former_ids(ours, theirs)
        # Notes cannot be shared out between records that were merged, so they get only those that the backup has.
        self._going = {subject for subject, ids in former.items() if len(ids) > 1 or "" in ids}
        self._moves = {old: max(ids) for old, ids in former.items() if old not in ids and len(ids - {""}) == 1}
        # Not the notes about nobody known, which may be about someone erased since.
        self._notes = set(backup.file.rows("SELECT * FROM notes WHERE subject != ''"))
        self._notes -= {note for note in snapshot.file.rows("SELECT * FROM notes") if self._going.isdisjoint(note[2:4])}
        ((self._last_sketch,),) = snapshot.file.query("SELECT coalesce(max(id), 0) FROM sketches")
        self._grounds = self._grounds_in(snapshot)
        self.lost = {
            subject
            for sql in _HOLDINGS
            for subject, *_ in set(_about(snapshot, sql, self._subjects)) - set(_about(backup, sql, self._coming))
        }

    def read_ahead(self) -> None:
        """Into the disk's cache, so that a slow stick is not waited for under the lock."""
        for table in (*PEOPLES_TABLES, "sketches"):
            deque(self._rows_of(table, self._coming[:_PEOPLE_AT_ONCE]), maxlen=0)

    def still_holds_for(self, store: Store) -> bool:
        """Whether all that has happened since the snapshot was to other people, and brought no erasure or conflict."""
        return self._grounds_in(store) == self._grounds

    def enrolled_meanwhile(self, store: Store) -> list[int]:
        """The uids of those who were searched for without the people who are coming back."""
        return [uid for (uid,) in store.file.query(_ENROLLED_SINCE, self._last_sketch)] if self._coming else []

    def apply(self, store: Store) -> None:
        with store.file.writing() as db:
            if self._going:  # before anyone else has their ID
                db.execute(
                    f"DELETE FROM notes WHERE subject IN {_LISTED} OR other IN {_LISTED}",
                    (json.dumps(list(self._going)),),
                )
            for number, old in enumerate(self._moves):  # by way of a third ID, since two may have swapped theirs
                naming.hand_over(store, old, naming.marked(old, number))
            for number, (old, new) in enumerate(self._moves.items()):
                naming.hand_over(store, naming.marked(old, number), new)
            db.executemany("DELETE FROM subjects WHERE id = ?", zip(self._subjects))
            for start in range(0, len(self._coming), _PEOPLE_AT_ONCE):
                self._insert(store, self._coming[start : start + _PEOPLE_AT_ONCE])
            db.executemany("REPLACE INTO notes VALUES (?, ?, ?, ?, ?)", self._notes)
            # A decision that changed someone goes with the change, and the backup's cases are asked again.
            db.execute(
                f"""UPDATE cases SET decision = NULL WHERE json_extract(decision, '$[2]') != ?2
                    AND (first IN {_LISTED} OR second IN {_LISTED})""",
                (self._uids, CaseDecision.DISMISS),
            )
            db.execute("DELETE FROM cases WHERE coalesce(reported, decision) IS NULL")
            db.execute("UPDATE cases SET derived = 0 WHERE derived")
            store.cases.add(self._backup.cases.all())

    def _grounds_in(self, store: Store) -> object:
        query = store.file.query
        return (
            _fingerprints(store, self._subjects),
            set(query(f"SELECT * FROM ({_UIDS}) WHERE uid IN {_LISTED}", self._uids)),
            set(query("SELECT kind, first, second, matter FROM cases WHERE derived")),
            erasures_of(store),
        )

    def _insert(self, store: Store, subjects: list[str]) -> None:
        """Eyes get new numbers, since others may have theirs by now. That also tells stations to load them."""
        numbers: dict[int, int] = {}
        with store.file.writing() as db:
            for table in (*PEOPLES_TABLES, "sketches"):
                columns = [name for _, name, *_ in db.execute(f"PRAGMA table_info({table})")]
                values = ("NULL" if name == "id" and table in _NUMBERED_ANEW else f":{name}" for name in columns)
                insert = f"INSERT INTO {table} VALUES ({','.join(values)})"
                with closing(self._rows_of(table, subjects)) as rows:
                    for row in (dict(zip(columns, one, strict=True)) for one in rows):
                        number = db.execute(insert, row | {"eye": numbers.get(row.get("eye", 0))}).lastrowid
                        if table == "eyes":
                            numbers[row["id"]] = number

    def _rows_of(self, table: str, subjects: list[str]) -> Generator[Any, None, None]:
        condition = of_the_chosen(self._backup, table)
        if table in _NUMBERED_ANEW:  # in their old order, without sorting the images themselves
            condition = f"id IN (SELECT id FROM {table} WHERE {condition}) ORDER BY id"
        return self._backup.file.rows(f"SELECT * FROM {table} WHERE {condition}", json.dumps(subjects))


def _differing(store: Store, backup: Store) -> set[str]:
    """Matches that only the gallery has do not count, or it would be everyone who has come by since."""
    ours, theirs = _fingerprints(store), _fingerprints(backup)
    matches = set(backup.file.rows(_MATCHES))
    matches.difference_update(store.file.rows(_MATCHES))
    return {subject for subject, *_ in (*(ours.items() ^ theirs.items()), *matches)}


def _fingerprints(store: Store, subjects: list[str] | None = None) -> dict[str, int]:
    sums: Counter[str] = Counter()
    for part, sql in enumerate(_RECORDS):
        for row in store.file.rows(sql) if subjects is None else _about(store, sql, subjects):
            sums[row[0]] += hash(marshal.dumps((part, row), 0))  # tuples' own hashes add up alike after a swap
    return dict(sums)


def _about(store: Store, sql: str, subjects: list[str]) -> Iterator[Any]:
    return store.file.rows(f"SELECT * FROM ({sql}) WHERE subject IN {_LISTED}", json.dumps(subjects))


def _former_ids(ours: list[tuple[str, int]], theirs: list[tuple[str, int]]) -> dict[str, set[str]]:
    """The IDs in the backup of all that each record here was made from. An empty one stands for what it lacks."""
    was, former = {uid: subject for subject, uid in theirs}, defaultdict(set)
    for subject, uid in ours:
        former[subject].add(was.get(uid, ""))
    return former
