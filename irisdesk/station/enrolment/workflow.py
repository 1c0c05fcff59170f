"""The steps of an enrolment, and the operator's answers that lead from one to the next."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import wraps
from typing import Concatenate, ParamSpec

from irisdesk.cameras import Origin
from irisdesk.core.errors import IrisdeskError
from irisdesk.core.eyes import Eye
from irisdesk.core.messages import Message
from irisdesk.core.subjects import checked_text, subject_id, subject_key
from irisdesk.enrolment import EnrolmentRequest, Intent, Objection, OfferedImage, Refusal
from irisdesk.gallery.events import AttemptOutcome, Tally
from irisdesk.quality import Advice
from irisdesk.recognition import Risk, compare
from irisdesk.service import Gallery, Right
from irisdesk.station.capture import Capture, CapturedEye, CaptureOfSides, PassedOver
from irisdesk.station.enrolment.state import SIDES, Conflict, Details, EnrolmentState, Notice, Step
from irisdesk.station.frames import AnalysedFrame

TIMEOUT_S = 20.0
Arguments = ParamSpec("Arguments")


def _confirming_capture(state: EnrolmentState) -> tuple[Eye, Capture]:
    """It goes back to the first good eye, which fails if another person stepped in for the second."""
    eye = min(state.shots, key=lambda side: side in state.exceptions)
    # Stills come in an order of their own, so either eye will do.
    others = [shot.template for side, shot in state.shots.items() if side is not eye and shot.origin != Origin.STILLS]
    used = {frame.digest for shot in state.shots.values() for frame in shot.frames}
    return eye, Capture(eye, not_like=others, used=used, lenient=eye in state.exceptions)


def _doubt_about(shots: Mapping[Eye, CapturedEye]) -> Message | None:
    """What the eyes' own shape says against the way they were taken. One frame that disagrees silences it."""
    frames = [(side, frame) for side, shot in shots.items() for frame in shot.frames]
    if {frame.upright for _, frame in frames} - {None} == {False}:
        return Notice.LOOKS_UPSIDE_DOWN.about()
    if {frame.apparent_eye is side for side, frame in frames if frame.apparent_eye} != {False}:
        return None
    return (
        Notice.BOTH_LOOK_SWAPPED.about() if len(shots) > 1 else Notice.LOOKS_SWAPPED.about(side=frames[0][0].opposite)
    )


def _request(details: Details, state: EnrolmentState, override: str = "") -> EnrolmentRequest:
    """`override` is the confirming capture's, which is logged although that picture is not stored."""
    images = [
        OfferedImage(
            eye, frame, f"the new {eye} eye", shot.origin, shot.camera, state.exceptions.get(eye, ""), shot.override
        )
        for eye, shot in state.shots.items()
        for frame in shot.frames
    ]
    intent = Intent.REPLACE if details.replacing else Intent.NEW
    return EnrolmentRequest(
        details.subject,
        images,
        details.name,
        details.consent,
        intent,
        state.missing,
        details.consented_anew,
        overruled=state.overruled,
        liveness_override=override,
    )


Answer = Callable[Concatenate["EnrolmentWorkflow", Arguments], None]
AnswerAtTurn = Callable[Concatenate["EnrolmentWorkflow", int, Arguments], None]


