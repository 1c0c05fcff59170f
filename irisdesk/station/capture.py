"""Hands-free capture: wait for a good eye, and keep the best frames of a short burst."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from irisdesk.analysis import Analysis, pick
from irisdesk.eyes import Eye
from irisdesk.liveness import LOOKS_FAKE, State
from irisdesk.recognition import Template, compare, fuse
from irisdesk.station.sight import Sight

BURST_S = 0.3
FRAMES_KEPT = 3
_BURST_BREAKS_AFTER_S = 1.0
OTHER_EYE = "That eye is already captured. Show the other eye."
SAME_PICTURE = "That picture has been used. A new one is needed."
FAKE = f"This {LOOKS_FAKE}."
NOT_LIVE = "No sign of life was seen. Ask for a blink."
NO_PICTURES = "The camera sent no pictures."


@dataclass(frozen=True)
class Shot:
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


class Capture:
    """Feed it frames with `see` until that returns a shot."""

    def __init__(
        self,
        eye: Eye = Eye.UNKNOWN,
        *,
        not_like: Sequence[Template] = (),
        used: Collection[bytes] = (),
        lenient: bool = False,
    ) -> None:
        """It passes over eyes that match `not_like`, and pictures whose digest is in `used`.

        `lenient` takes any iris, usable or not.
        """
        self.objection = ""  # why the last frame was passed over although it was good
        self.failures: Counter[str] = Counter()
        self.best_refused: Shot | None = None
        self._eye, self._not_like, self._used, self._lenient = eye, not_like, used, lenient
        self._burst: list[Analysis] = []
        self._first_time = self._last_time = 0.0
        self._track = 0

    @property
    def commonest_failure(self) -> str:
        return self.failures.most_common(1)[0][0] if self.failures else NO_PICTURES

    def see(self, sight: Sight) -> Shot | None:
        frame = pick(sight.eyes, self._eye)
        liveness, trusted = sight.liveness_of(frame), sight.trusts(frame)
        if frame.template is not None:
            doubted = frame.suspect or liveness.state is State.SUSPECT
            self.objection = FAKE if doubted and not trusted else self._objection_to(frame)
        if frame.template is None or self.objection or not (frame.quality.usable or self._lenient):
            self._refuse(frame, sight)
            return None

        continues = (
            self._burst and sight.time - self._last_time < _BURST_BREAKS_AFTER_S and liveness.track == self._track
        )
        if not (continues and compare(self._burst[0].template, frame.template).match):
            self._burst, self._first_time, self._track = [], sight.time, liveness.track
        self._last_time = sight.time
        if all(frame.digest != kept.digest for kept in self._burst):
            self._burst = sorted([*self._burst, frame], key=_merit, reverse=True)[:FRAMES_KEPT]
        # The burst fills while the eye is still proving itself, and is released the moment it has.
        if not trusted:
            self.failures[NOT_LIVE] += 1
        elif sight.stands_alone or (len(self._burst) == FRAMES_KEPT and sight.time - self._first_time >= BURST_S):
            frames, self._burst = self._burst, []
            return Shot(frames, sight.origin, sight.camera, liveness.override)
        return None

    def _objection_to(self, frame: Analysis) -> str:
        if frame.digest in self._used:
            return SAME_PICTURE
        return OTHER_EYE if any(compare(other, frame.template).match for other in self._not_like) else ""

    def _refuse(self, frame: Analysis, sight: Sight) -> None:
        self.failures[(frame.template and self.objection) or frame.quality.advice.value] += 1
        candidate = frame.template and frame.template.is_comparable and not self.objection and sight.trusts(frame)
        if candidate and (self.best_refused is None or _merit(frame) > _merit(self.best_refused.still)):
            self.best_refused = Shot([frame], sight.origin, sight.camera, sight.liveness_of(frame).override)


def _merit(frame: Analysis) -> float:
    return frame.quality.score
