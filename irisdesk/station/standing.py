"""What a window must know at every moment, so that it never has to wait for the gallery to tell it."""

from typing import NamedTuple, Self

from irisdesk.gallery import Action
from irisdesk.gallery.history import LogFilter, Revision
from irisdesk.service import Gallery, Right, Role
from irisdesk.service.roles import RIGHTS

_SEARCHES = (Action.IDENTIFY, Action.VERIFY)
_DEPARTURES = (Action.ERASE, Action.ERASURE_RECEIVED)


class Standing(NamedTuple):
    role: Role | None  # None once the account is removed, or has a new password
    has_accounts: bool
    is_site: bool
    station: str
    lock_minutes: int

    @classmethod
    def of(cls, gallery: Gallery) -> Self:
        site = gallery.site
        return cls(gallery.role, len(gallery.accounts) > 0, site.is_on, site.station_name, site.lock_minutes)

    def may(self, right: Right) -> bool:
        return self.role is not None and right in RIGHTS[self.role]


class News(NamedTuple):
    erased: list[str]


class OutsideChanges:
    """Notices what other programs do to the gallery, such as a command or a second window."""

    def __init__(self, gallery: Gallery) -> None:
        self._history = gallery.history
        self._seen: Revision = self._history.revision()

    def look(self) -> News | None:
        """It waits for the disk. Their searches are no news."""
        seen, self._seen = self._seen, self._history.revision()
        if seen.outside == self._seen.outside:
            return None
        if not self._history.latest(LogFilter(actions=set(Action).difference(_SEARCHES)), 1, after=seen.place):
            return None
        return News([entry.subject for _, entry in self._history.since(LogFilter(actions=_DEPARTURES), seen.place)])
