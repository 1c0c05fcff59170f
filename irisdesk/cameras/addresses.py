"""A network camera's address, and the parts of it that must never be shown or written down."""

import os
import re
from contextlib import suppress
from urllib.parse import quote, unquote, urlsplit

from irisdesk.core.errors import CameraError

SCHEMES = {"http": 80, "https": 443, "rtsp": 554}
PASSWORD_VARIABLE = "IRISDESK_CAMERA_PASSWORD"
HIDDEN = "***"
_KEYRING_SERVICE = "irisdesk camera"
# Makers also put passwords in the query or the path, under any name. So only these options are shown, and
# everything from the first other one on is hidden.
_HARMLESS = "action|camera|channel|compression|fps|profile|resolution|stream|subtype|videocodec"
_SHOWABLE = re.compile(rf"(/[\w./~-]*)?([?&]({_HARMLESS})=[\w.-]*(?=&|$))*", re.IGNORECASE)


def hide_password(text: str) -> str:
    """For repeating a source that was not understood, and may be a mistyped address."""
    return re.sub(r"(?<=:)[^\\].*@|(?<=[?&=]).*=.*", HIDDEN, text)


class Address:
    """`name` and `source` are safe to show and to store. No error repeats any other part."""

    def __init__(self, text: str) -> None:
        scheme = text.partition("://")[0].lower()
        if scheme not in SCHEMES:
            raise CameraError(f"{scheme}://: a network camera's address starts with http://, https:// or rtsp://")
        try:
            # A '#' would otherwise end the address, and it is never a fragment here.
            parts = urlsplit(text.strip().replace("#", "%23"))
            self.host, self.port = parts.hostname or "", parts.port or SCHEMES[scheme]
            # With a '/' or '?' in the password, part of it would be taken for the host.
            understood = self.host and "@" not in parts.path + parts.query and not parts.netloc.endswith(":")
        except ValueError:
            understood = False
        if not understood:
            raise CameraError(
                f"{scheme}://{HIDDEN}: not a valid address; write {scheme}://USER:PASSWORD@HOST:PORT/PATH, "
                "with %2F for a / in the password, %3F for a ? and %40 for an @"
            )
        self.scheme, self.user, self._password = scheme, unquote(parts.username or ""), unquote(parts.password or "")
        self._place = parts.netloc.rpartition("@")[2]
        self._path = parts.path + (f"?{parts.query}" if parts.query else "")
        shown = _SHOWABLE.match(self._path).group()  # type: ignore[union-attr]
        shown += self._path[len(shown)] + HIDDEN if shown != self._path else ""
        login = f"{quote(self.user, safe='')}{f':{HIDDEN}' if self._password else ''}@" if "@" in parts.netloc else ""
        self.name, self.source = f"{scheme}://{self._place}{shown}", f"{scheme}://{login}{self._place}{shown}"
        self._unsaved = None if self.source == text.strip() else text

    def __repr__(self) -> str:
        return f"Address({self.source!r})"

    @property
    def password(self) -> str:
        if self._password in ("", HIDDEN) and self.user:
            return os.environ.get(PASSWORD_VARIABLE, self._password)
        return self._password

    def url(self, *, login: bool = False) -> str:
        """With every secret of the path and query, and with the password too if `login` is true."""
        user = f"{quote(self.user, safe='')}:{quote(self.password, safe='')}@" if login and self.user else ""
        return f"{self.scheme}://{user}{self._place}{quote(self._path, safe='%/?&=:;,+$!*()[]')}"

    def completed(self) -> "Address | None":
        """With what the settings hid filled in again, or None if that is lost. It may wait for the keyring."""
        if self._is_whole:
            return self
        import keyring  # slow to import, and often not needed

        with suppress(Exception):  # back ends pass on whatever their own libraries raise
            if whole := keyring.get_password(_KEYRING_SERVICE, self.source):
                return Address(whole)
        return None

    def keep_secrets(self) -> None:
        """Put the whole address in the system keyring, if there is one and `source` hides a part of it."""
        if HIDDEN in self.source and self._is_whole and self._unsaved:
            import keyring

            with suppress(Exception):
                keyring.set_password(_KEYRING_SERVICE, self.source, self._unsaved)
            self._unsaved = None

    @property
    def _is_whole(self) -> bool:
        return self.password != HIDDEN and not self._path.endswith(HIDDEN)
