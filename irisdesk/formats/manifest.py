"""Manifests: tables of images and whose they are, as spreadsheets and people save them."""

import csv
import io
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any

from irisdesk.core.arrays import Grey
from irisdesk.core.errors import InputError, IrisdeskError, file_faults
from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import tidy
from irisdesk.formats.headers import candidates, columns_of, consent_reader, refuse_row_numbers, repeats_header
from irisdesk.formats.images import read_bytes

MANIFEST_SUFFIXES = frozenset({".csv", ".tsv", ".txt"})
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 50
NOBODY = {"n/a", "#n/a", "unknown", "?", "-"}  # as subjects, these would make one person of several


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
    columns, consent_in = columns_of(header), consent_reader(header)
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    entries, kept = [], []
    for row in islice(rows, header_row + 1, None):
        cells = {name: row[index].strip() if index < len(row) else "" for name, index in columns.items()}
        if not any(cells.values()) or repeats_header(row, columns) or _is_remark(row):
            continue
        try:
            if any(cell.strip() for cell in row[len(header) :]):
                raise InputError(f"more cells than the header has; quote any cell that contains {separator!r}")
            entries.append(_entry(cells | {"consent": consent_in(row)}, folder))
        except InputError as error:
            raise InputError(f"line {rows.line_num}: {error}") from None
        kept.append(row)
    refuse_row_numbers(header, columns, kept)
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
    if labels.get("subject", "").casefold() in NOBODY:
        del labels["subject"]
    labels["person"] = labels.pop("name", "")
    return Entry(name, folder / name.replace("\\", "/"), eye=eye, **labels)


def _find_header(text: str) -> tuple[str, int, list[str]]:
    headers = [
        (-len(columns), number, separator, row)
        for separator in _SEPARATORS
        for number, row in enumerate(
            islice(
                csv.reader(io.StringIO(text[:65536], newline=""), delimiter=separator, skipinitialspace=True),
                _HEADER_WITHIN,
            )
        )
        if "path" in (columns := candidates(row))
    ]
    if not headers:
        raise InputError(f"no header with a 'path' column in the first {_HEADER_WITHIN} rows")
    _, number, separator, row = min(headers)
    return separator, number, row
