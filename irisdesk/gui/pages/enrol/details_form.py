"""The first step of enrolment: who, by whom, and with what consent."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from irisdesk.gallery import Consent, ConsentMethod, Subject
from irisdesk.gui.widgets.controls import Label, button, check_box, choice, column, form, text_box
from irisdesk.station.enrolment import Details

_CONSENTS = (ConsentMethod.VERBAL, ConsentMethod.SIGNED_FORM, ConsentMethod.GUARDIAN)


class DetailsForm(QWidget):
    def __init__(self, operator: str, submit: Callable[[Details], object]) -> None:
        super().__init__()
        self.submit = submit
        self.operator = text_box("Operator", "Your name")
        self.operator.setText(operator)
        self.subject = text_box("Subject ID", "Required")
        self.name = text_box("Subject's name", "Optional")
        self.consent = check_box("The person agrees to have their irises stored")
        QShortcut(QKeySequence("Alt+C"), self, self.consent.toggle)
        self.consent.setToolTip("Alt+C")
        self.manner = choice("How consent was given", [(how.english.capitalize(), how.value) for how in _CONSENTS])
        self.note = text_box("Note on the consent", "Optional, such as a form's number")
        self.anew = check_box("They were erased, and have now consented anew")
        self.anew.toggled.connect(self._check)
        self.subject.textChanged.connect(lambda: self.ask_about_new_consent(False))
        self.start = button("Start capture", self._start, "primary", "Return")
        self.hint = Label(role="soft")
        fields = form(
            ("Operator", self.operator),
            ("Subject ID", self.subject),
            ("Name", self.name),
            ("Consent", self.manner),
            ("Note", self.note),
        )
        self.setLayout(column(fields, self.consent, self.anew, self.start, self.hint, None, spacing=12))
        for box in (self.operator, self.subject):
            box.textChanged.connect(self._check)
        self.consent.toggled.connect(self._check)
        self.anew.hide()
        self._check()

    def reset(self, person: Subject | None = None) -> None:
        """Empty for a new person, or filled in for re-enrolling this one."""
        self.subject.setReadOnly(person is not None)
        self.subject.setText(person.id if person else "")
        self.name.setText(person.name if person else "")
        self.consent.setChecked(False)
        self.note.clear()
        self.ask_about_new_consent(False)
        self._check()

    def ask_about_new_consent(self, asking: bool) -> None:
        """The statement is for the ID that was refused, so it goes when that is changed."""
        self.anew.setChecked(False)
        self.anew.setVisible(asking)
        self._check()

    def focus(self) -> None:
        next((box for box in (self.operator, self.subject) if not box.text().strip()), self.consent).setFocus()

    def _check(self) -> None:
        needs = {
            "your name": self.operator.text().strip(),
            "a subject ID": self.subject.text().strip(),
            "consent (Alt+C)": self.consent.isChecked(),
            "new consent": self.anew.isHidden() or self.anew.isChecked(),
        }
        lacking = [name for name, given in needs.items() if not given]
        self.start.setEnabled(not lacking)
        replacing = (
            "The new eyes replace the stored ones. Nothing changes until they are saved."
            if self.subject.isReadOnly()
            else ""
        )
        self.hint.say(f"Still needed: {', '.join(lacking)}." if lacking else replacing)

    def _start(self) -> None:
        consent = Consent(self.consent.isChecked(), ConsentMethod(self.manner.currentData()), note=self.note.text())
        typed = self.operator.text(), self.subject.text(), self.name.text()
        self.submit(Details(*typed, consent, self.subject.isReadOnly(), self.anew.isChecked()))
