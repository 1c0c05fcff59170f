"""What an audit keeps of each image, and what it finds."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from irisdesk.analysis.batches import Analysed
from irisdesk.core.eyes import Eye
from irisdesk.core.messages import Code, Message
from irisdesk.core.subjects import subject_key
from irisdesk.formats.manifest import Entry
from irisdesk.quality import Quality
from irisdesk.recognition import Template


class Kind(Code):
    DUPLICATE_SUBJECT = "duplicate_subject", "One person under two IDs"
    MIXED_IDENTITY = "mixed_identity", "Two people under one ID"
    SWAPPED_EYES = "swapped_eyes", "Swapped eyes"
    DUPLICATE_FILE = "duplicate_file", "Repeated files"
    SUSPECT_PRESENTATION = "suspect_presentation", "Possible fakes"
    UNREADABLE = "unreadable", "Unreadable files"
    POOR_QUALITY = "poor_quality", "Poor images"


class Ground(Code):
    """Why a finding was made."""

    UNDER_BOTH_IDS = "under_both_ids", "The same eye is filed under both IDs."
    LEFT_IS_RIGHT = "left_is_right", "Labelled left, but matches this subject's right eye."
    RIGHT_IS_LEFT = "right_is_left", "Labelled right, but matches this subject's left eye."
    MATCHES_ANOTHER = "matches_another", "Matches {subject}, not the other images under its own ID."
    MATCHES_NONE = "matches_none", "A good image that matches none of the others under its ID."
    SHAPE_SWAPPED = "shape_swapped", "By their shape, this subject's eyes are labelled the wrong way round throughout."
    SHAPE_ODD = "shape_odd", "By their shape, this subject's eyes are labelled the opposite way to the rest."
    SAME_PIXELS = "same_pixels", "The same pixels, {count} times."
    LOOKS_FAKE = "looks_fake", "It looks like a print, a screen, a textured lens or an artificial eye."
    CANNOT_BE_READ = "cannot_be_read", "{error}"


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
    def advice(self) -> Message:
        return self.quality.file_advice.about() if self.quality else Ground.CANNOT_BE_READ.about(error=self.error)

    @property
    def verdict(self) -> str:
        return self.advice.english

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
    ground: Message
    examples: tuple[Item, ...] = field(repr=False, compare=False)  # an image at fault, and any that shows it up

    @classmethod
    def about(cls, kind: Kind, items: Iterable[Item], ground: Message, beside: Item | None = None) -> Self:
        """`beside` is the image to hold the first of `items` against."""
        items = list(items)
        examples = (items[0], beside) if beside else (items[0],)
        subjects = {item.entry.subject for item in items}
        if beside and beside.label[0] not in {item.label[0] for item in items}:
            subjects.add(beside.entry.subject)
        paths = list(dict.fromkeys(item.entry.name for item in items))
        return cls(kind, sorted(subjects - {""}), paths, ground, examples)

    @property
    def detail(self) -> str:
        return self.ground.english
