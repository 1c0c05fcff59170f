"""Bringing back a backup's people, without those who were erased after it was made."""

from collections import Counter
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from irisdesk.core.errors import DamageError, GalleryError
from irisdesk.gallery.schema import PEOPLES_TABLES
from irisdesk.gallery.store import Gallery
from irisdesk.gallery.upkeep import require_sound
from irisdesk.storage.cipher import journal_of, storage_faults

_IMAGES = "SELECT lower(subject), side, digest, subject FROM eyes LEFT JOIN samples ON eye = eyes.id"


class Restored(NamedTuple):
    erasures_kept: bool  # false without a log that goes on from the backup's, since some may then be unknown
    aside: Path | None = None  # where the damaged gallery now is


def restore(gallery: Gallery, source: Gallery, discard_newer: bool = False) -> Restored:
    """Make the gallery's people those of a backup, in one transaction that running stations follow."""
    require_sound(source, "backup")
    if gallery.file.is_at(source.file.path):
        raise GalleryError(f"{source.file.path}: that is the gallery itself")
    with gallery.file.writing() as db, source.file.reading() as old:
        erased, continued = _erased_since(source, gallery)
        kept = {row[:3] for row in old.execute(_IMAGES) if row[3] not in erased}
        lost = {row[3] for row in db.execute(_IMAGES) if row[:3] not in kept}
        if lost and not discard_newer:
            raise GalleryError(
                f"{source.file.path}: it lacks eyes or images of {len(lost):,} of the gallery's people, "
                f"such as {min(lost)}; --discard-newer gives them up"
            )
        db.execute("DELETE FROM subjects")
        for table in PEOPLES_TABLES:
            rows = old.execute(f"SELECT * FROM {table}")
            db.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(rows.description))})", rows)
        db.executemany("INSERT INTO sketches VALUES (NULL, ?, ?)", old.execute("SELECT eye, bits FROM sketches"))
        gallery.people.drop(erased)
        if not continued:
            gallery.log.take_in(source.log)
        gallery.log.add("restore", detail=f"{source.file.path.name}; people given up: {len(lost)}")
    return Restored(continued)


def restore_in_place_of(path: Path, source: Gallery, damaged: Gallery | None) -> Restored:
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
    return Restored(erasures_kept, aside if aside.exists() else None)


def _inherit(restored: Gallery, damaged: Gallery) -> bool:
    """Take over the passphrase and, if it can be read, the log. Every page is signed, so what reads is true."""
    with damaged:
        if damaged.file.passphrase != restored.file.passphrase:
            restored.file.change_passphrase(damaged.file.passphrase)
        with suppress(DamageError), restored.transaction():
            erased, continued = _erased_since(restored, damaged)
            restored.people.drop(erased)
            restored.log.take_in(damaged.log)
            return continued
    return False


def _erased_since(backup: Gallery, gallery: Gallery) -> tuple[set[str], bool]:
    """The backup's people whom the gallery's log shows as erased, and whether that log goes on from the backup's.

    Either its order or its times may show it, since clocks get reset and logs get joined.
    """
    known, start = Counter(entry for _, entry in backup.log.erasures()), gallery.log.goes_on_from(backup.log)
    erased = set()
    for place, entry in gallery.log.erasures():
        if known[entry]:
            known[entry] -= 1
        elif (person := backup.people.find(entry.subject)) and (
            (start is not None and place > start) or entry.at >= person.enrolled_at
        ):
            erased.add(person.id)
    return erased, start is not None
