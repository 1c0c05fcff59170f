"""A dialog for each way to decide a case. Each asks for a reason."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from irisdesk.core.errors import InputError
from irisdesk.core.subjects import checked_text
from irisdesk.gallery import Subject
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import marked, tr
from irisdesk.gui.pages.gallery.correcting import FieldsEditor
from irisdesk.gui.pages.gallery.words import id_and_name
from irisdesk.gui.pages.site.cases.evidence import Dossier, eye_name
from irisdesk.gui.widgets.controls import Label, check_box, choice, form, text_box
from irisdesk.gui.widgets.task_dialog import TaskDialog
from irisdesk.service import Gallery
from irisdesk.service.cases import CaseDecision, CaseKind

_VERBS = {
    CaseDecision.MERGE: marked("Merge"),
    CaseDecision.SPLIT: marked("Split"),
    CaseDecision.CORRECT: marked("Correct"),
    CaseDecision.ERASE: marked("Erase"),
    CaseDecision.DISMISS: marked("Dismiss"),
}
_DISMISSALS = {
    CaseKind.EXCEPTION: marked("Approve"),
    CaseKind.DUPLICATE: marked("Keep both"),
    CaseKind.ERASED_ID: marked("Keep the record"),
    CaseKind.ERASED_EYES: marked("Keep the record"),
}


def verb_for(decision: CaseDecision, kind: CaseKind) -> str:
    usual = _VERBS[decision]
    return tr(_DISMISSALS.get(kind, usual) if decision is CaseDecision.DISMISS else usual)


class DecisionDialog(TaskDialog):
    decision: CaseDecision

    def __init__(self, parent: QWidget, bridge: StationBridge, gallery: Gallery, dossier: Dossier) -> None:
        verb, role = verb_for(self.decision, dossier.case.kind), "primary"
        super().__init__(parent, bridge.jobs, verb, verb, "danger" if self.decision is CaseDecision.ERASE else role)
        self._bridge, self._cases, self._dossier, self._case = bridge, gallery.cases, dossier, dossier.case
        people = [(id_and_name(person), person.id) for person in self._case.people]
        # Which of two records is meant is never assumed.
        self.record = choice(tr("Which record"), people if len(people) == 1 else [(tr("Choose…"), None), *people])
        self.record.setParent(self)
        self.reason = text_box(tr("Reason"), tr("It goes in the log"))
        self.lay_out()

    def lay_out(self) -> None:
        raise NotImplementedError

    def deed(self, reason: str) -> Callable[[], object]:
        raise NotImplementedError

    def submit(self) -> None:
        deed = self.deed(self.reason.text())
        checked_text(self.reason.text(), "reason", required=True)
        self.run(deed, lambda _: self.decided())

    def decided(self) -> None:
        self._bridge.notice.emit(tr("✓ The case is decided."))
        self._bridge.gallery_changed.emit()

    @property
    def _person(self) -> Subject | None:
        return next((one for one in self._case.people if one.id == self.record.currentData()), None)

    def _chosen(self) -> str:
        if person := self._person:
            return person.id
        raise InputError(tr("Choose a record first."))

    def _ask_with_reason(self, about: str, *rows: tuple[str, QWidget]) -> None:
        self.ask(Label(about, "soft"), form(*rows, (tr("Reason"), self.reason)))


class DismissDialog(DecisionDialog):
    decision = CaseDecision.DISMISS

    def lay_out(self) -> None:
        self.record.hide()
        self._ask_with_reason(tr("The records stay as they are, and this case is not asked again at any station."))

    def deed(self, reason: str) -> Callable[[], object]:
        return partial(self._cases.dismiss, self._case, reason)


class MergeDialog(DecisionDialog):
    decision = CaseDecision.MERGE

    def lay_out(self) -> None:
        about = tr("The two become one person. The ID, name, consent and fields of the record that you keep stand.")
        self._ask_with_reason(about, (tr("Record to keep"), self.record))

    def deed(self, reason: str) -> Callable[[], object]:
        return partial(self._cases.merge, self._case, self._chosen(), reason)


class EraseDialog(DecisionDialog):
    decision = CaseDecision.ERASE

    def lay_out(self) -> None:
        about = tr("The record is erased for good, here and at every station that receives a bundle from here.")
        self._ask_with_reason(about, (tr("Record to erase"), self.record))

    def deed(self, reason: str) -> Callable[[], object]:
        self._erased = self._chosen()
        erase = partial(self._cases.erase, self._case, self._erased, reason)
        return partial(self._bridge.station.erase_by, erase, self._erased)

    def decided(self) -> None:
        self._bridge.erased.emit(self._erased)
        super().decided()


class CorrectDialog(DecisionDialog):
    decision = CaseDecision.CORRECT

    def lay_out(self) -> None:
        self.subject, self.name, self.editor = text_box(tr("ID")), text_box(tr("Name")), FieldsEditor()
        rows = (tr("Which record"), self.record), (tr("ID"), self.subject), (tr("Name"), self.name)
        self.ask(form(*rows), self.editor, form((tr("Reason"), self.reason)))
        self.record.currentIndexChanged.connect(self._fill_in)
        self._fill_in()

    def deed(self, reason: str) -> Callable[[], object]:
        """What was left as it was is not a choice, so that the list can supply it for the new ID."""
        subject, new_id, person = self._chosen(), self.subject.text(), self._person
        stored, disputed = self._dossier.fields[subject], self._dossier.evidence.disputed
        typed = dict.fromkeys(stored, "") | self.editor.fields
        fields = {title: value for title, value in typed.items() if value != stored.get(title) or title in disputed}
        name = None if person and self.name.text() == person.name and "name" not in disputed else self.name.text()
        return partial(self._cases.correct, self._case, subject, reason, new_id=new_id, name=name, fields=fields)

    def _fill_in(self) -> None:
        person = self._person
        self.subject.setText(person.own_id if person else "")
        self.name.setText(person.name if person else "")
        self.editor.display(self._dossier.fields[person.id] if person else {})


class SplitDialog(DecisionDialog):
    decision = CaseDecision.SPLIT

    def lay_out(self) -> None:
        self.subject, self.name = text_box(tr("Their ID")), text_box(tr("Their name"))
        self.eyes: list[QCheckBox] = [check_box(eye_name(eye)) for eye in self._dossier.evidence.eyes]
        self.ask(
            Label(
                tr("The eyes that you tick become a new person. Consent and fields stay with the old record."), "soft"
            ),
            form((tr("Which record"), self.record)),
            *self.eyes,
            form((tr("Their ID"), self.subject), (tr("Their name"), self.name), (tr("Reason"), self.reason)),
        )
        self.record.currentIndexChanged.connect(self._offer_eyes)
        self._offer_eyes()

    def deed(self, reason: str) -> Callable[[], object]:
        ticked = [
            eye.number for eye, box in zip(self._dossier.evidence.eyes, self.eyes, strict=True) if box.isChecked()
        ]
        return partial(
            self._cases.split, self._case, self._chosen(), ticked, self.subject.text(), reason, self.name.text()
        )

    def _offer_eyes(self) -> None:
        for eye, box in zip(self._dossier.evidence.eyes, self.eyes, strict=True):
            box.setChecked(False)
            box.setVisible(eye.subject == self.record.currentData())


DIALOGS = {one.decision: one for one in (MergeDialog, SplitDialog, CorrectDialog, EraseDialog, DismissDialog)}
