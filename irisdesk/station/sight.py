"""One analysed frame, and the coaching that follows from a run of them."""

from collections import Counter, deque
from dataclasses import dataclass

from irisdesk.analysis import Analysis, pick
from irisdesk.cameras import Origin
from irisdesk.quality import Advice


@dataclass(frozen=True)
class Sight:
    eyes: list[Analysis]
    time: float  # seconds
    origin: Origin = Origin.LIVE
    camera: str = ""

    @property
    def best(self) -> Analysis:
        return pick(self.eyes)

    @property
    def stands_alone(self) -> bool:
        """A still has no neighbouring frames to confirm it."""
        return self.origin is Origin.STILLS


class Coach:
    """One instruction at a time: the commonest of the last moment, so that a blink does not change it."""

    MEMORY_S = 0.7

    def __init__(self) -> None:
        self._recent: deque[tuple[float, Advice]] = deque()

    def advise(self, sight: Sight) -> Advice:
        if sight.stands_alone:
            self._recent.clear()
        self._recent.append((sight.time, sight.best.quality.advice))
        while self._recent[0][0] < sight.time - self.MEMORY_S:
            self._recent.popleft()
        return Counter(advice for _, advice in self._recent).most_common(1)[0][0]
