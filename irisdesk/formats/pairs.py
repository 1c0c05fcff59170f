"""Lists of image pairs, such as a paper's protocol, as people and spreadsheets write them."""

import csv
import io
import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np

from irisdesk.core.arrays import Integers
from irisdesk.core.errors import InputError, file_faults
from irisdesk.formats.entries import Entry, some_of
from irisdesk.formats.folders import PICTURE_SUFFIXES
from irisdesk.formats.foreign import SPREADSHEET, SPREADSHEET_SUFFIXES
from irisdesk.formats.images import read_bytes
from irisdesk.formats.workbooks import WORKBOOK_SUFFIXES, read_sheets

MAX_PAIRS = 2_000_000
GENUINE, IMPOSTOR, UNSTATED = 1, 0, -1
_SEPARATORS = ",;\t| "
_SUFFIXES = tuple(PICTURE_SUFFIXES)
_TOP = 50  # rows that settle the separator and the columns
_KIND_TITLES = {"label", "genuine", "same", "match", "mated", "kind", "type", "class"}
_KINDS = {
    **dict.fromkeys(["1", "true", "yes", "genuine", "same", "match", "mated"], GENUINE),
    **dict.fromkeys(["0", "-1", "false", "no", "impostor", "imposter", "different", "nonmatch", "nonmated"], IMPOSTOR),
    "": UNSTATED,
}

Row = tuple[int, list[str]]  # with its number in the file


@dataclass(frozen=True)
class PairList:
    """Pairs in the order of their file."""

    path: Path
    images: Integers  # [pair, 2]: places among the entries
    kinds: Integers  # GENUINE, IMPOSTOR or UNSTATED
    lines: Integers
    notes: Sequence[str] = ()


class _ImageNames:
    """Finds images by their name in the set, by their path from the list's folder, or by the end of their path."""

    def __init__(self, entries: Sequence[Entry], folder: Path) -> None:
        self._entries, self._folder = entries, folder
        self._names, self._paths, self._ends, self._stems = (defaultdict[str, list[int]](list) for _ in range(4))
        for place, entry in enumerate(entries):
            path = _whole(entry.path)
            self._names[_plain(entry.name)].append(place)
            self._paths[path].append(place)
            parts = path.casefold().split("/")
            for end in ("/".join(parts[start:]) for start in range(1, len(parts))):
                self._ends[end].append(place)
                self._stems[end.removesuffix(entry.path.suffix.casefold())].append(place)
        self.matching = cache(self._matching)

    def _matching(self, cell: str) -> list[int]:
        name = _plain(cell)
        return (
            self._names.get(name)
            or self._paths.get(_whole(self._folder / name))
            or self._ends.get(name.casefold())
            or self._stems.get(name.casefold(), [])
        )

    def only(self, cell: str) -> int:
        if len(found := self.matching(cell)) == 1:
            return found[0]
        if not found:
            raise InputError(f"{cell!r} is not among the images" if cell else "a pair needs two images")
        names = list(dict.fromkeys(self._entries[place].name for place in found))
        if len(names) == 1:
            raise InputError(f"{cell!r} is ambiguous, since the manifest lists it {len(found):,} times")
        raise InputError(f"{cell!r} is ambiguous: it could be {some_of(names)}; write more of its path")


def read_pairs(path: Path, entries: Sequence[Entry]) -> PairList:
    """Read a table that has a row for each pair of images.

    Args:
        path: UTF-8 text, with commas, semicolons, tabs, bars or spaces between cells, or an .xlsx workbook. A header
            is optional. A third column may say whether the two are of one eye.
        entries: The images that it may name.

    Raises:
        InputError: The file cannot be read, or an image is missing or ambiguous. The message names the line.
    """
    names = _ImageNames(entries, path.parent)
    with file_faults(path):
        try:
            rows = list(islice(_rows(path, names), MAX_PAIRS + _TOP + 1))
        except UnicodeDecodeError:
            raise InputError("not UTF-8 text: save it as CSV UTF-8") from None
        # Anything that may be a pair ends the title, so that a mistyped first pair is refused and not passed over.
        start = next((at for at, (_, row) in enumerate(rows[:_TOP]) if _may_be_a_pair(row, names)), None)
        if start is None:
            such = f", such as {entries[0].name!r}" if entries else ""
            raise InputError(f"its first {_TOP} rows name none of the images{such}; write two on each line")
        header = rows[start - 1][1] if start and len(rows[start - 1][1]) >= len(rows[start][1]) else []
        pairs = [(line, row) for line, row in rows[start:] if row != header]
        if len(pairs) > MAX_PAIRS:
            raise InputError(f"it lists more than the limit of {MAX_PAIRS:,} pairs")
        return _listed(path, pairs, header, names)


