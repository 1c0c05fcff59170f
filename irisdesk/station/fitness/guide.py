"""Leads a person through a camera's test, in at most a minute. It is a workflow, so the window can run it."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from irisdesk.analysis import Analysis, pick
from irisdesk.analysis.fixed_pattern import PatternMonitor, Scene
from irisdesk.cameras import Fault, Feed, Origin, Scanner, SimulatedCamera
from irisdesk.cameras.device import DeviceCamera
from irisdesk.cameras.feed import Delivery
from irisdesk.cameras.metering import ExposureMeter
from irisdesk.core.eyes import Eye
from irisdesk.core.messages import Code
from irisdesk.quality import STATION, Advice
from irisdesk.recognition import Decision, compare
from irisdesk.station.activity import Activity
from irisdesk.station.analyser import FrameAnalyser
from irisdesk.station.fitness.checks import Observations
from irisdesk.station.fitness.report import CameraReport
from irisdesk.station.frames import AnalysedFrame, Coach
from irisdesk.station.unattended import deliveries


class GuideStep(Code):
    FIRST = "first", "Look into the camera with your right eye, and hold still."
    AWAY = "away", "Move right out of the picture."
    SECOND = "second", "Come back, and show your right eye again."
    MOVE = "move", "Keep looking, and move slowly about: left, right, up, down, nearer and further."
    DONE = "done", "The test is over."


_LIMITS_S = {GuideStep.FIRST: 20.0, GuideStep.AWAY: 8.0, GuideStep.SECOND: 15.0, GuideStep.MOVE: 15.0}
_READING_S = 1.0  # until then, the eye in view may be the other one
_HOLD_S = 3.0  # from the first usable frame, which leaves time for metering
_AWAY_S = 1.0  # longer than any blink
_FRAMES_JUDGED = 5
_SAMPLE_EVERY_S, _POLL_S = 0.25, 0.05


@dataclass(frozen=True)
class GuideState:
    step: GuideStep = GuideStep.FIRST
    report: CameraReport | None = None  # once it is over, unless it was cancelled

    @property
    def activity(self) -> Activity:
        return Activity(wanted=() if self.step is GuideStep.DONE else (Eye.RIGHT,))

    def side_of(self, eye: Analysis) -> Eye:
        """Whether the person showed the eye that was asked for is part of the test."""
        return Eye.UNKNOWN

    @property
    def position(self) -> tuple[int, int]:
        """The step's number, and how many there are."""
        return min(list(GuideStep).index(self.step) + 1, len(_LIMITS_S)), len(_LIMITS_S)


