"""Which frame's measures the gauges show."""

from collections import deque

from irisdesk.quality import Advice, Quality
from irisdesk.station.frames import AnalysedFrame, Coach


class SteadyQuality:
    """A typical one of the frames behind the coach's instruction, so the two agree, and a blink moves neither."""

    def __init__(self) -> None:
        self._recent: deque[tuple[float, Quality]] = deque()

    def see(self, analysed: AnalysedFrame, advice: Advice) -> Quality:
        newest = analysed.best.quality
        if analysed.stands_alone or (self._recent and self._recent[-1][1].policy != newest.policy):
            self._recent.clear()
        self._recent.append((analysed.time, newest))
        while self._recent[0][0] < analysed.time - Coach.MEMORY_S:
            self._recent.popleft()
        agreeing = [quality for _, quality in self._recent if quality.advice_code is advice] or [newest]
        return sorted(agreeing, key=lambda quality: quality.score)[len(agreeing) // 2]
