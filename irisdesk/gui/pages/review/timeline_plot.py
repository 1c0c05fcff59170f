"""One measure over a recording, with the refused frames and the events marked."""

import numpy as np
import pyqtgraph
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent

from irisdesk.gui.language import tr
from irisdesk.gui.pages.review.contents import Contents, is_refused
from irisdesk.gui.widgets.controls import unmirrored
from irisdesk.gui.widgets.plots import Plot
from irisdesk.gui.widgets.theme import colour

_MOST_MARKS = 1500
_MOST_TICKS = 5
_TICK_STEPS_S = (1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21600)


class TimelinePlot(Plot):
    sought = Signal(float)

    def __init__(self) -> None:
        super().__init__(tr("Timeline of the recording"))
        unmirrored(self)
        self.setFixedHeight(130)
        self._curve = self.plot(connect="finite", autoDownsample=True, downsampleMethod="peak")
        self._refused, self._events = (
            pyqtgraph.ScatterPlotItem(symbol=symbol, size=8, pen=None) for symbol in ("x", "t")
        )
        self.cursor_line = pyqtgraph.InfiniteLine()
        for item in (self._refused, self._events, self.cursor_line):
            self.addItem(item)
        self.restyle()

    def show_measure(self, contents: Contents, name: str, span: tuple[float, float]) -> None:
        frames, events = contents.frames, contents.events
        times = np.array([frame.time for frame in frames])
        values = np.array(
            [{"score": frame.facts["score"], **frame.facts["measures"]}.get(name, np.nan) for frame in frames]
        )
        refused = np.flatnonzero([is_refused(frame) for frame in frames])
        refused = refused[:: len(refused) // _MOST_MARKS + 1]
        top = max(span[1], np.nanmax(values, initial=0))
        self._curve.setData(times, values)
        self._refused.setData(times[refused], np.nan_to_num(values[refused], nan=span[0]))
        self._events.setData([event.time for event in events[:_MOST_MARKS]], [top] * len(events[:_MOST_MARKS]))
        self.setRange(xRange=(0, times.max(initial=1)), yRange=(span[0], top), padding=0.04)
        self._label_clock(contents, float(times.max(initial=0)))

    def _label_clock(self, contents: Contents, length: float) -> None:
        """At round times of the day."""
        step = next((step for step in _TICK_STEPS_S if length <= step * _MOST_TICKS), length / _MOST_TICKS)
        began = contents.began
        first = -(3600 * began.hour + 60 * began.minute + began.second) % step
        self.getAxis("bottom").setTicks([[(at, contents.clock(at)) for at in np.arange(first, length, step).tolist()]])

    def restyle(self) -> None:
        super().restyle()
        self._curve.setPen(colour("accent"))
        self._refused.setBrush(colour("bad"))
        self._events.setBrush(colour("soft"))
        self.cursor_line.setPen(colour("ink"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.sought.emit(self.getViewBox().mapSceneToView(self.mapToScene(event.position().toPoint())).x())
