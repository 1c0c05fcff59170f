"""The station's threads: one analyses the newest frame, and one runs the workflow on the newest result."""

import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Protocol

from irisdesk.analysis import Analysis
from irisdesk.cameras import Camera, Feed, Mounting, Origin, Scanner, SimulatedCamera
from irisdesk.cameras.feed import Delivery
from irisdesk.cameras.metering import ExposureMeter
from irisdesk.core.eyes import Eye
from irisdesk.liveness.challenge import Challenge
from irisdesk.liveness.codes import Prompt
from irisdesk.quality import STATION, Advice
from irisdesk.recognition.loading import load_kernels
from irisdesk.runtime.diagnostics import reported
from irisdesk.runtime.threads import Result
from irisdesk.station.activity import Activity, Command
from irisdesk.station.analyser import FrameAnalyser
from irisdesk.station.frames import AnalysedFrame, Coach
from irisdesk.station.recorder import Recorder
from irisdesk.station.viewfinder import Viewfinder

_POLL_S = 0.1
_IDLE_AFTER_S, _IDLE_REST_S = 2.0, 0.06  # with no iris in view, about 15 frames a second are enough
# Liveness and the workflows are made for 30 frames a second. A faster camera's other frames are only shown.
_ANALYSE_EVERY_S = 1 / 32
_GLANCES: dict[Prompt | None, int] = {Prompt.LOOK_LEFT: 1, Prompt.LOOK_RIGHT: -1}


class Snapshot(Protocol):
    """A workflow's state. It is immutable."""

    @property
    def activity(self) -> Activity: ...

    def side_of(self, eye: Analysis) -> Eye: ...


class Workflow(Protocol):
    @property
    def state(self) -> Snapshot: ...

    def see(self, analysed: AnalysedFrame) -> None: ...

    def wait(self, now: float) -> None: ...

    def forget(self, subject: str) -> None: ...


class Listener(Protocol):
    """Called on the station's threads."""

    def saw(self, analysed: AnalysedFrame, advice: Advice) -> None: ...

    def changed(self, state: object) -> None: ...

    def failed(self, message: str) -> None: ...


