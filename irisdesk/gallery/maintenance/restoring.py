"""Bringing back a backup's people, without those who were erased after it was made.

Which came first is read from the two logs, never from a clock.
"""

import secrets
from collections.abc import Collection, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from irisdesk.core.errors import DamageError, GalleryError
from irisdesk.core.subjects import subject_key
from irisdesk.gallery.cases import CaseRow
from irisdesk.gallery.events import Action
from irisdesk.gallery.log import Change, append_new
from irisdesk.gallery.maintenance import naming
from irisdesk.gallery.maintenance.conflicts import look_for_conflicts
from irisdesk.gallery.maintenance.correcting import split_off_and_erased, take_out
from irisdesk.gallery.maintenance.erasing import (
    ErasedUid,
    all_erasures,
    bar,
    drop,
    drop_notes_of_the_absent,
    given_up_key,
    is_erased,
)
from irisdesk.gallery.maintenance.person import Person
from irisdesk.gallery.maintenance.rewriting import Rewrite
from irisdesk.gallery.maintenance.snapshots import snapshots
from irisdesk.gallery.store import Store
from irisdesk.storage.cipher import Connection, journal_of, storage_faults
from irisdesk.storage.keyslots import KeySlots
from irisdesk.storage.private import draft_folder, link_or_move

_MOST_NAMED = 100
_CHANGES_TO_A_PERSON = (
    Action.ENROL,
    Action.RE_ENROL,
    Action.REFRESH,
    Action.RENAME,
    Action.CONSENT,
    Action.CORRECT_ID,
    Action.FIELDS_CHANGED,
    Action.MERGE,
    Action.SPLIT,
)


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


class _Plan(NamedTuple):
    people: Rewrite
    erased: tuple[str, ...]  # in the gallery, since the backup
    erased_there: set[str]  # according to a later backup
    lost: tuple[str, ...]
    continued: bool


def restore(store: Store, operator: str, backup: Store, discard_newer: bool) -> Restored:
    """Make the gallery's people those of a backup, in one transaction that running stations follow.

    It is planned on a snapshot. What stations do meanwhile counts as done afterwards, or else it is planned again.
    """
    if store.file.is_at(backup.file.path):
        raise GalleryError(f"{backup.file.path}: that is the gallery itself")
    backup.file.require_sound("backup")
    with snapshots(store) as snapshot:
        while True:
            with snapshot() as copy, copy.file.reading():
                plan = _plan(copy, backup)
            if plan.lost and not discard_newer:
                raise GalleryError(
                    f"{backup.file.path}: it lacks eyes, images, names or consent that {len(plan.lost):,} of the "
                    f"gallery's people have now, such as {plan.lost[0]}; --discard-newer gives those up"
                )
            plan.people.read_ahead()
            with store.change(operator) as change:
                if plan.people.still_holds_for(store):
                    newcomers = plan.people.enrolled_meanwhile(store)
                    _carry_out(store, change, backup, plan)
                    break
    _search_again_for(store, operator, newcomers)
    return Restored(plan.continued, plan.erased, plan.lost)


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
                _keep_only_present_accounts(restored, path)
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


def _plan(store: Store, backup: Store) -> _Plan:
    erased, erased_there = _erased_since(backup, store), _erased_in(backup, store)
    people = Rewrite(store, backup, leaving_out=erased)
    return _Plan(people, erased, erased_there, tuple(sorted(people.lost - erased_there)), _goes_on_from(store, backup))


def _carry_out(store: Store, change: Change, backup: Store, plan: _Plan) -> None:
    db = change.db
    strangers = split_off_and_erased(store)
    uids = {subject: store.people.uids_of(subject) for subject in plan.lost if not backup.people.find(subject)}
    plan.people.apply(store)
    take_out(store, change, strangers)
    for subject, own in uids.items():
        if not any(map(store.people.with_uid, own)):
            store.site.put(given_up_key(subject), sorted(own))
    _copy(db, "INSERT OR IGNORE INTO recording_keys VALUES (?, 0)", backup, "SELECT key FROM recording_keys")
    _copy(db, "INSERT OR IGNORE INTO consent_texts VALUES (?, ?, ?)", backup, "SELECT * FROM consent_texts")
    if not plan.continued:
        append_new(db, backup.file)
    _finish(store, change, all_erasures(backup), plan.erased, plan.lost, plan.erased_there)


def _search_again_for(store: Store, operator: str, uids: Collection[int]) -> None:
    """Whoever was enrolled during a restore was not compared with the people whom it brought back."""
    for uid in uids:
        store.templates.load_index()  # before the lock is taken
        with store.change(operator):
            if subject := store.people.with_uid(uid):
                look_for_conflicts(store, subject, Person.read(store, subject))
                naming.renew_holds(store)


