"""Capture with no window and no subject, into a recorded session."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from irisdesk import __version__
from irisdesk.analysis import analyse_eyes
from irisdesk.cameras import Fault, Feed, Origin
from irisdesk.cameras.feed import Delivery
from irisdesk.errors import CameraError
from irisdesk.gallery.records import now
from irisdesk.quality import Advice, Policy
from irisdesk.recognition import ALGORITHM, Template
from irisdesk.station.capture import Capture, Shot
from irisdesk.station.recognition import VISIT_ENDS_AFTER_S
from irisdesk.station.sight import Sight
from irisdesk.storage.sessions import Session

_POLL_S = 0.05
_COMMIT_EVERY_S = 0.25


@dataclass
class Tally:
    captured: int = 0
    frames: int = 0
    failures: Counter[Advice] = field(default_factory=Counter)

    @property
    def advice(self) -> Advice | None:
        """Good if anything was captured; else the commonest reason why not."""
        if self.captured:
            return Advice.GOOD
        return self.failures.most_common(1)[0][0] if self.failures else None


def deliveries(feed: Feed, seconds: float | None, warn: Callable[[str], None]) -> Iterator[Delivery]:
    """Frames until the time or the source ends. Raises if the camera never gives one.

    A live camera's time is the clock's, and its later faults are only passed to `warn`, since it
    may come back. A recording's time is its own.
    """
    live, limit = feed.camera.origin is Origin.LIVE, math.inf if seconds is None else seconds
    started, first, warned = time.monotonic(), None, ""
    while not (live and time.monotonic() - started > limit):
        fault, error = feed.fault, feed.error
        if delivery := feed.take(_POLL_S):
            first = delivery.time if first is None else first
            if not live and delivery.time - first >= limit:
                return
            yield delivery
        elif fault is Fault.ENDED:
            break
        elif error and fault is not Fault.STROBING:
            passing = fault in (Fault.DARK, Fault.FROZEN) and feed.camera.origin is Origin.REPLAY
            if not passing and (first is None or not live):
                raise error
            if str(error) != warned:
                warn(warned := str(error))
    if first is None:
        raise CameraError(f"{feed.camera.name}: it gave no lit pictures")


class UnattendedCapture:
    """Each eye is captured once while it stays in view. Every frame is recorded."""

    def __init__(self, feed: Feed, session: Session, policy: Policy) -> None:
        self.tally = Tally()
        self._feed, self._session, self._policy = feed, session, policy
        self._in_view: list[Template] = []
        self._capture = Capture(not_like=self._in_view)
        self._unsaved: list[tuple[Sight, Shot | None]] = []
        self._start: float | None = None
        self._last_seen = self._last_saved = 0.0
        limits = {name: str(limit) for name, limit in policy.limits.items()}
        facts = {
            "at": now(),
            "version": __version__,
            "algorithm": ALGORITHM,
            "camera": feed.camera.name,
            "origin": feed.camera.origin,
        }
        session.add_event(0, "start", {**facts, "mounting": vars(feed.mounting), "limits": limits})

    def see(self, delivery: Delivery) -> Shot | None:
        self._start = delivery.time if self._start is None else self._start
        camera = self._feed.camera
        sight = Sight(
            analyse_eyes(delivery.pixels, self._policy), delivery.time - self._start, camera.origin, camera.name
        )
        if sight.stands_alone or sight.time - self._last_seen > VISIT_ENDS_AFTER_S:
            self._in_view.clear()
        if sight.best.template:
            self._last_seen = sight.time
        self.tally.frames += 1
        if not sight.best.quality.usable:
            self.tally.failures[sight.best.quality.advice] += 1
        if shot := self._capture.see(sight):
            self.tally.captured += 1
            self._in_view[:] = [*self._in_view[-1:], shot.template]
        self._unsaved.append((sight, shot))
        if shot or time.monotonic() - self._last_saved > _COMMIT_EVERY_S:
            self.save()
        return shot

    def save(self) -> None:
        with self._session.file.writing():
            for sight, shot in self._unsaved:
                quality = sight.best.quality
                facts = {
                    "score": quality.score,
                    "usable": quality.usable,
                    "advice": quality.advice,
                    "measures": dict(quality.values),
                }
                self._session.add_frame(sight.time, sight.best.png, facts)
                if shot:
                    self._session.add_event(sight.time, "captured", {"score": shot.still.quality.score})
        self._unsaved, self._last_saved = [], time.monotonic()
