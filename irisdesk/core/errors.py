"""Faults. Poor quality, no iris and no match are results, and never raise."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike

from irisdesk.core.messages import Message


class IrisdeskError(Exception):
    """Base of every fault that irisdesk reports. The message is one line, fit to show a user."""

    def __init__(self, cause: str | Message) -> None:
        """A fault that operators meet in their daily work has a `Message`, which the window translates."""
        super().__init__(cause if isinstance(cause, str) else cause.english)
        self.message = None if isinstance(cause, str) else cause


class InputError(IrisdeskError):
    """A file, array or argument cannot be used."""


class CameraError(IrisdeskError):
    """A camera cannot be opened or read."""


class GalleryError(IrisdeskError):
    """A gallery cannot be opened, read or written."""


class PassphraseError(GalleryError):
    """The passphrase is missing or does not open the file."""


class SignInError(PassphraseError):
    """A name or password is wrong, or there have been too many guesses."""


class RoleError(IrisdeskError):
    """Whoever is signed in may not do this."""


class DamageError(GalleryError):
    """Part of an encrypted file cannot be read."""


class ReadOnlyError(GalleryError):
    """An encrypted file, or its folder, cannot be written."""


class ErasureError(GalleryError):
    """An erasure could not reach every recording, so it is not finished."""


@contextmanager
def file_faults(path: PathLike[str] | str) -> Iterator[None]:
    """Report whatever goes wrong with a file as an `InputError` that names it."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: {(error.strerror or str(error)).lower()}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
