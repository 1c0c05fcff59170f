"""Who is acting on a gallery, and whether they may."""

import getpass
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from irisdesk.core.errors import RoleError
from irisdesk.core.subjects import checked_text
from irisdesk.gallery.accounts import Role
from irisdesk.gallery.log import Change
from irisdesk.gallery.store import Store
from irisdesk.service.roles import RIGHTS, Denial, Right
from irisdesk.storage.keyslots import Lock, account_key


@dataclass(frozen=True)
class Actor:
    name: str
    lock: Lock | None = None  # that of the password that they signed in with; the owner has none
    approver: "Actor | None" = None  # a supervisor who has stepped in to pass a check

    @classmethod
    def owner(cls, store: Store, name: str) -> "Actor":
        """Without a name, it is the login name. It is never an account's, or the log would blame the wrong person."""
        label = operator_named(name)
        if store.accounts.find(label) is None:
            return cls(label)
        if name:
            raise RoleError(f"{store.file.path}: {label} has an account, so must sign in with its password")
        return cls(f"{label} (owner)")

    def role(self, store: Store) -> Role | None:
        """It is looked up each time, so an account that is removed, or given a new password, stops at once."""
        if self.lock is None:
            return Role.OWNER
        account = store.accounts.find(self.name)
        return account.role if account and store.accounts.locks().get(account_key(self.name)) == self.lock else None

    def may(self, store: Store, right: Right) -> bool:
        if right is Right.OVERRIDE and self.approver and self.approver.may(store, right):
            return True
        return (role := self.role(store)) is not None and right in RIGHTS[role]

    def require(self, store: Store, right: Right) -> None:
        if self.may(store, right):
            return
        if (role := self.role(store)) is None:
            raise RoleError(Denial.SIGN_IN_AGAIN.about(name=self.name))
        denial = Denial.ASK_OWNER if right is Right.OWN else Denial.ASK_SUPERVISOR
        raise RoleError(denial.about(name=self.name, role=role, right=right))


def operator_named(name: str) -> str:
    if name:
        return checked_text(name, "operator's name", required=True)
    with suppress(KeyError, OSError):  # a container's user may have no name
        return getpass.getuser()
    return "unknown"


class Acting:
    """One part of the service, for one actor. Nothing changes who that is, so no entry lands on someone else."""

    def __init__(self, store: Store, actor: Actor) -> None:
        self._store, self._actor, self._operator = store, actor, actor.name

    def _require(self, right: Right) -> None:
        self._actor.require(self._store, right)

    @contextmanager
    def _change(self, right: Right) -> Iterator[Change]:
        with self._store.change(self._operator) as change:
            self._require(right)
            change.approver = self._actor.approver.name if self._actor.approver else None
            yield change
