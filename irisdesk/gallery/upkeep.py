"""Checking, backing up and restoring a gallery, and changing its passphrase."""

from contextlib import closing
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from irisdesk.errors import GalleryError, PassphraseError
from irisdesk.gallery.store import Gallery
from irisdesk.recognition import ALGORITHM
from irisdesk.storage.cipher import journal_of, storage_faults

# Each before the tables that refer to it. The log is not here: a restore never rewrites it.
_PEOPLES_TABLES = ("subjects", "missing_eyes", "eyes", "templates", "samples", "matches")


def check(gallery: Gallery) -> list[str]:
    """What is wrong with the gallery; nothing if it is sound."""
    if damage := gallery.file.damage():
        return [f"the file is damaged: {line}" for line in damage]
    with gallery.file.reading() as db:
        # The templates are most of the file, so one pass over them answers both questions.
        templates, owned = db.execute("SELECT count(*), count(id) FROM templates LEFT JOIN eyes ON id = eye").fetchone()
        eyes, stale = db.execute("SELECT count(*), sum(algorithm != ?) FROM eyes", (ALGORITHM,)).fetchone()
        sketches, indexed = db.execute(
            "SELECT count(*), count(eyes.id) FROM sketches LEFT JOIN eyes ON eyes.id = eye"
        ).fetchone()
        strays = sum(
            len(db.execute(f"PRAGMA foreign_key_check({table})").fetchall())
            for table in _PEOPLES_TABLES
            if table != "templates"
        )
        counts = {
            "rows have lost their owner": strays + templates - owned + sketches - indexed,
            "eyes have no template": eyes - owned,
            "eyes are missing from the index": eyes - indexed,
            "eyes are miscounted": abs(eyes - len(gallery.templates)),
            "eyes cannot be re-encoded, so are not searched; enrol them again": stale,
        }
    return [f"{count} {problem}" for problem, count in counts.items() if count]


def backup(gallery: Gallery, path: Path) -> None:
    """An encrypted copy under the same passphrase, without the recordings. It never overwrites."""
    if path.exists():
        raise GalleryError(f"{path}: the file already exists")
    _require_sound(gallery, "gallery")
    gallery.file.copy_to(path)
    gallery.log.add("backup", detail=path.name)


def restore(gallery: Gallery, source: Gallery, discard_newer: bool = False) -> None:
    """Make the gallery's people those of a backup, in one transaction that running stations follow.

    People erased since the backup stay erased.
    """
    _require_sound(source, "backup")
    if gallery.file.is_at(source.file.path):
        raise GalleryError(f"{source.file.path}: that is the gallery itself")
    with gallery.file.writing() as db, source.file.reading() as old:
        kept = set(old.execute("SELECT lower(subject), side FROM eyes"))
        lost = sorted(
            {
                subject
                for subject, side in db.execute("SELECT lower(subject), side FROM eyes")
                if (subject, side) not in kept
            }
        )
        if lost and not discard_newer:
            raise GalleryError(
                f"{source.file.path}: it lacks eyes of {len(lost)} people in the gallery, such as {lost[0]}; "
                "--discard-newer gives them up"
            )
        db.execute("DELETE FROM subjects")
        for table in _PEOPLES_TABLES:
            rows = old.execute(f"SELECT * FROM {table}")
            db.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(rows.description))})", rows)
        db.executemany("INSERT INTO sketches VALUES (NULL, ?, ?)", old.execute("SELECT eye, bits FROM sketches"))
        db.execute(
            """DELETE FROM subjects WHERE id IN (
               SELECT subjects.id FROM log CROSS JOIN subjects ON subjects.id = subject
               WHERE action = 'erase' AND at >= enrolled_at)"""
        )
        gallery.log.add("restore", detail=f"{source.file.path.name}; people given up: {len(lost)}")


def restore_in_place_of(path: Path, source: Gallery) -> Path | None:
    """Restore over a gallery that is missing or too damaged to use. Returns where that one was moved."""
    _require_sound(source, "backup")
    aside = path.with_name(f"{path.name}.damaged-{datetime.now():%Y-%m-%d-%H%M%S}")
    with storage_faults(path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as folder:
            source.file.copy_to(copy := Path(folder) / path.name)
            for old, new in ((path, aside), (journal_of(path), journal_of(aside))):
                if old.exists():
                    old.rename(new)
            copy.rename(path)
    with Gallery.open(path, source.file.passphrase) as restored:
        restored.log.add("restore", detail=source.file.path.name)
    return aside if aside.exists() else None


def _require_sound(source: Gallery, role: str) -> None:
    if source.file.damage():
        raise GalleryError(f"{source.file.path}: the {role} is damaged")


def change_passphrase(gallery: Gallery, passphrase: str) -> None:
    """The gallery's goes last, so that after an interruption the same call finishes the job."""
    for path in gallery.recordings.paths():
        try:
            session = gallery.recordings.open(path)
        except PassphraseError:
            continue
        with closing(session.file):
            session.file.change_passphrase(passphrase)
    gallery.file.change_passphrase(passphrase)
    gallery.log.add("passphrase changed")
