"""The `irisdesk gallery` commands that look after the file as a whole."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from irisdesk.cli.options import (
    AsJson,
    AssumeLossless,
    Compression,
    GalleryFile,
    ImageType,
    Profile,
    Scheduler,
)
from irisdesk.cli.output import ANSWER_IS_NO, emit, progress_bar, tell
from irisdesk.cli.unlock import ask, open_gallery, operator_name, passphrase_for, signs_in
from irisdesk.core.errors import InputError, PassphraseError, SignInError

NEW_PASSPHRASE, BACKUP_PASSPHRASE = "IRISDESK_NEW_PASSPHRASE", "IRISDESK_BACKUP_PASSPHRASE"
Backup = Annotated[Path, typer.Argument(metavar="FILE")]


def check(
    seal: Annotated[str, typer.Option(metavar="HASH", help="An earlier seal, which the log must still hold.")] = "",
    accept_log: Annotated[str, typer.Option(metavar="REASON", help="Put on record that the log was altered.")] = "",
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Verify every page, record and recording, and the log's chain."""
    with open_gallery(gallery_file) as gallery:
        if accept_log and not gallery.upkeep.accept_log(accept_log):
            tell("The log has no break to accept.")
        problems = gallery.upkeep.check(seal)
        present = None if problems else gallery.log.seal or None
    text = f"{gallery.path}: {'; '.join(problems[:3]) or 'sound'}"
    emit({"sound": not problems, "problems": problems, "seal": present}, text, as_json)
    if present and not as_json:
        tell(f"The log's seal is {present}.")
    if problems:
        raise typer.Exit(ANSWER_IS_NO)


def duplicates(scheduler: Scheduler = None, gallery_file: GalleryFile = None, as_json: AsJson = False) -> None:
    """Find eyes that are enrolled twice, and file them for a supervisor."""
    from irisdesk.auditing import gallery_duplicates
    from irisdesk.auditing.filing import file_duplicates
    from irisdesk.runtime.cluster import on_cluster

    with open_gallery(gallery_file) as gallery, on_cluster(scheduler):
        found = gallery_duplicates(gallery, progress_bar)
        if filed := file_duplicates(gallery, found):
            tell(filed.english)
    for pair in found:
        names = (f"{subject} ({eye} eye)" for subject, eye in zip(pair.subjects, pair.eyes, strict=True))
        emit(vars(pair), f"{' = '.join(names)}, distance {pair.distance:.3f}", as_json)
    if not found:
        tell("No duplicates.")


