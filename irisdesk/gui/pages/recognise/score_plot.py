"""The gallery's genuine and impostor distances, with the threshold and the live distance marked.

It is painted by hand, because it is on the first page, and loading pyqtgraph would delay the video.
"""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from irisdesk.core.arrays import Floats
from irisdesk.gallery.scores import Scores
from irisdesk.gui.language import tr
from irisdesk.gui.widgets.controls import unmirrored
from irisdesk.gui.widgets.theme import colour

_EDGES = np.linspace(0, 0.5, 64)
_MARGIN = 14  # pixels beside the axis, for its first and last label
_TALLEST = 2 / 3  # of the height; the labels go above


class ScorePlot(QWidget):
    def __init__(self) -> None:
        super().__init__()
        unmirrored(self).setAccessibleName(tr("Distances of genuine and impostor pairs"))
        self.setMinimumHeight(70)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.threshold = 0.0
        self.distance: float | None = None
        self.show_scores(Scores(np.empty(0), np.empty(0)))

    def sizeHint(self) -> QSize:
        return QSize(300, 160)

    def show_scores(self, scores: Scores) -> None:
        counts = [np.histogram(distances, _EDGES)[0] for distances in (scores.genuine, scores.impostor)]
        self._genuine, self._impostor = (one / max(one.max(), 1) for one in counts)
        self.update()

    def mark(self, threshold: float, distance: float | None) -> None:
        if (threshold, distance) != (self.threshold, self.distance):
            self.threshold, self.distance = threshold, distance
            self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        line = self.fontMetrics().height()
        base = self.height() - line - 4
        with QPainter(self) as painter:
            painter.setPen(colour("line"))
            painter.drawLine(0, base, self.width(), base)
            painter.setPen(colour("soft"))
            for tick in range(6):
                label = QRectF(self._x(tick / 10) - _MARGIN, base + 4, 2 * _MARGIN, line)
                painter.drawText(label, Qt.AlignmentFlag.AlignCenter, f"{tick / 10:g}")
            self._paint_heap(painter, self._genuine, base, "good", Qt.PenStyle.SolidLine)
            self._paint_heap(painter, self._impostor, base, "warn", Qt.PenStyle.DotLine)
            painter.setPen(QPen(colour("soft"), 1, Qt.PenStyle.DashLine))
            self._paint_mark(painter, self.threshold, base, tr("threshold"), line)
            if self.distance is not None:
                painter.setPen(QPen(colour("ink"), 2))
                self._paint_mark(painter, self.distance, base, tr("now"), 2 * line)

    def _x(self, distance: float) -> float:
        return _MARGIN + (self.width() - 2 * _MARGIN) * distance / float(_EDGES[-1])

    def _paint_heap(self, painter: QPainter, shares: Floats, base: int, tone: str, style: Qt.PenStyle) -> None:
        heights = np.pad(shares.repeat(2), 1) * _TALLEST * base
        steps = zip(_EDGES.repeat(2).tolist(), heights.tolist(), strict=True)
        painter.setPen(QPen(colour(tone), 1, style))
        painter.setBrush(colour(tone, 90))
        painter.drawPolygon(QPolygonF([QPointF(self._x(edge), base - height) for edge, height in steps]))

    def _paint_mark(self, painter: QPainter, distance: float, base: int, name: str, depth: int) -> None:
        x, width = self._x(distance), self.fontMetrics().horizontalAdvance(name)
        painter.drawLine(QLineF(x, 0, x, base))
        painter.drawText(QPointF(x + 5 if x + 5 + width < self.width() else x - 5 - width, depth), name)
