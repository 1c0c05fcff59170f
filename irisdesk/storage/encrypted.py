"""One SQLCipher file: creating, unlocking, upgrading and transactions."""

import os
import secrets
import tempfile
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias
from weakref import WeakSet

import sqlcipher3

from irisdesk.errors import GalleryError, PassphraseError

Connection: TypeAlias = Any  # sqlcipher3 has no type hints
_SALT_BYTES = 16
_WAIT_FOR_OTHERS_S = 60
_opening = threading.RLock()
_open_files: "WeakSet[EncryptedFile]" = WeakSet()


@dataclass(frozen=True)
class Format:
    name: str
    # The salt is all of the file that is in clear. Starting it with a signature lets a foreign
    # file be told from a wrong passphrase.
    signature: bytes
    # Script n takes a file from version n to n + 1. A released script never changes.
    migrations: tuple[str, ...]

    def recognises(self, path: Path) -> bool:
        with _opening:
            # Closing any descriptor of a file drops every POSIX lock that this process holds on it.
            for other in _open_files:
                if other.path.exists() and other.path.samefile(path):
                    return other.form.signature == self.signature
            with path.open("rb") as file:
                return file.read(len(self.signature)) == self.signature

    def require(self, path: Path) -> None:
        with storage_faults(path):
            if not path.exists():
                raise GalleryError(f"{path}: no such {self.name}")
            if not path.is_file() or not self.recognises(path):
                raise GalleryError(f"{path}: not an irisdesk {self.name}")


@contextmanager
def storage_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise GalleryError(f"{path}: {(error.strerror or str(error)).lower()}") from None
    except (sqlcipher3.Error, MemoryError) as error:
        # A page that fails its authentication check surfaces as any of these.
        damaged = isinstance(error, MemoryError) or any(
            sign in str(error) for sign in ("logic error", "malformed", "not a database")
        )
        raise GalleryError(
            f"{path}: {'the file is damaged, or its passphrase was changed' if damaged else error}"
        ) from None


def _key(passphrase: str) -> str:
    if not passphrase or "\0" in passphrase:
        raise PassphraseError("the passphrase must not be empty or contain a null character")
    # Keyboards differ in how they compose accents.
    return "'" + unicodedata.normalize("NFC", passphrase).replace("'", "''") + "'"


def _connect(path: Path, passphrase: str) -> Connection:
    key = _key(passphrase)
    connection = sqlcipher3.connect(path, _WAIT_FOR_OTHERS_S, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA cipher_log_level = NONE")
    connection.execute(f"PRAGMA key = {key}")
    connection.execute("PRAGMA cipher_page_size = 16384")
    return connection


def _migrate(connection: Connection, form: Format, version: int) -> None:
    for number, script in enumerate(form.migrations[version:], version + 1):
        connection.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT")


@contextmanager
def new_private_file(path: Path) -> Iterator[Path]:
    """A draft that only its owner can read. It appears at `path` whole, and never replaces a file."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor, name = tempfile.mkstemp(prefix=f".{path.name}.", dir=path.parent)
    os.close(descriptor)
    draft = Path(name)
    try:
        yield draft
        try:
            path.hardlink_to(draft)
        except OSError:
            if path.exists():
                raise FileExistsError("the file already exists") from None
            draft.rename(path)  # FAT has no links
    finally:
        draft.unlink(missing_ok=True)


class EncryptedFile:
    """Safe to share between threads, and to have open in several processes."""

    def __init__(self, path: Path, passphrase: str, form: Format, create: bool = False) -> None:
        self.path, self.form = path, form
        self.rollbacks = 0  # lets a cache notice that what it read was never committed
        self.passphrase = passphrase
        self._lock = threading.RLock()
        with storage_faults(path):
            if create and not path.exists():
                # If another process creates it first, that one is opened instead.
                with suppress(FileExistsError), self._new(path) as connection:
                    _migrate(connection, form, 0)
            with _opening:
                form.require(path)
                self._connection = _connect(path, passphrase)
                _open_files.add(self)
            try:
                self._unlock(form)
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        with self._lock:
            self._connection.close()
        with _opening:
            _open_files.discard(self)

    def change_passphrase(self, passphrase: str) -> None:
        """Rewrites every page, all or nothing."""
        with self._lock, storage_faults(self.path):
            self._connection.execute(f"PRAGMA rekey = {_key(passphrase)}")
            # SQLCipher answers "ok" even if it could not write.
            with closing(_connect(self.path, passphrase)) as fresh:
                fresh.execute("PRAGMA user_version")
            self.passphrase = passphrase

    def copy_to(self, path: Path) -> None:
        """A consistent copy under the same passphrase. Other writers wait until it is done."""
        with storage_faults(path), self._new(path) as copy, self._lock:
            self._connection.backup(copy)

    def damage(self) -> list[str]:
        """What is wrong with the file's pages and tables."""
        with self._lock:
            problems = [text for (text,) in self._connection.execute("PRAGMA cipher_integrity_check")]
        if not problems:
            problems += [text for (text,) in self.query("PRAGMA integrity_check") if text != "ok"]
            problems += [f"a row of {table} has lost its owner" for table, *_ in self.query("PRAGMA foreign_key_check")]
        return problems

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._transaction("DEFERRED") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """All or nothing, and on the disk when the outermost block ends."""
        with self._transaction("IMMEDIATE") as connection:
            yield connection

    def query(self, sql: str, *values: object) -> list[Any]:
        with self.reading() as connection:
            return connection.execute(sql, values).fetchall()

    @contextmanager
    def _new(self, path: Path) -> Iterator[Connection]:
        salt = self.form.signature + secrets.token_bytes(_SALT_BYTES - len(self.form.signature))
        with new_private_file(path) as draft, closing(_connect(draft, self.passphrase)) as connection:
            connection.execute(f"PRAGMA cipher_salt = \"x'{salt.hex()}'\"")
            yield connection

    def _unlock(self, form: Format) -> None:
        try:
            (version,) = self._connection.execute("PRAGMA user_version").fetchone()
        except sqlcipher3.DatabaseError as error:
            if "not a database" in str(error):
                raise PassphraseError(f"{self.path}: wrong passphrase, or the start of the file is damaged") from None
            raise
        if version > len(form.migrations):
            raise GalleryError(
                f"{self.path}: this {form.name} has format {version}, from a newer irisdesk; upgrade to open it"
            )
        if version < 1:
            raise GalleryError(f"{self.path}: the file is damaged")
        for setting in (
            "foreign_keys = ON",
            "secure_delete = ON",
            "temp_store = MEMORY",
            "synchronous = EXTRA",
            "cache_size = -65536",
        ):
            self._connection.execute(f"PRAGMA {setting}")
        _migrate(self._connection, form, version)

    @contextmanager
    def _transaction(self, mode: str) -> Iterator[Connection]:
        with self._lock, storage_faults(self.path):
            if self._connection.in_transaction:
                yield self._connection
                return
            self._connection.execute(f"BEGIN {mode}")
            changes = self._connection.total_changes
            try:
                yield self._connection
                self._connection.commit()
            except BaseException:
                self.rollbacks += self._connection.total_changes != changes
                self._connection.rollback()
                raise
