"""Writes a bundle, and opens one. It is a gallery's people, log and cases, without its keys, accounts or settings."""

import json
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from irisdesk.core.errors import DamageError, GalleryError
from irisdesk.core.faults import FileFault
from irisdesk.gallery.events import Action
from irisdesk.gallery.log import Log, file_note
from irisdesk.gallery.maintenance.snapshots import erasures_of, publish, snapshots
from irisdesk.gallery.maintenance.upkeep import drafting_in
from irisdesk.gallery.schema import BUNDLE, PEOPLES_TABLES
from irisdesk.gallery.store import Store
from irisdesk.recognition import ALGORITHM
from irisdesk.runtime.progress import Progress
from irisdesk.storage.cipher import require_sensible, storage_faults
from irisdesk.storage.encrypted import EncryptedFile
from irisdesk.storage.private import draft_folder

_SENDER = "sender"
_CHOSEN = "IN (SELECT value FROM json_each(?))"
_WHOLE_TABLES = ("log", "log_seal", "erased_uids", "consent_texts")
_NEWS = """SELECT id FROM subjects WHERE uid IN (SELECT survivor FROM erased_uids)
           OR id IN (SELECT subject FROM log WHERE at >= ?1 UNION SELECT subject FROM eyes WHERE enrolled_at >= ?1)"""


class Sender(NamedTuple):
    station_id: str
    station_name: str
    algorithm: str


def send(store: Store, operator: str, path: Path, passphrase: str, since: str, progress: Progress) -> int:
    """Returns how many people it holds. It appears whole or not at all, and never overwrites."""
    if path.exists():
        raise GalleryError(FileFault.EXISTS.at(path))
    if not path.absolute().parent.is_dir():  # as when the stick is not plugged in
        raise GalleryError(f"{path.parent}: no such folder")
    require_sensible(passphrase)
    with snapshots(store) as snapshot:
        with snapshot() as copy:
            _require_unaltered_log(copy)
            count = len(_changed_since(copy, since)) if since else len(copy.people)
        with drafting_in(store, operator, path.parent), storage_faults(path), draft_folder(path.parent) as folder:
            with store.change(operator) as change:
                change.log(Action.SEND, notes=file_note(path), people=count, since=since or None)
            while True:
                with snapshot() as copy, _new_bundle(draft := folder / path.name, path, passphrase) as bundle:
                    erasures, count = erasures_of(copy), _fill(bundle, copy, since, progress)
                if publish(store, erasures, draft, path):
                    return count
                draft.unlink()


def open_bundle(path: Path, passphrase: str) -> Store:
    """Every page and the log's chain are verified first, so a damaged or altered bundle is refused whole."""
    bundle = Store.open_untouched(path, passphrase, form=BUNDLE)
    try:
        if bundle.file.damage():
            raise DamageError(FileFault.BUNDLE_DAMAGED.at(path))
        if breaks := Log(bundle.file).breaks():
            raise DamageError(f"{path}: the bundle's log was altered at entry {breaks[0]:,}")
        if sender_of(bundle).algorithm != ALGORITHM:
            raise GalleryError(
                f"{path}: its templates are of another version; install the same irisdesk at both stations"
            )
    except BaseException:
        bundle.close()
        raise
    return bundle


def sender_of(bundle: Store) -> Sender:
    return Sender._make(bundle.site.get(_SENDER))


def _require_unaltered_log(store: Store) -> None:
    if breaks := Log(store.file).breaks():
        raise GalleryError(
            f"{store.file.path}: no bundle is written, since the log was altered at entry {breaks[0]:,}; "
            "the owner can put that on record with 'gallery check --accept-log REASON'"
        )


@contextmanager
def _new_bundle(draft: Path, path: Path, passphrase: str) -> Iterator[EncryptedFile]:
    """It answers to `path`, since the draft's name would mean nothing to the user."""
    try:
        with closing(EncryptedFile(draft, passphrase, BUNDLE, create=True)) as bundle:
            bundle.path = path
            yield bundle
    except GalleryError as error:
        raise GalleryError(str(error).replace(str(draft), str(path))) from None


def _changed_since(store: Store, since: str) -> list[str]:
    return [subject for (subject,) in store.file.query(_NEWS, since)]


def _fill(bundle: EncryptedFile, store: Store, since: str, progress: Progress) -> int:
    with bundle.writing() as db:

        def copy(table: str, rows: Iterable[Any]) -> None:
            columns = len(db.execute(f"PRAGMA table_info({table})").fetchall())
            db.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * columns)})", rows)

        db.execute("DELETE FROM log_seal")
        sender = Sender(store.site.station_id, store.site.station_name, ALGORITHM)
        copy("site", [(_SENDER, json.dumps(sender))])
        with store.file.reading():
            chosen = _changed_since(store, since) if since else None
            tables = (*PEOPLES_TABLES, "notes", *_WHOLE_TABLES)
            for table in progress(tables, len(tables), "Writing the bundle"):
                condition, values = "true", []
                if chosen is not None and table not in _WHOLE_TABLES:
                    condition, values = of_the_chosen(store, table), [json.dumps(chosen)]
                elif table == "notes":
                    condition = "subject != ''"  # a note about nobody known could name someone who is erased elsewhere
                with closing(store.file.rows(f"SELECT * FROM {table} WHERE {condition}", *values)) as rows:
                    copy(table, rows)
            copy(
                "cases", [case._replace(derived=False) for case in store.cases.all() if case.reported or case.decision]
            )
            return len(store.people) if chosen is None else len(chosen)


def of_the_chosen(store: Store, table: str) -> str:
    """A condition on one of `PEOPLES_TABLES`, which takes a JSON list of IDs."""
    if table == "subjects":
        return f"id {_CHOSEN}"
    if store.file.query("SELECT 1 FROM pragma_table_info(?) WHERE name = 'subject'", table):
        return f"subject {_CHOSEN}"
    return f"eye IN (SELECT id FROM eyes WHERE subject {_CHOSEN})"
