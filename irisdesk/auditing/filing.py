"""Hands what was found about a gallery's people to its supervisor, as cases."""

from collections.abc import Iterable, Sequence

from irisdesk.auditing.duplicates import Duplicate
from irisdesk.auditing.items import Finding, Kind
from irisdesk.core.errors import ReadOnlyError, RoleError
from irisdesk.core.messages import Code, Message
from irisdesk.service import Gallery

# The others are about images and not people. A poor enrolment is a case already, as an exception.
_ABOUT_PEOPLE = (Kind.DUPLICATE_SUBJECT, Kind.MIXED_IDENTITY, Kind.SWAPPED_EYES, Kind.SUSPECT_PRESENTATION)


class Filing(Code):
    FILED = "filed", "Filed for a supervisor, and not yet decided: {count:,}."
    REFUSED = "refused", "The findings were not filed for a supervisor: {why}."


def file_findings(gallery: Gallery, findings: Iterable[Finding]) -> Message | None:
    """For an audit of the gallery's own images. Returns what to tell the user, unless there was nothing to file."""
    return _file(gallery, ((one.subjects, one.kind) for one in findings if one.kind in _ABOUT_PEOPLE))


def file_duplicates(gallery: Gallery, duplicates: Iterable[Duplicate]) -> Message | None:
    """Likewise. One eye on both sides of one person is filed as an audit would file it."""
    found = (sorted(set(pair.subjects)) for pair in duplicates)
    return _file(gallery, ((ids, Kind.DUPLICATE_SUBJECT if len(ids) == 2 else Kind.SWAPPED_EYES) for ids in found))


def _file(gallery: Gallery, found: Iterable[tuple[Sequence[str], Kind]]) -> Message | None:
    cases = {(tuple(subjects), "" if kind is Kind.DUPLICATE_SUBJECT else kind.value) for subjects, kind in found}
    try:
        count = sum(gallery.cases.report(*case) for case in sorted(cases))
    except (RoleError, ReadOnlyError) as error:  # whoever may only look still gets their report
        return Filing.REFUSED.about(why=str(error))
    return Filing.FILED.about(count=count) if cases else None
