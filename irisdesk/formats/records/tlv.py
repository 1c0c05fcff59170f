"""Tags, lengths and values, as ISO/IEC 39794-6 and a passport's chip encode them."""

from struct import Struct

from irisdesk.core.errors import InputError
from irisdesk.formats.records.cursor import Cursor

LENGTH_PATTERN = rb"(?s:[\x00-\x7f]|\x81.|\x82..|\x83...|\x84....)"
_BYTE = Struct("B")
_TAG_NUMBER, _MORE = 0x1F, 0x80
_MOST_ELEMENTS = 256
_UNUSED = "the record has a tag or length of a form that its standard does not use"


def elements(content: memoryview) -> list[tuple[int, memoryview]]:
    cursor = Cursor(content)
    found: list[tuple[int, memoryview]] = []
    while cursor.rest:
        if len(found) == _MOST_ELEMENTS:
            raise InputError(f"over the limit of {_MOST_ELEMENTS} elements in one block")
        found.append(_element(cursor))
    return found


def only_element(data: bytes | memoryview) -> memoryview:
    """The content of the one element that `data` is."""
    cursor = Cursor(data)
    _, content = _element(cursor)
    cursor.finish()
    return content


def tag_number(tag: int) -> int:
    """Without its class."""
    return tag & _TAG_NUMBER if tag <= 0xFF else tag & 0xFF


def _element(cursor: Cursor) -> tuple[int, memoryview]:
    """The tag is its one or two bytes as a number, as the standards print it."""
    (tag,) = cursor.unpack(_BYTE, "a tag")
    if tag & _TAG_NUMBER == _TAG_NUMBER:
        tag = tag << 8 | cursor.unpack(_BYTE, "a tag")[0]
        if tag & _MORE:
            raise InputError(_UNUSED)
    (length,) = cursor.unpack(_BYTE, "a length")
    if length & _MORE:
        if not 1 <= length - _MORE <= 4:
            raise InputError(_UNUSED)
        length = int.from_bytes(cursor.take(length - _MORE, "a length"))
    return tag, cursor.take(length, "a block")
