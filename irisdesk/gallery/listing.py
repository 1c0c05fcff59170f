"""Which people to list, and in what order."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from irisdesk.core.messages import Code
from irisdesk.gallery.events import Action
from irisdesk.gallery.model import Subject

# The reason is what ties an override to its one or two people, whatever becomes of their IDs.
OVERRIDES = f"notes CROSS JOIN log ON uid = entry WHERE kind = 'reason' AND action = '{Action.OVERRIDE}'"
ANYWHERE = "(id GLOB ? OR name GLOB ? OR EXISTS (SELECT 1 FROM fields WHERE subject = id AND value GLOB ?))"


class Only(Code):
    EVERYONE = "everyone", "Everyone"
    HELD = "held", "Held for review"
    POOR_IMAGE = "poor_image", "With a poor image"
    MISSING_EYE = "missing_eye", "With a missing eye"
    OVERRIDE = "override", "With an overridden check"
    NO_CONSENT = "no_consent", "Consent not recorded"


class Order(StrEnum):
    ID = "id"
    NAME = "name"
    EYES = "eyes"
    ENROLLED = "enrolled"
    OPERATOR = "operator"


_CONDITIONS = {
    Only.EVERYONE: "true",
    Only.HELD: "held",
    Only.POOR_IMAGE: "id IN (SELECT subject FROM samples CROSS JOIN eyes ON eye = eyes.id WHERE exception != '')",
    Only.MISSING_EYE: "id IN (SELECT subject FROM missing_eyes)",
    Only.OVERRIDE: f"id IN (SELECT notes.subject FROM {OVERRIDES} UNION SELECT other FROM {OVERRIDES})",
    Only.NO_CONSENT: "consent_given IS NULL",
}
_KEYS = {
    Order.ID: "id",
    Order.NAME: "name COLLATE NOCASE",
    Order.EYES: "(SELECT count(*) FROM eyes WHERE subject = subjects.id)",
    Order.ENROLLED: "enrolled_at",
    Order.OPERATOR: "operator COLLATE NOCASE",
}


class Override(NamedTuple):
    at: str
    operator: str
    approved_by: str
    check: str  # a code of `enrolment.Refusal`, or `liveness`
    other: str  # whom they were taken for, or who was taken for them
    reason: str


@dataclass(frozen=True)
class Listing:
    text: str = ""
    field: str = ""  # the one field to find the text in; otherwise it may be in the ID, the name or any field
    only: Only = Only.EVERYONE
    order: Order = Order.ID
    descending: bool = False

    def clauses(self, pattern: str, after: Subject | None, limit: int) -> tuple[str, list[object]]:
        """The end of a query on `subjects`, and its values. `pattern` is the GLOB that finds the text."""
        conditions, values = [_CONDITIONS[self.only]], list[object]()
        if self.field:
            conditions.append("EXISTS (SELECT 1 FROM fields WHERE subject = id AND fields.name = ? AND value GLOB ?)")
            values += self.field, pattern
        elif self.text:
            conditions.append(ANYWHERE)
            values += [pattern] * 3
        key, (beyond, direction) = _KEYS[self.order], ("<", "DESC") if self.descending else (">", "ASC")
        if after:
            conditions.append(f"({key}, id) {beyond} (?, ?)")
            values += self._key_of(after), after.id
        order = f"ORDER BY {', '.join(f'{term} {direction}' for term in dict.fromkeys((key, 'id')))}"
        # The page is chosen first, so that the rest of a record is read only for those on it.
        page = f"SELECT id FROM subjects WHERE {' AND '.join(conditions)} {order} LIMIT ?"
        return f"WHERE id IN ({page}) {order}", [*values, limit]

    def _key_of(self, person: Subject) -> object:
        keys = person.id, person.name, len(person.eyes), person.enrolled_at, person.operator
        return dict(zip(Order, keys, strict=True))[self.order]
