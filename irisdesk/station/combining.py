"""Combines the last few frames of an eye into one probe, in which their noise cancels."""

from collections import deque
from dataclasses import replace

from irisdesk.recognition import Risk, Template, fuse
from irisdesk.recognition.comparison import compare_many

FRAMES_COMBINED = 8
# Each noisy frame masks other bits as too weak, so the majority that suits an enrolment would leave few.
_MAJORITY = 0.2
_LATER = 4  # a combined probe gets the risk of a frame this many times as late, which is about a sixth


def risk_when_combined(risk: Risk) -> Risk:
    """Combined probes share frames, so a chance likeness lasts for the three that a name needs."""
    return replace(risk, frame=risk.frame and _LATER * risk.frame)


class RecentFrames:
    """The templates of one eye's latest frames."""

    def __init__(self) -> None:
        self._templates: deque[Template] = deque(maxlen=FRAMES_COMBINED)

    def add(self, template: Template) -> None:
        self._templates.append(template)

    def of_newest_eye(self, risk: Risk) -> list[Template]:
        """The newest, and each earlier one that itself matches it. A chain of matches could lead to someone else."""
        newest, *earlier = reversed(self._templates)
        comparisons = compare_many(earlier, newest, risk) if earlier else []
        return [newest, *(one for one, comparison in zip(earlier, comparisons, strict=True) if comparison.match)]

    def combined(self, risk: Risk) -> Template:
        """It lies as the newest frame does."""
        return fuse(self.of_newest_eye(risk), _MAJORITY)
