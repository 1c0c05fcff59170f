"""Which frame's measures the gauges show."""

from collections import deque
from dataclasses import replace

from irisdesk.quality import Advice, Limit, Quality
from irisdesk.station.frames import NEARLY_WHOLE, AnalysedFrame, Coach


class SteadyQuality:
    """A typical one of the frames behind the coach's instruction, so the two agree, and a blink moves neither."""

    def __init__(self) -> None:
        self._recent: deque[tuple[float, Quality, Quality]] = deque()  # as judged to recognise, and to enrol

    def see(self, analysed: AnalysedFrame, advice: Advice) -> Quality:
        newest = analysed.best.quality
        if analysed.stands_alone or (self._recent and self._recent[-1][1].policy != newest.policy):
            self._recent.clear()
        self._recent.append((analysed.time, newest, _as_judged_to_enrol(analysed)))
        while self._recent[0][0] < analysed.time - Coach.MEMORY_S:
            self._recent.popleft()
        agreeing = [one for _, *verdicts in self._recent for one in verdicts if one.advice_code is advice] or [newest]
        # A lid on its way down adds a fault without changing the instruction.
        faults = [sum(reading.passed is False for reading in one.measures.values()) for one in agreeing]
        fewest = min(faults)
        typical = [one for one, count in zip(agreeing, faults, strict=True) if count == fewest]
        return sorted(typical, key=lambda quality: quality.score)[len(typical) // 2]


def _as_judged_to_enrol(analysed: AnalysedFrame) -> Quality:
    """Under the limits that it falls short of, if it does."""
    if not (analysed.best.quality.usable and analysed.shortfall_of(analysed.best)):
        return analysed.best.quality
    quality = analysed.best.quality.for_enrolment
    if not quality.usable:
        return quality
    return replace(quality, policy=quality.policy.with_limit("in_frame", Limit(NEARLY_WHOLE)))
