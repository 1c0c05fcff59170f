"""Continuous identification, or verification of a claimed ID, one visit at a time."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum, auto

from irisdesk.analysis import Analysis
from irisdesk.eyes import Eye
from irisdesk.gallery import Gallery, Identification
from irisdesk.gallery.searching import search, search_both
from irisdesk.recognition import DEFAULT_FMR, Decision, Risk, Template, compare
from irisdesk.recognition.risk import AGREEING_FRAMES
from irisdesk.station.sight import Sight

VISIT_ENDS_AFTER_S = 1.0  # longer than a blink
_MISSES_FOR_STRANGER = 6


class Outcome(Enum):
    NOBODY = auto()
    LOOKING = auto()
    PENDING = auto()  # matched, but not yet in enough frames
    RECOGNISED = auto()
    STRANGER = auto()


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome = Outcome.NOBODY
    claim: str = ""
    subject: str | None = None
    name: str = ""
    found: Identification | None = None  # the search behind it
    probe: Analysis | None = None
    reference: Template | None = None  # of the closest candidate


@dataclass
class _Visit:
    last_seen: float
    last_good: Analysis | None = None
    frames: int = 0
    misses: int = 0
    hits: Counter[str] = field(default_factory=Counter)
    last_hit: float = 0.0
    logged: set[str | None] = field(default_factory=set)


class Recognition:
    def __init__(self, gallery: Gallery, fmr: float = DEFAULT_FMR, claim: str = "") -> None:
        """With a `claim`, only that subject's eyes are compared."""
        self._gallery, self._fmr = gallery, fmr
        self._claim = claim and gallery.people.get(claim).id
        self._visit: _Visit | None = None
        self.state = Verdict(claim=self._claim)

    def see(self, sight: Sight) -> None:
        self.wait(sight.time)
        frame = sight.best
        if frame.template is None:
            if sight.stands_alone:
                self._end_visit()
            return
        last = self._visit and self._visit.last_good
        if self._visit and last and last.digest == frame.digest:
            if sight.stands_alone:  # a paused still stays on show, and is judged once
                self._visit.last_seen = self._visit.last_hit = sight.time
            return
        decisions = {compare(last.template, eye.template).decision for eye in sight.eyes} if last else set()
        if sight.stands_alone or (decisions and Decision.MATCH not in decisions and frame.quality.usable):
            self._end_visit()
        if self._visit is None:
            self._visit = _Visit(sight.time)
            self.state = Verdict(Outcome.LOOKING, self._claim)
        self._visit.last_seen = sight.time
        if frame.quality.usable:
            self._judge(self._visit, sight)
        elif decisions == {Decision.NO_MATCH}:
            self._withdraw_name(self._visit)

    def wait(self, now: float) -> None:
        """Time passes, with or without frames."""
        if self._visit is None:
            return
        if now - self._visit.last_seen > VISIT_ENDS_AFTER_S:
            self._end_visit()
        elif self.state.subject and now - self._visit.last_hit > 2 * VISIT_ENDS_AFTER_S:
            self._withdraw_name(self._visit)

    def _withdraw_name(self, visit: _Visit) -> None:
        """Whoever is there now is too unclear to be vouched for."""
        visit.hits.clear()
        if self.state.subject:
            self.state = Verdict(Outcome.LOOKING, self._claim)

    def _end_visit(self) -> None:
        if self._visit is not None:
            with self._gallery.transaction():
                self._gallery.log.count("visits")
                if not self._visit.frames:
                    self._gallery.log.count("failure_to_acquire")
        self._visit, self.state = None, Verdict(claim=self._claim)

    def _search(self, sight: Sight, risk: Risk) -> Identification:
        if self._claim:
            return self._gallery.claim(sight.best.template, self._claim, risk)
        pair = {eye.eye: eye.template for eye in sight.eyes if eye.template and eye.quality.usable}
        if pair.keys() == {Eye.LEFT, Eye.RIGHT}:
            return search_both(self._gallery.templates, pair, risk)
        return search(self._gallery.templates, sight.best.template, risk)

    def _judge(self, visit: _Visit, sight: Sight) -> None:
        visit.frames += 1
        visit.last_good = sight.best
        with self._gallery.file.reading():
            found = self._search(sight, Risk(self._fmr, frame=None if sight.stands_alone else visit.frames))
            closest = next(iter(found.candidates), None)
            references = self._gallery.templates.of(closest.subject) if closest else []
            name = self._gallery.people.get(found.subject).name if found.subject else ""
        if found.subject:
            visit.hits[found.subject] += 1
            visit.last_hit, visit.misses = sight.time, 0
            agreed = sight.stands_alone or visit.hits[found.subject] >= AGREEING_FRAMES
            outcome = Outcome.RECOGNISED if agreed else Outcome.PENDING
        else:
            visit.misses += 1
            if not sight.stands_alone and visit.misses < _MISSES_FOR_STRANGER and self.state.subject:
                return
            outcome = (
                Outcome.STRANGER if sight.stands_alone or visit.misses >= _MISSES_FOR_STRANGER else Outcome.LOOKING
            )
        if outcome in (Outcome.RECOGNISED, Outcome.STRANGER) and found.subject not in visit.logged:
            action = "verify" if self._claim else "identify"
            self._gallery.record(
                action, found, claimed=self._claim, note=f"origin: {sight.origin}", measures=sight.best.quality.values
            )
            visit.logged.add(found.subject)
        reference = next((one.template for one in references if closest and one.eye is closest.eye), None)
        self.state = Verdict(outcome, self._claim, found.subject, name, found, sight.best, reference)
