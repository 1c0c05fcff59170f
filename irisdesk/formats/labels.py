"""What a reader of a report should know about the labels behind it."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence

from irisdesk.core.caveats import Caveat
from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import subject_key
from irisdesk.formats.entries import Entry, Listing

_MOST_PROBLEMS = 5


def label_notes(entries: Sequence[Entry]) -> list[str]:
    notes, labelled = _problem_notes(entries), [entry for entry in entries if entry.subject]
    if labelled and all(entry.eye is Eye.UNKNOWN for entry in labelled):
        notes.append(Caveat.NO_SIDES.said())
    if nested := next((entry for entry in labelled if _spans_folders(entry)), None):
        notes.append(Caveat.NESTED.said(subject=nested.subject))
    subjects = {subject_key(entry.subject): entry.subject for entry in reversed(labelled)}
    if len(subjects) == 1:
        notes.append(Caveat.ONE_SUBJECT.said(subject=labelled[0].subject))
    return notes + lookalike_notes(subjects.values())


def lookalike_notes(subjects: Collection[str]) -> list[str]:
    """On different IDs that may be meant as one."""
    notes = []
    if pair := _alike(subjects, lambda subject: subject_key(subject).lstrip("0")):
        notes.append(f"{pair} count as two subjects; spreadsheets drop zeros.")
    if pair := _alike(subjects, str.casefold):
        notes.append(f"{pair} count as two subjects; letter case is ignored only from A to Z.")
    return notes


def source_notes(entries: Sequence[Entry]) -> list[str]:
    """What the folder or workbook that these came from held besides."""
    return entries.notes if isinstance(entries, Listing) else []


def without_mangled(entries: Sequence[Entry]) -> tuple[list[Entry], list[str]]:
    """The entries whose IDs a spreadsheet has left alone, and notes on everything that is left out."""
    kept = [entry for entry in entries if not (entry.problem and entry.stated_subject)]
    mangled = [entry for entry in entries if entry.problem and entry.stated_subject]
    if not kept:  # their problem is then the error to report
        return mangled, []
    return kept, [f"Left out: {note}" for note in _problem_notes(mangled)] + source_notes(entries)


def _problem_notes(entries: Sequence[Entry]) -> list[str]:
    problems = Counter(entry.problem for entry in entries if entry.problem).most_common()
    notes = [
        f"{count:,} {'image' if count == 1 else 'images'} with no subject, since {problem}."
        for problem, count in problems[:_MOST_PROBLEMS]
    ]
    if others := sum(count for _, count in problems[_MOST_PROBLEMS:]):
        notes.append(f"{others:,} more with no subject, for such reasons.")
    return notes


def _alike(subjects: Iterable[str], loosely: Callable[[str], str]) -> str | None:
    first: dict[str, str] = {}
    for subject in sorted(subjects):
        if (other := first.setdefault(loosely(subject), subject)) != subject:
            return f"{other!r} and {subject!r}"
    return None


def _spans_folders(entry: Entry) -> bool:
    return "/" in entry.subject and set(entry.subject.split("/")) <= set(entry.path.parts)
