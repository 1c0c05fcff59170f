"""Checking and backing up a gallery, and changing its passphrase."""

from contextlib import closing
from pathlib import Path

from irisdesk.core.errors import GalleryError, PassphraseError
from irisdesk.gallery.schema import PEOPLES_TABLES
from irisdesk.gallery.store import Gallery
from irisdesk.recognition import ALGORITHM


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
            for table in PEOPLES_TABLES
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
    require_sound(gallery, "gallery")
    gallery.file.copy_to(path)
    gallery.log.add("backup", detail=path.name)


def require_sound(source: Gallery, role: str) -> None:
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
