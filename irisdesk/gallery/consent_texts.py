"""What a site asks people to agree to."""

import hashlib
import unicodedata
from typing import NamedTuple

from irisdesk.core.errors import InputError

MAX_CONSENT_TEXT = 20_000
_VERSION_DIGITS = 10


class ConsentText(NamedTuple):
    version: str
    text: str
    at: str  # when it was first set


def checked_consent_text(text: str) -> str:
    """Without the differences that nobody can see, so that stations that were given one text agree on its version."""
    if len(text) > MAX_CONSENT_TEXT:
        raise InputError(f"the consent text is longer than {MAX_CONSENT_TEXT:,} characters")
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # as the window's editor does
    text = unicodedata.normalize("NFC", "\n".join(line.rstrip() for line in text.splitlines()).strip())
    if any(unicodedata.category(one) in ("Cc", "Cs") and one not in "\n\t" for one in text):
        raise InputError("the consent text contains characters that are not text")
    return text


def version_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:_VERSION_DIGITS]
