"""Carrying people between stations."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, time
from pathlib import Path

from irisdesk.core.clock import stored_time
from irisdesk.gallery.maintenance.receiving import Arrival, Received, receive
from irisdesk.gallery.maintenance.sending import open_bundle, send
from irisdesk.gallery.store import Store
from irisdesk.runtime.progress import Progress, silent
from irisdesk.service.actor import Acting
from irisdesk.service.roles import Right

__all__ = ["BUNDLE_SUFFIX", "Arrival", "Bundles", "Received", "VerifiedBundle", "verified_bundle"]
BUNDLE_SUFFIX = ".irisbundle"


class VerifiedBundle:
    def __init__(self, store: Store) -> None:
        self._store = store


@contextmanager
def verified_bundle(path: str | os.PathLike[str], passphrase: str) -> Iterator[VerifiedBundle]:
    """For refusing a damaged bundle before a gallery is created for it."""
    with closing(open_bundle(Path(path), passphrase)) as store:
        yield VerifiedBundle(store)


class Bundles(Acting):
    """`Gallery.bundles`."""

    def send(
        self, path: str | os.PathLike[str], passphrase: str, *, since: date | None = None, progress: Progress = silent
    ) -> int:
        """Write an encrypted bundle of the people, the erasures, the log and the cases. It never overwrites a file.

        Args:
            path: The new file, usually named `*.irisbundle`.
            passphrase: The bundle's own, of at least 8 characters.
            since: Leave out the people to whom nothing has happened since the start of this day. Erasures always go.
            progress: Told how far it is.

        Returns:
            How many people it holds.
        """
        self._require(Right.EXPORT)
        start = stored_time(since, time.min) if since else ""
        return send(self._store, self._operator, Path(path), passphrase, start, progress)

    def receive(self, path: str | os.PathLike[str], passphrase: str, *, progress: Progress = silent) -> list[Received]:
        """Merge a bundle. Receiving it twice, or several in any order, gives the same gallery.

        Each newcomer is searched for. A conflict goes to `Gallery.cases`, and the newcomer is held until it is decided.

        Returns:
            The `subject` and `outcome` of each person in the bundle, and of each erasure that is new here.

        Raises:
            IrisdeskError: The bundle is damaged or altered, or the passphrase is wrong. Nothing is changed then.
        """
        self._require(Right.MANAGE)
        with verified_bundle(path, passphrase) as bundle:
            return self.receive_verified(bundle, progress)

    def receive_verified(self, bundle: VerifiedBundle, progress: Progress = silent) -> list[Received]:
        self._require(Right.MANAGE)
        return receive(self._store, self._operator, bundle._store, progress)
