"""The subject's display: a mirror with a target ring, a pictogram and one sentence. It is given no name or score."""

import time

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QColor, QFont, QHideEvent, QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from irisdesk.core.eyes import Eye
from irisdesk.core.languages import ENGLISH
from irisdesk.gui.language import direction_of, tr, worded_for_subject
from irisdesk.gui.subject.pictograms import BACKGROUND, paint_pictogram, paint_wanted_eye
from irisdesk.gui.widgets.images import DisplayImage
from irisdesk.gui.widgets.theme import ON_VIDEO
from irisdesk.station.subject.prompts import Guidance, SubjectPrompt

_FRAME_MS = 40
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_TEXT_SHARE, _MIRROR_SHARE = 0.2, 0.58
_RING_OVER_IRIS = 1.12
_SMALLEST_TEXT = 10
_NO_RING = (SubjectPrompt.WAIT, SubjectPrompt.DONE, SubjectPrompt.SEE_OPERATOR, SubjectPrompt.STEP_AWAY)


class SubjectDisplay(QWidget):
    closed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.guidance, self.language = Guidance(), ENGLISH
        self.picture: DisplayImage | None = None
        self._shown_at = time.monotonic()
        self._animation = QTimer(self, interval=_FRAME_MS)
        self._animation.timeout.connect(self.update)
        self.setAccessibleName(tr("Subject's display"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(96, 96)

    @property
    def text(self) -> str:
        return worded_for_subject(self.guidance.prompt, self.language)

    def display(self, guidance: Guidance, picture: DisplayImage | None, language: str) -> None:
        if guidance.prompt is not self.guidance.prompt:
            self._shown_at = time.monotonic()
        self.guidance, self.picture, self.language = guidance, picture, language
        self.setAccessibleDescription(self.text)

    def showEvent(self, _: QShowEvent) -> None:
        self._animation.start()

    def hideEvent(self, _: QHideEvent) -> None:
        self._animation.stop()

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous():
            self.closed.emit()

    def paintEvent(self, _: QPaintEvent) -> None:
        margin = 0.03 * min(self.width(), self.height())
        whole = QRectF(self.rect()).adjusted(margin, margin, -margin, -margin)
        upper = whole.adjusted(0, 0, 0, -_TEXT_SHARE * whole.height())
        mirror, pictogram = QRectF(upper), QRectF(upper)
        if self.picture and upper.width() > upper.height():
            mirror.setWidth(_MIRROR_SHARE * upper.width())
            pictogram.setLeft(mirror.right() + margin)
        elif self.picture:
            mirror.setHeight(_MIRROR_SHARE * upper.height())
            pictogram.setTop(mirror.bottom() + margin)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), BACKGROUND)
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            if self.picture:
                self._paint_mirror(painter, mirror, self.picture)
            paint_pictogram(painter, pictogram, self.guidance.prompt, time.monotonic() - self._shown_at)
            self._paint_text(painter, QRectF(upper.bottomLeft(), whole.bottomRight()))
            if light := self.guidance.screen_light:  # this is the screen that the person faces
                painter.fillRect(self.rect(), QColor(255, 255, 255, round(235 * light)))

    def _paint_mirror(self, painter: QPainter, area: QRectF, picture: DisplayImage) -> None:
        guidance, frame = self.guidance, QRectF(QPointF(), QSizeF(picture.size))
        shown = QRectF(QPointF(), frame.size().scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio))
        shown.moveCenter(area.center())
        scale = shown.width() / frame.width()
        painter.save()
        painter.translate(shown.topRight())
        painter.scale(-scale, scale)
        painter.drawImage(frame, picture.image)
        painter.setClipRect(frame)
        radius, width = _RING_OVER_IRIS * guidance.diameter / 2, max(shown.width() / 90, 3) / scale
        style = Qt.PenStyle.SolidLine if guidance.in_place else Qt.PenStyle.DashLine
        ring = QPen(ON_VIDEO["good" if guidance.in_place else "warn"], width, style)
        for centre in () if guidance.prompt in _NO_RING else guidance.rings:
            for pen in (QPen(QColor(0, 0, 0, 150), 1.8 * width), ring):
                painter.setPen(pen)
                painter.drawEllipse(QPointF(centre.real, centre.imag), radius, radius)
        painter.restore()
        if guidance.eye is not Eye.UNKNOWN:
            side = 0.26 * shown.height()
            badge = QRectF(shown.left() if guidance.eye is Eye.LEFT else shown.right() - side, shown.top(), side, side)
            painter.fillRect(badge.adjusted(-1, -1, 1, 1), BACKGROUND)
            paint_wanted_eye(painter, badge.adjusted(4, 4, -4, -4), guidance.eye)

    def _paint_text(self, painter: QPainter, area: QRectF) -> None:
        font, text = self.font(), self.text
        font.setWeight(QFont.Weight.Bold)
        painter.setLayoutDirection(direction_of(self.language))
        for pixels in range(max(round(0.45 * area.height()), _SMALLEST_TEXT), _SMALLEST_TEXT - 1, -2):
            font.setPixelSize(pixels)
            painter.setFont(font)
            if area.contains(painter.boundingRect(area, _CENTRED, text)):
                break
        painter.setPen(ON_VIDEO["ink"])
        painter.drawText(area, _CENTRED, text)
