"""Choosing which days to look at."""

from collections.abc import Callable
from datetime import date, timedelta

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QDateEdit, QWidget

from irisdesk.gui.language import tr
from irisdesk.gui.widgets.controls import Label, choice, panel, row, select

EVERY_DAY, _CHOSEN = 0, -1


class DayChooser(QWidget):
    def __init__(self, changed: Callable[[], object], latest: int, up_to_today: bool = False) -> None:
        """It starts on the `latest` so many days."""
        super().__init__()
        self._changed = changed
        periods = (tr("Today"), 1), (tr("The last 7 days"), 7), (tr("Every day"), EVERY_DAY), (tr("From…"), _CHOSEN)
        self.period = choice(tr("Days"), periods, lambda _: self._choose())
        self.period.setMinimumContentsLength(12)
        select(self.period, latest)
        self.first, self.last = self._date_box(tr("First day")), self._date_box(tr("Last day"))
        self._end = panel(row(Label("…", wrap=False), self.last))
        self._dates = panel(row(self.first, self._end))
        self._end.setVisible(not up_to_today)
        self.setLayout(row(self.period, self._dates))
        self._dates.hide()

    @property
    def days(self) -> tuple[date | None, date | None]:
        """The first and the last."""
        latest = self.period.currentData()
        if latest == _CHOSEN:
            first, last = sorted(
                date(one.year(), one.month(), one.day()) for one in (self.first.date(), self.last.date())
            )
            return first, last
        return (date.today() - timedelta(latest - 1), date.today()) if latest else (None, None)

    def _date_box(self, name: str) -> QDateEdit:
        box = QDateEdit(QDate.currentDate())
        box.setAccessibleName(name)
        box.setDisplayFormat("yyyy-MM-dd")
        box.setCalendarPopup(True)
        box.setKeyboardTracking(False)
        box.dateChanged.connect(lambda: self._changed())
        return box

    def _choose(self) -> None:
        self._dates.setVisible(self.period.currentData() == _CHOSEN)
        self._changed()
