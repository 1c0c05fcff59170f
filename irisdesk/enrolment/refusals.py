"""Why a person is held back, or one image is left out."""

from dataclasses import dataclass

from irisdesk.core.eyes import Eye
from irisdesk.core.messages import Code, Message
from irisdesk.gallery import Candidate


class Refusal(Code):
    # Any of these holds back the whole person.
    BAD_LABEL = "bad_label", "{cause}"
    NO_ID = "no_id", "it has no subject ID"
    MANGLED_ID = "mangled_id", "{subject!r} is what a spreadsheet writes in place of an ID; correct it at the source"
    HIDDEN_IN_ID = "hidden_in_id", "the ID {subject!r} holds a character that cannot be seen; type it again"
    TOO_MANY_ROWS = "too_many_rows", "this ID has {count:,} rows, which is over the limit of {limit:,}"
    CONSENT_REFUSED = "consent_refused", "no consent: it is recorded as {answer!r}"
    CONSENT_UNCLEAR = "consent_unclear", "no consent: {answer!r} is not a plain yes"
    CONSENT_BLANK = "consent_blank", "no consent: a cell of the consent column is empty"
    CONSENT_CONTESTED = "consent_contested", "no consent: {image} is also listed under {other}, without a yes"
    CONSENT_NEEDED = "consent_needed", "record the person's consent first"
    ERASED = "erased", "{subject} was erased on {date}, and comes back only with new consent"
    ID_TAKEN = "id_taken", "the ID {subject} is taken; choose another, or re-enrol that person from the gallery"
    HELD = "held", "the ID {subject} is held for review, and a supervisor must decide that case first"
    NOT_ENROLLED = "not_enrolled", "nobody is enrolled as {subject}"
    NAME_DIFFERS = "name_differs", "this ID belongs to {stored}, not {name}"
    TWO_NAMES = "two_names", "this ID is listed under two names, {name} and {other}"
    WRONG_SIDE_IN_RECORD = "wrong_side_in_record", "{image} is labelled as a {side} eye"
    DUPLICATE = "duplicate", "already enrolled as {other} ({side} eye)"
    IN_DOUBT = "in_doubt", "cannot tell whether this is {other} ({side} eye): {cause}"
    REMOUNTED = (
        "remounted",
        "already enrolled as {other} ({side} eye), from a mirrored or turned picture; check the camera's mounting",
    )
    MISMATCH = "mismatch", "{image} does not match the {side} eye already enrolled for this subject"
    OTHER_SIDE = "other_side", "{image} is already enrolled as this subject's {side} eye"
    BOTH_SIDES = "both_sides", "{image} and {other} show the same eye, but are given as left and right"
    DIFFERENT_EYES = "different_eyes", "{image} and {other} do not match, but are both given as the {side} eye"
    NO_SIDES = "no_sides", "{image} and {other} do not match, and no side tells them apart"
    THIRD_EYE = "third_eye", "this would give the subject more than two eyes"
    UNPROVEN = "unproven", "{subject} is already enrolled, and no image here matches their stored eye"
    NO_IMAGE = "no_image", "none of the images can be stored"
    # These leave out one image.
    UNREADABLE = "unreadable", "{cause}"
    LOOKS_FAKE = "looks_fake", "it {cause}"
    POOR_IMAGE = "poor_image", "{advice}"
    TOO_MANY_IMAGES = "too_many_images", "this eye already has the limit of {limit} images"
    ALREADY_STORED = "already_stored", "this image was already stored"


ObjectionKey = tuple[Code, str]


@dataclass(frozen=True)
class Objection:
    """Why a person cannot be stored as asked."""

    message: Message
    eye: Eye = Eye.UNKNOWN  # the new one that is in question
    other: Candidate | None = None  # the stored eye that it matches, or should; only these can be overruled

    @property
    def code(self) -> Code:
        return self.message.code

    @property
    def key(self) -> ObjectionKey:
        """Overruling it once covers both eyes."""
        return self.code, self.other.subject if self.other else ""
