"""Reading data group 4 of a passport's chip (ICAO Doc 9303): ISO records in the templates of ISO/IEC 7816-11."""

import re
from collections.abc import Iterator
from datetime import datetime

from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.formats.records import codes, tlv
from irisdesk.formats.records.blocks import read_block
from irisdesk.formats.records.payload import Payload

SIGNATURE = re.compile(rb"\x76" + tlv.LENGTH_PATTERN + rb"\x7f\x61")

_GROUP, _COUNT, _TEMPLATE, _PROTECTED = 0x7F61, 0x02, 0x7F60, 0x7D
_DATA, _CONSTRUCTED_DATA = 0x5F2E, 0x7F2E
_HEADER, _SUBTYPE, _TIME = 0xA1, 0x82, 0x83
_STANDARD_DATA = b"\xa1"  # the tag around an ISO/IEC 39794-6 record
_SIDES = {b"\x01": Eye.RIGHT, b"\x02": Eye.LEFT}
_DIGITS_OF_TIME = re.compile(r"(\d{4})" + r"(\d\d)" * 5)


def read(data: bytes) -> Iterator[Payload]:
    group = tlv.elements(dict(tlv.elements(tlv.only_element(data)))[_GROUP])
    templates = [content for tag, content in group if tag == _TEMPLATE]
    if [bytes(content) for tag, content in group if tag == _COUNT] != [bytes([len(templates) % 256])]:
        raise InputError(f"the record is inconsistent: it does not count its {len(templates)} templates")
    for template in templates:
        yield from _read_template(tlv.elements(template))


def _read_template(members: list[tuple[int, memoryview]]) -> Iterator[Payload]:
    if _PROTECTED in dict(members):
        raise InputError("its iris data is protected by secure messaging, which irisdesk does not read")
    blocks = [content for tag, content in members if tag in (_DATA, _CONSTRUCTED_DATA)]
    if len(blocks) != 1:
        raise InputError(f"the record is inconsistent: a template has {len(blocks)} data blocks")
    block = tlv.only_element(blocks[0]) if blocks[0][:1] == _STANDARD_DATA else blocks[0]
    header = {tag: bytes(value) for tag, value in tlv.elements(dict(members).get(_HEADER, memoryview(b"")))}
    return read_block(bytes(block), _SIDES.get(header.get(_SUBTYPE, b""), Eye.UNKNOWN), _time(header.get(_TIME, b"")))


def _time(packed: bytes) -> datetime | None:
    """Two decimal digits to a byte, from the year to the second."""
    found = _DIGITS_OF_TIME.fullmatch(packed[:8].hex())
    return codes.time_from([int(part) for part in found.groups()]) if found else None
