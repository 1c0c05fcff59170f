"""Saying why: typed, or taken from a list of the usual reasons."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QMenu, QWidget

from irisdesk.gui.language import marked, tr
from irisdesk.gui.widgets.controls import button, row, text_box

WHY_MISSING = (
    marked("Eye lost, or artificial"),
    marked("Bandage or patch"),
    marked("Cannot open the eye"),
    marked("Injury or disease hides the iris"),
    marked("Declines to show this eye"),
)


class ReasonBox(QWidget):
    """A chosen reason is put in the box, so it is stored as if it had been typed."""

    changed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.box = text_box(name)
        self.menu = QMenu(self)
        self.choose = button(tr("Choose…"), self._open)
        self.setLayout(row(self.box, self.choose))
        self.setFocusProxy(self.box)
        self.box.textChanged.connect(self.changed)
        # A menu closes before its choice is made known.
        self.menu.aboutToHide.connect(lambda: QTimer.singleShot(0, self, self.changed.emit))

    @property
    def is_in_use(self) -> bool:
        return bool(self.text()) or self.menu.isVisible()

    def text(self) -> str:
        return self.box.text().strip()

    def offer(self, prompt: str, reasons: Sequence[str] = ()) -> None:
        self.box.setPlaceholderText(prompt)
        self.choose.setVisible(bool(reasons))
        if (wanted := [tr(reason) for reason in reasons]) != [action.text() for action in self.menu.actions()]:
            self.menu.clear()
            for reason in wanted:
                self.menu.addAction(reason, partial(self.box.setText, reason))

    def _open(self) -> None:
        self.menu.popup(self.choose.mapToGlobal(self.choose.rect().bottomLeft()))
        self.changed.emit()
