"""Whether the eye in view is live, and why; the operator's override; and the challenge's light."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.widgets.controls import MARKS, Label, button, row, text_box
from irisdesk.liveness import State
from irisdesk.station.frames import AnalysedFrame

_LOOKS = {State.LIVE: (MARKS[True], "good"), State.SUSPECT: (MARKS[False], "bad"), State.UNKNOWN: ("?", "soft")}
_AT_A_SCANNER = "each capture is judged on the image alone"
_STILLS_STAY_S = 5.0  # so that there is time to override what a scanner captured


class LivenessStrip(QWidget):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._analysed: AnalysedFrame | None = None
        self._doubted: AnalysedFrame | None = None
        self.state = Label()
        self.state.setWordWrap(False)
        self.reason = text_box("Reason for trusting this eye", "Why is this eye real? Then Enter.", self._override)
        self.override = button("Override…", self._ask, keys="Ctrl+O")
        self.override.setCheckable(True)
        layout = row(self.state, self.reason, self.override)
        layout.setStretchFactor(self.state, 1)
        layout.setStretchFactor(self.reason, 1)
        self.setLayout(layout)
        self.reason.hide()

    def read(self, analysed: AnalysedFrame | None) -> None:
        if analysed and analysed.preview and self._analysed and analysed.time - self._analysed.time < _STILLS_STAY_S:
            return
        self._analysed = analysed if analysed and analysed.best.template else None
        self.override.setEnabled(
            self.override.isChecked() or bool(self._analysed and not self._analysed.trusts(self._analysed.best))
        )
        if analysed is None or not (analysed.best.template or analysed.liveness_of(analysed.best).reasons):
            self.state.say(
                "Liveness: " + (_AT_A_SCANNER if analysed and analysed.preview else "no eye in view"), "soft"
            )
            return
        liveness = analysed.liveness_of(analysed.best)
        mark, tone = _LOOKS[liveness.state]
        reasons = "; ".join(sign.english for sign in liveness.reasons) or "no sign of life yet"
        if liveness.override:
            mark, tone, reasons = "⚠", "warn", f"overridden by the operator: {liveness.override}"
        self.state.say(f"{mark} Liveness {liveness.state}: {reasons}", tone)

    def _ask(self) -> None:
        # The override is for the eye that the operator was looking at, not for whatever is there after the typing.
        self._doubted = self._analysed
        self.reason.clear()
        self.reason.setVisible(self.override.isChecked())
        self.reason.setFocus()

    def _override(self) -> None:
        if (reason := self.reason.text().strip()) and self._doubted:
            self._bridge.pipeline.override_liveness(self._doubted, reason)
            self.override.setChecked(False)
            self.reason.hide()
            self._doubted = None


class ScreenLight(QWidget):
    """A white veil over the window."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.level = 0.0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def shine(self, level: float) -> None:
        if level != self.level:
            self.level = level
            self.setGeometry(self.window().rect())
            self.setVisible(level > 0)
            self.raise_()
            self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(255, 255, 255, round(235 * self.level)))