class CameraGuide:
    """A step ends once it has its evidence, or at its time limit. Frames stay in memory, and go when it is over."""

    def __init__(self, feed: Feed) -> None:
        self._feed, self._seen = feed, Observations()
        self._monitor, self._sampled = PatternMonitor(), -math.inf
        self._began: float | None = None
        self._since: float | None = None  # when the person began to do as asked
        self._actor = feed.camera if isinstance(feed.camera, SimulatedCamera) else None
        self._scene = self._actor.scene if self._actor else None
        self._begin(GuideStep.FIRST)

    def see(self, analysed: AnalysedFrame) -> None:
        step = self.state.step
        if step is GuideStep.DONE:
            return
        self._sample(analysed)
        if step is GuideStep.AWAY:
            self._seen.eye_left = done = self._is_away(analysed)
        elif step is GuideStep.MOVE:
            done = self._monitor.has_judged
        else:
            done = self._is_captured(self._seen.first if step is GuideStep.FIRST else self._seen.second, analysed)
        if done:
            self._advance()
        self.wait(analysed.time)

    def wait(self, now: float) -> None:
        if self._began is None:
            self._began = now
        elif self.state.step is GuideStep.AWAY and self._feed.fault is Fault.DARK:
            self._seen.eye_left = True  # an infrared camera with nobody before it sends no lit frames
            self._advance()
        elif self.state.step is not GuideStep.DONE and now - self._began > _LIMITS_S[self.state.step]:
            self._advance()

    def forget(self, subject: str) -> None:
        """It knows nobody's ID."""

    def cancel(self) -> None:
        if self.state.step is not GuideStep.DONE:
            self._seen = Observations()
            self._begin(GuideStep.DONE)

    def finish(self) -> CameraReport:
        """Ends it now, on whatever it has seen."""
        report = self.state.report
        if report is None:
            report, self._seen = CameraReport.of(self._seen, self._feed), Observations()
            self._begin(GuideStep.DONE, report)
        return report

    def _advance(self) -> None:
        following = list(GuideStep)[list(GuideStep).index(self.state.step) + 1]
        is_scanner = isinstance(self._feed.camera, Scanner)  # its stills are centred, so moving shows nothing
        if following is GuideStep.DONE or not self._seen.first or (following is GuideStep.MOVE and is_scanner):
            self.finish()
        elif following is GuideStep.AWAY and is_scanner:
            self._seen.eye_left = True  # each of its stills is a capture of its own
            self._begin(GuideStep.SECOND)
        else:
            self._begin(following)

    def _begin(self, step: GuideStep, report: CameraReport | None = None) -> None:
        self.state = GuideState(step, report)
        self._began = self._since = None
        if self._actor and (scene := self._scene):  # the simulated person does as they are asked
            asked = replace(scene, eye=Eye.RIGHT, person=None if step is GuideStep.AWAY else scene.person)
            self._actor.scene = scene if step is GuideStep.DONE else asked

    def _sample(self, analysed: AnalysedFrame) -> None:
        if not analysed.stands_alone and analysed.time - self._sampled < _SAMPLE_EVERY_S:
            return
        self._sampled, step = analysed.time, self.state.step
        if scene := Scene.of(analysed.eyes):
            advice = self._monitor.see(scene)
            if self._monitor.has_judged:
                self._seen.marked = bool(self._seen.marked or advice)
        # With nobody there, the exposure is longer and the colours are the room's.
        if step in (GuideStep.FIRST, GuideStep.SECOND) and not analysed.stands_alone:
            if rate := self._feed.frame_rate:
                self._seen.rates.append(rate)
            if isinstance(camera := self._feed.camera, DeviceCamera):
                self._seen.colours.append(camera.colourfulness())
        if step is GuideStep.MOVE and self._actor and self._scene:
            self._actor.direct(distance=self._scene.distance * 1.45 ** math.sin(analysed.time))

    def _has_lasted(self, seconds: float, analysed: AnalysedFrame) -> bool:
        self._since = analysed.time if self._since is None else self._since
        return analysed.stands_alone or analysed.time - self._since >= seconds

    def _is_captured(self, kept: list[Analysis], analysed: AnalysedFrame) -> bool:
        eye = pick(analysed.eyes, Eye.RIGHT)
        is_early = not analysed.stands_alone and (self._began is None or analysed.time - self._began < _READING_S)
        if eye.template is None or is_early:
            return False
        if kept and eye.quality.usable and compare(kept[0].template, eye.template).decision is Decision.NO_MATCH:
            kept.clear()  # they have changed eyes
            self._since = None
        if len(analysed.eyes) > 1 or analysed.origin in (Origin.REPLAY, Origin.STILLS):
            self._seen.is_right_eye_alone = False
        kept.append(eye)
        kept.sort(key=lambda frame: (frame.quality.usable, frame.quality.score), reverse=True)
        del kept[_FRAMES_JUDGED:]
        return eye.quality.usable and self._has_lasted(_HOLD_S, analysed)

    def _is_away(self, analysed: AnalysedFrame) -> bool:
        if analysed.best.template:
            self._since = None
            return False
        return self._has_lasted(_AWAY_S, analysed)


def run_guide(feed: Feed, say: Callable[[str], None]) -> CameraReport:
    """The test without a window. `say` gets each instruction, and the coaching that stands in for a preview."""
    guide, coach, meter = CameraGuide(feed), Coach(), ExposureMeter()
    analyser = FrameAnalyser(feed.camera.origin, feed.camera.name)
    if isinstance(feed.camera, Scanner):
        feed.camera.ask_for(guide.state.activity.wanted)
    say(_numbered(guide.state))
    delivery: Delivery | None = next(deliveries(feed, _LIMITS_S[GuideStep.FIRST], say))
    now = arrived = 0.0
    step, told = guide.state.step, Advice.GOOD.english
    while guide.state.step is not GuideStep.DONE and (delivery or feed.fault is not Fault.ENDED):
        if delivery:
            now, arrived = delivery.time, time.monotonic()
        if delivery and not delivery.preview:
            analysed = analyser.analyse(delivery, now, STATION)
            feed.set_controls(meter.see(feed.controls, analysed.best.quality.values.get("brightness"), now))
            guide.see(analysed)
            coaching = coach.advise(analysed).english
        else:
            guide.wait(now + time.monotonic() - arrived)
            coaching = str(feed.error or told)
        if guide.state.step not in (step, GuideStep.DONE):
            step = guide.state.step
            say(_numbered(guide.state))
        elif coaching != told and step in (GuideStep.FIRST, GuideStep.SECOND):
            say(f"  {coaching}")
        told, delivery = coaching, feed.take(_POLL_S)
    return guide.finish()


def _numbered(state: GuideState) -> str:
    return "Step {} of {}: {}".format(*state.position, state.step.english)
