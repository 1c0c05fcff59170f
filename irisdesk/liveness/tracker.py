"""Liveness belongs to one continuously tracked iris."""

import math
from collections import deque
from dataclasses import dataclass
from enum import StrEnum

from irisdesk.core.arrays import Grey
from irisdesk.liveness.challenge import Challenge, Cue, LightChallenge, LookChallenge
from irisdesk.liveness.codes import Prompt, Sign
from irisdesk.liveness.evidence import LifeSigns
from irisdesk.liveness.motion import EyePose
from irisdesk.recognition import Comparison, Risk, Template, compare_many
from irisdesk.vision import Segmentation

LOST_AFTER_S = 0.6  # longer than a blink
_EVIDENCE_LASTS_S = 15.0
_VOTES = 9


class State(StrEnum):
    LIVE = "live"
    SUSPECT = "suspect"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Liveness:
    state: State = State.UNKNOWN
    reasons: tuple[Sign, ...] = ()
    prompt: Prompt | None = None  # what the person should do about it
    screen_light: float = 0.0
    track: int = 0  # changes whenever the iris is lost or changes
    override: str = ""  # the operator's reason for trusting this iris anyway
    looks: int = 0  # how many of the Look challenge's have been answered


class Tracker:
    def __init__(self, challenge: Challenge = Challenge.NONE) -> None:
        self.challenge = challenge
        self._challenge: LookChallenge | LightChallenge | None = None
        if challenge is not Challenge.NONE:
            self._challenge = LookChallenge() if challenge is Challenge.LOOK else LightChallenge()
        self._track = 0
        self._reset()

    def _reset(self) -> None:
        self._track += 1
        self._known: list[Template] = []
        self._first: Template | None = None
        self._last_seen, self._roll = -math.inf, 0.0
        self._votes: deque[bool] = deque(maxlen=_VOTES)
        self._override = ""
        self._conviction: Sign | None = None
        self._forget_evidence()

    def _forget_evidence(self) -> None:
        self._evidence = LifeSigns()
        self._signs: dict[Sign, float] = {}
        if self._challenge:
            self._challenge.restart()

    def override(self, track: int, reason: str) -> None:
        """Trust the iris of this track, for as long as it stays tracked."""
        if track == self._track:
            self._override = reason

    def see(
        self, time: float, image: Grey, found: Segmentation | None, template: Template | None, clear: bool
    ) -> Liveness:
        """`clear` says that the frame is good enough for a failure to match to mean another iris."""
        if self._known and time - self._last_seen > LOST_AFTER_S:
            self._reset()
        pose, vouched = None, True
        if found and template:
            # The last frame bridges a turn of the eye, and the last clear one a blink.
            earlier = list(dict.fromkeys(filter(None, [*self._known, self._first])))
            against = dict(zip(earlier, compare_many(earlier, template, Risk()), strict=True))
            step = min((against[known] for known in self._known), key=lambda one: one.rank, default=None)
            # A motionless eye agrees with itself at the same pixels, just as dirt would. That is no other iris.
            doubted = step is not None and step.doubt is not None
            if vouched := self._follows(time, template, step, clear and not doubted):
                if (turned := against.get(self._first or template)) and turned.match:
                    self._roll = -math.radians(turned.rotation_deg or 0)
                pose = EyePose.of(image, found, self._roll)
                self._signs |= dict.fromkeys(self._evidence.add(time, pose, clear), time)
                self._votes.append(template.suspect)
            elif doubted:  # it may show a lid on its way down, but only a frame that matches completes a sign
                self._evidence.add(time, EyePose.of(image, found, self._roll), clear=False)
        self._signs = {sign: when for sign, when in self._signs.items() if time - when < _EVIDENCE_LASTS_S}
        cue = Cue(passed=True)
        if self._challenge:
            cue = self._challenge.cue(time, self._evidence, pose if clear else None)

        state, reasons = State.UNKNOWN, tuple(self._signs)
        # Blur hides a fake's marks, so suspicion that has been borne out stays with the iris.
        if Sign.LENS in self._signs:
            self._conviction = Sign.LENS
        elif 2 * sum(self._votes) > _VOTES:
            self._conviction = self._conviction or Sign.LOOKS_FAKE
        if self._conviction or 2 * sum(self._votes) > len(self._votes):
            state, reasons = State.SUSPECT, (self._conviction or Sign.LOOKS_FAKE,)
            self._forget_evidence()
        elif cue.passed and self._signs and vouched:
            state, reasons = State.LIVE, (Sign.CHALLENGE,) if self._challenge else reasons
        waiting = state is State.UNKNOWN and self._known and not self._override and not (cue.passed and self._signs)
        prompt = (Prompt.BLINK if cue.passed else cue.prompt) if waiting else None
        return Liveness(
            state, reasons, prompt, cue.screen_light, self._track, self._override if vouched else "", cue.looks
        )

    def _follows(self, time: float, template: Template, step: Comparison | None, clear: bool) -> bool:
        """Whether this is the iris being tracked; a clear picture of another starts a new track."""
        if step is not None and not step.match:
            if not clear:
                return False
            self._reset()
        self._known = [template, template if clear or not self._known else self._known[1]]
        self._first = self._first or template
        self._last_seen = time
        return True
