"""A case's records side by side, and how their eyes compare."""

from typing import NamedTuple

from PySide6.QtWidgets import QGridLayout, QWidget

from irisdesk.auditing.items import Kind
from irisdesk.core.eyes import Eye
from irisdesk.core.messages import english_of
from irisdesk.gallery import Subject
from irisdesk.gui.language import marked, tr
from irisdesk.gui.pages.gallery import words
from irisdesk.gui.widgets.controls import Label, column, panel, row, scrolling, unmirrored
from irisdesk.gui.widgets.image_box import ImageBox
from irisdesk.gui.widgets.images import DisplayImage
from irisdesk.recognition import Decision
from irisdesk.service import Gallery
from irisdesk.service.cases import Case, CaseEvidence, CaseEye, CaseKind, EyePair

_EYE_HEIGHT, _EYES_ACROSS, _MOST_PAIRS = 128, 4, 6
_ADVICE = {
    CaseKind.SHARED_ID: marked("Two records have one ID, and their eyes do not show one person. Correct one ID."),
    CaseKind.DUPLICATE: marked("An eye is in both records. Merge them if they are one person."),
    CaseKind.MIXED_EYES: marked("Split off the eyes that are somebody else's."),
    CaseKind.ERASED_ID: marked("Erase this record too if it is the same person, and they have not consented anew."),
    CaseKind.ERASED_EYES: marked("Erase this record too if the person withdrew. Keep it if only a duplicate went."),
    CaseKind.ASKED: marked("A supervisor opened this case, to split or correct the record."),
    CaseKind.DETAILS_DIFFER: marked("Correct the record to what is true."),
    CaseKind.EXCEPTION: marked("The person is saved and can be recognised. Approve the exception if it is sound."),
}


class Dossier(NamedTuple):
    case: Case
    evidence: CaseEvidence
    pictures: list[DisplayImage | None]  # of `evidence.eyes`
    fields: dict[str, dict[str, str]]
    missing: dict[str, dict[Eye, str]]


def read_dossier(gallery: Gallery, case: Case) -> Dossier:
    """It waits for the disk."""
    evidence, subjects = gallery.cases.evidence(case), [person.id for person in case.people]
    return Dossier(
        case,
        evidence,
        [None if eye.image is None else DisplayImage.around(eye.image, eye.centre) for eye in evidence.eyes],
        {subject: gallery.people.fields(subject) for subject in subjects},
        {subject: gallery.people.missing_eyes(subject) for subject in subjects},
    )


def eye_name(eye: CaseEye) -> str:
    return tr("Eye {number}, {side}", number=eye.number + 1, side=eye.side)


class EvidenceView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._area = scrolling(column())
        self.setLayout(column(self._area))

    def display(self, dossier: Dossier | None) -> None:
        layout = column()
        if dossier:
            records = row(*(_record(dossier, person) for person in dossier.case.people), spacing=16)
            findings = column(*_findings(dossier), spacing=2)
            layout = column(Label(_advice(dossier.case)), records, findings, None)
        self._area.setWidget(panel(layout))


def _advice(case: Case) -> str:
    if case.kind is CaseKind.LOG_DIFFERS:
        return tr("The log of {station} was altered or replaced since its last bundle. Find out why.", **case.facts)
    if case.kind is CaseKind.FINDING:
        finding = case.facts["finding"]
        return tr("An audit found: {finding}", finding=tr(english_of(finding, Kind)))
    return tr(_ADVICE[case.kind])


def _record(dossier: Dossier, person: Subject) -> QWidget:
    shown = [pair for pair in zip(dossier.evidence.eyes, dossier.pictures, strict=True) if pair[0].subject == person.id]
    grid, across = QGridLayout(), _EYES_ACROSS // len(dossier.case.people)
    grid.setContentsMargins(0, 0, 0, 0)
    for place in range(across):
        grid.setColumnStretch(place, 1)
    for place, (eye, picture) in enumerate(shown):
        box = ImageBox(eye_name(eye))
        box.setFixedHeight(_EYE_HEIGHT)
        box.display(picture, "" if picture else tr("No image"), "soft", eye_name(eye).upper())
        grid.addWidget(box, *divmod(place, across))
    facts = [*words.about_person(person), *words.about_fields(dossier.fields[person.id])]
    troubles = [
        *([words.about_holding(person)] if person.held else []),
        *(tr("{eye} is poor: {reason}", eye=eye_name(eye), reason=eye.exception) for eye, _ in shown if eye.exception),
        *(
            tr("The {side} eye is missing: {reason}", side=side, reason=reason)
            for side, reason in dossier.missing[person.id].items()
        ),
    ]
    title = Label(words.id_and_name(person), "brand")
    alerts = [_said("\n".join(troubles), "warn")] if troubles else []
    return panel(column(title, unmirrored(panel(grid)), *alerts, Label("\n".join(facts), "soft"), None, spacing=6))


def _findings(dossier: Dossier) -> list[Label]:
    """A left and a right eye differ in everyone, so that is left unsaid."""
    names = {"id": tr("ID"), "name": tr("Name")}
    disputes = [
        tr("{name} was given as: {values}", name=names.get(key, key), values="  /  ".join(values))
        for key, values in dossier.evidence.disputed.items()
    ]
    pairs = [
        pair
        for pair in dossier.evidence.pairs
        if pair.comparison.match or Eye.UNKNOWN in (sides := {pair.first.side, pair.second.side}) or len(sides) == 1
    ]
    return [*(_said(text, "warn") for text in disputes), *map(_about_pair, pairs[:_MOST_PAIRS])]


def _about_pair(pair: EyePair) -> Label:
    comparison = pair.comparison
    first, second = (
        tr("{subject} ({eye})", subject=eye.subject, eye=eye_name(eye)) for eye in (pair.first, pair.second)
    )
    if comparison.decision is Decision.CANNOT_TELL:
        return _said(tr("? {first} and {second}: cannot tell", first=first, second=second), "soft")
    if pair.remounted:
        sentence = marked("= {first} and {second} match if one is mirrored or turned: distance {distance:.2f}")
    elif comparison.match:
        sentence = marked("= {first} and {second} match: distance {distance:.2f}, threshold {threshold:.2f}")
    else:
        sentence = marked("≠ {first} and {second} differ: distance {distance:.2f}, threshold {threshold:.2f}")
    return Label(tr(sentence, first=first, second=second, distance=comparison.distance, threshold=comparison.threshold))


def _said(text: str, tone: str) -> Label:
    label = Label()
    label.say(text, tone)
    return label
