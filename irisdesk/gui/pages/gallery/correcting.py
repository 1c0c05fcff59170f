"""Putting right a mistyped ID, and a person's extra fields."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QLineEdit, QWidget

from irisdesk.core.errors import InputError
from irisdesk.core.subjects import subject_id, tidy
from irisdesk.gallery import Subject
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import tr
from irisdesk.gui.widgets.controls import (
    Label,
    button,
    check_box,
    column,
    form,
    row,
    scrolling,
    section,
    text_box,
)
from irisdesk.gui.widgets.task_dialog import TaskDialog
from irisdesk.service import Gallery

_FIELDS_HEIGHT = 150


class FieldsEditor(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.boxes: list[tuple[QLineEdit, QLineEdit]] = []
        self._rows = form()
        area = scrolling(column(self._rows, None))
        area.setMinimumHeight(_FIELDS_HEIGHT)
        self.more = button(tr("Add a field"), lambda: self._add("", "").setFocus())
        self.more.setAutoDefault(False)
        hint = Label(tr("A field with no value is removed."), "soft")
        foot = row(self.more, hint)
        foot.setStretchFactor(hint, 1)
        self.setLayout(column(section(tr("Extra fields")), area, foot))

    def display(self, fields: Mapping[str, str]) -> None:
        self.boxes.clear()
        while self._rows.rowCount():
            self._rows.removeRow(0)
        for name, value in fields.items() or [("", "")]:
            self._add(name, value)

    @property
    def fields(self) -> dict[str, str]:
        filled = [(tidy(name.text()), value.text()) for name, value in self.boxes if value.text().strip()]
        if len(fields := dict(filled)) < len(filled) or "" in fields:
            raise InputError(tr("Each field needs a name of its own."))
        return fields

    def _add(self, name: str, value: str) -> QLineEdit:
        boxes = text_box(tr("Field"), tr("Field")), text_box(tr("Value"), tr("Value"))
        for box, text in zip(boxes, (name, value), strict=True):
            box.setMaxLength(max(box.maxLength(), len(text)))
            box.setText(text)
        self.boxes.append(boxes)
        self._rows.addRow(row(*boxes))
        return boxes[0]


class CorrectionDialog(TaskDialog):
    def __init__(
        self,
        parent: QWidget,
        bridge: StationBridge,
        gallery: Gallery,
        person: Subject,
        fields: Mapping[str, str],
        corrected: Callable[[str], object],
    ) -> None:
        super().__init__(parent, bridge.jobs, tr("Correct {subject}", subject=person.id), tr("Save"))
        self._bridge, self._gallery, self._person, self._corrected = bridge, gallery, person, corrected
        self._fields = dict(fields)
        self.subject, self.editor = text_box(tr("ID")), FieldsEditor()
        self.editor.display(fields)
        self.subject.setText(person.id)
        about = tr("The eyes and consent stay with the person. The log keeps both the old ID and the new.")
        self.anew = check_box(tr("They were erased under that ID, and have now consented anew"))
        self.ask(form((tr("ID"), self.subject)), self.anew, Label(about, "soft"), self.editor)
        self.anew.hide()
        self.subject.textEdited.connect(self._look_for_an_erasure)
        self.editor.setVisible(bridge.standing.is_site or bool(fields))

    def _look_for_an_erasure(self, typed: str) -> None:
        people = self._gallery.people
        self.anew.setChecked(False)
        self.look(lambda: bool(tidy(typed) and people.erased_at(typed)), self.anew.setVisible)

    def submit(self) -> None:
        gallery, old, new, fields = self._gallery, self._person.id, subject_id(self.subject.text()), self.editor.fields
        anew = self.anew.isChecked()

        def work() -> str:
            with gallery.transaction():
                if fields != self._fields:
                    gallery.people.set_fields(old, dict.fromkeys(self._fields, "") | fields)
                return gallery.people.correct_id(old, new, consented_anew=anew) if new != old else old

        def done(subject: str) -> None:
            self._corrected(subject)
            self._bridge.gallery_changed.emit()

        self.run(work, done)
