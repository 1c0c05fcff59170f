"""Bringing back a backup's people, without those who were erased after it was made."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from irisdesk.errors import DamageError, GalleryError
from irisdesk.gallery.schema import PEOPLES_TABLES
from irisdesk.gallery.store import Gallery
from irisdesk.gallery.upkeep import require_sound
from irisdesk.storage.cipher import journal_of, storage_faults

_IMAGES = "SELECT lower(subject), side, digest, subject FROM eyes LEFT JOIN samples ON eye = eyes.id"


class Replacement(NamedTuple):
    aside: Path | None  # where the damaged gallery now is
    erasures_kept: bool  # false if there was no log to read them from


def restore(gallery: Gallery, source: Gallery, discard_newer: bool = False) -> None:
    """Make the gallery's people those of a backup, in one transaction that running stations follow."""
    require_sound(source, "backup")
    if gallery.file.is_at(source.file.path):
        raise GalleryError(f"{source.file.path}: that is the gallery itself")
    with gallery.file.writing() as db, source.file.reading() as old:
        erased = _erased_since(source, gallery)
        kept = {row[:3] for row in old.execute(_IMAGES) if row[3] not in erased}
        lost = {row[3] for row in db.execute(_IMAGES) if row[:3] not in kept}
        if lost and not discard_newer:
            raise GalleryError(
                f"{source.file.path}: the gallery has newer eyes or images for {len(lost):,} of its people, "
                f"such as {min(lost)}; --discard-newer gives them up"
            )
        db.execute("DELETE FROM subjects")
        for table in PEOPLES_TABLES:
            rows = old.execute(f"SELECT * FROM {table}")
            db.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(rows.description))})", rows)
        db.executemany("INSERT INTO sketches VALUES (NULL, ?, ?)", old.execute("SELECT eye, bits FROM sketches"))
        gallery.people.drop(erased)
        gallery.log.add("restore", detail=f"{source.file.path.name}; people given up: {len(lost)}")


def restore_in_place_of(path: Path, source: Gallery, damaged: Gallery | None) -> Replacement:
    """Restore over a gallery that is missing or damaged. If that one still opens, pass it; it will be closed."""
    require_sound(source, "backup")
    aside = path.with_name(f"{path.name}.damaged-{datetime.now():%Y-%m-%d-%H%M%S}")
    with storage_faults(path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as folder:
            source.file.copy_to(copy := Path(folder) / path.name)
            with Gallery.open(copy, source.file.passphrase) as restored:
                erasures_kept = damaged is not None and _inherit(restored, damaged)
                restored.log.operator = source.log.operator
                restored.log.add("restore", detail=source.file.path.name)
            for old, new in ((path, aside), (journal_of(path), journal_of(aside))):
                if old.exists():
                    old.rename(new)
            copy.rename(path)
    return Replacement(aside if aside.exists() else None, erasures_kept)


def _inherit(restored: Gallery, damaged: Gallery) -> bool:
    """Take over the passphrase and, if it can be read, the log. Every page is signed, so what reads is true."""
    with damaged:
        if damaged.file.passphrase != restored.file.passphrase:
            restored.file.change_passphrase(damaged.file.passphrase)
        with suppress(DamageError), restored.file.writing() as db, damaged.file.reading() as old:
            restored.people.drop(_erased_since(restored, damaged))
            later = old.execute(
                "SELECT at, operator, action, subject, detail FROM log WHERE id > ? ORDER BY id",
                (_last_shared_entry(restored, damaged),),
            )
            db.executemany("INSERT INTO log VALUES (NULL, ?, ?, ?, ?, ?)", later)
            return True
    return False


def _last_shared_entry(backup: Gallery, gallery: Gallery) -> int:
    """Where the gallery's log goes on from the backup's; 0 if it does not, as with another gallery's backup."""
    for entry in backup.file.query("SELECT * FROM log ORDER BY id DESC LIMIT 1"):
        if gallery.file.query("SELECT * FROM log WHERE id = ?", entry[0]) == [entry]:
            return int(entry[0])
    return 0


def _erased_since(backup: Gallery, gallery: Gallery) -> set[str]:
    """By the log's order, since clocks get reset. Only two unrelated logs are ordered by time."""
    shared = _last_shared_entry(backup, gallery)
    erasures = gallery.file.query("SELECT subject, at FROM log WHERE id > ? AND action = 'erase'", shared)
    return {
        person.id
        for subject, at in erasures
        if (person := backup.people.find(subject)) and (shared or at >= person.enrolled_at)
    }
