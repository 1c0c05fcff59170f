"""Signs of life, or of a lens, in one tracked iris."""

import math
from collections import deque

import numpy as np

from irisdesk.liveness.codes import Sign
from irisdesk.liveness.motion import EyePose, gaze_shift, glints_moved, lid_covered, same_scale
from irisdesk.liveness.stretch import Stretch, edge_moved, stretch_between
from irisdesk.liveness.thresholds import Thresholds, fitted

_LONGEST_BLINK_S = 0.9
_BROW_TOLERANCE = 0.2  # in log brightness
_IN_A_ROW, _STEADY_FRAMES = 3, 5
_REFERENCE_LASTS_S = 3.0
_SAME_WAY = 0.4  # the least share of one shift that the others must have along it
_PATTERN_FOUND, _PRINT_FOUND = 0.5, 0.65  # correlations; a print keeps its shape, and so fits better than an iris
_MOST_LIVING_GIVE = 0.6
_LEAST_TO_TELL_A_LENS = 0.055  # change of dilation; under this, a living pattern moves by less than it can be measured


class _PupilRange:
    """The poses with the narrowest and the widest pupil so far."""

    def __init__(self, *poses: EyePose) -> None:
        self._ends = list(poses)

    def change_to(self, now: EyePose, least: float) -> tuple[EyePose, Stretch] | None:
        """Take in a pose. If its pupil truly differs from an earlier one, give that and how the pattern moved."""
        by_size = sorted([*self._ends, now], key=lambda one: one.dilation)
        self._ends = [by_size[0], by_size[-1]]
        before = max(self._ends, key=lambda one: abs(now.dilation - one.dilation))
        narrow, wide = (before, now) if before.dilation < now.dilation else (now, before)
        if wide.dilation - narrow.dilation <= least or not edge_moved(narrow.found, wide.found):
            return None
        return before, stretch_between(narrow.rings, wide.rings, math.log(wide.dilation / narrow.dilation))


class LifeSigns:
    """Each sign must show in several frames, so that one bad segmentation proves nothing."""

    def __init__(self, thresholds: Thresholds | None = None) -> None:
        self._least = thresholds or fitted()
        self.gaze = 0j  # since the reference pose
        self._reference: tuple[float, EyePose] | None = None
        self._shifts: deque[tuple[complex, bool, bool]] = deque(maxlen=_IN_A_ROW)
        self._recent: deque[EyePose] = deque(maxlen=_STEADY_FRAMES)
        self._since_life, self._since_stretch = _PupilRange(), _PupilRange()
        self._rigid = 0  # frames in which the pattern did not follow the pupil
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
        blinked = [Sign.BLINK] if self._blinked(time, pose) else []
        return blinked + self._moved(time, pose) + (self._dilated(pose) if clear else [])

    def _moved(self, time: float, pose: EyePose) -> list[Sign]:
        # A slow tilt of a photograph would add up against an old reference.
        if self._reference is None or time - self._reference[0] > _REFERENCE_LASTS_S:
            self.hold_reference(time, pose)
            return []
        before = self._reference[1]
        self._shifts.append((*gaze_shift(before, pose), glints_moved(before, pose, self._least.glint)))
        gazes, certain, glints = zip(*self._shifts, strict=True)
        self.gaze = gazes[-1] if _steady(gazes, self._least.gaze) else 0j
        signs = []
        if self.gaze and all(certain):
            signs.append(Sign.GAZE)
        if sum(glints) == _IN_A_ROW:
            signs.append(Sign.GLINTS)
        return signs

    def _dilated(self, pose: EyePose) -> list[Sign]:
        self._recent.append(pose)
        if (now := self._typical()) is None:
            return []
        signs = []
        if self._stayed_put(now):
            signs.append(Sign.LENS)
        if change := self._since_life.change_to(now, self._least.dilation):
            before, stretch = change
            # A misplaced limbus also changes the dilation. Either the pattern or the lids can rule that out.
            stretched = stretch.fit > _PATTERN_FOUND and stretch.give < _MOST_LIVING_GIVE
            if not self._is_rigid(stretch) and (stretched or same_scale(before, now)):
                self._since_life = _PupilRange(now)
                signs.append(Sign.PUPIL)
        return signs

    def _stayed_put(self, now: EyePose) -> bool:
        """Whether the pattern has several times failed to follow the pupil, since it was last seen to."""
        if change := self._since_stretch.change_to(now, max(self._least.dilation, _LEAST_TO_TELL_A_LENS)):
            _, stretch = change
            self._rigid += self._is_rigid(stretch)
            if stretch.fit > _PATTERN_FOUND and stretch.give > 2 * self._least.lens_give:
                self._since_stretch, self._rigid = _PupilRange(now), 0
        return self._rigid >= _STEADY_FRAMES

    def _is_rigid(self, stretch: Stretch) -> bool:
        return stretch.fit > _PRINT_FOUND and stretch.give < self._least.lens_give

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
            if abs(lid - pose.lid) < self._least.blink / 3 and not partly_shut:
                open_before += 1
            # A card slid down over a photograph would have had to cross the brow first.
            elif open_before >= 2 and pose.lid - lid > self._least.blink:
                same_brow = bool(np.abs(other.brow - pose.brow).mean() < _BROW_TOLERANCE)
                partly_shut += same_brow and lid_covered(other, pose, (lid, pose.lid))
        if partly_shut >= 2:
            self._lids.clear()
        return partly_shut >= 2


def _steady(shifts: tuple[complex, ...], least: float) -> bool:
    """Shifts in a row, all far enough and the same way."""
    return len(shifts) == _IN_A_ROW and all(
        abs(shift) >= least and (shift / (shifts[-1] or 1)).real > _SAME_WAY for shift in shifts
    )
