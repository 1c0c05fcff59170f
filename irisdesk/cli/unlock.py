"""Opens the gallery for a command, asking for the passphrase if nothing else supplies it."""

import sys
from pathlib import Path

import typer

from irisdesk.cli.output import tell
from irisdesk.errors import PassphraseError
from irisdesk.gallery import Gallery, default_gallery_path
from irisdesk.gallery.schema import GALLERY
from irisdesk.storage.passphrase import CANNOT_BE_RECOVERED, VARIABLE, stored_passphrase


def passphrase_for(path: Path, new: bool) -> str:
    if new:
        tell(f"Creating {path}. {CANNOT_BE_RECOVERED}")
    if passphrase := stored_passphrase(path):
        return passphrase
    if not sys.stdin.isatty():
        raise PassphraseError(f"{path}: no passphrase; set {VARIABLE}, or run this in a terminal")
    return str(typer.prompt("Passphrase", hide_input=True, confirmation_prompt=new, err=True))


def open_gallery(path: Path | None, operator: str = "", create: bool = False) -> Gallery:
    path = path or default_gallery_path()
    new = create and not path.exists()
    if not new:
        GALLERY.require(path)
    gallery = Gallery.open(path, passphrase_for(path, new), create=new)
    if operator:
        gallery.log.operator = operator
    return gallery
