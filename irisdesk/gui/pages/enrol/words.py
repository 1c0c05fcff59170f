"""What the Enrol tab says at each step."""

from irisdesk.enrolment import Refusal
from irisdesk.gui.pages.recognise.page import HIDDEN_NAME
from irisdesk.gui.widgets.controls import MARKS
from irisdesk.station.enrolment import Conflict, EnrolmentState, Step

_NOT_STORING = "Nothing is stored until both eyes have passed the checks."
_RECORDING = "Recording is on: what the camera sees is stored, even if the enrolment is cancelled."
_REMOUNTED = " once it is mirrored or turned, so check the camera's mounting under Setup"


def words_for(state: EnrolmentState, *, re_enrolling: bool, recording: bool, presenting: bool) -> tuple[str, str, str]:
    """A title, a text and its tone."""
    who = state.details and (state.details.name or state.details.subject)
    message = state.message.english if state.message else ""
    match state.step:
        case Step.DETAILS:
            storing = _RECORDING if recording else _NOT_STORING
            if state.message and isinstance(state.message.code, Refusal):
                return "Enrol a person", f"⚠ Not started: {message}.", "bad"
            if re_enrolling:
                return "Re-enrol a person", storing, "soft"
            if state.saved:
                return "Enrol a person", f"{MARKS[True]} {message} Ready for the next person.", "good"
            return "Enrol a person", message or storing, "soft"
        case Step.CAPTURE if state.both:
            return "Show both eyes", f"Ask {who} to look into the camera. Capture is automatic.", ""
        case Step.CAPTURE:
            return (
                f"Show the {state.eye} eye",
                f"Ask {who} to look into the camera with their {state.eye} eye. Capture is automatic.",
                "",
            )
        case Step.TIMED_OUT:
            best = " The best frame's measures are below; with a reason it can be accepted." if state.shot else ""
            return f"No good picture of the {state.eye} eye", f"Most often: {message}{best}", "warn"
        case Step.REVIEW:
            return _review_words(state)
        case Step.CONFLICT if (
            state.conflict and (doubt := state.conflict.other.comparison.doubt) and state.conflict.is_duplicate
        ):
            unclear = f"It cannot be told whether the {state.conflict.eye} eye is {_name(state.conflict, presenting)}'s"
            return "Already enrolled?", f"{unclear}: {doubt.english}.", "warn"
        case Step.CONFLICT if state.conflict and state.conflict.is_duplicate:
            return (
                "Already enrolled?",
                f"The {state.conflict.eye} eye matches {_name(state.conflict, presenting)}"
                f"{_REMOUNTED if state.conflict.objection.code is Refusal.REMOUNTED else ''}: "
                f"{state.conflict.other.comparison.explanation}. If it is the same person, cancel.",
                "warn",
            )
        case Step.CONFLICT:
            return (
                "Is this the same person?",
                f"The new {state.conflict and state.conflict.eye} eye is not one stored for {who}. "
                "Going on replaces the stored eyes.",
                "warn",
            )
        case Step.CONFIRM:
            return (
                "One more look",
                f"A fresh picture of the {state.eye} eye must be recognised as {who}. Saving follows by itself.",
                "",
            )
        case Step.NOT_CONFIRMED:
            return "Not confirmed", message, "warn"


def _name(conflict: Conflict, presenting: bool) -> str:
    if presenting:
        return HIDDEN_NAME.lower()
    return conflict.other.subject + (f" ({conflict.other_name})" if conflict.other_name else "")


def _review_words(state: EnrolmentState) -> tuple[str, str, str]:
    title = "Both eyes captured" if len(state.under_review) > 1 else f"{state.eye.title()} eye captured"
    if state.message:
        return title, f"⚠ {state.message.english}", "warn"
    conforms = all(shot.still.quality.iso_conformant for shot in state.under_review.values())
    limits = "Every ISO/IEC 29794-6 limit is met." if conforms else "Not every ISO/IEC 29794-6 limit is met."
    return title, f"{MARKS[True]} Usable. {limits}", "good"
