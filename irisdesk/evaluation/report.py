"""Writes an evaluation as self-contained HTML, with its figures and scores beside it."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined

from irisdesk.errors import file_faults
from irisdesk.evaluation import charts
from irisdesk.evaluation.bench import FIXED_RATES, Evaluation
from irisdesk.evaluation.charts import Axis, Chart
from irisdesk.evaluation.rates import HISTOGRAM_EDGES

_WORST_PAIRS = 10


def write_html(path: Path, template: str, **values: Any) -> None:
    pages = Environment(
        loader=PackageLoader("irisdesk", "resources/reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    pages.filters["percent"] = lambda rate: "too few pairs" if rate is None else f"{100 * rate:.3g}%"
    pages.globals.update(WIDTH=charts.WIDTH, HEIGHT=charts.HEIGHT)
    path.write_text(pages.get_template(template).render(values), "utf-8", "backslashreplace")


def write_evaluation(evaluation: Evaluation, folder: Path, title: str) -> dict[str, Any]:
    """Writes `report.html`, `metrics.json` and `scores.npz`, and returns the metrics."""
    metrics = evaluation.metrics()
    with file_faults(folder):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "metrics.json").write_text(json.dumps(metrics, indent=2) + "\n")
        np.savez(
            folder / "scores.npz", paths=[entry.name for entry in evaluation.entries], distances=evaluation.distances
        )
        write_html(
            folder / "report.html",
            "evaluation.html",
            title=title,
            metrics=metrics,
            fixed_rates=FIXED_RATES,
            charts=[_distributions(evaluation), _trade_off(evaluation)],
            furthest=evaluation.worst_pairs(True, _WORST_PAIRS),
            closest=evaluation.worst_pairs(False, _WORST_PAIRS),
        )
    return metrics


def _distributions(evaluation: Evaluation) -> Chart:
    counts = evaluation.rates.histograms()
    chart = Chart(
        "Distances", Axis.linear("Distance", 0, 0.5), Axis.rate("Share of pairs", 2 * max(one.sum() for one in counts))
    )
    for label, style, one in zip(("Same eye", "Different eyes"), ("genuine", "impostor"), counts, strict=True):
        chart.histogram(f"{label} ({one.sum():,})", style, HISTOGRAM_EDGES, one / max(one.sum(), 1))
    chart.mark("threshold", evaluation.risk.threshold)
    return chart


def _trade_off(evaluation: Evaluation) -> Chart:
    rates = evaluation.rates
    axes = Axis.rate("False match rate", rates.impostor_pairs), Axis.rate("False non-match rate", rates.genuine_pairs)
    chart = Chart("Detection error trade-off", *axes)
    chart.line("A curve along an axis means no errors were seen", "genuine", rates.fmr, rates.fnmr)
    return chart
