"""Enrols a list of files, holding each row against the other rows for that person."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from irisdesk.analysis import Analysis
from irisdesk.analysis.batches import Analysed, analyse_entry
from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.formats.manifest import Entry
from irisdesk.gallery.consent import objection_in
from irisdesk.gallery.records import Enrolment, Portrait
from irisdesk.gallery.store import Gallery
from irisdesk.recognition import Decision, Risk, Template, compare, compare_many

OUTVOTED = "does not match the other images under this ID and side, which match each other"
_SAVE_AGAIN = "take out these rows, or save it again if they have agreed anew"
_WITNESSES = 8


class Portrayed(NamedTuple):
    side: Eye
    portrait: Portrait | None
    error: str

    @classmethod
    def of(cls, result: Analysed) -> "Portrayed":
        return cls(result.side, Portrait.of(result.best) if result.best else None, str(result.error))


class Roll:
    def __init__(
        self, gallery: Gallery, entries: Sequence[Entry], details: Mapping[str, str], saved: datetime | None
    ) -> None:
        """`details` go to `Gallery.enroll`, unless a row has a name or consent of its own.

        `saved` is when the list was, so that running an old one again does not bring back the erased.
        """
        self._gallery, self._entries, self._details = gallery, entries, details
        self._refusals = {
            entry.subject.casefold(): why for entry in entries if (why := objection_in(entry.consent or ""))
        }
        if saved:
            self._refusals |= {
                entry.subject.casefold(): f"erased on {entry.at[:10]}, after this list was saved; {_SAVE_AGAIN}"
                for _, entry in gallery.log.erasures()
                if datetime.fromisoformat(entry.at) > saved
            }
        self._rows: dict[tuple[str, Eye], list[int]] = defaultdict(list)
        for row, entry in enumerate(entries):
            self._rows[entry.subject.casefold(), entry.eye].append(row)

    def enrol(self, group: Mapping[int, Portrayed]) -> list[Enrolment]:
        """These rows, in one commit."""
        outcomes = []
        with self._gallery.transaction():
            for row, portrayed in group.items():
                try:
                    outcomes.append(self._enrol_row(row, group))
                except InputError as error:
                    outcomes.append(Enrolment(self._entries[row].subject, portrayed.side, False, str(error)))
        return outcomes

    def _enrol_row(self, row: int, group: Mapping[int, Portrayed]) -> Enrolment:
        entry, (side, portrait, error) = self._entries[row], group[row]
        if portrait is None:
            raise InputError(error)
        if refusal := self._refusals.get(entry.subject.casefold()):
            raise InputError(refusal)
        # The first image stored decides whose a label is, so a stray one would lock the right person out.
        known = self._gallery.people.find(entry.subject)
        is_first = not (known and side in known.eyes)
        if is_first and portrait.template and _outvoted(portrait.template, self._witnesses(row, group)):
            raise InputError(OUTVOTED)
        own = {key: text for key, text in (("name", entry.person), ("consent", entry.consent)) if text}
        return self._gallery.enroll(entry.subject, side, portrait, **{**self._details, **own})

    def _witnesses(self, row: int, group: Mapping[int, Portrayed]) -> Iterator[Template]:
        rows = self._rows[self._entries[row].subject.casefold(), self._entries[row].eye]
        start = bisect_right(rows, row)
        for later in rows[start : start + _WITNESSES] if len(rows) - start > 1 else ():  # one cannot outvote one
            seen: Portrait | Analysis | None
            if later in group:
                side, seen, _ = group[later]
            else:  # not as a portrait, which would compress an image that is not to be stored yet
                result = analyse_entry(self._entries[later])
                side, seen = result.side, result.best
            if side is group[row].side and seen and seen.template:
                yield seen.template


def _outvoted(template: Template, witnesses: Iterator[Template]) -> bool:
    """Witnesses may have to be analysed, so one that agrees at once settles it."""
    first = next(witnesses, None)
    if first is None or compare(first, template).match:
        return False
    others = [first, *witnesses]
    decisions = [result.decision for result in compare_many(others, template, Risk())]
    rivals = [other for other, decision in zip(others, decisions, strict=True) if decision is Decision.NO_MATCH]
    largest = max((sum(result.match for result in compare_many(rivals, one, Risk())) for one in rivals), default=0)
    return largest > 1 + decisions.count(Decision.MATCH)
