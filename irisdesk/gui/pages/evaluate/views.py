"""The three ways to look at a set: its error rates, its worst pairs, and its ageing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from irisdesk.evaluation import Ageing, Evaluation, plots
from irisdesk.evaluation.ageing import plots as ageing_plots
from irisdesk.evaluation.ageing.effect import VERDICTS
from irisdesk.evaluation.bench import Pair
from irisdesk.evaluation.metrics import share
from irisdesk.evaluation.wording import RATE_NAMES
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.pages.evaluate.pairs import PairBrowser
from irisdesk.gui.pages.evaluate.plot import ChartPlot
from irisdesk.gui.widgets.controls import Label, button, choice, column, row, scrolling, select, slider
from irisdesk.gui.widgets.tables import TextTable
from irisdesk.reports.charts import Chart
from irisdesk.reports.figures import percent, percent_range, points, shift

_MOST_ROWS = 50
_TABLE_WIDTH = 430
_HINT = "Drag a line to try another threshold. Click a plot to see the worst pairs."
_TONES = {"ageing": "bad", "explained": "warn", "inconclusive": "warn", "no_effect": "good", "too_few": "soft"}


@dataclass(frozen=True)
class Prepared:
    """An evaluation with its slow parts worked out, off the window's thread."""

    evaluation: Evaluation
    figures: list[tuple[str, str, str]]
    worst: dict[bool, list[Pair]]  # by whether they are genuine
    charts: tuple[Chart, ...]

    @classmethod
    def of(cls, evaluation: Evaluation) -> Self:
        metrics = evaluation.metrics()
        figures = [
            (name, percent(metrics[key]), percent_range(metrics["intervals"][key]))
            for names in RATE_NAMES.values()
            for key, name in names.items()
            if metrics[key] is not None
        ]
        separation = [] if metrics["d_prime"] is None else [("Decidability (d')", f"{metrics['d_prime']:.2f}", "")]
        worst = {genuine: evaluation.worst_pairs(genuine, _MOST_ROWS) for genuine in (True, False)}
        charts = plots.distributions(evaluation), plots.errors_by_threshold(evaluation), plots.det([evaluation])
        return cls(evaluation, separation + figures, worst, charts)


class RatesView(QWidget):
    pairs_wanted = Signal(bool)  # genuine ones

    def __init__(self) -> None:
        super().__init__()
        self._evaluation: Evaluation | None = None
        self.threshold = 0.0
        self.distances, self.errors, self.trade_off = (
            ChartPlot(name, movable=True) for name in ("Distances", "Errors by threshold", "Detection error trade-off")
        )
        self.slider = slider("Threshold", 0, 1, self._slide)
        self.reading, self.table = Label(), TextTable("Error rates", ["Rate", "Value", "95% interval"])
        self.table.setFixedWidth(_TABLE_WIDTH)
        for plot in (self.distances, self.errors):
            plot.dragged.connect(self.move_threshold)
            plot.clicked.connect(lambda distance: self.pairs_wanted.emit(distance <= self.threshold))
        self.trade_off.dragged.connect(self._move_to_rate)
        self.trade_off.clicked.connect(lambda: self.pairs_wanted.emit(True))
        self.hint = Label(role="soft")
        controls = row(Label("Threshold", "soft", wrap=False), self.slider, button("Reset", self._reset))
        charts = column(self.distances, row(self.errors, self.trade_off), controls, self.reading, self.hint, spacing=4)
        self.setLayout(row(charts, self.table, spacing=16))

    def show_result(self, result: Prepared) -> None:
        self._evaluation = evaluation = result.evaluation
        for plot, chart in zip((self.distances, self.errors, self.trade_off), result.charts, strict=True):
            plot.show_chart(chart)
        self.slider.setRange(0, len(evaluation.rates.grid) - 1)
        self.table.fill(result.figures)
        notes = " ".join(evaluation.notes)
        self.hint.say(notes or _HINT, "warn" if notes else "soft")
        self._reset()

    def move_threshold(self, wanted: float) -> None:
        """To the nearest step of the slider, where the counts are exact."""
        if self._evaluation:
            self._slide(int(abs(self._evaluation.rates.grid - wanted).argmin()))

    def _slide(self, step: int) -> None:
        if self._evaluation:
            self._set(float(self._evaluation.rates.grid[step]))

    def _move_to_rate(self, fmr: float) -> None:
        if self._evaluation:
            self._set(max(self._evaluation.rates.threshold_at(fmr), 0))

    def _reset(self) -> None:
        if self._evaluation:
            self._set(self._evaluation.threshold)

    def _set(self, threshold: float) -> None:
        assert self._evaluation
        self.threshold, rates = threshold, self._evaluation.rates
        false_matches, misses = rates.errors_at(threshold)
        fmr, fnmr = share(false_matches, rates.impostor_pairs), share(misses, rates.genuine_pairs)
        self.distances.mark(threshold)
        self.errors.mark(threshold)
        self.trade_off.mark(fmr or 0, fnmr or 0)
        self.slider.setValue(int(abs(rates.grid - threshold).argmin()))
        self.reading.say(
            f"At {threshold:.3f}: {false_matches:,} false matches in {rates.impostor_pairs:,} pairs ({percent(fmr)}), "
            f"{misses:,} false non-matches in {rates.genuine_pairs:,} ({percent(fnmr)})"
        )


