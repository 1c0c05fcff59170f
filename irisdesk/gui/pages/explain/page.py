"""How a comparison is made: live, frozen, or of two files."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from irisdesk.cameras import Origin, SimulatedCamera, Stills
from irisdesk.core.errors import IrisdeskError
from irisdesk.gallery.scores import Scores
from irisdesk.gui import language
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import marked, tr
from irisdesk.gui.live.challenges import ChallengeChooser, ChallengeEvidence
from irisdesk.gui.live.source_controls import SimulatorControls, StillsControls
from irisdesk.gui.pages.explain.board import STEPS, Board, scale_of
from irisdesk.gui.pages.recognise.words import Headline, distance_in_words, headline_of, headline_of_files, no_picture
from irisdesk.gui.widgets.controls import button, column, relabel, row
from irisdesk.gui.widgets.images import LiveView
from irisdesk.recognition import Risk
from irisdesk.service import Right
from irisdesk.station import demo
from irisdesk.station.explaining import Explainer, Explanation
from irisdesk.station.frames import AnalysedFrame
from irisdesk.station.recognition import Outcome, Verdict

_EVERY_MS = 80
_EVIDENCE_SHARE, _EVIDENCE_HEIGHT = 0.42, 70
_TAGS = {Origin.SIMULATED: marked("Simulated"), Origin.REPLAY: marked("Replay"), Origin.STILLS: marked("Stills")}


class ExplainPage(QWidget):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._explainer = Explainer(bridge.gallery)
        self._verdict, self._gallery_size = Verdict(), 0
        self._analysed: AnalysedFrame | None = None
        self._is_stale = self._is_busy = self.is_frozen = False
        self._first_file: Path | None = None
        self._turn = 0  # work that was begun in an earlier one is dropped
        self.board = Board()
        self.evidence, self.challenge = ChallengeEvidence(bridge), ChallengeChooser(bridge)
        corner = column(row(None, self.evidence), None)
        corner.setContentsMargins(8, 6, 8, 0)
        self.board.setLayout(corner)
        self.back = button(tr("Back"), partial(self._step, -1), keys="PgUp")
        self.next = button(tr("Next"), partial(self._step, 1), "primary", "PgDown")
        self.freeze = button(tr("Freeze"), self._toggle, keys="Space")
        self.save = button(tr("Save…"), self._ask_where, keys="Ctrl+S")
        self.files = button(tr("Two files…"), self._ask_for_files)
        self.controls: SimulatorControls | StillsControls | None = None
        self._layout = column(
            self.board,
            row(self.back, self.next, self.freeze, self.save, self.files, None, self.challenge, spacing=6),
            spacing=6,
        )
        self.setLayout(self._layout)

        bridge.view_ready.connect(self._see)
        bridge.state_changed.connect(self._take)
        bridge.camera_changed.connect(self._change_source)
        bridge.gallery_changed.connect(self._change_gallery)
        for signal in (bridge.erased, bridge.operator_changed):
            signal.connect(lambda: self.activate() if self.isVisible() else None)
        bridge.challenge_changed.connect(lambda: self._resume() if self.isVisible() else None)
        self._timer = QTimer(self, interval=_EVERY_MS)
        self._timer.timeout.connect(self._refresh)
        self._change_source()
        self.challenge.refresh()

    def activate(self) -> None:
        self._explainer = Explainer(self._bridge.gallery)
        self._resume()
        self._load_scores()
        self._timer.start()
        self.board.setFocus()

    def compare_files(self, paths: Sequence[Path]) -> None:
        """Two at once, or one and then the other."""
        bridge, files = self._bridge, [self._first_file, *paths] if self._first_file and len(paths) == 1 else paths
        if len(files) > 2:
            bridge.problem.emit(tr("Two image files can be compared, not {count}.", count=len(files)))
            return
        self.evidence.withhold(True)
        if len(files) == 1:
            self._first_file = files[0]
            self._hold(None, Headline(files[0].name, "", tr("Now drop or choose the second image.")))
            return
        self._hold(None, Headline(tr("Comparing…"), "soft", ""))
        (first, second), turn, self._first_file = files, self._turn, None

        def compare() -> tuple[Explanation | None, Headline, str]:
            try:
                shown = Explanation.of_files(first, second, bridge.settings.policy, bridge.settings.fmr)
            except IrisdeskError as error:
                return None, Headline(tr("⚠ Not compared"), "warn", language.explained(error)), ""
            return shown, headline_of_files(shown, first.name, second.name), f"{first.name} · {second.name}"

        bridge.jobs.run(compare, lambda result: self._hold(*result) if turn == self._turn else None)

    def save_to(self, path: Path) -> None:
        if shown := self.board.shown:
            notice = tr("✓ Saved {file}. Only you can read it.", file=path.name)
            work = partial(self._explainer.save, shown, self.board.png(), path)
            self._bridge.jobs.run(work, lambda _: self._bridge.notice.emit(notice))

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._timer.stop()
            self._clear()

    def resizeEvent(self, _: QResizeEvent) -> None:
        height = round(_EVIDENCE_HEIGHT * scale_of(self.board.size()))
        self.evidence.setFixedSize(round(_EVIDENCE_SHARE * self.width()), height)

    def _clear(self) -> None:
        self._turn += 1
        self._verdict, self._analysed, self._first_file = Verdict(), None, None
        self._show(None, Headline("", "", ""))

    def _resume(self) -> None:
        self._clear()
        if not self._bridge.may(Right.ENROL):
            why = tr("This account may not recognise people. Drop two image files here to compare them.")
            self._hold(None, Headline(tr("Files only"), "soft", why))
            return
        self._set_frozen(False)
        self.evidence.withhold(False)
        self._is_stale = True
        self._bridge.station.recognise()

    def _toggle(self) -> None:
        if self.is_frozen:
            self._resume()
        else:
            self._hold(self.board.shown, self.board.headline, " · ".join(filter(None, (self.board.tag, tr("Frozen")))))

    def _hold(self, shown: Explanation | None, headline: Headline, tag: str = "") -> None:
        """Nobody is searched for while the board cannot show it."""
        self._turn += 1
        self._set_frozen(True)
        self._bridge.station.rest()
        self._show(shown, headline, tag)

    def _set_frozen(self, frozen: bool) -> None:
        self.is_frozen = frozen
        self.evidence.pause(frozen)
        relabel(self.freeze, tr("Go live") if frozen else tr("Freeze"))

    def _step(self, steps: int) -> None:
        self.board.step = (self.board.step + steps) % len(STEPS)
        self.board.update()

    def _see(self, view: LiveView) -> None:
        if self._timer.isActive():
            self._analysed, self._is_stale = view.analysed, True

    def _take(self, state: object) -> None:
        if isinstance(state, Verdict) and self._timer.isActive():
            self._verdict, self._is_stale = state, True

    def _refresh(self) -> None:
        if self.controls:
            self.controls.refresh()
        self.board.kept_clear = _EVIDENCE_SHARE + 0.02 if self.evidence.isVisible() else 0
        if self.is_frozen:
            return
        verdict, analysed, explainer, turn = self._verdict, self._analysed, self._explainer, self._turn
        if (missing := no_picture(self._bridge.pipeline.feed)) or analysed is None:
            self._show(None, missing or headline_of(verdict, self._gallery_size, None))
            return
        if self._is_busy or not self._is_stale:
            return

        def explain() -> Explanation:
            try:
                return explainer.explain(verdict, analysed.best)
            finally:
                self._is_busy = False

        def explained(shown: Explanation) -> None:
            if turn == self._turn:
                headline = headline_of(verdict, self._gallery_size, analysed)
                if shown.comparison and verdict.outcome in (Outcome.RECOGNISED, Outcome.STRANGER):
                    headline = headline._replace(subline=distance_in_words(shown.comparison))
                self._show(shown, headline, tr(_TAGS[analysed.origin]) if analysed.origin in _TAGS else "")

        self._is_busy, self._is_stale = True, False
        self._bridge.jobs.run(explain, explained)

    def _show(self, shown: Explanation | None, headline: Headline, tag: str = "") -> None:
        board = self.board
        if shown is not board.shown or (headline, tag) != (board.headline, board.tag):
            board.shown, board.headline, board.tag = shown, headline, tag
            usual = Risk(self._bridge.settings.fmr, self._gallery_size)
            board.distributions.own = (shown.comparison if shown and shown.comparison else usual).threshold
            board.setAccessibleDescription(f"{headline.text}\n{headline.subline}")
            board.update()
        self.save.setEnabled(shown is not None)

    def _change_gallery(self) -> None:
        if self._timer.isActive():
            self._load_scores()
            if not self.is_frozen:  # a name may have changed
                self._bridge.station.recognise()

    def _load_scores(self) -> None:
        matcher = self._bridge.gallery.matcher

        def loaded(result: tuple[Scores, int]) -> None:
            self.board.distributions.scores, self._gallery_size = result
            self.board.update()

        self._bridge.jobs.run(lambda: (matcher.scores(), matcher.size), loaded, key="explained scores")

    def _change_source(self) -> None:
        camera = self._bridge.station.camera
        if self.controls:
            self.controls.hide()
            self.controls.deleteLater()
        self.controls = self._analysed = None
        if isinstance(camera, SimulatedCamera):
            self.controls = SimulatorControls(camera, demo.ENROLLED if self._bridge.is_demo else ())
        elif isinstance(camera, Stills):
            self.controls = StillsControls(camera)
        if self.controls:
            self._layout.addWidget(self.controls)

    def _ask_for_files(self) -> None:
        if names := QFileDialog.getOpenFileNames(self, tr("Choose two images to compare"))[0]:
            self.compare_files([Path(name) for name in names])

    def _ask_where(self) -> None:
        if not self.is_frozen:  # what is saved is what was on show when the key was pressed
            self._toggle()
        name, _ = QFileDialog.getSaveFileName(
            self,
            tr("Save the picture. It holds an iris, which can identify its owner."),
            f"explain-{datetime.now():%Y-%m-%d-%H%M%S}.png",
            "PNG (*.png)",
            options=QFileDialog.Option.DontConfirmOverwrite,
        )
        if name:
            self.save_to(Path(name if name.lower().endswith(".png") else f"{name}.png"))
