"""Writes an audit as one HTML page, with CSV and JSON beside it."""

import math
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np

from irisdesk.analysis import pick
from irisdesk.analysis.batches import analyse_entry
from irisdesk.auditing.audit import AUDITED, Audit, moved_limit, telling_end
from irisdesk.auditing.items import Item, Kind
from irisdesk.core.arrays import Grey
from irisdesk.core.errors import file_faults
from irisdesk.formats.manifest import Entry
from irisdesk.formats.tables import require_replaceable, table_writer
from irisdesk.liveness import Presentation
from irisdesk.quality import Policy
from irisdesk.quality.table import quality_cells, status_of
from irisdesk.reports.charts import Axis, Chart
from irisdesk.reports.pages import thumbnail, write_html, write_json
from irisdesk.vision.pictures import overlay

_TABLES = ("images.csv", "recapture.csv")
_FINDING_KEYS = ("kind", "subjects", "paths", "detail")
_OUTLIERS, _LISTED, _WHAT_IF_STEPS = 4, 300, 40


def require_own_tables(folder: Path) -> None:
    """A user's manifest may well be called `images.csv`."""
    for name in _TABLES:
        require_replaceable(folder / name, "path,subject,eye,operator,camera,date,status,")


def pictured(audit: Audit) -> list[Entry]:
    """The images that a report `with_images` shows."""
    return list({item.entry.name: item.entry for name in AUDITED for item in audit.outliers(name, _OUTLIERS)}.values())


def write_audit(audit: Audit, folder: Path, title: str, with_images: bool = False) -> dict[str, int]:
    """Writes `report.html`, `images.csv`, `recapture.csv` and `findings.json`, and returns the counts."""
    require_own_tables(folder)
    kinds = Counter(finding.kind for finding in audit.findings)
    recaptures = audit.recaptures()
    counts = {
        "images": len(audit.items),
        "usable": audit.usable,
        "recaptures": len(recaptures),
        **{kind.value: kinds[kind] for kind in Kind},
    }
    with file_faults(folder):
        folder.mkdir(parents=True, exist_ok=True)
        findings = [{key: getattr(finding, key) for key in _FINDING_KEYS} for finding in audit.findings]
        write_json(folder / "findings.json", findings)
        write_html(
            folder / "report.html",
            "audit.html",
            title=title,
            audit=audit,
            counts=counts,
            titles={kind: kind.english for kind in Kind},
            listed=_LISTED,
            recaptures=recaptures,
            measures=[_measure(audit, name, with_images) for name in AUDITED],
        )
    for name, items in zip(_TABLES, (audit.items, recaptures), strict=True):
        with table_writer(folder / name) as write:
            for item in items:
                write(_row(item, audit.policy))
    return counts


def _row(item: Item, policy: Policy) -> dict[str, Any]:
    entry = item.entry
    labels = {
        "path": entry.name,
        "subject": entry.subject,
        "eye": item.eye,
        "operator": entry.operator,
        "camera": entry.camera,
        "date": entry.date,
    }
    return {
        **labels,
        "status": status_of(item.quality),
        "error": item.error,
        "presentation": Presentation.of(item.template),
        **quality_cells(item.quality, policy),
        "file_advice": item.quality and item.quality.file_advice.english,
    }


def _measure(audit: Audit, name: str, with_images: bool) -> dict[str, Any]:
    measure, limit = AUDITED[name], audit.policy.limits[name]
    counts, edges = audit.histogram(name)
    title = f"{measure.label}: needs {limit}"
    axes = (
        Axis.linear(f"{measure.unit}; {measure.direction} is better", edges[0], edges[-1], 4),
        Axis.linear("Images", 0, 4 * math.ceil(max(counts.max(), 1) / 4), 4),
    )
    chart = Chart(title, *axes)
    chart.histogram("", "genuine", edges, counts)
    for bound in filter(math.isfinite, (limit.minimum, limit.maximum)):
        chart.mark("limit", bound)
    current = getattr(limit, telling_end(name))
    tried = sorted(
        {*np.round(np.linspace(edges[0], edges[-1], _WHAT_IF_STEPS + 1), 1).tolist(), current} - {math.inf, -math.inf}
    )
    return {
        "measure": measure,
        "chart": chart,
        "outliers": [(item, _thumbnail(item) if with_images else None) for item in audit.outliers(name, _OUTLIERS)],
        "what_if": [
            [str(moved := moved_limit(audit.policy, name, value)), *vars(audit.what_if(name, moved)).values()]
            for value in tried
        ],
        "at": tried.index(current) if current in tried else 0,
    }


def picture_of(item: Item) -> Grey | None:
    """The image again, in BGR with its overlay."""
    if not (eyes := analyse_entry(item.entry).eyes):
        return None
    eye = pick(eyes, item.eye)
    return overlay(eye.image, eye.segmentation, eye.segmentation.mask()) if eye.segmentation else eye.image


def _thumbnail(item: Item) -> str | None:
    return None if (picture := picture_of(item)) is None else thumbnail(picture)