class Pipeline:
    """A slow search or save makes the workflow skip frames, and never holds up the video."""

    def __init__(self, listener: Listener) -> None:
        self.feed: Feed | None = None
        self.policy = STATION
        self.meter_on_eye = False
        self.chosen_controls: dict[str, float] = {}  # the operator's, for when metering is turned off
        self.on_show = True  # otherwise frames are analysed only for a recording
        self.is_locked = False  # no frame is analysed then, and no workflow moves
        self.challenge = Challenge.NONE
        self.recorder: Recorder | None = None
        self._analyser: tuple[Feed, FrameAnalyser] | None = None
        self._viewfinder = Viewfinder(listener.saw)
        self._can_compare, self._analysis_due, self._last_analysed = False, 0.0, 0.0
        self._activity = Activity()
        self._published: Snapshot | None = None
        self._listener = listener
        self._workflow: Workflow | None = None
        self._changed = threading.Condition()
        self._commands: deque[Callable[[], object]] = deque()
        self._newest: AnalysedFrame | None = None
        self._stopping = threading.Event()
        self._meter = ExposureMeter()
        self._last_iris = time.monotonic()
        self._threads = [
            threading.Thread(target=self._analyse, name="irisdesk-analysis", daemon=True),
            threading.Thread(target=self._work, name="irisdesk-workflow", daemon=True),
        ]
        for thread in self._threads:
            thread.start()

    @property
    def state(self) -> Snapshot | None:
        """That of the running workflow."""
        return workflow.state if (workflow := self._workflow) else None

    def use_camera(self, camera: Camera | None, mounting: Mounting | None = None, after: Sequence[Feed] = ()) -> None:
        old, self.feed = self.feed, Feed(camera, mounting) if camera else None
        self._meter, self._viewfinder = ExposureMeter(), Viewfinder(self._listener.saw)
        if old:
            old.stop(wait_s=0.05)
        if self.feed:
            if self.feed.camera.origin is Origin.LIVE:
                self.feed.on_frame = partial(self._show_ahead, self.feed)
            self._direct_scanner()
            self.feed.start([*after, old] if old else after)

    def run(self, workflow: Workflow | None) -> None:
        self.start(lambda: workflow)

    def start(self, make: Callable[[], Workflow | None]) -> None:
        """Switch to a workflow that is made on its own thread. If making it fails, none runs."""

        def switch() -> None:
            self._workflow = None
            self._workflow = make()

        self.do(switch)

    def override_liveness(self, analysed: AnalysedFrame, reason: str) -> None:
        if self._analyser:
            self._analyser[1].override(analysed, reason)
            self._note("action", action=Command.OVERRIDE_LIVENESS)

    def record(self, recorder: Recorder | None) -> None:
        """Start recording into this, or stop. It waits for the last recording to be written."""
        earlier, self.recorder = self.recorder, recorder
        if earlier:
            earlier.close()

    def do(self, command: Callable[[], object], action: Command | None = None) -> None:
        """Run a call on the workflow's thread, after those already waiting. A recording notes the `action`."""
        if action:
            self._note("action", action=action)
        with self._changed:
            self._commands.append(command)
            self._newest = None  # a frame from before the command must not answer it
            self._changed.notify()

    def call(self, work: Callable[[], Result]) -> Result:
        """Like `do`, but it waits for the result. No workflow sees a frame meanwhile."""
        done: Future[Result] = Future()

        def command() -> None:
            try:
                done.set_result(work())
            except Exception as error:  # noqa: BLE001 - it is raised again for the caller
                done.set_exception(error)

        self.do(command)
        return done.result()

    def forget(self, subject: str) -> None:
        """On the workflow's thread: somebody has been erased, so nothing more may be recorded under their ID."""
        if self._workflow:
            self._workflow.forget(subject)
        self._activity = self._workflow.state.activity if self._workflow else Activity()

    def stop(self) -> None:
        self._stopping.set()
        if self.feed:
            self.feed.stop()
        self.do(lambda: None)
        for thread in self._threads:
            thread.join()
        self.record(None)

    def _note(self, kind: str, subject: str = "", **facts: str | None) -> None:
        if recorder := self.recorder:
            recorder.event(time.monotonic(), kind, subject or self._activity.subject, **facts)

    def _guarded(self, step: Callable[[], object]) -> None:
        try:
            step()
        except Exception as error:  # noqa: BLE001 - one bad frame must not end a day's work
            self._listener.failed(reported(error))

    def _analyse(self) -> None:
        coach = Coach()
        while not self._stopping.is_set():
            if (feed := self.feed) and (self.on_show or self.recorder) and not self.is_locked:
                self._guarded(partial(self._analyse_next, feed, coach))
            else:
                self._stopping.wait(_POLL_S / 5)

    def _analyse_next(self, feed: Feed, coach: Coach) -> None:
        viewfinder = self._viewfinder
        if (delivery := feed.take(_POLL_S)) is None:
            self._expose(feed, None)
            return
        if self._analyser is None or self._analyser[0] is not feed or self._analyser[1].challenge != self.challenge:
            self._analyser = feed, FrameAnalyser(feed.camera.origin, feed.camera.name, self.challenge)
        if not self.recorder:
            if feed.camera.origin in (Origin.LIVE, Origin.SIMULATED) and not self._can_compare:
                glanced = self._analyser[1].glance(delivery, self.policy)
                viewfinder.analysed(glanced, coach.advise(glanced))
                self._can_compare, self._last_iris = load_kernels().done(), time.monotonic()
                return
            if feed.camera.origin is Origin.LIVE and not self._is_due(delivery):
                return
        analysed = self._analyser[1].analyse(delivery, delivery.arrived, self.policy)
        viewfinder.analysed(analysed, coach.advise(analysed, to_enrol=self._activity.eye is not None))
        if analysed.preview:
            return
        with self._changed:
            self._newest = analysed
            self._changed.notify()
        if recorder := self.recorder:
            state = self._published if self._workflow else None
            recorder.frame(analysed, feed, self.policy, self._activity.subject, state.side_of if state else None)
        if isinstance(feed.camera, SimulatedCamera):
            liveness = analysed.liveness_of(analysed.best)
            feed.camera.react(_GLANCES.get(liveness.prompt, 0), liveness.screen_light)
        self._expose(feed, analysed.best.quality.values.get("brightness"))
        if analysed.best.template:
            self._last_iris = time.monotonic()
        elif self._is_idle:
            self._stopping.wait(_IDLE_REST_S)

    @property
    def _is_idle(self) -> bool:
        return time.monotonic() - self._last_iris > _IDLE_AFTER_S

    def _show_ahead(self, feed: Feed, delivery: Delivery) -> None:
        viewfinder = self._viewfinder
        if feed is self.feed and self.on_show and not (self.is_locked or self._is_idle):
            self._guarded(partial(viewfinder.filmed, delivery))

    def _is_due(self, delivery: Delivery) -> bool:
        """Of a fast camera's frames. One is due after a whole turn, whatever the camera's own clock says."""
        if delivery.time < self._analysis_due and delivery.arrived - self._last_analysed < _ANALYSE_EVERY_S:
            return False
        # Half a turn of slack, so that a slower camera's uneven frames are all analysed.
        due = min(max(self._analysis_due, delivery.time - _ANALYSE_EVERY_S / 2), delivery.time)
        self._analysis_due, self._last_analysed = due + _ANALYSE_EVERY_S, delivery.arrived
        return True

    def _expose(self, feed: Feed, iris_level: float | None) -> None:
        meter = self._meter
        if feed is not self.feed:
            return
        if self.meter_on_eye:
            feed.set_controls(meter.see(feed.controls, iris_level, time.monotonic()))
        elif found := meter.hand_back():
            feed.set_controls(found | self.chosen_controls)

    def _work(self) -> None:
        while not self._stopping.is_set():
            with self._changed:
                self._changed.wait_for(lambda: self._commands or self._newest, _POLL_S)
                command = self._commands.popleft() if self._commands else None
                analysed, self._newest = self._newest, None
            if command:
                self._guarded(command)
            elif (workflow := self._workflow) and not self.is_locked:
                self._guarded(partial(workflow.see, analysed) if analysed else partial(workflow.wait, time.monotonic()))
            self._publish()
            self._direct_scanner()

    def _direct_scanner(self) -> None:
        """A still cannot answer a challenge, so none is taken while one is required."""
        if (feed := self.feed) and isinstance(feed.camera, Scanner):
            allowed = self.on_show and not self.is_locked and self.challenge == Challenge.NONE
            feed.camera.ask_for(self._activity.wanted if allowed else ())

    def _publish(self) -> None:
        state = self._workflow.state if self._workflow else None
        if state and state is not self._published:
            self._published = state
            self._listener.changed(state)
        activity = state.activity if state else Activity()
        if activity != self._activity:
            # An outcome that ends someone's turn is still about them; the frames after it are not.
            self._note("outcome", activity.subject, outcome=activity.outcome, eye=activity.eye)
            self._activity = activity
