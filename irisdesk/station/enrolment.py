"""Enrolment as a state machine. Nothing about the person is stored until its last step."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import wraps
from typing import Concatenate, ParamSpec

from irisdesk.cameras import Origin
from irisdesk.core.errors import InputError, IrisdeskError
from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import checked_text, subject_id
from irisdesk.gallery import Gallery, NewEye
from irisdesk.quality import Advice
from irisdesk.station import checks
from irisdesk.station.capture import Capture, CapturedEye, PassedOver
from irisdesk.station.frames import AnalysedFrame

TIMEOUT_S = 20.0
SIDES = (Eye.LEFT, Eye.RIGHT)
Arguments = ParamSpec("Arguments")


class Step(Enum):
    DETAILS = auto()
    CAPTURE = auto()
    TIMED_OUT = auto()
    REVIEW = auto()
    CONFLICT = auto()
    CONFIRM = auto()
    NOT_CONFIRMED = auto()


@dataclass(frozen=True)
class Details:
    operator: str
    subject: str
    name: str
    consent: str  # how it was given; empty if it was not
    replacing: bool = False  # re-enrolling somebody who is in the gallery


@dataclass(frozen=True)
class EnrolmentState:
    step: Step = Step.DETAILS
    details: Details | None = None
    eye: Eye = Eye.UNKNOWN  # the one being captured or reviewed
    shots: Mapping[Eye, CapturedEye] = field(default_factory=dict)
    missing: Mapping[Eye, str] = field(default_factory=dict)
    exceptions: Mapping[Eye, str] = field(default_factory=dict)
    shot: CapturedEye | None = None  # under review; after a timeout, the best there was
    conflict: checks.Conflict | None = None
    message: str = ""
    seconds_left: int = 0
    saved: str = ""  # the ID that was just enrolled

    @property
    def summary(self) -> tuple[str, str]:
        """Whom it is about, and where it stands, for a recording."""
        eye = f" ({self.eye} eye)" if self.step in (Step.CAPTURE, Step.TIMED_OUT, Step.REVIEW) else ""
        step = "saved" if self.saved else self.step.name.lower().replace("_", " ")
        return self.details.subject if self.details else "", f"enrolment: {step}{eye}"


def _confirming_capture(state: EnrolmentState) -> tuple[Eye, Capture]:
    """It goes back to the first good eye, which fails if another person stepped in for the second."""
    eye = min(state.shots, key=lambda side: side in state.exceptions)
    # Stills come in an order of their own, so either eye will do.
    others = [shot.template for side, shot in state.shots.items() if side is not eye and shot.origin != Origin.STILLS]
    used = {frame.digest for shot in state.shots.values() for frame in shot.frames}
    return eye, Capture(eye, not_like=others, used=used, lenient=eye in state.exceptions)


Action = Callable[Concatenate["EnrolmentWorkflow", Arguments], None]


def _during(*steps: Step) -> Callable[[Action[Arguments]], Action[Arguments]]:
    """At any other step the action does nothing, so a double click or a late one is harmless."""

    def guard(action: Action[Arguments]) -> Action[Arguments]:
        @wraps(action)
        def guarded(self: "EnrolmentWorkflow", /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
            if self.state.step in steps:
                action(self, *args, **kwargs)

        return guarded

    return guard


class EnrolmentWorkflow:
    def __init__(self, gallery: Gallery, timeout_s: float = TIMEOUT_S) -> None:
        self.state = EnrolmentState()
        self._gallery, self._timeout_s = gallery, timeout_s
        self._capture = Capture()
        self._deadline: float | None = None
        self._overruled: dict[tuple[str, bool], str] = {}
        self._had_trouble = False

    @_during(Step.DETAILS)
    def begin(self, details: Details) -> None:
        self._gallery.log.operator = details.operator
        subject, name = subject_id(details.subject), checked_text(details.name, "name")
        if not checked_text(details.consent, "consent"):
            raise InputError("record the person's consent first")
        known = self._gallery.people.find(subject)
        if known and not details.replacing:
            raise InputError(f"the ID {known.id} is taken; choose another, or re-enrol that person from the gallery")
        self._overruled, self._had_trouble = {}, False
        self.state = EnrolmentState(details=replace(details, subject=known.id if known else subject, name=name))
        self._advance()

    @_during(Step.CAPTURE, Step.CONFIRM)
    def see(self, analysed: AnalysedFrame) -> None:
        own_ids = {self._details.subject, *(other for other, _ in self._overruled)}
        if (shot := self._capture.see(analysed)) is None:
            self.state = replace(self.state, message=self._capture.objection.english if self._capture.objection else "")
            self.wait(analysed.time)
        elif self.state.step is Step.CAPTURE:
            self.state = replace(self.state, step=Step.REVIEW, shot=shot, message="")
            self._gallery.log.count("captures")
        elif checks.confirms(self._gallery, own_ids, self.state.shots, shot):
            self._save(shot)
        elif self._open_conflict():  # another station has just enrolled them
            self._advance()
        else:
            self._fail(Step.NOT_CONFIRMED, "The new capture was not recognised as this person.")

    @_during(Step.CAPTURE, Step.CONFIRM)
    def wait(self, now: float) -> None:
        """Time passes, with or without frames."""
        self._deadline = now + self._timeout_s if self._deadline is None else self._deadline
        self.state = replace(self.state, seconds_left=round(self._deadline - now))
        if now < self._deadline:
            return
        failure = self._capture.commonest_failure
        if self.state.step is Step.CONFIRM:
            self._fail(Step.NOT_CONFIRMED, failure.english)
            self._gallery.log.count("failure_to_acquire")
        else:
            self._fail(Step.TIMED_OUT, failure.english, self._capture.best_refused)
            self._gallery.log.count(
                "failure_to_capture" if failure in (Advice.NO_IRIS, PassedOver.NO_PICTURES) else "failure_to_extract"
            )

    @_during(Step.REVIEW, Step.TIMED_OUT)
    def accept(self, exception: str = "") -> None:
        """Keep the shot on show. One that is not usable needs a reason."""
        state, shot = self.state, self.state.shot
        if shot is None:
            return
        if not shot.still.quality.usable:
            state = replace(
                state, exceptions={**state.exceptions, state.eye: checked_text(exception, "reason", required=True)}
            )
        self.state = replace(state, shots={**state.shots, state.eye: shot})
        self._advance()

    @_during(Step.REVIEW, Step.TIMED_OUT, Step.NOT_CONFIRMED)
    def retry(self) -> None:
        self._advance()

    @_during(Step.CONFLICT, Step.CONFIRM, Step.NOT_CONFIRMED)
    def recapture(self) -> None:
        """Start again from the first eye, keeping the details."""
        self._overruled, self.state = {}, EnrolmentState(details=self.state.details)
        self._advance()

    @_during(Step.CAPTURE, Step.TIMED_OUT, Step.REVIEW)
    def mark_missing(self, reason: str) -> None:
        missing = {**self.state.missing, self.state.eye: checked_text(reason, "reason", required=True)}
        if len(missing) == len(SIDES):
            self._had_trouble = True
            self.cancel("Nobody was enrolled: at least one eye is needed.")
        else:
            self.state = replace(self.state, missing=missing)
            self._advance()

    @_during(Step.CONFLICT)
    def overrule(self, reason: str) -> None:
        """Go on in spite of the conflict on show. The reason is logged with the enrolment."""
        if self.state.conflict:
            self._overruled[self.state.conflict.key] = checked_text(reason, "reason", required=True)
            self._advance()

    def forget(self, subject: str) -> None:
        """Somebody is being erased: nothing of theirs may stay on show, or be stored again."""
        state = self.state
        if state.details and state.details.subject == subject:
            self.cancel(f"Cancelled, since {subject} was erased.")
        elif state.conflict and state.conflict.other.subject == subject:
            self._advance()

    def resume(self) -> None:
        """After time away, during which no frames were seen."""
        self._deadline = None

    def cancel(self, message: str = "Cancelled. Nobody was enrolled.") -> None:
        if self.state.details is not None:
            conflict, self.state, self._capture = self.state.conflict, EnrolmentState(message=message), Capture()
            if conflict and conflict.is_duplicate:
                self._gallery.log.add("duplicate", conflict.other.subject, "a second enrolment was cancelled")
            elif conflict:
                self._gallery.log.add("mismatch", conflict.other.subject, "a re-enrolment was cancelled")
            if self._had_trouble:
                self._gallery.log.count("failure_to_enrol")

    @property
    def _details(self) -> Details:
        assert self.state.details is not None
        return self.state.details

    def _fail(self, step: Step, message: str, shot: CapturedEye | None = None) -> None:
        self._had_trouble = True
        self.state = replace(self.state, step=step, message=message, shot=shot)

    def _advance(self) -> None:
        """Go to the first thing that is still to do."""
        state = replace(self.state, shot=None, conflict=None, message="", seconds_left=round(self._timeout_s))
        shots = state.shots.values()
        self._deadline = None
        if eye := next((side for side in SIDES if side not in state.shots and side not in state.missing), None):
            self._capture = Capture(eye, not_like=[shot.template for shot in shots])
            self.state = replace(state, step=Step.CAPTURE, eye=eye)
        elif conflict := self._open_conflict():
            self.state = replace(state, step=Step.CONFLICT, conflict=conflict)
        else:
            eye, self._capture = _confirming_capture(state)
            self.state = replace(state, step=Step.CONFIRM, eye=eye)

    def _open_conflict(self) -> checks.Conflict | None:
        found = checks.conflicts(self._gallery, self._details.subject, self.state.shots)
        return next((conflict for conflict in found if conflict.key not in self._overruled), None)

    def _save(self, confirming: CapturedEye) -> None:
        state, details, gallery = self.state, self._details, self._gallery
        eyes = [
            NewEye(eye, shot.frames, shot.origin, shot.camera, state.exceptions.get(eye, ""))
            for eye, shot in state.shots.items()
        ]
        try:
            with gallery.transaction():
                # Another station may have taken or erased this ID, or enrolled this person, in the meantime.
                if not details.replacing and gallery.people.find(details.subject):
                    raise InputError(f"the ID {details.subject} has just been taken; cancel and choose another")
                if details.replacing:
                    gallery.people.get(details.subject)
                if self._open_conflict():
                    self._advance()
                    return
                kept = gallery.save_person(
                    details.subject, eyes, state.missing, name=details.name, consent=details.consent
                )
                for (other, duplicate), reason in self._overruled.items():
                    gallery.log.add(
                        "override", details.subject, f"{'matches' if duplicate else 'does not match'} {other}: {reason}"
                    )
                for reason in {shot.override for shot in (*state.shots.values(), confirming) if shot.override}:
                    gallery.log.add("override", details.subject, f"liveness: {reason}")
                gallery.log.count("enrolments")
        except IrisdeskError as error:
            self._fail(Step.NOT_CONFIRMED, f"Not saved: {error}")  # the captures are kept for another try
            return
        message = f"{details.subject} is enrolled." + "".join(f" The earlier {side} eye is kept." for side in kept)
        self.state, self._capture = EnrolmentState(message=message, saved=details.subject), Capture()
