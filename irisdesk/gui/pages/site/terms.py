"""The consent text, and how long people are kept."""

from functools import partial

from PySide6.QtWidgets import QSpinBox, QTextEdit

from irisdesk.gallery.consent_texts import ConsentText
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import counted, isolated, tr
from irisdesk.gui.pages.site.section import Section
from irisdesk.gui.shell.sign_in import allowed
from irisdesk.gui.widgets.controls import Label, agrees, button, column, row, without_wheel
from irisdesk.gui.widgets.tables import TextTable
from irisdesk.service import Right
from irisdesk.service.terms import MOST_RETENTION_DAYS, DuePerson

_MOST_SHOWN = 1000


class ConsentSection(Section):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__(bridge)
        self._texts: list[ConsentText] = []
        self._in_force = ""
        self.state = Label(role="title")
        self.text = QTextEdit(acceptRichText=False, tabChangesFocus=True)
        self.text.setAccessibleName(tr("The consent text"))
        self.text.setPlaceholderText(tr("Say what is stored, why, for how long, and how a person has it erased."))
        self.save = button(tr("Put this text in force"), self._save, "primary", "Ctrl+S")
        self.versions = TextTable(tr("Every version"), (tr("Version"), tr("First set"), tr("People who agreed")))
        self.versions.setMaximumHeight(140)
        about = tr(
            "The Enrol tab shows this text, and each consent is stored with its version. "
            "Give every station the same text. With an empty one, none is in force."
        )
        self.setLayout(
            column(self.state, Label(about, "soft"), self.text, row(None, self.save), self.versions, spacing=12)
        )
        self.save.setEnabled(False)
        self.text.textChanged.connect(self._enable)
        self.versions.cellClicked.connect(lambda place, _: self.text.setPlainText(self._texts[place].text))

    def refresh(self) -> None:
        terms = self._bridge.gallery.terms
        self._bridge.jobs.run(lambda: (terms.consent_text, terms.consent_texts()), lambda found: self._show(*found))

    def _show(self, current: ConsentText | None, texts: list[tuple[ConsentText, int]]) -> None:
        earlier, self._in_force = self._in_force, current.text if current else ""
        if self.text.toPlainText() == earlier or not self.save.isEnabled():  # or it is being edited
            self.text.setPlainText(self._in_force)
        self._texts = [text for text, _ in texts]
        in_force = tr("Version {version} is in force.", version=current.version) if current else ""
        self.state.say(in_force or tr("No consent text is in force."))
        self.versions.fill([(isolated(one.version), isolated(one.at[:10]), counted(people)) for one, people in texts])
        self.versions.setVisible(bool(texts))
        self._enable()

    def _enable(self) -> None:
        self.save.setEnabled(self.text.toPlainText().strip() != self._in_force)

    def _save(self) -> None:
        def saved(_: object) -> None:
            self.save.setEnabled(False)
            self._bridge.gallery_changed.emit()

        if gallery := allowed(self, self._bridge, Right.MANAGE):
            self._bridge.jobs.run(partial(gallery.terms.set_consent_text, self.text.toPlainText()), saved)


class RetentionSection(Section):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__(bridge)
        self.due: list[DuePerson] = []
        self._days = 0
        self.state = Label(role="title")
        self.days = without_wheel(QSpinBox())
        self.days.setAccessibleName(tr("Days to keep people"))
        self.days.setRange(0, MOST_RETENTION_DAYS)
        self.days.setSpecialValueText(tr("No limit"))
        self.days.setMinimumHeight(30)
        self.save = button(tr("Set the period"), self._save, "primary")
        self.table = TextTable(tr("Due for erasure"), (tr("ID"), tr("Name"), tr("Kept since"), tr("Due on")), wide=(1,))
        self.erase = button(tr("Erase this person…"), self._erase, "danger")
        about = tr(
            "The period runs from a person's enrolment, or from their latest consent. Nothing is erased by itself."
        )
        period = row(Label(tr("Days to keep people"), wrap=False), self.days, self.save, None)
        self.setLayout(column(self.state, Label(about, "soft"), period, self.table, row(None, self.erase), spacing=12))
        self.days.valueChanged.connect(self._enable)
        self.table.itemSelectionChanged.connect(self._enable)
        self._enable()

    def refresh(self) -> None:
        terms = self._bridge.gallery.terms
        self._bridge.jobs.run(lambda: (terms.retention_days or 0, terms.due()), lambda found: self._show(*found))

    def _show(self, days: int, due: list[DuePerson]) -> None:
        if days != self._days:
            self.days.setValue(days)
        self._days, self.due = days, due[:_MOST_SHOWN]
        self.state.say(
            tr("Due for erasure: {count:,}", count=len(due)) if days else tr("There is no retention period.")
        )
        self.table.fill([[isolated(str(cell)) for cell in one] for one in self.due])
        self._enable()

    def _enable(self) -> None:
        self.save.setEnabled(self.days.value() != self._days)
        self.erase.setEnabled(bool(self.table.selectedItems()))

    def _save(self) -> None:
        if gallery := allowed(self, self._bridge, Right.MANAGE):
            work = partial(gallery.terms.set_retention_days, self.days.value() or None)
            self._bridge.jobs.run(work, lambda _: self._bridge.gallery_changed.emit())

    def _erase(self) -> None:
        subject = self.due[self.table.currentRow()].subject
        question = tr("Erase the chosen person for good? Their images, fields and recorded frames go too.")
        if agrees(self, question) and (gallery := allowed(self, self._bridge, Right.ERASE)):
            self._bridge.erase(subject, gallery)
