"""The images of a batch with their labels, from whatever listed them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from irisdesk.core.arrays import Grey
from irisdesk.core.errors import IrisdeskError
from irisdesk.core.eyes import Eye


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


class Listing(list[Entry]):
    """A list of entries that also knows what its source held besides.

    Attributes:
        unused_columns: The headers of a manifest's columns that were neither read nor ignored on request.
        skipped: The files in a folder that were not taken for images.
    """

    def __init__(self, entries: Iterable[Entry] = (), *sources: "Listing") -> None:
        """What the `sources` left out is carried over."""
        super().__init__(entries)
        self.unused_columns: list[str] = [header for source in sources for header in source.unused_columns]
        self.skipped: list[Path] = [path for source in sources for path in source.skipped]
