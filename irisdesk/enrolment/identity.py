"""Which eyes a person's images show, and whether those agree with their labels and with what is stored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from irisdesk.core.eyes import Eye
from irisdesk.core.messages import Message
from irisdesk.enrolment.refusals import Objection, Refusal
from irisdesk.enrolment.request import EnrolmentRequest, Intent, OfferedImage
from irisdesk.gallery import Candidate, Subject
from irisdesk.gallery.templates import StoredTemplate, ranked
from irisdesk.recognition import Risk, Template, compare_many, fuse

MAX_IMAGES = 32  # of one eye
_MOST_GROUPS = 8  # far more than one person has, so there is no need to sort out the rest


@dataclass(frozen=True)
class OfferedEye:
    """Images that a chain of matches joins, best first, by their places in the request."""

    images: Mapping[int, OfferedImage]

    @property
    def templates(self) -> list[Template]:
        return [template for image in self.images.values() if (template := image.sample.template)][:MAX_IMAGES]

    @cached_property
    def template(self) -> Template:
        return fuse(self.templates)

    @property
    def name(self) -> str:
        return next(iter(self.images.values())).name

    @property
    def side(self) -> Eye:
        return next((image.eye for image in self.images.values() if image.eye is not Eye.UNKNOWN), Eye.UNKNOWN)


@dataclass
class Placing:
    sides: dict[int, Eye] = field(default_factory=dict)  # what each image is stored as
    objections: list[Objection] = field(default_factory=list)
    kept: list[Eye] = field(default_factory=list)
    on_statement: bool = False

    def hold_back(self, message: Message) -> None:
        self.objections.append(Objection(message))


def group_by_eye(images: Mapping[int, OfferedImage]) -> list[OfferedEye]:
    groups: list[OfferedEye] = []
    for number in sorted(images, key=lambda number: -images[number].sample.quality.score):
        template = images[number].sample.template
        joined = [group for group in groups if _any_match(group.templates, template)]
        members = {place: image for group in joined for place, image in group.images.items()}
        groups = [group for group in groups if not any(group is one for one in joined)]
        groups.append(OfferedEye(members | {number: images[number]}))
        if len(groups) > _MOST_GROUPS:
            break
    return sorted(groups, key=lambda group: min(group.images))


def place(
    request: EnrolmentRequest,
    eyes: Sequence[OfferedEye],
    left_out: Sequence[OfferedImage],
    stored: Sequence[StoredTemplate],
    known: Subject | None,
) -> Placing:
    """No majority settles a disagreement: any one holds the person back."""
    placing, new = Placing(), dict[Eye, OfferedEye]()
    found = [_against(eye, stored) for eye in eyes]
    for eye, candidates in zip(eyes, found, strict=True):
        if other := next((one for one in eye.images.values() if one.eye not in (eye.side, Eye.UNKNOWN)), None):
            first = next(one for one in eye.images.values() if one.eye is eye.side)
            placing.hold_back(Refusal.BOTH_SIDES.about(image=first.name, other=other.name))
        side = None if request.intent is Intent.REPLACE else _stored_side(eye, candidates, placing)
        if side is None:
            side = eye.side
            if (rival := new.setdefault(side, eye)) is not eye:
                code = Refusal.NO_SIDES if side is Eye.UNKNOWN else Refusal.DIFFERENT_EYES
                placing.hold_back(code.about(image=rival.name, other=eye.name, side=side))
        placing.sides |= dict.fromkeys(eye.images, side)

    if len(eyes) > _MOST_GROUPS:
        placing.hold_back(Refusal.THIRD_EYE.about())
    if request.intent is Intent.REPLACE:
        _replace(request, eyes, found, placing)
    elif len({*(known.eyes if known else ()), *new}) > 2:
        placing.hold_back(Refusal.THIRD_EYE.about())
    elif known and new and request.intent is Intent.REFRESH:
        placing.hold_back(Refusal.UNPROVEN.about(subject=known.id))
    elif known and new and len(new) == len(eyes) and not _shows_stored_eye(left_out, stored):
        # No match can show that a left and a right eye are one person's, and neither can a name.
        placing.on_statement = request.same_person
        if not request.same_person:
            placing.hold_back(Refusal.UNPROVEN.about(subject=known.id))
    return placing


def _any_match(references: Sequence[Template], probe: Template | None) -> bool:
    """The first is the best, and usually enough."""
    parts = filter(None, (references[:1], references[1:]))
    return any(comparison.match for part in parts for comparison in compare_many(part, probe, Risk()))


def _against(eye: OfferedEye, stored: Sequence[StoredTemplate]) -> list[Candidate]:
    """Each stored eye, by the image that is most like it."""
    return [
        min(
            (ranked(template, [one], Risk())[0] for template in eye.templates),
            key=lambda candidate: (not candidate.comparison.match, candidate.comparison.rank),
        )
        for one in stored
    ]


def _stored_side(eye: OfferedEye, candidates: Sequence[Candidate], placing: Placing) -> Eye | None:
    """The stored eye that this is, or None for a new one."""
    matching = [one.eye for one in candidates if one.comparison.match]
    if eye.side in matching:
        return eye.side
    if matching and Eye.UNKNOWN not in (eye.side, matching[0]):
        placing.hold_back(Refusal.OTHER_SIDE.about(image=eye.name, side=matching[0]))
    elif not matching and any(one.eye is eye.side for one in candidates):
        placing.hold_back(Refusal.MISMATCH.about(image=eye.name, side=eye.side))
    return matching[0] if matching else None


def _shows_stored_eye(images: Sequence[OfferedImage], stored: Sequence[StoredTemplate]) -> bool:
    trusted = (one.sample.template for one in images if one.sample.template and not one.sample.template.suspect)
    return any(_any_match([one.template for one in stored], template) for template in trusted)


def _replace(
    request: EnrolmentRequest, eyes: Sequence[OfferedEye], found: Sequence[Sequence[Candidate]], placing: Placing
) -> None:
    """It asks about a new eye that would replace one that it does not match; or about any, if none matches."""
    pairs = [(eye, one) for eye, candidates in zip(eyes, found, strict=True) for one in candidates]
    recognised = {eye.side for eye, one in pairs if one.comparison.match}
    replacing = [(eye, one) for eye, one in pairs if eye.side not in recognised and one.eye is eye.side]
    for eye, one in (replacing or ([] if recognised else pairs))[:1]:
        placing.objections.append(Objection(Refusal.MISMATCH.about(image=eye.name, side=one.eye), eye.side, one))
    if any(one.comparison.match and one.eye is eye.side for eye, one in pairs):
        placing.kept = [side for side in request.missing if any(one.eye is side for _, one in pairs)]
