"""The people whom a site expects."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from irisdesk.core.subjects import checked_text
from irisdesk.gallery.people import containing
from irisdesk.storage.encrypted import EncryptedFile

NO_EYES_NOTE = "without_eyes"  # the kind of note that names someone who came, but has no eye to enrol
_PAGE = 2000
_MOST_WORDS = 8
_ENROLLED = "EXISTS (SELECT 1 FROM subjects WHERE subjects.id = roster.id OR claimed = roster.id)"
_NO_EYES = f"roster.id IN (SELECT subject FROM notes WHERE kind = '{NO_EYES_NOTE}')"
_IN_A_FIELD = "EXISTS (SELECT 1 FROM json_each(fields) WHERE {})"


@dataclass(frozen=True)
class ListedPerson:
    """Someone on the site's list.

    Attributes:
        id: As the list spells it.
        name: Empty if the list gives none.
        fields: The list's other columns, without the cells that were empty.
        enrolled: Whether this gallery holds them.
        without_eyes: They came, and neither eye could be enrolled.
    """

    id: str
    name: str
    fields: dict[str, str]
    enrolled: bool
    without_eyes: bool


class RosterCounts(NamedTuple):
    listed: int
    enrolled: int
    without_eyes: int

    @property
    def to_come(self) -> int:
        return self.listed - self.enrolled - self.without_eyes


def encode_fields(fields: dict[str, str] | str) -> str:
    """Letters stand for themselves, so that a search can look at the text before it parses any."""
    return json.dumps(fields, ensure_ascii=False)


class RosterDirectory:
    """Reads the list."""

    def __init__(self, file: EncryptedFile) -> None:
        self._file = file

    def __bool__(self) -> bool:
        return bool(self._file.query("SELECT 1 FROM roster LIMIT 1"))

    def __iter__(self) -> Iterator[ListedPerson]:
        page = self.search(limit=_PAGE)
        while page:
            yield from page
            page = self.search(after=page[-1].id, limit=_PAGE)

    def counts(self) -> RosterCounts:
        """How many are listed, and how many of those are done."""
        sql = f"""SELECT count(*), total(enrolled), total(NOT enrolled AND without_eyes)
                  FROM (SELECT {_ENROLLED} AS enrolled, {_NO_EYES} AS without_eyes FROM roster LIMIT -1)"""
        return RosterCounts(*map(int, self._file.query(sql)[0]))

    def find(self, subject: str) -> ListedPerson | None:
        """The listed person with this ID, or None."""
        return next(iter(self._people("id = ?", checked_text(subject, "subject ID"))), None)

    def search(self, text: str = "", *, to_come: bool = False, after: str = "", limit: int = -1) -> list[ListedPerson]:
        """Those whose ID, name or fields hold each word of `text`, by ID. Pass the last ID as `after` for more."""
        conditions, values = ["id > ?1"], [after, limit]
        for word in checked_text(text, "search").split()[:_MOST_WORDS]:
            values += [containing(word), containing(encode_fields(word)[1:-1])]
            plain, quoted = f"?{len(values) - 1}", f"?{len(values)}"
            in_a_field = f"fields GLOB {quoted} AND {_IN_A_FIELD.format(f'value GLOB {plain}')}"
            conditions.append(f"(id GLOB {plain} OR name GLOB {plain} OR {in_a_field})")
        if to_come:
            conditions.append(f"NOT ({_ENROLLED} OR {_NO_EYES})")
        return self._people(f"{' AND '.join(conditions)} ORDER BY id LIMIT ?2", *values)

    def scanned(self, code: str, limit: int = 200) -> list[ListedPerson]:
        """Everyone whom a barcode could mean: it is their ID, or the whole of one of their fields."""
        code = checked_text(code, "search")
        quoted = encode_fields(code)
        in_a_field = f"instr(lower(fields), lower(?2)) AND {_IN_A_FIELD.format('value = ?1 COLLATE NOCASE')}"
        by_field = self._people(f"id != ?1 AND {in_a_field} ORDER BY id LIMIT ?3", code, quoted, limit)
        if by_id := self.find(code):  # a value that several share, such as an age, is nobody's barcode
            return [by_id, *(by_field if len(by_field) == 1 else ())]
        return by_field

    def _people(self, condition: str, *values: object) -> list[ListedPerson]:
        sql = f"SELECT id, name, fields, {_ENROLLED}, {_NO_EYES} FROM roster WHERE {condition}"
        return [
            ListedPerson(subject, name, json.loads(fields), bool(enrolled), bool(without_eyes and not enrolled))
            for subject, name, fields, enrolled, without_eyes in self._file.query(sql, *values)
        ]
