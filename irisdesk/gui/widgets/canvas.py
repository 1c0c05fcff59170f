"""Drawing for the back of a hall. Sizes are in units that grow with the screen."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPen, QPolygonF

from irisdesk.core.arrays import Floats, Grey
from irisdesk.gui.widgets.images import to_qimage
from irisdesk.gui.widgets.theme import colour

START, END, MIDDLE = Qt.AlignmentFlag.AlignLeading, Qt.AlignmentFlag.AlignTrailing, Qt.AlignmentFlag.AlignHCenter
TITLE_HEIGHT = 26
_LEAST_SHRINK = 0.6


class Canvas:
    def __init__(self, painter: QPainter) -> None:
        self.painter = painter

    def text(
        self, area: QRectF, text: str, size: int, tone: str = "ink", align: Qt.AlignmentFlag = START, bold: bool = False
    ) -> float:
        """It wraps, and shrinks if it must, to stay inside the area. Returns the width that it took."""
        painter, font = self.painter, self.painter.font()
        font.setWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
        flags = align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
        for pixels in range(size, round(_LEAST_SHRINK * size), -1):
            font.setPixelSize(pixels)
            painter.setFont(font)
            needed = painter.boundingRect(area, flags, text)
            if needed.height() <= area.height() and needed.width() <= area.width():
                break
        painter.setPen(colour(tone))
        painter.drawText(area, flags, text)
        return needed.width()

    def titled(self, area: QRectF, title: str, aside: str = "", tone: str = "soft") -> QRectF:
        """Returns the room that is left under the title."""
        line = QRectF(area.x(), area.y(), area.width(), TITLE_HEIGHT)
        taken = self.text(self.trimmed(line, 0, 0.4 * line.width() if aside else 0), title, 20, bold=True)
        self.text(self.trimmed(line, taken + 12, 0), aside, 17, tone, END)
        return area.adjusted(0, TITLE_HEIGHT, 0, 0)

    def trimmed(self, area: QRectF, start: float, end: float) -> QRectF:
        """Narrower at the side where a line of text starts, and where it ends."""
        if self.painter.layoutDirection() is Qt.LayoutDirection.RightToLeft:
            start, end = end, start
        return area.adjusted(start, 0, -end, 0)

    def pixels(self, area: QRectF, pixels: Grey, smooth: bool) -> None:
        self.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
        self.painter.drawImage(area, to_qimage(np.ascontiguousarray(pixels)))

    def blank(self, area: QRectF, note: str = "") -> None:
        self.painter.fillRect(area, colour("raised"))
        self.text(area.adjusted(8, 0, -8, 0), note, 18, "soft", MIDDLE)

    def line(
        self, xs: Floats | list[float], ys: Floats | list[float], tone: str, width: float, dashed: bool = False
    ) -> None:
        pen = QPen(colour(tone), width, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        self.painter.setPen(pen)
        self.painter.drawPolyline(QPolygonF([QPointF(x, y) for x, y in zip(xs, ys, strict=True)]))

    def dot(self, x: float, y: float, tone: str, radius: float) -> None:
        self.painter.setPen(QPen(colour("card"), 2))
        self.painter.setBrush(colour(tone))
        self.painter.drawEllipse(QPointF(x, y), radius, radius)
