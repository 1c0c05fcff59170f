"""The "Test this camera" guide, beside the video."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import marked, tr, worded
from irisdesk.gui.live.panel import LivePanel
from irisdesk.gui.widgets.controls import Label, button, column, relabel, row, scrolling, section
from irisdesk.station.fitness.checks import Check, Grade
from irisdesk.station.fitness.guide import GuideState, GuideStep
from irisdesk.station.fitness.report import Fitness, default_report_name

_MARKS = {
    Grade.GOOD: ("✓", "good"),
    Grade.MARGINAL: ("⚠", "warn"),
    Grade.FAILED: ("✕", "bad"),
    Grade.NOT_KNOWN: ("?", "soft"),
}
_TONES = {Fitness.FIT: "good", Fitness.MARGINAL: "warn", Fitness.UNFIT: "bad", Fitness.NOT_KNOWN: "warn"}
_PROMISE = marked("The report holds no picture and no template, so it is safe to send.")


class GuidePanel(QWidget):
    def __init__(self, bridge: StationBridge, live: LivePanel, leave: Callable[[], None]) -> None:
        super().__init__()
        self._bridge, self._live = bridge, live
        self.state = GuideState()
        self.headline, self.note = Label(role="title"), Label(role="soft")
        self.rows = {check: (Label(), Label(role="soft")) for check in Check}
        self.save = button(tr("Save the report…"), self._save, "primary")
        self.again, self.back = button(tr("Test again"), self.start), button(tr("Cancel"), leave)
        checks = column(*(column(*labels, spacing=0) for labels in self.rows.values()), None, spacing=10)
        buttons = column(self.save, row(self.again, None, self.back))
        self.setLayout(column(section(tr("Test this camera")), self.headline, self.note, scrolling(checks), buttons))
        bridge.state_changed.connect(self._show)

    def start(self) -> None:
        self._bridge.station.start_guide()
        self._show(GuideState())

    def _show(self, state: object) -> None:
        if not (isinstance(state, GuideState) and self.isVisible()):
            return
        if state.step is GuideStep.DONE and not state.report:  # an earlier run, cancelled
            return
        self.state, report = state, state.report
        self._live.instruct("" if report else worded(state.step))
        if report:
            self.headline.say(worded(report.verdict), _TONES[report.verdict])
            self.note.say(tr(_PROMISE))
            for finding in report.findings:
                (title, detail), (mark, tone) = self.rows[finding.check], _MARKS[finding.grade]
                title.say(tr("{mark} {check}: {grade}", mark=mark, check=finding.check, grade=finding.grade), tone)
                detail.say(worded(finding.remark))
        else:
            self.headline.say(worded(state.step))
            number, count = state.position
            self.note.say(tr("Step {number} of {count}. The test takes at most a minute.", number=number, count=count))
            for check, (title, _) in self.rows.items():
                title.say(f"· {worded(check)}", "soft")
        for control in (self.save, self.again, *(detail for _, detail in self.rows.values())):
            control.setVisible(report is not None)
        relabel(self.back, tr("Back to Setup") if report else tr("Cancel"))

    def _save(self) -> None:
        name = QFileDialog.getSaveFileName(self, tr("Save the report"), default_report_name(), "JSON (*.json)")[0]
        if name and (report := self.state.report):
            self._bridge.jobs.run(
                partial(report.save, Path(name)), lambda _: self._bridge.notice.emit(tr("✓ Saved {name}.", name=name))
            )
