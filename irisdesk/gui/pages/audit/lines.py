"""The Audit tab's lists, in words."""

from collections.abc import Mapping
from typing import NamedTuple

from irisdesk.auditing import Audit, Finding, Item
from irisdesk.gui import naming
from irisdesk.gui.language import marked, tr, worded

FINDINGS, WORST, RECAPTURES, SHARES = LISTS = (
    marked("Findings"),
    marked("Worst by this measure"),
    marked("Capture again"),
    marked("By operator, camera and day"),
)
_LISTED = 500

Names = Mapping[str, str]  # of people, by their IDs


class Line(NamedTuple):
    text: str
    pictured: tuple[Item, ...] = ()
    detail: str = ""


def lines_of(audit: Audit, which: str, measure: str, names: Names) -> list[Line]:
    if which == FINDINGS:
        lines = [_finding(finding, names) for finding in audit.findings]
    elif which == WORST:
        lines = [_image(item, format(item.value(measure), ".1f"), names) for item in audit.outliers(measure, _LISTED)]
    elif which == RECAPTURES:
        lines = [_image(item, worded(item.advice), names) for item in audit.recaptures()]
    else:
        lines = _shares(audit)
    if len(lines) > _LISTED:
        lines[_LISTED:] = [Line(tr("{count:,} more are in the saved report.", count=len(lines) - _LISTED))]
    return lines or [Line(tr("Nothing to list."))]


def label_of(item: Item, names: Names) -> str:
    """Whose eye it is said to be."""
    return _joined(naming.person(item.entry.subject, names), naming.side(item.eye))


def _finding(finding: Finding, names: Names) -> Line:
    people = ", ".join(naming.person(subject, names) for subject in finding.subjects)
    files = [naming.image(item.entry) for item in finding.examples]
    return Line(
        _joined(worded(finding.kind), people or files[0], worded(finding.ground)),
        finding.examples,
        "\n".join([_joined(worded(finding.kind), people), worded(finding.ground), *files]),
    )


def _image(item: Item, lead: str, names: Names) -> Line:
    name = naming.image(item.entry)
    return Line(_joined(lead, label_of(item, names), name), (item,), "\n".join([worded(item.advice), name]))


def _shares(audit: Audit) -> list[Line]:
    return [
        Line(
            tr(
                "{group} {name}: {usable:,} of {images:,} usable, median score {score:.0f}. {fault}",
                group=group,
                name=share.name,
                usable=share.usable,
                images=share.images,
                score=share.median_score,
                fault=share.commonest_fault or "",
            )
        )
        for group, shares in audit.breakdowns.items()
        for share in shares
    ]


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))
