"""What the log records."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from irisdesk.core.messages import Code

BY_ID_ONLY = "by_id_only"  # in an erasure's receipt: there was no eye with which to search the recordings


class Action(Code):
    ENROL = "enrol", "enrolled"
    RE_ENROL = "re_enrol", "enrolled again"
    REFRESH = "refresh", "refreshed"
    MISSING_EYE = "missing_eye", "eye marked missing"
    BULK_LOAD = "bulk_load", "templates loaded"
    CONSENT = "consent", "consent recorded"
    CONSENTED_ANEW = "consented_anew", "consented anew after erasure"
    RENAME = "rename", "renamed"
    OVERRIDE = "override", "check overridden"
    DUPLICATE = "duplicate", "second enrolment cancelled"
    MISMATCH = "mismatch", "re-enrolment cancelled"
    VERIFY = "verify", "verified"
    IDENTIFY = "identify", "searched for"
    ERASE = "erase", "erased"
    ERASE_UNFINISHED = "erase_unfinished", "erasure not finished"
    ERASURE_RECEIVED = "erasure_received", "erased, as another station asked"
    EXPORT = "export", "images written out"
    BACKUP = "backup", "backed up"
    RESTORE = "restore", "restored"
    PASSPHRASE_CHANGED = "passphrase_changed", "passphrase changed"
    RE_ENCODE = "re_encode", "re-encoded"
    RECORDING_STARTED = "recording_started", "recording started"
    RECORDING_STOPPED = "recording_stopped", "recording stopped"
    RECORDING_DELETED = "recording_deleted", "recording deleted"
    RECORDING_COPIED = "recording_copied", "recording copied"
    ATTEMPT = "attempt", "enrolment at the camera ended"
    CORRECT_ID = "correct_id", "ID corrected"
    FIELDS_CHANGED = "fields_changed", "fields changed"
    LIST_IMPORTED = "list_imported", "list imported"
    LIST_CUT = "list_cut", "taken off the list"
    RECEIPT = "receipt", "receipt made"
    MERGE = "merge", "records merged"
    SPLIT = "split", "record split"
    CASE_DECIDED = "case_decided", "case decided"
    SEND = "send", "bundle written"
    RECEIVE = "receive", "bundle received"
    SETTING_CHANGED = "setting_changed", "setting changed"
    ACCOUNT_ADDED = "account_added", "account added"
    ACCOUNT_REMOVED = "account_removed", "account removed"
    PASSWORD_CHANGED = "password_changed", "password changed"
    SIGN_IN = "sign_in", "signed in"
    SIGN_IN_FAILED = "sign_in_failed", "wrong password given"
    LOG_BREAK_ACCEPTED = "log_break_accepted", "break in the log accepted"


class AttemptOutcome(Code):
    """How an enrolment at the camera ended."""

    SAVED = "saved", "saved"
    CANCELLED = "cancelled", "cancelled"
    FAILED = "failed", "given up, since no image would do"
    NO_EYES = "no_eyes", "neither eye can be enrolled"
    DUPLICATE = "duplicate", "stopped, since they are already enrolled"


class Tally(StrEnum):
    """What a station counts. The failures are those of ISO/IEC 19795-1."""

    VISITS = "visits"
    CAPTURES = "captures"
    ENROLMENTS = "enrolments"
    FAILURE_TO_CAPTURE = "failure_to_capture"
    FAILURE_TO_EXTRACT = "failure_to_extract"
    FAILURE_TO_ENROL = "failure_to_enrol"
    FAILURE_TO_ACQUIRE = "failure_to_acquire"


@dataclass(frozen=True)
class LogEntry:
    """One thing that was done to a gallery, or asked of it.

    Attributes:
        at: When, as ISO 8601 in UTC.
        operator: Who acted.
        action: What was done, as a stable code such as `"enrol"` or `"erase"`.
        subject: The ID concerned, or an empty string.
        facts: Codes, counts and IDs. They are kept for ever.
        notes: What was typed, such as a reason. It is kept only until the person is erased.
        station: Where it was done. It is empty in entries from before stations had names.
    """

    at: str
    operator: str
    action: Action
    subject: str
    facts: Mapping[str, Any] = field(default_factory=dict)
    notes: Mapping[str, str] = field(default_factory=dict)
    station: str = ""

    @property
    def detail(self) -> str:
        """The facts and notes in one line."""
        parts = (*self.facts.items(), *self.notes.items())
        return "; ".join(f"{name.replace('_', ' ')}: {_spelt(value)}" for name, value in parts)


def _spelt(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)
