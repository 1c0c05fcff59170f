"""The day's report as a page, as JSON and as tables. None of them names anyone who was enrolled."""

from collections.abc import Iterable, Mapping
from operator import attrgetter
from pathlib import Path
from typing import Any

from irisdesk.core.errors import file_faults
from irisdesk.formats.tables import require_replaceable, table_writer
from irisdesk.reports.day.report import By, DayReport, Mark, Rate, Totals, totals_by
from irisdesk.reports.day.turns import Turn
from irisdesk.reports.figures import duration, share_of
from irisdesk.reports.pages import write_html, write_json

Row = dict[str, Any]
_COUNTS = {Rate.RETAKES: "with_retakes", Rate.EXCEPTIONS: "with_exceptions", Rate.FAILURES: "failures"}
_RATES = {Rate.RETAKES: "retake_rate", Rate.EXCEPTIONS: "exception_rate", Rate.FAILURES: "failure_rate"}


def write_day_report(report: DayReport, folder: Path) -> Row:
    """Returns what is in `figures.json`."""
    figures = _figures(report)
    shifts = totals_by(report.turns, attrgetter(*By))
    tables = {
        "shifts.csv": [dict(zip(By, names, strict=True)) | _row(totals) for names, totals in shifts.items()],
        "turns.csv": [turn._asdict() for turn in report.turns],
        **{f"by_{by}.csv": [row | {"unusual": " ".join(row["unusual"])} for row in figures[f"by_{by}"]] for by in By},
    }
    headers = {
        "shifts.csv": [*By, *_row(report.total)],
        "turns.csv": list(Turn._fields),
        **{f"by_{by}.csv": [by, *_row(report.total), "unusual"] for by in By},
    }
    for name, header in headers.items():
        require_replaceable(folder / name, ",".join(header))
    with file_faults(folder):
        folder.mkdir(parents=True, exist_ok=True)
        write_json(folder / "figures.json", figures)
        write_html(
            folder / "report.html",
            "day.html",
            title=_title(report),
            report=report,
            Mark=Mark,
            Rate=Rate,
            duration=duration,
            share_of=share_of,
        )
    for name, rows in tables.items():
        _write_table(folder / name, headers[name], rows)
    return figures


def _write_table(path: Path, header: list[str], rows: Iterable[Mapping[str, Any]]) -> None:
    with table_writer(path, header) as write:
        for row in rows:
            write(row)


def _title(report: DayReport) -> str:
    days = list(report.groups[By.DAY])
    first, last = report.first or min(days, default=None), report.last or max(days, default=None)
    return " to ".join(dict.fromkeys(str(day) for day in (first, last) if day)) or "No enrolments yet"


def _figures(report: DayReport) -> Row:
    figures: Row = {
        "from": report.first and report.first.isoformat(),
        "to": report.last and report.last.isoformat(),
        **_row(report.total),
    }
    for by, groups in report.groups.items():
        figures[f"by_{by}"] = [
            {by.value: name, **_row(totals), "unusual": [rate for rate in Rate if Mark(by, name, rate) in report.marks]}
            for name, totals in groups.items()
        ]
    figures["unusual"] = [
        {
            "by": mark.by,
            "name": mark.name,
            "what": mark.rate,
            "count": own.events,
            "of": own.of,
            "others_count": others.events,
            "others_of": others.of,
            "p_value": p_value,
        }
        for mark, (own, others, p_value) in report.marks.items()
    ]
    return figures


def _row(totals: Totals) -> Row:
    row = {name: value for name, value in vars(totals).items() if name != "shares"}
    row["turns_at_camera"] = totals.shares[Rate.FAILURES].of
    for rate, share in totals.shares.items():
        row |= {_COUNTS[rate]: share.events, _RATES[rate]: None if share.rate is None else round(share.rate, 4)}
    return row
