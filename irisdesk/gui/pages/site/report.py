"""The day's report."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import counted, marked, tr, worded
from irisdesk.gui.pages.site.days import DayChooser
from irisdesk.gui.pages.site.section import Section
from irisdesk.gui.widgets import theme
from irisdesk.gui.widgets.controls import Label, button, choice, column, row
from irisdesk.gui.widgets.tables import TextTable
from irisdesk.reports.day import DayReport, day_report, write_day_report
from irisdesk.reports.day.report import By, Mark, Rate
from irisdesk.reports.figures import duration, share_of

_GROUPINGS = {By.OPERATOR: marked("By operator"), By.STATION: marked("By station"), By.DAY: marked("By day")}
_MOST_MARKS = 4  # the table shows them all


class ReportSection(Section):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__(bridge)
        self.report: DayReport | None = None
        self._asked = object()  # only the latest request is worked on
        self.days = DayChooser(self.refresh, latest=1)
        self.by = choice(tr("Rows"), [(tr(name), by.value) for by, name in _GROUPINGS.items()], lambda _: self._fill())
        self.by.setMinimumContentsLength(12)
        self.save = button(tr("Save report…"), self._choose_folder, "primary", "Ctrl+S")
        names = tr("Enrolled"), tr("Median time"), *map(worded, Rate)
        self.figures = [Label(role="title") for _ in names]
        self.marks = Label()
        self.table = TextTable(tr("The day's figures"), ("", *names, tr("Cancelled")), wide=())
        self.table.horizontalHeader().setStretchLastSection(True)
        tiles = row(
            *(column(one, Label(name, "soft"), None, spacing=0) for one, name in zip(self.figures, names, strict=True))
        )
        note = tr(
            "Time is in minutes and seconds. A rate is the share of turns that had a retake, exception or failure."
        )
        layout = column(
            row(self.days, None, self.save),
            tiles,
            self.marks,
            row(self.by, None),
            self.table,
            Label(note, "soft"),
            spacing=12,
        )
        layout.setStretchFactor(self.table, 1)
        self.setLayout(layout)
        self.save.setEnabled(False)

    def refresh(self) -> None:
        gallery, days = self._bridge.gallery, self.days.days
        self._asked = asked = object()
        self._bridge.jobs.run_long(
            lambda progress: day_report(gallery, *days, progress) if asked is self._asked else None, self._show
        )

    def save_to(self, folder: Path) -> None:
        if report := self.report:
            saved = tr("✓ The report is in {file}.", file=folder / "report.html")
            self._bridge.jobs.run(lambda: write_day_report(report, folder), lambda _: self._bridge.notice.emit(saved))

    def _choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("Save the report in")):
            self.save_to(Path(name))

    def _show(self, report: DayReport | None) -> None:
        if report is None:
            return
        self.report, total = report, report.total
        texts = (
            counted(total.enrolled),
            duration(total.median_seconds),
            *(share_of(*one) for one in total.shares.values()),
        )
        for label, text in zip(self.figures, texts, strict=True):
            label.say(text or "—")
        lines = [
            tr(
                "▲ {rate} are unusually common for {name} ({by}): {own:.1%}, against {others:.1%} for the others.",
                rate=mark.rate,
                name=mark.name,
                by=mark.by,
                own=excess.own.rate,
                others=excess.others.rate,
            )
            for mark, excess in report.marks.items()
        ]
        calm = tr("No rate is unusual.") if report.turns else tr("Nobody was enrolled on these days.")
        self.marks.say("\n".join(lines[:_MOST_MARKS]) or calm, "warn" if lines else "soft")
        self.save.setEnabled(True)
        self._fill()

    def _fill(self) -> None:
        if (report := self.report) is None:
            return
        by = By(self.by.currentData())
        groups = report.groups[by]
        self.table.setHorizontalHeaderLabels([worded(by)])
        self.table.fill(
            [
                (
                    name or tr("Not named"),
                    counted(totals.enrolled),
                    duration(totals.median_seconds),
                    *(share_of(*share) for share in totals.shares.values()),
                    counted(totals.cancelled),
                )
                for name, totals in groups.items()
            ]
        )
        for number, name in enumerate(groups):
            for place, rate in enumerate(Rate, 3):
                if Mark(by, name, rate) in report.marks and (cell := self.table.item(number, place)):
                    cell.setText(f"▲ {cell.text()}")
                    cell.setForeground(theme.colour("warn"))
