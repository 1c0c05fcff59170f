"""The day's report: who enrolled how many, how fast, and with what trouble."""

from irisdesk.reports.day.report import DayReport, day_report
from irisdesk.reports.day.writing import write_day_report

__all__ = ["DayReport", "day_report", "write_day_report"]
