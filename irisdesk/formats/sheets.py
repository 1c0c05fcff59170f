"""The rows of a CSV file or a workbook from its header on, whatever its separator and whatever stands above."""

import csv
import io
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from irisdesk.core.errors import InputError, file_faults
from irisdesk.formats.foreign import ARCHIVE, ARCHIVE_SUFFIXES, SPREADSHEET, SPREADSHEET_SUFFIXES
from irisdesk.formats.headers import quoted
from irisdesk.formats.images import read_bytes
from irisdesk.formats.workbooks import WORKBOOK_SUFFIXES, read_sheets

HEADER_WITHIN = 50
TOO_MANY_CELLS = "more cells than the header has; quote any cell that contains the separator"
_SEPARATORS = ",;\t|"

Row = tuple[int, list[str]]  # with its number in the file
Tops = Mapping[str, list[list[str]]]  # the first rows of each sheet, or of a text as each separator splits it
# The rows that could be the header, likeliest first: the negated count of known columns, the row and its table.
HeaderFinder = Callable[[Tops], list[tuple[int, int, str]]]


@contextmanager
def table_rows(
    path: Path, find_header: HeaderFinder, sheet: str, listing: str
) -> Iterator[tuple[Iterator[Row], list[str]]]:
    """Yields the rows and the sheets' names, the chosen one first. A fault in the block gets the file's name."""
    suffix = path.suffix.lower()
    with file_faults(path):
        if suffix in ARCHIVE_SUFFIXES | SPREADSHEET_SUFFIXES:
            raise InputError(ARCHIVE if suffix in ARCHIVE_SUFFIXES else SPREADSHEET)
        if suffix in WORKBOOK_SUFFIXES:
            sheets = read_sheets(read_bytes(path))
            chosen, rows = _sheet_rows(sheets, find_header, sheet, listing)
            yield rows, sorted(sheets, key=lambda name: name != chosen)
            return
        try:
            yield _text_rows(read_bytes(path).decode("utf-8-sig"), find_header), []
        except UnicodeDecodeError:
            raise InputError("not UTF-8 text: save it as CSV UTF-8") from None
        except csv.Error as error:
            raise InputError(f"not a readable table ({error})") from None


def widest_row(tops: Tops) -> list[str]:
    """What to show of a table whose header was not recognised."""
    return max((row for rows in tops.values() for row in rows), key=lambda row: sum(map(bool, row)), default=[])


def untitled(header: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[int]:
    """The columns that have entries and no header, but for one that only numbers the rows."""
    for place in (place for place, title in enumerate(header) if not title.strip()):
        cells = [cell for row in rows if (cell := row[place].strip())]
        numbers_rows = place == 0 and len(set(cells)) == len(rows) and all(map(str.isdecimal, cells))
        if cells and not numbers_rows:
            yield place


def _text_rows(text: str, find_header: HeaderFinder) -> Iterator[Row]:
    def reader(text: str, separator: str, strict: bool) -> Any:
        return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)

    tops = {mark: list(islice(reader(text[:65536], mark, False), HEADER_WITHIN)) for mark in _SEPARATORS}
    _, number, separator = find_header(tops)[0]
    rows = reader(text, separator, True)
    return ((rows.line_num, row) for row in islice(rows, number, None))


def _sheet_rows(sheets: Tops, find_header: HeaderFinder, sheet: str, listing: str) -> tuple[str, Iterator[Row]]:
    if sheet and sheet not in sheets:
        raise InputError(f"there is no sheet {sheet!r}, only {quoted(sheets)}")
    tops = {name: rows[:HEADER_WITHIN] for name, rows in sheets.items() if sheet in ("", name)}
    (_, number, chosen), *others = find_header(tops)
    # A lone "Image" on a sheet of instructions is no rival.
    if rival := next((name for rank, _, name in others if name != chosen and rank < -1), None):
        raise InputError(f'both {chosen!r} and {rival!r} list {listing}; say which, as in --column "sheet={chosen}"')
    width = max(map(len, sheets[chosen]))  # unlike in text, a cell beyond the header shifts nothing
    sheets[chosen][number] += [""] * (width - len(sheets[chosen][number]))
    return chosen, islice(enumerate(sheets[chosen], 1), number, None)
