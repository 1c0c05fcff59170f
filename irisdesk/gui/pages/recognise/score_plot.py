"""The gallery's genuine and impostor distances, with the threshold and the live distance marked."""

import numpy as np
import pyqtgraph
from PySide6.QtCore import Qt

from irisdesk.gallery.scores import Scores
from irisdesk.gui.language import tr
from irisdesk.gui.widgets.plots import Plot
from irisdesk.gui.widgets.theme import colour

_EDGES = np.linspace(0, 0.5, 64)


class ScorePlot(Plot):
    def __init__(self) -> None:
        super().__init__(tr("Distances of genuine and impostor pairs"))
        self.setMinimumHeight(70)
        self.hideAxis("left")
        self.setRange(xRange=(-0.015, 0.515), yRange=(0, 1.5), padding=0)
        self.getAxis("bottom").setTicks([[(tick / 10, f"{tick / 10:g}") for tick in range(6)]])
        self._genuine, self._impostor = (
            self.plot(_EDGES, np.zeros(len(_EDGES) - 1), stepMode="center", fillLevel=0) for _ in range(2)
        )
        self.threshold, self.live = (
            pyqtgraph.InfiniteLine(label=name, labelOpts={"position": height})
            for name, height in ((tr("threshold"), 0.92), (tr("now"), 0.76))
        )
        for line in (self.threshold, self.live):
            self.addItem(line)
        self.restyle()

    def show_scores(self, scores: Scores) -> None:
        for curve, distances in ((self._genuine, scores.genuine), (self._impostor, scores.impostor)):
            counts = np.histogram(distances, _EDGES)[0]
            curve.setData(_EDGES, counts / max(counts.max(), 1))

    def mark(self, threshold: float, distance: float | None) -> None:
        self.threshold.setValue(round(threshold, 3))
        self.live.setVisible(distance is not None)
        self.live.setValue(distance or 0)

    def restyle(self) -> None:
        super().restyle()
        for curve, name, style in (
            (self._genuine, "good", Qt.PenStyle.SolidLine),
            (self._impostor, "warn", Qt.PenStyle.DotLine),
        ):
            curve.setPen(pyqtgraph.mkPen(colour(name), style=style))
            curve.setFillBrush(colour(name, 90))
        for line, name, width, style in (
            (self.threshold, "soft", 1, Qt.PenStyle.DashLine),
            (self.live, "ink", 2, Qt.PenStyle.SolidLine),
        ):
            line.setPen(pyqtgraph.mkPen(colour(name), width=width, style=style))
            line.label.setColor(colour(name))
