"""A site's own settings for one gallery."""

from collections.abc import Mapping
from typing import Any

from irisdesk.core.errors import InputError
from irisdesk.core.subjects import checked_text
from irisdesk.gallery.events import Action
from irisdesk.gallery.site import STATION_NAME
from irisdesk.service.actor import Acting
from irisdesk.service.roles import Right

_ON, _LOCK_MINUTES = "on", "lock_minutes"
CONSENT_VERSION, RETENTION_DAYS = "consent_version", "retention_days"
USUAL_LOCK_MINUTES, MOST_LOCK_MINUTES = 5, 240
_IN_USE = """SELECT EXISTS (SELECT 1 FROM accounts) OR EXISTS (SELECT 1 FROM roster)
                 OR EXISTS (SELECT 1 FROM site WHERE key GLOB 'peer:*')"""


class Site(Acting):
    """`Gallery.site`. Each station has its own; bundles do not carry them."""

    @property
    def is_on(self) -> bool:
        """Whether to show what a site needs: it was turned on, or has accounts, a list, terms or a received bundle."""
        return bool(any(map(self.get, (_ON, CONSENT_VERSION, RETENTION_DAYS))) or self._store.file.query(_IN_USE)[0][0])

    def turn_on(self) -> None:
        self.set(_ON, True)

    @property
    def station_name(self) -> str:
        """What the log and the day's report call this station."""
        return self._store.site.station_name

    def name_station(self, name: str) -> None:
        self.set(STATION_NAME, checked_text(name, "station's name"))

    @property
    def lock_minutes(self) -> int:
        """How long a window with accounts may stand idle before it locks."""
        return int(self.get(_LOCK_MINUTES, USUAL_LOCK_MINUTES))

    def set_lock_minutes(self, minutes: int) -> None:
        if not 1 <= minutes <= MOST_LOCK_MINUTES:
            raise InputError(f"a station locks after 1 to {MOST_LOCK_MINUTES} minutes, and not after {minutes}")
        self.set(_LOCK_MINUTES, minutes)

    def get(self, key: str, default: Any = None) -> Any:
        return self._store.site.get(key, default)

    def set(self, key: str, value: Any) -> None:
        """The value is logged for ever, so it must be a number or a short text about nobody."""
        with self._change(Right.MANAGE) as change:
            if (old := self.get(key)) != value:
                self._store.site.put(key, value)
                change.log(Action.SETTING_CHANGED, setting=key, was=old, now=value)

    def log_settings(self, changes: Mapping[str, tuple[Any, Any]]) -> None:
        """Call it before a station changes who is accepted, with each setting's old and new value.

        Raises:
            RoleError: Whoever is signed in may not change limits.
        """
        with self._change(Right.CHANGE_LIMITS) as change:
            for key, (old, new) in changes.items():
                change.log(Action.SETTING_CHANGED, setting=key, was=old, now=new)
