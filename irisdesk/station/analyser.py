"""Analyses each frame once, and tracks each eye's liveness."""

import math

from irisdesk.analysis import analyse_eyes, pick
from irisdesk.analysis.fixed_pattern import PatternMonitor, Scene
from irisdesk.cameras import Origin
from irisdesk.core.arrays import Grey
from irisdesk.core.eyes import Eye
from irisdesk.liveness import Challenge, Liveness, Sign, State, Tracker
from irisdesk.quality import Policy
from irisdesk.station.frames import AnalysedFrame

_DIRT_CHECK_EVERY_S = 0.25


class FrameAnalyser:
    """Of two eyes in view, each earns its own liveness, or a real eye could vouch for a photo beside it."""

    def __init__(self, origin: Origin, camera: str, challenge: Challenge = Challenge.NONE) -> None:
        self.challenge = challenge
        self._origin, self._camera = origin, camera
        self._trackers = {side: Tracker(challenge) for side in Eye}
        self._overridden_still: tuple[bytes, str] = (b"", "")
        self._dirt, self._dirt_checked = PatternMonitor(), -math.inf

    def override(self, analysed: AnalysedFrame, reason: str) -> None:
        """Trust what this frame shows, for as long as it stays in view."""
        self._overridden_still = (analysed.best.digest, reason)
        for side, liveness in analysed.liveness.items():
            self._trackers[side].override(liveness.track, reason)

    def observe(self, pixels: Grey, time: float, policy: Policy) -> AnalysedFrame:
        found = analyse_eyes(pixels, policy)
        eyes = {side: pick(found, side) for side in dict.fromkeys(eye.eye for eye in found)}
        liveness = {}
        for side, eye in eyes.items():
            if self._origin is Origin.STILLS:
                digest, reason = self._overridden_still
                state, reasons = (State.SUSPECT, (Sign.LOOKS_FAKE,)) if eye.suspect else (State.UNKNOWN, ())
                liveness[side] = Liveness(
                    state, (*reasons, Sign.JUDGED_ALONE), override=reason if eye.digest == digest else ""
                )
            else:
                liveness[side] = self._trackers[side].see(
                    time, eye.image, eye.segmentation, eye.template, eye.quality.usable
                )
        if self._origin is Origin.STILLS or abs(time - self._dirt_checked) >= _DIRT_CHECK_EVERY_S:
            self._dirt.see(Scene.of(found))
            self._dirt_checked = time
        return AnalysedFrame(list(eyes.values()), time, self._origin, self._camera, liveness, self._dirt.advice)
