"""What a subject ID is, for galleries, manifests, audits and evaluations alike; and other typed text."""

import re
import string
import unicodedata

from irisdesk.core.errors import InputError
from irisdesk.core.faults import TypingFault, noun

MAX_TEXT = 200
_A_TO_Z = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)
# A spreadsheet's error values (#REF!, #N/A, #NAME?, a column too narrow), and a long number that it has rounded.
_MANGLED = re.compile(
    r"#[^\s#]+[!?]|#[^\W\d]/[^\W\d]|#NV|##+|Err:[0-9]{3}|[0-9]([.,][0-9]+)?E\+[0-9]{2,3}", re.IGNORECASE
)


def tidy(text: str) -> str:
    """Typed text without the differences that nobody can see."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def checked_text(text: str, what: str, *, required: bool = False) -> str:
    """A typed ID, name or reason, as it is stored."""
    if len(text) > MAX_TEXT:
        raise InputError(TypingFault.TOO_LONG.about(what=noun(what), most=MAX_TEXT))
    text = tidy(text)
    if required and not text:
        raise InputError(TypingFault.EMPTY.about(what=noun(what)))
    if any(ord(character) < 32 or 0xD800 <= ord(character) < 0xE000 for character in text):
        raise InputError(f"the {what} {text!r} contains characters that are not text")
    return text


def subject_id(text: str) -> str:
    return checked_text(text, "subject ID", required=True)


def subject_key(subject: str) -> str:
    """Equal for two spellings of one ID. It agrees with SQLite's NOCASE, by which a gallery compares IDs.

    Only A to Z lose their case. Other alphabets' rules differ by language, and would merge people.
    """
    return tidy(subject).translate(_A_TO_Z)


def is_mangled(subject: str) -> bool:
    """Whether a spreadsheet wrote this in place of an ID. Many people can end up with the same one."""
    return _MANGLED.fullmatch(subject) is not None


def has_hidden_characters(subject: str) -> bool:
    """As pasted text may. The two joiners are part of how Persian and Indian scripts are spelt."""
    return not subject.isascii() and any(
        unicodedata.category(one) == "Cf" and one not in "\u200c\u200d" for one in subject
    )
