"""Reading ISO/IEC 39794-6 in its DER encoding."""

from collections.abc import Iterator
from struct import Struct

from irisdesk.core.errors import InputError
from irisdesk.formats.records import codes
from irisdesk.formats.records.cursor import Cursor
from irisdesk.formats.records.payload import Payload

_TAG_AND_LENGTH = Struct("BB")
_TAG_NUMBER, _LONG_LENGTH = 0x1F, 0x80
_MOST_ELEMENTS = 256

# Tags of a block's members. Those not named here are skipped, as the standard's extensions require.
_REPRESENTATIONS = 1
_EYE, _HORIZONTAL, _VERTICAL, _TIME, _IMAGE, _QUALITY_BLOCKS, _LOCALISATION = 0, 4, 5, 7, 8, 11, 13
_SCORE_OR_ERROR, _SCORE = 1, 0


def read(data: bytes) -> Iterator[Payload]:
    cursor = Cursor(data)
    _, root = _element(cursor)
    cursor.finish()
    for _, representation in _elements(_Block(root).required(_REPRESENTATIONS, "list of images")):
        block = _Block(representation)
        qualities = (_Block(quality) for _, quality in _elements(block.optional(_QUALITY_BLOCKS)))
        time, bounds = _Block(block.optional(_TIME)), _Block(block.optional(_LOCALISATION))
        yield Payload(
            block.required(_IMAGE, "image data"),
            codes.eye_from(_integer(block.required(_EYE, "eye label"))),
            codes.flips_from(block.integer(_HORIZONTAL) or 0, block.integer(_VERTICAL) or 0),
            codes.quality_from(_Block(quality.optional(_SCORE_OR_ERROR)).integer(_SCORE) for quality in qualities),
            codes.time_from([time.integer(tag) for tag in range(7)]),
            codes.circle_from([bounds.integer(tag) or 0 for tag in range(6)]),
        )


class _Block:
    """The members of a SEQUENCE or CHOICE, by tag."""

    def __init__(self, content: memoryview) -> None:
        elements = _elements(content)
        self._members = dict(elements)
        if len(self._members) < len(elements):
            raise InputError("the record is inconsistent: a block repeats a tag")

    def required(self, tag: int, what: str) -> memoryview:
        if tag not in self._members:
            raise InputError(f"the record has no {what}")
        return self._members[tag]

    def optional(self, tag: int) -> memoryview:
        return self._members.get(tag, memoryview(b""))

    def integer(self, tag: int) -> int | None:
        return _integer(self._members[tag]) if tag in self._members else None


def _integer(content: memoryview) -> int:
    if not 1 <= len(content) <= 4:
        raise InputError(f"the record is inconsistent: it has a number of {len(content)} bytes")
    return int.from_bytes(content, signed=True)


def _elements(content: memoryview) -> list[tuple[int, memoryview]]:
    cursor = Cursor(content)
    elements: list[tuple[int, memoryview]] = []
    while cursor.rest:
        if len(elements) == _MOST_ELEMENTS:
            raise InputError(f"over the limit of {_MOST_ELEMENTS} elements in one block")
        elements.append(_element(cursor))
    return elements


def _element(cursor: Cursor) -> tuple[int, memoryview]:
    tag, length = cursor.unpack(_TAG_AND_LENGTH, "a tag")
    if tag & _TAG_NUMBER == _TAG_NUMBER or length == _LONG_LENGTH or length > _LONG_LENGTH + 4:
        raise InputError("the record has a tag or length that the DER form of ISO/IEC 39794-6 does not use")
    if length > _LONG_LENGTH:
        length = int.from_bytes(cursor.take(length - _LONG_LENGTH, "a length"))
    return tag & _TAG_NUMBER, cursor.take(length, "a block")
