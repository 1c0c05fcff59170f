"""What goes into a gallery, and what comes out."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from statistics import median

from irisdesk.analysis import Analysis
from irisdesk.core.arrays import Grey
from irisdesk.core.eyes import Eye
from irisdesk.quality import Quality
from irisdesk.recognition import Comparison, Risk, Template


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@dataclass(frozen=True)
class Portrait:
    """All that a gallery needs of an `Analysis`, small enough to pass between processes."""

    eye: Eye
    quality: Quality
    template: Template | None
    centre: complex
    digest: bytes
    png: bytes

    @classmethod
    def of(cls, result: Analysis) -> "Portrait":
        png = result.png if result.template else b""
        return cls(result.eye, result.quality, result.template, result.centre, result.digest, png)


@dataclass(frozen=True)
class NewEye:
    """Pictures of one eye, ready to store."""

    eye: Eye
    samples: Sequence[Analysis | Portrait]
    origin: str = "file"
    camera: str = ""
    exception: str = ""  # why it is stored although a check failed


@dataclass(frozen=True)
class Enrolment:
    subject: str
    eye: Eye
    enrolled: bool
    reason: str | None = None


@dataclass(frozen=True)
class Subject:
    id: str
    name: str
    consent: str
    operator: str
    enrolled_at: str
    eyes: tuple[Eye, ...]


@dataclass(frozen=True)
class EnrolledEye:
    eye: Eye
    enrolled_at: str
    algorithm: str
    samples: int
    # The rest describe the best sample, and are empty for a template added without an image.
    image: Grey | None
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
    subject: str
    eye: Eye
    comparison: Comparison


@dataclass(frozen=True)
class Identification:
    candidates: tuple[Candidate, ...]  # the closest eye of each of the closest people, best first
    threshold: float
    gallery_size: int
    refused: bool = False  # the probe looked like a fake, so nobody was searched

    @classmethod
    def refusal(cls, risk: Risk) -> "Identification":
        return cls((), risk.threshold, risk.gallery_size, refused=True)

    @property
    def outcome(self) -> str:
        return "refused as a fake" if self.refused else "match" if self.match else "no match"

    @property
    def match(self) -> Candidate | None:
        return self.candidates[0] if self.candidates and self.candidates[0].comparison.match else None

    @property
    def subject(self) -> str | None:
        return self.match.subject if self.match else None

    @property
    def eye(self) -> Eye | None:
        return self.match.eye if self.match else None

    @property
    def distance(self) -> float | None:
        """To the closest eye, whether or not it matches."""
        return self.candidates[0].comparison.distance if self.candidates else None


@dataclass(frozen=True)
class LogEntry:
    at: str
    operator: str
    action: str
    subject: str
    detail: str
