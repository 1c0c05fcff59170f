"""The first step of enrolment: who, by whom, and with what consent."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from irisdesk.core.eyes import Eye
from irisdesk.gallery import Consent, ConsentMethod, Subject
from irisdesk.gui.language import marked, tr
from irisdesk.gui.pages.enrol.reasons import WHY_MISSING, ReasonBox
from irisdesk.gui.widgets.controls import Label, button, check_box, choice, column, form, scrolling, text_box
from irisdesk.station.enrolment import SIDES, Details

_CONSENTS = {
    marked("Given verbally"): ConsentMethod.VERBAL,
    marked("Given on a signed form"): ConsentMethod.SIGNED_FORM,
    marked("Given by a guardian"): ConsentMethod.GUARDIAN,
}
_MISSING: dict[str, tuple[Eye, ...]] = {
    marked("Both can be shown"): (),
    marked("The left eye is missing"): (Eye.LEFT,),
    marked("The right eye is missing"): (Eye.RIGHT,),
    marked("Both eyes are missing"): SIDES,
}


class DetailsForm(QWidget):
    def __init__(self, operator: str, submit: Callable[[Details], object]) -> None:
        super().__init__()
        self.submit = submit
        self.operator = text_box(tr("Operator"), tr("Your name"))
        self.operator.setText(operator)
        self.subject = text_box(tr("Subject ID"), tr("Required"))
        self.name = text_box(tr("Subject's name"), tr("Optional"))
        self.eyes = choice(tr("Eyes"), [(tr(text), text) for text in _MISSING])
        self.why_missing = ReasonBox(tr("Why the eye is missing"))
        self.why_missing.offer(tr("Reason"), WHY_MISSING)
        self.manner = choice(tr("How consent was given"), [(tr(text), how.value) for text, how in _CONSENTS.items()])
        self.note = text_box(tr("Note on the consent"), tr("Optional, such as a form's number"))
        self.consent = check_box(tr("They agree to have their irises stored"))
        QShortcut(QKeySequence("Alt+C"), self, self.consent.toggle)
        self.consent.setToolTip("Alt+C")
        self.anew = check_box(tr("They were erased, and consent anew"))
        self.start = button(tr("Start capture"), self._start, "primary", "Return")
        self.hint = Label(role="soft")
        self._fields = form(
            (tr("Operator"), self.operator),
            (tr("Subject ID"), self.subject),
            (tr("Name"), self.name),
            (tr("Eyes"), self.eyes),
            ("", self.why_missing),
            (tr("Consent"), self.manner),
            (tr("Note"), self.note),
        )
        self.setLayout(column(scrolling(column(self._fields, None)), self.consent, self.anew, self.start, self.hint))
        self.subject.textChanged.connect(lambda: self.ask_about_new_consent(False))
        for changed in (
            self.operator.textChanged,
            self.eyes.currentIndexChanged,
            self.why_missing.changed,
            self.consent.toggled,
            self.anew.toggled,
        ):
            changed.connect(self._check)
        self.reset()

    def reset(self, person: Subject | None = None) -> None:
        """Empty for a new person, or filled in for re-enrolling this one."""
        self.subject.setReadOnly(person is not None)
        self.subject.setText(person.id if person else "")
        self.name.setText(person.name if person else "")
        self.eyes.setCurrentIndex(0)
        self.why_missing.box.clear()
        self.consent.setChecked(False)
        self.note.clear()
        self.ask_about_new_consent(False)

    def ask_about_new_consent(self, asking: bool) -> None:
        """The statement is for the ID that was refused, so it goes when that is changed."""
        self.anew.setChecked(False)
        self.anew.setVisible(asking)
        self._check()

    def focus(self) -> None:
        next((box for box in (self.operator, self.subject) if not box.text().strip()), self.consent).setFocus()

    @property
    def _missing(self) -> dict[Eye, str]:
        return dict.fromkeys(_MISSING[self.eyes.currentData()], self.why_missing.text())

    def _check(self) -> None:
        self._fields.setRowVisible(self.why_missing, bool(self._missing))
        steps = {
            tr("Type your name."): self.operator.text().strip(),
            tr("Type the person's ID."): self.subject.text().strip(),
            tr("Say why the eye is missing."): all(self._missing.values()),
            tr("Ask for their consent, and tick it (Alt+C)."): self.consent.isChecked(),
            tr("Tick that they consent anew."): self.anew.isHidden() or self.anew.isChecked(),
        }
        to_do = next((step for step, done in steps.items() if not done), "")
        self.start.setEnabled(not to_do)
        replacing = tr("The new eyes replace the stored ones. Nothing changes until they are saved.")
        self.hint.say(to_do or (replacing if self.subject.isReadOnly() else ""))

    def _start(self) -> None:
        consent = Consent(self.consent.isChecked(), ConsentMethod(self.manner.currentData()), note=self.note.text())
        typed = self.operator.text(), self.subject.text(), self.name.text()
        self.submit(Details(*typed, consent, self.subject.isReadOnly(), self.anew.isChecked(), self._missing))
