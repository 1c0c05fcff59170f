"""Checking and backing up a gallery, and changing its passphrase."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from irisdesk.core.errors import GalleryError
from irisdesk.core.faults import FileFault
from irisdesk.gallery.events import Action
from irisdesk.gallery.log import Change, Log, file_note
from irisdesk.gallery.maintenance.snapshots import Copy, erasures_of, publish, snapshots
from irisdesk.gallery.recordings import RecordingTrouble
from irisdesk.gallery.schema import PEOPLES_TABLES
from irisdesk.gallery.store import Store
from irisdesk.recognition import ALGORITHM
from irisdesk.storage.cipher import Connection, random_key, require_no_journal, require_sensible, storage_faults
from irisdesk.storage.private import draft_folder

_MOST_NAMED = 5


def check(store: Store, seal: str) -> list[str]:
    """What is wrong with the gallery or its recordings; nothing if all is sound."""
    with snapshots(store) as snapshot, snapshot() as copy:
        if damage := copy.file.damage():
            return [f"the file is damaged: {line}" for line in damage]
        problems = _check_tables(copy) + _check_log(copy, seal)
    return problems + _check_recordings(store)


def is_damaged(store: Store) -> bool:
    with snapshots(store) as snapshot, snapshot() as copy:
        return bool(copy.file.damage())


def _check_tables(store: Store) -> list[str]:
    with store.file.reading() as db:
        # The templates are most of the file, so one pass over them answers both questions.
        templates, owned = db.execute("SELECT count(*), count(id) FROM templates LEFT JOIN eyes ON id = eye").fetchone()
        eyes, stale = db.execute("SELECT count(*), sum(algorithm != ?) FROM eyes", (ALGORITHM,)).fetchone()
        sketches, indexed = db.execute(
            "SELECT count(*), count(eyes.id) FROM sketches LEFT JOIN eyes ON eyes.id = eye"
        ).fetchone()
        strays = sum(
            len(db.execute(f"PRAGMA foreign_key_check({table})").fetchall())
            for table in PEOPLES_TABLES
            if table != "templates"
        )
        counts = {
            "rows have lost their owner": strays + templates - owned + sketches - indexed,
            "eyes have no template": eyes - owned,
            "eyes are missing from the index": eyes - indexed,
            "eyes are miscounted": abs(eyes - len(store.templates)),
            "eyes cannot be re-encoded, so are not searched; enrol them again": stale,
        }
    return [f"{count} {problem}" for problem, count in counts.items() if count]


def _check_log(store: Store, seal: str) -> list[str]:
    if breaks := Log(store.file).breaks():
        places = ", ".join(f"{place:,}" for place in breaks[:_MOST_NAMED]) + ", …" * (len(breaks) > _MOST_NAMED)
        return [f"the log was altered: its chain of hashes breaks at entry {places}"]
    return [] if Log(store.file).has_seal(seal) else ["the log has no such seal: it was rewritten, or is another's"]


def _check_recordings(store: Store) -> list[str]:
    survey = store.recordings.survey()
    troubles = store.recordings.out_of_reach(survey)
    for path in survey.present:
        try:
            with store.recordings.open(path) as recording:
                recording.file.require_sound()
        except GalleryError as error:
            troubles.append(RecordingTrouble.unreadable(path, error))
    return [trouble.english for trouble in troubles]


def backup(store: Store, operator: str, path: Path) -> None:
    """An encrypted copy under the same passphrase, without the recordings. It never overwrites."""
    if path.exists():
        raise GalleryError(FileFault.EXISTS.at(path))
    require_no_journal(path)
    with drafting_in(store, operator, path.parent), storage_faults(path), draft_folder(path.parent) as folder:
        draft = Copy(store, folder)
        with draft.updated() as copy:
            copy.file.require_sound()
            erasures = erasures_of(copy)
        while not publish(store, erasures, draft.path, path):
            with draft.updated() as copy:
                erasures = erasures_of(copy)
    with store.change(operator) as change:
        change.log(Action.BACKUP, notes=file_note(path))


@contextmanager
def drafting_in(store: Store, operator: str, folder: Path) -> Iterator[None]:
    """The gallery remembers the folder meanwhile, so that a draft is found there after a kill."""
    with store.change(operator) as change:
        change.db.execute("REPLACE INTO draft_folders VALUES (?)", (os.fsencode(folder.resolve()),))
    yield
    with store.change(operator) as change:
        change.db.executemany("DELETE FROM draft_folders WHERE folder = ?", zip(store.clear_drafts()))


def change_passphrase(store: Store, operator: str, passphrase: str) -> None:
    """One commit changes it for the gallery and all its recordings, since it holds their keys."""

    def along(db: Connection) -> None:
        # Someone with an old backup and its passphrase has the old keys, but cannot open what is recorded from now on.
        db.execute("UPDATE recording_keys SET current = 0")
        db.execute("INSERT INTO recording_keys VALUES (?, 1)", (random_key(),))
        Change(db, operator, station).log(Action.PASSPHRASE_CHANGED)

    require_sensible(passphrase)
    with snapshots(store) as snapshot, snapshot() as copy:
        copy.file.require_sound()
    take_recordings_off_the_passphrase(store, "the passphrase is not changed")
    station = store.site.station_name
    store.accounts.write_slots(passphrase)
    store.file.change_passphrase(passphrase, along)
    store.accounts.write_slots()


def take_recordings_off_the_passphrase(store: Store, otherwise: str) -> None:
    """Before and after each step the gallery opens them all, so a kill strands none."""
    files, survey = store.recordings, store.recordings.survey()
    keys = files.keys()
    troubles = [trouble for trouble in files.out_of_reach(survey) if trouble.code is RecordingTrouble.UNCLAIMED]
    to_rekey = []
    for path in survey.present:
        if files.is_anothers(path):
            continue
        try:
            with files.open(path) as recording:
                if recording.file.passphrase not in keys:
                    recording.file.require_sound()
                    to_rekey.append(path)
        except GalleryError as error:
            troubles.append(RecordingTrouble.unreadable(path, error))
    if troubles:
        raise GalleryError(f"{otherwise}: {'; also, '.join(one.english for one in troubles)}")
    for path in to_rekey:
        with files.open(path) as recording:
            recording.file.change_passphrase(keys[0])
