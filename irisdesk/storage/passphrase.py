"""Passphrases that need no typing: from the environment or the system keyring.

Keyring back ends pass on whatever their own libraries raise, and some fail in silence. So every
exception is caught, and every change is read back.
"""

import os
from contextlib import suppress
from pathlib import Path

from irisdesk.core.errors import PassphraseError
from irisdesk.core.faults import TypingFault

VARIABLE = "IRISDESK_PASSPHRASE"
CANNOT_BE_RECOVERED = TypingFault.CANNOT_BE_RECOVERED.said()
RECORDINGS_SUFFIX = ".sessions"  # added to a gallery's name, for the folder of its recordings
_SERVICE = "irisdesk"


def gallery_beside(recording: Path) -> Path | None:
    """Where the gallery would be whose folder holds this recording."""
    folder = recording.resolve().parent
    return folder.with_suffix("") if folder.suffix == RECORDINGS_SUFFIX else None


def _account(path: Path) -> str:
    """A gallery's passphrase opens its recordings too."""
    return str(gallery_beside(path) or path.resolve())


def stored_passphrase(path: Path) -> str | None:
    return os.environ.get(VARIABLE) or remembered_passphrase(path)


def required_passphrase(path: Path) -> str:
    if passphrase := stored_passphrase(path):
        return passphrase
    raise PassphraseError(f"{path}: no passphrase; set {VARIABLE}, or keep it in the system keyring")


def remembered_passphrase(path: Path) -> str | None:
    import keyring  # slow to import, and often not needed

    with suppress(Exception):
        return keyring.get_password(_SERVICE, _account(path))
    return None


def remember_passphrase(path: Path, passphrase: str) -> None:
    import keyring

    with suppress(Exception):
        keyring.set_password(_SERVICE, _account(path), passphrase)
    if remembered_passphrase(path) != passphrase:
        raise PassphraseError(TypingFault.NO_KEYRING.about())


def forget_passphrase(path: Path) -> None:
    import keyring.errors

    with suppress(Exception):
        keyring.delete_password(_SERVICE, _account(path))
    with suppress(Exception):
        try:
            if keyring.get_password(_SERVICE, _account(path)) is None:
                return
        except keyring.errors.NoKeyringError:
            return
    raise PassphraseError("the keyring may still hold the passphrase; unlock it and try again")