class PairsView(QWidget):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._worst: dict[bool, list[Pair]] = {True: [], False: []}
        kinds = ("Same eye, furthest apart", True), ("Different eyes, closest together", False)
        self.kind = choice("Kind of pair", kinds, self.show_kind)
        self.kind.setMinimumWidth(260)
        self.browser = PairBrowser(bridge, TextTable("Worst pairs", ["Image", "Image", "Distance"], wide=(0, 1)))
        self.setLayout(column(row(self.kind, None), self.browser))

    def show_result(self, result: Prepared) -> None:
        self._worst = result.worst
        self.show_kind(self.kind.currentData())

    def show_kind(self, genuine: bool) -> None:
        select(self.kind, genuine)
        pairs = self._worst[genuine]
        rows = [(first.name, second.name, f"{distance:.3f}") for first, second, distance in pairs]
        self.browser.show_pairs(rows, [(pair.first, pair.second) for pair in pairs], "No such pairs")


class AgeingView(QWidget):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self.verdict, self.findings = Label(role="brand"), Label(role="soft")
        self.distances, self.change = ChartPlot("Distances by lapse"), ChartPlot("Change in false non-matches")
        headings = ["Subject", "Short", "Long", "Drift", "Unusual"]
        self.browser = PairBrowser(bridge, TextTable("Subjects who drift most", headings))
        words = scrolling(column(self.verdict, self.findings, None))
        words.setFixedWidth(_TABLE_WIDTH - 70)
        charts = column(row(self.distances, self.change), self.browser)
        charts.setStretch(0, 1)
        charts.setStretch(1, 1)
        self.setLayout(row(words, charts, spacing=16))

    def show_result(self, ageing: Ageing, method: int) -> None:
        study = ageing.studies[method]
        figures, subjects = study.figures, study.figures["per_subject"][:_MOST_ROWS]
        self.verdict.say(VERDICTS[figures["verdict"]], _TONES[figures["verdict"]])
        short, long = ageing.timeline.lapse_names
        lines = [
            f"Short lapse: {short}\nLong lapse: {long}",
            f"Change in distance\nAs seen: {shift(figures['raw'])}\n"
            f"Allowing for conditions: {shift(figures['adjusted'])}",
            _rises(figures["multi_instance"] or [{"images": 1, **figures["fnmr"]}]),
            *ageing.notes,
        ]
        self.findings.say("\n\n".join(lines))
        self.distances.show_chart(ageing_plots.distributions(study))
        self.change.show_chart(ageing_plots.fnmr_change(study))
        rows = [
            (
                one["subject"],
                *(f"{one[key]:.3f}" for key in ("short_mean", "long_mean", "drift")),
                "yes" * one["drifts"],
            )
            for one in subjects
        ]
        pairs = [] if ageing.from_history else [ageing.entries_of(one) for one in subjects]
        self.browser.show_pairs(rows, pairs, "No pictures are kept" if ageing.from_history else "No such pairs")


def _rises(rows: Sequence[dict[str, Any]]) -> str:
    lines = (f"{one['images']} enrolled: {points(one['change'], one['interval'])}" for one in rows)
    return "\n".join(["Change in false non-matches", *lines])
