"""The `irisdesk gallery` commands that look after the file as a whole."""

import os
import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from irisdesk.cli.options import AsJson, Compression, GalleryFile, ImageType, Operator, Scheduler
from irisdesk.cli.output import ANSWER_IS_NO, emit, progress_bar, tell
from irisdesk.cli.unlock import ask, open_gallery
from irisdesk.core.errors import DamageError, GalleryError, InputError, PassphraseError

if TYPE_CHECKING:
    from irisdesk.gallery import Gallery

NEW_PASSPHRASE, BACKUP_PASSPHRASE = "IRISDESK_NEW_PASSPHRASE", "IRISDESK_BACKUP_PASSPHRASE"
Backup = Annotated[Path, typer.Argument(metavar="FILE")]


def check(gallery_file: GalleryFile = None, as_json: AsJson = False) -> None:
    """Verify every page and record."""
    from irisdesk.gallery import upkeep

    with open_gallery(gallery_file) as gallery:
        problems = upkeep.check(gallery)
    emit(
        {"sound": not problems, "problems": problems},
        f"{gallery.file.path}: {'; '.join(problems[:3]) or 'sound'}",
        as_json,
    )
    if problems:
        raise typer.Exit(ANSWER_IS_NO)


def duplicates(scheduler: Scheduler = None, gallery_file: GalleryFile = None, as_json: AsJson = False) -> None:
    """Find eyes that are enrolled twice."""
    from irisdesk.auditing import gallery_duplicates
    from irisdesk.runtime.cluster import on_cluster

    with open_gallery(gallery_file) as gallery, on_cluster(scheduler):
        found = gallery_duplicates(gallery, progress_bar)
    for pair in found:
        names = (f"{subject} ({eye} eye)" for subject, eye in zip(pair.subjects, pair.eyes, strict=True))
        emit(vars(pair), f"{' = '.join(names)}, distance {pair.distance:.3f}", as_json)
    if not found:
        tell("No duplicates.")


def export(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder.")],
    subjects: Annotated[list[str] | None, typer.Argument(metavar="[ID]...", help="Default: everyone.")] = None,
    suffix: Annotated[str, typer.Option("--format", metavar="iso|iir|an2|png")] = "iso",
    image_type: ImageType = 1,
    compression: Compression = "png",
    operator: Operator = "",
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Write the stored images, unencrypted."""
    from irisdesk.exchange.exporting import export_gallery
    from irisdesk.exchange.output import Output

    output = Output(f".{suffix.lstrip('.')}", image_type, compression)
    with open_gallery(gallery_file, operator) as gallery:
        for sample, path in export_gallery(gallery, subjects or [], out, output, progress_bar):
            emit({"subject": sample.subject, "eye": sample.eye, "path": str(path)}, str(path), as_json)


def backup(file: Backup, operator: Operator = "", gallery_file: GalleryFile = None, as_json: AsJson = False) -> None:
    """Write an encrypted copy, also while the station runs."""
    from irisdesk.gallery import upkeep

    with open_gallery(gallery_file, operator) as gallery:
        upkeep.backup(gallery, file)
    emit({"backup": str(file)}, f"Backed up to {file}, under the same passphrase.", as_json)


def restore(
    file: Backup,
    discard_newer: Annotated[bool, typer.Option("--discard-newer", help="Give up what the backup lacks.")] = False,
    operator: Operator = "",
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Bring back a backup's people. Those erased since stay erased."""
    from irisdesk.gallery import default_gallery_path, restoring

    path = gallery_file or default_gallery_path()
    with _open_backup(file, operator) as source, _open_if_possible(path, operator) as gallery:
        if gallery and not gallery.file.damage():
            erasures_kept, aside = restoring.restore(gallery, source, discard_newer)
        else:
            erasures_kept, aside = restoring.restore_in_place_of(path, source, gallery)
    text = f"Restored {path} from {file}."
    if aside:
        text += " Enrolments since the backup are not in it."
        text += f" The damaged gallery is now {aside}, which erasing does not reach."
    if not erasures_kept:
        text += " There is no log of the time since the backup: if anyone was erased in it, erase them again."
    emit({"restored": str(path), "damaged": aside and str(aside), "erasures_kept": erasures_kept}, text, as_json)


def _open_backup(path: Path, operator: str) -> "Gallery":
    """It may be from before a change of passphrase."""
    try:
        return open_gallery(path, operator, passphrase=os.environ.get(BACKUP_PASSPHRASE))
    except PassphraseError as error:
        if not sys.stdin.isatty():
            raise PassphraseError(f"{error}; an older passphrase goes in {BACKUP_PASSPHRASE}") from None
        tell(str(error))
        return open_gallery(path, operator, passphrase=ask(path, BACKUP_PASSPHRASE, new=False))


def _open_if_possible(path: Path, operator: str) -> "AbstractContextManager[Gallery | None]":
    try:
        return open_gallery(path, operator) if path.exists() else nullcontext()
    except DamageError:
        return nullcontext()
    except PassphraseError as error:
        raise GalleryError(
            f"{error}; if you are sure of the passphrase, move the file away and restore again"
        ) from None


def passphrase(
    remember: Annotated[bool, typer.Option("--remember", help="Keep the present one in the system keyring.")] = False,
    forget: Annotated[bool, typer.Option("--forget", help="Take it out of the keyring.")] = False,
    operator: Operator = "",
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Change the passphrase. The new one is asked for, or read from IRISDESK_NEW_PASSPHRASE."""
    from irisdesk.gallery import default_gallery_path, upkeep
    from irisdesk.storage import passphrase as keys

    path = gallery_file or default_gallery_path()
    if remember and forget:
        raise InputError("give either --remember or --forget")
    done, remembered = [], False
    if forget:
        keys.forget_passphrase(path)
        done.append("The keyring no longer holds the passphrase.")
    else:
        with open_gallery(path, operator) as gallery:
            if not remember:
                tell(keys.CANNOT_BE_RECOVERED)
                upkeep.change_passphrase(gallery, os.environ.get(NEW_PASSPHRASE) or ask(path, NEW_PASSPHRASE, new=True))
                done.append("The passphrase is changed. Backups keep the old one; restart any open station.")
            if remembered := remember or keys.remembered_passphrase(path) is not None:
                try:
                    keys.remember_passphrase(path, gallery.file.passphrase)
                except PassphraseError as error:
                    raise PassphraseError(" But ".join([*done, str(error)])) from None
                done.append("The keyring holds the passphrase.")
    emit({"changed": not (remember or forget), "remembered": remembered}, " ".join(done), as_json)
