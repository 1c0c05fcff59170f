"""The first step of enrolment: who, by whom, and with what consent."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QTextEdit, QWidget

from irisdesk.core.eyes import Eye
from irisdesk.gallery import Consent, ConsentMethod, Subject
from irisdesk.gallery.roster import ListedPerson
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import marked, tr
from irisdesk.gui.pages.enrol.arrangements import Arrangements
from irisdesk.gui.pages.enrol.finder import Finder
from irisdesk.gui.pages.enrol.reasons import WHY_MISSING, ReasonBox
from irisdesk.gui.widgets.controls import Label, button, check_box, choice, column, form, panel, scrolling, text_box
from irisdesk.gui.widgets.roster_table import fields_words
from irisdesk.station.enrolment import SIDES, Details

_CONSENT_TEXT_HEIGHT = 100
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
    """With a list, it shows who is still to come until somebody is chosen."""

    next_person = Signal()  # the operator has turned to somebody else
    rearranged = Signal()

    def __init__(self, bridge: StationBridge, submit: Callable[[Details], object]) -> None:
        super().__init__()
        self.submit, self._bridge = submit, bridge
        self._site, self._is_open, self._listed_name = Arrangements(), False, ""
        self.operator = text_box(tr("Operator"), tr("Your name"))
        self.operator.setText(bridge.settings.operator or bridge.gallery.operator)
        bridge.operator_changed.connect(lambda: self.operator.setText(bridge.gallery.operator))
        self.subject = text_box(tr("Subject ID"), tr("Required"))
        self.name = text_box(tr("Subject's name"), tr("Optional"))
        self.eyes = choice(tr("Eyes"), [(tr(text), text) for text in _MISSING])
        self.why_missing = ReasonBox(tr("Why the eye is missing"))
        self.why_missing.offer(tr("Reason"), WHY_MISSING)
        self.manner = choice(tr("How consent was given"), [(tr(text), how.value) for text, how in _CONSENTS.items()])
        self.note = text_box(tr("Note on the consent"), tr("Such as a form's number"))
        self.listed, self.version = Label(role="soft"), Label(role="soft")
        self.terms = QTextEdit(acceptRichText=False, readOnly=True, tabChangesFocus=True)
        self.terms.setAccessibleName(tr("The consent text"))
        self.terms.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.terms.setMinimumHeight(_CONSENT_TEXT_HEIGHT)
        self.consent = check_box(tr("They agree to have their irises stored"))
        QShortcut(QKeySequence("Alt+C"), self.consent, self.consent.toggle)
        self.consent.setToolTip("Alt+C")
        self.consent.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # or after a click, a scan's Enter would start
        self.anew = check_box(tr("They were erased, and consent anew"))
        self.start = button(tr("Start capture"), self._start, "primary", "Return")
        self.hint = Label(role="soft")
        self._fields = form(
            (tr("Operator"), self.operator),
            (tr("Subject ID"), self.subject),
            (tr("Name"), self.name),
            ("", self.listed),
            (tr("Eyes"), self.eyes),
            ("", self.why_missing),
            (tr("Consent"), self.manner),
            (tr("Note"), self.note),
        )
        self.finder = Finder(bridge, self.start.click)
        upper = scrolling(column(self._fields, None))
        parts = column(upper, self.version, self.terms, self.consent, self.anew, self.start, self.hint, spacing=6)
        parts.setStretchFactor(upper, 2)
        parts.setStretchFactor(self.terms, 1)
        self._details = panel(parts)
        layout = column(self.finder, self._details)
        layout.setStretchFactor(self._details, 1)
        self.setLayout(layout)
        self.finder.chosen.connect(self._choose)
        self.finder.reopened.connect(self._reopen)
        self.subject.textEdited.connect(self.next_person)
        self.subject.textChanged.connect(self._take_id)
        bridge.presenting_changed.connect(self._lay_out)
        for changed in (
            self.operator.textChanged,
            self.eyes.currentIndexChanged,
            self.why_missing.changed,
            self.consent.toggled,
            self.anew.toggled,
        ):
            changed.connect(self._check)
        self.reset()

    @property
    def can_be_left(self) -> bool:
        """For the list, or for the form of a new person."""
        return self.subject.isReadOnly() or (self._uses_list and self._is_open)

    def arrange(self, site: Arrangements) -> None:
        before, self._site = self._site, site
        if site.consent_text != before.consent_text:  # a tick was for the words that were on show
            self.consent.setChecked(False)
            self.terms.setPlainText(site.consent_text.text if site.consent_text else "")
        if site.has_list:
            self.finder.refresh()
        self._look_up()
        self._lay_out()
        if self.isVisible() and (site.has_list, site.signed_in) != (before.has_list, before.signed_in):
            self.focus()

    def reset(self, person: Subject | None = None) -> None:
        """Empty for a new person, or filled in for re-enrolling this one."""
        self.finder.clear()
        self._empty(person)
        if self._uses_list:
            self.finder.refresh()

    def _empty(self, person: Subject | None = None) -> None:
        self.subject.setReadOnly(person is not None)
        self.subject.setText(person.id if person else "")
        self.name.setText(person.name if person else "")
        self.name.setReadOnly(bool(person and person.name) and not self._site.may_rename)
        self.eyes.setCurrentIndex(0)
        self.why_missing.box.clear()
        self.consent.setChecked(False)
        self.note.clear()
        self._is_open, self._listed_name = person is not None, ""
        self.ask_about_new_consent(False)
        self._lay_out()

    def ask_about_new_consent(self, asking: bool) -> None:
        """The statement is for the ID that was refused, so it goes when that is changed."""
        self.anew.setChecked(False)
        self.anew.setVisible(asking)
        self._check()

    def focus(self) -> None:
        if self.finder.isVisible() and (self.subject.text() or not self._is_open):
            self.finder.setFocus()
        else:
            empty = (box for box in (self.operator, self.subject) if box.isVisible() and not box.text().strip())
            next(empty, self.consent).setFocus()

    @property
    def _uses_list(self) -> bool:
        return self._site.has_list and not self._bridge.presenting  # an audience must not see who is expected

    def _lay_out(self) -> None:
        text, browsing = self._site.consent_text, self._uses_list and not self._is_open
        self.finder.setVisible(self._uses_list and not self.subject.isReadOnly())
        self.finder.results.setVisible(browsing)
        self._details.setVisible(not browsing)
        self._fields.setRowVisible(self.operator, not self._site.signed_in)
        self._fields.setRowVisible(self.listed, self._uses_list and bool(self.listed.text()))
        self.version.say(tr("Read this to them (version {version}):", version=text.version) if text else "")
        self.version.setVisible(text is not None)
        self.terms.setVisible(text is not None)
        self.consent.setText(tr("They agree to this text") if text else tr("They agree to have their irises stored"))
        self._check()
        self.rearranged.emit()

    def _choose(self, person: ListedPerson | None) -> None:
        self.next_person.emit()
        self.finder.clear()
        self._empty()
        self._is_open = True
        if person:
            self.subject.setText(person.id)
            self._show_listed(person)
        self._lay_out()
        self.focus()

    def _reopen(self) -> None:
        """No tick or reason is carried over to whoever is looked for next."""
        self.next_person.emit()
        if self._is_open:
            self._empty()

    def _take_id(self) -> None:
        self._is_open = self._is_open or bool(self.subject.text())
        self.ask_about_new_consent(False)
        self._look_up()
        self._lay_out()

    def _look_up(self) -> None:
        if self._uses_list:
            self._bridge.jobs.run(
                partial(self._bridge.gallery.roster.find, self.subject.text()), self._show_listed, key="listed"
            )

    def _show_listed(self, person: ListedPerson | None) -> None:
        """A name that came from the list follows the ID. One that was typed stays."""
        if self.subject.isReadOnly() or not self.subject.text().strip():
            self.listed.say("")
        else:
            if self.name.text() in ("", self._listed_name):
                self.name.setText(person.name if person else "")
            self._listed_name = person.name if person else ""
            unlisted = tr("This ID is not on the list. Check that it is right.")
            self.listed.say(fields_words(person.fields) if person else unlisted, "" if person else "warn")
        self._lay_out()

    @property
    def _missing(self) -> dict[Eye, str]:
        return dict.fromkeys(_MISSING[self.eyes.currentData()], self.why_missing.text())

    def _check(self) -> None:
        self._fields.setRowVisible(self.why_missing, bool(self._missing))
        steps = {
            tr("Your account may not enrol people."): self._site.may_enrol,
            tr("Type your name."): self._site.signed_in or self.operator.text().strip(),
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
        manner, text = ConsentMethod(self.manner.currentData()), self._site.consent_text
        consent = Consent(self.consent.isChecked(), manner, note=self.note.text(), version=text.version if text else "")
        typed = self._site.signed_in or self.operator.text(), self.subject.text(), self.name.text()
        self.submit(Details(*typed, consent, self.subject.isReadOnly(), self.anew.isChecked(), self._missing))
