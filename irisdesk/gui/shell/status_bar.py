"""The foot of the window: the last message, the progress of long work, and who the log names."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from irisdesk.core.errors import InputError
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import tr
from irisdesk.gui.widgets.controls import Label, button, panel, row, text_box

_SHOWN_FOR_MS, _MS_A_CHARACTER = 10_000, 100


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
        self._bridge = bridge
        self.operator = text_box("Who is at the desk", bridge.gallery.operator, lambda: self.operator.clearFocus())
        self.operator.setText(bridge.gallery.operator)
        self.operator.setFixedWidth(150)
        self.operator.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.operator.setToolTip("The log names this person for searches, recordings, renaming and erasing.")
        self.operator.textChanged.connect(self._act_as)  # at once, since no button takes the focus from it
        layout = row(self.message, self.progress, Label("At the desk", "soft", wrap=False), self.operator)
        layout.setStretchFactor(self.message, 1)
        layout.setContentsMargins(16, 0, 12, 0)
        self.setLayout(layout)
        self.setMinimumHeight(40)
        self.progress.hide()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.message.clear)
        bridge.problem.connect(self._show_problem)
        bridge.notice.connect(self._show_notice)
        bridge.jobs.progressed.connect(self._show_progress)

    def _act_as(self, name: str) -> None:
        try:
            self._bridge.act_as(name.strip())
        except InputError as error:
            self._show_problem(str(error))
            self.operator.setText(self._bridge.gallery.operator)

    def _show_problem(self, text: str) -> None:
        self.message.say(f"⚠ {text}", "bad")
        self._timer.start(_SHOWN_FOR_MS + _MS_A_CHARACTER * len(text))

    def _show_notice(self, text: str) -> None:
        self.message.say(text, "good")
        self._timer.start(_SHOWN_FOR_MS)

    def _show_progress(self, label: str, done: int, total: int) -> None:
        self.progress.setVisible(bool(label))
        self.task.say(tr(label))
        self.bar.setRange(0, max(total, 1))
        self.bar.setValue(done)
