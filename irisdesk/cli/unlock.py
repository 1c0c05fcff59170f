"""Opens encrypted files for a command, asking for the passphrase or password if nothing else supplies it."""

import inspect
import os
import sys
from collections.abc import Callable
from contextvars import ContextVar
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

from irisdesk.cli.options import Operator
from irisdesk.cli.output import progress_bar, tell
from irisdesk.core.errors import PassphraseError
from irisdesk.storage.passphrase import CANNOT_BE_RECOVERED, VARIABLE, stored_passphrase

if TYPE_CHECKING:
    from irisdesk.service import Gallery, Unlocker

PASSWORD = "IRISDESK_PASSWORD"
_operator = ContextVar("operator", default="")


def taking_operator(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command `--operator`, under which every gallery that it opens is opened."""
    signature = inspect.signature(command)
    option = inspect.Parameter("operator", inspect.Parameter.KEYWORD_ONLY, default="", annotation=Operator)

    @wraps(command)
    def run(*arguments: Any, operator: str = "", **options: Any) -> None:
        token = _operator.set(operator)
        try:
            command(*arguments, **options)
        finally:
            _operator.reset(token)

    run.__signature__ = signature.replace(parameters=[*signature.parameters.values(), option])  # type: ignore[attr-defined]
    run.__annotations__ = {**command.__annotations__, "operator": Operator}
    return run


def operator_name() -> str:
    return _operator.get()


def ask(path: Path, variable: str, new: bool, what: str = "passphrase", of: str = "") -> str:
    if not sys.stdin.isatty():
        raise PassphraseError(f"{path}: no {what}; set {variable}, or run this in a terminal")
    prompt = f"{f'New {what}' if new else what.capitalize()} for {of or path.name}"
    return str(typer.prompt(prompt, hide_input=True, confirmation_prompt=new, err=True))


def passphrase_for(path: Path, new: bool = False) -> str:
    from irisdesk.storage.cipher import require_sensible

    passphrase = stored_passphrase(path)
    if new and passphrase:
        require_sensible(passphrase)
    if new and (passphrase or sys.stdin.isatty()):
        tell(f"Creating {path}. {CANNOT_BE_RECOVERED}")
    return passphrase or ask(path, VARIABLE, new)


def signs_in(path: Path) -> bool:
    """With a password, `--operator` is always an account. A passphrase that is set too must not stand in for it."""
    from irisdesk.storage.keyslots import KeySlots

    name = operator_name()
    return bool(name) and (bool(os.environ.get(PASSWORD)) or KeySlots(path).has(name))


def unlocker() -> "Unlocker":
    """It asks once, since a gallery and its recordings open with one passphrase."""
    from irisdesk.service import Unlocker

    answers: list[str] = []

    def answer(path: Path) -> str:
        answers[:] = answers or [passphrase_for(path)]
        return answers[0]

    return Unlocker(answer, open_gallery=lambda path: open_gallery(path, passphrase=answer))


def open_gallery(
    path: Path | None,
    create: bool = False,
    read_only: bool = False,
    passphrase: Callable[[Path], str] | None = None,
) -> "Gallery":
    from irisdesk.gallery.schema import GALLERY
    from irisdesk.service import Gallery, default_gallery_path

    path, name = path or default_gallery_path(), operator_name()
    new = create and not path.exists() and not signs_in(path)
    if not new:
        GALLERY.require(path)
    if signs_in(path):
        password = os.environ.get(PASSWORD) or ask(path, PASSWORD, False, "password", name)
        return Gallery.sign_in(path, name, password, progress=progress_bar)
    typed = passphrase(path) if passphrase else passphrase_for(path, new)
    return Gallery.open(path, typed, create=new, operator=name, read_only=read_only, progress=progress_bar)
