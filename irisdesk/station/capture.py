"""Hands-free capture: wait for a good eye, and keep the best frames of a short burst."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from irisdesk.analysis import Analysis, pick
from irisdesk.core.eyes import Eye
from irisdesk.core.messages import Code
from irisdesk.liveness import Sign, State
from irisdesk.quality import Advice
from irisdesk.recognition import Template, compare, fuse
from irisdesk.station.frames import AnalysedFrame

BURST_S = 0.3
FRAMES_KEPT = 3
_BURST_BREAKS_AFTER_S = 1.0
_WAIT_FOR_OTHER_EYE_S = 2.0


class PassedOver(Code):
    """Why a frame was not captured, besides its quality."""

    OTHER_EYE = "other_eye", "That eye is already captured. Show the other eye."
    SAME_PICTURE = "same_picture", "That picture has been used. A new one is needed."
    FAKE = "looks_fake", f"This {Sign.LOOKS_FAKE.english}."
    NOT_LIVE = "not_live", "No sign of life was seen. Ask for a blink."
    NO_CHALLENGE = "no_challenge", "A scanner cannot run a liveness challenge. Turn the challenge off under Setup."
    NO_PICTURES = "no_pictures", "The camera sent no pictures."


@dataclass(frozen=True)
class CapturedEye:
    frames: Sequence[Analysis]  # of one eye, best first
    origin: str
    camera: str
    override: str = ""  # why it is trusted although it was not seen to be live

    @property
    def still(self) -> Analysis:
        return self.frames[0]

    @cached_property
    def template(self) -> Template:
        return fuse([frame.template for frame in self.frames if frame.template])

    def as_the(self, side: Eye) -> "CapturedEye":
        """The operator knows better than the frame which eye it is."""
        return replace(self, frames=[replace(frame, eye=side) for frame in self.frames])


class Capture:
    """Feed it frames with `see` until that returns a shot."""

    def __init__(
        self,
        eye: Eye = Eye.UNKNOWN,
        *,
        not_like: Sequence[Template] = (),
        used: Collection[bytes] = (),
        lenient: bool = False,
        to_enrol: bool = False,
    ) -> None:
        """It passes over eyes that match `not_like`, and pictures whose digest is in `used`.

        `lenient` takes any iris, usable or not. `to_enrol` waits for a better one than recognition needs.
        """
        self.objection: PassedOver | None = None  # why the last frame was passed over although it was good
        self._shortfall: Advice | None = None  # why the last usable frame would not do for an enrolment
        self.failures: Counter[Code] = Counter()
        self.best_refused: CapturedEye | None = None
        self._eye, self._not_like, self._used, self._lenient = eye, not_like, used, lenient
        self._to_enrol = to_enrol
        self._burst: list[Analysis] = []
        self._first_time = self._last_time = 0.0
        self._track = 0

    @property
    def commonest_failure(self) -> Code:
        return self.failures.most_common(1)[0][0] if self.failures else PassedOver.NO_PICTURES

    def see(self, analysed: AnalysedFrame) -> CapturedEye | None:
        frame = pick(analysed.eyes, self._eye)
        liveness, trusted = analysed.liveness_of(frame), analysed.trusts(frame)
        if frame.template is not None:
            doubted = frame.suspect or liveness.state is State.SUSPECT
            self.objection = PassedOver.FAKE if doubted and not trusted else self._objection_to(frame)
        if frame.template is None or self.objection or not (frame.quality.usable or self._lenient):
            self._shortfall = None
            self._refuse(frame, analysed)
            return None

        continues = (
            self._burst and analysed.time - self._last_time < _BURST_BREAKS_AFTER_S and liveness.track == self._track
        )
        if not (continues and compare(self._burst[0].template, frame.template).match):
            self._burst, self._first_time, self._track = [], analysed.time, liveness.track
        self._last_time = analysed.time
        self._shortfall = analysed.shortfall_of(frame) if self._to_enrol else None
        if self._shortfall:  # it still shows that the eye of the burst is there, and perhaps that it is live
            self._refuse(frame, analysed)
        elif all(frame.digest != kept.digest for kept in self._burst):
            self._burst = sorted([*self._burst, frame], key=_merit, reverse=True)[:FRAMES_KEPT]
        # The burst fills while the eye is still proving itself, and is released the moment it has.
        if not trusted:
            self.failures[PassedOver.NOT_LIVE] += not self._shortfall
        elif self._is_complete(analysed):
            frames, self._burst = self._burst, []
            return CapturedEye(frames, analysed.origin, analysed.camera, liveness.override)
        return None

    def _is_complete(self, analysed: AnalysedFrame) -> bool:
        if analysed.stands_alone:
            return not self._shortfall
        return len(self._burst) == FRAMES_KEPT and analysed.time - self._first_time >= BURST_S

    def _objection_to(self, frame: Analysis) -> PassedOver | None:
        if frame.digest in self._used:
            return PassedOver.SAME_PICTURE
        if {frame.eye, self._eye} == {Eye.LEFT, Eye.RIGHT}:  # a scanner's late answer to an earlier request
            return PassedOver.OTHER_EYE
        return PassedOver.OTHER_EYE if any(compare(other, frame.template).match for other in self._not_like) else None

    def _refuse(self, frame: Analysis, analysed: AnalysedFrame) -> None:
        self.failures[(self.objection if frame.template else None) or self._shortfall or frame.quality.advice_code] += 1
        candidate = frame.template and frame.template.is_comparable and not self.objection and analysed.trusts(frame)
        if candidate and (self.best_refused is None or _merit(frame) > _merit(self.best_refused.still)):
            self.best_refused = CapturedEye(
                [frame], analysed.origin, analysed.camera, analysed.liveness_of(frame).override
            )


class CaptureOfSides:
    """Captures the first of the sides and, where frames show which eye is which, the other along with it."""

    def __init__(self, sides: Sequence[Eye], not_like: Sequence[Template] = ()) -> None:
        self._not_like = list(not_like)
        self._captures = {side: Capture(side, not_like=self._not_like, to_enrol=True) for side in sides}
        self.first = self._captures[sides[0]]
        self._in_view = {sides[0]}
        self._shots: dict[Eye, CapturedEye] = {}
        self._give_up_at = math.inf

    @property
    def sides_in_view(self) -> tuple[Eye, ...]:
        return tuple(side for side in self._captures if side in self._in_view)

    def see(self, analysed: AnalysedFrame) -> dict[Eye, CapturedEye]:
        """Empty until each side in view has its shot, or one has waited long enough for the other."""
        self._in_view |= {eye.eye for eye in analysed.eyes if eye.template}
        for side in self.sides_in_view:
            if side not in self._shots and (shot := self._captures[side].see(analysed)):
                self._shots[side] = shot
                self._not_like.append(shot.template)
                self._give_up_at = min(self._give_up_at, analysed.time + _WAIT_FOR_OTHER_EYE_S)
        waiting = len(self._shots) < len(self.sides_in_view) and analysed.time < self._give_up_at
        return {} if waiting and not analysed.stands_alone else self._shots


def _merit(frame: Analysis) -> float:
    """A point is taken off for each percent of the limbus that is out of the frame."""
    return frame.quality.score + frame.quality.values["in_frame"]
