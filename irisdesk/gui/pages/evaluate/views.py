"""The three ways to look at a set: its error rates, its worst pairs, and its ageing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

import numpy as np
from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QHeaderView, QWidget

from irisdesk.evaluation import Ageing, Evaluation, plots
from irisdesk.evaluation.ageing import plots as ageing_plots
from irisdesk.evaluation.ageing.effect import VERDICTS
from irisdesk.evaluation.bench import Pair
from irisdesk.evaluation.intervals import Interval
from irisdesk.evaluation.wording import RATE_NAMES, Term
from irisdesk.gui import naming
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import tr, worded
from irisdesk.gui.pages.evaluate.pairs import PairBrowser
from irisdesk.gui.pages.evaluate.plot import ChartPlot
from irisdesk.gui.widgets.controls import Label, button, choice, column, row, scrolling, select, slider, unmirrored
from irisdesk.gui.widgets.tables import TextTable
from irisdesk.reports.charts import Chart
from irisdesk.reports.figures import percent
from irisdesk.runtime.progress import Progress

_MOST_ROWS = 50
_TABLE_WIDTH, _WORDS_WIDTH = 450, 230
_SETTLED_MS = 400
_TONES = {"ageing": "bad", "explained": "warn", "inconclusive": "warn", "no_effect": "good", "too_few": "soft"}
_RATE_NAMES = {key: name for names in RATE_NAMES.values() for key, name in names.items()}


@dataclass(frozen=True)
class Prepared:
    """An evaluation with its slow parts worked out, off the window's thread."""

    evaluation: Evaluation
    metrics: dict[str, Any]
    rows: list[str]  # the rates that the set can show, with those that follow the threshold first
    worst: dict[bool, list[Pair]]  # by whether they are genuine
    charts: tuple[Chart, ...]

    @classmethod
    def of(cls, evaluation: Evaluation) -> Self:
        metrics, following = evaluation.metrics(), evaluation.rates_at(evaluation.threshold)
        rows = [key for key in dict.fromkeys([*following, *_RATE_NAMES]) if metrics[key] is not None]
        worst = {genuine: evaluation.worst_pairs(genuine, _MOST_ROWS) for genuine in (True, False)}
        charts = (
            plots.distributions(evaluation, worded),
            plots.errors_by_threshold(evaluation, worded),
            plots.det([evaluation], worded),
        )
        return cls(evaluation, metrics, rows, worst, charts)


