"""Bringing back a backup's people, without those who were erased after it was made.

Which came first is read from the two logs, never from a clock.
"""

from collections.abc import Collection
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from irisdesk.core.errors import DamageError, GalleryError
from irisdesk.core.subjects import subject_key
from irisdesk.gallery.events import Action
from irisdesk.gallery.log import APPEND, FIELDS, Change
from irisdesk.gallery.maintenance.erasing import drop, drop_notes_of_the_absent
from irisdesk.gallery.schema import PEOPLES_TABLES
from irisdesk.gallery.store import Store
from irisdesk.storage.cipher import Connection, journal_of, storage_faults
from irisdesk.storage.private import draft_folder, link_or_move

# All that a person's record holds. A row that the gallery has and the backup lacks would be lost.
_HOLDINGS = (
    "SELECT subject, side, digest FROM eyes LEFT JOIN samples ON eye = eyes.id",
    "SELECT id, name, consent_given, consent_method, consent_note FROM subjects",
    "SELECT subject, side, reason FROM missing_eyes",
)
_MOST_NAMED = 100
_CHANGES_TO_A_PERSON = (Action.ENROL, Action.RE_ENROL, Action.REFRESH, Action.RENAME, Action.CONSENT)


@dataclass(frozen=True)
class Restored:
    """What a restore did.

    Attributes:
        erasures_kept: False without a log that goes on from the backup's, since later erasures may then be unknown.
        still_erased: The IDs of the backup's people who were left out, having been erased.
        given_up: The IDs of those who lost something that the backup lacks, as far as that is known.
        aside: Where a damaged gallery now is.
    """

    erasures_kept: bool
    still_erased: tuple[str, ...] = ()
    given_up: tuple[str, ...] = ()
    aside: Path | None = None


def restore(store: Store, operator: str, backup: Store, discard_newer: bool) -> Restored:
    """Make the gallery's people those of a backup, in one transaction that running stations follow."""
    if store.file.is_at(backup.file.path):
        raise GalleryError(f"{backup.file.path}: that is the gallery itself")
    backup.file.require_sound("backup")
    with store.change(operator) as change:
        db, erased, continued = change.db, _erased_since(backup, store), _goes_on_from(store, backup)
        erased_there = _erased_in(backup, store)
        lost = tuple(subject for subject in _lacking(backup, store, erased) if subject not in erased_there)
        if lost and not discard_newer:
            raise GalleryError(
                f"{backup.file.path}: it lacks eyes, images, names or consent that {len(lost):,} of the gallery's "
                f"people have now, such as {lost[0]}; --discard-newer gives those up"
            )
        db.execute("DELETE FROM subjects")
        for table in PEOPLES_TABLES:
            columns = len(db.execute(f"PRAGMA table_info({table})").fetchall())
            _copy(db, f"INSERT INTO {table} VALUES ({','.join('?' * columns)})", backup, f"SELECT * FROM {table}")
        _copy(db, "INSERT INTO sketches VALUES (NULL, ?, ?)", backup, "SELECT eye, bits FROM sketches")
        _take_in(db, backup, with_log=not continued)
        _finish(change, erased, lost, erased_there)
    return Restored(continued, erased, lost)


def restore_in_place_of(path: Path, operator: str, backup: Store, damaged: Store | None, passphrase: str) -> Restored:
    """Restore over a gallery that is missing or damaged. If that one still opens, pass it; it will be closed."""
    backup.file.require_sound("backup")
    aside = path.with_name(f"{path.name}.damaged-{datetime.now():%Y-%m-%d-%H%M%S-%f}")
    with storage_faults(path), draft_folder(path.parent) as folder:
        try:
            backup.file.copy_to(copy := folder / path.name)
            with closing(Store.open(copy, backup.file.passphrase)) as restored:
                if passphrase != backup.file.passphrase:
                    restored.file.change_passphrase(passphrase)
                done = _inherit(restored, operator, damaged)
        except GalleryError as error:  # the draft's name would mean nothing to the user
            raise GalleryError(str(error).replace(str(copy), str(path))) from None
        if damaged:
            damaged.close()
        if journal_of(path).exists():
            journal_of(path).rename(journal_of(aside))
        if path.exists():
            link_or_move(path, aside)
        copy.replace(path)
    return Restored(done.erasures_kept, done.still_erased, done.given_up, aside if aside.exists() else None)


