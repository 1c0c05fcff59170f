"""Who may sign in to a gallery, and as what."""

import hashlib
from typing import NamedTuple

import msgspec

from irisdesk.core.messages import Code
from irisdesk.storage.encrypted import EncryptedFile
from irisdesk.storage.keyslots import KeySlots, Lock, account_key


class Role(Code):
    OPERATOR = "operator", "operator"
    SUPERVISOR = "supervisor", "supervisor"
    AUDITOR = "auditor", "auditor"
    OWNER = "owner", "owner"  # whoever gave the passphrase; no account has this role


class Account(NamedTuple):
    name: str
    role: Role


class AccountTable:
    """The truth about accounts. The file of key slots beside the gallery only lets them open it."""

    def __init__(self, file: EncryptedFile) -> None:
        self._file, self.slots = file, KeySlots(file.path)

    def all(self) -> list[Account]:
        return [Account(name, Role(role)) for name, role in self._file.query("SELECT name, role FROM accounts")]

    def find(self, name: str) -> Account | None:
        rows = self._file.query("SELECT name, role FROM accounts WHERE key = ?", account_key(name))
        return next((Account(name, Role(role)) for name, role in rows), None)

    def locks(self) -> dict[str, Lock]:
        rows = self._file.query("SELECT key, lock FROM accounts")
        return {key: msgspec.json.decode(lock, type=Lock) for key, lock in rows}

    def put(self, account: Account, lock: Lock) -> None:
        with self._file.writing() as db:
            row = account_key(account.name), *account, msgspec.json.encode(lock).decode()
            db.execute("REPLACE INTO accounts VALUES (?, ?, ?, ?)", row)

    def remove(self, name: str) -> None:
        with self._file.writing() as db:
            db.execute("DELETE FROM accounts WHERE key = ?", (account_key(name),))

    def write_slots(self, *next_passphrases: str) -> None:
        """Before the passphrase changes, give the next one too, so that a kill at any moment locks nobody out."""
        with self._file.writing():  # or two programs could each write their own view of the accounts
            locks = self.locks()
            passphrases = (self._file.passphrase, *next_passphrases) if locks else ()
            keys = [self._file.raw_key(passphrase) for passphrase in passphrases]
            self.slots.write(locks, keys, "" if next_passphrases else self._key_mark())

    def slots_are_current(self) -> bool:
        return self.slots.are_for(self.locks(), self._key_mark())

    def _key_mark(self) -> str:
        """It changes whenever the gallery's key does, and says nothing of it."""
        ((recording_key,),) = self._file.query("SELECT key FROM recording_keys WHERE current")
        return hashlib.sha256(self._file.salt + recording_key.encode()).hexdigest()[:16]
