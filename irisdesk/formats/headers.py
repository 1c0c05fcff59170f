"""Which column of a manifest holds what, by the names that people give them."""

import re
from collections.abc import Callable, Mapping, Sequence

from irisdesk.core.errors import InputError

_PEOPLE = ("person", "participant", "volunteer", "patient")
_SPELLINGS = {  # the likeliest first
    "path": ("path", "file", "filename", "filepath", "image", "imagepath"),
    "subject": ("subject", *(who + end for end in ("id", "no", "number", "code", "") for who in ("subject", *_PEOPLE))),
    "eye": ("eye", "side", "eyeside", "whicheye", "laterality", "eyelr", "leftright", "leftorright", "lr", "odos"),
    "session": ("session", "sessionid", "visit"),
    "date": ("date", "capturedate", "datecaptured", "datetaken"),
    "operator": ("operator",),
    "camera": ("camera",),
    "name": ("name", "fullname", "subjectname"),
}
_REMARK = re.compile(r"[(\[].*", re.DOTALL)  # as in "Eye (L/R)"
_FEWEST_TO_COUNT = 3
_CONSENT, _WITHDRAWAL = re.compile("consent|permission"), re.compile("withdr[ae]w|opt(ed)?out|revoked|declined")
_NOT_TICKED = {"", "-", "no", "n", "false", "0", "0.0", "n/a", "na", "none", "☐"}


def _title(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell.casefold())


def _bare_title(cell: str) -> str:
    return _title(_REMARK.sub("", cell))


def candidates(header: Sequence[str]) -> dict[str, list[int]]:
    """For each known column, the places that bear its likeliest name."""
    readings = [_title(cell) for cell in header], [_bare_title(cell) for cell in header]
    found: dict[str, list[int]] = {}
    for name, spellings in _SPELLINGS.items():
        for spelling, titles in ((spelling, titles) for titles in readings for spelling in spellings):
            if spelling in titles:
                found[name] = [place for place, title in enumerate(titles) if title == spelling]
                break
    # A bare "ID" and a bare "Patient" could each be the subject, or the row and the name.
    if "id" in readings[0] and ("subject" not in found or readings[1][found["subject"][0]] in _PEOPLE):
        found["subject"] = sorted([*found.get("subject", ()), readings[0].index("id")])
    return found


def columns_of(header: Sequence[str]) -> dict[str, int]:
    found = candidates(header)
    for name, (first, *others) in found.items():
        if others:
            raise InputError(
                f"two columns could be the {name}, {header[first].strip()!r} and {header[others[0]].strip()!r}; "
                "rename or remove the wrong one"
            )
    return {name: places[0] for name, places in found.items()}


def repeats_header(row: Sequence[str], columns: Mapping[str, int]) -> bool:
    """As where two manifests were pasted together. The path's cell rules out nearly every row cheaply."""
    if columns["path"] >= len(row):
        return False
    cell = row[columns["path"]]
    if _title(cell) not in _SPELLINGS["path"] and _bare_title(cell) not in _SPELLINGS["path"]:
        return False
    return candidates(row) == {name: [place] for name, place in columns.items()}


def consent_reader(header: Sequence[str]) -> Callable[[Sequence[str]], str]:
    """Joins every column about consent, so that a no in any of them is seen."""
    titles = [_title(cell) for cell in header]
    withdrawals = {place for place, title in enumerate(titles) if _WITHDRAWAL.search(title)}
    places = sorted(withdrawals | {place for place, title in enumerate(titles) if _CONSENT.search(title)})

    def read(row: Sequence[str]) -> str:
        cells = {place: row[place].strip() for place in places if place < len(row)}
        if any(cells.get(place, "").casefold() not in _NOT_TICKED for place in withdrawals):
            return "withdrawn"
        return "; ".join(cell for place, cell in cells.items() if cell and place not in withdrawals)

    return read


def refuse_row_numbers(header: Sequence[str], columns: Mapping[str, int], rows: Sequence[Sequence[str]]) -> None:
    """A bare "ID" that counts 1, 2, 3 may number the rows, while a column with repeats names the people."""

    def cells(place: int) -> list[str]:
        return [cell for row in rows if place < len(row) and (cell := row[place].strip())]

    if "subject" not in columns or _title(header[columns["subject"]]) != "id" or len(rows) < _FEWEST_TO_COUNT:
        return
    numbers = [cell.lstrip("0") or "0" for cell in cells(columns["subject"])]
    if not any(numbers == [str(start + step) for step in range(len(rows))] for start in (0, 1)):
        return
    taken = {place for name, place in columns.items() if name != "name"}
    taken |= {place for place, cell in enumerate(header) if _CONSENT.search(_title(cell))}
    for place in sorted(set(range(len(header))) - taken):
        if len(set(values := cells(place))) < len(values):
            raise InputError(
                f"the people could be in the column {header[place].strip()!r}, since 'ID' counts the rows; "
                "call the right one 'subject'"
            )
