"""One analysed frame, and the coaching that follows from a run of them."""

from collections import Counter, deque
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from irisdesk.analysis import Analysis, pick
from irisdesk.analysis.fixed_pattern import Upkeep
from irisdesk.cameras import Origin
from irisdesk.cameras.feed import Delivery
from irisdesk.core.arrays import Grey
from irisdesk.core.eyes import Eye
from irisdesk.liveness import Liveness, State
from irisdesk.quality import Advice
from irisdesk.quality.catalogue import ENROLMENT_MINIMA

NEARLY_WHOLE = 88  # percent of the limbus in the frame, which leaves out about a hundredth of the iris


@dataclass(frozen=True)
class AnalysedFrame:
    eyes: list[Analysis]
    time: float  # seconds
    origin: Origin = Origin.LIVE
    camera: str = ""
    liveness: Mapping[Eye, Liveness] = field(default_factory=dict)
    upkeep: Upkeep | None = None  # what the camera needs
    preview: bool = False  # a scanner's viewfinder: it is only for show, and no iris was looked for
    newer: Delivery | None = field(default=None, repr=False)  # a later frame, which is shown and was not analysed

    @cached_property
    def best(self) -> Analysis:
        return pick(self.eyes)

    @property
    def shown(self) -> tuple[Grey, float]:
        """The picture to paint, and when it arrived."""
        return (self.newer.pixels, self.newer.arrived) if self.newer else (self.best.image, self.time)

    @property
    def stands_alone(self) -> bool:
        """A still has no neighbouring frames to confirm it."""
        return self.origin in (Origin.STILLS, Origin.SCANNER)

    def with_sides_swapped(self) -> "AnalysedFrame":
        eyes = [replace(eye, eye=eye.eye.opposite) for eye in self.eyes]
        return replace(self, eyes=eyes, liveness={side.opposite: one for side, one in self.liveness.items()})

    def liveness_of(self, eye: Analysis) -> Liveness:
        return self.liveness.get(eye.eye, Liveness())

    def trusts(self, eye: Analysis) -> bool:
        """Whether this eye may be enrolled, or given a name."""
        liveness = self.liveness_of(eye)
        enough = liveness.state is State.LIVE or self.stands_alone
        return bool(liveness.override) or (enough and not eye.suspect)

    def shortfall_of(self, eye: Analysis) -> Advice | None:
        """What keeps this eye from being taken for an enrolment. Video can wait until the whole iris is in view."""
        quality = eye.quality.for_enrolment
        if not quality.usable:
            return quality.advice_code
        is_waived = quality.policy.limits["in_frame"].minimum < ENROLMENT_MINIMA["in_frame"]
        if self.stands_alone or is_waived or quality.values["in_frame"] >= NEARLY_WHOLE:
            return None
        return quality.framing_advice


class Coach:
    """One instruction at a time: the commonest of the last moment, so that a blink does not change it."""

    MEMORY_S = 0.7

    def __init__(self) -> None:
        self._recent: deque[tuple[float, Advice]] = deque()

    def advise(self, analysed: AnalysedFrame, to_enrol: bool = False) -> Advice:
        if analysed.stands_alone:
            self._recent.clear()
        shortfall = analysed.shortfall_of(analysed.best) if to_enrol else None
        self._recent.append((analysed.time, shortfall or analysed.best.quality.advice_code))
        while self._recent[0][0] < analysed.time - self.MEMORY_S:
            self._recent.popleft()
        return Counter(advice for _, advice in self._recent).most_common(1)[0][0]
