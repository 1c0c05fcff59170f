"""The charts of an ageing study."""

import numpy as np

from irisdesk.evaluation.ageing.study import MethodStudy
from irisdesk.evaluation.plots import histograms
from irisdesk.reports.charts import Axis, Chart


def distributions(study: MethodStudy) -> Chart:
    (short_genuine, short_impostor), (long_genuine, long_impostor) = study.short.histograms(), study.long.histograms()
    bars = [
        ("Same eye, short", "genuine", short_genuine),
        ("Same eye, long", "series2", long_genuine),
        ("Others, short", "impostor", short_impostor),
        ("Others, long", "series3 impostor", long_impostor),
    ]
    return histograms("Distances by lapse", study.short, study.figures["threshold"], bars)


def fnmr_change(study: MethodStudy) -> Chart:
    rows = study.figures["fnmr_by_threshold"]
    thresholds, changes = (np.array([row[key] for row in rows]) for key in ("threshold", "change"))
    low, high = np.array([row["interval"] or [row["change"]] * 2 for row in rows]).T
    chart = Chart(
        "Change in the false non-match rate",
        Axis.rounded("Threshold", thresholds[0], thresholds[-1]),
        Axis.rounded("Long less short lapse", min(low.min(), 0), max(high.max(), 0.01), percent=True),
    )
    if any(row["interval"] for row in rows):
        chart.line("95% interval", "band area", np.append(thresholds, thresholds[::-1]), np.append(low, high[::-1]))
    chart.line("Change", "series2", thresholds, changes)
    chart.mark("threshold", study.figures["threshold"])
    return chart
