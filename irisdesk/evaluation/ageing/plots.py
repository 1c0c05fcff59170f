"""The charts of an ageing study."""

import numpy as np

from irisdesk.evaluation.ageing.study import MethodStudy
from irisdesk.evaluation.plots import histograms
from irisdesk.evaluation.wording import ENGLISH, Term, Wording
from irisdesk.reports.charts import Axis, Chart


def distributions(study: MethodStudy, word: Wording = ENGLISH) -> Chart:
    (short_genuine, short_impostor), (long_genuine, long_impostor) = study.short.histograms(), study.long.histograms()
    bars = [
        (Term.GENUINE_SHORT, "genuine", short_genuine),
        (Term.GENUINE_LONG, "series2", long_genuine),
        (Term.IMPOSTOR_SHORT, "impostor", short_impostor),
        (Term.IMPOSTOR_LONG, "series3 impostor", long_impostor),
    ]
    return histograms("Distances by lapse", study.short, study.figures["threshold"], bars, word)


def fnmr_change(study: MethodStudy, word: Wording = ENGLISH) -> Chart:
    rows = study.figures["fnmr_by_threshold"]
    thresholds, changes = (np.array([row[key] for row in rows]) for key in ("threshold", "change"))
    low, high = np.array([row["interval"] or [row["change"]] * 2 for row in rows]).T
    chart = Chart(
        "Change in the false non-match rate",
        Axis.rounded(word(Term.THRESHOLD), thresholds[0], thresholds[-1]),
        Axis.rounded(word(Term.LONG_LESS_SHORT), min(low.min(), 0), max(high.max(), 0.01), percent=True),
    )
    if any(row["interval"] for row in rows):
        band = np.append(thresholds, thresholds[::-1]), np.append(low, high[::-1])
        chart.line(word(Term.INTERVAL), "band area", *band)
    chart.line(word(Term.CHANGE), "series2", thresholds, changes)
    chart.mark("threshold", study.figures["threshold"])
    return chart