def _answers(*steps: Step) -> Callable[[Answer[Arguments]], AnswerAtTurn[Arguments]]:
    """The caller names the `turn` that it answers, so a repeated or late answer does nothing."""

    def guard(answer: Answer[Arguments]) -> AnswerAtTurn[Arguments]:
        @wraps(answer)
        def guarded(self: "EnrolmentWorkflow", turn: int, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
            if turn == self.state.turn and self.state.step in steps:
                answer(self, *args, **kwargs)

        return guarded

    return guard


@dataclass
class _Attempt:
    """What is kept of one enrolment besides what is on show."""

    operator: str = ""
    started: float = field(default_factory=time.monotonic)
    retakes: int = 0
    had_trouble: bool = False
    is_swapped: bool = False
    supervisor: Gallery | None = None  # who passed a check
    confirming: CapturedEye | None = None  # it waits for a supervisor
    fakes_passed: bool = False


class EnrolmentWorkflow:
    def __init__(self, gallery: Gallery | Callable[[], Gallery], timeout_s: float = TIMEOUT_S) -> None:
        """A function gives the gallery as whoever is at the desk, which may change in the middle of an enrolment."""
        self.state = EnrolmentState()
        self._at_the_desk, self._timeout_s = gallery if callable(gallery) else lambda: gallery, timeout_s
        self._capture = Capture()  # of the eye that is asked for
        self._sides = CaptureOfSides(SIDES)
        self._deadline: float | None = None
        self._attempt = _Attempt()

    @_answers(Step.DETAILS)
    def begin(self, details: Details) -> None:
        self._attempt = _Attempt(checked_text(details.operator, "operator's name", required=True))
        gallery = self._gallery
        gallery.require(Right.ENROL)
        known = gallery.people.find(details.subject) or gallery.roster.find(details.subject)
        subject = known.id if known else subject_id(details.subject)
        name = checked_text(details.name, "name") or (known.name if known else "")
        missing = {side: checked_text(why, "reason", required=True) for side, why in details.missing.items()}
        details = replace(details, subject=subject, name=name, missing=missing)
        self.state = EnrolmentState(turn=self.state.turn)
        if refusal := gallery.enroller.objection_to(_request(details, self.state)):
            self.state = replace(self.state, message=refusal)
        else:
            self.state = replace(self.state, details=details, missing=missing)
            self._advance()

    def see(self, analysed: AnalysedFrame) -> None:
        if self.state.paused:
            return
        if self._attempt.is_swapped:  # a camera that labels its eyes goes on labelling them wrongly
            analysed = analysed.with_sides_swapped()
        if self.state.step is Step.CAPTURE and (shots := self._sides.see(analysed)):
            self.state = replace(
                self.state, step=Step.REVIEW, eye=next(iter(shots)), under_review=shots, message=_doubt_about(shots)
            )
            self._gallery.matcher.count(*[Tally.CAPTURES] * len(shots))
        elif self.state.step is Step.CONFIRM and (fresh := self._capture.see(analysed)):
            if self._confirms(fresh):
                self._save(fresh)
            elif not self._stops_at(self._review()):  # another station may just have enrolled them
                self._fail(Step.NOT_CONFIRMED, Notice.NOT_RECOGNISED.about())
        elif self.state.step in (Step.CAPTURE, Step.CONFIRM):
            both = self.state.step is Step.CAPTURE and len(self._sides.sides_in_view) > 1
            objection = self._capture.objection
            self.state = replace(self.state, both=both, message=objection.about() if objection else None)
            self.wait(analysed.time)

    def wait(self, now: float) -> None:
        """Time passes, with or without frames."""
        if self.state.paused or self.state.step not in (Step.CAPTURE, Step.CONFIRM):
            return
        self._deadline = now + self._timeout_s if self._deadline is None else self._deadline
        self.state = replace(self.state, seconds_left=round(self._deadline - now))
        if now < self._deadline:
            return
        failure = self._capture.commonest_failure
        if self.state.step is Step.CONFIRM:
            self._fail(Step.NOT_CONFIRMED, failure.about())
            self._gallery.matcher.count(Tally.FAILURE_TO_ACQUIRE)
        else:
            self._fail(Step.TIMED_OUT, failure.about(), self._capture.best_refused)
            unseen = failure in (Advice.NO_IRIS, PassedOver.NO_PICTURES)
            self._gallery.matcher.count(Tally.FAILURE_TO_CAPTURE if unseen else Tally.FAILURE_TO_EXTRACT)

    @_answers(Step.CAPTURE, Step.REVIEW)
    def pause(self, paused: bool) -> None:
        """While the operator says why an eye is missing, the eye in view is the other one, and must not be taken.

        A capture that came just ahead of their first key is dropped.
        """
        if paused is not self.state.paused:
            turn = self.state.turn
            self._ask_for_eyes()
            self.state = replace(self.state, turn=turn, paused=paused)

    @_answers(Step.REVIEW, Step.TIMED_OUT)
    def accept(self, exception: str = "") -> None:
        """Keep what is on show. A shot that is not usable needs a reason."""
        state = self.state
        if state.under_review:
            poor = [side for side, shot in state.under_review.items() if not shot.still.quality.for_enrolment.usable]
            exceptions = {side: checked_text(exception, "reason", required=True) for side in poor}
            self.state = replace(
                state, shots={**state.shots, **state.under_review}, exceptions={**state.exceptions, **exceptions}
            )
            self._advance()

    @_answers(Step.REVIEW)
    def swap(self) -> None:
        """What was taken for the left eye is the right, and the other way round, for the whole person."""
        state = self.state
        self._attempt.is_swapped = not self._attempt.is_swapped
        under_review = {side.opposite: shot.as_the(side.opposite) for side, shot in state.under_review.items()}
        self.state = replace(
            state,
            turn=state.turn + 1,
            eye=state.eye.opposite,
            shots={side.opposite: shot.as_the(side.opposite) for side, shot in state.shots.items()},
            under_review=under_review,
            message=_doubt_about(under_review),
            missing={side.opposite: reason for side, reason in state.missing.items()},
            exceptions={side.opposite: reason for side, reason in state.exceptions.items()},
        )

    @_answers(Step.REVIEW, Step.TIMED_OUT, Step.NOT_CONFIRMED)
    def retry(self) -> None:
        self._attempt.retakes += 1
        self._advance()

    @_answers(Step.CONFLICT, Step.CONFIRM, Step.NOT_CONFIRMED)
    def recapture(self) -> None:
        """Start again from the first eye, keeping the details."""
        self._attempt.retakes, self._attempt.fakes_passed = self._attempt.retakes + 1, False
        self.state = EnrolmentState(turn=self.state.turn, details=self._details, missing=self._details.missing)
        self._advance()

    @_answers(Step.CAPTURE, Step.TIMED_OUT, Step.REVIEW)
    def mark_missing(self, reason: str) -> None:
        missing = {**self.state.missing, self.state.eye: checked_text(reason, "reason", required=True)}
        self.state = replace(self.state, missing=missing)
        self._advance()

    @_answers(Step.CONFLICT)
    def overrule(self, reason: str, supervisor: Gallery | None = None) -> None:
        """Go on in spite of the conflict on show. The reason is logged with the enrolment, as is who steps in."""
        if conflict := self.state.conflict:
            self._step_in(supervisor or self._gallery)
            overruled = {**self.state.overruled, conflict.objection.key: checked_text(reason, "reason", required=True)}
            self.state = replace(self.state, overruled=overruled)
            self._advance()

    @_answers(Step.NOT_CONFIRMED)
    def approve(self, supervisor: Gallery) -> None:
        """A supervisor has seen the person whose eye was taken for a fake, or showed no sign of life."""
        if self.state.needs_supervisor and (confirming := self._attempt.confirming):
            self._step_in(supervisor)
            self._attempt.fakes_passed = True
            self._save(confirming)

    def forget(self, subject: str) -> None:
        """Somebody has been erased: nothing of theirs may stay on show, or be stored again."""
        state, key = self.state, subject_key(subject)
        if key in (subject_key(state.details.subject) if state.details else "", subject_key(state.saved)):
            if state.details:
                self._give_up(Notice.ERASED.about(subject=subject), AttemptOutcome.CANCELLED)
            else:
                self._end(None)
        elif state.conflict and subject_key(state.conflict.other.subject) == key:
            self._advance()

    def forget_the_erased(self) -> None:
        """The same, for erasures by another program."""
        state, people = self.state, self._gallery.people
        stored = [
            state.saved,
            state.details.subject if state.details and state.details.replacing else "",
            state.conflict.other.subject if state.conflict else "",
        ]
        for subject in stored:
            if subject and not people.find(subject):
                self.forget(subject)

    def resume(self) -> None:
        """After time away, during which no frames were seen."""
        self._deadline = None
        self.dismiss()

    def dismiss(self) -> None:
        """What was said about the last person is old news."""
        if self.state.step is Step.DETAILS and self.state.message:
            self.state = EnrolmentState(turn=self.state.turn)

    def cancel(self, by: Gallery | None = None) -> None:
        """`by` is the operator whose enrolment it was, if someone else has taken over the desk."""
        if self.state.details is not None:
            outcome = AttemptOutcome.FAILED if self._attempt.had_trouble else AttemptOutcome.CANCELLED
            is_duplicate = self.state.conflict and self.state.conflict.is_duplicate
            self._give_up(Notice.CANCELLED.about(), AttemptOutcome.DUPLICATE if is_duplicate else outcome, by)

    @property
    def _gallery(self) -> Gallery:
        """Where there are accounts, no typed name counts."""
        gallery, operator = self._at_the_desk(), self._attempt.operator
        return gallery if len(gallery.accounts) or not operator else gallery.acting_as(operator)

    @property
    def _details(self) -> Details:
        assert self.state.details is not None
        return self.state.details

    def _step_in(self, supervisor: Gallery) -> None:
        supervisor.require(Right.OVERRIDE)
        self._attempt.supervisor = supervisor

    def _give_up(self, message: Message, outcome: AttemptOutcome, by: Gallery | None = None) -> None:
        """The screen is cleared even if the gallery can no longer log it."""
        state, attempt = self.state, self._attempt
        try:
            gallery = by or self._gallery
            with gallery.transaction():
                if state.conflict:
                    gallery.enroller.log_given_up(state.conflict.objection)
                if attempt.had_trouble:
                    gallery.matcher.count(Tally.FAILURE_TO_ENROL)
                self._log_attempt(gallery, outcome)
        finally:
            self._end(message)

    def _log_attempt(self, gallery: Gallery, outcome: AttemptOutcome) -> None:
        state, attempt = self.state, self._attempt
        gallery.enroller.log_attempt(
            outcome,
            self._details.subject,
            seconds=time.monotonic() - attempt.started,
            retakes=attempt.retakes,
            exceptions=len(state.exceptions) + len(state.missing) if outcome is AttemptOutcome.SAVED else 0,
            missing=state.missing if outcome is AttemptOutcome.NO_EYES else None,
        )

    def _end(self, message: Message | None) -> None:
        self.state = EnrolmentState(turn=self.state.turn + 1, message=message)
        self._capture, self._sides, self._attempt = Capture(), CaptureOfSides(SIDES), _Attempt()

    def _fail(self, step: Step, message: Message, shot: CapturedEye | None = None) -> None:
        self._attempt.had_trouble = True
        self.state = replace(
            self.state, step=step, message=message, under_review={self.state.eye: shot} if shot else {}
        )

    def _advance(self) -> None:
        """Go to the first thing that is still to do."""
        if len(self.state.missing) == len(SIDES):
            self._attempt.had_trouble = True
            notice = Notice.NO_EYES_TODAY if self._details.replacing else Notice.NO_EYES
            self._give_up(notice.about(subject=self._details.subject), AttemptOutcome.NO_EYES)
        elif self.state.still_wanted:
            if not (self.state.shots and self._stops_at(self._duplicate())):
                self._ask_for_eyes()
        elif not self._stops_at(self._review()):
            eye, self._capture = _confirming_capture(self.state)
            self._ask(Step.CONFIRM, eye)

    def _ask_for_eyes(self) -> None:
        wanted = self.state.still_wanted
        self._sides = CaptureOfSides(wanted, [shot.template for shot in self.state.shots.values()])
        self._capture = self._sides.first
        self._ask(Step.CAPTURE, wanted[0])

    def _ask(self, step: Step, eye: Eye, conflict: Conflict | None = None) -> None:
        self._deadline = None
        self.state = replace(
            self.state,
            step=step,
            turn=self.state.turn + 1,
            eye=eye,
            both=False,
            paused=False,
            under_review={},
            conflict=conflict,
            message=None,
            seconds_left=round(self._timeout_s),
        )

    def _review(self) -> Objection | None:
        return self._gallery.enroller.review(_request(self._details, self.state)).objection

    def _duplicate(self) -> Objection | None:
        """One eye can show that somebody is enrolled already. Anything else is judged on the whole person."""
        objection = self._review()
        return objection if objection and objection.other and objection.code is not Refusal.MISMATCH else None

    def _stops_at(self, objection: Objection | None) -> bool:
        """Puts it to the operator, if there is one."""
        if objection is None:
            return False
        if (other := objection.other) is None:
            self._ask(Step.NOT_CONFIRMED, self.state.eye)
            self._fail(Step.NOT_CONFIRMED, Notice.NOT_SAVED.about(cause=objection.message))
            return True
        people = self._gallery.people
        stored = next(one for one in people.eyes(other.subject) if one.eye is other.eye)
        conflict = Conflict(objection, self.state.shots[objection.eye], other, people.get(other.subject).name, stored)
        self._ask(Step.CONFLICT, self.state.eye, conflict)
        return True

    def _confirms(self, fresh: CapturedEye) -> bool:
        """Would this fresh capture be identified as the new person, once they are in the gallery?"""
        state, matcher = self.state, self._gallery.matcher
        own_ids = {self._details.subject, *(other for _, other in state.overruled)}
        risk = Risk(gallery_size=matcher.size + len(state.shots))
        own = [compare(shot.template, fresh.template, risk) for shot in state.shots.values()]
        rivals = [one for one in matcher.search(fresh.template, risk).candidates if one.subject not in own_ids]
        return any(one.match and all(one.rank < rival.comparison.rank for rival in rivals) for one in own)

    def _save(self, confirming: CapturedEye) -> None:
        gallery, subject, attempt = self._gallery, self._details.subject, self._attempt
        may_override = gallery.may(Right.OVERRIDE)
        if any(shot.override for shot in (confirming, *self.state.shots.values())) and not (
            may_override or attempt.fakes_passed
        ):
            self._ask(Step.NOT_CONFIRMED, self.state.eye)
            self.state, attempt.confirming = replace(self.state, message=Notice.NEEDS_SUPERVISOR.about()), confirming
            return
        try:
            if attempt.supervisor and not may_override:
                gallery = gallery.approved_by(attempt.supervisor)
            with gallery.transaction():
                review = gallery.enroller.submit(_request(self._details, self.state, confirming.override))
                if not review.objection:
                    gallery.matcher.count(Tally.ENROLMENTS)
                    self._log_attempt(gallery, AttemptOutcome.SAVED)
        except IrisdeskError as error:  # the captures are kept for another try
            self._fail(Step.NOT_CONFIRMED, Notice.NOT_SAVED.about(cause=str(error)))
            return
        if not self._stops_at(review.objection):
            kept = (Notice.SAVED_KEEPING.about(subject=subject, side=side) for side in review.kept)
            has_exception = bool(self.state.exceptions or self.state.missing)
            self._end(next(kept, (Notice.SAVED_AGAIN if review.known else Notice.SAVED).about(subject=subject)))
            self.state = replace(
                self.state,
                saved=subject,
                saved_name=gallery.people.get(subject).name,
                is_new=review.known is None,
                has_exception=has_exception,
            )
