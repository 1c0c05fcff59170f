"""A site's list of the people whom it expects, as spreadsheets and people save it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from irisdesk.core.errors import InputError
from irisdesk.core.messages import Code, Message
from irisdesk.core.subjects import checked_text, has_hidden_characters, is_mangled, subject_key, tidy
from irisdesk.formats import headers
from irisdesk.formats.entries import NOBODY, some_of
from irisdesk.formats.labelling import AUTOMATIC, Labelling
from irisdesk.formats.sheets import HEADER_WITHIN, TOO_MANY_CELLS, Row, Tops, table_rows, untitled, widest_row
from irisdesk.formats.workbooks import DateCell

MAX_FIELDS = 100
_TOTAL = re.compile(r"(grand )?totals?:?", re.IGNORECASE)  # as a spreadsheet heads its last row


class RowFault(Code):
    """Why a row does not go on the list."""

    NO_ID = "no_id", "it has no ID"
    MANGLED_ID = (
        "mangled_id",
        "a spreadsheet wrote this in place of the ID; format the column as text and enter it again",
    )
    HIDDEN_IN_ID = "hidden_in_id", "the ID holds a character that cannot be seen; type it again"
    LISTED_TWICE = "listed_twice", "the ID stands on lines {lines} with different details"
    UNFIT = "unfit", "{cause}"
    ERASED = "erased", "this person was erased on {date}, and a list does not bring them back"


class Remark(Code):
    """What the reader of an import should know about the whole file."""

    ID_COLUMN = "id_column", "The IDs were read from the column {column}."
    NO_NAMES = "no_names", "No column of names was found."
    CONSENT_COLUMNS = (
        "consent_columns",
        "A list never records consent, so these columns are kept as plain fields: {columns}.",
    )
    OTHER_SHEETS = "other_sheets", "Sheets that were not read: {sheets}."
    ZEROS = "zeros", "{one} and {other} count as two people; spreadsheets drop zeros."
    MANGLED_FIELDS = "mangled_fields", "A spreadsheet has mangled values in the column {column}, on lines {lines}."


class RosterRow(NamedTuple):
    line: int
    subject: str
    name: str
    fields: dict[str, str]  # without the empty ones
    fault: Message | None = None


@dataclass(frozen=True)
class RosterFile:
    """Each ID stands once among the rows that have no fault."""

    path: Path
    rows: list[RosterRow]
    remarks: list[Message] = field(default_factory=list)


def read_roster(path: Path, labelling: Labelling = AUTOMATIC) -> RosterFile:
    """Read a table that has a row for each person: an ID, perhaps a name, and any other columns.

    Args:
        path: A UTF-8 CSV file or an .xlsx workbook.
        labelling: Settles the `subject` and `name` columns, those to ignore, and the sheet.

    Raises:
        InputError: The file cannot be read, or it is unclear which column holds the IDs.
    """
    if foreign := sorted(labelling.columns.keys() - {"subject", "name"}):
        raise InputError(f"--column {foreign[0]}: a list takes only subject, name, ignore and sheet")
    with table_rows(path, partial(_header_rows, labelling=labelling), labelling.sheet, "people") as (rows, sheets):
        _, header = next(rows)
        columns = headers.settled_columns(header, headers.people_candidates(header, labelling), labelling)
        body = list(_filled_rows(rows, header, columns["subject"]))
        titles = _field_titles(header, [row for _, row in body], columns, labelling)
        read = _once_each(_people(body, columns, titles))
        if not read:
            raise InputError("it lists nobody")
        remarks = list(_remarks(read, columns, titles))
        if "subject" not in labelling.columns and headers.is_qualified_id(title := tidy(header[columns["subject"]])):
            if any(row.fault and row.fault.code is RowFault.LISTED_TWICE for row in read):
                raise InputError(f"different people share a {title!r}; name their own ID with --column subject=HEADER")
            remarks.insert(0, Remark.ID_COLUMN.about(column=repr(title)))
    if sheets[1:]:
        remarks.append(Remark.OTHER_SHEETS.about(sheets=headers.quoted(sheets[1:])))
    return RosterFile(path, read, remarks)


def read_titles(path: Path, sheet: str = "") -> tuple[list[str], list[str]]:
    """The likeliest header, and every sheet with its own first, for someone who is to say which column is which."""

    def likeliest(tops: Tops) -> list[tuple[int, int, str]]:
        if found := _ranked(tops, AUTOMATIC):
            return found[:1]
        widest = widest_row(tops)
        for table, rows in tops.items():
            if widest in rows:
                return [(0, rows.index(widest), table)]
        raise InputError("it lists nobody")

    with table_rows(path, likeliest, sheet, "people") as (rows, sheets):
        return [tidy(cell) for cell in next(rows)[1] if cell.strip()], sheets


def _ranked(tops: Tops, labelling: Labelling) -> list[tuple[int, int, str]]:
    """A title, or a person's row with a role such as "Volunteer", can hold the word for the IDs too."""
    found, widths = [], {table: [sum(map(bool, row)) for row in rows] for table, rows in tops.items()}
    for table, rows in tops.items():
        for number, row in enumerate(rows):
            columns, width = headers.people_candidates(row, labelling), widths[table][number]
            is_first = width > max(widths[table][:number], default=0) or width == 1 == max(widths[table])
            if "subject" in columns and (len(columns) > 1 or is_first):
                found.append((-len(columns) - (width > 1), number, table))
    if not found:
        return []
    # What lies above the likeliest is taken for a title, unless it is a list of its own that must not be lost.
    _, likeliest, table = min(found)
    wide = (
        one for one in found if one[2] == table and (one[0] < -2 or widths[table][one[1]] >= widths[table][likeliest])
    )
    return [min(wide, key=lambda one: one[1]), *sorted(found)]


