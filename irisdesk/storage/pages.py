"""Copies an encrypted file's pages as they are, while others go on writing to it."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from io import FileIO
from itertools import count, groupby
from pathlib import Path

from irisdesk.storage.cipher import PAGE_BYTES

_SLICE = 1024  # pages
_FEW_BYTES, _MOST_ROUNDS = 2**25, 4
_LOCK_PAGE = 2**30 // PAGE_BYTES  # SQLite keeps it empty, and Windows refuses to read it while it is locked
_WORDS = PAGE_BYTES // 8

ReadLock = Callable[[], AbstractContextManager[object]]
_Run = tuple[int, bytes]  # neighbouring pages, and the number of the first


class PageCopy:
    """A page ends in a signature that is new each time it is written, so that shows which must be copied again."""

    def __init__(self, path: Path) -> None:
        path.touch(mode=0o600)
        self.path = path
        self._signatures: dict[int, int] = {}

    def catch_up(self, source: FileIO, locked: ReadLock) -> None:
        """Afterwards it is the source as that was at one moment. Nothing is written while the source is locked."""
        for _ in range(_MOST_ROUNDS):
            if self._write(self._changed(source, locked)) <= _FEW_BYTES:
                break
        with locked():
            last, size = list(self._changed(source, nullcontext)), os.fstat(source.fileno()).st_size
        os.truncate(self.path, size)
        self._write(last)

    def _changed(self, source: FileIO, locked: ReadLock) -> Iterator[_Run]:
        buffer = memoryview(bytearray(_SLICE * PAGE_BYTES))
        for start in count(0, _SLICE):
            first = start + (start == _LOCK_PAGE)
            with locked():
                source.seek(first * PAGE_BYTES)
                length = source.readinto(buffer[: (start + _SLICE - first) * PAGE_BYTES])
            if not length:
                return
            pages = buffer[: length - length % PAGE_BYTES]
            signatures = dict(enumerate(pages.cast("Q")[_WORDS - 1 :: _WORDS].tolist(), first))
            changed = [number for number, one in signatures.items() if self._signatures.get(number) != one]
            self._signatures |= signatures
            for _, run in groupby(enumerate(changed), lambda pair: pair[1] - pair[0]):
                numbers = [number for _, number in run]
                yield numbers[0], bytes(pages[(numbers[0] - first) * PAGE_BYTES :][: len(numbers) * PAGE_BYTES])

    def _write(self, runs: Iterable[_Run]) -> int:
        written = flushed = 0
        with self.path.open("r+b") as file:
            for first, pages in runs:
                file.seek(first * PAGE_BYTES)
                written += file.write(pages)
                if written - flushed > _FEW_BYTES:  # or another program's commit would queue behind gigabytes
                    os.fsync(file.fileno())
                    flushed = written
            file.flush()
            os.fsync(file.fileno())
        return written
