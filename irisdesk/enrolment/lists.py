"""From the rows of a manifest or a folder to one request for each person."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from irisdesk.analysis.batches import Analysed, analyse_each
from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.core.messages import Message
from irisdesk.core.subjects import subject_key
from irisdesk.enrolment.consent import declared_yeses, listed_consent, withholds_consent
from irisdesk.enrolment.refusals import Refusal
from irisdesk.enrolment.request import EnrolmentRequest, EyeImage, OfferedImage
from irisdesk.enrolment.rules import checked
from irisdesk.formats.dates import parse_dates
from irisdesk.formats.manifest import Entry
from irisdesk.gallery import Consent
from irisdesk.quality import Policy
from irisdesk.recognition import Template
from irisdesk.runtime.progress import Progress

MAX_ROWS = 2000  # of one person, whose images are all in memory at once


@dataclass(frozen=True)
class Statements:
    """What the user says about a whole list."""

    consent: Consent = field(default_factory=Consent)  # for rows that have none of their own
    consent_means_yes: Collection[str] = ()
    consented_anew: Collection[str] = ()  # IDs
    same_person: Collection[str] = ()  # IDs
    exception: str = ""
    override: str = ""


class ListedImage(NamedTuple):
    entry: Entry
    exception: str = ""
    origin: str = "file"
    operator: str = ""
    taken_at: str = ""


@dataclass(frozen=True)
class Applicant:
    """One person of a list. Their `request` has no images until those are analysed."""

    request: EnrolmentRequest
    rows: dict[int, ListedImage]  # by place in the list
    refusal: Message | None = None  # holds them back before any image is read


def applicants_in(entries: Sequence[Entry], statements: Statements) -> list[Applicant]:
    """In the order of their first rows. A row with no usable ID is an applicant of its own."""
    declared = declared_yeses(statements.consent_means_yes)
    try:
        dates = parse_dates([entry.consent_date for entry in entries])
    except InputError as error:
        raise InputError(f"consent date: {error}") from None
    withheld = {entry.path: entry for entry in entries if withholds_consent(entry, declared)}
    if nameless := next((one for one in withheld.values() if not (one.subject or one.stated_subject)), None):
        raise InputError(f"the row of {nameless.name} does not give consent, and has no ID to say whose; fill it in")
    places: dict[str | int, list[int]] = defaultdict(list)
    for place, entry in enumerate(entries):
        places[subject_key(entry.subject) or place].append(place)

    applicants = []
    for own in places.values():
        rows = [entries[place] for place in own]
        names = list({row.person.casefold(): row.person for row in reversed(rows) if row.person}.values())[::-1]
        date = next((day.isoformat() for place in own if (day := dates[place])), "")
        consent = listed_consent(rows, declared, statements.consent, date)
        request, refusal = EnrolmentRequest(rows[0].subject or rows[0].stated_subject), None
        if not rows[0].subject:
            refusal = Refusal.BAD_LABEL.about(cause=rows[0].problem) if rows[0].problem else Refusal.NO_ID.about()
        elif isinstance(consent, Message):
            refusal = consent
        elif contested := next((withheld[row.path] for row in rows if row.path in withheld), None):
            refusal = Refusal.CONSENT_CONTESTED.about(
                image=contested.name, other=contested.subject or contested.stated_subject
            )
        elif len(rows) > MAX_ROWS:
            refusal = Refusal.TOO_MANY_ROWS.about(count=len(rows), limit=MAX_ROWS)
        elif len(names) > 1:
            refusal = Refusal.TWO_NAMES.about(name=names[0], other=names[1])
        else:
            request = replace(request, name=next(iter(names), ""), consent=consent)
        applicants.append(Applicant(request, {place: ListedImage(entries[place]) for place in own}, refusal))
    return applicants


def with_statements(applicants: Sequence[Applicant], statements: Statements) -> list[Applicant]:
    """An ID that is named in a statement but not in the list is refused, since it is probably mistyped."""
    anew, same = ({subject_key(one) for one in ids} for ids in (statements.consented_anew, statements.same_person))
    listed = {subject_key(applicant.request.subject) for applicant in applicants}
    for subject in (*statements.consented_anew, *statements.same_person):
        if subject_key(subject) not in listed:
            raise InputError(f"{subject!r} is not among the subjects to enrol")

    def stated(applicant: Applicant) -> Applicant:
        key = subject_key(applicant.request.subject)
        try:
            request = checked(replace(applicant.request, consented_anew=key in anew, same_person=key in same))
        except InputError as error:
            unfit = Refusal.BAD_LABEL.about(cause=str(error))
            return replace(applicant, refusal=unfit if key else applicant.refusal or unfit)
        return replace(applicant, request=request)

    return list(map(stated, applicants))


@dataclass(frozen=True)
class Application:
    """An applicant whose images have been analysed."""

    applicant: Applicant
    request: EnrolmentRequest
    unreadable: dict[int, Message]  # by place in the list; the other rows are the request's images, in order


def analyse_applicants(
    applicants: Sequence[Applicant], statements: Statements, policy: Policy, progress: Progress
) -> Iterator[Application]:
    """The images of someone who has not consented are never even read."""
    entries = [row.entry for one in applicants if not one.refusal for row in one.rows.values()]
    analysed = iter(progress(analyse_each(entries, _eye_image, policy), len(entries), "Analysing"))
    for applicant in applicants:
        images, unreadable = [], {}
        rows = {} if applicant.refusal else applicant.rows
        for (place, row), (side, sample, beside) in zip(rows.items(), islice(analysed, len(rows)), strict=True):
            if isinstance(sample, str):
                unreadable[place] = Refusal.UNREADABLE.about(cause=sample)
                continue
            override = statements.override if sample.template and sample.template.suspect else ""
            provenance = row.origin, row.entry.camera, row.exception or statements.exception, override
            images.append(OfferedImage(side, sample, row.entry.name, *provenance, row.operator, row.taken_at, beside))
        yield Application(
            applicant, replace(applicant.request, images=images, doubt_override=statements.override), unreadable
        )
    next(analysed, None)  # lets the progress and the workers finish


def _eye_image(result: Analysed) -> tuple[Eye, EyeImage | str, list[tuple[Eye, Template]]]:
    beside = [(eye.eye, eye.template) for eye in result.eyes if eye is not result.best and eye.template]
    return result.side, EyeImage.of(result.best) if result.best else str(result.error), beside
