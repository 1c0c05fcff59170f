"""Evidence that an eye is real: from one image, and over time."""

from irisdesk.liveness.challenge import Challenge
from irisdesk.liveness.single import DETECTORS, Presentation, judge
from irisdesk.liveness.tracker import LOOKS_FAKE, Liveness, State, Tracker

__all__ = ["DETECTORS", "LOOKS_FAKE", "Challenge", "Liveness", "Presentation", "State", "Tracker", "judge"]
