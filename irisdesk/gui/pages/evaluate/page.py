"""How well the user's own images match, and whether that decays."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QFileDialog, QMenu, QPushButton, QStackedLayout, QWidget

from irisdesk.evaluation import (
    Ageing,
    Method,
    evaluate_methods,
    study_ageing,
    study_history,
    write_ageing,
    write_evaluation,
)
from irisdesk.evaluation.ageing.report import pictured
from irisdesk.evaluation.methods import DEFAULT, ENCODERS, SEGMENTERS
from irisdesk.exchange.inputs import Inputs
from irisdesk.formats.manifest import MANIFEST_SUFFIXES
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import marked, tr
from irisdesk.gui.pages.evaluate.views import AgeingView, PairsView, Prepared, RatesView
from irisdesk.gui.widgets.controls import Card, Label, button, choice, column, row, text_box
from irisdesk.gui.widgets.opener import exporter_for
from irisdesk.recognition import Risk
from irisdesk.runtime.progress import Progress

Result = TypeVar("Result")
RATES, PAIRS, AGEING = VIEWS = marked("Error rates"), marked("Worst pairs"), marked("Ageing")
_LONGEST_PATH = 4096
_NO_EVALUATION = marked(
    "Choose a manifest, or a folder with a folder for each subject, then press Evaluate.\n"
    "With none chosen, it uses the images in this gallery."
)
_NO_AGEING = marked(
    "Choose a manifest with a date or a session column, then press Study ageing.\n"
    "With none chosen, the study uses this gallery's match history."
)


class _Ticks(QPushButton):
    """A menu of names, of which any number can be ticked."""

    def __init__(self, title: str, names: tuple[str, ...]) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.setMenu(QMenu(self))
        self.setStyleSheet("QPushButton { padding: 6px 20px; }")  # room for the arrow, on either side
        self.ticks = {name: self.menu().addAction(name) for name in names}
        for action in self.ticks.values():
            action.setCheckable(True)
            action.toggled.connect(self._retitle)
        self.ticks[DEFAULT].setChecked(True)

    @property
    def chosen(self) -> list[str]:
        return [name for name, action in self.ticks.items() if action.isChecked()] or [DEFAULT]

    def _retitle(self) -> None:
        first, *more = self.chosen
        chosen = tr("{name} +{more}", name=first, more=len(more)) if more else first
        self.setText(tr("{title}: {chosen}", title=self.accessibleName(), chosen=chosen))


class EvaluatePage(QWidget):
    _ended = Signal()

    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge, self.view, self._busy = bridge, RATES, False
        self._erasures = 0
        self.results: list[Prepared] = []
        self.ageing: Ageing | None = None
        self._ageing_inputs = Inputs(bridge.station.unlocker())
        self._titles = {False: "", True: ""}  # of the evaluation and of the ageing study
        self.source = text_box(
            tr("Images to evaluate"), tr("A manifest or a folder; empty for this gallery"), self._run
        )
        self.source.setMaxLength(_LONGEST_PATH)
        self.encoders, self.segmenters = _Ticks(tr("Encoder"), ENCODERS), _Ticks(tr("Segmenter"), SEGMENTERS)
        # The demo's gallery holds nobody but its simulated people and the volunteers who joined them.
        own = tr("The demo's simulated people") if bridge.is_demo else tr("This gallery")
        self.gallery_button = button(own, self._use_gallery)
        self.evaluate_button = button(tr("Evaluate"), self.evaluate, "primary")
        self.ageing_button = button(tr("Study ageing"), self.study)
        self.save_button = button(tr("Save report…"), self._ask_where_to_save)
        self.method = choice(tr("Method shown"), (), lambda _: self.open(self.view))
        self.method.setMinimumWidth(190)
        self.tabs = {name: button(tr(name), partial(self.open, name), "tab") for name in VIEWS}
        self.empty, self.caption = Label(role="title"), Label(role="soft")
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        # Plots are slow to make, so each view waits until it has something to show.
        self._views: dict[str, RatesView | PairsView | AgeingView] = {}
        self._filled_with: dict[str, object] = {}
        self._stack = QStackedLayout()
        self._stack.addWidget(self.empty)
        self._lay_out()
        self._ended.connect(lambda: self._set_busy(False), Qt.ConnectionType.QueuedConnection)
        bridge.erased.connect(self._forget)
        self.open(RATES)

    def activate(self) -> None:
        self._bridge.station.rest()
        self.source.setFocus()

    def evaluate(self) -> None:
        source, methods, risk = self.source.text().strip(), self._methods(), Risk(self._bridge.settings.fmr)

        inputs, path = Inputs(self._bridge.station.unlocker()), Path(source) if source else self._bridge.gallery.path

        def work(progress: Progress) -> list[Prepared]:
            evaluations = evaluate_methods(inputs.labelled_set(path), methods, risk, progress)
            return [Prepared.of(one) for one in progress(evaluations, len(evaluations), marked("Counting errors"))]

        def done(results: list[Prepared]) -> None:
            self.results, self._titles[False] = results, source or self._gallery_title()
            self.open(RATES)

        self._start(work, done)

    def study(self) -> None:
        source, methods, risk = self.source.text().strip(), self._methods(), Risk(self._bridge.settings.fmr)
        gallery, inputs = self._bridge.gallery, Inputs(self._bridge.station.unlocker())

        def work(progress: Progress) -> Ageing:
            if source:
                return study_ageing(inputs.labelled_set(Path(source)), methods, risk, progress=progress)
            return study_history(gallery, risk, progress=progress)

        def done(ageing: Ageing) -> None:
            self._ageing_inputs = inputs
            self.ageing, self._titles[True] = ageing, source or gallery.path.name
            self.open(AGEING)

        self._start(work, done)

    def save(self, folder: Path) -> None:
        """The report of what is on show."""
        ageing = self.ageing if self.view == AGEING else None
        evaluations, title = [one.evaluation for one in self.results], self._titles[ageing is not None]
        inputs, shown = self._ageing_inputs, list(pictured(ageing)) if ageing else []
        if (by := exporter_for(self, self._bridge, inputs, shown)) is None:
            return

        def work(_: Progress) -> object:
            if ageing is None:
                return write_evaluation(evaluations, folder, title)
            inputs.log_export(shown, "ageing", by)
            return write_ageing(ageing, folder, title)

        self._start(work, lambda _: self._bridge.notice.emit(tr("Saved {path}.", path=folder / "report.html")))

    def open(self, view: str) -> None:
        self.view = view
        self.tabs[view].setChecked(True)
        studies = self.ageing.studies if self.ageing else ()
        names = (
            [one.figures["method"] for one in studies]
            if view == AGEING
            else [one.evaluation.method.name for one in self.results]
        )
        shown = self.method.currentText()
        self.method.clear()
        self.method.addItems(names)
        self.method.setCurrentIndex(max(self.method.findText(shown), 0))
        self.method.setVisible(len(names) > 1)
        self.save_button.setVisible(bool(names))
        self.caption.say(self._titles[view == AGEING])
        self.empty.say(tr(_NO_AGEING if view == AGEING else _NO_EVALUATION), "soft")
        self._stack.setCurrentWidget(self._filled(view, self.method.currentIndex()) if names else self.empty)

    @property
    def shown(self) -> QWidget | None:
        return self._stack.currentWidget()

    def _filled(self, name: str, method: int) -> QWidget:
        if name not in self._views:
            self._views[name] = self._make(name)
            self._stack.addWidget(self._views[name])
        view = self._views[name]
        result = self.ageing.studies[method] if self.ageing and name == AGEING else self.results[method]
        if self._filled_with.get(name) is not result:
            self._filled_with[name] = result
            if not isinstance(view, AgeingView):
                view.show_result(self.results[method])
            elif self.ageing:
                view.show_result(self.ageing, method)
        return view

    def _make(self, name: str) -> RatesView | PairsView | AgeingView:
        if name != RATES:
            return PairsView(self._bridge) if name == PAIRS else AgeingView(self._bridge)
        view = RatesView(self._bridge)
        view.pairs_wanted.connect(self._open_pairs)
        return view

    def _open_pairs(self, genuine: bool) -> None:
        self.open(PAIRS)
        if isinstance(self.shown, PairsView):
            self.shown.show_kind(genuine)

    def _use_gallery(self) -> None:
        self.source.clear()
        self._run()

    def _run(self) -> None:
        if self.view == AGEING:
            self.study()
        else:
            self.evaluate()

    def _gallery_title(self) -> str:
        if self._bridge.is_demo:
            return tr("Simulated eyes, which say nothing about real error rates")
        return tr("{gallery}: images from one sitting match more easily", gallery=self._bridge.gallery.path.name)

    def _forget(self) -> None:
        """After an erasure, since the results may name and picture that person."""
        self._erasures += 1
        self.results, self.ageing, self._titles = [], None, dict.fromkeys(self._titles, "")
        self._filled_with.clear()
        self.open(self.view)

    def _methods(self) -> list[Method]:
        return Method.combine(self.encoders.chosen, self.segmenters.chosen)

    def _start(self, work: Callable[[Progress], Result], then: Callable[[Result], object]) -> None:
        def watched(progress: Progress) -> Result:
            try:
                return work(progress)
            finally:
                self._ended.emit()  # also when it fails or is cancelled

        if not self._busy:
            self._set_busy(True)
            erasures = self._erasures
            self._bridge.jobs.run_long(watched, lambda result: erasures == self._erasures and then(result))

    def _set_busy(self, busy: bool) -> None:
        self._busy = busy
        for one in (self.gallery_button, self.evaluate_button, self.ageing_button, self.save_button):
            one.setEnabled(not busy)

    def _lay_out(self) -> None:
        group = QButtonGroup(self)
        for tab in self.tabs.values():
            tab.setCheckable(True)
            group.addButton(tab)
        choosers = button(tr("Manifest…"), self._ask_for_manifest), button(tr("Folder…"), self._ask_for_folder)
        top = column(
            row(self.source, *choosers, self.gallery_button),
            row(self.encoders, self.segmenters, None, self.evaluate_button, self.ageing_button),
        )
        heading = row(row(*self.tabs.values(), spacing=0), self.caption, self.method, self.save_button, spacing=12)
        heading.setStretchFactor(self.caption, 1)
        body = column(heading, self._stack)
        body.setStretch(1, 1)
        results = Card(body, padding=12)
        results.setContentsMargins(12, 0, 12, 10)
        whole = column(Card(top, padding=10), results)
        whole.setStretch(1, 1)
        self.setLayout(whole)

    def _ask_for_manifest(self) -> None:
        kinds = " ".join(f"*{suffix}" for suffix in sorted(MANIFEST_SUFFIXES))
        shown = tr("Manifests ({patterns})", patterns=kinds)
        if path := QFileDialog.getOpenFileName(self, tr("Choose a manifest"), filter=shown)[0]:
            self.source.setText(path)

    def _ask_for_folder(self) -> None:
        if path := QFileDialog.getExistingDirectory(self, tr("Choose a folder with a folder for each subject")):
            self.source.setText(path)

    def _ask_where_to_save(self) -> None:
        if path := QFileDialog.getExistingDirectory(self, tr("Save the report in")):
            self.save(Path(path))
