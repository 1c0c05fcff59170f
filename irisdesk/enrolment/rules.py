"""Whether a person may be stored. They are judged as a whole, and nothing here writes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from irisdesk.core.eyes import Eye
from irisdesk.core.messages import Message
from irisdesk.core.subjects import checked_text, has_hidden_characters, is_mangled, subject_id
from irisdesk.enrolment.consent import checked_consent
from irisdesk.enrolment.identity import MAX_IMAGES, OfferedEye, Placing, group_by_eye, place
from irisdesk.enrolment.refusals import Objection, Refusal
from irisdesk.enrolment.request import EnrolmentRequest, Intent, OfferedImage, Review
from irisdesk.gallery import StoredImage, Subject
from irisdesk.gallery.consent_texts import checked_consent_text
from irisdesk.gallery.searching import enrolled_as, enrolled_remounted
from irisdesk.gallery.store import Store
from irisdesk.gallery.templates import Templates
from irisdesk.liveness import Sign
from irisdesk.quality import Advice, of_a_file
from irisdesk.recognition import compare

_OF_FILES = "file", "stills"  # origins


def checked(request: EnrolmentRequest) -> EnrolmentRequest:
    """With its text as it is stored. Raises `InputError` for text that cannot be."""
    return replace(
        request,
        subject=subject_id(request.subject),
        name=checked_text(request.name, "name"),
        consent=checked_consent(request.consent),
        fields={
            checked_text(title, "field's name", required=True): checked_text(value, f"field {title}")
            for title, value in request.fields.items()
        },
        consent_text=checked_consent_text(request.consent_text),
        missing={side: checked_text(why, "reason", required=True) for side, why in request.missing.items()},
        overruled={key: checked_text(why, "reason", required=True) for key, why in request.overruled.items()},
        liveness_override=checked_text(request.liveness_override, "reason"),
        doubt_override=checked_text(request.doubt_override, "reason"),
        images=[
            replace(one, exception=checked_text(one.exception, "reason"), override=checked_text(one.override, "reason"))
            for one in request.images
        ],
    )


def objection_to_person(store: Store, request: EnrolmentRequest, known: Subject | None) -> Message | None:
    """What can be said before any image is looked at."""
    subject, consent, intent = request.subject, request.consent, request.intent
    if consent.given is False:
        return Refusal.CONSENT_REFUSED.about(answer=consent.note or "no")
    if intent in (Intent.NEW, Intent.REPLACE) and not consent.given:
        return Refusal.CONSENT_NEEDED.about()
    if known.held if known else store.people.claiming(subject):
        return Refusal.HELD.about(subject=subject)
    if known:
        return Refusal.ID_TAKEN.about(subject=known.id) if intent is Intent.NEW else None
    if intent in (Intent.REPLACE, Intent.REFRESH):
        return Refusal.NOT_ENROLLED.about(subject=subject)
    if is_mangled(subject):
        return Refusal.MANGLED_ID.about(subject=subject)
    if has_hidden_characters(subject):
        return Refusal.HIDDEN_IN_ID.about(subject=subject)
    if (erased_at := store.people.erased_at(subject)) and request.consented_anew is not True:
        return Refusal.ERASED.about(subject=subject, date=erased_at[:10])
    return None


def review(store: Store, request: EnrolmentRequest, rehearsed: Sequence[Templates] = ()) -> Review:
    """Call it inside a transaction. `rehearsed` holds the eyes that a dry run would have stored by now."""
    request = checked(request)
    known = store.people.find(request.subject)
    if message := objection_to_person(store, request, known):
        return Review(request, known, Objection(message))

    adding_to = store.samples.of(known.id) if known and request.intent is Intent.ADD else []
    left_out = {number: why for number, image in enumerate(request.images) if (why := _why_left_out(image, adding_to))}
    already = {number for number, why in left_out.items() if why.code is Refusal.ALREADY_STORED}
    eyes = group_by_eye({number: one for number, one in enumerate(request.images) if number not in left_out})
    if not (eyes or already):
        return Review(request, known, Objection(Refusal.NO_IMAGE.about()), left_out)

    others = [request.images[number] for number in left_out]
    placing = place(request, eyes, others, store.templates.of(known.id) if known else [], known)
    overruled: dict[object, Objection] = {}
    unstored = [request.images[number] for number in left_out if number not in already]
    for objection in _objections(request, known, eyes, unstored, placing, [store.templates, *rehearsed]):
        if not request.reason_to_overrule(objection):
            return Review(request, known, objection, left_out)
        overruled.setdefault(objection.key, objection)

    to_store, surplus = _within_limit(request, placing.sides, adding_to)
    fusions = {tuple(one.to_bytes() for one in eye.templates): eye.template for eye in eyes}
    passed = list(overruled.values())
    return Review(
        request, known, None, left_out | surplus, to_store, passed, placing.kept, placing.on_statement, fusions
    )


def _why_left_out(image: OfferedImage, stored: Sequence[StoredImage]) -> Message | None:
    sample = image.sample
    if any(one.digest == sample.digest and image.eye in (one.eye, Eye.UNKNOWN) for one in stored):
        return Refusal.ALREADY_STORED.about()
    if sample.template and sample.template.suspect and not image.override:
        return Refusal.LOOKS_FAKE.about(cause=Sign.LOOKS_FAKE)
    quality = sample.quality.for_enrolment
    if sample.template is None or not (quality.usable or image.exception):
        advice = quality.advice_code
    elif sample.template.is_comparable:
        return None
    else:
        advice = Advice.LITTLE_DETAIL
    return Refusal.POOR_IMAGE.about(advice=of_a_file(advice) if image.origin in _OF_FILES else advice)


def _objections(
    request: EnrolmentRequest,
    known: Subject | None,
    eyes: Sequence[OfferedEye],
    left_out: Sequence[OfferedImage],
    placing: Placing,
    galleries: Sequence[Templates],
) -> Iterator[Objection]:
    """The cheap ones come first, since only the first is needed."""
    renames = known and known.name and request.name and known.name.casefold() != request.name.casefold()
    if known and renames and request.intent is Intent.ADD:
        yield Objection(Refusal.NAME_DIFFERS.about(stored=known.name, name=request.name))
    for image in request.images:
        if Eye.UNKNOWN not in (image.eye, image.sample.eye) and image.eye is not image.sample.eye:
            yield Objection(Refusal.WRONG_SIDE_IN_RECORD.about(image=image.name, side=image.sample.eye))
    yield from (objection for objection in placing.objections if objection.other is None)

    # An eye that is not stored can still show that the person is here under another ID.
    probes = [(eye.side, eye.template) for eye in eyes]
    unstored = [(image.eye, image.sample.template) for image in left_out]
    for side, template in unstored + [other for image in request.images for other in image.beside]:
        if template and not any(compare(probe, template).match for _, probe in probes):
            probes.append((side, template))
    for side, probe in probes:  # against both sides of everyone, since operators swap them
        for found in enrolled_as(probe, *galleries):
            if known is None or found.subject != known.id:
                code, cause = Refusal.IN_DOUBT if found.comparison.doubt else Refusal.DUPLICATE, found.comparison.doubt
                yield Objection(code.about(other=found.subject, side=found.eye, cause=cause), side, found)
    for eye in eyes:
        for found in enrolled_remounted(eye.template, *galleries):
            # A re-enrolment is how a person's own record is brought into line with a new mounting.
            if known is None or found.subject != known.id or request.intent is not Intent.REPLACE:
                yield Objection(Refusal.REMOUNTED.about(other=found.subject, side=found.eye), eye.side, found)
    yield from (objection for objection in placing.objections if objection.other)


def _within_limit(
    request: EnrolmentRequest, sides: Mapping[int, Eye], stored: Sequence[StoredImage]
) -> tuple[dict[int, Eye], dict[int, Message]]:
    """The best images of each eye that there is room for, and the rest."""
    held = {side: {one.digest for one in stored if one.eye is side} for side in Eye}
    to_store, surplus = {}, {}
    for number in sorted(sides, key=lambda number: -request.images[number].sample.quality.score):
        digest, side = request.images[number].sample.digest, sides[number]
        if digest in held[side]:
            surplus[number] = Refusal.ALREADY_STORED.about()
        elif len(held[side]) >= MAX_IMAGES:
            surplus[number] = Refusal.TOO_MANY_IMAGES.about(limit=MAX_IMAGES)
        else:
            held[side].add(digest)
            to_store[number] = side
    return dict(sorted(to_store.items())), surplus
