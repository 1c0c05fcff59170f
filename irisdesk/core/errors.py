"""Faults. Poor quality, no iris and no match are results, and never raise."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike


class IrisdeskError(Exception):
    """Base of every fault that irisdesk reports. The message is one line, fit to show a user."""


class InputError(IrisdeskError):
    """A file, array or argument cannot be used."""


class CameraError(IrisdeskError):
    """A camera cannot be opened or read."""


class GalleryError(IrisdeskError):
    """A gallery cannot be opened, read or written."""


class PassphraseError(GalleryError):
    """The passphrase is missing or does not open the file."""


class DamageError(GalleryError):
    """Part of an encrypted file cannot be read."""


def in_one_line(error: Exception) -> str:
    """For the window. A fault that nobody foresaw also leaves its traceback on standard error."""
    if isinstance(error, IrisdeskError):
        return str(error)
    traceback.print_exception(error)
    return f"unexpected fault: {error!r}"


@contextmanager
def file_faults(path: PathLike[str] | str) -> Iterator[None]:
    """Report whatever goes wrong with a file as an `InputError` that names it."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: {(error.strerror or str(error)).lower()}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
