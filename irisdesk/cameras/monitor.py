"""Tells fresh, lit frames from frozen and unlit ones."""

import zlib
from collections import deque
from itertools import pairwise

import numpy as np

from irisdesk.cameras.protocol import Fault, Frame

FROZEN_AFTER_S = 2.0
DARK_AFTER_S = 1.0
# Judged on the brightest parts, so that a small eye on a black background is not "dark".
_LIT_LEVEL = 20
_LIT_SHARE = 0.002
_STROBE_CHANGES = 4


class FrameMonitor:
    def __init__(self) -> None:
        self.fault: Fault | None = None
        # A stuck driver may cycle through its old buffers, not just repeat the last.
        self._checksums: deque[int] = deque(maxlen=10)
        self._levels: deque[float] = deque(maxlen=3)
        self._lit: deque[bool] = deque(maxlen=12)
        self._last_good: float | None = None

    def accepts(self, frame: Frame) -> bool:
        sample = frame.pixels[::4, ::4]
        self._levels.append(float(sample.mean()))
        black = np.count_nonzero(sample > _LIT_LEVEL) <= _LIT_SHARE * sample.size
        lit = not black and self._levels[-1] > 0.5 * max(self._levels)
        self._lit.append(lit)

        checksum = zlib.crc32(np.ascontiguousarray(frame.pixels).data)
        good = lit and checksum not in self._checksums
        if good:
            self._checksums.append(checksum)
        if good or self._last_good is None:
            self._last_good = frame.time

        waited = frame.time - self._last_good
        if waited >= DARK_AFTER_S and not any(list(self._lit)[-3:]):
            self.fault = Fault.DARK
        elif waited >= FROZEN_AFTER_S:
            self.fault = Fault.FROZEN
        else:
            changes = sum(before != after for before, after in pairwise(self._lit))
            self.fault = Fault.STROBING if changes >= _STROBE_CHANGES else None
        return good
