"""What is asked of an enrolment, and what comes of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from irisdesk.analysis import Analysis
from irisdesk.core.eyes import Eye
from irisdesk.core.messages import Code, Message
from irisdesk.enrolment.refusals import Objection, ObjectionKey, Refusal
from irisdesk.formats.history import ImageHistory
from irisdesk.gallery import Consent, Subject
from irisdesk.gallery.templates import Fusions
from irisdesk.quality import Quality
from irisdesk.recognition import Template


class Intent(Enum):
    ADD = auto()  # a new person, or more images of one who is stored
    NEW = auto()  # a new person, at a station
    REPLACE = auto()  # new eyes in place of a stored person's, at a station
    REFRESH = auto()  # new images in place of those of the stored eye that they match


@dataclass(frozen=True)
class EyeImage:
    """All that a gallery needs of an `Analysis`, small enough to pass between processes."""

    eye: Eye
    quality: Quality
    template: Template | None
    centre: complex
    digest: bytes
    png: bytes
    history: ImageHistory

    @classmethod
    def of(cls, result: Analysis) -> "EyeImage":
        png = result.png if result.template else b""
        return cls(result.eye, result.quality, result.template, result.centre, result.digest, png, result.history)


@dataclass(frozen=True)
class OfferedImage:
    eye: Eye
    sample: Analysis | EyeImage
    name: str = "the image"  # what a refusal calls it
    origin: str = "file"
    camera: str = ""
    exception: str = ""  # a reason to store it although it is poor
    override: str = ""  # a reason to trust it although it looks fake, or showed no sign of life
    # For an image that another gallery took. The defaults are whoever acts, and now.
    operator: str = ""
    taken_at: str = ""
    beside: Sequence[tuple[Eye, Template]] = ()  # the picture's other eye: not stored, but it shows who this is


@dataclass(frozen=True)
class EnrolmentRequest:
    """One whole person."""

    subject: str
    images: Sequence[OfferedImage] = ()
    name: str = ""
    consent: Consent = field(default_factory=Consent)
    intent: Intent = Intent.ADD
    missing: Mapping[Eye, str] = field(default_factory=dict)  # the sides that cannot be enrolled, and why
    # Statements by whoever acts. Each is logged if the enrolment rests on it.
    consented_anew: bool = False  # this ID was erased, and its owner has agreed again
    same_person: bool = False  # a new eye is the stored person's, though no match shows it
    overruled: Mapping[ObjectionKey, str] = field(default_factory=dict)  # with the reasons
    liveness_override: str = ""  # a reason for trusting a picture that is not among the images
    doubt_override: str = ""  # a reason to go on past everyone of whom it cannot be told
    # For a person whom another gallery enrolled.
    operator: str = ""
    enrolled_at: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)  # they come before those of the site's list
    consent_text: str = ""  # the words that `consent.version` stands for

    def reason_to_overrule(self, objection: Objection) -> str:
        """Empty if it stands."""
        if objection.other is None:
            return ""
        return self.overruled.get(objection.key, self.doubt_override if objection.code is Refusal.IN_DOUBT else "")


@dataclass(frozen=True)
class EnrolmentResult:
    """What became of one image.

    Attributes:
        subject: The ID that it was offered under.
        eye: The side that it was stored as, or else offered as.
        enrolled: Whether the gallery now holds it.
        remark: Why not, or that it was already stored.
    """

    subject: str
    eye: Eye
    enrolled: bool
    remark: Message | None = None

    @property
    def reason(self) -> str | None:
        """`remark` in English."""
        return self.remark.english if self.remark else None

    @property
    def reason_code(self) -> Code | None:
        """A stable identifier of `remark`, such as `"duplicate"`."""
        return self.remark.code if self.remark else None


@dataclass(frozen=True)
class Review:
    """What the rules make of a request. Images are known by their place in it."""

    request: EnrolmentRequest
    known: Subject | None  # whoever has the ID now
    objection: Objection | None = None  # the first that stands; nothing is stored then
    left_out: Mapping[int, Message] = field(default_factory=dict)
    to_store: Mapping[int, Eye] = field(default_factory=dict)  # with the side that each is stored as
    overruled: Sequence[Objection] = ()
    kept: Sequence[Eye] = ()  # of a re-enrolment: stored eyes that are missing today, and stay
    on_statement: bool = False  # a new eye joins a stored person only because the user says that it is theirs
    fusions: Fusions = field(default_factory=dict, repr=False)  # so that saving need not make them again

    @property
    def held_back(self) -> Message | None:
        """The one reason that stands for all the images. If none of them is fit, each has its own."""
        return self.objection.message if self.objection and self.objection.code is not Refusal.NO_IMAGE else None

    @property
    def trusted_for(self) -> list[str]:
        """The reasons for which what looks fake, or showed no sign of life, is trusted."""
        reasons = (*(self.request.images[number].override for number in self.to_store), self.request.liveness_override)
        return list(filter(None, dict.fromkeys(reasons)))

    @property
    def passes_a_check(self) -> bool:
        """Whether it is stored only because somebody overrules a duplicate, a mismatch or a suspected fake."""
        return not self.objection and bool(self.overruled or self.trusted_for)

    def results(self) -> list[EnrolmentResult]:
        """One for each image."""
        results = []
        for place, image in enumerate(self.request.images):
            remark = self.held_back or self.left_out.get(place)
            enrolled = remark is None or remark.code is Refusal.ALREADY_STORED
            results.append(EnrolmentResult(self.request.subject, self.to_store.get(place, image.eye), enrolled, remark))
        return results
