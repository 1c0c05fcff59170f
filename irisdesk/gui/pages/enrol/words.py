"""What the Enrol tab says at each step."""

from typing import NamedTuple

from irisdesk.core.eyes import Eye
from irisdesk.enrolment import Refusal
from irisdesk.gui.language import isolated, marked, tr, worded
from irisdesk.gui.widgets.controls import MARKS
from irisdesk.quality import ISO, SCORE, Quality, Reading
from irisdesk.station.enrolment import Conflict, EnrolmentState, Step


def _sided(left: str, right: str) -> dict[Eye, str]:
    """Whole sentences, since "left" and "right" change their form with the words around them."""
    return {Eye.LEFT: left, Eye.RIGHT: right}


EYE = {**_sided(marked("Left eye"), marked("Right eye")), Eye.UNKNOWN: marked("Eye")}
MISSING = _sided(marked("Left missing"), marked("Right missing"))
_SHOW = _sided(marked("Show the left eye"), marked("Show the right eye"))
_CAPTURED = _sided(marked("Left eye captured"), marked("Right eye captured"))
_NONE_GOOD = _sided(marked("No good picture of the left eye"), marked("No good picture of the right eye"))
_AGAIN = _sided(marked("One more look with the left eye"), marked("One more look with the right eye"))


class Words(NamedTuple):
    title: str
    text: str = ""
    tone: str = ""


def person(subject: str, name: str) -> str:
    return f"{isolated(subject)} ({isolated(name)})" if name else isolated(subject)


def words_for(state: EnrolmentState, *, re_enrolling: bool, recording: bool, presenting: bool) -> Words:
    message = worded(state.message) if state.message else ""
    match state.step:
        case Step.DETAILS:
            return _details_words(state, re_enrolling, recording)
        case Step.CAPTURE if state.paused:
            waiting = tr("Capture waits while you give a reason. Empty the box to go on capturing.")
            return Words(tr(_SHOW[state.eye]), waiting, "warn")
        case Step.CAPTURE:
            title = tr("Show both eyes") if state.both else tr(_SHOW[state.eye])
            return Words(title, tr("Ask them to look into the camera. Capture is automatic."))
        case Step.TIMED_OUT:
            lines = [tr("Most often: {cause}", cause=message)]
            if state.shot:
                lines.append(tr("The best picture is on show. With a reason it can be accepted."))
            return Words(tr(_NONE_GOOD[state.eye]), "\n".join(lines), "warn")
        case Step.REVIEW:
            title = tr("Both eyes captured") if len(state.under_review) > 1 else tr(_CAPTURED[state.eye])
            if message:
                return Words(title, f"⚠ {message}", "warn")
            return Words(title, f"{MARKS[True]} {tr('Good enough to enrol.')}", "good")
        case Step.CONFLICT:
            assert state.conflict is not None
            return _conflict_words(state.conflict, presenting)
        case Step.CONFIRM:
            why = tr("A fresh picture must be recognised as this person. Saving follows by itself.")
            return Words(tr(_AGAIN[state.eye]), why)
        case Step.NOT_CONFIRMED:
            return Words(tr("Not enrolled yet"), message, "warn")


def shortfalls(quality: Quality) -> tuple[list[str], list[str]]:
    """A line for each limit of the station's that a picture fails, and for each further one of the standard's."""
    readings = [Reading(SCORE, quality.score, quality.policy.limits["score"]), *quality.measures.values()]
    failed = [one for one in readings if one.passed is False]
    of_the_standard = (
        Reading(one.measure, one.value, ISO.limits[one.measure.name])
        for one in readings
        if one.passed and one.measure.iso
    )
    return list(map(_shortfall, failed)), [_shortfall(one) for one in of_the_standard if not one.passed]


def _shortfall(reading: Reading) -> str:
    measure, value = tr(reading.measure.label), f"{reading.value:.3g}"
    return tr("{measure}: {value}, needs {limit}", measure=measure, value=value, limit=reading.limit)


def _details_words(state: EnrolmentState, re_enrolling: bool, recording: bool) -> Words:
    title = tr("Re-enrol a person") if re_enrolling else tr("Enrol a person")
    if state.message and isinstance(state.message.code, Refusal):
        return Words(title, f"⚠ {tr('Not started: {cause}.', cause=state.message)}", "bad")
    if state.message and not state.saved:
        return Words(title, worded(state.message), "warn")
    if recording:
        storing = tr("Recording is on: what the camera sees is stored, even if the enrolment is cancelled.")
        return Words(title, storing, "soft")
    return Words(title)


def _conflict_words(conflict: Conflict, presenting: bool) -> Words:
    if not conflict.is_duplicate:
        text = tr("This eye is not one of those stored for this person. Going on replaces the stored eyes.")
        return Words(tr("Is this the same person?"), text, "warn")
    other = tr("someone else") if presenting else person(conflict.other.subject, conflict.other_name)
    if doubt := conflict.other.comparison.doubt:
        text = tr("It cannot be told whether this eye is that of {other}: {cause}.", other=other, cause=doubt)
    elif conflict.objection.code is Refusal.REMOUNTED:
        text = tr(
            "This eye matches {other} once it is mirrored or turned, so check the camera's mounting under Setup. "
            "If it is the same person, cancel.",
            other=other,
        )
    else:
        text = tr("This eye matches {other}. If it is the same person, cancel.", other=other)
    comparison = conflict.other.comparison
    if comparison.match:
        figures = {"distance": f"{comparison.distance:.2f}", "threshold": f"{comparison.threshold:.2f}"}
        text += "\n" + tr("Distance {distance}; up to {threshold} is a match.", **figures)
    return Words(tr("Already enrolled?"), text, "warn")
