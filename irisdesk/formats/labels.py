"""What a reader of a report should know about the labels behind it."""

from collections.abc import Sequence

from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import subject_key
from irisdesk.formats.manifest import Entry


def label_notes(entries: Sequence[Entry]) -> list[str]:
    notes, labelled = [], [entry for entry in entries if entry.subject]
    if labelled and all(entry.eye is Eye.UNKNOWN for entry in labelled):
        notes.append("No image has a side (an 'eye' column, or left and right folders), so the two are not told apart.")
    if nested := next((entry for entry in labelled if _spans_folders(entry)), None):
        notes.append(f"Subjects were read as {nested.subject!r} and the like; if that is wrong, give a manifest.")
    subjects = sorted({subject_key(entry.subject) for entry in labelled})
    if len(subjects) == 1:
        notes.append(f"Only one subject was found, {labelled[0].subject!r}.")
    unpadded: dict[str, str] = {}
    if padded := next((one for one in subjects if unpadded.setdefault(one.lstrip("0"), one) != one), None):
        notes.append(f"{unpadded[padded.lstrip('0')]!r} and {padded!r} count as two subjects; spreadsheets drop zeros.")
    return notes


def _spans_folders(entry: Entry) -> bool:
    return "/" in entry.subject and set(entry.subject.split("/")) <= set(entry.path.parts)
