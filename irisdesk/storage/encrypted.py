"""One SQLCipher file: creating, unlocking and transactions."""

import os
import secrets
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from dataclasses import dataclass
from io import FileIO
from pathlib import Path
from typing import Any
from weakref import WeakSet

from irisdesk.core.errors import DamageError, GalleryError, PassphraseError, ReadOnlyError
from irisdesk.core.faults import FileFault, noun
from irisdesk.runtime.threads import in_order
from irisdesk.storage.cipher import (
    NO_ROOM,
    Connection,
    begin,
    connect,
    derived_key,
    key_literal,
    require_no_journal,
    require_sensible,
    storage_faults,
    version_of,
)
from irisdesk.storage.migrations import Migration, migrate
from irisdesk.storage.pages import PageCopy
from irisdesk.storage.private import draft_folder, new_private_file

_SALT_BYTES = 16
_SETTINGS = "secure_delete = ON", "temp_store = MEMORY", "synchronous = EXTRA", "cache_size = -65536"
_opening = threading.RLock()
_open_files: "WeakSet[EncryptedFile]" = WeakSet()
# Closing any descriptor of a file drops every POSIX lock that this process holds on it, so these are closed last.
_idle_readers: list[FileIO] = []


@dataclass(frozen=True)
class Format:
    name: str
    # The salt is all of the file that is in clear. Starting it with a signature lets a foreign
    # file be told from a wrong passphrase.
    signature: bytes
    migrations: tuple[Migration, ...]  # a released step never changes

    def recognises(self, path: Path) -> bool:
        with _opening, storage_faults(path):
            if not path.is_file():
                return False
            for other in _open_files:  # see `_idle_readers`
                if other.is_at(path):
                    return other.form.signature == self.signature
            with path.open("rb") as file:
                return file.read(len(self.signature)) == self.signature

    def require(self, path: Path) -> None:
        if not self.recognises(path):
            raise GalleryError(
                (FileFault.FOREIGN if path.exists() else FileFault.ABSENT).at(path, kind=noun(self.name))
            )


def close_everywhere(path: Path) -> None:
    """Whatever part of this process has the file open."""
    with _opening:
        opened = [file for file in _open_files if file.is_at(path)]
    for file in opened:
        file.close()


