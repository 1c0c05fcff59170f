"""One open gallery file, and its parts. It applies no rules; `irisdesk.service` does."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Self

from irisdesk.core.errors import InputError, ReadOnlyError
from irisdesk.gallery.accounts import AccountTable
from irisdesk.gallery.cases import CaseTable
from irisdesk.gallery.log import Change
from irisdesk.gallery.people import Directory
from irisdesk.gallery.recordings import RecordingFiles
from irisdesk.gallery.samples import Samples
from irisdesk.gallery.schema import GALLERY
from irisdesk.gallery.site import SiteSettings
from irisdesk.gallery.templates import Templates
from irisdesk.storage.cipher import random_key
from irisdesk.storage.encrypted import EncryptedFile, Format
from irisdesk.storage.private import clear_drafts


class Store:
    def __init__(self, file: EncryptedFile, closer: ExitStack | None = None) -> None:
        self.file = file
        self.people, self.samples, self.templates = Directory(file), Samples(file), Templates(file)
        self.recordings, self.site = RecordingFiles(file), SiteSettings(file)
        self.accounts, self.cases = AccountTable(file), CaseTable(file)
        self._closer = closer or ExitStack()
        self._closer.callback(file.close)
        self._has_changed = False

    @classmethod
    def open(cls, path: Path, passphrase: str, create: bool = False) -> Self:
        """An older file is upgraded or, if it cannot be written, read through a copy."""
        try:
            return cls(EncryptedFile(path, passphrase, GALLERY, create))
        except ReadOnlyError:
            return cls.open_untouched(path, passphrase)

    @classmethod
    def open_untouched(cls, path: Path, passphrase: str, scratch: Path | None = None, form: Format = GALLERY) -> Self:
        """For reading. If it is of an older version, an upgraded copy is kept under `scratch` until it is closed."""
        with ExitStack() as closer:
            file = closer.enter_context(closing(EncryptedFile(path, passphrase, form, upgrade=False)))
            if not file.is_current:
                file = closer.enter_context(file.upgraded_copy(scratch or Path(tempfile.gettempdir())))
            file.query("PRAGMA query_only = ON")
            return cls(file, closer.pop_all())

    @classmethod
    def throwaway(cls) -> Self:
        """It is deleted on closing. Its key is never stored, so whatever a crash leaves behind is unreadable."""
        with ExitStack() as closer:
            folder = Path(closer.enter_context(tempfile.TemporaryDirectory(prefix="irisdesk-")))
            return cls(EncryptedFile(folder / "throwaway.irisdb", random_key(), GALLERY, create=True), closer.pop_all())

    def close(self) -> None:
        self._closer.close()

    @contextmanager
    def change(self, operator: str) -> Iterator[Change]:
        """All or nothing, also inside another."""
        with self.file.writing() as db:
            if not self._has_changed:  # not on opening, so that reading a gallery never writes to it
                with suppress(InputError):
                    self.recordings.take_stock()
            yield Change(db, operator, self.site.station_name)
        self._has_changed = True

    def clear_drafts(self) -> list[bytes]:
        """Removes what killed backups and restores left. Returns the folders of backups that are now clear."""
        clear_drafts(self.file.path.absolute().parent)
        folders = [folder for (folder,) in self.file.query("SELECT folder FROM draft_folders")]
        return [folder for folder in folders if clear_drafts(Path(os.fsdecode(folder)))]
