"""Checking, backing up and restoring a gallery, and changing its passphrase."""

from contextlib import closing
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from irisdesk.errors import GalleryError, PassphraseError
from irisdesk.gallery.store import Gallery
from irisdesk.recognition import ALGORITHM
from irisdesk.storage.encrypted import storage_faults

# Each before the tables that refer to it. The log is not here: a restore never rewrites it.
_PEOPLES_TABLES = ("subjects", "missing_eyes", "eyes", "templates", "samples", "matches")


def check(gallery: Gallery) -> list[str]:
    """What is wrong with the gallery; nothing if it is sound."""
    if damage := gallery.file.damage():
        return [f"the file is damaged: {line}" for line in damage]
    counts = {
        "eyes have no template": "SELECT count(*) FROM eyes WHERE id NOT IN (SELECT eye FROM templates)",
        "eyes are missing from the index": "SELECT count(*) FROM eyes WHERE id NOT IN (SELECT eye FROM sketches)",
        "eyes are miscounted": "SELECT abs((SELECT count(*) FROM eyes) - count) FROM counters WHERE name = 'eyes'",
        "eyes cannot be re-encoded, so are not searched; enrol them again": (
            f"SELECT count(*) FROM eyes WHERE algorithm != '{ALGORITHM}'"
        ),
    }
    return [f"{count} {problem}" for problem, sql in counts.items() if (count := gallery.file.query(sql)[0][0])]


def backup(gallery: Gallery, path: Path) -> None:
    """An encrypted copy under the same passphrase, without the recordings. It never overwrites."""
    if path.exists():
        raise GalleryError(f"{path}: the file already exists")
    gallery.file.copy_to(path)
    gallery.log.add("backup", detail=path.name)


def restore(gallery: Gallery, source: Gallery, discard_newer: bool = False) -> None:
    """Make the gallery's people those of a backup, in one transaction that running stations follow.

    People erased since the backup stay erased.
    """
    _require_sound(source)
    if source.file.path.samefile(gallery.file.path):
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
    _require_sound(source)
    aside = path.with_name(f"{path.name}.damaged-{datetime.now():%Y-%m-%d-%H%M%S}") if path.exists() else None
    with storage_faults(path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as folder:
            source.file.copy_to(copy := Path(folder) / path.name)
            if aside:
                path.rename(aside)
            # A journal left by the old file would be played into the new one.
            path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
            copy.rename(path)
    with Gallery.open(path, source.file.passphrase) as restored:
        restored.log.add("restore", detail=source.file.path.name)
    return aside


def _require_sound(source: Gallery) -> None:
    if source.file.damage():
        raise GalleryError(f"{source.file.path}: the backup is damaged")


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
