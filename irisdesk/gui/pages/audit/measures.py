"""One measure of an audit: its distribution, what another limit would do, and its outliers."""

import pyqtgraph
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from irisdesk.auditing import Audit
from irisdesk.auditing.audit import AUDITED
from irisdesk.gui.widgets.controls import Label, choice, column, row, slider
from irisdesk.gui.widgets.plots import Plot
from irisdesk.gui.widgets.theme import colour

_STEPS = 200


class Distribution(Plot):
    def __init__(self) -> None:
        super().__init__("Distribution of the measure")
        self.bars = self.plot([0, 1], [0], stepMode="center", fillLevel=0)
        self.limit = pyqtgraph.InfiniteLine(movable=True, label="limit", labelOpts={"position": 0.9})
        self.addItem(self.limit, ignoreBounds=True)
        self.restyle()

    def restyle(self) -> None:
        super().restyle()
        self.bars.setPen(colour("accent"))
        self.bars.setFillBrush(colour("accent", 90))
        self.limit.setPen(pyqtgraph.mkPen(colour("ink"), width=2, style=Qt.PenStyle.DashLine))
        self.limit.label.setColor(colour("ink"))


class AuditMeasures(QWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._audit: Audit | None = None
        self._range = (0.0, 1.0)
        self.measure = choice(
            "Measure", [(f"{one.label} ({one.unit})", name) for name, one in AUDITED.items()], self._choose
        )
        self.measure.setMinimumContentsLength(24)
        self.plot, self.outcome = Distribution(), Label()
        self.limit = slider(
            "Limit to try",
            0,
            _STEPS,
            lambda step: self.plot.limit.setValue(self._range[0] + (self._range[1] - self._range[0]) * step / _STEPS),
        )
        self.plot.limit.sigPositionChanged.connect(self._try_limit)
        self.setLayout(
            column(row(self.measure, Label("What if", "soft", wrap=False), self.limit), self.plot, self.outcome)
        )

    def show_audit(self, audit: Audit) -> None:
        self._audit = audit
        self._draw(self.measure.currentData())

    def _choose(self, name: str) -> None:
        self._draw(name)
        self.chosen.emit(name)

    def _draw(self, name: str) -> None:
        if self._audit:
            counts, edges = self._audit.histogram(name)
            self._range = float(edges[0]), float(edges[-1])
            self.plot.bars.setData(edges, counts)
            self.plot.limit.setBounds(self._range)
            self.plot.limit.setValue(self._audit.telling_end(name))
            self._try_limit()

    def _try_limit(self) -> None:
        if audit := self._audit:
            name, value = self.measure.currentData(), round(self.plot.limit.value(), 1)
            self.limit.setValue(round(_STEPS * (value - self._range[0]) / (self._range[1] - self._range[0])))
            limit = audit.limit_at(name, value)
            outcome = audit.what_if(name, limit)
            self.outcome.say(
                f"At {limit}: {outcome.retakes:,} of {len(audit.items):,} images to retake; "
                f"{outcome.errors:,} of {outcome.pairs:,} pairs fail to match."
            )
