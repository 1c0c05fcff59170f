"""Finds the pictures in a stream of motion JPEG.

Cameras disagree about multipart boundaries and lengths, so the JPEGs' own markers are followed instead.
"""

import re
from collections.abc import Callable, Iterator

from irisdesk.analysis.colour import VideoGrey
from irisdesk.cameras.pixels import grey_of_jpeg
from irisdesk.core.arrays import Grey
from irisdesk.core.errors import InputError

LARGEST_JPEG = 32 * 2**20
_READ_BYTES = 2**22
_BAD_FRAMES_TOLERATED = 5
_START, _END = b"\xff\xd8", b"\xff\xd9"
_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd8-\xfe]")  # not padding, an escaped 0xFF or a restart marker


class JpegSplitter:
    def __init__(self) -> None:
        self._buffer = bytearray()
        self._scanned = 0  # how far into the current picture; 0 between pictures
        self._since_picture = 0

    def feed(self, data: bytes) -> list[bytes]:
        """The pictures that these bytes complete. One that is cut short by the next is left out."""
        self._buffer += data
        pictures = list(iter(self._next, None))
        self._since_picture = len(self._buffer) if pictures else self._since_picture + len(data)
        if self._since_picture > LARGEST_JPEG:
            raise InputError(f"no picture in {LARGEST_JPEG // 2**20} MB")
        return pictures

    def _next(self) -> bytes | None:
        buffer = self._buffer
        while marker := _MARKER.search(buffer, self._scanned):
            kind, start, end = bytes(marker.group()), *marker.span()
            if kind == _START:
                del buffer[:start]
                self._scanned = len(_START)
            elif not self._scanned:
                del buffer[:end]
            elif kind == _END:
                picture, self._scanned = bytes(buffer[:end]), 0
                del buffer[:end]
                return picture
            elif end + 2 <= len(buffer):  # a segment is skipped whole, since it may hold a thumbnail
                self._scanned = end + int.from_bytes(buffer[end : end + 2])
            else:
                return None
        if self._scanned:
            self._scanned = max(self._scanned, len(buffer) - 1)
        else:
            del buffer[:-1]
        return None


def pictures(read: Callable[[int], bytes]) -> Iterator[Grey]:
    """Until the stream ends. Of pictures that have queued up only the newest is decoded, so no delay builds."""
    splitter, grey, bad = JpegSplitter(), VideoGrey(), 0
    while data := read(_READ_BYTES):
        for jpeg in splitter.feed(data)[-1:]:
            try:
                pixels, bad = grey_of_jpeg(jpeg, grey), 0
            except InputError:
                if (bad := bad + 1) >= _BAD_FRAMES_TOLERATED:
                    raise
            else:
                yield pixels
