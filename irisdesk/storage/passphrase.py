"""Passphrases that need no typing: from the environment or the system keyring."""

import os
from pathlib import Path

from irisdesk.errors import PassphraseError

VARIABLE = "IRISDESK_PASSPHRASE"
CANNOT_BE_RECOVERED = "The passphrase cannot be recovered. Without it, nobody can open the file."
_SERVICE = "irisdesk"


def stored_passphrase(path: Path) -> str | None:
    if passphrase := os.environ.get(VARIABLE):
        return passphrase
    import keyring.errors  # slow to import, and often not needed

    try:
        return keyring.get_password(_SERVICE, str(path.resolve()))
    except keyring.errors.KeyringError:
        return None


def remember_passphrase(path: Path, passphrase: str) -> None:
    import keyring.errors

    try:
        keyring.set_password(_SERVICE, str(path.resolve()), passphrase)
    except keyring.errors.KeyringError:
        raise PassphraseError("no system keyring is available to remember the passphrase") from None
