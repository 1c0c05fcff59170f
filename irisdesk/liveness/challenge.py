"""For a stricter station: something that the eye must do when asked, and not before."""

import secrets
from dataclasses import dataclass
from enum import StrEnum

from irisdesk.liveness.codes import Prompt
from irisdesk.liveness.evidence import LifeSigns
from irisdesk.liveness.motion import EyePose

_REACTION_S = 0.15  # nothing alive answers sooner
LOOKS = 3
_LEAST_LOOK, _LOOK_WITHIN_S = 0.3, 2.5
# One slow rise and fall, with a long rest before the next: far from anything that could strobe.
_RISE_S, _HOLD_S, _FALL_S, _REST_S = 1.0, 1.2, 1.0, 3.0
_LEAST_CONSTRICTION, _STEADY_PUPIL = 0.1, 0.04


class Challenge(StrEnum):
    NONE = "none"
    LOOK = "look"
    LIGHT = "light"


@dataclass(frozen=True)
class Cue:
    prompt: Prompt | None = None
    screen_light: float = 0.0  # 0 to 1
    passed: bool = False
    looks: int = 0  # answered so far


def _unpredictable_wait() -> float:
    return 0.5 + secrets.randbelow(700) / 1000


class LookChallenge:
    """Several looks to a side chosen at random. A wrong or late one starts the count again."""

    def __init__(self) -> None:
        self.restart()

    def restart(self) -> None:
        self._answered, self._side = 0, 0
        self._since: float | None = None
        self._wait = _unpredictable_wait()

    def cue(self, time: float, evidence: LifeSigns, pose: EyePose | None) -> Cue:
        if self._answered == LOOKS:
            return Cue(passed=True, looks=LOOKS)
        if self._since is None:
            self._since = time
        elapsed = time - self._since
        if not self._side:
            if elapsed > self._wait and pose:
                self._side, self._since = secrets.choice((-1, 1)), time
                evidence.hold_reference(time, pose)
        elif abs(evidence.gaze.real) > _LEAST_LOOK or elapsed > _LOOK_WITHIN_S:
            right = evidence.gaze.real * self._side > _LEAST_LOOK and elapsed > _REACTION_S
            answered = self._answered + 1 if right else 0
            self.restart()
            self._answered = answered
        # The camera faces the person, whose left is therefore the picture's right.
        return Cue({0: Prompt.LOOK_AHEAD, 1: Prompt.LOOK_LEFT, -1: Prompt.LOOK_RIGHT}[self._side], looks=self._answered)


class LightChallenge:
    """The pupil must hold steady while the light begins to rise, and then narrow."""

    def __init__(self) -> None:
        self._started = -float("inf")
        self.restart()

    def restart(self) -> None:
        """A light that is on fades as usual, whoever is there now."""
        self._before: float | None = None
        self._ready_at: float | None = None
        self._passed = False

    def cue(self, time: float, evidence: LifeSigns, pose: EyePose | None) -> Cue:
        dilation, elapsed = evidence.dilation, time - self._started
        if elapsed > _RISE_S + _HOLD_S + _FALL_S + _REST_S and not self._passed and pose and dilation:
            self._ready_at = self._ready_at or time + _unpredictable_wait()
            if time > self._ready_at:
                self._started, self._before, self._ready_at, elapsed = time, dilation, None, 0
        if self._before and dilation and pose:
            narrowed = 1 - dilation / self._before
            if elapsed > _RISE_S + _HOLD_S or (elapsed < 2 * _REACTION_S and abs(narrowed) > _STEADY_PUPIL):
                self._before = None
            elif narrowed > _LEAST_CONSTRICTION:
                self._passed = True
        level = min(elapsed / _RISE_S, 1, (_RISE_S + _HOLD_S + _FALL_S - elapsed) / _FALL_S)
        return Cue(Prompt.WATCH_THE_SCREEN, max(level, 0), self._passed)
