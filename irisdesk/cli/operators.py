"""`irisdesk operators ...`"""

import os
from pathlib import Path
from typing import Annotated

import typer

from irisdesk.cli.options import AsJson, GalleryFile
from irisdesk.cli.output import emit, tell
from irisdesk.cli.unlock import ask, open_gallery

NEW_PASSWORD = "IRISDESK_NEW_PASSWORD"
app = typer.Typer(help="Give people accounts of their own.", no_args_is_help=True, rich_markup_mode=None)
Name = Annotated[str, typer.Argument(metavar="NAME")]


def _new_password(gallery: Path, name: str) -> str:
    return os.environ.get(NEW_PASSWORD) or ask(gallery, NEW_PASSWORD, True, "password", name)


@app.command()
def add(
    name: Name,
    role: Annotated[str, typer.Option(metavar="operator|supervisor|auditor")] = "operator",
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Add an account. Its password is asked for, or read from IRISDESK_NEW_PASSWORD."""
    from irisdesk.service import Right

    with open_gallery(gallery_file, create=True) as gallery:
        gallery.require(Right.MANAGE)
        account = gallery.accounts.add(name, role, _new_password(gallery.path, name))
    emit(account._asdict(), f"{account.name} can now sign in as {account.role}.", as_json)


@app.command("list")
def list_accounts(gallery_file: GalleryFile = None, as_json: AsJson = False) -> None:
    """List the accounts."""
    with open_gallery(gallery_file) as gallery:
        accounts = list(gallery.accounts)
    for account in accounts:
        emit(account._asdict(), f"{account.name:<24} {account.role}", as_json)
    if not accounts:
        tell("No accounts.")


@app.command()
def remove(name: Name, gallery_file: GalleryFile = None, as_json: AsJson = False) -> None:
    """Remove an account."""
    with open_gallery(gallery_file) as gallery:
        account = gallery.accounts.remove(name)
    emit(account._asdict(), f"{account.name} can no longer sign in.", as_json)
    tell("If they may have copied the gallery's files, the owner should also run 'gallery passphrase'.")


@app.command()
def password(name: Name, gallery_file: GalleryFile = None, as_json: AsJson = False) -> None:
    """Give an account a new password. It is asked for, or read from IRISDESK_NEW_PASSWORD."""
    with open_gallery(gallery_file) as gallery:
        account = gallery.accounts.set_password(name, _new_password(gallery.path, name))
    emit(account._asdict(), f"{account.name} has a new password.", as_json)