class RatesView(QWidget):
    pairs_wanted = Signal(bool)  # genuine ones

    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._result: Prepared | None = None
        self.threshold = 0.0
        self.distances = ChartPlot(tr("Distances"), movable=True, legend_columns=2)
        self.errors = ChartPlot(tr("Errors by threshold"), movable=True)
        self.trade_off = ChartPlot(tr("Detection error trade-off"), movable=True)
        self.slider = slider(worded(Term.THRESHOLD), 0, 1, self._slide)
        unmirrored(self.slider)  # it moves with the plots
        self.reading, self.hint = Label(), Label(role="soft")
        self.table = TextTable(tr("Error rates"), [worded(Term.RATE), tr("Value"), worded(Term.INTERVAL)])
        self.table.setFixedWidth(_TABLE_WIDTH)
        self.table.setWordWrap(True)
        self.table.verticalHeader().setMinimumSectionSize(self.table.verticalHeader().defaultSectionSize())
        self.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self._settled = QTimer(self, singleShot=True, interval=_SETTLED_MS)
        self._settled.timeout.connect(self._resample)
        for plot in (self.distances, self.errors):
            plot.dragged.connect(self.move_threshold)
            plot.clicked.connect(lambda distance: self.pairs_wanted.emit(distance <= self.threshold))
        self.trade_off.dragged.connect(self._move_to_rate)
        self.trade_off.clicked.connect(lambda: self.pairs_wanted.emit(True))
        controls = row(Label(worded(Term.THRESHOLD), "soft", wrap=False), self.slider, button(tr("Reset"), self._reset))
        lower = row(self.errors, self.trade_off)
        lower.setStretch(0, 5)  # for its legend
        lower.setStretch(1, 4)
        charts = column(self.distances, lower, controls, self.reading, spacing=4)
        charts.setStretch(0, 1)
        charts.setStretch(1, 1)
        figures = column(self.table, self.hint)
        figures.setStretch(0, 1)
        whole = row(charts, figures, spacing=16)
        whole.setStretch(0, 1)
        self.setLayout(whole)

    def show_result(self, result: Prepared) -> None:
        self._result = result
        for plot, chart in zip((self.distances, self.errors, self.trade_off), result.charts, strict=True):
            plot.show_chart(chart)
        self.slider.setRange(0, len(result.evaluation.rates.grid) - 1)
        separation = result.metrics["d_prime"]
        last = [] if separation is None else [(tr("Decidability (d')"), format(separation, ".2f"), "")]
        self.table.fill([(worded(_RATE_NAMES[key]), "", "") for key in result.rows] + last)
        notes = " ".join(map(worded, result.evaluation.notes))
        hint = tr("Drag a line to try another threshold. The station keeps its own. Click a plot for the worst pairs.")
        self.hint.say(notes or hint, "warn" if notes else "soft")
        self._reset()

    def move_threshold(self, wanted: float) -> None:
        """To the nearest step of the slider, where the counts are exact."""
        if self._result:
            self._slide(int(abs(self._result.evaluation.rates.grid - wanted).argmin()))

    def _slide(self, step: int) -> None:
        if self._result:
            self._set(self._result, float(self._result.evaluation.rates.grid[step]))

    def _move_to_rate(self, fmr: float) -> None:
        if self._result:
            rates = self._result.evaluation.rates
            self._slide(max(int(np.searchsorted(rates.grid, rates.threshold_at(fmr), "right")) - 1, 0))

    def _reset(self) -> None:
        if self._result:
            self._set(self._result, self._result.evaluation.threshold)

    def _set(self, result: Prepared, threshold: float) -> None:
        self.threshold, rates = threshold, result.evaluation.rates
        (false_matches, misses), (fmr, fnmr) = rates.errors_at(threshold), rates.rates_at(threshold)
        self.distances.mark(threshold)
        self.errors.mark(threshold)
        self.trade_off.mark(fmr or 0, fnmr or 0)
        self.slider.setValue(int(abs(rates.grid - threshold).argmin()))
        self.reading.say(
            tr(
                "At {threshold:.3f}: false matches {false_matches:,} of {impostors:,}, "
                "false non-matches {misses:,} of {genuine:,}",
                threshold=threshold,
                false_matches=false_matches,
                impostors=rates.impostor_pairs,
                misses=misses,
                genuine=rates.genuine_pairs,
            )
        )
        if threshold == result.evaluation.threshold:
            self._settled.stop()
            self._fill(result, result.metrics, result.metrics["intervals"])
        else:  # the rates are quick to find, but their intervals wait until the line rests
            following = result.evaluation.rates_at(threshold)
            self._fill(result, result.metrics | following, result.metrics["intervals"] | dict.fromkeys(following))
            self._settled.start()

    def _resample(self) -> None:
        result, threshold = self._result, self.threshold

        def is_current() -> bool:
            return self._result is result and self.threshold == threshold

        def work(evaluation: Evaluation, _: Progress) -> dict[str, Any]:
            return replace(evaluation, tried=threshold).metrics() if is_current() else {}

        def done(metrics: dict[str, Any]) -> None:
            if result and metrics and is_current():
                self._fill(result, metrics, metrics["intervals"])

        if result:
            self._bridge.jobs.run_long(partial(work, result.evaluation), done)

    def _fill(self, result: Prepared, rates: Mapping[str, Any], intervals: Mapping[str, Interval]) -> None:
        for number, key in enumerate(result.rows):
            ends = intervals[key]
            within = tr("{low} to {high}", low=percent(ends[0]), high=percent(ends[1])) if ends else ""
            for place, text in enumerate((percent(rates[key]), within), 1):
                if cell := self.table.item(number, place):
                    cell.setText(text)


