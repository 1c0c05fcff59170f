"""Capture with no window and no subject, into a recording."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from irisdesk.cameras import Fault, Feed, Origin
from irisdesk.cameras.feed import Delivery
from irisdesk.core.errors import CameraError
from irisdesk.core.eyes import Eye
from irisdesk.core.messages import Code
from irisdesk.liveness import State
from irisdesk.quality import Advice, Policy
from irisdesk.recognition import Template
from irisdesk.station.activity import Milestone
from irisdesk.station.analyser import FrameAnalyser
from irisdesk.station.capture import Capture, CapturedEye, PassedOver
from irisdesk.station.recognition import VISIT_ENDS_AFTER_S
from irisdesk.station.recorder import Recorder

_POLL_S = 0.05


@dataclass
class CaptureTally:
    captured: int = 0
    frames: int = 0
    failure: Code = PassedOver.NO_PICTURES  # the commonest reason for passing over a frame
    sides: set[Eye] = field(default_factory=set)  # of the eyes captured
    states: set[State] = field(default_factory=set)
    upkeep: Code | None = None  # what the camera needs, as of the last frame

    @property
    def advice(self) -> Code:
        return Advice.GOOD if self.captured else self.failure

    @property
    def liveness(self) -> State:
        """Live if any eye was seen to be; failing that, suspect if any was."""
        return next((state for state in (State.LIVE, State.SUSPECT) if state in self.states), State.UNKNOWN)


def deliveries(feed: Feed, seconds: float | None, warn: Callable[[str], None]) -> Iterator[Delivery]:
    """Frames until the time or the source ends. Raises if the camera never gives one.

    A live camera's time is the clock's, and its later faults are only passed to `warn`, since it
    may come back. A recording's time is its own.
    """
    live, limit = feed.camera.origin is Origin.LIVE, math.inf if seconds is None else seconds
    started, first, warned = time.monotonic(), None, ""
    has_worked = False  # a scanner's preview does not show that its captures can be used
    while not (live and time.monotonic() - started > limit):
        fault, error = feed.fault, feed.error
        if delivery := feed.take(_POLL_S):
            first = delivery.time if first is None else first
            has_worked = has_worked or not delivery.preview
            if not live and delivery.time - first >= limit:
                return
            yield delivery
        elif fault is Fault.ENDED:
            break
        elif error and fault is not Fault.STROBING:
            passing = fault in (Fault.DARK, Fault.FROZEN) and feed.camera.origin is Origin.REPLAY
            if not passing and not (has_worked and live):
                raise error
            if str(error) != warned:
                warn(warned := str(error))
    if first is None:
        raise CameraError(f"{feed.camera.name}: it gave no lit pictures")


class UnattendedCapture:
    """Each eye is captured once while it stays in view."""

    def __init__(self, feed: Feed, recorder: Recorder, policy: Policy) -> None:
        self.tally = CaptureTally()
        self._feed, self._recorder, self._policy = feed, recorder, policy
        self._analyser = FrameAnalyser(feed.camera.origin, feed.camera.name)
        self._in_view: list[Template] = []
        self._captures = {side: Capture(side, not_like=self._in_view) for side in Eye}
        self._last_seen = 0.0

    def see(self, delivery: Delivery) -> list[CapturedEye]:
        if delivery.preview:
            self.tally.failure = self.tally.failure if self.tally.frames else Advice.NO_IRIS
            return []
        analysed = self._analyser.analyse(delivery, delivery.time, self._policy)
        self._recorder.frame(analysed, self._feed, self._policy)
        if analysed.stands_alone or analysed.time - self._last_seen > VISIT_ENDS_AFTER_S:
            self._in_view.clear()
        if analysed.best.template:
            self._last_seen = analysed.time
        self.tally.frames += 1
        self.tally.upkeep = analysed.upkeep
        self.tally.states.add(analysed.liveness_of(analysed.best).state)
        shots = []
        for side in dict.fromkeys(eye.eye for eye in analysed.eyes):
            if shot := self._captures[side].see(analysed):
                shots.append(shot)
                self.tally.sides.add(side)
                self._in_view[:] = [*self._in_view[-1:], shot.template]
                self._recorder.event(analysed.time, "outcome", outcome=Milestone.CAPTURED, eye=side)
        self.tally.captured += len(shots)
        failures = sum((capture.failures for capture in self._captures.values()), Counter[Code]())
        self.tally.failure = max(failures, key=failures.__getitem__, default=PassedOver.NO_PICTURES)
        return shots
