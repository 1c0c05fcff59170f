"""Signs of life in one tracked iris."""

from collections import deque

import numpy as np

from irisdesk.liveness.codes import Sign
from irisdesk.liveness.motion import EyePose, gaze_shift, glints_moved, same_scale

_LEAST_GAZE = 0.3  # iris radii
_LEAST_DILATION = 0.055
_LEAST_BLINK, _LONGEST_BLINK_S = 0.4, 0.9
_BROW_TOLERANCE = 0.2
_IN_A_ROW, _STEADY_FRAMES = 3, 5
_REFERENCE_LASTS_S = 3.0


class LifeSigns:
    """Each sign must show in several frames, so that one bad segmentation proves nothing."""

    def __init__(self) -> None:
        self.gaze = 0j  # since the reference pose
        self._reference: tuple[float, EyePose] | None = None
        self._shifts: deque[tuple[complex, bool, bool]] = deque(maxlen=_IN_A_ROW)
        self._recent: deque[EyePose] = deque(maxlen=_STEADY_FRAMES)
        self._extremes: list[EyePose] = []
        self._lids: deque[tuple[float, float, EyePose]] = deque()

    @property
    def dilation(self) -> float | None:
        return typical.dilation if (typical := self._typical()) else None

    def hold_reference(self, time: float, pose: EyePose) -> None:
        """Measure `gaze` from this pose on."""
        self._reference, self.gaze = (time, pose), 0j
        self._shifts.clear()

    def add(self, time: float, pose: EyePose, clear: bool) -> list[Sign]:
        """The signs that this pose completes. Only a `clear` one can measure the pupil."""
        blinked = [Sign.BLINK] * self._blinked(time, pose)
        return blinked + self._moved(time, pose) + (self._dilated(pose) if clear else [])

    def _moved(self, time: float, pose: EyePose) -> list[Sign]:
        # A slow tilt of a photograph would add up against an old reference.
        if self._reference is None or time - self._reference[0] > _REFERENCE_LASTS_S:
            self.hold_reference(time, pose)
            return []
        before = self._reference[1]
        self._shifts.append((*gaze_shift(before, pose), glints_moved(before, pose)))
        gazes, certain, glints = zip(*self._shifts, strict=True)
        self.gaze = gazes[-1] if _steady(gazes) else 0j
        return [Sign.GAZE] * (bool(self.gaze) and all(certain)) + [Sign.GLINTS] * (sum(glints) == _IN_A_ROW)

    def _dilated(self, pose: EyePose) -> list[Sign]:
        self._recent.append(pose)
        if (now := self._typical()) is None:
            return []
        extremes = self._extremes or [now]
        changed = any(abs(now.dilation - one.dilation) > _LEAST_DILATION and same_scale(one, now) for one in extremes)
        by_size = sorted([now] if changed else [*extremes, now], key=lambda one: one.dilation)
        self._extremes = [by_size[0], by_size[-1]]
        return [Sign.PUPIL] * changed

    def _typical(self) -> EyePose | None:
        """Of the last few, the one with the median pupil."""
        by_size = sorted(self._recent, key=lambda one: one.dilation)
        return by_size[_STEADY_FRAMES // 2] if len(by_size) == _STEADY_FRAMES else None

    def _blinked(self, time: float, pose: EyePose) -> bool:
        """The lid was seen on its way over the iris, and came back to where it was."""
        while self._lids and time - self._lids[0][0] > _LONGEST_BLINK_S:
            self._lids.popleft()
        if pose.lid is None:
            return False
        earlier, open_before, partly_shut = list(self._lids), 0, 0
        self._lids.append((time, pose.lid, pose))
        for _, lid, other in earlier:
            if abs(lid - pose.lid) < _LEAST_BLINK / 3 and not partly_shut:
                open_before += 1
            # A card slid down over a photograph would have had to cross the brow first.
            elif open_before >= 2 and pose.lid - lid > _LEAST_BLINK:
                partly_shut += bool(np.abs(other.brow - pose.brow).mean() < _BROW_TOLERANCE)
        if partly_shut >= 2:
            self._lids.clear()
        return partly_shut >= 2


def _steady(shifts: tuple[complex, ...]) -> bool:
    """Shifts in a row, all far enough and the same way."""
    return len(shifts) == _IN_A_ROW and all(
        abs(shift) >= _LEAST_GAZE and (shift / (shifts[-1] or 1)).real > 0.4 for shift in shifts
    )
