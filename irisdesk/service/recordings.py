"""A gallery's recordings."""

from contextlib import closing
from pathlib import Path

from irisdesk.core.errors import GalleryError, InputError
from irisdesk.gallery import Action
from irisdesk.gallery.log import file_note
from irisdesk.service.actor import Acting
from irisdesk.service.roles import Right
from irisdesk.storage.cipher import journal_of, storage_faults
from irisdesk.storage.encrypted import close_everywhere
from irisdesk.storage.private import draft_folder, link_or_move
from irisdesk.storage.recordings import Recording


class Recordings(Acting):
    """`Gallery.recordings`."""

    def paths(self) -> list[Path]:
        """Oldest first."""
        return self._store.recordings.survey().present

    def missing(self) -> list[Path]:
        """Where those were whose folder is gone. They stop an erasure until they are back, or deleted."""
        return self._store.recordings.survey().missing

    def named(self, name: str) -> Path:
        survey = self._store.recordings.survey()
        for path in (*survey.present, *survey.missing):
            if Path(name).name in (path.name, path.stem):
                return path
        raise InputError(f"{self._store.file.path}: it has no recording called {name!r}")

    def open(self, path: Path) -> Recording:
        return self._store.recordings.open(path)

    def start(self) -> Recording:
        with self._change(Right.ENROL) as change:
            change.log(Action.RECORDING_STARTED)
            return self._store.recordings.start()

    def log_stop(self) -> None:
        with self._store.change(self._operator) as change:
            change.log(Action.RECORDING_STOPPED)

    def delete(self, path: Path) -> None:
        """Whatever in this program is reading it is closed first. One that is missing is forgotten."""
        with self._change(Right.ERASE) as change, storage_faults(path):
            if path.resolve() != self.named(path.name).resolve():
                raise InputError(f"{path}: it is not one of this gallery's recordings")
            change.log(Action.RECORDING_DELETED, notes=file_note(path), missing=not path.exists() or None)
            close_everywhere(path)
            self._store.recordings.take_stock(forget=path)
            path.unlink(missing_ok=True)
            journal_of(path).unlink(missing_ok=True)

    def copy(self, path: Path, target: Path) -> None:
        """A copy that opens anywhere, with the gallery's present passphrase alone. Erasing does not reach it."""
        if target.exists():
            raise GalleryError(f"{target}: the file already exists")
        with self.open(path) as recording, storage_faults(target), draft_folder(target.parent) as folder:
            recording.file.require_sound()
            with self._change(Right.OWN) as change:
                change.log(Action.RECORDING_COPIED, notes=file_note(path))
            recording.file.copy_to(draft := folder / target.name)
            with closing(Recording(draft, recording.file.passphrase).file) as copy:
                copy.change_passphrase(self._store.file.passphrase)
            link_or_move(draft, target)