def _inherit(restored: Store, operator: str, damaged: Store | None) -> Restored:
    """Take over whatever can be read of the keys and the log. Pages are signed, so that is true."""
    done = Restored(False)
    # Not through `Store.change`, which would take the draft's folder for the gallery's.
    with restored.file.writing() as db:
        if damaged:
            with suppress(DamageError), restored.file.writing():
                keys = damaged.file.query("SELECT * FROM recording_keys")
                db.execute("UPDATE recording_keys SET current = 0")
                db.executemany("REPLACE INTO recording_keys VALUES (?, ?)", keys)
            with suppress(DamageError), restored.file.writing():
                erased, continued = _erased_since(restored, damaged), _goes_on_from(damaged, restored)
                changed = _subjects_only_in(damaged, restored, *_CHANGES_TO_A_PERSON)
                gone = {subject_key(subject) for subject in _subjects_only_in(damaged, restored, Action.ERASE)}
                _append_log(db, damaged)
                done = Restored(continued, erased, tuple(one for one in changed if subject_key(one) not in gone))
            for read in (_take_in_notes, _take_in_places):
                with suppress(DamageError), restored.file.writing():
                    read(db, damaged)
        _finish(Change(db, operator), done.still_erased, done.given_up)
    return done


def _finish(
    change: Change, erased: tuple[str, ...], given_up: tuple[str, ...], erased_there: Collection[str] = ()
) -> None:
    db = change.db
    drop(db, [*erased, *erased_there])
    drop_notes_of_the_absent(db)
    db.execute("DELETE FROM erased")
    db.execute(
        """REPLACE INTO erased SELECT subject, at FROM log
           WHERE action = ? AND NOT EXISTS (SELECT 1 FROM subjects WHERE subjects.id = subject) ORDER BY id""",
        (Action.ERASE,),
    )
    named = list(given_up[:_MOST_NAMED]) or None
    change.log(Action.RESTORE, given_up=len(given_up), such_as=named, still_erased=len(erased))


def _copy(db: Connection, insert: str, source: Store, select: str) -> None:
    with closing(source.file.rows(select)) as rows:
        db.executemany(insert, rows)


def _take_in(db: Connection, backup: Store, with_log: bool) -> None:
    _copy(db, "INSERT OR IGNORE INTO recording_keys VALUES (?, 0)", backup, "SELECT key FROM recording_keys")
    _take_in_notes(db, backup)
    if with_log:
        _append_log(db, backup)


def _take_in_notes(db: Connection, other: Store) -> None:
    """Not those about nobody known, which may be about someone erased since."""
    _copy(db, "INSERT OR IGNORE INTO notes VALUES (?, ?, ?, ?, ?)", other, "SELECT * FROM notes WHERE subject != ''")


def _take_in_places(db: Connection, other: Store) -> None:
    db.execute("DELETE FROM recordings")
    _copy(db, "INSERT INTO recordings VALUES (?, ?)", other, "SELECT * FROM recordings")


def _append_log(db: Connection, other: Store) -> None:
    """The other's entries that this log lacks."""
    held = {uid for (uid,) in db.execute("SELECT uid FROM log")}
    with closing(other.file.rows(f"SELECT {FIELDS} FROM log ORDER BY id")) as rows:
        db.executemany(APPEND, (row for row in rows if row[0] not in held))


def _goes_on_from(later: Store, earlier: Store) -> bool:
    last = earlier.file.query("SELECT uid FROM log ORDER BY id DESC LIMIT 1")
    return all(later.file.query("SELECT 1 FROM log WHERE uid = ?", uid) for (uid,) in last)


def _subjects_only_in(store: Store, other: Store, *actions: Action) -> list[str]:
    """Whom the entries are about that one log has and the other lacks."""
    sql = f"SELECT uid, subject FROM log WHERE action IN ({','.join('?' * len(actions))})"
    known = {uid for uid, _ in other.file.query(sql, *actions)}
    return sorted({subject for uid, subject in store.file.query(sql, *actions) if uid not in known})


def _erased_since(backup: Store, store: Store) -> tuple[str, ...]:
    """The backup's people of whose erasure it does not know."""
    people = map(backup.people.find, _subjects_only_in(store, backup, Action.ERASE))
    return tuple(sorted({person.id for person in people if person}))


def _erased_in(backup: Store, store: Store) -> set[str]:
    """The gallery's people whom a later backup shows as erased. It must know all that was ever done to them here."""
    unknown_to_it = set(map(subject_key, _subjects_only_in(store, backup, *_CHANGES_TO_A_PERSON)))
    enrolled = {
        subject_key(subject)
        for (subject,) in store.file.query("SELECT subject FROM log WHERE action = ?", Action.ENROL)
    }
    people = map(store.people.find, _subjects_only_in(backup, store, Action.ERASE))
    known = enrolled - unknown_to_it
    return {one.id for one in people if one and subject_key(one.id) in known and not backup.people.find(one.id)}


def _lacking(backup: Store, store: Store, erased: tuple[str, ...]) -> tuple[str, ...]:
    left_out, lost = set(erased), set()
    for sql in _HOLDINGS:
        kept = {row for row in backup.file.rows(sql) if row[0] not in left_out}
        lost |= {row[0] for row in store.file.rows(sql) if row not in kept}
    return tuple(sorted(lost))
