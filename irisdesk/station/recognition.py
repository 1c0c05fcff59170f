"""Continuous identification, or verification of a claimed ID, one visit at a time."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum, auto

from irisdesk.analysis import Analysis
from irisdesk.cameras import Origin
from irisdesk.core.eyes import Eye
from irisdesk.gallery import Gallery, Identification, NewEye
from irisdesk.gallery.searching import search, search_both
from irisdesk.liveness import State
from irisdesk.recognition import DEFAULT_FMR, Decision, Risk, Template, compare
from irisdesk.recognition.risk import AGREEING_FRAMES
from irisdesk.station.capture import FRAMES_KEPT
from irisdesk.station.frames import AnalysedFrame

VISIT_ENDS_AFTER_S = 1.0  # longer than a blink
_MISSES_FOR_STRANGER = 6
_STRONG_DISTANCE, _GOOD_SCORE = 0.25, 50


class Outcome(Enum):
    NOBODY = auto()
    LOOKING = auto()
    PENDING = auto()  # matched, but not yet in enough frames or not yet seen to be live
    RECOGNISED = auto()
    STRANGER = auto()
    SUSPECT = auto()
    UNKNOWN_ID = auto()  # nobody is enrolled under the claim


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome = Outcome.NOBODY
    claim: str = ""
    subject: str | None = None
    name: str = ""
    found: Identification | None = None  # the search behind it
    probe: Analysis | None = None
    reference: Template | None = None  # of the closest candidate
    refresh: NewEye | None = None  # frames that may replace the enrolled ones, after a strong live match

    @property
    def summary(self) -> tuple[str, str]:
        """Whom it is about, and where it stands, for a recording."""
        return self.subject or "", f"recognition: {self.outcome.name.lower()}"


@dataclass
class _Visit:
    last_seen: float
    last_good: Analysis | None = None
    frames: int = 0
    misses: int = 0
    hits: Counter[str] = field(default_factory=Counter)
    last_hit: float = 0.0
    logged: set[tuple[Outcome, str | None, str]] = field(default_factory=set)
    trusted: bool = False
    strong: list[Analysis] = field(default_factory=list)


class RecognitionWorkflow:
    def __init__(self, gallery: Gallery, fmr: float = DEFAULT_FMR, claim: str = "") -> None:
        """With a `claim`, only that subject's eyes are compared."""
        self._gallery, self._fmr = gallery, fmr
        claimed = gallery.people.find(claim) if claim else None
        self._claim = claimed.id if claimed else claim
        self._visit: _Visit | None = None
        self.state = Verdict(Outcome.UNKNOWN_ID if claim and not claimed else Outcome.NOBODY, self._claim)

    def see(self, analysed: AnalysedFrame) -> None:
        if self.state.outcome is Outcome.UNKNOWN_ID:
            return
        self.wait(analysed.time)
        frame = analysed.best
        if frame.template is None:
            if analysed.stands_alone:
                self._end_visit()
            return
        last = self._visit and self._visit.last_good
        if self._visit and last and last.digest == frame.digest and self._visit.trusted == analysed.trusts(frame):
            if analysed.stands_alone:  # a paused still stays on show, and is judged once
                self._visit.last_seen = self._visit.last_hit = analysed.time
            return
        decisions = {compare(last.template, eye.template).decision for eye in analysed.eyes} if last else set()
        if analysed.stands_alone or (decisions and Decision.MATCH not in decisions and frame.quality.usable):
            self._end_visit()
        if self._visit is None:
            self._visit = _Visit(analysed.time)
            self.state = Verdict(Outcome.LOOKING, self._claim)
        self._visit.last_seen = analysed.time
        if analysed.liveness_of(frame).state is State.SUSPECT and not analysed.trusts(frame):
            self._visit.hits.clear()
            self._visit.last_good = None
            self._conclude(self._visit, analysed, Verdict(Outcome.SUSPECT, self._claim))
        elif frame.suspect and not analysed.trusts(frame):
            return  # one odd frame of an eye that is not under suspicion
        elif frame.quality.usable:
            self._judge(self._visit, analysed)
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
                if not self._visit.frames and not self._visit.logged:
                    self._gallery.log.count("failure_to_acquire")
        self._visit, self.state = None, Verdict(claim=self._claim)

    def _search(self, analysed: AnalysedFrame, risk: Risk) -> Identification:
        if self._claim:
            return self._gallery.claim(analysed.best.template, self._claim, risk)
        pair = {
            eye.eye: eye.template
            for eye in analysed.eyes
            if eye.template and eye.quality.usable and analysed.trusts(eye)
        }
        if pair.keys() == {Eye.LEFT, Eye.RIGHT}:
            return search_both(self._gallery.templates, pair, risk)
        return search(self._gallery.templates, analysed.best.template, risk)

    def _judge(self, visit: _Visit, analysed: AnalysedFrame) -> None:
        visit.frames += 1
        visit.last_good, visit.trusted = analysed.best, analysed.trusts(analysed.best)
        with self._gallery.file.reading():
            found = self._search(analysed, Risk(self._fmr, frame=None if analysed.stands_alone else visit.frames))
            closest = next(iter(found.candidates), None)
            references = self._gallery.templates.of(closest.subject) if closest else []
            name = self._gallery.people.get(found.subject).name if found.subject else ""
        if found.subject:
            visit.hits[found.subject] += 1
            visit.last_hit, visit.misses = analysed.time, 0
            agreed = analysed.stands_alone or visit.hits[found.subject] >= AGREEING_FRAMES
            outcome = Outcome.RECOGNISED if agreed and visit.trusted else Outcome.PENDING
        else:
            visit.misses += 1
            if not analysed.stands_alone and visit.misses < _MISSES_FOR_STRANGER and self.state.subject:
                return
            outcome = (
                Outcome.STRANGER if analysed.stands_alone or visit.misses >= _MISSES_FOR_STRANGER else Outcome.LOOKING
            )
        reference = next((one.template for one in references if closest and one.eye is closest.eye), None)
        refresh = self._refreshment(visit, analysed, found) if outcome is Outcome.RECOGNISED else None
        self._conclude(
            visit,
            analysed,
            Verdict(outcome, self._claim, found.subject, name, found, analysed.best, reference, refresh),
        )

    def _conclude(self, visit: _Visit, analysed: AnalysedFrame, verdict: Verdict) -> None:
        """Each outcome is logged once a visit, and before it is shown."""
        override = analysed.liveness_of(analysed.best).override
        key = verdict.outcome, verdict.subject, override
        if verdict.outcome not in (Outcome.LOOKING, Outcome.PENDING) and key not in visit.logged:
            self._gallery.record(
                "verify" if self._claim else "identify",
                verdict.found or Identification.refusal(Risk(self._fmr)),
                claimed=self._claim,
                note=f"origin: {analysed.origin}" + (f"; liveness overridden: {override}" if override else ""),
                measures=analysed.best.quality.values,
            )
            visit.logged.add(key)
        self.state = verdict

    @staticmethod
    def _refreshment(visit: _Visit, analysed: AnalysedFrame, found: Identification) -> NewEye | None:
        frame, match = analysed.best, found.match
        in_person = analysed.liveness_of(frame).state is State.LIVE and analysed.origin in (
            Origin.LIVE,
            Origin.SIMULATED,
        )
        if match is None or not in_person or len(analysed.eyes) > 1:
            return None
        if match.comparison.rank <= _STRONG_DISTANCE and frame.quality.score >= _GOOD_SCORE:
            visit.strong = sorted([*visit.strong, frame], key=lambda one: -one.quality.score)[:FRAMES_KEPT]
        return (
            NewEye(match.eye, visit.strong, analysed.origin, analysed.camera)
            if len(visit.strong) == FRAMES_KEPT
            else None
        )
