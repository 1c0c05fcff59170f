"""Reading the XML form of CBEFF (ISO/IEC 19785-3), in which MOSIP keeps all of a person's biometrics."""

import binascii
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.formats.records.blocks import read_block
from irisdesk.formats.records.payload import Payload

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

HEAD_BYTES = 4096  # within which the root element starts
# XML with a BIR element. The zeros are those of UTF-16.
SIGNATURE = re.compile(
    rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]{0,99}(?=<).{0,%d}?[<:]\0?B\0?I\0?R\0?[\s>/]" % HEAD_BYTES, re.DOTALL
)
MAX_BYTES = 32 * 2**20
MAX_MARKS = 100_000  # tags and attributes; a person's record has about a thousand
MAX_DEPTH = 8

_SIDES = {"left": Eye.LEFT, "right": Eye.RIGHT}
_FACTS = ("Type", "Subtype", "Encryption", "CreationDate")


def read(data: bytes) -> Iterator[Payload]:
    root = _parse(data)
    if root.tag.rpartition("}")[2] != "BIR":
        raise InputError("not a CBEFF record: its root element is not BIR")
    return _read_record(root, dict.fromkeys(_FACTS, ""), depth=1)


def _parse(data: bytes) -> "Element":
    from defusedxml import DefusedXmlException, ElementTree  # here, since few commands meet XML

    if len(data) > MAX_BYTES:
        raise InputError(f"over the limit of {MAX_BYTES // 2**20} MB for XML")
    if data.count(b"<") + data.count(b"=") > MAX_MARKS:
        raise InputError(f"over the limit of {MAX_MARKS:,} XML tags and attributes")
    try:
        root: Element = ElementTree.fromstring(data, forbid_dtd=True)
    except DefusedXmlException:
        raise InputError("the XML has a document type declaration, which a CBEFF record does not use") from None
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise InputError(f"the XML is damaged or cut short ({str(error)[:80]})") from None
    return root


def _read_record(record: "Element", inherited: dict[str, str], depth: int) -> Iterator[Payload]:
    if depth > MAX_DEPTH:
        raise InputError(f"over the limit of {MAX_DEPTH} records inside one another")
    facts = {
        name: record.findtext(f"{{*}}BDBInfo/{{*}}{name}", "").strip() or outer for name, outer in inherited.items()
    }
    for inner in record.iterfind("{*}BIR"):
        yield from _read_record(inner, facts, depth + 1)
    text = record.findtext("{*}BDB", "").strip()
    if not text or "iris" not in (facts["Type"].lower().split() or ["iris"]):
        return  # a finger or a face, or an eye that is missing
    if facts["Encryption"] in ("true", "1"):
        raise InputError("its iris data is encrypted; have the system that holds the key decrypt it")
    try:
        block = binascii.a2b_base64("".join(text.split()), strict_mode=True)
    except ValueError:
        raise InputError("its iris data is not base64") from None
    yield from read_block(block, _SIDES.get(facts["Subtype"].lower(), Eye.UNKNOWN), _time(facts["CreationDate"]))


def _time(text: str) -> datetime | None:
    try:
        time = datetime.fromisoformat(text)
        return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        return None