class EncryptedFile:
    """Safe to share between threads, and to have open in several processes."""

    def __init__(self, path: Path, passphrase: str, form: Format, create: bool = False, upgrade: bool = True) -> None:
        """Without `upgrade`, a file of an older version is left as it is."""
        self.path, self.form, self.passphrase = path, form, passphrase
        self.rollbacks = 0  # lets a cache notice that what it read was never committed
        self._whole_path, self._upgrade = path.absolute(), upgrade
        self._lock, self._depth, self._is_locked_out = threading.RLock(), 0, False
        with storage_faults(path):
            if create and not path.exists():
                require_sensible(passphrase)
                # If another process creates it first, that one is opened instead.
                with suppress(FileExistsError), self._new(path) as connection:
                    migrate(connection, form.migrations)
            with _opening:
                form.require(path)
                self._connection, self._identity = connect(path, passphrase), path.stat()
                _open_files.add(self)
            try:
                self._unlock()
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        with self._lock:
            self._connection.close()
        with _opening:
            _open_files.discard(self)
            for reader in [one for one in _idle_readers if not any(file._is_read_by(one) for file in _open_files)]:
                _idle_readers.remove(reader)
                reader.close()

    def is_at(self, path: Path) -> bool:
        return path.exists() and os.path.samestat(self._identity, path.stat())

    def change_passphrase(self, passphrase: str, along: Callable[[Connection], object] | None = None) -> None:
        """Rewrites every page, all or nothing. What `along` writes is part of the same commit."""
        key = key_literal(passphrase)
        with self._lock, storage_faults(self.path):
            # A connection whose rekey failed goes on writing under the new key, which ruins the file.
            with self._apart("EXCLUSIVE") as doomed:
                if along:
                    along(doomed)
                doomed.execute(f"PRAGMA rekey = {key}")
                doomed.commit()
            # SQLCipher may answer "ok" although it could not write.
            if not self._opens_with(passphrase):
                raise GalleryError(f"{self.path}: the passphrase is not changed, since {NO_ROOM}")
            self._connection.close()
            self._connection, self.passphrase = connect(self._whole_path, passphrase), passphrase
            self._unlock()

    @property
    def salt(self) -> bytes:
        return bytes.fromhex(self.query("PRAGMA cipher_salt")[0][0])

    def raw_key(self, passphrase: str) -> str:
        """It opens this file and its copies under that passphrase, without revealing it."""
        return derived_key(passphrase, self.salt)

    def copy_to(self, path: Path) -> None:
        """A consistent copy under the same passphrase and raw key, with any damage that this file has."""
        require_no_journal(path)
        with storage_faults(path), new_private_file(path) as draft:
            self.update(PageCopy(draft))

    def update(self, copy: PageCopy) -> None:
        """Brings a copy up to date. Writers wait only as long as it takes to read this file, and not to decrypt it."""

        @contextmanager
        def locked() -> Iterator[None]:
            with storage_faults(self.path):
                self._require_in_place()
                begin(connection, self._whole_path, "DEFERRED")
                yield
                connection.rollback()

        with self._reader() as source, closing(connect(self._whole_path, self.passphrase)) as connection:
            copy.catch_up(source, locked)

    @contextmanager
    def upgraded_copy(self, beside: Path) -> Iterator["EncryptedFile"]:
        """The newest version of a file that must stay as it is. It answers to the original's name."""
        self.require_sound()
        with storage_faults(beside), draft_folder(beside) as folder:
            self.copy_to(folder / self.path.name)
            with closing(EncryptedFile(folder / self.path.name, self.passphrase, self.form)) as copy:
                copy.path = self.path
                yield copy

    @property
    def is_current(self) -> bool:
        with self.reading() as connection:
            return version_of(connection) == len(self.form.migrations)

    def require_sound(self, role: str = "") -> None:
        if self.damage():
            raise DamageError(f"{self.path}: the {role or self.form.name} is damaged")

    def damage(self) -> list[str]:
        """What is wrong with the file's pages or, failing that, with its tables."""

        def problems(check: str) -> list[str]:
            try:
                with storage_faults(self.path), self._apart("DEFERRED") as connection:
                    return [text for (text,) in connection.execute(f"PRAGMA {check}") if text != "ok"]
            except DamageError:
                return ["it cannot be read"]

        pages, tables = in_order(problems, ("cipher_integrity_check", "integrity_check"))
        return pages or tables

    def reading(self) -> AbstractContextManager[Connection]:
        return self._transaction(writing=False)

    def writing(self) -> AbstractContextManager[Connection]:
        """All or nothing, also inside another. It is on the disk when the outermost block ends."""
        return self._transaction(writing=True)

    def query(self, sql: str, *values: object) -> list[Any]:
        with self.reading() as connection:
            return connection.execute(sql, values).fetchall()

    def rows(self, sql: str, *values: object) -> Generator[Any, None, None]:
        """One at a time. Unlike in a `reading` block, a fault of whatever takes them is not put down to this file."""
        with self.reading() as connection:
            yield from connection.execute(sql, values)

    def _opens_with(self, passphrase: str) -> bool:
        with closing(connect(self._whole_path, passphrase)) as trial:
            try:
                version_of(trial)
            except trial.DatabaseError as error:
                return "not a database" not in str(error)
        return True

    @contextmanager
    def _reader(self) -> Iterator[FileIO]:
        with _opening, storage_faults(self.path):
            self._require_in_place()
            if reader := next(filter(self._is_read_by, _idle_readers), None):
                _idle_readers.remove(reader)
            reader = reader or FileIO(self._whole_path)
        try:
            yield reader
        finally:
            with _opening:
                _idle_readers.append(reader)

    def _is_read_by(self, reader: FileIO) -> bool:
        return os.path.samestat(self._identity, os.fstat(reader.fileno()))

    @contextmanager
    def _new(self, path: Path) -> Iterator[Connection]:
        require_no_journal(path)
        salt = self.form.signature + secrets.token_bytes(_SALT_BYTES - len(self.form.signature))
        with new_private_file(path) as draft, closing(connect(draft, self.passphrase)) as connection:
            connection.execute(f"PRAGMA cipher_salt = \"x'{salt.hex()}'\"")
            yield connection

    @contextmanager
    def _apart(self, mode: str) -> Iterator[Connection]:
        """A connection of its own that holds the lock, since a fault can leave one unusable."""
        self._require_in_place()
        with closing(connect(self._whole_path, self.passphrase)) as connection:
            connection.execute("PRAGMA secure_delete = ON")
            begin(connection, self._whole_path, mode)
            yield connection

    def _unlock(self) -> None:
        try:
            begin(self._connection, self._whole_path, "DEFERRED")
            version = version_of(self._connection)
            self._connection.rollback()
        except self._connection.DatabaseError as error:
            if "not a database" in str(error):
                raise PassphraseError(FileFault.WRONG_PASSPHRASE.at(self.path)) from None
            raise
        if version > len(self.form.migrations):
            raise GalleryError(
                f"{self.path}: this {self.form.name} has format {version}, from a newer irisdesk; upgrade to open it"
            )
        if version < 1:
            raise DamageError(f"{self.path}: the file is damaged")
        for setting in _SETTINGS:
            self._connection.execute(f"PRAGMA {setting}")
        if self._upgrade:
            migrate(self._connection, self.form.migrations)
        self._connection.execute("PRAGMA foreign_keys = ON")

    def _require_in_place(self) -> None:
        """Otherwise this connection could play back, and delete, the journal of the file that took its name."""
        if not self.is_at(self._whole_path):
            raise GalleryError(f"{self.path}: the file was moved or replaced; open it again")

    @contextmanager
    def _noticing_a_new_passphrase(self) -> Iterator[None]:
        """To a connection under the old one, the file looks damaged or read-only."""
        try:
            if not self._is_locked_out:
                yield
        except (DamageError, ReadOnlyError):
            self._is_locked_out = not self._depth and not self._opens_with(self.passphrase)
            if not self._is_locked_out:
                raise
        if self._is_locked_out:
            cause = "its passphrase was changed, or its start damaged, since it was opened"
            raise DamageError(f"{self.path}: {cause}; close irisdesk and start it again")

    @contextmanager
    def _transaction(self, writing: bool) -> Iterator[Connection]:
        with self._lock, self._noticing_a_new_passphrase(), storage_faults(self.path):
            connection = self._connection
            if not self._depth:
                self._require_in_place()
                begin(connection, self._whole_path, "IMMEDIATE" if writing else "DEFERRED")
                end, undo = "COMMIT", ["ROLLBACK"]
            elif not connection.in_transaction:  # SQLite undoes everything by itself when the disk is full
                raise GalleryError(f"{self.path}: an earlier fault has undone this transaction")
            elif writing:
                connection.execute("SAVEPOINT part")
                end, undo = "RELEASE part", ["ROLLBACK TO part", "RELEASE part"]
            else:
                yield connection
                return
            self._depth, changes = self._depth + 1, connection.total_changes
            try:
                yield connection
                connection.execute(end)
            except BaseException:
                self.rollbacks += connection.total_changes != changes
                for statement in undo if connection.in_transaction else ():
                    connection.execute(statement)
                raise
            finally:
                self._depth -= 1