def export(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder.")],
    subjects: Annotated[list[str] | None, typer.Argument(metavar="[ID]...", help="Default: everyone.")] = None,
    suffix: Annotated[str, typer.Option("--format", metavar="iso|iir|an2|png")] = "iso",
    image_type: ImageType = None,
    compression: Compression = None,
    profile: Profile = "",
    assume_lossless: AssumeLossless = False,
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Write people's images, names and consent, unencrypted."""
    from irisdesk.exchange.exporting import Export
    from irisdesk.exchange.index import INDEX_NAME
    from irisdesk.exchange.output import Output
    from irisdesk.formats.entries import some_of

    output = Output.chosen(f".{suffix.lstrip('.')}", image_type, compression, profile, assume_lossless)
    with open_gallery(gallery_file) as gallery:
        job = Export(gallery, subjects or [], out, output)
        for sample, path in job.write(progress_bar):
            emit({"subject": sample.subject, "eye": sample.eye, "path": str(path)}, str(path), as_json)
    for reason, images in job.left_out.items():
        people = some_of(list(dict.fromkeys(image.subject for image in images)))
        tell(f"Left out: {len(images):,} of the images, of {people}: {reason}.")
    if job.eyes_without_images:
        tell(f"Left out: {job.eyes_without_images:,} eyes that were loaded without images.")
    tell(f"{out / INDEX_NAME} holds names, consent, operators and reasons. The log and past matches are left out.")
    if job.left_out:
        raise typer.Exit(ANSWER_IS_NO)


def backup(file: Backup, gallery_file: GalleryFile = None, as_json: AsJson = False) -> None:
    """Write an encrypted copy, also while the station runs."""
    with open_gallery(gallery_file) as gallery:
        gallery.upkeep.backup(file)
    emit({"backup": str(file)}, f"Backed up to {file}, under the same passphrase.", as_json)


def restore(
    file: Backup,
    discard_newer: Annotated[bool, typer.Option("--discard-newer", help="Give up what the backup lacks.")] = False,
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Bring back a backup's people. Those erased since stay erased."""
    from irisdesk.formats.entries import some_of
    from irisdesk.gallery.schema import GALLERY
    from irisdesk.service import default_gallery_path
    from irisdesk.service.upkeep import Restored, restore_file
    from irisdesk.storage.passphrase import stored_passphrase

    path = gallery_file or default_gallery_path()
    GALLERY.require(file)

    def restore_with(typed: str | None) -> Restored:
        if signs_in(path):
            with open_gallery(path) as gallery:
                return gallery.upkeep.restore(file, typed, discard_newer=discard_newer)
        return restore_file(path, file, typed or passphrase_for(file), passphrase_for, operator_name(), discard_newer)

    try:
        done = restore_with(os.environ.get(BACKUP_PASSPHRASE))
    except SignInError:
        raise
    except PassphraseError as error:  # it may be from before a change of passphrase
        if not sys.stdin.isatty():
            raise PassphraseError(f"{error}; an older passphrase goes in {BACKUP_PASSPHRASE}") from None
        tell(str(error))
        done = restore_with(ask(file, BACKUP_PASSPHRASE, new=False))
    text = f"Restored {path} from {file}."
    if done.still_erased:
        text += f" Left out, since they were erased: {some_of(done.still_erased)}."
    if done.given_up:
        text += f" Changes since the backup are undone for: {some_of(done.given_up)}."
    if done.aside:
        text += " Enrolments and renamings since the backup are not in it."
        text += f" The damaged gallery is now {done.aside}, which erasing does not reach."
    if not (done.erasures_kept or stored_passphrase(path)):
        text += " If the gallery could not be opened, it now has the backup's passphrase."
    if not done.erasures_kept:
        text += " There is no log of the time since the backup: if anyone was erased in it, erase them again."
        text += " --even-if-absent also keeps out those whom the backup lacks."
    row = {
        "restored": str(path),
        "damaged": done.aside and str(done.aside),
        "erasures_kept": done.erasures_kept,
        "still_erased": done.still_erased,
        "given_up": done.given_up,
    }
    emit(row, text, as_json)


def passphrase(
    remember: Annotated[bool, typer.Option("--remember", help="Keep the present one in the system keyring.")] = False,
    forget: Annotated[bool, typer.Option("--forget", help="Take it out of the keyring.")] = False,
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Change the passphrase. The new one is asked for, or read from IRISDESK_NEW_PASSPHRASE."""
    from irisdesk.service import Right, default_gallery_path
    from irisdesk.storage import passphrase as keys

    path = gallery_file or default_gallery_path()
    if remember and forget:
        raise InputError("give either --remember or --forget")
    done, remembered = [], False
    if forget:
        keys.forget_passphrase(path)
        done.append("The keyring no longer holds the passphrase.")
    else:
        with open_gallery(path) as gallery:
            gallery.require(Right.OWN)
            if remember and len(gallery.accounts):
                raise InputError("the passphrase is not remembered, since anyone here could then act as the owner")
            if not remember:
                if not os.environ.get(NEW_PASSPHRASE):
                    tell(keys.CANNOT_BE_RECOVERED)
                gallery.upkeep.change_passphrase(os.environ.get(NEW_PASSPHRASE) or ask(path, NEW_PASSPHRASE, new=True))
                done.append("The passphrase is changed. Backups keep the old one; restart any open station.")
            if remembered := remember or keys.remembered_passphrase(path) is not None:
                try:
                    keys.remember_passphrase(path, gallery.passphrase)
                except PassphraseError as error:
                    raise PassphraseError(" But ".join([*done, str(error)])) from None
                done.append("The keyring holds the passphrase.")
    emit({"changed": not (remember or forget), "remembered": remembered}, " ".join(done), as_json)
