"""The foot of the window: the last message, the progress of long work, and who the log names."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from irisdesk.core.errors import IrisdeskError
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import explained, tr
from irisdesk.gui.widgets.controls import Label, button, panel, row, text_box

_SHOWN_FOR_MS, _MS_A_CHARACTER = 10_000, 100
_WIDEST_NAME = 200


class StatusBar(QWidget):
    lock_asked = Signal()

    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.message, self.task, self.erasing = Label(), Label(role="soft", wrap=False), Label(role="soft", wrap=False)
        self.bar = _progress_bar(160)
        self.cancel = button(tr("Cancel"), bridge.jobs.cancel)
        self.progress = panel(row(self.task, self.bar, self.cancel))
        self._erasure = panel(row(self.erasing, _progress_bar(100)))
        self.erasing.setMaximumWidth(_WIDEST_NAME)
        self.operator = text_box(tr("Who is at the desk"), bridge.gallery.operator, lambda: self.operator.clearFocus())
        self.operator.setText(bridge.gallery.operator)
        self.operator.setFixedWidth(150)
        self.operator.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.operator.setToolTip(tr("The log names this person for searches, recordings, renaming and erasing."))
        self.operator.textChanged.connect(self._act_as)  # at once, since no button takes the focus from it
        self.account = Label(role="soft", wrap=False)
        self.account.setMaximumWidth(_WIDEST_NAME)
        self.lock = button(tr("Lock"), self.lock_asked.emit, keys="Ctrl+L")
        self._typed = panel(row(Label(tr("At the desk"), "soft", wrap=False), self.operator))
        self._signed_in = panel(row(self.account, self.lock))
        layout = row(self.message, self._erasure, self.progress, self._typed, self._signed_in)
        layout.setStretchFactor(self.message, 1)
        layout.setContentsMargins(16, 0, 12, 0)
        self.setLayout(layout)
        self.setMinimumHeight(40)
        self.progress.hide()
        self._erasure.hide()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.message.clear)
        bridge.problem.connect(self._show_problem)
        bridge.notice.connect(self._show_notice)
        bridge.jobs.progressed.connect(self._show_progress)
        bridge.erasing.connect(self._show_erasure)
        bridge.standing_changed.connect(self._show_account)
        bridge.operator_changed.connect(self._show_account)
        self._show_account()

    def _act_as(self, name: str) -> None:
        try:
            self._bridge.act_as(self._bridge.gallery.acting_as(name.strip()))
        except IrisdeskError as error:
            self._show_problem(explained(error))
            self.operator.setText(self._bridge.gallery.operator)

    def _show_account(self) -> None:
        standing = self._bridge.standing
        self._typed.setVisible(not standing.has_accounts)
        self._signed_in.setVisible(standing.has_accounts)
        self.account.say(tr("{name}, {role}", name=self._bridge.gallery.operator, role=standing.role or ""))

    def _show_problem(self, text: str) -> None:
        self.message.say(f"⚠ {text}", "bad")
        self._timer.start(_SHOWN_FOR_MS + _MS_A_CHARACTER * len(text))

    def _show_notice(self, text: str) -> None:
        self.message.say(text, "good")
        self._timer.start(_SHOWN_FOR_MS + _MS_A_CHARACTER * len(text))

    def _show_progress(self, label: str, done: int, total: int) -> None:
        self.progress.setVisible(bool(label))
        self.task.say(tr(label))
        self.bar.setRange(0, max(total, 1))
        self.bar.setValue(done)

    def _show_erasure(self, subject: str) -> None:
        self.erasing.say(tr("Erasing {subject}…", subject=subject) if subject else "")
        self._erasure.setVisible(bool(subject))


def _progress_bar(width: int) -> QProgressBar:
    """It moves to and fro until it is given a range."""
    bar = QProgressBar()
    bar.setRange(0, 0)
    bar.setTextVisible(False)
    bar.setFixedWidth(width)
    bar.setAccessibleName(tr("Progress"))
    return bar
