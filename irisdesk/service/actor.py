"""Who is acting on a gallery."""

import getpass
from contextlib import AbstractContextManager, suppress

from irisdesk.core.subjects import checked_text
from irisdesk.gallery.log import Change
from irisdesk.gallery.store import Store


def operator_named(name: str) -> str:
    """Without a name, it is the login name."""
    if name:
        return checked_text(name, "operator's name", required=True)
    with suppress(KeyError, OSError):  # a container's user may have no name
        return getpass.getuser()
    return "unknown"


class Acting:
    """One part of the service, for one operator. Nothing changes who that is, so no entry lands on someone else."""

    def __init__(self, store: Store, operator: str) -> None:
        self._store, self._operator = store, operator

    def _change(self) -> AbstractContextManager[Change]:
        return self._store.change(self._operator)
