"""A person's record in the operator's words."""

from irisdesk.core.clock import local_time
from irisdesk.core.eyes import Eye
from irisdesk.enrolment import Refusal
from irisdesk.gallery import Consent, EnrolledEye, Subject
from irisdesk.gallery.listing import Override
from irisdesk.gui.language import tr, worded
from irisdesk.gui.naming import origin_name


def side_name(eye: Eye) -> str:
    return tr("{side}", side=eye)


def about_person(person: Subject) -> list[str]:
    enrolled = tr("Enrolled {day} by {operator}.", day=local_time(person.enrolled_at)[:10], operator=person.operator)
    return [enrolled, *_about_consent(person.consent)]


def about_fields(fields: dict[str, str]) -> list[str]:
    return [tr("{name}: {value}", name=name, value=value) for name, value in fields.items()]


def about_holding(person: Subject) -> str:
    if person.claimed:
        return tr("⚠ Held for review, since the ID {subject} is in dispute.", subject=person.claimed)
    return tr("⚠ Held for review. Nobody is recognised as this person until a supervisor decides.")


def about_override(override: Override) -> str:
    if override.check == Refusal.MISMATCH:
        what = tr("The new eyes did not match the stored ones")
    elif override.other:
        what = tr("Also matches {subject}", subject=override.other)
    else:
        what = tr("Trusted without a sign of life")
    return tr(
        "⚠ {what}. Overridden {day} by {operator}: {reason}",
        what=what,
        day=local_time(override.at)[:10],
        operator=override.approved_by or override.operator,
        reason=override.reason,
    )


def about_eye(eye: EnrolledEye) -> str:
    lines = [tr("Age in days: {days:,}", days=eye.age_days), tr("Recent matches: {count}", count=len(eye.history))]
    if trend := eye.trend:
        lines.append(tr("Distance {earlier:.2f} → {later:.2f}", earlier=trend[0], later=trend[1]))
    if eye.score is not None:
        lines.append(tr("Score {score:.0f}, images: {count}", score=eye.score, count=eye.samples))
        lines.append(tr("Source: {origin}", origin=origin_name(eye.origin)))
    if eye.exception:
        lines.append(tr("Exception: {reason}", reason=eye.exception))
    return "\n".join(lines)


def _about_consent(consent: Consent) -> list[str]:
    if consent.method:
        lines = [tr("Consent: {how}, {day}.", how=worded(consent.method), day=local_time(consent.at)[:10])]
    else:
        lines = [tr("Consent: not recorded.")]
    if consent.version:
        lines.append(tr("Version of the consent text: {version}", version=consent.version))
    if consent.note and not (consent.method and consent.note == consent.method.english):
        lines.append(tr("Note: {note}", note=consent.note))
    return lines


def id_and_name(person: Subject) -> str:
    return tr("{subject}  ·  {name}", subject=person.id, name=person.name) if person.name else person.id
