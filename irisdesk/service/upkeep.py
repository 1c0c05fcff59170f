"""Looking after a gallery as a whole."""

import os
import re
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from irisdesk.core.errors import DamageError, GalleryError, InputError, PassphraseError
from irisdesk.core.subjects import checked_text
from irisdesk.gallery.log import Log
from irisdesk.gallery.maintenance import restoring, upkeep
from irisdesk.gallery.maintenance.reencoding import reencode
from irisdesk.gallery.maintenance.restoring import Restored
from irisdesk.gallery.schema import GALLERY
from irisdesk.gallery.store import Store
from irisdesk.runtime.progress import silent
from irisdesk.service.actor import Acting, Actor, operator_named
from irisdesk.service.roles import Right
from irisdesk.storage.passphrase import stored_passphrase

__all__ = ["Restored", "Upkeep", "restore_file"]
_MOVE_IT_AWAY = "move the file away, and restore again"


class Upkeep(Acting):
    """`Gallery.upkeep`. All of it works while stations are running."""

    def check(self, seal: str = "") -> list[str]:
        """Verify every page, record and recording, and the log's chain. Returns what is wrong, if anything.

        Args:
            seal: What `Gallery.log.seal` once was. It shows a log that was altered and then chained anew.
        """
        if not re.fullmatch("([0-9a-f]{16,64})?", seal.strip(), re.IGNORECASE):
            raise InputError(f"{seal!r} is not a seal; give at least its first 16 characters")
        return upkeep.check(self._store, seal.strip())

    def accept_log(self, reason: str) -> bool:
        """Put on record that the log was altered, so that bundles can be sent again. Returns whether it was."""
        with self._change(Right.OWN) as change:
            if altered := bool((log := Log(self._store.file)).breaks()):
                log.accept_breaks(change, checked_text(reason, "reason", required=True))
        return altered

    def backup(self, path: str | os.PathLike[str]) -> None:
        """Write an encrypted copy under the same passphrase, without the recordings. It never overwrites a file."""
        self._require(Right.EXPORT)
        upkeep.backup(self._store, self._operator, Path(path))

    def restore(
        self, backup: str | os.PathLike[str], passphrase: str | None = None, *, discard_newer: bool = False
    ) -> Restored:
        """Make the gallery's people those of a backup. The log is kept, and people erased since stay erased.

        Args:
            backup: The file, which is not changed.
            passphrase: The backup's, if it is not the gallery's present one.
            discard_newer: Give up the eyes, images, names and consent that the backup lacks, and do not refuse.
        """
        self._require(Right.MANAGE)
        file = self._store.file
        with _open_backup(Path(backup), passphrase or file.passphrase, file.path) as source:
            return _restore(self._store, self._operator, source, discard_newer)

    def change_passphrase(self, passphrase: str) -> None:
        """Change it for the gallery and its recordings together, or not at all. Backups keep the old one."""
        self._require(Right.OWN)
        upkeep.change_passphrase(self._store, self._operator, passphrase)


def restore_file(
    path: Path,
    backup: Path,
    backup_passphrase: str,
    passphrase_for: Callable[[Path], str],
    operator: str,
    discard_newer: bool,
) -> Restored:
    """Like `Upkeep.restore`, for a gallery that may also be damaged, empty or missing.

    `PassphraseError` always means the backup's.
    """
    with ExitStack() as closer:
        source = closer.enter_context(_open_backup(backup, backup_passphrase, path))
        store = _open_if_possible(path, passphrase_for)
        if store and not upkeep.is_damaged(closer.enter_context(closing(store))):
            return _restore(store, Actor.owner(store, operator).name, source, discard_newer)
        present = store.file.passphrase if store else stored_passphrase(path)
        return restoring.restore_in_place_of(
            path, operator_named(operator), source, store, present or backup_passphrase
        )


def _open_backup(path: Path, passphrase: str, gallery: Path) -> "closing[Store]":
    return closing(Store.open_untouched(path, passphrase, gallery.absolute().parent))


def _restore(store: Store, operator: str, backup: Store, discard_newer: bool) -> Restored:
    restored = restoring.restore(store, operator, backup, discard_newer)
    reencode(store, operator, silent)
    return restored


def _open_if_possible(path: Path, passphrase_for: Callable[[Path], str]) -> Store | None:
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return None
    if not GALLERY.recognises(path):
        raise GalleryError(
            f"{path}: not an irisdesk gallery, or its start is damaged; if it is the right one, {_MOVE_IT_AWAY}"
        )
    try:
        return Store.open(path, passphrase_for(path))
    except DamageError:
        return None
    except PassphraseError as error:
        raise GalleryError(f"{error}; if you are sure of the passphrase, {_MOVE_IT_AWAY}") from None
