"""The cells of an Excel workbook as text, the way that its author saw them."""

import io
import re
import warnings
import zipfile
from datetime import date, datetime, time
from typing import Any

from irisdesk.core.errors import InputError

WORKBOOK_SUFFIXES = frozenset([".xlsm", ".xlsx"])
MAX_UNPACKED_BYTES = 128 * 2**20
MAX_CELLS = 5_000_000
_EXACT_BELOW = 10**15  # a spreadsheet keeps fifteen digits, and turns the rest to zeros
_PADDING = re.compile(r'0|"[^"]*"|\\.|[- ]')  # the pieces of a number format such as "P"000 or 00-000

warnings.filterwarnings("ignore", module=r"openpyxl\.")  # about features that reading does not need


class DateCell(str):
    """A cell that the spreadsheet took for a date, whatever was typed."""


def read_sheets(data: bytes) -> dict[str, list[list[str]]]:
    """The rows of each visible sheet that is not empty, by its name."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise InputError(f"the workbook unpacks to over {MAX_UNPACKED_BYTES // 2**20} MB; save it as CSV UTF-8")
        sheets = _cells(data, results=False)
        if any(cell.data_type == "f" for rows in sheets.values() for row in rows for cell in row):
            formulas, sheets = sheets, _cells(data, results=True)
            for name, rows in sheets.items():
                _require_results(formulas[name], rows)
        texts = {name: [[_text(cell) for cell in row] for row in rows] for name, rows in sheets.items()}
    except InputError:
        raise
    except Exception:  # noqa: BLE001 - a damaged workbook fails anywhere in the zip, XML and openpyxl layers
        raise InputError("not an .xlsx workbook, or it is damaged or has a password; save it again") from None
    return {name: rows for name, rows in texts.items() if any(map(any, rows))}


def _cells(data: bytes, results: bool) -> dict[str, list[Any]]:
    from openpyxl import load_workbook

    sheets: dict[str, list[Any]] = {}
    count = 0
    for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False).worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # some programs state too few rows, and the rest would be lost
        sheets[sheet.title] = []
        for row in sheet.iter_rows():
            if (count := count + len(row) + 1) > MAX_CELLS:
                raise InputError(f"the workbook has over {MAX_CELLS:,} cells; save it as CSV UTF-8")
            sheets[sheet.title].append(row)
    return sheets


def _require_results(formulas: list[Any], results: list[Any]) -> None:
    """A formula that was never worked out would read as a blank, which in a column of refusals means no objection."""
    for rows in zip(formulas, results, strict=True):
        for formula, result in zip(*rows, strict=True):
            if formula.data_type == "f" and result.value is None and result.data_type == "n":
                raise InputError(
                    f"the formula in {formula.coordinate} has no saved result; open the workbook and save it again"
                )


def _text(cell: Any) -> str:
    match cell.value:
        case None:
            return ""
        case bool(ticked):
            return "TRUE" if ticked else "FALSE"
        case int(number) | float(number):
            return _number(number, cell.number_format or "")
        case datetime() as moment:
            return DateCell(moment.date() if moment.time() == time() else moment)
        case date() | time():
            return DateCell(cell.value)
    return str(cell.value)


def _number(number: float, form: str) -> str:
    if abs(number) >= _EXACT_BELOW:
        return f"{number:.5E}"  # as the sheet shows it, which marks an ID as mangled
    if decimals := re.fullmatch(r"(0+)\.(0+)", form):
        return (
            f"{number:0{len(form)}.{len(decimals[2])}f}" if round(number, len(decimals[2])) == number else str(number)
        )
    if number != int(number):
        return str(number)
    pieces = _PADDING.findall(form)
    if number < 0 or "0" not in pieces or "".join(pieces) != form:
        return str(int(number))
    digits = str(int(number)).zfill(pieces.count("0"))
    first = len(digits) - pieces.count("0") + 1  # the first place takes any digits that have none
    filling = iter([digits[:first], *digits[first:]])
    return "".join(next(filling) if piece == "0" else piece.removeprefix("\\").strip('"') for piece in pieces)
