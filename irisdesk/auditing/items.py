"""What an audit keeps of each image, and what it finds."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from irisdesk.analysis.batches import Analysed
from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import subject_key
from irisdesk.formats.manifest import Entry
from irisdesk.quality import Quality
from irisdesk.recognition import Template


class Kind(StrEnum):
    DUPLICATE_SUBJECT = "duplicate_subject"
    MIXED_IDENTITY = "mixed_identity"
    SWAPPED_EYES = "swapped_eyes"
    DUPLICATE_FILE = "duplicate_file"
    SUSPECT_PRESENTATION = "suspect_presentation"
    UNREADABLE = "unreadable"
    POOR_QUALITY = "poor_quality"


TITLES = {
    Kind.DUPLICATE_SUBJECT: "One person under two IDs",
    Kind.MIXED_IDENTITY: "Two people under one ID",
    Kind.SWAPPED_EYES: "Swapped eyes",
    Kind.DUPLICATE_FILE: "Repeated files",
    Kind.SUSPECT_PRESENTATION: "Possible fakes",
    Kind.UNREADABLE: "Unreadable files",
    Kind.POOR_QUALITY: "Poor images",
}


@dataclass(frozen=True, slots=True)
class Item:
    """One eye of one file, without its pixels."""

    entry: Entry
    eye: Eye
    quality: Quality | None = None  # None if the file is unreadable
    template: Template | None = None
    digest: bytes = b""
    error: str = ""
    leftness: float = 0.0  # log odds, by its shape, that it is a left eye

    @classmethod
    def all_of(cls, result: Analysed) -> list[Self]:
        """A file that is labelled with a side counts as that one eye. Its `load` holds pixels, so is dropped."""
        entry, labelled = replace(result.entry, load=None), result.entry.eye is not Eye.UNKNOWN
        eyes = [result.best] if labelled and result.best else result.eyes
        found = [
            cls(
                entry,
                entry.eye if labelled else eye.eye,
                eye.quality,
                eye.template,
                eye.digest,
                leftness=eye.orientation.leftness,
            )
            for eye in eyes
        ]
        return found or [cls(entry, entry.eye, error=str(result.error))]

    @property
    def usable(self) -> bool:
        return self.quality is not None and self.quality.usable

    @property
    def label(self) -> tuple[str, Eye]:
        return subject_key(self.entry.subject), self.eye

    @property
    def verdict(self) -> str:
        return self.quality.advice if self.quality else self.error

    def value(self, measure: str) -> float:
        """Of a measure or of "score"; NaN without an iris."""
        if self.quality is None or not self.quality.has_iris:
            return float("nan")
        return self.quality.score if measure == "score" else self.quality.values[measure]


@dataclass(frozen=True)
class Finding:
    kind: Kind
    subjects: list[str]
    paths: list[str]
    detail: str

    @classmethod
    def about(cls, kind: Kind, items: Iterable[Item], detail: str, also: Iterable[str] = ()) -> Self:
        entries = [item.entry for item in items]
        subjects = sorted({entry.subject for entry in entries}.union(also) - {""})
        return cls(kind, subjects, list(dict.fromkeys(entry.name for entry in entries)), detail)
