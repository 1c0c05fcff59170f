"""The foot of the window: the last message, and the progress of long work."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.widgets.controls import Label, button, panel, row

_SHOWN_FOR_MS = 10_000


class StatusBar(QWidget):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self.message, self.task = Label(), Label(role="soft", wrap=False)
        self.bar = QProgressBar()
        self.bar.setTextVisible(False)
        self.bar.setFixedWidth(160)
        self.bar.setAccessibleName("Progress")
        self.cancel = button("Cancel", bridge.jobs.cancel)
        self.progress = panel(row(self.task, self.bar, self.cancel))
        layout = row(self.message, self.progress)
        layout.setStretchFactor(self.message, 1)
        layout.setContentsMargins(16, 0, 12, 0)
        self.setLayout(layout)
        self.setFixedHeight(36)
        self.progress.hide()
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_FOR_MS)
        self._timer.timeout.connect(self.message.clear)
        bridge.problem.connect(self._show_problem)
        bridge.notice.connect(self._show_notice)
        bridge.jobs.progressed.connect(self._show_progress)

    def _show_problem(self, text: str) -> None:
        self.message.say(f"⚠ {text}", "bad")
        self._timer.start()

    def _show_notice(self, text: str) -> None:
        self.message.say(text, "good")
        self._timer.start()

    def _show_progress(self, label: str, done: int, total: int) -> None:
        self.progress.setVisible(bool(label))
        self.task.say(label)
        self.bar.setRange(0, max(total, 1))
        self.bar.setValue(done)
