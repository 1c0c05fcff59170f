"""Evidence that an eye is real: from one image, and over time."""

from irisdesk.liveness.challenge import Challenge
from irisdesk.liveness.codes import Prompt, Sign
from irisdesk.liveness.single import DETECTORS, Presentation, judge
from irisdesk.liveness.tracker import Liveness, State, Tracker

__all__ = ["DETECTORS", "Challenge", "Liveness", "Presentation", "Prompt", "Sign", "State", "Tracker", "judge"]
