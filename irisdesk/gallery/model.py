"""What comes out of a gallery."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from statistics import median
from typing import NamedTuple

from irisdesk.core.arrays import Grey
from irisdesk.core.eyes import Eye
from irisdesk.core.messages import Code
from irisdesk.formats.history import ImageHistory
from irisdesk.gallery.consent import Consent
from irisdesk.recognition import Comparison, Decision, Risk


@dataclass(frozen=True)
class Subject:
    """An enrolled person.

    Attributes:
        id: As it was first typed.
        name: Empty if none was given.
        consent: What was recorded of it.
        operator: Who first enrolled them.
        enrolled_at: When, as ISO 8601 in UTC.
        eyes: The sides that are stored.
        held: They came from another station in a conflict, and are not recognised until it is decided.
        claimed: The ID that they were given, if it is in dispute; `id` then has a mark added.
    """

    id: str
    name: str
    consent: Consent
    operator: str
    enrolled_at: str
    eyes: tuple[Eye, ...]
    held: bool = False
    claimed: str = ""

    @property
    def own_id(self) -> str:
        """Without any mark."""
        return self.claimed or self.id


class StoredImage(NamedTuple):
    """One enrolment image, without its pixels."""

    id: int
    subject: str
    eye: Eye
    centre: complex  # of the enrolled iris, since the image may show two
    score: float
    digest: bytes
    taken_at: str
    operator: str
    camera: str
    origin: str
    exception: str
    history: ImageHistory


@dataclass(frozen=True)
class EnrolledEye:
    """One stored eye, with its best image and its recent matches."""

    eye: Eye
    enrolled_at: str
    algorithm: str
    samples: int
    # The rest describe the best sample, and are empty for a template added without an image.
    image: Grey | None
    centre: complex  # of the enrolled iris, since the image may show two
    score: float | None
    origin: str
    exception: str
    history: tuple[tuple[str, float], ...]  # the time and distance of its latest matches, oldest first

    @property
    def age_days(self) -> int:
        return (datetime.now(UTC) - datetime.fromisoformat(self.enrolled_at)).days

    @property
    def trend(self) -> tuple[float, float] | None:
        """The median distance of its earlier and of its later matches."""
        distances = [distance for _, distance in self.history]
        half = len(distances) // 2
        return (median(distances[:half]), median(distances[half:])) if half >= 2 else None


@dataclass(frozen=True)
class Candidate:
    """An enrolled eye, and how a probe compared with it."""

    subject: str
    eye: Eye
    comparison: Comparison


class SearchOutcome(Code):
    MATCH = "match", "match"
    NO_MATCH = "no_match", "no match"
    CANNOT_TELL = "cannot_tell", "cannot tell"
    AMBIGUOUS = "ambiguous", "matches different people"
    HELD = "held_for_review", "matches a record that is held for review"
    REFUSED = "refused_as_fake", "refused as a fake"


@dataclass(frozen=True)
class Identification:
    """The answer to a search.

    Attributes:
        candidates: The closest eye of each of the closest people, best first.
        threshold: The largest distance that counts as a match at this size of gallery.
        gallery_size: How many eyes were searched.
        refused: The probe looked like a fake, so nobody was searched.
        held: The record that matches is held for review, so nobody is named.
    """

    candidates: tuple[Candidate, ...]
    threshold: float
    gallery_size: int
    refused: bool = False
    held: bool = False

    @classmethod
    def refusal(cls, risk: Risk) -> "Identification":
        return cls((), risk.threshold, risk.gallery_size, refused=True)

    @cached_property
    def matches(self) -> tuple[Candidate, ...]:
        """Every candidate that matches."""
        return tuple(candidate for candidate in self.candidates if candidate.comparison.match)

    @property
    def ambiguous(self) -> bool:
        """Whether different people match. Nobody is named then."""
        return len(self.matches) > 1

    @property
    def match(self) -> Candidate | None:
        """The one person who matches, if there is exactly one."""
        return self.matches[0] if len(self.matches) == 1 and not self.held else None

    @property
    def outcome(self) -> SearchOutcome:
        if self.refused:
            return SearchOutcome.REFUSED
        if self.ambiguous:
            return SearchOutcome.AMBIGUOUS
        if self.matches:
            return SearchOutcome.HELD if self.held else SearchOutcome.MATCH
        unclear = self.candidates and self.candidates[0].comparison.decision is Decision.CANNOT_TELL
        return SearchOutcome.CANNOT_TELL if unclear else SearchOutcome.NO_MATCH

    @property
    def subject(self) -> str | None:
        """The ID of `match`."""
        return self.match.subject if self.match else None

    @property
    def eye(self) -> Eye | None:
        """The enrolled side that matched."""
        return self.match.eye if self.match else None

    @property
    def distance(self) -> float | None:
        """To the eye that matches, or else to the closest."""
        return (self.match or self.candidates[0]).comparison.distance if self.candidates else None
