"""The verdict on whoever is at the camera, and why."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QGridLayout

from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import subject_key
from irisdesk.gallery.scores import Scores
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import marked, tr
from irisdesk.gui.live.fakes import close_up
from irisdesk.gui.pages.recognise.score_plot import ScorePlot
from irisdesk.gui.pages.recognise.words import Headline, headline_of, no_picture, reasons_of
from irisdesk.gui.widgets.controls import Card, Label, button, column, panel, row, section, text_box
from irisdesk.gui.widgets.image_box import ImageBox
from irisdesk.gui.widgets.images import DisplayImage, LiveView
from irisdesk.recognition import Risk
from irisdesk.recognition.pictures import agreement_picture
from irisdesk.station.frames import AnalysedFrame
from irisdesk.station.recognition import Outcome, Verdict

HIDDEN_NAME = marked("Someone else")
_PLACES = {
    Eye.LEFT: marked("{place}.  {who}, left eye"),
    Eye.RIGHT: marked("{place}.  {who}, right eye"),
    Eye.UNKNOWN: marked("{place}.  {who}"),
}
_CANDIDATES = 3
_DETAILS_EVERY_MS = 200
_MAP_SIZE, _PRESENTED_MAP_SIZE = 120, 168
_HEADLINE = attrgetter("outcome", "subject", "claim", "cause")


class RecognisePage(Card):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.verdict = Verdict()
        self._detailed: Verdict | None = None
        self._gallery_size = 0
        self._analysed: AnalysedFrame | None = None
        self._asked = ""  # the claim that was last entered
        self.claim = text_box(tr("Claimed ID"), tr("Type an ID and Enter to verify it"), self.activate)
        self.claim.setClearButtonEnabled(True)
        self.claim.textChanged.connect(self._retype)
        self.headline, self.subline = Label(role="verdict"), Label(role="two lines")
        self.subline.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.explanation, self.counts = Label(), Label(role="soft")
        self.explanation.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.agreement = ImageBox(tr("Where the irises agree"))
        self.agreement.setFixedSize(_MAP_SIZE, _MAP_SIZE)
        self.agreement.setToolTip(tr("Light green: agrees. Dark red: no better than chance. Grey: not compared."))
        self.refresh = button(tr("Refresh the enrolled eye"), self._refresh)
        self.refresh.setToolTip(
            tr("Replace this eye's stored images with the best of this visit. It needs a strong, live match.")
        )
        self.plot = ScorePlot()
        self.candidates = [(Label(), Label(role="soft", wrap=False)) for _ in range(_CANDIDATES)]
        ranking = QGridLayout()
        ranking.setVerticalSpacing(3)
        ranking.setColumnStretch(0, 1)
        for index, (name, distance) in enumerate(self.candidates):
            name.setWordWrap(False)
            ranking.addWidget(name, index, 0)
            ranking.addWidget(distance, index, 1)
        why = row(self.agreement, self.explanation, spacing=14)
        why.setAlignment(self.agreement, Qt.AlignmentFlag.AlignTop)
        self._closest = section(tr("Closest"))
        self._distances = panel(column(section(tr("Distances in this gallery")), self.plot, self.counts, spacing=4))
        layout = column(
            self.claim,
            self.headline,
            self.subline,
            section(tr("Why")),
            why,
            self._closest,
            ranking,
            self._distances,
            None,
            self.refresh,
            spacing=7,
        )
        layout.setStretchFactor(self._distances, 100)
        self.setLayout(layout)

        bridge.state_changed.connect(self._take)
        bridge.gallery_changed.connect(self._load_scores)
        bridge.view_ready.connect(self._see)
        bridge.camera_changed.connect(lambda: setattr(self, "_analysed", None))
        for change in (bridge.gallery_changed, bridge.operator_changed, bridge.challenge_changed):
            change.connect(lambda: None if self._is_typing else self.activate())
        bridge.presenting_changed.connect(self._present)
        timer = QTimer(self)
        timer.timeout.connect(self._keep_current)
        timer.start(_DETAILS_EVERY_MS)
        self._load_scores()
        self._show_verdict()

    def activate(self) -> None:
        bridge, claim = self._bridge, self.claim.text().strip()
        if self.isVisibleTo(self.window()):
            self._asked = claim
            self._take(Verdict(claim=claim))
            self._show_verdict()
            bridge.station.recognise(claim)

    @property
    def _is_typing(self) -> bool:
        return self.claim.text().strip() != self._asked

    def _retype(self, text: str) -> None:
        """A verdict on one ID must not stand beside another."""
        if text.strip() and self._is_typing:
            self._bridge.station.rest()
            self.verdict = Verdict()
            self._show_verdict()
            self._show_details()
        else:
            self.activate()

    def _present(self) -> None:
        """The distances are left to the Explain tab, where a hall can read them."""
        presenting = self._bridge.presenting
        self._distances.setVisible(not presenting)
        side = _PRESENTED_MAP_SIZE if presenting else _MAP_SIZE
        self.agreement.setFixedSize(side, side)
        self._show_details()

    def _see(self, view: LiveView) -> None:
        self._analysed = view.analysed

    def _keep_current(self) -> None:
        if self.isVisible():
            self._show_verdict()
            if self._detailed is not self.verdict:
                self._show_details()

    def _refresh(self) -> None:
        bridge, subject, new = self._bridge, self.verdict.subject, self.verdict.refresh

        def refreshed(_: None) -> None:
            bridge.notice.emit(tr("Refreshed the enrolled eye of {id}.", id=subject))
            bridge.gallery_changed.emit()

        if subject and new:
            bridge.jobs.run(partial(bridge.station.refresh, new), refreshed)

    def _load_scores(self) -> None:
        gallery = self._bridge.gallery
        self._bridge.jobs.run(lambda: (gallery.matcher.scores(), gallery.matcher.size), self._show_scores, key="scores")

    def _show_scores(self, loaded: tuple[Scores, int]) -> None:
        scores, self._gallery_size = loaded
        self.plot.show_scores(scores)
        self.counts.say(
            tr(
                "━ Same eye: {same:,}    ┅ Different eyes: {different:,}",
                same=len(scores.genuine),
                different=len(scores.impostor),
            )
        )
        self._show_verdict()
        self._show_details()

    def _take(self, state: object) -> None:
        """One that was on its way when the question changed is dropped."""
        if isinstance(state, Verdict) and not self._is_typing and subject_key(state.claim) == subject_key(self._asked):
            before, self.verdict = self.verdict, state
            if _HEADLINE(before) != _HEADLINE(state):
                self._show_verdict()
                self._show_details()
                if state.outcome is Outcome.RECOGNISED:
                    self._load_scores()

    def _show_verdict(self) -> None:
        if self._is_typing:
            said = Headline(tr("Press Enter"), "soft", tr("Enter verifies this ID. Clear the box to search everyone."))
        elif self.verdict.outcome is not Outcome.UNKNOWN_ID and (missing := no_picture(self._bridge.pipeline.feed)):
            said = missing
        else:
            said = headline_of(self.verdict, self._gallery_size, self._analysed)
        self.headline.say(said.text, said.tone)
        self.subline.say(said.subline)

    def _show_details(self) -> None:
        verdict = self._detailed = self.verdict
        found = verdict.found
        # Or a photo would be told whom it resembles.
        candidates = found.candidates if found and verdict.outcome is not Outcome.PENDING else ()
        self._closest.say(tr("Closest").upper() if candidates else " ")
        for index, (name, distance) in enumerate(self.candidates):
            one = candidates[index] if index < len(candidates) else None
            hidden = one and self._bridge.presenting and one.subject not in (verdict.subject, verdict.claim)
            name.say(
                tr(
                    _PLACES[Eye.UNKNOWN if hidden else one.eye],
                    place=index + 1,
                    who=tr(HIDDEN_NAME) if hidden else one.subject,
                )
                if one
                else " ",
                ("warn" if found and found.ambiguous else "good") if one and one.comparison.match else "",
            )
            distance.say(f"{one.comparison.distance:.3f}" if one else "")
        self.plot.mark(
            found.threshold if found else Risk(self._bridge.settings.fmr, self._gallery_size).threshold,
            found.distance if found else None,
        )
        self.refresh.setVisible(verdict.refresh is not None and not self._bridge.presenting)
        if verdict.outcome is Outcome.SUSPECT and self._analysed:
            self.explanation.say(
                tr("Part of the iris, enlarged. Prints, screens and lenses can leave dots, grids or edges.")
            )
            draw: Callable[[], DisplayImage | None] = partial(close_up, self._analysed.best)
        else:
            self.explanation.say(reasons_of(verdict, briefly=self._bridge.presenting), "" if candidates else "soft")
            draw = _map_of(verdict)
        self._bridge.jobs.run(draw, self.agreement.display, key="agreement")


def _map_of(verdict: Verdict) -> Callable[[], DisplayImage | None]:
    def draw() -> DisplayImage | None:
        probe, reference = verdict.probe, verdict.reference
        if not (probe and probe.segmentation and probe.template and reference):
            return None
        return DisplayImage.of(agreement_picture(probe.segmentation, probe.template, reference, _PRESENTED_MAP_SIZE))

    return draw
