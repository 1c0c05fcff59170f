"""One measure of an audit: its distribution, what another limit would do, and its outliers."""

import math

import numpy as np
import pyqtgraph
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from irisdesk.auditing import Audit
from irisdesk.auditing.audit import AUDITED, moved_limit, telling_end
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import tr
from irisdesk.gui.widgets.controls import Label, button, choice, column, row, slider, unmirrored
from irisdesk.gui.widgets.plots import Plot
from irisdesk.gui.widgets.theme import colour
from irisdesk.quality import Limit

_STEPS = 200


class Distribution(Plot):
    def __init__(self) -> None:
        super().__init__(tr("Distribution of the measure"))
        unmirrored(self)
        self.bars = self.plot([0, 1], [0], stepMode="center", fillLevel=0)
        self.limit = pyqtgraph.InfiniteLine(movable=True, label=tr("limit"), labelOpts={"position": 0.9})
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
    applied = Signal()

    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._audit: Audit | None = None
        self._range, self._tried = (0.0, 1.0), 0.0
        measures = [
            (tr("{measure} ({unit})", measure=tr(one.label), unit=tr(one.unit)), name) for name, one in AUDITED.items()
        ]
        self.measure = choice(tr("Measure"), measures, self._choose)
        self.measure.setMinimumContentsLength(24)
        self.plot, self.outcome = Distribution(), Label()
        self.limit = slider(
            tr("Limit to try"),
            0,
            _STEPS,
            lambda step: self.plot.limit.setValue(self._range[0] + (self._range[1] - self._range[0]) * step / _STEPS),
        )
        unmirrored(self.limit)  # it moves with the plot
        self.apply_button = button(tr("Apply to the station"), self._apply)
        self.reset_button = button(tr("Reset"), self.reset)
        self.plot.limit.sigPositionChanged.connect(lambda line: self._try(round(line.value(), 1)))
        bridge.operator_changed.connect(self.reset)
        what_if = row(Label(tr("What if"), "soft", wrap=False), self.limit, self.reset_button, self.apply_button)
        whole = column(self.measure, self.plot, what_if, self.outcome)
        whole.setStretchFactor(self.plot, 1)
        self.setLayout(whole)

    def show_audit(self, audit: Audit | None) -> None:
        self._audit = audit
        self._draw(self.measure.currentData())

    def reset(self) -> None:
        """Back to the station's own limit, which may lie beyond the plot."""
        name = self.measure.currentData()
        value = getattr(self._bridge.settings.policy.limits[name], telling_end(name))
        self.plot.limit.setValue(value)
        self._try(value)

    def _choose(self, name: str) -> None:
        self._draw(name)
        self.chosen.emit(name)

    def _draw(self, name: str) -> None:
        if self._audit:
            counts, edges = self._audit.histogram(name)
            self._range = float(edges[0]), float(edges[-1])
            self.plot.bars.setData(edges, counts)
            self.plot.limit.setBounds(self._range)
            self.reset()

    def _try(self, value: float) -> None:
        if audit := self._audit:
            name, policy, self._tried = self.measure.currentData(), self._bridge.settings.policy, value
            self.limit.setValue(round(_STEPS * (self.plot.limit.value() - self._range[0]) / np.ptp(self._range)))
            limit = moved_limit(policy, name, value)
            outcome, moved = audit.what_if(name, limit, policy), limit != policy.limits[name]
            self.reset_button.setEnabled(moved)
            self.apply_button.setEnabled(moved and limit.allows(value) and self._bridge.station.may_change_limits)
            self.outcome.say(
                tr(
                    "At {limit}: {retakes:,} of {images:,} images to retake; "
                    "{errors:,} of {pairs:,} pairs fail to match.",
                    limit=_in_words(limit),
                    images=len(audit.items),
                    **vars(outcome),
                )
            )

    def _apply(self) -> None:
        name, settings = self.measure.currentData(), self._bridge.settings
        earlier = settings.limits
        settings.move_limit(name, telling_end(name), self._tried)
        self._bridge.apply_settings()
        if settings.limits != earlier:
            limit = _in_words(settings.policy.limits[name])
            self._bridge.notice.emit(
                tr("The station's limit for {measure} is now {limit}.", measure=tr(AUDITED[name].label), limit=limit)
            )
            self.applied.emit()
        self._try(self._tried)


def _in_words(limit: Limit) -> str:
    if math.isfinite(limit.minimum) and math.isfinite(limit.maximum):
        return tr("{low} to {high}", low=format(limit.minimum, "g"), high=format(limit.maximum, "g"))
    return str(limit)
