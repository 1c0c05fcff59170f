"""Paints a picture with its overlay, and one line of instruction on top."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from irisdesk.gui.widgets.images import DisplayImage, Overlay
from irisdesk.gui.widgets.theme import ON_VIDEO

_SURROUND, _PLATE = QColor("#05080b"), QColor(8, 12, 16, 215)
_CROSS_FROM, _CROSS_TO = 0.72, 1.1
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class ImageBox(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.picture: DisplayImage | None = None
        self.caption, self.tone, self.tag = "", "ink", ""
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(96, 96)

    def display(self, picture: DisplayImage | None, caption: str = "", tone: str = "ink", tag: str = "") -> None:
        if picture is not self.picture or (caption, tone, tag) != (self.caption, self.tone, self.tag):
            self.picture, self.caption, self.tone, self.tag = picture, caption, tone, tag
            self.setAccessibleDescription(caption)
            self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), _SURROUND)
            painter.setRenderHints(QPainter.RenderHint.SmoothPixmapTransform)
            if self.picture:
                self._paint_picture(painter, self.picture)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.caption:
                self._paint_caption(painter)
            if self.tag:
                text = self._measure(painter, self.tag, 11).translated(20, 15)
                self._paint_plate(painter, text, self.tag, "soft", 4)

    def _paint_picture(self, painter: QPainter, picture: DisplayImage) -> None:
        size = QSizeF(picture.size).scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        scale = size.width() / picture.size.width()
        painter.save()
        painter.translate((self.width() - size.width()) // 2, (self.height() - size.height()) // 2)
        painter.drawImage(QRectF(QPointF(), size), picture.image)
        painter.setClipRect(QRectF(QPointF(), size).toRect())
        painter.scale(scale, scale)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for outline in picture.outlines:
            self._paint_outline(painter, outline, 1 / scale)
        painter.restore()

    @staticmethod
    def _paint_outline(painter: QPainter, outline: Overlay, pixel: float) -> None:
        """Usable, poor and fake differ in shape as well as colour."""
        if outline.fake:
            painter.setPen(QPen(ON_VIDEO["bad"], 4 * pixel))
            box = outline.iris.boundingRect()
            for corner in (box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()):
                arm = corner - box.center()  # of a cross, which stops at the iris's edge
                painter.drawLine(box.center() + arm * _CROSS_FROM, box.center() + arm * _CROSS_TO)
        else:
            style = Qt.PenStyle.SolidLine if outline.usable else Qt.PenStyle.DashLine
            painter.setPen(QPen(ON_VIDEO["good" if outline.usable else "warn"], 2 * pixel, style))
            painter.drawPolygon(outline.pupil)
        painter.drawPolygon(outline.iris)

    def _paint_caption(self, painter: QPainter) -> None:
        text = self._measure(painter, self.caption, max(min(self.width() // 42, 28), self.font().pixelSize()))
        height = self.height() - 22 - text.height() / 2 if self.picture else self.height() / 2
        text.moveCenter(QPointF(self.width() / 2, height))
        self._paint_plate(painter, text, self.caption, self.tone, 8)

    def _measure(self, painter: QPainter, text: str, pixels: int) -> QRectF:
        font = self.font()
        font.setPixelSize(pixels)
        font.setWeight(QFont.Weight.DemiBold)
        painter.setFont(font)
        size = painter.boundingRect(QRectF(0, 0, self.width() * 0.86, self.height()), _CENTRED, text).size()
        return QRectF(QPointF(), size + QSizeF(2, 0))

    @staticmethod
    def _paint_plate(painter: QPainter, area: QRectF, text: str, tone: str, padding: int) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_PLATE)
        painter.drawRoundedRect(area.adjusted(-2 * padding, -padding, 2 * padding, padding), padding + 2, padding + 2)
        painter.setPen(ON_VIDEO[tone])
        painter.drawText(area, _CENTRED, text)
