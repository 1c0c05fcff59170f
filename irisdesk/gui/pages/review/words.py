"""A recorded frame or event, in words."""

from irisdesk.core.messages import english_of
from irisdesk.gui import naming
from irisdesk.gui.language import marked, tr
from irisdesk.gui.pages.review.contents import Contents, is_refused
from irisdesk.quality import MEASURES, Advice
from irisdesk.station.activity import Command, Milestone
from irisdesk.station.enrolment import Step
from irisdesk.station.recognition import Outcome
from irisdesk.storage.recordings import RecordedEvent, RecordedFrame

_EVENTS = {"start": marked("Recording began"), "settings": marked("Camera settings and limits noted")}
# Such an outcome is filed under whoever's turn it ended, but says nothing of them.
_ABOUT_NOBODY = {Milestone.IDLE, Step.DETAILS, *Outcome} - {Outcome.PENDING, Outcome.RECOGNISED, Outcome.HELD}
_LIVENESS = {
    "live": marked("The eye showed signs of life."),
    "suspect": marked("It looked like a fake."),
    "unknown": marked("No sign of life had been seen yet."),
}


def verdict(frame: RecordedFrame, contents: Contents) -> tuple[str, str]:
    """With its tone."""
    at = contents.clock(frame.time)
    if not is_refused(frame):
        return tr("✓ Usable, at {time}", time=at), "good"
    return tr("✕ Refused, at {time}", time=at), "bad"


def reasons(frame: RecordedFrame) -> str:
    facts = frame.facts
    failed = (
        tr(
            "{measure}: {value:.1f} {unit}, needed {limit}",
            measure=tr(MEASURES[name].label),
            value=facts["measures"][name],
            unit=tr(MEASURES[name].unit),
            limit=limit,
        )
        for name, limit in facts["failed"].items()
    )
    score, liveness = tr("Score: {score:.0f}", score=facts["score"]), _LIVENESS.get(facts["liveness"], "")
    if facts["usable"] and is_refused(frame):  # "Good image." would read as the cause
        return "\n".join([tr(liveness), score])
    return "\n".join([tr(english_of(facts["advice"], Advice)), *failed, score, tr(liveness)])


def happening(event: RecordedEvent, contents: Contents) -> str:
    facts = event.facts
    if "outcome" in facts:
        what = tr(english_of(facts["outcome"], Step, Outcome, Milestone))
    elif "action" in facts:
        what = tr("Operator: {action}", action=tr(english_of(facts["action"], Command)))
    else:
        what = tr(_EVENTS.get(event.kind, event.kind))
    eye = naming.side(facts["eye"]) if facts.get("eye") else ""
    who = "" if facts.get("outcome") in _ABOUT_NOBODY else naming.person(event.subject, contents.names)
    return " · ".join(filter(None, [contents.clock(event.time), what, eye, who]))
