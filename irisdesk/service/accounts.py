"""Accounts, and signing in."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from irisdesk.core.errors import GalleryError, InputError, PassphraseError, ReadOnlyError, SignInError
from irisdesk.core.subjects import checked_text
from irisdesk.gallery.accounts import Account, Role
from irisdesk.gallery.events import Action
from irisdesk.gallery.maintenance.upkeep import take_recordings_off_the_passphrase
from irisdesk.gallery.schema import GALLERY
from irisdesk.gallery.store import Store
from irisdesk.service.actor import Acting, Actor
from irisdesk.service.roles import Denial, Right
from irisdesk.storage.keyslots import OWNER, KeySlots, Lock, SignInFault, account_key, new_lock
from irisdesk.storage.passphrase import forget_passphrase, remembered_passphrase

ROLES = (Role.OPERATOR, Role.SUPERVISOR, Role.AUDITOR)


def has_accounts(path: Path) -> bool:
    """Whether people sign in to the gallery here. It need not be open."""
    return KeySlots(path).exist()


class Accounts(Acting):
    """`Gallery.accounts`. Iterating gives each `Account`, with its `name` and `role`, and `len` counts them.

    A supervisor looks after operators and auditors, and only the owner after supervisors.
    """

    def __iter__(self) -> Iterator[Account]:
        return iter(self._store.accounts.all())

    def __len__(self) -> int:
        return len(self._store.accounts.all())

    def add(self, name: str, role: Role | str, password: str) -> Account:
        """The first account also takes the passphrase out of the system keyring, where anyone here could use it.

        Args:
            name: What they sign in with, in any case, and what the log calls them.
            role: `"operator"`, `"supervisor"` or `"auditor"`.
            password: At least 8 characters.
        """
        if role.lower() not in ROLES:
            raise InputError(f"{role!r} is not a role; choose from {', '.join(ROLES)}")
        account = Account(checked_text(name, "account's name", required=True), Role(role.lower()))
        self._require(right_over(account))
        lock, path = new_lock(password), self._store.file.path
        if not len(self):
            take_recordings_off_the_passphrase(self._store, "no account is added")
            if remembered_passphrase(path) is not None:
                forget_passphrase(path)
        with self._change(right_over(account)) as change:
            if taken := self._store.accounts.find(name):
                raise InputError(Denial.ACCOUNT_TAKEN.about(name=taken.name))
            self._store.accounts.put(account, lock)
            change.log(Action.ACCOUNT_ADDED, account=account.name, role=account.role)
        self._store.accounts.write_slots()
        return account

    def remove(self, name: str) -> Account:
        """It stops working at once, also in a window where it is signed in."""
        account = self._get(name)
        with self._change(right_over(account)) as change:
            self._store.accounts.remove(name)
            change.log(Action.ACCOUNT_REMOVED, account=account.name)
        self._store.accounts.write_slots()
        return account

    def set_password(self, name: str, password: str) -> Account:
        """Anyone may change their own. Wherever the account is signed in, it must then sign in again."""
        account, lock = self._get(name), new_lock(password)
        with self._store.change(self._operator) as change:
            if not (self._actor.lock and self._actor.role(self._store) and account.name == self._operator):
                self._require(right_over(account))
            self._store.accounts.put(account, lock)
            change.log(Action.PASSWORD_CHANGED, account=account.name)
        self._store.accounts.write_slots()
        return account

    def _get(self, name: str) -> Account:
        if account := self._store.accounts.find(name):
            return account
        raise InputError(f"{self._store.file.path}: it has no account called {name!r}")


def right_over(account: Account) -> Right:
    return Right.OWN if account.role is Role.SUPERVISOR else Right.MANAGE


def open_as(path: Path, name: str, password: str, logged: bool) -> tuple[Store, Actor]:
    GALLERY.require(path)
    lock, keys, wrong_before = KeySlots(path).open(name, password)
    for key in keys:
        try:
            store = Store.open(path, key)
        except PassphraseError:
            continue
        try:
            actor = _admitted(store, name, lock, wrong_before)
            return store, _logged(store, actor) if logged else actor
        except BaseException:
            store.close()
            raise
    raise SignInError(f"{path}: its accounts are for another key; open it once with its passphrase, which renews them")


def sign_in(store: Store, name: str, password: str) -> Actor:
    """To a gallery that is open already, as at a locked window."""
    lock, _, wrong_before = store.accounts.slots.open(name, password)
    return _logged(store, _admitted(store, name, lock, wrong_before))


def sign_in_as_owner(store: Store, passphrase: str) -> Actor:
    file = store.file

    def verify() -> None:
        if not secrets.compare_digest(file.raw_key(passphrase).lower(), file.raw_key(file.passphrase).lower()):
            raise SignInError(SignInFault.WRONG_PASSPHRASE.about())

    actor, wrong_before = Actor.owner(store, ""), 0
    if store.accounts.slots.exist():
        with store.accounts.slots.guess(OWNER) as wrong_before:
            verify()
    else:
        verify()
    file.passphrase = passphrase  # the same key, and it also opens what the passphrase alone protects
    _log_wrong_guesses(store, actor, wrong_before)
    return _logged(store, actor)


def renew_slots(store: Store) -> None:
    """The owner's opening mends a file of key slots that was lost, damaged, or left behind by a move or a restore."""
    with suppress(GalleryError):
        if store.accounts.all() and not store.accounts.slots_are_current():
            store.accounts.write_slots()


def _admitted(store: Store, name: str, lock: Lock, wrong_before: int) -> Actor:
    account = store.accounts.find(name)
    if account is None or store.accounts.locks()[account_key(name)] != lock:
        raise SignInError(SignInFault.WRONG_PASSWORD.about())
    actor = Actor(account.name, lock)
    _log_wrong_guesses(store, actor, wrong_before)
    return actor


def _log_wrong_guesses(store: Store, actor: Actor, count: int) -> None:
    """Only now can they be logged, since a wrong password opens nothing."""
    if count:
        with suppress(ReadOnlyError), store.change(actor.name) as change:
            change.log(Action.SIGN_IN_FAILED, guesses=count)


def _logged(store: Store, actor: Actor) -> Actor:
    with store.change(actor.name) as change:
        change.log(Action.SIGN_IN, role=actor.role(store))
    return actor
