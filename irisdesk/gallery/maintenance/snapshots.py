"""Copies of a gallery to read at leisure, since nobody can commit to the gallery itself while it is being read."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, nullcontext
from pathlib import Path

from irisdesk.core.errors import DamageError
from irisdesk.gallery.schema import GALLERY
from irisdesk.gallery.store import Store
from irisdesk.storage.cipher import storage_faults
from irisdesk.storage.encrypted import EncryptedFile
from irisdesk.storage.pages import PageCopy
from irisdesk.storage.private import draft_folder, link_or_move

_WORTH_COPYING, _ROOM_FOR_STATIONS = 2**25, 2**28  # bytes
Erasures = tuple[int, float]


class Copy:
    """A draft that can be brought up to date again and again, at the cost of only what has changed."""

    def __init__(self, store: Store, folder: Path) -> None:
        self._file, self._pages = store.file, PageCopy(folder / "copy")
        self.path = self._pages.path

    def updated(self) -> "closing[Store]":
        """It answers to the gallery's name. Close it before the next."""
        try:
            self._file.update(self._pages)
            copy = EncryptedFile(self.path, self._file.raw_key(self._file.passphrase), GALLERY)
        except DamageError:
            _require_same_passphrase(self._file)
            raise DamageError(f"{self._file.path}: the gallery is damaged") from None
        copy.path = self._file.path
        return closing(Store(copy))


@contextmanager
def snapshots(store: Store) -> Iterator[Callable[[], AbstractContextManager[Store]]]:
    """Each call gives the gallery as it then is: itself if it is small or too damaged, or if a copy has no room."""
    path = store.file.path.absolute()
    with storage_faults(store.file.path):
        size, room = path.stat().st_size, shutil.disk_usage(path.parent).free - _ROOM_FOR_STATIONS
    if not (_WORTH_COPYING <= size <= room and os.access(path.parent, os.W_OK)):
        yield lambda: nullcontext(store)
        return

    def snapshot() -> AbstractContextManager[Store]:
        try:
            with storage_faults(store.file.path):
                return copy.updated()
        except DamageError:
            _require_same_passphrase(store.file)
            return nullcontext(store)

    with ExitStack() as closer:
        with storage_faults(store.file.path):
            copy = Copy(store, closer.enter_context(draft_folder(path.parent)))
        yield snapshot


def erasures_of(store: Store) -> Erasures:
    """It changes with every erasure."""
    return store.file.query("SELECT count(*), total(as_duplicate) FROM erased_uids")[0]


def publish(store: Store, erasures: Erasures, draft: Path, path: Path) -> bool:
    """Gives a draft its name, unless someone has been erased since the snapshot that it was made from."""
    with store.file.reading(), storage_faults(path):
        if is_current := erasures_of(store) == erasures:
            link_or_move(draft, path)
    return is_current


def _require_same_passphrase(file: EncryptedFile) -> None:
    """A change of it by another program looks like damage to a copy, but any read of the file tells them apart."""
    file.query("PRAGMA user_version")
