"""The syntax of an ANSI/NIST-ITL transaction: typed records of numbered fields, listed by a first of Type 1."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import count
from typing import TypeAlias
from uuid import uuid4

from irisdesk.core.errors import InputError
from irisdesk.formats.records.cursor import Cursor

AGENCY = "IRISDESK"
DATA = 999  # always last, and the only field that may contain separators
Values: TypeAlias = Mapping[int, Sequence[object]]  # the items of each field, by its number

_END_OF_RECORD, _END_OF_FIELD, _END_OF_SUBFIELD, _END_OF_ITEM = "\x1c", "\x1d", "\x1e", "\x1f"
_LENGTH = re.compile(rb"([0-9]{1,2})\.0{0,8}1:([0-9]{1,12})[\x1c\x1d]")
_TAG = re.compile(rb"[0-9]{1,2}\.0{0,8}([0-9]{1,3}):")
_TEXT = re.compile(rb"[^\x1d]*")
_CONTENTS = 3
_BINARY_TYPES = range(3, 9)  # old fingerprint and signature records, which have no tags
_LONGEST_TEXT = 8192  # enough to list the 1,000 records that a transaction may have


class Fields:
    def __init__(self, record_type: int, record: memoryview) -> None:
        self._type = record_type
        self.values: dict[int, memoryview] = {}
        rest = record[:-1]
        while rest:
            tag = _TAG.match(rest)
            if tag is None or (number := int(tag[1])) in self.values:
                raise InputError(f"a Type-{record_type} record has a damaged or repeated field")
            rest = rest[tag.end() :]
            end = text.end() if number != DATA and (text := _TEXT.match(rest)) else len(rest)
            self.values[number], rest = rest[:end], rest[end + 1 :]

    def subfields(self, number: int) -> list[list[str]]:
        """The items of each subfield; none if the field is absent or empty."""
        value = self.values.get(number, b"")
        if len(value) > _LONGEST_TEXT:
            raise InputError(f"{self._name(number)} is longer than {_LONGEST_TEXT} bytes")
        return [part.split(_END_OF_ITEM) for part in str(value, "latin-1").split(_END_OF_SUBFIELD) if part]

    def items(self, number: int) -> list[str]:
        return next(iter(self.subfields(number)), [])

    def text(self, number: int) -> str:
        return next(iter(self.items(number)), "").strip().upper()

    def integer(self, number: int, item: int = 0) -> int:
        """0 if absent, which in these fields means unknown."""
        items = self.items(number)
        if (value := whole_number(items[item]) if item < len(items) else 0) is None:
            raise InputError(f"{self._name(number)} is not a number")
        return value

    def _name(self, number: int) -> str:
        return f"field {self._type}.{number:03}"


def whole_number(text: str) -> int | None:
    return int(text) if re.fullmatch(r" *[0-9]{1,9} *", text) else None


def read(data: bytes, wanted_type: int) -> Iterator[Fields]:
    """The records of one type. The others are stepped over."""
    cursor = Cursor(data)
    contents = Fields(1, _take_record(cursor, 1)).subfields(_CONTENTS)
    for listed in contents[1:]:
        if (record_type := whole_number(listed[0])) is None:
            raise InputError("field 1.003, the list of records, is damaged")
        record = _take_record(cursor, record_type)
        if record_type == wanted_type:
            yield Fields(record_type, record)
    cursor.finish()


def _take_record(cursor: Cursor, record_type: int) -> memoryview:
    name = f"the Type-{record_type} record"
    if record_type in _BINARY_TYPES:
        return cursor.take(int.from_bytes(Cursor(cursor.rest).take(4, name)), name)
    start = _LENGTH.match(cursor.rest)
    if start is None or int(start[1]) != record_type:
        raise InputError(f"the record is cut short or inconsistent: {name} is missing")
    record = cursor.take(int(start[2]), name)
    if record[-1:] != _END_OF_RECORD.encode():
        raise InputError(f"the record is inconsistent: {name} does not end where it states")
    return record


def write(record_type: int, records: Sequence[tuple[Values, bytes]]) -> bytes:
    """A transaction of image records, each given as its fields from 3 on and its data."""
    listed = [f"{record_type}{_END_OF_ITEM}{index}" for index in range(1, len(records) + 1)]
    header: Values = {
        2: ["0500"],  # the 2011 version
        _CONTENTS: [1, _END_OF_SUBFIELD.join([str(len(records)), *listed])],
        4: ["IRIS"],  # type of transaction
        5: [f"{date.today():%Y%m%d}"],
        7: ["UNKNOWN"],  # destination agency
        8: [AGENCY],  # the originating one
        9: [uuid4().hex],  # control number
        11: ["00.00"],  # resolutions, which only fingerprint records use
        12: ["00.00"],
    }
    body = (_record(record_type, {2: [index], **values}, data) for index, (values, data) in enumerate(records, 1))
    return b"".join([_record(1, header), *body])


def _record(record_type: int, values: Values, data: bytes = b"") -> bytes:
    fields = sorted(values.items()) + ([(DATA, [])] if data else [])
    text = "".join(
        f"{_END_OF_FIELD}{record_type}.{number:03}:{_END_OF_ITEM.join(map(str, items))}" for number, items in fields
    )
    tag, rest = f"{record_type}.001:", text.encode() + data + _END_OF_RECORD.encode()
    # The length counts its own digits.
    known = len(tag) + len(rest)
    length = next(known + digits for digits in count(1) if len(str(known + digits)) == digits)
    return f"{tag}{length}".encode() + rest