def _inherit(restored: Store, operator: str, damaged: Store | None) -> Restored:
    """Take over whatever can be read of the keys and the log. Pages are signed, so that is true."""
    done, erased_uids = Restored(False), list[ErasedUid]()
    # Not through `Store.change`, which would take the draft's folder for the gallery's.
    with restored.file.writing() as db:
        change = Change(db, operator, restored.site.station_name)
        if damaged:
            with suppress(DamageError), restored.file.writing():
                keys = damaged.file.query("SELECT * FROM recording_keys")
                db.execute("UPDATE recording_keys SET current = 0")
                db.executemany("REPLACE INTO recording_keys VALUES (?, ?)", keys)
            with suppress(DamageError), restored.file.writing():
                erased, continued = _erased_since(restored, damaged), _goes_on_from(damaged, restored)
                changed = _subjects_only_in(damaged, restored, *_CHANGES_TO_A_PERSON)
                gone = {subject_key(subject) for subject in _subjects_only_in(damaged, restored, Action.ERASE)}
                append_new(db, damaged.file)
                done = Restored(continued, erased, tuple(one for one in changed if subject_key(one) not in gone))
            with suppress(DamageError):
                erased_uids = all_erasures(damaged)
            for read in (_take_in_notes, _take_in_places, _take_in_accounts):
                with suppress(DamageError), restored.file.writing():
                    read(db, damaged)
            with suppress(DamageError), restored.file.writing():
                take_out(restored, change, split_off_and_erased(damaged))
            with suppress(DamageError), restored.file.writing():
                restored.cases.add(_still_true(damaged.cases.all()))
        _finish(restored, change, erased_uids, done.still_erased, done.given_up)
    return done


def _keep_only_present_accounts(restored: Store, path: Path) -> None:
    """The backup may hold the account of someone who has left since, or a password that was changed."""
    present = {}
    with suppress(GalleryError):
        present = KeySlots(path).locks()
    for name, lock in restored.accounts.locks().items():
        if present.get(name) != lock:
            restored.accounts.remove(name)


def _finish(
    store: Store,
    change: Change,
    erased_uids: list[ErasedUid],
    erased: tuple[str, ...],
    given_up: tuple[str, ...],
    erased_there: Collection[str] = (),
) -> None:
    db = change.db
    drop(db, [*erased, *erased_there], stay_listed=[*erased, *erased_there])
    db.execute("DELETE FROM erased")
    bar(store, erased_uids)
    # A damaged gallery may have given up its log, but not its table of erasures.
    only_logged = db.execute(
        """SELECT subject, max(at) FROM log WHERE action = ? AND subject COLLATE NOCASE NOT IN
           (SELECT id FROM subjects UNION SELECT id FROM erased_uids) AND subject NOT GLOB '* #??????' GROUP BY 1""",
        (Action.ERASE,),
    )
    bar(store, [ErasedUid(secrets.randbits(63), *row) for row in only_logged.fetchall()])
    naming.allot_all(store)
    if listed := db.execute(
        "SELECT id FROM erased WHERE id IN (SELECT id FROM roster UNION SELECT subject FROM notes)"
    ).fetchall():
        drop(db, [subject for (subject,) in listed])
    elif not (erased or erased_there):  # `drop` does this too, and it reads every note
        drop_notes_of_the_absent(db)
    named = list(given_up[:_MOST_NAMED]) or None
    change.log(Action.RESTORE, given_up=len(given_up), such_as=named, still_erased=len(erased))


def _copy(db: Connection, insert: str, source: Store, select: str) -> None:
    with closing(source.file.rows(select)) as rows:
        db.executemany(insert, rows)


def _take_in_notes(db: Connection, other: Store) -> None:
    """Not those about nobody known, which may be about someone erased since."""
    _copy(db, "INSERT OR IGNORE INTO notes VALUES (?, ?, ?, ?, ?)", other, "SELECT * FROM notes WHERE subject != ''")


def _take_in_places(db: Connection, other: Store) -> None:
    db.execute("DELETE FROM recordings")
    _copy(db, "INSERT INTO recordings VALUES (?, ?)", other, "SELECT * FROM recordings")


def _take_in_accounts(db: Connection, other: Store) -> None:
    _copy(db, "REPLACE INTO accounts VALUES (?, ?, ?, ?)", other, "SELECT * FROM accounts")


def _still_true(cases: Iterable[CaseRow]) -> list[CaseRow]:
    """What was filed or dismissed. Any other decision changed someone, and is undone with that change."""
    kept = (case._replace(derived=False, decision=case.decision if case.is_dismissed else None) for case in cases)
    return [case for case in kept if case.reported or case.decision]


def _goes_on_from(later: Store, earlier: Store) -> bool:
    last = earlier.file.query("SELECT uid FROM log ORDER BY id DESC LIMIT 1")
    return all(later.file.query("SELECT 1 FROM log WHERE uid = ?", uid) for (uid,) in last)


def _subjects_only_in(store: Store, other: Store, *actions: Action) -> list[str]:
    """Whom the entries are about that one log has and the other lacks."""
    sql = f"SELECT uid, subject FROM log WHERE action IN ({','.join('?' * len(actions))})"
    known = {uid for uid, _ in other.file.query(sql, *actions)}
    return sorted({subject for uid, subject in store.file.query(sql, *actions) if uid not in known})


def _erased_since(backup: Store, store: Store) -> tuple[str, ...]:
    """The backup's people of whose erasure it does not know, also if their ID was corrected in between."""
    people = map(backup.people.find, _subjects_only_in(store, backup, Action.ERASE))
    erased = {person.id for person in people if person}
    with suppress(DamageError):
        # Whoever is still here was not the one who was erased under their ID.
        erased = {subject for subject in erased if not store.people.with_uid(backup.people.uid_of(subject))}
        # Nor does the erasure of a duplicate say anything of whoever else has its ID.
        as_duplicates = store.file.query("SELECT lower(id) FROM erased_uids GROUP BY id HAVING min(as_duplicate)")
        erased = {subject for subject in erased if (subject_key(subject),) not in as_duplicates}
        stored = filter(None, (backup.people.with_uid(one.uid) for one in all_erasures(store)))
        erased |= {subject for subject in stored if is_erased(store, backup.people.uids_of(subject))}
    return tuple(sorted(erased))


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