def _listed(path: Path, rows: list[Row], header: list[str], names: _ImageNames) -> PairList:
    width = max(2, *(len(row) for _, row in rows))
    for _, row in rows:
        row += [""] * (width - len(row))
    first, second = _image_columns(rows[:_TOP], names)
    others = [place for place in range(width) if place not in (first, second) and any(row[place] for _, row in rows)]
    kind = _kind_column(rows, header, others)
    table = []
    for line, row in rows:
        try:
            stated = UNSTATED if kind is None else _kind(row[kind])
            if stated is None:
                raise InputError(f"{row[kind or 0]!r} does not say whether it is one eye; write genuine or impostor")
            if extra := next((row[place] for place in others if _is_a_file_name(row[place])), None):
                raise InputError(f"{extra!r} is outside the two columns of images; write one pair on each line")
            table.append((names.only(row[first]), names.only(row[second]), stated, line))
        except InputError as error:
            raise InputError(f"line {line}: {error}") from None
    unused = [header[place] if place < len(header) else f"column {place + 1}" for place in others if place != kind]
    notes = [f"Columns of the list of pairs that were not used: {', '.join(map(repr, unused))}."] if unused else []
    if header and not _is_a_file_name(rows[0][1][first]):  # a pair of mistyped bare names looks just like a header
        notes.append(f"The row {', '.join(header)!r} of the list of pairs was taken for its header.")
    numbers = np.array(table)
    return PairList(path, numbers[:, :2], numbers[:, 2], numbers[:, 3], notes)


def _rows(path: Path, names: _ImageNames) -> Iterator[Row]:
    """From the sheet, or by the separator, under which the first rows show most images."""

    def images_in(rows: Iterator[Row]) -> tuple[int, int]:
        cells = [cell for _, row in islice(rows, _TOP) for cell in row]
        return sum(bool(names.matching(cell)) for cell in cells), sum(map(_is_a_file_name, cells))

    if path.suffix.lower() in SPREADSHEET_SUFFIXES:
        raise InputError(SPREADSHEET)
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        sheets = read_sheets(read_bytes(path))
        listing = [name for name, rows in sheets.items() if any(images_in(_filled(enumerate(rows, 1))))]
        if len(listing) > 1:
            raise InputError(f"both {listing[0]!r} and {listing[1]!r} name images; save the sheet of pairs on its own")
        return _filled(enumerate(sheets[listing[0]] if listing else [], 1))

    text = read_bytes(path).decode("utf-8-sig")
    separator = max(_SEPARATORS, key=lambda mark: images_in(_filled(_split(text[:65536], mark, False))))
    return _filled(_split(text, separator, True))


def _split(text: str, separator: str, strict: bool) -> Iterator[Row]:
    text = text.replace("\t", " ") if separator == " " else text
    text = re.sub(rf'" +(?=[{separator}\r\n]|\Z)', '"', text)  # the reader allows spaces only before a quoted cell
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for row in reader:
            yield line, row
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"line {line}: not a readable row ({error}); check its quotation marks") from None


def _filled(rows: Iterator[Row]) -> Iterator[Row]:
    """Without empty rows and remarks."""
    for line, row in rows:
        cells = [cell.strip() for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells and not cells[0].startswith(("#", "```")):
            yield line, cells


def _may_be_a_pair(row: list[str], names: _ImageNames) -> bool:
    return any(names.matching(cell) or _is_a_file_name(cell) for cell in row)


def _image_columns(rows: Sequence[Row], names: _ImageNames) -> list[int]:
    """A row number may equal an image's bare name, so a whole file name counts for more."""
    votes = Counter(dict.fromkeys(range(len(rows[0][1])), 0))
    for _, row in rows:
        votes.update({place: bool(names.matching(cell)) + _is_a_file_name(cell) for place, cell in enumerate(row)})
    (first, _), (second, fewest), *rest = votes.most_common()
    if rest and rest[0][1] == fewest > 0:
        raise InputError("more than two columns could name images; keep only the two that make a pair")
    return sorted([first, second])


def _kind_column(rows: Sequence[Row], header: list[str], others: list[int]) -> int | None:
    """By its title. Without a header, the only other column, unless it holds something else, such as scores."""
    if header:
        titled = [at for at in others if at < len(header) and _letters(header[at]).removeprefix("is") in _KIND_TITLES]
        if len(titled) > 1:
            raise InputError(f"both {header[titled[0]]!r} and {header[titled[1]]!r} could say which pairs are genuine")
        return titled[0] if titled else None
    is_kind = len(others) == 1 and 2 * sum(_kind(row[others[0]]) is not None for _, row in rows) > len(rows)
    return others[0] if is_kind else None


def _kind(cell: str) -> int | None:
    try:
        return _KINDS.get(f"{float(cell):g}")
    except ValueError:
        return _KINDS.get(_letters(cell) or cell)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _is_a_file_name(cell: str) -> bool:
    return cell.lower().endswith(_SUFFIXES)


def _whole(path: Path) -> str:
    return _plain(os.path.normpath(path.absolute()))


def _plain(name: str) -> str:
    """As typed on any system."""
    return unicodedata.normalize("NFC", name).replace("\\", "/").removeprefix("./")
