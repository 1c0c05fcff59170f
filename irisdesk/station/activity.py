"""What a recording notes of the operator and the workflows."""

from typing import NamedTuple

from irisdesk.core.eyes import Eye
from irisdesk.core.messages import Code


class Command(Code):
    ACCEPT = "accept", "Accept"
    RETRY = "retry", "Capture again"
    MARK_MISSING = "mark_missing", "Mark this eye missing"
    OVERRULE = "overrule", "Go on anyway"
    RECAPTURE = "recapture", "Start from the first eye"
    SWAP = "swap", "Swap left and right"
    CANCEL = "cancel", "Cancel"
    OVERRIDE_LIVENESS = "override_liveness", "liveness overridden"


class Milestone(Code):
    IDLE = "idle", "Neither enrolling nor recognising"
    SAVED = "enrolment_saved", "The enrolment was saved"
    CAPTURED = "captured", "An eye was captured"


class Activity(NamedTuple):
    """Whom a workflow is about, and where it stands."""

    subject: str = ""
    outcome: Code = Milestone.IDLE
    eye: Eye | None = None
    wanted: tuple[Eye, ...] = ()  # the eyes that a scanner should be capturing
