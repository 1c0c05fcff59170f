"""Where a gallery's recordings are, and the keys that open them.

The keys are kept in the gallery, so changing its passphrase is one commit, however many recordings there are.
"""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from irisdesk.core.errors import GalleryError, PassphraseError, file_faults
from irisdesk.core.messages import Code, Message
from irisdesk.formats.folders import RECORDING_SUFFIX
from irisdesk.storage.encrypted import EncryptedFile
from irisdesk.storage.passphrase import RECORDINGS_SUFFIX
from irisdesk.storage.recordings import Recording, new_recording_path

_HOME = ""  # the name under which the gallery's own folder is remembered


class RecordingTrouble(Code):
    MISSING = (
        "missing",
        "the recordings in {folder} are not there any more; put the folder back or, if they were deleted, "
        "say so with 'gallery recordings delete --missing'",
    )
    UNCLAIMED = (
        "unclaimed",
        "the recordings in {folder} open with this passphrase, but no gallery has that name; "
        "if they are this gallery's, move them into {own}, and otherwise move the folder away",
    )
    UNREADABLE = (
        "unreadable",
        "{cause}; delete it with 'gallery recordings delete {name}' or, if it is another gallery's, move it away",
    )

    @classmethod
    def unreadable(cls, path: Path, cause: object) -> Message:
        return cls.UNREADABLE.about(cause=cause, name=path.name)


@dataclass(frozen=True)
class Survey:
    present: list[Path]
    missing: list[Path]  # their whole folder is gone, so they may have been moved and not deleted


def _is_folder(path: Path) -> bool:
    """False too for one in another user's home, where a gallery may have come from."""
    return os.path.isdir(path)  # noqa: PTH112


def _recordings_in(folder: Path) -> list[Path]:
    if not _is_folder(folder):
        return []
    with file_faults(folder):  # `glob` would take a folder that it may not read for an empty one
        return [path for path in folder.iterdir() if path.suffix == RECORDING_SUFFIX]


def has_gallery(folder: Path) -> bool:
    return os.path.exists(folder.with_suffix(""))  # noqa: PTH110


class RecordingFiles:
    def __init__(self, file: EncryptedFile) -> None:
        self._file = file
        self.folder = file.path.resolve().with_name(file.path.resolve().name + RECORDINGS_SUFFIX)

    def survey(self) -> Survey:
        """Those in the gallery's own folder, and those left in the folders that it had under other names."""
        known = {
            os.fsdecode(name): Path(os.fsdecode(folder))
            for name, folder in self._file.query("SELECT * FROM recordings")
        }
        former = {place for folder in known.values() for place in (folder, self.folder.with_name(folder.name))}
        present = _recordings_in(self.folder)
        for folder in sorted(former - {self.folder}):
            present += [path for path in _recordings_in(folder) if path.name in known or not has_gallery(folder)]
        found = {path.name for path in present} | {_HOME}
        missing = [folder / name for name, folder in known.items() if name not in found and not _is_folder(folder)]
        return Survey(sorted(present, key=lambda path: path.name), missing)

    def is_anothers(self, path: Path) -> bool:
        """This file is a copy, and the gallery that stands beside the recording looks after it."""
        return path.parent != self.folder and has_gallery(path.parent)

    def take_stock(self, forget: Path | None = None) -> None:
        """Remember where the recordings are, so that they are found after the gallery is renamed or moved."""
        survey = self.survey()
        places = [(path.name, path.parent) for path in (*survey.present, *survey.missing) if path != forget]
        rows = {(os.fsencode(name), os.fsencode(folder)) for name, folder in (*places, (_HOME, self.folder))}
        with self._file.writing() as db:
            if rows != set(db.execute("SELECT * FROM recordings")):
                db.execute("DELETE FROM recordings")
                db.executemany("REPLACE INTO recordings VALUES (?, ?)", rows)

    def out_of_reach(self, survey: Survey) -> list[Message]:
        """Recordings that are this gallery's, or may be, and that it cannot look after."""
        troubles = [
            RecordingTrouble.MISSING.about(folder=folder) for folder in sorted({path.parent for path in survey.missing})
        ]
        reached = {path.parent for path in survey.present} | {self.folder}
        for folder in sorted(set(self.folder.parent.glob(f"*{RECORDINGS_SUFFIX}")) - reached):
            if not has_gallery(folder) and any(map(self._opens, folder.glob(f"*{RECORDING_SUFFIX}"))):
                troubles.append(RecordingTrouble.UNCLAIMED.about(folder=folder, own=self.folder))
        return troubles

    def open(self, path: Path) -> Recording:
        """Under one of the gallery's keys or, as in version 1 and from `capture`, under its passphrase."""
        for key in self.keys():
            with suppress(PassphraseError):
                return Recording(path, key)
        try:
            return Recording(path, self._file.passphrase)
        except PassphraseError:
            cause = (
                "no key of this gallery opens it, so it is damaged, foreign, or newer than a backup that was restored"
            )
            raise PassphraseError(f"{path}: {cause}") from None

    def start(self) -> Recording:
        with self._file.writing():
            recording = Recording(new_recording_path(self.folder), self.keys()[0], create=True)
            self.take_stock()
        return recording

    def keys(self) -> list[str]:
        """The one for new recordings comes first."""
        return [key for (key,) in self._file.query("SELECT key FROM recording_keys ORDER BY current DESC")]

    def _opens(self, path: Path) -> bool:
        with suppress(GalleryError), self.open(path):
            return True
        return False