class PairsView(QWidget):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._worst: dict[bool, list[Pair]] = {True: [], False: []}
        kinds = (tr("Same eye, furthest apart"), True), (tr("Different eyes, closest together"), False)
        self.kind = choice(tr("Kind of pair"), kinds, self.show_kind)
        self.kind.setMinimumWidth(340)
        headings = [tr("Image"), tr("Image"), worded(Term.DISTANCE)]
        self.browser = PairBrowser(bridge, TextTable(tr("Worst pairs"), headings, wide=(0, 1)))
        self.setLayout(column(row(self.kind, None), self.browser))

    def show_result(self, result: Prepared) -> None:
        self._worst = result.worst
        self.show_kind(self.kind.currentData())

    def show_kind(self, genuine: bool) -> None:
        select(self.kind, genuine)
        pairs = self._worst[genuine]
        rows = [(naming.image(one), naming.image(other), format(distance, ".3f")) for one, other, distance in pairs]
        self.browser.show_pairs(rows, [(pair.first, pair.second) for pair in pairs], tr("No such pairs"))


class AgeingView(QWidget):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self.verdict, self.findings = Label(role="brand"), Label(role="soft")
        self.distances = ChartPlot(tr("Distances by lapse"), legend_columns=2)
        self.change = ChartPlot(tr("Change in false non-matches"))
        headings = [tr("Subject"), tr("Short"), tr("Long"), tr("Drift"), tr("Unusual")]
        self.browser = PairBrowser(bridge, TextTable(tr("Subjects who drift most"), headings))
        words = scrolling(column(self.verdict, self.findings, None))
        words.setFixedWidth(_WORDS_WIDTH)
        top = row(words, self.distances, self.change)
        top.setStretch(1, 2)
        top.setStretch(2, 1)
        whole = column(top, self.browser)
        whole.setStretch(0, 1)
        whole.setStretch(1, 1)
        self.setLayout(whole)

    def show_result(self, ageing: Ageing, method: int) -> None:
        study, timeline = ageing.studies[method], ageing.timeline
        figures, subjects = study.figures, study.figures["per_subject"][:_MOST_ROWS]
        self.verdict.say(worded(VERDICTS[figures["verdict"]]), _TONES[figures["verdict"]])
        lines = [
            tr("A lapse of more than {days:g} days is long.", days=timeline.split)
            if timeline.dated
            else tr("A lapse between two sessions is long."),
            tr("Change in distance, as seen: {change}", change=_shift(figures["raw"])),
            tr("Allowing for conditions: {change}", change=_shift(figures["adjusted"])),
            _rises(figures["multi_instance"] or [{"images": 1, **figures["fnmr"]}]),
            *map(worded, ageing.notes),
        ]
        self.findings.say("\n\n".join(lines))
        self.distances.show_chart(ageing_plots.distributions(study, worded))
        self.change.show_chart(ageing_plots.fnmr_change(study, worded))
        rows = [
            (
                one["subject"],
                *(format(one[key], ".3f") for key in ("short_mean", "long_mean", "drift")),
                tr("yes") if one["drifts"] else "",
            )
            for one in subjects
        ]
        pairs = [] if ageing.from_history else [ageing.entries_of(one) for one in subjects]
        self.browser.show_pairs(rows, pairs, tr("No pictures are kept") if ageing.from_history else tr("No such pairs"))


def _change(value: float | None, interval: Interval, form: str) -> str:
    if value is None or interval is None:
        return tr("unknown") if value is None else format(value, form)
    low, high = (format(end, form) for end in interval)
    return tr("{value} ({low} to {high})", value=format(value, form), low=low, high=high)


def _shift(effect: Mapping[str, Any] | None) -> str:
    return _change(effect["estimate"], effect["interval"], "+.4f") if effect else tr("unknown")


def _rises(rows: Sequence[dict[str, Any]]) -> str:
    lines = (
        tr("{images} enrolled: {change}", images=one["images"], change=_change(one["change"], one["interval"], "+.2%"))
        for one in rows
    )
    return "\n".join([tr("Change in false non-matches"), *lines])
