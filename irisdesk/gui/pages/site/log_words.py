"""A log entry's details in the operator's words. A name or code that has none here is shown as it is stored."""

from irisdesk.core.eyes import Eye
from irisdesk.core.messages import Code
from irisdesk.gallery import LogEntry
from irisdesk.gallery.accounts import Role
from irisdesk.gallery.cases import CaseDecision, CaseKind
from irisdesk.gallery.consent import ConsentMethod
from irisdesk.gallery.events import AttemptOutcome
from irisdesk.gallery.model import SearchOutcome
from irisdesk.gui.language import marked, tr, worded
from irisdesk.gui.naming import origin_name

_NAMES = {
    "account": marked("account"),
    "added": marked("added"),
    "approved_by": marked("approved by"),
    "case": marked("case"),
    "check": marked("check"),
    "conflict": marked("in conflict"),
    "consent": marked("consent"),
    "decision": marked("decision"),
    "distance": marked("distance"),
    "erased": marked("erased"),
    "eye": marked("eye"),
    "eyes": marked("eyes"),
    "fields": marked("fields"),
    "file": marked("file"),
    "images": marked("images"),
    "kind": marked("kind"),
    "new_person": marked("new person"),
    "now": marked("now"),
    "origin": marked("source"),
    "outcome": marked("outcome"),
    "people": marked("people"),
    "reason": marked("reason"),
    "recorded_frames": marked("recorded frames"),
    "removed": marked("removed"),
    "retakes": marked("retakes"),
    "role": marked("role"),
    "seconds": marked("seconds"),
    "sent_by": marked("sent by"),
    "setting": marked("setting"),
    "templates": marked("templates"),
    "unchanged": marked("unchanged"),
    "updated": marked("updated"),
    "was": marked("before"),
}
_CODES: dict[str, tuple[Code, ...]] = {
    "consent": (*ConsentMethod,),
    "decision": (*CaseDecision,),
    "kind": (*CaseKind,),
    "outcome": (*SearchOutcome, *AttemptOutcome),
    "role": (*Role,),
}


def details_of(entry: LogEntry) -> str:
    """What `entry.detail` gives. Notes were typed, so are never taken for codes."""
    parts = [*((name, _value(name, fact)) for name, fact in entry.facts.items()), *entry.notes.items()]
    return " · ".join(tr("{name}: {value}", name=_name(name), value=value) for name, value in parts)


def _name(name: str) -> str:
    return tr(_NAMES[name]) if name in _NAMES else name.replace("_", " ")


def _value(name: str, fact: object) -> str:
    match name, fact:
        case _, bool():
            return tr("yes") if fact else tr("no")
        case _, list(facts):
            return ", ".join(_value(name, one) for one in facts)
        case ("eye" | "eyes", Eye.LEFT | Eye.RIGHT | Eye.UNKNOWN):
            return tr("{side}", side=Eye(str(fact)))
        case "origin", str(origin):
            return origin_name(origin)
        case "consent", "not_recorded":
            return tr("Not recorded")
    return next((worded(code) for code in _CODES.get(name, ()) if code == fact), str(fact))
