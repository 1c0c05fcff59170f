"""One enrolled person: inspect, rename, correct, re-enrol, erase."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Signal

from irisdesk.gallery import Subject
from irisdesk.gallery.listing import Override
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import tr
from irisdesk.gui.pages.gallery import words
from irisdesk.gui.pages.gallery.correcting import CorrectionDialog
from irisdesk.gui.pages.gallery.eye_pair import EyePair, ShownEye, stored_eyes
from irisdesk.gui.shell.sign_in import allowed
from irisdesk.gui.widgets.controls import Card, Label, button, column, panel, row, scrolling, text_box
from irisdesk.service import Gallery, Right

_EYE_HEIGHT = 126


class _Record(NamedTuple):
    eyes: list[ShownEye]
    fields: dict[str, str]
    overrides: list[Override]


class PersonCard(Card):
    corrected = Signal(str)  # their ID, which may be a new one

    def __init__(self, bridge: StationBridge, re_enrol: Callable[[Subject], object]) -> None:
        super().__init__()
        self._bridge = bridge
        self.person: Subject | None = None
        self._record: _Record | None = None
        self.title, self.facts = Label(role="title"), Label(role="soft")
        self.alerts, self.fields, self.warning = Label(), Label(), Label()
        self.name = text_box(tr("Name"), tr("No name"), self._rename)
        self.eyes = EyePair(_EYE_HEIGHT)
        self.correct = button(tr("Correct…"), self._correct)
        self.re_enrol = button(tr("Re-enrol"), lambda: self.person and re_enrol(self.person), keys="Ctrl+R")
        self.erase = button(tr("Erase…"), lambda: self._ask(True), "danger", "Ctrl+Shift+E")
        self.confirm = button(tr("Erase for good"), self._erase, "danger", "Ctrl+Return")
        self._actions = panel(column(row(self.correct, self.re_enrol), self.erase))
        keep = button(tr("Keep"), lambda: self._ask(False), keys="Esc")
        self._question = panel(column(self.warning, self.confirm, keep))  # a double click lands on `keep`
        details = scrolling(column(self.alerts, self.facts, self.fields, self.eyes, None, spacing=12))
        naming = row(self.name, button(tr("Rename"), self._rename))
        self._body = panel(column(naming, details, self._actions, self._question, spacing=12))
        layout = column(self.title, self._body, None)
        layout.setStretchFactor(self._body, 100)
        self.setLayout(layout)
        self.show_person(None)
        bridge.operator_changed.connect(lambda: self._ask(self._question.isVisible()))
        bridge.standing_changed.connect(lambda: self._ask(False))
        bridge.erased.connect(self._forget)

    def show_person(self, person: Subject | None) -> None:
        """A name that is being typed, and the question about erasing, stay while it is the same person."""
        is_same = person is not None and self.person is not None and person.id == self.person.id
        self.person = person
        self.title.say(person.id if person else tr("Select a person"), "" if person else "soft")
        self._body.setVisible(person is not None)
        if not is_same:
            self._ask(False)
            self._show_record(None)
        if not (is_same and self.name.isModified()):
            self.name.setText(person.name if person else "")
            self.name.setCursorPosition(0)
        self.facts.say("\n".join(words.about_person(person)) if person else "")
        gallery = self._bridge.gallery
        self._bridge.jobs.run(lambda: _read(gallery, person.id) if person else None, self._show_record, key="person")

    def _show_record(self, record: _Record | None) -> None:
        self._record = record
        eyes, fields, overrides = record or _Record([], {}, [])
        held = [words.about_holding(self.person)] if self.person and self.person.held else []
        self.alerts.say("\n".join([*held, *map(words.about_override, overrides)]), "warn")
        self.fields.say("\n".join(words.about_fields(fields)))
        for label in (self.alerts, self.fields):
            label.setVisible(bool(label.text()))
        self.eyes.display(eyes)
        self.correct.setEnabled(record is not None)

    def _forget(self, subject: str) -> None:
        if self.person and self.person.id == subject:
            self.show_person(None)

    def _ask(self, asking: bool) -> None:
        self._question.setVisible(asking)
        self._actions.setVisible(not asking)
        self.re_enrol.setEnabled(self._bridge.may(Right.ENROL))
        self.warning.clear()
        if person := self.person:
            what = tr("This removes {subject}'s name, images, templates and recorded frames.", subject=person.id)
            if self._bridge.may(Right.ERASE):
                who = tr("It cannot be undone, and is logged under {name}.", name=self._bridge.gallery.operator)
            else:
                who = tr("It cannot be undone, and needs a supervisor.")
            self.warning.say(f"{what} {who}", "bad")

    def _rename(self) -> None:
        person, name, bridge = self.person, self.name.text(), self._bridge
        if person and (gallery := allowed(self, bridge, Right.CORRECT)):
            self.name.setModified(False)
            bridge.jobs.run(lambda: gallery.people.rename(person.id, name), lambda _: bridge.gallery_changed.emit())

    def _correct(self) -> None:
        person, record = self.person, self._record
        if person and record and (gallery := allowed(self, self._bridge, Right.CORRECT)):
            CorrectionDialog(self, self._bridge, gallery, person, record.fields, self.corrected.emit).open()

    def _erase(self) -> None:
        if (person := self.person) and (gallery := allowed(self, self._bridge, Right.ERASE)):
            self._bridge.erase(person.id, gallery)
            self.show_person(None)


def _read(gallery: Gallery, subject: str) -> _Record | None:
    people = gallery.people
    if people.find(subject) is None:
        return None
    return _Record(stored_eyes(gallery, subject, words.about_eye), people.fields(subject), people.overrides(subject))
