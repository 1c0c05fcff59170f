"""Whether the eye in view is live, and why; the operator's override; and the challenge's light."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import tr, worded
from irisdesk.gui.live.challenges import ChallengeChooser, ChallengeEvidence
from irisdesk.gui.shell.sign_in import ask_supervisor
from irisdesk.gui.widgets.controls import Label, button, column, row, text_box
from irisdesk.liveness import State
from irisdesk.liveness.codes import Prompt
from irisdesk.service import Right
from irisdesk.station.frames import AnalysedFrame

_SIGNS_SHOWN = 2
_STILLS_STAY_S = 5.0  # so that there is time to override what a scanner captured


class LivenessStrip(QWidget):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._analysed: AnalysedFrame | None = None
        self._doubted: AnalysedFrame | None = None
        self.state = Label(role="two lines")
        self.challenge, self.evidence = ChallengeChooser(bridge), ChallengeEvidence(bridge)
        self.reason = text_box(
            tr("Reason for trusting this eye"), tr("Why is this eye real? Then Enter."), self._override
        )
        self.override = button(tr("Override…"), self._ask, keys="Ctrl+O")
        self.override.setCheckable(True)
        line = row(self.state, self.reason, column(self.override, self.challenge, spacing=4))
        line.setStretchFactor(self.state, 1)
        line.setStretchFactor(self.reason, 1)
        self.setLayout(column(line, self.evidence, spacing=6))
        self.reason.hide()

    def read(self, analysed: AnalysedFrame | None) -> None:
        if analysed and analysed.preview and self._analysed and analysed.time - self._analysed.time < _STILLS_STAY_S:
            return
        self._analysed = analysed if analysed and analysed.best.template else None
        self.override.setEnabled(
            self.override.isChecked() or bool(self._analysed and not self._analysed.trusts(self._analysed.best))
        )
        self.state.say(*_in_words(analysed))

    def _ask(self) -> None:
        # The override is for the eye that the operator was looking at, not for whatever is there after the typing.
        self._doubted = self._analysed
        self.reason.clear()
        self.reason.setVisible(self.override.isChecked())
        self.reason.setFocus()

    def _override(self) -> None:
        if (reason := self.reason.text().strip()) and self._doubted:
            if self._is_allowed():
                self._bridge.pipeline.override_liveness(self._doubted, reason)
            self.override.setChecked(False)
            self.reason.hide()
            self._doubted = None

    def _is_allowed(self) -> bool:
        """An enrolment calls a supervisor by itself, before it saves."""
        station = self._bridge.station
        if (claim := station.claim) is None or self._bridge.may(Right.OVERRIDE):
            return True
        if supervisor := ask_supervisor(self, station.gallery):
            station.recognise(claim, supervisor)
        return supervisor is not None


def _in_words(analysed: AnalysedFrame | None) -> tuple[str, str]:
    if analysed and analysed.preview:
        return tr("A scanner's captures are checked for fakes one at a time."), "soft"
    if analysed is None or not (analysed.best.template or analysed.liveness_of(analysed.best).reasons):
        return tr("No eye is in view."), "soft"
    liveness = analysed.liveness_of(analysed.best)
    signs = "; ".join(map(worded, liveness.reasons[:_SIGNS_SHOWN]))
    if liveness.override:
        return tr("⚠ Trusted by the operator: {reason}", reason=liveness.override), "warn"
    if liveness.state is State.LIVE:
        return tr("✓ A living eye: {signs}", signs=signs), "good"
    if liveness.state is State.SUSPECT:
        return tr("✕ Refused: {signs}", signs=signs), "bad"
    if analysed.stands_alone:
        return tr("A still is checked for fakes, but cannot show life."), "soft"
    if liveness.prompt not in (None, Prompt.BLINK):
        return tr("Waiting for the challenge to be answered."), "soft"
    return tr("Waiting for a sign of life."), "soft"


class ScreenLight(QWidget):
    """A white veil over the window, with a hole for the trace of the pupil that it narrows."""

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
        veiled, window = QRegion(self.rect()), self.window()
        for evidence in window.findChildren(ChallengeEvidence):
            if evidence.isVisible():
                veiled -= QRegion(QRect(evidence.mapTo(window, QPoint()), evidence.size()))
        with QPainter(self) as painter:
            painter.setClipRegion(veiled)
            painter.fillRect(self.rect(), QColor(255, 255, 255, round(235 * self.level)))
