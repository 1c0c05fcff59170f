"""Writes what the station sees and does into a recording."""

import queue
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from irisdesk.analysis import Analysis
from irisdesk.cameras import Feed, Origin
from irisdesk.core.clock import now
from irisdesk.core.errors import IrisdeskError
from irisdesk.core.eyes import Eye
from irisdesk.core.faults import FileFault
from irisdesk.quality import Policy
from irisdesk.runtime.diagnostics import reported
from irisdesk.station.frames import AnalysedFrame
from irisdesk.storage.recordings import RecordedEvent, Recording
from irisdesk.version import __version__

_COMMIT_EVERY_S = 0.25
_MOST_WAITING = 64
# Seconds between recorded frames at a station; all of them would fill 16 GB an hour.
_WITH_AN_IRIS_S, _WITHOUT_S = 0.1, 1.0

SideOf = Callable[[Analysis], Eye]


def frame_facts(analysed: AnalysedFrame) -> dict[str, Any]:
    best = analysed.best
    quality, liveness = best.quality, analysed.liveness_of(best)
    return {
        "score": round(quality.score, 1),
        "usable": quality.usable,
        "advice": quality.advice_code,
        "measures": {name: round(value, 2) for name, value in quality.values.items()},
        "failed": {name: str(reading.limit) for name, reading in quality.measures.items() if reading.passed is False},
        "liveness": liveness.state,
        "trusted": analysed.trusts(best),
    }


class Recorder:
    """A thread commits four times a second, so a crash loses at most that much."""

    def __init__(
        self, recording: Recording, operator: str, failed: Callable[[str], None], every_frame: bool = False
    ) -> None:
        """With `every_frame`, a slow disk holds up the caller. Otherwise frames are thinned, and dropped if need be."""
        self.path = recording.file.path
        self._recording, self._operator, self._failed, self._every_frame = recording, operator, failed, every_frame
        self._waiting: queue.Queue[Callable[[], None] | None] = queue.Queue()
        self._room = threading.Semaphore(_MOST_WAITING)
        self._start: float | None = None
        self._pausing = threading.Lock()
        self._last_frame = -_WITHOUT_S
        self._settings: dict[str, Any] = {}
        self._thread = threading.Thread(target=self._write, name="irisdesk-recording", daemon=True)
        self._thread.start()

    def frame(
        self, analysed: AnalysedFrame, feed: Feed, policy: Policy, subject: str = "", side_of: SideOf | None = None
    ) -> None:
        """`side_of` tells the side of an eye that its frame does not label."""
        if self._start is None:
            self._start = analysed.time
            self.event(
                analysed.time, "start", at=now(), operator=self._operator, camera=analysed.camera, version=__version__
            )
        controls = {name: control.value for name, control in feed.controls.items()}
        limits = {name: str(limit) for name, limit in policy.limits.items()}
        settings = {
            "camera": analysed.camera,
            "origin": analysed.origin,
            **vars(feed.mounting),
            "controls": controls,
            "limits": limits,
        }
        if settings != self._settings:
            self._settings = settings
            self.event(analysed.time, "settings", **settings)
        at = analysed.time - self._start
        due = self._every_frame or at - self._last_frame >= (_WITH_AN_IRIS_S if analysed.best.template else _WITHOUT_S)
        if due and self._pausing.acquire(blocking=False):
            scanned = analysed.origin is Origin.SCANNER  # each eye is then a picture of its own
            for one in [replace(analysed, eyes=[eye]) for eye in analysed.eyes] if scanned else [analysed]:
                if self._room.acquire(blocking=self._every_frame):
                    self._last_frame = at
                    self._waiting.put(partial(self._store, at, subject, one, side_of))
            self._pausing.release()

    def event(self, when: float, kind: str, subject: str = "", **facts: Any) -> None:
        at = 0 if self._start is None else when - self._start
        self._waiting.put(partial(self._recording.add_event, RecordedEvent(at, kind, subject, facts)))

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Within the block, all earlier frames are in the file, and no new ones are taken."""
        with self._pausing:
            if self._thread.is_alive():
                self._waiting.join()
            yield

    def close(self) -> None:
        self._waiting.put(None)
        self._thread.join()

    def _store(self, at: float, subject: str, analysed: AnalysedFrame, side_of: SideOf | None) -> None:
        templates = [(eye.template.algorithm, eye.template.to_bytes()) for eye in analysed.eyes if eye.template]
        sides = [
            side_of(eye) if side_of and eye.eye is Eye.UNKNOWN else eye.eye for eye in analysed.eyes if eye.template
        ]
        self._recording.add_frame(at, subject, frame_facts(analysed) | {"eyes": sides}, analysed.best.png, templates)

    def _write(self) -> None:
        with self._recording:
            jobs: list[Callable[[], None] | None] = []
            while None not in jobs:
                jobs = [self._waiting.get()]
                time.sleep(_COMMIT_EVERY_S if jobs[0] else 0)
                jobs += [self._waiting.get() for _ in range(self._waiting.qsize())]
                try:
                    with self._recording.file.writing():
                        for job in filter(None, jobs):
                            job()
                except IrisdeskError as error:
                    self._failed(FileFault.NOT_RECORDED.said(cause=reported(error)))
                for done in jobs:
                    if isinstance(done, partial) and done.func == self._store:
                        self._room.release()
                    self._waiting.task_done()
