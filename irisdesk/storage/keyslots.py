"""The file beside a gallery that lets accounts open it without its passphrase.

Argon2id turns a password into a private key, and the gallery's key is sealed to the public one. So the gallery can be
given a new key without asking anyone for their password. Its key does not reveal its passphrase.
"""

import math
import os
import secrets
import time
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from irisdesk.core.errors import GalleryError, SignInError
from irisdesk.core.messages import Code
from irisdesk.core.subjects import tidy
from irisdesk.storage.cipher import require_sensible, storage_faults
from irisdesk.storage.private import draft_folder

if TYPE_CHECKING:
    from nacl.public import PrivateKey

SUFFIX = ".accounts"
PASSES, MEMORY = 3, 64 << 20  # the cost that RFC 9106 recommends where memory is limited
FREE_GUESSES, LONGEST_WAIT_S = 5, 300
OWNER = ""  # whose guesses at the passphrase of a locked station are counted under this name
_FIRST_WAIT_S = 5
_MOST_PASSES, _MOST_MEMORY, _MOST_BYTES = 16, 1 << 30, 1 << 22
_VERSION = 1


class SignInFault(Code):
    WRONG_PASSWORD = "wrong_password", "wrong name or password"
    WRONG_PASSPHRASE = "wrong_passphrase", "wrong passphrase"
    TOO_MANY_GUESSES = "too_many_guesses", "too many wrong guesses; try again in {seconds} s"


class Lock(msgspec.Struct, frozen=True):
    """What is stored of a password."""

    salt: bytes
    passes: int
    memory: int
    public_key: bytes
    kdf: str = "argon2id"


class _Guesses(msgspec.Struct):
    wrong: int = 0
    last_at: float = 0


class _Slot(msgspec.Struct):
    lock: Lock
    sealed_keys: list[bytes]


class _Contents(msgspec.Struct):
    version: int = _VERSION
    key_mark: str = ""
    slots: dict[str, _Slot] = {}
    guesses: dict[str, _Guesses] = {}


def account_key(name: str) -> str:
    return tidy(name).casefold()


def new_lock(password: str) -> Lock:
    require_sensible(password, "password")
    salt = secrets.token_bytes(16)
    return Lock(salt, PASSES, MEMORY, bytes(_private_key(password, salt, PASSES, MEMORY).public_key))


def _private_key(password: str, salt: bytes, passes: int, memory: int) -> "PrivateKey":
    from nacl.public import PrivateKey
    from nacl.pwhash import argon2id

    typed = unicodedata.normalize("NFC", password).encode(errors="surrogatepass")
    return PrivateKey(argon2id.kdf(PrivateKey.SIZE, typed, salt, min(passes, _MOST_PASSES), min(memory, _MOST_MEMORY)))


class KeySlots:
    def __init__(self, gallery: Path) -> None:
        self._gallery, self.path = gallery, Path(f"{gallery.resolve()}{SUFFIX}")

    def exist(self) -> bool:
        return self.path.exists()

    def locks(self) -> dict[str, Lock]:
        return {name: slot.lock for name, slot in self._read().slots.items()}

    def has(self, name: str) -> bool:
        with suppress(GalleryError):
            return account_key(name) in self.locks()
        return False

    def are_for(self, locks: Mapping[str, Lock], key_mark: str) -> bool:
        with suppress(GalleryError):
            return self.locks() == locks and self._read().key_mark == key_mark
        return False

    def write(self, locks: Mapping[str, Lock], keys: Sequence[str], key_mark: str) -> None:
        if not locks:
            with storage_faults(self.path):
                self.path.unlink(missing_ok=True)
            return
        from nacl.public import PublicKey, SealedBox

        with self._changing(anew_if_damaged=True) as contents:
            kept = {name for name, slot in contents.slots.items() if locks.get(name) == slot.lock}
            contents.guesses = {name: guesses for name, guesses in contents.guesses.items() if name in kept}
            contents.key_mark = key_mark
            contents.slots = {
                name: _Slot(lock, [SealedBox(PublicKey(lock.public_key)).encrypt(key.encode()) for key in keys])
                for name, lock in locks.items()
            }

    def open(self, name: str, password: str) -> tuple[Lock, list[str], int]:
        """The account's lock, the keys that may open the gallery, and how many wrong guesses came before."""
        from nacl.exceptions import CryptoError
        from nacl.public import SealedBox

        if not self.exist():
            raise SignInError(f"{self._gallery}: it has no accounts, or {self.path.name} is not beside it")
        if (slot := self._read().slots.get(account_key(name))) is None:
            raise SignInError(SignInFault.WRONG_PASSWORD.about())
        with self.guess(name) as wrong_before:
            try:
                box = SealedBox(_private_key(password, slot.lock.salt, slot.lock.passes, slot.lock.memory))
                keys = [box.decrypt(sealed).decode() for sealed in slot.sealed_keys]
            except CryptoError:
                raise SignInError(SignInFault.WRONG_PASSWORD.about()) from None
        return slot.lock, keys, wrong_before

    @contextmanager
    def guess(self, name: str) -> Iterator[int]:
        """It counts as wrong unless the block ends well, so neither a kill nor guessing in parallel gains a try."""
        with self._changing() as contents:
            guesses = contents.guesses.setdefault(account_key(name), _Guesses())
            wrong_before, now = guesses.wrong, time.time()
            wait = min(_FIRST_WAIT_S * 2 ** min(wrong_before - FREE_GUESSES, 10), LONGEST_WAIT_S)
            # A clock that was set back must not lock anyone out for longer.
            if wrong_before >= FREE_GUESSES and (left := wait - abs(now - guesses.last_at)) > 0:
                raise SignInError(SignInFault.TOO_MANY_GUESSES.about(seconds=math.ceil(left)))
            guesses.wrong, guesses.last_at = wrong_before + 1, now
        yield wrong_before
        with self._changing() as contents:
            contents.guesses.pop(account_key(name), None)

    def _read(self) -> _Contents:
        if not self.exist():
            return _Contents()
        with storage_faults(self.path), self.path.open("rb") as file:
            try:
                contents = msgspec.json.decode(file.read(_MOST_BYTES), type=_Contents)
            except msgspec.DecodeError:
                cure = "open the gallery once with its passphrase, which writes it anew"
                raise GalleryError(f"{self.path}: the file is damaged; {cure}") from None
        if contents.version != _VERSION:
            raise GalleryError(f"{self.path}: it is from a newer irisdesk; upgrade to sign in")
        return contents

    @contextmanager
    def _changing(self, anew_if_damaged: bool = False) -> Iterator[_Contents]:
        from filelock import FileLock

        with storage_faults(self.path), FileLock(self.path.with_name(f".{self.path.name}.lock"), mode=0o600):
            try:
                contents = self._read()
            except GalleryError:
                if not anew_if_damaged:
                    raise
                contents = _Contents()
            yield contents
            with draft_folder(self.path.parent) as folder:
                (draft := folder / "draft").touch(mode=0o600)
                with draft.open("wb") as file:
                    file.write(msgspec.json.encode(contents))
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(self.path)
