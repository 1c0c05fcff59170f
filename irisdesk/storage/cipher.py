"""Connections to SQLCipher, and its faults in plain words."""

import errno
import hashlib
import re
import secrets
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeAlias

import sqlcipher3

from irisdesk.core.errors import DamageError, GalleryError, PassphraseError, ReadOnlyError
from irisdesk.core.faults import FileFault, TypingFault, noun

Connection: TypeAlias = Any  # sqlcipher3 has no type hints
PAGE_BYTES = 16384
_WAIT_FOR_OTHERS_S = 60
# SQLCipher takes these for a key with a salt of its own, which would overwrite the file's signature.
_KEY_WITH_SALT = re.compile(r"x'([0-9a-f]{96}|[0-9a-f]{160})'", re.IGNORECASE)
_RAW_KEY, _KDF_ROUNDS = re.compile(r"x'[0-9a-f]{64}'", re.IGNORECASE), 256_000
# A page that fails its authentication check surfaces as any of these, or as a MemoryError.
_SIGNS_OF_DAMAGE = ("logic error", "malformed", "not a database")
_SIGNS_OF_READ_ONLY = ("readonly", "unable to open database file")
NO_ROOM = FileFault.NO_ROOM.said()
_CAUSES = {
    "is locked": FileFault.LOCKED.said(),
    "disk is full": NO_ROOM,
    "disk I/O error": NO_ROOM,
    "key or rekey": FileFault.NOT_REKEYED.said(cause=NO_ROOM),
    "closed database": FileFault.CLOSED.said(),
}
SHORTEST_PASSPHRASE = 8


@contextmanager
def storage_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        words = NO_ROOM if error.errno in (errno.ENOSPC, errno.EIO) else (error.strerror or str(error)).lower()
        raise GalleryError(FileFault.NAMED.about(path=str(path), cause=words)) from None
    except (sqlcipher3.Error, MemoryError) as error:
        if isinstance(error, MemoryError) or any(sign in str(error) for sign in _SIGNS_OF_DAMAGE):
            raise DamageError(FileFault.DAMAGED.at(path)) from None
        if any(sign in str(error) for sign in _SIGNS_OF_READ_ONLY):
            raise ReadOnlyError(FileFault.READ_ONLY.at(path)) from None
        cause = next((words for sign, words in _CAUSES.items() if sign in str(error)), str(error))
        raise GalleryError(FileFault.NAMED.about(path=str(path), cause=cause)) from None


def journal_of(path: Path) -> Path:
    """SQLite plays this back into whichever file has the name `path`."""
    return path.with_name(f"{path.name}-journal")


def require_no_journal(path: Path) -> None:
    """Before a new file is given this name."""
    if journal_of(path).exists() and not path.exists():
        raise GalleryError(f"{journal_of(path)}: it belongs to an earlier {path.name}; move it too, or delete it")


def random_key() -> str:
    """It stands in for a passphrase, and SQLCipher takes it as it is, with no slow derivation."""
    return f"x'{secrets.token_hex(32)}'"


def derived_key(passphrase: str, salt: bytes) -> str:
    """What SQLCipher 4 makes of a passphrase. It opens the files that have this salt, and no others."""
    if _RAW_KEY.fullmatch(passphrase):
        return passphrase
    typed = unicodedata.normalize("NFC", passphrase).encode(errors="surrogatepass")
    return f"x'{hashlib.pbkdf2_hmac('sha512', typed, salt, _KDF_ROUNDS, 32).hex()}'"


def require_sensible(passphrase: str, what: str = "passphrase") -> None:
    """For a new passphrase only; files under a shorter one still open."""
    if len("".join(passphrase.split())) < SHORTEST_PASSPHRASE:
        raise PassphraseError(TypingFault.TOO_SHORT.about(what=noun(what), fewest=SHORTEST_PASSPHRASE))
    key_literal(passphrase)


def key_literal(passphrase: str) -> str:
    if not passphrase or re.search("[\0\ud800-\udfff]", passphrase):
        raise PassphraseError(TypingFault.NO_PASSPHRASE.about())
    if _KEY_WITH_SALT.fullmatch(passphrase):
        raise PassphraseError("the passphrase must not have the form of a raw key, x'...'")
    # Keyboards differ in how they compose accents.
    return "'" + unicodedata.normalize("NFC", passphrase).replace("'", "''") + "'"


def connect(path: Path, passphrase: str) -> Connection:
    """Nothing is read yet, so a wrong passphrase shows only at the first statement."""
    key = key_literal(passphrase)
    # Absolute, or a name that starts with "file:" would be read as a URI.
    connection = sqlcipher3.connect(path.absolute(), _WAIT_FOR_OTHERS_S, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA cipher_log_level = NONE")
    connection.execute(f"PRAGMA key = {key}")
    connection.execute(f"PRAGMA cipher_page_size = {PAGE_BYTES}")
    connection.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync leaves the data in the drive's cache
    return connection


def begin(connection: Connection, path: Path, mode: str) -> None:
    """Starts a transaction and takes its lock. A program that is still writing is waited for, however long it takes."""
    while True:
        written = _last_written(path)
        try:
            connection.execute(f"BEGIN {mode}")
            version_of(connection)
        except BaseException as error:
            connection.rollback()
            if "is locked" not in str(error) or _last_written(path) == written:
                raise
        else:
            return


def _last_written(path: Path) -> list[int]:
    times = []
    for file in (path, journal_of(path)):
        with suppress(OSError):
            times.append(file.stat().st_mtime_ns)
    return times


def version_of(connection: Connection) -> int:
    """Reading it also takes the read lock, and rolls back what a killed writer left."""
    return int(connection.execute("PRAGMA user_version").fetchone()[0])
