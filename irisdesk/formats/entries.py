"""The images of a batch with their labels, from whatever listed them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from irisdesk.core.arrays import Grey
from irisdesk.core.errors import IrisdeskError
from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import is_mangled

NOBODY = {"n/a", "#n/a", "unknown", "?", "-"}  # as subjects, these would make one person of several
_MOST_NAMED = 20


@dataclass(frozen=True, slots=True)
class Entry:
    """One image of a batch. Its labels are text as the source had it: nothing here says what a consent cell means."""

    name: str  # how reports call it
    path: Path
    subject: str = ""
    eye: Eye = Eye.UNKNOWN
    session: str = ""
    date: str = ""
    operator: str = ""
    camera: str = ""
    load: Callable[[], Grey] | None = None  # for an image that is not a file of its own
    person: str = ""  # the subject's name
    consent: str | None = None  # None without such a column, and empty for a blank cell
    refusal: str | None = None  # likewise, for a column in which a tick means no
    consent_note: str = ""
    consent_date: str = ""
    problem: str = ""  # why there is no usable subject
    stated_subject: str = ""  # what stood in its place

    def unreadable(self, error: IrisdeskError) -> "Entry":
        """The same entry, which raises `error` when it is loaded."""

        def fail() -> Grey:
            raise error

        return replace(self, load=fail)


def subject_labels(stated: str, *, mangled: bool = False) -> dict[str, str]:
    """The fields of an `Entry` for what stands where its ID should."""
    if mangled or is_mangled(stated):
        problem = f"a spreadsheet wrote {stated!r} in place of the ID; format the column as text and enter it again"
        return {"subject": "", "stated_subject": stated, "problem": problem}
    return {"subject": "", "stated_subject": stated} if stated.casefold() in NOBODY else {"subject": stated}


class Listing(list[Entry]):
    """A list of entries that also knows what its source held besides.

    Attributes:
        unused_columns: The headers of a manifest's columns that were neither read nor ignored on request.
        unused_sheets: The names of the other sheets of a workbook.
        skipped: The files in a folder that were not taken for images, and the links that led to no new folder.
    """

    def __init__(self, entries: Iterable[Entry] = (), *sources: "Listing") -> None:
        """What the `sources` left out is carried over."""
        super().__init__(entries)
        self.unused_columns: list[str] = [header for source in sources for header in source.unused_columns]
        self.unused_sheets: list[str] = [name for source in sources for name in source.unused_sheets]
        self.skipped: list[Path] = [path for source in sources for path in source.skipped]

    @property
    def notes(self) -> list[str]:
        """A sentence for each kind of thing that was left out."""
        notes = []
        if self.unused_columns:
            notes.append(f"Columns that were not used: {', '.join(map(repr, self.unused_columns))}.")
        if self.unused_sheets:
            notes.append(f"Sheets that were not read: {', '.join(map(repr, self.unused_sheets))}.")
        if paths := [str(path) for path in self.skipped]:
            notes.append(f"Files that were not read as images ({len(paths):,}): {some_of(paths)}.")
        return notes


def some_of(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more
