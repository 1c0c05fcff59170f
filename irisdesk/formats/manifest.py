"""Manifests: tables of images and whose they are, as spreadsheets and people save them."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any

from irisdesk.arrays import Grey
from irisdesk.errors import InputError, IrisdeskError, file_faults
from irisdesk.eyes import Eye
from irisdesk.formats.images import read_bytes

MANIFEST_SUFFIXES = frozenset({".csv", ".tsv", ".txt"})
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 50
_COLUMNS = {
    "path": ("path", "file", "filename", "filepath", "image", "imagepath"),
    "subject": ("subject", "subjectid", "person", "personid", "id"),
    "eye": ("eye", "side"),
    "session": ("session",),
    "date": ("date",),
    "operator": ("operator",),
    "camera": ("camera",),
    "person": ("name", "fullname", "subjectname"),
    "consent": ("consent",),
}


@dataclass(frozen=True, slots=True)
class Entry:
    """One image of a batch."""

    name: str  # how reports call it
    path: Path
    subject: str = ""
    eye: Eye = Eye.UNKNOWN
    session: str = ""
    date: str = ""
    operator: str = ""
    camera: str = ""
    load: Callable[[], Grey] | None = None  # for an image that is not a file of its own
    person: str = ""  # the subject's name
    consent: str = ""

    def unreadable(self, error: IrisdeskError) -> "Entry":
        """The same entry, which raises `error` when it is loaded."""

        def fail() -> Grey:
            raise error

        return replace(self, load=fail)


def tidy(text: str) -> str:
    """Typed text without the differences that nobody can see."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def read_manifest(path: Path) -> list[Entry]:
    with file_faults(path):
        try:
            return _entries(read_bytes(path).decode("utf-8-sig"), path.parent)
        except UnicodeDecodeError:
            raise InputError("not UTF-8 text: save it as CSV UTF-8") from None
        except csv.Error as error:
            raise InputError(f"not a readable table ({error})") from None


def _entries(text: str, folder: Path) -> list[Entry]:
    separator, header_row, header = _find_header(text)
    columns = _columns(header)
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    entries = []
    for row in islice(rows, header_row + 1, None):
        cells = {name: row[index].strip() if index < len(row) else "" for name, index in columns.items()}
        if not any(cells.values()) or _columns(row) == columns or _is_remark(row):
            continue
        try:
            if any(cell.strip() for cell in row[len(header) :]):
                raise InputError(f"more cells than the header has; quote any cell that contains {separator!r}")
            entries.append(_entry(cells, folder))
        except InputError as error:
            raise InputError(f"line {rows.line_num}: {error}") from None
    if not entries:
        raise InputError("the manifest lists no images")
    return entries


def _is_remark(row: list[str]) -> bool:
    return row[0].startswith("#") and not any(row[1:]) and "." not in row[0][-5:-1]


def _entry(cells: dict[str, str], folder: Path) -> Entry:
    name = cells.pop("path")
    if not name or any(character in name for character in "\0\r\n"):
        raise InputError("the path is empty or broken; check for a missing cell or an unclosed quote")
    eye = Eye.parse(cells.pop("eye", ""))
    labels: dict[str, Any] = {key: tidy(cell) for key, cell in cells.items()}
    return Entry(name, folder / name.replace("\\", "/"), eye=eye, **labels)


def _find_header(text: str) -> tuple[str, int, list[str]]:
    candidates = [
        (-len(columns), number, separator, row)
        for separator in _SEPARATORS
        for number, row in enumerate(
            islice(
                csv.reader(io.StringIO(text[:65536], newline=""), delimiter=separator, skipinitialspace=True),
                _HEADER_WITHIN,
            )
        )
        if "path" in (columns := _columns(row))
    ]
    if not candidates:
        raise InputError(f"no header with a 'path' column in the first {_HEADER_WITHIN} rows")
    _, number, separator, row = min(candidates)
    titles = [_title(cell) for cell in row]
    for index in _columns(row).values():
        if titles.count(titles[index]) > 1:
            raise InputError(f"two columns are called {row[index].strip()!r}")
    return separator, number, row


def _title(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell.casefold())


def _columns(row: list[str]) -> dict[str, int]:
    titles = [_title(cell) for cell in row]
    columns = {}
    for name, spellings in _COLUMNS.items():
        if title := next((spelling for spelling in spellings if spelling in titles), None):
            columns[name] = titles.index(title)
    return columns
