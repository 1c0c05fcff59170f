"""Continuous identification, or verification of a claimed ID, one visit at a time."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace

from irisdesk.analysis import Analysis
from irisdesk.cameras import Origin
from irisdesk.core.eyes import Eye
from irisdesk.core.messages import Code
from irisdesk.core.subjects import subject_key
from irisdesk.enrolment import EnrolmentRequest, Intent, OfferedImage
from irisdesk.gallery import Candidate, Identification
from irisdesk.gallery.events import Tally
from irisdesk.gallery.model import SearchOutcome
from irisdesk.liveness import State
from irisdesk.quality import Advice
from irisdesk.recognition import DEFAULT_FMR, Cause, Decision, Risk, Template, compare
from irisdesk.recognition.risk import AGREEING_FRAMES
from irisdesk.service import Gallery
from irisdesk.station.activity import Activity
from irisdesk.station.capture import FRAMES_KEPT
from irisdesk.station.combining import RecentFrames, risk_when_combined
from irisdesk.station.frames import AnalysedFrame

VISIT_ENDS_AFTER_S = 1.0  # longer than a blink
_SCANNED_VISIT_S = 3.0  # a scanner gives one capture, and its verdict has to be read
GIVES_UP_AFTER_S = 8.0
_MISSES_FOR_STRANGER = 6
_STRONG_DISTANCE, _GOOD_SCORE = 0.25, 50


class Outcome(Code):
    NOBODY = "recognition_nobody", "No eye in view"
    LOOKING = "recognition_looking", "Looking for a match"
    # Matched, but not yet in enough frames or not yet seen to be live.
    PENDING = "recognition_pending", "Matched, still being checked"
    RECOGNISED = "recognition_recognised", "Recognised"
    AMBIGUOUS = "recognition_ambiguous", "Matched more than one person"
    HELD = "recognition_held", "Matched a record that is held for review"
    STRANGER = "recognition_stranger", "Not recognised"
    CANNOT_TELL = "recognition_cannot_tell", "Could not tell who it was"
    SUSPECT = "recognition_suspect", "Refused as a fake"
    UNKNOWN_ID = "recognition_unknown_id", "Nobody has the claimed ID"


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome = Outcome.NOBODY
    claim: str = ""
    subject: str | None = None
    name: str = ""
    found: Identification | None = None  # the search behind it
    probe: Analysis | None = None
    reference: Template | None = None  # of the closest candidate
    refresh: EnrolmentRequest | None = None  # frames that may replace the enrolled ones, after a strong live match
    advice: Advice | None = None  # what was most often wrong, if it cannot tell for want of a good picture

    @property
    def cause(self) -> Cause | None:
        """Why a comparison cannot tell."""
        return self.found.candidates[0].comparison.cause if self.found and self.found.candidates else None

    def side_of(self, eye: Analysis) -> Eye:
        """Which eye a frame shows, if it is the one that was recognised."""
        side = self.found.eye if self.found and self.subject else None
        return side if side and compare(self.reference, eye.template).match else Eye.UNKNOWN

    @property
    def activity(self) -> Activity:
        undecided = self.outcome in (Outcome.NOBODY, Outcome.LOOKING)
        return Activity(self.subject or "", self.outcome, wanted=(Eye.LEFT, Eye.RIGHT) if undecided else ())


@dataclass
class _Visit:
    last_seen: float
    last_answerable: float  # when it began, or last had a usable frame or a name
    last_good: Analysis | None = None
    scanned: bool = False
    tries: int = 0  # searches, each of which spends some of the visit's risk
    acquired: bool = False
    faults: Counter[Advice] = field(default_factory=Counter)
    recent: defaultdict[Eye, RecentFrames] = field(default_factory=lambda: defaultdict(RecentFrames))
    combining: bool = False  # once one frame alone has not been enough
    misses: int = 0
    hits: Counter[str] = field(default_factory=Counter)
    matched: dict[str, Candidate] = field(default_factory=dict)  # everyone whom any frame has matched
    doubted: Identification | None = None  # the last search that met a shared pattern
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
        if analysed.stands_alone or (decisions and Decision.MATCH not in decisions and frame.quality.worth_trying):
            self._end_visit()
        if self._visit is None:
            self._visit = _Visit(analysed.time, analysed.time, scanned=analysed.origin is Origin.SCANNER)
            self.state = Verdict(Outcome.LOOKING, self._claim)
        self._visit.last_seen = analysed.time
        if analysed.liveness_of(frame).state is State.SUSPECT and not analysed.trusts(frame):
            self._visit.hits.clear()
            self._visit.matched.clear()
            self._visit.recent.clear()
            self._visit.last_good = None
            self._conclude(self._visit, analysed, Verdict(Outcome.SUSPECT, self._claim))
        elif frame.suspect and not analysed.trusts(frame):
            return  # one odd frame of an eye that is not under suspicion
        elif frame.quality.usable:
            self._judge(self._visit, analysed)
        else:
            if decisions == {Decision.NO_MATCH}:
                self._withdraw_name(self._visit)
            self._visit.faults[frame.quality.advice_code] += 1
            if frame.quality.worth_trying:
                self._judge(self._visit, analysed)
            self._give_up_if_due(self._visit, analysed)

    def _give_up_if_due(self, visit: _Visit, analysed: AnalysedFrame) -> None:
        """A better frame can still overturn this. A scanner is simply asked again."""
        is_due = analysed.origin is Origin.STILLS or analysed.time - visit.last_answerable > GIVES_UP_AFTER_S
        if is_due and self.state.outcome in (Outcome.LOOKING, Outcome.PENDING):
            self.state = Verdict(Outcome.CANNOT_TELL, self._claim, advice=visit.faults.most_common(1)[0][0])

    def wait(self, now: float) -> None:
        """Time passes, with or without frames."""
        if self._visit is None:
            return
        if self._visit.scanned:
            if now - self._visit.last_seen > _SCANNED_VISIT_S:
                self._end_visit()
        elif now - self._visit.last_seen > VISIT_ENDS_AFTER_S:
            self._end_visit()
        elif self.state.subject and now - self._visit.last_hit > 2 * VISIT_ENDS_AFTER_S:
            self._withdraw_name(self._visit)

    def _withdraw_name(self, visit: _Visit) -> None:
        """Whoever is there now is too unclear to be vouched for."""
        visit.hits.clear()
        if self.state.subject:
            self.state = Verdict(Outcome.LOOKING, self._claim)

    def forget(self, subject: str) -> None:
        """Somebody has been erased, and may be on show as the verdict or as a candidate."""
        claim_gone = subject_key(subject) == subject_key(self._claim)
        self._visit, self.state = None, Verdict(Outcome.UNKNOWN_ID if claim_gone else Outcome.NOBODY, self._claim)

    def _end_visit(self) -> None:
        visit, self._visit, self.state = self._visit, None, Verdict(claim=self._claim)
        if visit is not None:
            failed = () if visit.acquired or visit.logged else (Tally.FAILURE_TO_ACQUIRE,)
            self._gallery.matcher.count(Tally.VISITS, *failed)

    def _next_risk(self, visit: _Visit, analysed: AnalysedFrame) -> Risk:
        visit.tries += 1
        risk = Risk(self._fmr, frame=None if analysed.stands_alone else visit.tries)
        return risk_when_combined(risk) if visit.combining else risk

    def _probe(self, visit: _Visit, eye: Analysis, risk: Risk) -> Template:
        assert eye.template
        visit.recent[eye.eye].add(eye.template)
        return visit.recent[eye.eye].combined(risk) if visit.combining else eye.template

    def _search(self, visit: _Visit, analysed: AnalysedFrame) -> Identification:
        best, matcher, risk = analysed.best, self._gallery.matcher, self._next_risk(visit, analysed)
        # The other eye must be as trustworthy, or a real eye could vouch for a photo beside it.
        others = [
            eye
            for eye in analysed.eyes
            if {eye.eye, best.eye} == {Eye.LEFT, Eye.RIGHT}
            and eye.quality.worth_trying
            and (analysed.trusts(eye) or not (visit.trusted or eye.suspect))
        ]
        probes = {eye.eye: self._probe(visit, eye, risk) for eye in (best, *others)}
        if not self._claim:
            return matcher.search_both(probes, risk) if others else matcher.search(probes[best.eye], risk)
        found = matcher.claim(probes[best.eye], self._claim, risk)
        if others and not found.match:
            other = matcher.claim(probes[others[0].eye], self._claim, self._next_risk(visit, analysed))
            return other if other.match else found
        return found

    def _judge(self, visit: _Visit, analysed: AnalysedFrame) -> None:
        is_usable, is_trusted = analysed.best.quality.usable, analysed.trusts(analysed.best)
        if is_trusted and not visit.trusted:  # frames from before the sign of life lend it nothing
            visit.recent.clear()
        visit.trusted = is_trusted
        with self._gallery.matcher.unchanging():
            found = self._search(visit, analysed)
            reference = self._gallery.matcher.template_of(found.candidates[0]) if found.candidates else None
            name = self._gallery.people.get(found.subject).name if found.subject else ""
        visit.combining |= not found.matches
        if not (is_usable or found.matches):
            return
        visit.last_good, visit.acquired = analysed.best, True
        visit.matched |= {candidate.subject: candidate for candidate in found.matches}
        if len(visit.matched) > 1:  # also if they matched in different frames, and for the rest of the visit
            found, name = replace(found, candidates=tuple(visit.matched.values())), ""
            outcome, reference = Outcome.AMBIGUOUS, None
        elif found.held:
            outcome, visit.misses = Outcome.HELD, 0
        elif found.subject:
            visit.hits[found.subject] += 1
            visit.last_hit, visit.misses = analysed.time, 0
            agreed = analysed.stands_alone or visit.hits[found.subject] >= AGREEING_FRAMES
            outcome = Outcome.RECOGNISED if agreed and visit.trusted else Outcome.PENDING
        else:
            visit.misses += 1
            had_matched = self.state.subject or self.state.outcome is Outcome.HELD
            if not analysed.stands_alone and visit.misses < _MISSES_FOR_STRANGER and had_matched:
                return
            # Dirt spoils only some of a visit's frames, and the others do not make it a stranger's.
            if found.candidates and found.candidates[0].comparison.doubt:
                visit.doubted = found
            if not analysed.stands_alone and visit.misses < _MISSES_FOR_STRANGER:
                outcome = Outcome.LOOKING
            elif visit.doubted or found.outcome is SearchOutcome.CANNOT_TELL:
                outcome, found = Outcome.CANNOT_TELL, visit.doubted or found
                reference = self._gallery.matcher.template_of(found.candidates[0])
            else:
                outcome = Outcome.STRANGER
        if is_usable or outcome is Outcome.RECOGNISED:
            visit.last_answerable = analysed.time
        refresh = self._refreshment(visit, analysed, found) if outcome is Outcome.RECOGNISED else None
        probe = analysed.best
        if reference and len(analysed.eyes) > 1:  # the bit map must set an eye against its own template
            eyes = [eye for eye in analysed.eyes if eye.template]
            probe = min(eyes, key=lambda eye: compare(reference, eye.template).rank)
        self._conclude(
            visit, analysed, Verdict(outcome, self._claim, found.subject, name, found, probe, reference, refresh)
        )

    def _conclude(self, visit: _Visit, analysed: AnalysedFrame, verdict: Verdict) -> None:
        """Each outcome is logged once a visit, and before it is shown."""
        override = analysed.liveness_of(analysed.best).override
        key = verdict.outcome, verdict.subject, override
        if verdict.outcome not in (Outcome.LOOKING, Outcome.PENDING) and key not in visit.logged:
            self._gallery.matcher.record(
                verdict.found or Identification.refusal(Risk(self._fmr)),
                claimed=self._claim,
                override=override,
                measures=analysed.best.quality.values,
                origin=analysed.origin,
            )
            visit.logged.add(key)
        self.state = verdict

    @staticmethod
    def _refreshment(visit: _Visit, analysed: AnalysedFrame, found: Identification) -> EnrolmentRequest | None:
        frame, match = analysed.best, found.match
        in_person = analysed.liveness_of(frame).state is State.LIVE and analysed.origin in (
            Origin.LIVE,
            Origin.SIMULATED,
        )
        if match is None or not in_person or len(analysed.eyes) > 1 or analysed.shortfall_of(frame):
            return None
        if match.comparison.rank <= _STRONG_DISTANCE and frame.quality.score >= _GOOD_SCORE:
            visit.strong = sorted([*visit.strong, frame], key=lambda one: -one.quality.score)[:FRAMES_KEPT]
        if len(visit.strong) < FRAMES_KEPT:
            return None
        images = [OfferedImage(match.eye, one, origin=analysed.origin, camera=analysed.camera) for one in visit.strong]
        return EnrolmentRequest(match.subject, images, intent=Intent.REFRESH)
