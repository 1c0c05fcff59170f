"""Writes an evaluation as self-contained HTML, with its figures and scores beside it."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined

from irisdesk.errors import file_faults
from irisdesk.evaluation import charts, plots, wording
from irisdesk.evaluation.bench import Evaluation

_WORST_PAIRS = 10


def write_html(path: Path, template: str, **values: Any) -> None:
    pages = Environment(
        loader=PackageLoader("irisdesk", "resources/reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    pages.filters.update(
        percent=wording.percent, percent_range=wording.percent_range, points=wording.points, shift=wording.shift
    )
    pages.globals.update(WIDTH=charts.WIDTH, HEIGHT=charts.HEIGHT)
    page = pages.get_template(template).render(values)
    if "data:image/" in page:  # it shows eyes
        path.touch()
        path.chmod(0o600)
    path.write_text(page, "utf-8", "backslashreplace")


def write_json(path: Path, values: dict[str, Any]) -> None:
    path.write_text(json.dumps(values, indent=2, allow_nan=False) + "\n")


def write_evaluation(evaluated: Evaluation | Sequence[Evaluation], folder: Path | str, title: str) -> dict[str, Any]:
    """Writes `report.html`, `metrics.json` and `scores.npz`, and returns the metrics.

    Of several methods, the first fills those files' usual places. The others follow under the
    key `other_methods`, and in `scores-METHOD.npz`.
    """
    evaluations, folder = [evaluated] if isinstance(evaluated, Evaluation) else evaluated, Path(folder)
    first, *others = (one.metrics() for one in evaluations)
    metrics = first | {"other_methods": others}
    sections = [
        {
            "metrics": one.metrics(),
            "charts": [plots.distributions(one), plots.errors_by_threshold(one)],
            "furthest": one.worst_pairs(True, _WORST_PAIRS),
            "closest": one.worst_pairs(False, _WORST_PAIRS),
        }
        for one in evaluations
    ]
    with file_faults(folder):
        folder.mkdir(parents=True, exist_ok=True)
        write_json(folder / "metrics.json", metrics)
        for number, one in enumerate(evaluations):
            name = f"scores-{one.method.name}.npz" if number else "scores.npz"
            np.savez(folder / name, paths=[entry.name for entry in one.entries], distances=one.distances)
        write_html(
            folder / "report.html",
            "evaluation.html",
            title=title,
            sections=sections,
            rate_names=wording.RATE_NAMES,
            charts=[chart(evaluations) for chart in (plots.det, plots.roc, plots.cmc, plots.open_set)],
        )
    return metrics
