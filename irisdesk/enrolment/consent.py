"""Reading what users say about consent. Only what is plain, or what they declare, counts as yes."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime

from irisdesk.core.errors import InputError
from irisdesk.core.messages import Message
from irisdesk.core.subjects import checked_text, tidy
from irisdesk.enrolment.refusals import Refusal
from irisdesk.formats.manifest import Entry
from irisdesk.gallery import Consent, ConsentMethod

_YES = frozenset({"yes", "y", "true", "1", "1.0", "✓", "✔", "☑", "✅"})
_NO = frozenset({"no", "n", "false", "0", "0.0", "☐"})
# The other states that consent can be in. They are not a way of giving it.
_NOT_GIVEN = frozenset({"not given", "declined", "refused", "withdrawn"})


def _answer(text: str) -> str:
    return tidy(text.replace("\N{VARIATION SELECTOR-16}", "")).casefold()


def checked_consent(consent: Consent) -> Consent:
    """As it is stored. Text in place of `given` would count as true whatever it said, so it is refused."""
    if not (consent.given is None or isinstance(consent.given, bool)):
        raise InputError(f"consent is given (True), refused (False) or not recorded (None), and not {consent.given!r}")
    if consent.method not in (None, *ConsentMethod):
        raise InputError(f"{consent.method!r} is not a way of giving consent; choose from {', '.join(ConsentMethod)}")
    try:
        _ = consent.at and datetime.fromisoformat(consent.at)
    except ValueError:
        raise InputError(f"the date of consent, {consent.at!r}, is not written as YYYY-MM-DD") from None
    version = checked_text(consent.version, "consent's version") if consent.given else ""
    return replace(consent, note=checked_text(consent.note, "consent"), version=version)


def stated_consent(how: str | bool | Consent) -> Consent:
    """From `--consent HOW`, whose use is itself the statement that the person agreed, unless it answers no."""
    if not isinstance(how, str):
        return how if isinstance(how, Consent) else Consent(how)
    note = checked_text(how, "consent")
    answer = _answer(note).rstrip(".")
    if not note:
        return Consent()
    if answer in _NO | _NOT_GIVEN:
        return Consent(False, note=note)
    named = (method for method in ConsentMethod if answer in (method, method.replace("_", " "), method.english))
    return Consent(True, next(named, ConsentMethod.OTHER), note=note)


def declared_yeses(values: Collection[str]) -> frozenset[str]:
    declared = frozenset(map(_answer, values))
    if noes := sorted(declared & _NO):
        raise InputError(f"{noes[0]!r} cannot mean yes; for a column in which it does, give --column refusal=HEADER")
    return declared


def withholds_consent(row: Entry, declared: frozenset[str]) -> bool:
    """Whether it holds an answer, and that is not a yes."""
    refuses = bool(row.refusal) and _answer(row.refusal or "") not in _NO
    return refuses or (bool(row.consent) and _answer(row.consent or "") not in _YES | declared)


def listed_consent(rows: Sequence[Entry], declared: frozenset[str], stated: Consent, date: str) -> Consent | Message:
    """One person's consent, or why they have none. Every one of their rows must say yes."""
    for row in rows:
        if row.refusal and _answer(row.refusal) not in _NO:
            return Refusal.CONSENT_REFUSED.about(answer=f"refusal: {row.refusal}")
    cells = [row.consent for row in rows if row.consent is not None]
    for cell in cells:
        if _answer(cell) in _NO:
            return Refusal.CONSENT_REFUSED.about(answer=cell)
    for cell in cells:
        if _answer(cell) not in _YES | declared:
            return Refusal.CONSENT_UNCLEAR.about(answer=cell) if cell else Refusal.CONSENT_BLANK.about()
    note = next((row.consent_note for row in rows if row.consent_note), stated.note)
    if stated.given is False:
        return Refusal.CONSENT_REFUSED.about(answer=stated.note or "no")
    if cells:
        return Consent(True, stated.method or ConsentMethod.LIST, date, note or cells[0])
    return Consent(stated.given, stated.method, date or stated.at, note)
