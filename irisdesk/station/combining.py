"""Combines the last few frames of an eye into one probe, in which their noise cancels."""

from collections import deque

from irisdesk.recognition import Risk, Template, fuse
from irisdesk.recognition.comparison import compare_many

FRAMES_COMBINED = 8
# Each noisy frame masks other bits as too weak, so the majority that suits an enrolment would leave few.
_MAJORITY = 0.2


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
