"""Writes an ageing study as self-contained HTML, with its figures beside it."""

from pathlib import Path
from typing import Any

from irisdesk.core.errors import file_faults
from irisdesk.evaluation.ageing import plots
from irisdesk.evaluation.ageing.effect import VERDICTS
from irisdesk.evaluation.ageing.study import Ageing
from irisdesk.evaluation.inspection import differences_in_words, inspect_pair
from irisdesk.formats.manifest import Entry
from irisdesk.reports.pages import thumbnail, write_html, write_json

_PICTURED, _LISTED = 6, 25


def write_ageing(ageing: Ageing, folder: Path | str, title: str) -> dict[str, Any]:
    """Write `report.html`, which shows some of the eyes, and `ageing.json`.

    Args:
        ageing: From `study_ageing` or `study_history`.
        folder: It is made if need be.
        title: The report's heading.

    Returns:
        What `ageing.json` holds.
    """
    summary, folder = ageing.summary(), Path(folder)
    sections = [
        {"figures": study.figures, "charts": [plots.distributions(study), plots.fnmr_change(study)]}
        for study in ageing.studies
    ]
    pairs = [(row, inspect_pair(*ageing.entries_of(row))) for row in _pictured_rows(ageing, summary)]
    with file_faults(folder):
        folder.mkdir(parents=True, exist_ok=True)
        write_json(folder / "ageing.json", summary)
        write_html(
            folder / "report.html",
            "ageing.html",
            title=title,
            summary=summary,
            lapse_names=ageing.timeline.lapse_names,
            verdicts={code: verdict.english for code, verdict in VERDICTS.items()},
            sections=sections,
            listed=summary["per_subject"][:_LISTED],
            pairs=[
                (row, pair.in_words, [thumbnail(one.image) for one in (pair.first, pair.second) if one])
                for row, pair in pairs
            ],
            in_words=differences_in_words,
        )
    return summary


def pictured(ageing: Ageing) -> list[Entry]:
    """The images that the report shows."""
    return [entry for row in _pictured_rows(ageing, ageing.summary()) for entry in ageing.entries_of(row)]


def _pictured_rows(ageing: Ageing, summary: dict[str, Any]) -> list[Any]:
    return [] if ageing.from_history else summary["per_subject"][:_PICTURED]
