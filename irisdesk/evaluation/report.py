"""Writes an evaluation as self-contained HTML, with its figures and scores beside it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from irisdesk.core.errors import file_faults
from irisdesk.evaluation import plots, wording
from irisdesk.evaluation.bench import Evaluation
from irisdesk.evaluation.listed import ListedEvaluation
from irisdesk.reports.pages import write_html, write_json

_WORST_PAIRS = 10


def write_evaluation(evaluated: Evaluation | Sequence[Evaluation], folder: Path | str, title: str) -> dict[str, Any]:
    """Write `report.html`, `metrics.json` and `scores.npz`.

    Args:
        evaluated: One evaluation or several. The first fills those files' usual places; the others follow under the
            key `other_methods`, and in `scores-METHOD.npz`.
        folder: It is made if need be.
        title: The report's heading.

    Returns:
        What `metrics.json` holds.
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
    listed = isinstance(evaluations[0], ListedEvaluation)  # it makes no searches
    charts = (plots.det, plots.roc) if listed else (plots.det, plots.roc, plots.cmc, plots.open_set)
    with file_faults(folder):
        folder.mkdir(parents=True, exist_ok=True)
        write_json(folder / "metrics.json", metrics)
        for number, one in enumerate(evaluations):
            name = f"scores-{one.method.name}.npz" if number else "scores.npz"
            np.savez(folder / name, **one.scores())
        write_html(
            folder / "report.html",
            "evaluation.html",
            title=title,
            sections=sections,
            listed=listed,
            rate_names={name: keys for name, keys in wording.RATE_NAMES.items() if not (listed and "rank_1" in keys)},
            charts=[chart(evaluations) for chart in charts],
        )
    return metrics
