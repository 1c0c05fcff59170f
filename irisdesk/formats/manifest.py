"""Manifests: tables of images and whose they are, as spreadsheets and people save them."""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import tidy
from irisdesk.formats import headers
from irisdesk.formats.entries import NOBODY, Entry, Listing, subject_labels
from irisdesk.formats.images import IMAGE_SUFFIXES
from irisdesk.formats.labelling import AUTOMATIC, CONSENT_FIELDS, Labelling
from irisdesk.formats.records import RECORD_SUFFIXES
from irisdesk.formats.sheets import HEADER_WITHIN, TOO_MANY_CELLS, Row, Tops, table_rows, untitled, widest_row
from irisdesk.formats.workbooks import WORKBOOK_SUFFIXES, DateCell

__all__ = ["MANIFEST_SUFFIXES", "NOBODY", "Entry", "Labelling", "Listing", "read_manifest"]

MANIFEST_SUFFIXES = frozenset({".csv", ".tsv", ".txt"}) | WORKBOOK_SUFFIXES


def read_manifest(path: Path, labelling: Labelling = AUTOMATIC, *, for_enrolment: bool = False) -> Listing:
    """Read a table that has a row for each image.

    Args:
        path: A UTF-8 CSV file or an .xlsx workbook. The paths in it are absolute, or relative to its folder.
        labelling: Settles the columns whose headers are not plain.
        for_enrolment: Refuse the manifest while any column that may be about consent is unsettled.

    Returns:
        An `Entry` for each row, in order. A row whose ID a spreadsheet has mangled has a `problem` and no `subject`.

    Raises:
        InputError: The file cannot be read, or is unclear. The message names the line or column, and the fix.
    """
    if labelling.layout:
        raise InputError(f"{path}: --layout is for a folder, and this is a manifest; use --column")
    with table_rows(path, partial(_header_rows, labelling=labelling), labelling.sheet, "images") as (rows, sheets):
        listing = _entries(rows, path.parent, labelling, for_enrolment)
    listing.unused_sheets = sheets[1:]
    return listing


def _header_rows(tops: Tops, labelling: Labelling) -> list[tuple[int, int, str]]:
    """The rows that could be the header of one of these tables, likeliest first: rank, row and table."""
    found = sorted(
        (-len(columns), number, table)
        for table, rows in tops.items()
        for number, row in enumerate(rows)
        if "path" in (columns := headers.candidates(row, labelling))
    )
    if not found:
        widest = widest_row(tops)
        seen = f"; if it is one of {headers.quoted(widest)[:200]}, give --column path=HEADER" if any(widest) else ""
        wanted = labelling.columns.get("path", "path")
        raise InputError(f"no header with a {wanted!r} column in the first {HEADER_WITHIN} rows{seen}")
    # What lies above the likeliest is taken for a title, unless it is a list of its own that must not be lost.
    _, likeliest, table = found[0]
    earlier = (one for one in found if one[2] == table and _lists_an_image(tops[table][one[1] + 1 : likeliest]))
    return [min(earlier, key=lambda one: one[1], default=found[0]), *found[1:]]


def _lists_an_image(rows: list[list[str]]) -> bool:
    return any(Path(cell.strip()).suffix.lower() in IMAGE_SUFFIXES | RECORD_SUFFIXES for row in rows for cell in row)


def _entries(rows: Iterator[Row], folder: Path, labelling: Labelling, for_enrolment: bool) -> Listing:
    _, header = next(rows)
    columns = headers.columns_of(header, labelling, for_enrolment)
    titles = headers.path_titles(header, columns)
    # Tick boxes are often filled down past the last image, so they alone do not make a row.
    telling = [place for name, place in columns.items() if name not in CONSENT_FIELDS]
    labels = {"person" if name == "name" else name: place for name, place in columns.items()}
    path_place, subject_place, width = labels.pop("path"), labels.pop("subject", None), len(header)
    read_subject = lru_cache(None, typed=True)(_subject)
    read = {name: cache(_eye if name == "eye" else tidy) for name in labels}
    listing, kept = Listing(), []
    for number, row in rows:
        row += [""] * (width - len(row))
        name = row[path_place].strip()
        if not (name or any(row[place].strip() for place in telling)) or _is_remark(row):
            continue
        try:
            if headers.is_title(name, titles) and _repeats_header(row, columns, labelling, for_enrolment):
                continue
            if len(row) > width and any(cell.strip() for cell in row[width:]):
                raise InputError(TOO_MANY_CELLS)
            cells = {key: read[key](row[place]) for key, place in labels.items()}
            if subject_place is not None:
                cells |= read_subject(row[subject_place])
            listing.append(_entry(name, folder, cells))
        except InputError as error:
            raise InputError(f"line {number}: {error}") from None
        kept.append(row)
    headers.refuse_row_numbers(header, columns, labelling, kept)
    if not listing:
        raise InputError("the manifest lists no images")
    listing.unused_columns = headers.unused_columns(header, columns, labelling)
    for place in untitled(header, kept):
        if for_enrolment:  # it may be somebody's refusal
            raise InputError(f"column {place + 1} has entries but no header; give it one, or empty it")
        listing.unused_columns.append(f"column {place + 1}")
    return listing


def _repeats_header(row: list[str], columns: Mapping[str, int], labelling: Labelling, for_enrolment: bool) -> bool:
    """As where two manifests were pasted together."""
    found = headers.candidates(row, labelling)
    if len(found) < min(2, len(columns)):
        return False
    if headers.columns_of(row, labelling, for_enrolment) != columns:
        raise InputError("a second header, with other columns than the first; give the rows below it the same ones")
    return True


def _is_remark(row: list[str]) -> bool:
    return row[0].startswith(("#", "```")) and not any(row[1:]) and "." not in row[0][-5:-1]


def _eye(cell: str) -> Eye:
    return Eye.parse(unicodedata.normalize("NFKC", cell.strip()))  # East Asian keyboards type full-width letters


def _subject(cell: str) -> dict[str, str]:
    return subject_labels(tidy(cell), mangled=isinstance(cell, DateCell))


def _entry(name: str, folder: Path, labels: dict[str, Any]) -> Entry:
    if not name or "\0" in name or "\r" in name or "\n" in name:
        raise InputError("the path is empty or broken; check for a missing cell or an unclosed quote")
    return Entry(name, folder / name.replace("\\", "/"), **labels)