def _header_rows(tops: Tops, labelling: Labelling) -> list[tuple[int, int, str]]:
    if found := _ranked(tops, labelling):
        return found
    widest = widest_row(tops)
    seen = f"; if it is one of {headers.quoted(widest)[:200]}, give --column subject=HEADER" if any(widest) else ""
    wanted = labelling.columns.get("subject") or "ID"
    raise InputError(f"no header with a column {wanted!r} in the first {HEADER_WITHIN} rows{seen}")


def _filled_rows(rows: Iterator[Row], header: Sequence[str], id_place: int) -> Iterator[Row]:
    """As wide as the header. It may come again, where two lists were pasted together."""
    width, titles = len(header), [tidy(cell).casefold() for cell in header]
    for line, row in rows:
        if not "".join(row).strip() or (width > 1 and row[0].startswith(("# ", "```")) and not any(row[1:])):
            continue
        if any(cell.strip() for cell in row[width:]):
            raise InputError(f"line {line}: {TOO_MANY_CELLS}")
        row = row[:width] + [""] * (width - len(row))
        if titles[id_place] in (cells := [cell.strip("\ufeff ").casefold() for cell in row]):
            if cells == titles:
                continue
            if cells[id_place] == titles[id_place] or sorted(cells) == sorted(titles):
                raise InputError(f"line {line}: a second header, with other columns than the first; make them the same")
        yield line, row


def _field_titles(
    header: Sequence[str], rows: Sequence[Sequence[str]], columns: Mapping[str, int], labelling: Labelling
) -> dict[int, str]:
    """Of the extra columns, by place. No two are the same."""
    skipped = {columns["subject"], columns.get("name"), *headers.ignored_places(header, labelling)}
    nameless, titles = set(untitled(header, rows)), dict[int, str]()
    for place, cell in enumerate(header):
        if place not in skipped and (cell.strip() or place in nameless):
            title = checked_text(cell, f"header of column {place + 1}") or f"column {place + 1}"
            titles[place] = f"{title[:180]} (column {place + 1})" if title in titles.values() else title
            if len(titles) > MAX_FIELDS:
                raise InputError(f"it has more than {MAX_FIELDS} extra columns; take out those that are not needed")
    return titles


def _people(body: Sequence[Row], columns: Mapping[str, int], titles: Mapping[int, str]) -> Iterator[RosterRow]:
    parts = ["name"] if "name" in columns else ["given name", "family name"]
    name_places, id_place = [columns[part] for part in parts if part in columns], columns["subject"]
    value_of = cache(checked_text)
    for line, row in body:
        try:
            subject = checked_text(row[id_place], "ID")
            name = checked_text(" ".join([row[place] for place in name_places]), "name")
            fields = {title: value for place, title in titles.items() if (value := value_of(row[place], title))}
        except InputError as error:
            yield RosterRow(line, tidy(row[id_place])[:40], "", {}, RowFault.UNFIT.about(cause=str(error)))
        else:
            is_a_sum = not name and line == body[-1][0] and _TOTAL.fullmatch(subject)
            fault = RowFault.NO_ID.about() if is_a_sum else _fault_of(subject, isinstance(row[id_place], DateCell))
            yield RosterRow(line, subject, name, fields, fault)


def _fault_of(subject: str, became_a_date: bool) -> Message | None:
    if became_a_date or is_mangled(subject):
        return RowFault.MANGLED_ID.about()
    if not subject or subject.casefold() in NOBODY:
        return RowFault.NO_ID.about()
    return RowFault.HIDDEN_IN_ID.about() if has_hidden_characters(subject) else None


def _once_each(rows: Iterator[RosterRow]) -> list[RosterRow]:
    """A row that only repeats another is dropped. Of rows that disagree, none is believed."""
    by_id: dict[str | int, list[RosterRow]] = defaultdict(list)
    for row in rows:
        has_id = not row.fault or row.fault.code is RowFault.UNFIT
        by_id[subject_key(row.subject) if has_id else row.line].append(row)
    kept = []
    for first, *others in by_id.values():
        if any(other[2:] != first[2:] for other in others):
            fault = RowFault.LISTED_TWICE.about(lines=some_of([str(row.line) for row in (first, *others)]))
            kept.append(first._replace(name="", fields={}, fault=fault))
        else:
            kept.append(first)
    return kept


def _remarks(rows: Sequence[RosterRow], columns: Mapping[str, int], titles: Mapping[int, str]) -> Iterator[Message]:
    if len(columns) == 1 and titles:
        yield Remark.NO_NAMES.about()
    if about_consent := list(filter(headers.may_be_about_consent, titles.values())):
        yield Remark.CONSENT_COLUMNS.about(columns=headers.quoted(about_consent))
    subjects = [row.subject for row in rows if not row.fault]
    for bare, count in Counter(subject.lstrip("0") for subject in subjects).most_common(1):
        if count > 1:
            one, other, *_ = (repr(subject) for subject in subjects if subject.lstrip("0") == bare)
            yield Remark.ZEROS.about(one=one, other=other)
    for title in titles.values():  # such as long barcodes
        if lines := [str(row.line) for row in rows if is_mangled(row.fields.get(title, ""))]:
            yield Remark.MANGLED_FIELDS.about(column=repr(title), lines=some_of(lines))
