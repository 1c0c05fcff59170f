"""Where an enrolment at a camera stands. Each state is immutable, so the window may read it at any time."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from irisdesk.analysis import Analysis
from irisdesk.core.eyes import Eye
from irisdesk.core.messages import Code, Message
from irisdesk.enrolment import Objection, Refusal
from irisdesk.enrolment.refusals import ObjectionKey
from irisdesk.gallery import Candidate, Consent, EnrolledEye
from irisdesk.recognition import compare
from irisdesk.station.activity import Activity, Milestone
from irisdesk.station.capture import CapturedEye

SIDES = (Eye.LEFT, Eye.RIGHT)


class Step(Code):
    DETAILS = "enrolment_details", "The enrolment form is open"
    CAPTURE = "enrolment_capture", "Capturing to enrol"
    TIMED_OUT = "enrolment_timed_out", "The capture ran out of time"
    REVIEW = "enrolment_review", "The operator reviews the capture"
    CONFLICT = "enrolment_conflict", "The capture conflicts with a record"
    CONFIRM = "enrolment_confirm", "Capturing again to confirm"
    NOT_CONFIRMED = "enrolment_not_confirmed", "The enrolment was not confirmed"


class Notice(Code):
    SAVED = "saved", "{subject} is enrolled."
    SAVED_AGAIN = "saved_again", "{subject} is enrolled again. The new eyes have replaced the earlier ones."
    SAVED_KEEPING = "saved_keeping", "{subject} is enrolled again. The earlier {side} eye is kept."
    NOT_SAVED = "not_saved", "Not saved: {cause}"
    NOT_RECOGNISED = "not_recognised", "The new capture was not recognised as this person."
    CANCELLED = "cancelled", "Cancelled. Nobody was enrolled."
    LOOKS_SWAPPED = "looks_swapped", "By its shape, this is the {side} eye. If so, swap left and right."
    BOTH_LOOK_SWAPPED = "both_look_swapped", "By their shape, left and right are the wrong way round. If so, swap them."
    LOOKS_UPSIDE_DOWN = "looks_upside_down", "The picture looks upside down. Check the camera's rotation under Setup."
    NO_EYES = "no_eyes", "{subject} is not enrolled, since both eyes are missing. That is on record."
    NO_EYES_TODAY = "no_eyes_today", "Both eyes of {subject} are missing today, so the earlier ones are kept."
    NEEDS_SUPERVISOR = (
        "needs_supervisor",
        "The check for fakes was overridden, so a supervisor must see the person before they are saved.",
    )
    ERASED = "erased_meanwhile", "Cancelled, since {subject} was erased."


@dataclass(frozen=True)
class Details:
    operator: str  # for this enrolment only
    subject: str
    name: str
    consent: Consent
    replacing: bool = False  # re-enrolling somebody who is in the gallery
    consented_anew: bool = False
    missing: Mapping[Eye, str] = field(default_factory=dict)  # known before any picture is taken, with the reasons


@dataclass(frozen=True)
class Conflict:
    """A captured eye beside an enrolled one, for the operator to judge.

    Either they match under different IDs, or they do not although the ID is the same.
    """

    objection: Objection
    shot: CapturedEye
    other: Candidate
    other_name: str
    other_eye: EnrolledEye

    @property
    def eye(self) -> Eye:
        return self.objection.eye

    @property
    def is_duplicate(self) -> bool:
        return self.objection.code is not Refusal.MISMATCH


@dataclass(frozen=True)
class EnrolmentState:
    step: Step = Step.DETAILS
    turn: int = 0  # counts the questions put to the operator
    details: Details | None = None
    eye: Eye = Eye.UNKNOWN  # the one being captured or reviewed
    shots: Mapping[Eye, CapturedEye] = field(default_factory=dict)
    missing: Mapping[Eye, str] = field(default_factory=dict)
    exceptions: Mapping[Eye, str] = field(default_factory=dict)
    overruled: Mapping[ObjectionKey, str] = field(default_factory=dict)
    both: bool = False  # the camera shows both eyes, and both are wanted
    # One eye or both. After a timeout, the best frame that there was.
    under_review: Mapping[Eye, CapturedEye] = field(default_factory=dict)
    conflict: Conflict | None = None
    message: Message | None = None
    seconds_left: int = 0
    paused: bool = False  # the operator is giving a reason, so nothing is captured and no time passes
    saved: str = ""  # the ID that was just enrolled
    saved_name: str = ""
    is_new: bool = False  # and nobody had it before
    has_exception: bool = False  # and a poor picture was accepted, or an eye is missing

    @property
    def shot(self) -> CapturedEye | None:
        """The weaker of those under review."""
        return min(self.under_review.values(), key=lambda shot: shot.still.quality.score, default=None)

    @property
    def needs_supervisor(self) -> bool:
        return self.message is not None and self.message.code is Notice.NEEDS_SUPERVISOR

    @property
    def still_wanted(self) -> tuple[Eye, ...]:
        return tuple(side for side in SIDES if side not in self.shots and side not in self.missing)

    def side_of(self, eye: Analysis) -> Eye:
        """Which of the person's eyes a frame shows, as far as that is known."""
        for side, shot in {**self.shots, **self.under_review}.items():
            if compare(shot.template, eye.template).match:
                return side
        return self.eye if self.step is Step.CAPTURE and eye.quality.usable else Eye.UNKNOWN

    @property
    def activity(self) -> Activity:
        eye = self.eye if self.step in (Step.CAPTURE, Step.TIMED_OUT, Step.REVIEW) else None
        wanted = {Step.CAPTURE: self.still_wanted, Step.CONFIRM: (self.eye,)}.get(self.step, ())
        wanted = () if self.paused else wanted
        subject = self.details.subject if self.details else ""
        return Activity(subject, Milestone.SAVED if self.saved else self.step, eye, wanted)
