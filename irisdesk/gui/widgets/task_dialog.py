"""A dialog that collects a few answers, does the work, and stays open to say what went wrong."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QDialog, QLineEdit, QProgressBar, QWidget

from irisdesk.core.errors import InputError
from irisdesk.gui.jobs import CancelledError, Jobs
from irisdesk.gui.language import explained, tr
from irisdesk.gui.widgets.controls import Label, Part, button, column, row, text_box
from irisdesk.runtime.progress import Progress

Result = TypeVar("Result")
_WIDTH, _LONGEST_TYPED = 520, 32767


def secret_box(name: str, placeholder: str = "", entered: Callable[[], object] | None = None) -> QLineEdit:
    box = text_box(name, placeholder, entered)
    box.setEchoMode(QLineEdit.EchoMode.Password)
    box.setMaxLength(_LONGEST_TYPED)
    return box


def typed_twice(first: QLineEdit, second: QLineEdit) -> str:
    if first.text() != second.text():
        raise InputError(tr("What you typed the second time differs from the first."))
    return first.text()


def as_sentence(fault: str) -> str:
    """Only a first word is capitalised, never an ID or a file's name that the message starts with."""
    first = re.split("[ \N{RIGHT SINGLE QUOTATION MARK}]", fault)[0]  # French writes l'ID as one word
    return fault[:1].upper() + fault[1:] if first.isalpha() else fault


class PathField(QWidget):
    def __init__(self, name: str, choose: Callable[[QWidget], str], suggested: str = "") -> None:
        super().__init__()
        self._choose = choose
        self.box = text_box(name)
        self.box.setMaxLength(_LONGEST_TYPED)
        self.box.setText(suggested)
        browse = button(tr("Choose…"), self._browse)
        browse.setAutoDefault(False)
        self.setLayout(row(self.box, browse))

    @property
    def path(self) -> Path:
        if not self.box.text().strip():
            raise InputError(tr("Choose a file or folder first."))
        return Path(self.box.text()).expanduser()

    def _browse(self) -> None:
        if chosen := self._choose(self):
            self.box.setText(chosen)


class TaskDialog(QDialog):
    """A subclass lays out its questions with `ask`, and starts the work in `submit`.

    Only its Cancel button stops the work. If the station locks meanwhile, the work goes on.
    """

    def __init__(self, parent: QWidget | None, jobs: Jobs, title: str, action: str, role: str = "primary") -> None:
        super().__init__(parent)
        self._jobs, self._is_over, self._is_long = jobs, False, False
        self.title, self.message, self.bar = Label(title, "title"), Label(), QProgressBar()
        self.go, self.cancel = button(action, self._submit, role), button(tr("Cancel"), self._cancel)
        self.cancel.setAutoDefault(False)
        self.bar.setTextVisible(False)
        self.bar.setAccessibleName(tr("Progress"))
        self.setWindowTitle("irisdesk")
        self.setMinimumWidth(_WIDTH)
        jobs.progressed.connect(self._show_progress)

    def ask(self, *parts: Part) -> None:
        layout = column(self.title, *parts, self.message, self.bar, None, row(None, self.cancel, self.go), spacing=12)
        layout.setContentsMargins(24, 24, 24, 24)
        self.setLayout(layout)
        self.go.setDefault(True)
        self.bar.hide()

    def submit(self) -> None:
        """It may raise `InputError` for an answer that is unfit."""
        raise NotImplementedError

    def look(self, work: Callable[[], Result], then: Callable[[Result], object]) -> None:
        """Reads something for the dialog, which stays open."""
        self._jobs.run(work, lambda found: self._is_over or then(found), key="dialog")

    def run(self, work: Callable[[], Result], then: Callable[[Result], object]) -> None:
        self._start(is_long=False)
        self._jobs.run(lambda: _caught(work), lambda outcome: self._finish(outcome, then))

    def run_long(self, work: Callable[[Progress], Result], then: Callable[[Result], object]) -> None:
        self._start(is_long=True)
        self._jobs.run_long(
            lambda progress: _caught(lambda: work(progress)), lambda outcome: self._finish(outcome, then)
        )

    def refuse(self, fault: str) -> None:
        self.go.setEnabled(True)
        self.bar.hide()
        self.message.say(as_sentence(fault), "bad")
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))

    def done(self, result: int) -> None:
        self._is_over = True
        super().done(result)
        self.deleteLater()

    def _submit(self) -> None:
        try:
            self.submit()
        except InputError as error:
            self.refuse(explained(error))

    def _cancel(self) -> None:
        if self._is_long and not self.go.isEnabled():
            self._jobs.cancel()
        self.reject()

    def _start(self, is_long: bool) -> None:
        self._is_long = is_long
        self.go.setEnabled(False)
        self.message.clear()
        self.bar.setRange(0, 0)
        self.bar.show()

    def _show_progress(self, label: str, done: int, total: int) -> None:
        if label and self._is_long and not self.go.isEnabled():
            self.message.say(tr(label), "soft")
            self.bar.setRange(0, total)
            self.bar.setValue(done)

    def _finish(self, outcome: Result | Exception, then: Callable[[Result], object]) -> None:
        if not isinstance(outcome, Exception):
            if not self._is_over:
                self.accept()
            then(outcome)
        elif self._is_over:
            self._jobs.failed.emit(explained(outcome))
        else:
            self.refuse(explained(outcome))


def _caught(work: Callable[[], Result]) -> Result | Exception:
    try:
        return work()
    except CancelledError:
        raise
    except Exception as error:  # noqa: BLE001 - the dialog reports it
        return error
