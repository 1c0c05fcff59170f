"""Passphrases that need no typing: from the environment or the system keyring."""

import os
from contextlib import suppress
from pathlib import Path

from irisdesk.errors import PassphraseError

VARIABLE = "IRISDESK_PASSPHRASE"
CANNOT_BE_RECOVERED = "The passphrase cannot be recovered. Without it, nobody can open the file."
RECORDINGS_SUFFIX = ".sessions"  # added to a gallery's name, for the folder of its recordings
_SERVICE = "irisdesk"


def _account(path: Path) -> str:
    """A gallery's recordings share its passphrase."""
    whole = path.resolve()
    return str(whole.parent.with_suffix("") if whole.parent.suffix == RECORDINGS_SUFFIX else whole)


def stored_passphrase(path: Path) -> str | None:
    if passphrase := os.environ.get(VARIABLE):
        return passphrase
    return remembered_passphrase(path)


def required_passphrase(path: Path) -> str:
    if passphrase := stored_passphrase(path):
        return passphrase
    raise PassphraseError(f"{path}: no passphrase; set {VARIABLE}, or keep it in the system keyring")


def remembered_passphrase(path: Path) -> str | None:
    import keyring.errors  # slow to import, and often not needed

    try:
        return keyring.get_password(_SERVICE, _account(path))
    except keyring.errors.KeyringError:
        return None


def remember_passphrase(path: Path, passphrase: str) -> None:
    import keyring.errors

    try:
        keyring.set_password(_SERVICE, _account(path), passphrase)
    except keyring.errors.KeyringError:
        raise PassphraseError("no system keyring is available to remember the passphrase") from None


def forget_passphrase(path: Path) -> None:
    import keyring.errors

    with suppress(keyring.errors.KeyringError):
        keyring.delete_password(_SERVICE, _account(path))
