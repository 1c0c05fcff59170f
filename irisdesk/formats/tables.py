"""CSV that a spreadsheet opens as written."""

import csv
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from irisdesk.core.errors import InputError, file_faults

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def _as_text(cell: Any) -> Any:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_STARTS) else cell


def require_replaceable(path: Path, first_columns: str) -> None:
    """Only an earlier table of the same kind may be written over, never somebody's own spreadsheet."""
    with file_faults(path):
        if path.is_file() and path.stat().st_size:
            with path.open("rb") as file:
                if not file.read(200).startswith(first_columns.encode("utf-8-sig")):
                    raise InputError("the file exists and is not an earlier table of this kind; choose another name")


@contextmanager
def table_writer(path: Path, columns: Sequence[str] = ()) -> Iterator[Callable[[Mapping[str, Any]], None]]:
    """Yields a function that appends a row. Without `columns`, the first row's keys become the header."""
    with file_faults(path):
        file = path.open("w", newline="", encoding="utf-8-sig", errors="backslashreplace")
    writer = csv.writer(file)
    header = list(columns)
    if header:
        writer.writerow(header)

    def write(row: Mapping[str, Any]) -> None:
        with file_faults(path):
            if not header:
                header.extend(row)
                writer.writerow(header)
            writer.writerow(_as_text(row.get(key)) for key in header)

    with file:
        yield write
