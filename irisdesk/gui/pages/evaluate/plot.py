"""Draws a report's chart in the window. Everything is placed as a share of its axis, from 0 to 1."""

import numpy as np
import pyqtgraph
from pyqtgraph.GraphicsScene.mouseEvents import MouseClickEvent
from PySide6.QtCore import Qt, Signal

from irisdesk.gui.widgets.controls import unmirrored
from irisdesk.gui.widgets.plots import Plot
from irisdesk.gui.widgets.theme import colour
from irisdesk.reports.charts import WIDTH, Axis, Chart

_COLOURS = {"genuine": "good", "series0": "good", "impostor": "warn", "series2": "ink", "series3": "bad"}
_MOST_TICKS = 7
_LEGEND_ROW, _LEGEND_MARGIN = 17, 18  # pixels
_BOTTOM = -0.03


class ChartPlot(Plot):
    dragged = Signal(float)  # the upright line's place on the x axis
    clicked = Signal(float)

    def __init__(self, name: str, movable: bool = False, legend_columns: int = 1) -> None:
        self.chart: Chart | None = None
        super().__init__(name)
        self.setMinimumSize(200, 140)
        unmirrored(self)
        # The line's handle reaches past the area that pyqtgraph repaints for it, and would leave marks.
        self.setViewportUpdateMode(self.ViewportUpdateMode.FullViewportUpdate)
        self.getAxis("left").setWidth(78)
        self._legend = self.addLegend(offset=(4, 1), colCount=legend_columns, verSpacing=-6)
        self._legend.setEnabled(False)  # a click there would hide a curve
        self.line = pyqtgraph.InfiniteLine(movable=movable, bounds=(0, 1))
        self.line.sigDragged.connect(lambda: self.dragged.emit(self._value_at(self.line.value())))
        if movable:
            self.line.setCursor(Qt.CursorShape.SizeHorCursor)
            self.line.addMarker("o", 1, 9)
        self._dot = pyqtgraph.ScatterPlotItem(size=9, pen=None)
        self.getViewBox().sigResized.connect(self._make_room)
        self.scene().sigMouseClicked.connect(self._click)
        self.restyle()

    def show_chart(self, chart: Chart) -> None:
        self.chart = chart
        self.line.setValue(chart.marks[0][1] / WIDTH if chart.marks else 0)
        self._dot.clear()
        self._make_room()
        self.restyle()

    def mark(self, x: float, y: float | None = None) -> None:
        """Move the upright line, and with `y` the dot on it."""
        if self.chart:
            self.line.setValue(float(self.chart.x.share(x)))
            if y is not None:
                self._dot.setData([self.line.value()], [float(self.chart.y.share(y))])

    def _make_room(self) -> None:
        """The legend keeps its height above the curves, however small the plot."""
        rows = -(-len(self.chart.curves) // self._legend.columnCount) if self.chart else 1
        below = max(1 - (_LEGEND_MARGIN + rows * _LEGEND_ROW) / max(self.getViewBox().height(), 1), 0.5)
        self.setRange(xRange=(-0.02, 1.08), yRange=(_BOTTOM, _BOTTOM + (1 - _BOTTOM) / below), padding=0)
        self.line.setSpan(0, below)

    def _value_at(self, share: float) -> float:
        assert self.chart
        axis = self.chart.x
        return (
            axis.low * (axis.high / axis.low) ** share
            if axis.logarithmic
            else axis.low + share * (axis.high - axis.low)
        )

    def _click(self, event: MouseClickEvent) -> None:
        if self.chart:
            self.clicked.emit(self._value_at(np.clip(self.getViewBox().mapSceneToView(event.scenePos()).x(), 0, 1)))

    def restyle(self) -> None:
        super().restyle()
        self.getPlotItem().clear()
        if self.chart is None:
            return
        self._legend.setLabelTextColor(colour("soft"))
        self._label_axis("bottom", self.chart.x)
        self._label_axis("left", self.chart.y)
        for label, style, (x, y) in self.chart.curves:
            kinds = style.split()
            name, dashes = _COLOURS.get(kinds[0], "soft"), Qt.PenStyle.DotLine if "impostor" in kinds else None
            fill = {"fillLevel": y[0], "fillBrush": colour(name, 60)} if "area" in kinds else {}
            self.plot(
                x, y, name=label, pen=pyqtgraph.mkPen(colour(name), width=1.5, style=dashes), antialias=True, **fill
            )
        self.line.setPen(pyqtgraph.mkPen(colour("ink"), width=2 if self.line.movable else 1))
        self.line.setHoverPen(pyqtgraph.mkPen(colour("accent"), width=3))
        self._dot.setBrush(colour("ink"))
        self.addItem(self.line)
        self.addItem(self._dot)

    def _label_axis(self, side: str, axis: Axis) -> None:
        ticks = list(axis.ticks)[:: -(-len(axis.ticks) // _MOST_TICKS)]
        item = self.getAxis(side)
        item.setTicks([[(float(axis.share(value)), label) for value, label in ticks]])
        item.setLabel(axis.title, color=colour("soft").name())
