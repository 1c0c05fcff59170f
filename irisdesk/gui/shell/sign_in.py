"""Signing in: at the start, at a locked window, and for a supervisor who steps in."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.jobs import Jobs
from irisdesk.gui.language import tr, without_path
from irisdesk.gui.widgets.controls import Card, Label, button, check_box, column, row, text_box
from irisdesk.gui.widgets.task_dialog import TaskDialog, as_sentence, secret_box
from irisdesk.runtime.progress import Progress
from irisdesk.service import Gallery, Right
from irisdesk.station.standing import Standing

_CARD_WIDTH = 540


class Credentials(NamedTuple):
    name: str | None  # None for the owner
    secret: str

    def open(self, path: Path, progress: Progress) -> Gallery:
        if self.name is None:
            return Gallery.open(path, self.secret, progress=progress)
        return Gallery.sign_in(path, self.name, self.secret, logged=True, progress=progress)

    def take_over(self, gallery: Gallery) -> Gallery:
        return gallery.as_owner(self.secret) if self.name is None else gallery.signed_in(self.name, self.secret)


class SignInForm(QWidget):
    def __init__(self, entered: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.name = text_box(tr("Your account's name"), tr("Your account's name"), entered and self._go_on)
        self.secret = secret_box(tr("Password"), tr("Password"), entered)
        self.owner = check_box(tr("I am the owner, and have the gallery's passphrase"))
        self.owner.toggled.connect(self._switch)
        self.setLayout(column(self.name, self.secret, self.owner, spacing=12))

    def reset(self, name: str = "") -> None:
        self.owner.setChecked(False)
        self.name.setText(name)
        self.secret.clear()
        (self.secret if name else self.name).setFocus()

    def take(self) -> Credentials:
        """What was typed in secret does not stay in its box."""
        typed = Credentials(None if self.owner.isChecked() else self.name.text(), self.secret.text())
        self.secret.clear()
        self.secret.setFocus()
        return typed

    def _go_on(self) -> None:
        self.secret.setFocus()

    def _switch(self, as_owner: bool) -> None:
        self.name.setEnabled(not as_owner)
        self.secret.setPlaceholderText(tr("Passphrase") if as_owner else tr("Password"))
        self.secret.setFocus()


class _SignInDialog(TaskDialog):
    def __init__(self, parent: QWidget | None, path: Path, title: str, about: str, action: str) -> None:
        jobs = Jobs(None)
        super().__init__(parent, jobs, title, action)
        self.gallery: Gallery | None = None
        self.form, self._path = SignInForm(), path
        self.ask(Label(about, "soft"), self.form)
        self.form.reset()
        jobs.failed.connect(self.refuse)
        self.finished.connect(jobs.close)

    def refuse(self, fault: str) -> None:
        super().refuse(without_path(fault, self._path))

    def _admit(self, gallery: Gallery) -> None:
        self.gallery = gallery


class StartDialog(_SignInDialog):
    def __init__(self, path: Path) -> None:
        super().__init__(None, path, tr("Sign in"), str(path), tr("Sign in"))
        self.cancel.setText(tr("Quit"))

    def submit(self) -> None:
        typed = self.form.take()
        self.run_long(lambda progress: typed.open(self._path, progress), self._admit)


class StepInDialog(_SignInDialog):
    def __init__(self, parent: QWidget, gallery: Gallery, right: Right) -> None:
        title = tr("This needs the owner") if right is Right.OWN else tr("This needs a supervisor")
        about = tr(
            "{operator} may not {right}. Sign in to allow it this once; the log will name you.",
            operator=gallery.operator,
            right=right,
        )
        super().__init__(parent, gallery.path, title, about, tr("Allow"))
        self._at_the_desk, self._right = gallery, right
        self.form.owner.setChecked(right is Right.OWN)

    def submit(self) -> None:
        typed = self.form.take()

        def work() -> Gallery:
            theirs = typed.take_over(self._at_the_desk)
            theirs.require(self._right)
            return theirs

        self.run(work, self._admit)


def ask_supervisor(parent: QWidget, gallery: Gallery, right: Right = Right.OVERRIDE) -> Gallery | None:
    """The same gallery as a supervisor, for one deed, or None if nobody steps in. The operator stays signed in."""
    dialog = StepInDialog(parent, gallery, right)
    dialog.exec()
    return dialog.gallery


def allowed(parent: QWidget, bridge: StationBridge, right: Right) -> Gallery | None:
    """The gallery as whoever is at the desk if they have the right, and otherwise as a supervisor who steps in."""
    return bridge.gallery if bridge.may(right) else ask_supervisor(parent, bridge.gallery, right)


class LockScreen(QWidget):
    admitted = Signal(object, object)  # their gallery, and their standing

    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._jobs = Jobs(self)  # or signing in would wait behind an erasure
        self._jobs.failed.connect(self._refuse)
        self.form, self.message, self.station = SignInForm(self._sign_in), Label(), Label(role="soft")
        self.go = button(tr("Sign in"), self._sign_in, "primary")
        about = Label(tr("Anyone with an account can sign in, and take over."), "soft")
        title = Label(tr("This station is locked"), "title")
        card = Card(column(title, self.station, about, self.form, self.message, row(None, self.go), spacing=12), 24)
        card.setFixedWidth(_CARD_WIDTH)
        self.setLayout(row(None, column(None, card, None), None))

    def reset(self) -> None:
        self.station.say(self._bridge.standing.station)
        self.message.clear()
        self.go.setEnabled(True)
        self.form.reset()

    def close_down(self) -> None:
        self._jobs.close()

    def _sign_in(self) -> None:
        if self.go.isEnabled():
            typed, gallery = self.form.take(), self._bridge.gallery
            self.go.setEnabled(False)
            self._jobs.run(
                lambda: (theirs := typed.take_over(gallery), Standing.of(theirs)), lambda new: self.admitted.emit(*new)
            )

    def _refuse(self, fault: str) -> None:
        self.message.say(as_sentence(without_path(fault, self._bridge.gallery.path)), "bad")
        self.go.setEnabled(True)
