"""Reading bytes in order, without trusting any length that a record states."""

import struct
from typing import Any

import numpy as np

from irisdesk.core.errors import InputError


class Cursor:
    """Hands out views, so nothing is allocated on a record's word."""

    def __init__(self, data: bytes | memoryview) -> None:
        self.rest = memoryview(data)

    def take(self, count: int, what: str) -> memoryview:
        if count > len(self.rest):
            raise InputError(f"the record is cut short: {what} needs {count} bytes and {len(self.rest)} are left")
        taken, self.rest = self.rest[:count], self.rest[count:]
        return taken

    def unpack(self, layout: struct.Struct, what: str) -> tuple[Any, ...]:
        return layout.unpack(self.take(layout.size, what))

    def finish(self) -> None:
        if not _is_padding(self.rest):
            raise InputError(f"the record is inconsistent: {len(self.rest)} bytes follow its last part")


def check_length(stated: int, data: bytes) -> None:
    if stated > len(data) or not _is_padding(memoryview(data)[stated:]):
        fault = "cut short" if stated > len(data) else "inconsistent"
        raise InputError(f"the record is {fault}: it states {stated} bytes and has {len(data)}")


def _is_padding(rest: memoryview) -> bool:
    """Scanners and chips hand over a whole buffer, with zeros after the record."""
    return not np.frombuffer(rest, np.uint8).any()
