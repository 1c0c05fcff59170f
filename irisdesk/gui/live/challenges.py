"""What a liveness challenge asks and has seen, and a presenter's way to try one."""

from collections import deque
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import marked, tr, worded
from irisdesk.gui.widgets.canvas import END, MIDDLE, Canvas
from irisdesk.gui.widgets.controls import choice, row, select
from irisdesk.gui.widgets.images import LiveView
from irisdesk.gui.widgets.theme import colour
from irisdesk.liveness import Challenge, Liveness, State
from irisdesk.liveness.challenge import LOOKS
from irisdesk.liveness.codes import Prompt

_NAMES = {
    Challenge.NONE: marked("No challenge"),
    Challenge.LOOK: marked("Look challenge"),
    Challenge.LIGHT: marked("Light challenge"),
}
# The person faces the screen, so their left is its left.
_ARROWS: dict[Prompt | None, str] = {Prompt.LOOK_LEFT: "←", Prompt.LOOK_RIGHT: "→", Prompt.LOOK_AHEAD: "◎"}
_TRACE_S = 7.0
_LEAST_SPAN = 0.12  # of dilation, so that a steady pupil is drawn as steady
_HEIGHT = 70


class Sample(NamedTuple):
    time: float
    dilation: float
    light: float


class ChallengeChooser(QWidget):
    """It is there while presenting, unless the station has a challenge of its own, which must stay on."""

    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge = bridge
        options = [(tr(name), challenge.value) for challenge, name in _NAMES.items()]
        self.box = choice(tr("Challenge to show"), options, lambda value: bridge.try_challenge(Challenge(value)))
        self.box.setMinimumContentsLength(12)
        self.setLayout(row(self.box))
        bridge.presenting_changed.connect(self.refresh)
        bridge.challenge_changed.connect(self.refresh)
        self.hide()

    def refresh(self) -> None:
        bridge = self._bridge
        self.setVisible(bridge.presenting and bridge.settings.challenge == Challenge.NONE)
        select(self.box, bridge.pipeline.challenge.value)


class ChallengeEvidence(QWidget):
    """An arrow and a count for Look, and the pupil's size against the screen's light for Light."""

    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge, self._is_paused, self._is_withheld = bridge, False, False
        self.liveness = Liveness()
        self.trace: deque[Sample] = deque()
        self.setAccessibleName(tr("The challenge"))
        self.setMinimumHeight(_HEIGHT)
        bridge.view_ready.connect(self._see)
        bridge.challenge_changed.connect(self._restart)
        bridge.camera_changed.connect(self._restart)
        self.hide()

    @property
    def has_passed(self) -> bool:
        return self.liveness.state is State.LIVE

    @property
    def count(self) -> str:
        return tr("{done} of {needed}", done=self.liveness.looks, needed=LOOKS)

    def pause(self, paused: bool) -> None:
        self._is_paused = paused

    def withhold(self, withheld: bool) -> None:
        """While something other than the camera's eye is on show, whose result it would seem to be."""
        self._is_withheld = withheld
        self._show_if_wanted()

    def paintEvent(self, _: QPaintEvent) -> None:
        scale = self.height() / _HEIGHT
        area = QRectF(0, 0, self.width() / scale, _HEIGHT)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("raised"))
            painter.drawRoundedRect(area, 8, 8)
            draw = self._draw_looks if self._bridge.pipeline.challenge is Challenge.LOOK else self._draw_trace
            draw(Canvas(painter), area.adjusted(10, 3, -10, -3))

    def _restart(self) -> None:
        self.liveness = Liveness()
        self.trace.clear()
        self._show_if_wanted()
        self.update()

    def _show_if_wanted(self) -> None:
        self.setVisible(self._bridge.pipeline.challenge is not Challenge.NONE and not self._is_withheld)

    def _see(self, view: LiveView) -> None:
        if self.isHidden() or self._is_paused:
            return
        analysed, eye = view.analysed, view.analysed.best
        before, self.liveness = self.liveness, analysed.liveness_of(eye)
        if self.liveness.track != before.track and eye.template:
            self.trace.clear()
        answered = self.has_passed and not self.liveness.screen_light  # the trace that passed stays on show
        if eye.segmentation and eye.quality.usable and not answered:
            self.trace.append(Sample(analysed.time, eye.segmentation.dilation, self.liveness.screen_light))
        while self.trace and not answered and analysed.time - self.trace[0].time > _TRACE_S:
            self.trace.popleft()
        self.update()

    def _status(self) -> tuple[str, str]:
        if self.has_passed:
            return tr("Answered"), "good"
        if self.liveness.state is State.SUSPECT:
            return tr("Refused"), "bad"
        return (worded(self.liveness.prompt), "ink") if self.liveness.prompt else (tr("Waiting for an eye"), "soft")

    def _draw_looks(self, canvas: Canvas, area: QRectF) -> None:
        text, tone = self._status()
        sign = "✓" if self.has_passed else _ARROWS.get(self.liveness.prompt, "")
        canvas.text(
            canvas.trimmed(area, 0, area.width() - 64), sign, 54, "good" if self.has_passed else "warn", MIDDLE, True
        )
        canvas.text(canvas.trimmed(area, 74, 124), text, 22, tone)
        canvas.text(canvas.trimmed(area, area.width() - 120, 0), self.count, 32, tone, END, True)

    def _draw_trace(self, canvas: Canvas, area: QRectF) -> None:
        text, tone = self._status()
        words, plot = canvas.trimmed(area, 0, 0.6 * area.width()), canvas.trimmed(area, 0.42 * area.width(), 0)
        if self.liveness.prompt is Prompt.WATCH_THE_SCREEN or self.has_passed:
            text = tr("✓ The pupil narrowed") if self.has_passed else tr("Pupil size, as the screen brightens")
        canvas.text(words, text, 20, tone)
        if len(self.trace) < 2:
            return
        times, dilations, lights = np.array(self.trace).T
        xs = plot.right() - plot.width() * (times[-1] - times) / max(float(np.ptp(times)), _TRACE_S / 2)
        canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # or seams show between the slices
        for x, width, light in zip(xs.tolist(), np.diff(xs).tolist(), lights.tolist(), strict=False):
            canvas.painter.fillRect(QRectF(x, plot.top(), width, plot.height()), colour("warn", round(130 * light)))
        canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        middle, span = (dilations.max() + dilations.min()) / 2, max(float(np.ptp(dilations)), _LEAST_SPAN)
        canvas.line(xs, plot.center().y() - (dilations - middle) / span * (plot.height() - 8), "ink", 3)
