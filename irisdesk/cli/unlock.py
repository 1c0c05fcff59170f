"""Opens encrypted files for a command, asking for the passphrase if nothing else supplies it."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from irisdesk.cli.output import progress_bar, tell
from irisdesk.core.errors import PassphraseError
from irisdesk.storage.passphrase import CANNOT_BE_RECOVERED, VARIABLE, stored_passphrase

if TYPE_CHECKING:
    from irisdesk.service import Gallery, Unlocker


def ask(path: Path, variable: str, new: bool) -> str:
    if not sys.stdin.isatty():
        raise PassphraseError(f"{path}: no passphrase; set {variable}, or run this in a terminal")
    prompt = f"{'New passphrase' if new else 'Passphrase'} for {path.name}"
    return str(typer.prompt(prompt, hide_input=True, confirmation_prompt=new, err=True))


def passphrase_for(path: Path, new: bool = False) -> str:
    from irisdesk.storage.cipher import require_sensible

    passphrase = stored_passphrase(path)
    if new and passphrase:
        require_sensible(passphrase)
    if new and (passphrase or sys.stdin.isatty()):
        tell(f"Creating {path}. {CANNOT_BE_RECOVERED}")
    return passphrase or ask(path, VARIABLE, new)


def unlocker() -> "Unlocker":
    """It asks once, since a gallery and its recordings open with one passphrase."""
    from irisdesk.service import Unlocker

    answers: list[str] = []

    def answer(path: Path) -> str:
        answers[:] = answers or [passphrase_for(path)]
        return answers[0]

    return Unlocker(answer)


def open_gallery(path: Path | None, operator: str = "", create: bool = False, read_only: bool = False) -> "Gallery":
    from irisdesk.gallery.schema import GALLERY
    from irisdesk.service import Gallery, default_gallery_path

    path = path or default_gallery_path()
    new = create and not path.exists()
    if not new:
        GALLERY.require(path)
    return Gallery.open(
        path, passphrase_for(path, new), create=new, operator=operator, read_only=read_only, progress=progress_bar
    )
