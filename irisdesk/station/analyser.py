"""Analyses each frame once, and tracks each eye's liveness."""

import math
from dataclasses import replace

from irisdesk.analysis import Analysis, analyse_picture, pick
from irisdesk.analysis.fixed_pattern import PatternMonitor, Scene
from irisdesk.cameras import Origin
from irisdesk.cameras.feed import Delivery
from irisdesk.core.arrays import Grey
from irisdesk.core.eyes import Eye
from irisdesk.formats.history import NOT_KNOWN, ImageHistory
from irisdesk.formats.records import Picture
from irisdesk.liveness import Challenge, Liveness, Sign, State, Tracker
from irisdesk.quality import Policy, assess
from irisdesk.recognition import compare
from irisdesk.station.following import EyeFollower
from irisdesk.station.frames import AnalysedFrame

_DIRT_CHECK_EVERY_S = 0.25
_SCANNED_OVERRIDE_S = 120.0  # from the stills that were doubted; enough for one enrolment


class FrameAnalyser:
    """Of two eyes in view, each earns its own liveness, or a real eye could vouch for a photo beside it."""

    def __init__(self, origin: Origin, camera: str, challenge: Challenge = Challenge.NONE) -> None:
        self.challenge = challenge
        self._origin, self._camera = origin, camera
        self._trackers = {side: Tracker(challenge) for side in Eye}
        self._follower = EyeFollower()
        self._overridden_still: tuple[bytes, str] = (b"", "")
        self._dirt, self._dirt_checked = PatternMonitor(), -math.inf
        self._overridden_scan: tuple[AnalysedFrame, str] | None = None

    def override(self, analysed: AnalysedFrame, reason: str) -> None:
        """Trust what this frame shows, for as long as it stays in view."""
        self._overridden_still = (analysed.best.digest, reason)
        self._overridden_scan = (analysed, reason) if analysed.origin is Origin.SCANNER else None
        for side, liveness in analysed.liveness.items():
            self._trackers[side].override(liveness.track, reason)

    def analyse(self, delivery: Delivery, time: float, policy: Policy) -> AnalysedFrame:
        """A scanner's preview has its maker's marks drawn in and is not signed, so it is no evidence of anything."""
        if delivery.preview:
            unexamined = Analysis(delivery.pixels, Eye.UNKNOWN, None, assess(delivery.pixels, None, policy), None)
            return AnalysedFrame([unexamined], time, Origin.SCANNER, self._camera, preview=True)
        if not delivery.stills:
            return self.observe(delivery.pixels, time, policy, delivery.history, delivery.of_two_cameras)
        eyes = [pick(analyse_picture(still, policy), still.eye) for still in delivery.stills]
        liveness = {eye.eye: _judged_alone(eye, self._scan_override(eye, time)) for eye in eyes}
        return AnalysedFrame(eyes, time, Origin.SCANNER, self._camera, liveness)

    def glance(self, delivery: Delivery, policy: Policy) -> AnalysedFrame:
        """Outlines and quality, for show. It compares nothing, so the frame counts for nothing."""
        found = analyse_picture(Picture(delivery.pixels.copy(), history=delivery.history), policy)
        return AnalysedFrame(found, delivery.arrived, self._origin, self._camera)

    def _scan_override(self, eye: Analysis, time: float) -> str:
        """Each capture is a new picture, so an override goes with the iris."""
        if self._overridden_scan is None:
            return ""
        doubted, reason = self._overridden_scan
        same = any(compare(one.template, eye.template).match for one in doubted.eyes)
        return reason if same and time - doubted.time < _SCANNED_OVERRIDE_S else ""

    def observe(
        self, pixels: Grey, time: float, policy: Policy, history: ImageHistory = NOT_KNOWN, of_two_cameras: bool = False
    ) -> AnalysedFrame:
        crop = None if self._origin is Origin.STILLS else self._follower.crop(pixels.shape, time)
        found = analyse_picture(Picture(pixels.copy(), history=history), policy, crop)
        self._follower.follow(found, time)
        if of_two_cameras:
            found = [_sided_by_its_half(eye) if eye.segmentation else eye for eye in found]
        eyes = {side: pick(found, side) for side in dict.fromkeys(eye.eye for eye in found)}
        liveness = {}
        for side, eye in eyes.items():
            if self._origin is Origin.STILLS:
                digest, reason = self._overridden_still
                liveness[side] = _judged_alone(eye, reason if eye.digest == digest else "")
            else:
                liveness[side] = self._trackers[side].see(
                    time, eye.image, eye.segmentation, eye.template, eye.quality.usable
                )
        if self._origin is Origin.STILLS or abs(time - self._dirt_checked) >= _DIRT_CHECK_EVERY_S:
            self._dirt.see(Scene.of(found))
            self._dirt_checked = time
        return AnalysedFrame(list(eyes.values()), time, self._origin, self._camera, liveness, self._dirt.advice)


def _sided_by_its_half(eye: Analysis) -> Analysis:
    return replace(eye, eye=Eye.RIGHT if eye.centre.real < eye.image.shape[1] / 2 else Eye.LEFT)


def _judged_alone(eye: Analysis, override: str) -> Liveness:
    state, reasons = (State.SUSPECT, (Sign.LOOKS_FAKE,)) if eye.suspect else (State.UNKNOWN, ())
    return Liveness(state, (*reasons, Sign.JUDGED_ALONE), override=override)
