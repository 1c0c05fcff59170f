"""The ISO iris records, which stand alone or as the data blocks of a CBEFF container."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime
from typing import TypeAlias

from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.formats.records import iso2005, iso2011, iso39794
from irisdesk.formats.records.payload import Payload
from irisdesk.formats.records.tlv import LENGTH_PATTERN

Readers: TypeAlias = dict[re.Pattern[bytes], Callable[[bytes], Iterator[Payload]]]

ISO_READERS: Readers = {
    re.compile(rb"IIR\x0001"): iso2005.read,
    re.compile(rb"IIR\x00"): iso2011.read,  # which names any edition that it does not know
    # The root's tag, its length, and the tag of the version block.
    re.compile(rb"\x66" + LENGTH_PATTERN + rb"\xa0"): iso39794.read,
}


def reader_of(data: bytes, readers: Readers) -> Callable[[bytes], Iterator[Payload]] | None:
    return next((read for signature, read in readers.items() if signature.match(data)), None)


def read_block(data: bytes, eye: Eye, taken_at: datetime | None) -> Iterator[Payload]:
    """The container's side and time fill in what the block leaves out. A block is never itself a container."""
    if (read := reader_of(data, ISO_READERS)) is None:
        raise InputError("its iris data is not an ISO/IEC 19794-6 or 39794-6 image record")
    for payload in read(data):
        sides = {payload.eye, eye} - {Eye.UNKNOWN}
        side = sides.pop() if len(sides) == 1 else Eye.UNKNOWN  # of two labels that disagree, neither is trusted
        yield replace(payload, eye=side, taken_at=payload.taken_at or taken_at)
