"""The charts of an evaluation."""

from collections.abc import Iterable, Sequence

import numpy as np

from irisdesk.core.arrays import Floats, Integers
from irisdesk.evaluation.bench import Evaluation
from irisdesk.evaluation.identification import MOST_RANKS
from irisdesk.evaluation.rates import Rates
from irisdesk.evaluation.wording import ENGLISH, Term, Wording
from irisdesk.reports.charts import Axis, Chart

_STYLES = 11  # colours in the report; later series are dashed


def series_style(number: int) -> str:
    return f"series{number % _STYLES}" + (" impostor" if number >= _STYLES else "")


def histograms(
    title: str, rates: Rates, threshold: float, bars: Iterable[tuple[Term, str, Integers]], word: Wording
) -> Chart:
    """`bars` holds a label, a style and counts between the edges of `rates`."""
    bars = list(bars)
    shares = Axis.rate(word(Term.SHARE_OF_PAIRS), 2 * max(counts.sum() for _, _, counts in bars))
    chart = Chart(title, Axis.rounded(word(Term.DISTANCE), 0, rates.edges[-1]), shares)
    for label, style, counts in bars:
        if total := counts.sum():
            chart.histogram(f"{word(label)} ({total:,})", style, rates.edges, counts / total)
    chart.mark("threshold", threshold)
    return chart


def distributions(evaluation: Evaluation, word: Wording = ENGLISH) -> Chart:
    bars = zip((Term.GENUINE, Term.IMPOSTOR), ("genuine", "impostor"), evaluation.rates.histograms(), strict=True)
    return histograms("Distances", evaluation.rates, evaluation.threshold, bars, word)


def errors_by_threshold(evaluation: Evaluation, word: Wording = ENGLISH) -> Chart:
    rates = evaluation.rates
    trials = max(rates.impostor_pairs, rates.genuine_pairs)
    axes = Axis.rounded(word(Term.THRESHOLD), 0, rates.edges[-1]), Axis.rate(word(Term.RATE), 2 * trials)
    chart = Chart("Errors by threshold", *axes)
    chart.line(word(Term.FALSE_NON_MATCHES), "genuine", rates.thresholds, rates.fnmr)
    chart.line(word(Term.FALSE_MATCHES), "impostor", rates.thresholds, rates.fmr)
    chart.mark("threshold", evaluation.threshold)
    return chart


def det(evaluations: Sequence[Evaluation], word: Wording = ENGLISH) -> Chart:
    rates = evaluations[0].rates
    axes = Axis.rate(word(Term.FMR), rates.impostor_pairs), Axis.rate(word(Term.FNMR), rates.genuine_pairs)
    curves = [_shown(one.rates) for one in evaluations]
    return _one_line_each(Chart("Detection error trade-off", *axes), evaluations, curves)


def roc(evaluations: Sequence[Evaluation]) -> Chart:
    curves = [(fmr, 1 - fnmr) for fmr, fnmr in (_shown(one.rates) for one in evaluations)]
    axes = Axis.rate("False match rate", evaluations[0].rates.impostor_pairs), _up_to_all("True match rate", curves)
    return _one_line_each(Chart("Receiver operating characteristic", *axes), evaluations, curves)


def cmc(evaluations: Sequence[Evaluation]) -> Chart:
    curves = [(np.arange(len(found)) + 1.0, np.array(found)) for found in (one.searches.cmc for one in evaluations)]
    ranks = Axis("Rank", 1, MOST_RANKS, [(rank, str(rank)) for rank in (1, *range(5, MOST_RANKS + 1, 5))])
    chart = Chart("Cumulative match characteristic", ranks, _up_to_all("Identified within the rank", curves))
    return _one_line_each(chart, evaluations, curves)


def open_set(evaluations: Sequence[Evaluation]) -> Chart:
    searches = len(evaluations[0].searches.probes)
    axes = Axis.rate("Strangers given a name (FPIR)", searches), Axis.rate("Enrolled eyes missed (FNIR)", searches)
    curves = [_shown(one.searches.rates) for one in evaluations]
    return _one_line_each(Chart("Open-set identification", *axes), evaluations, curves)


def _shown(rates: Rates) -> tuple[Floats, Floats]:
    """The curve from the first false match on: the pairs say nothing of lower rates."""
    seen = (rates.false_matches > 0) & (rates.genuine_pairs > 0)
    return rates.fmr[seen], rates.fnmr[seen]


def _up_to_all(title: str, curves: Sequence[tuple[Floats, Floats]]) -> Axis:
    return Axis.rounded(title, min(heights.min(initial=0.99) for _, heights in curves), 1, percent=True)


def _one_line_each(chart: Chart, evaluations: Sequence[Evaluation], curves: Sequence[tuple[Floats, Floats]]) -> Chart:
    for number, (evaluation, (x, y)) in enumerate(zip(evaluations, curves, strict=True)):
        if len(x):
            chart.line(evaluation.method.name, series_style(number), x, y)
    return chart
