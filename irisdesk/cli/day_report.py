"""`irisdesk report`"""

from datetime import datetime
from typing import Annotated

from typer import Option

from irisdesk.cli.options import AsJson, GalleryFile, Out
from irisdesk.cli.output import emit, progress_bar
from irisdesk.cli.unlock import open_gallery

_DATE = ["%Y-%m-%d"]


def report(
    out: Out,
    first: Annotated[
        datetime | None, Option("--from", metavar="DATE", formats=_DATE, help="The first day, as 2026-01-31.")
    ] = None,
    last: Annotated[datetime | None, Option("--to", metavar="DATE", formats=_DATE, help="The last day.")] = None,
    gallery_file: GalleryFile = None,
    as_json: AsJson = False,
) -> None:
    """Report enrolments, times and trouble by day, station and operator."""
    from irisdesk.reports.day import day_report, write_day_report

    with open_gallery(gallery_file) as gallery:
        found = day_report(gallery, first.date() if first else None, last.date() if last else None, progress_bar)
    figures = write_day_report(found, out)
    summary = f"People enrolled: {found.total.enrolled:,}. Unusual rates: {len(found.marks)}."
    emit(figures, f"{summary} Report: {out / 'report.html'}", as_json)
