"""The verdict on whoever is at the camera, and why."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QGridLayout

from irisdesk.gallery.scores import Scores
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.pages.recognise.score_plot import ScorePlot
from irisdesk.gui.widgets.controls import MARKS, Card, Label, button, column, row, section, text_box
from irisdesk.gui.widgets.image_box import ImageBox
from irisdesk.gui.widgets.images import DisplayImage
from irisdesk.recognition import Risk
from irisdesk.recognition.pictures import agreement_picture
from irisdesk.station.capture import PassedOver
from irisdesk.station.recognition import Outcome, Verdict

HIDDEN_NAME = "Someone else"
_NOBODY_ENROLLED = "Nobody is enrolled yet. Open Enrol to add the first person."
_CANDIDATES = 3
_DETAILS_EVERY_MS = 200
_MAP_SIZE = 132
_HEADLINE = attrgetter("outcome", "subject", "claim", "cause")


class RecognisePage(Card):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.verdict = Verdict()
        self._detailed: Verdict | None = None
        self._gallery_size = 0
        self.claim = text_box("Claimed ID", "Searching everyone. Type an ID and Enter to verify.", self.activate)
        self.claim.setClearButtonEnabled(True)
        self.claim.textChanged.connect(lambda text: None if text else self.activate())
        self.headline, self.subline = Label(role="verdict"), Label()
        self.subline.setFixedHeight(38)
        self.subline.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.explanation, self.counts = Label(), Label(role="soft")
        self.explanation.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.agreement = ImageBox("Where the irises agree")
        self.agreement.setFixedSize(_MAP_SIZE, _MAP_SIZE)
        self.agreement.setToolTip("Light green: agrees. Dark red: no better than chance. Grey: not compared.")
        self.refresh = button("Refresh the enrolled eye", self._refresh)
        self.refresh.setToolTip(
            "Replace this eye's stored images with the best of this visit. It needs a strong, live match."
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
        why = row(self.agreement, column(self.explanation, self.refresh, spacing=2), spacing=14)
        layout = column(
            self.claim,
            self.headline,
            self.subline,
            section("Why"),
            why,
            section("Closest"),
            ranking,
            section("Distances in this gallery"),
            self.plot,
            self.counts,
            spacing=7,
        )
        layout.setStretchFactor(self.plot, 1)
        self.setLayout(layout)

        bridge.state_changed.connect(self._take)
        bridge.gallery_changed.connect(self._load_scores)
        bridge.gallery_changed.connect(lambda: self.activate() if self.verdict.subject else None)  # a name may change
        bridge.operator_changed.connect(self.activate)
        bridge.presenting_changed.connect(self._show_details)
        timer = QTimer(self)
        timer.timeout.connect(lambda: None if self._detailed is self.verdict else self._show_details())
        timer.start(_DETAILS_EVERY_MS)
        self._load_scores()
        self._show_verdict()

    def activate(self) -> None:
        bridge, claim = self._bridge, self.claim.text().strip()
        if self.isVisibleTo(self.window()):
            self._take(Verdict(claim=claim))
            bridge.station.recognise(claim)

    def _refresh(self) -> None:
        bridge, subject, new = self._bridge, self.verdict.subject, self.verdict.refresh

        def refreshed(_: None) -> None:
            bridge.notice.emit(f"Refreshed {subject}'s template.")
            bridge.gallery_changed.emit()

        if subject and new:
            bridge.jobs.run(partial(bridge.station.refresh, new), refreshed)

    def _load_scores(self) -> None:
        gallery = self._bridge.gallery
        self._bridge.jobs.run(lambda: (gallery.matcher.scores(), gallery.matcher.size), self._show_scores, key="scores")

    def _show_scores(self, loaded: tuple[Scores, int]) -> None:
        scores, self._gallery_size = loaded
        self.plot.show_scores(scores)
        self.counts.say(f"Pairs:  ━ Same eye: {len(scores.genuine):,}    ┅ Different eyes: {len(scores.impostor):,}")
        self._show_verdict()
        self._show_details()

    def _take(self, state: object) -> None:
        if isinstance(state, Verdict):
            before, self.verdict = self.verdict, state
            if _HEADLINE(before) != _HEADLINE(state):
                self._show_verdict()
                self._show_details()
                if state.outcome is Outcome.RECOGNISED:
                    self._load_scores()

    def _show_verdict(self) -> None:
        verdict = self.verdict
        who = verdict.name or verdict.subject
        matches = verdict.found.matches if verdict.found else ()
        cause = verdict.cause.english if verdict.cause else ""
        waiting = f"Verifying {verdict.claim}. " if verdict.claim else ""
        headline, tone, subline = {
            Outcome.NOBODY: (
                "Ready",
                "soft",
                f"{waiting}Look into the camera." if self._gallery_size else _NOBODY_ENROLLED,
            ),
            Outcome.LOOKING: ("Looking…", "", f"{waiting}Follow the instruction on the picture."),
            Outcome.PENDING: ("Checking…", "warn", f"Possibly {who}. Waiting for a sign of life, such as a blink."),
            Outcome.AMBIGUOUS: (
                "⚠ Matches two people" if len(matches) == 2 else f"⚠ Matches {len(matches)} people",
                "warn",
                "Nobody is named. One person may be enrolled twice; check these records.",
            ),
            Outcome.CANNOT_TELL: ("⚠ Cannot tell", "warn", f"{cause.capitalize()}."),
            Outcome.UNKNOWN_ID: ("No such ID", "warn", f"Nobody is enrolled as {verdict.claim}."),
            Outcome.SUSPECT: (f"{MARKS[False]} Possible fake", "bad", PassedOver.FAKE.english),
            Outcome.RECOGNISED: (
                f"{MARKS[True]} {who}",
                "good",
                f"{'Verified' if verdict.claim else 'Recognised'} as {verdict.subject}.",
            ),
            Outcome.STRANGER: (
                f"{MARKS[False]} Not {'verified' if verdict.claim else 'recognised'}",
                "bad",
                f"This eye is not {verdict.claim}'s."
                if verdict.claim
                else "This eye is not in the gallery."
                if self._gallery_size
                else _NOBODY_ENROLLED,
            ),
        }[verdict.outcome]
        self.headline.say(headline, tone)
        self.subline.say(subline)

    def _show_details(self) -> None:
        verdict = self._detailed = self.verdict
        found = verdict.found
        candidates = found.candidates if found else ()
        for index, (name, distance) in enumerate(self.candidates):
            one = candidates[index] if index < len(candidates) else None
            hidden = one and self._bridge.presenting and one.subject not in (verdict.subject, verdict.claim)
            name.say(
                f"{index + 1}.  {HIDDEN_NAME if hidden else one.subject}, {one.eye} eye" if one else " ",
                ("warn" if found and found.ambiguous else "good") if one and one.comparison.match else "",
            )
            distance.say(f"{one.comparison.distance:.3f}" if one else "")
        self.plot.mark(
            found.threshold if found else Risk(self._bridge.settings.fmr, self._gallery_size).threshold,
            found.distance if found else None,
        )
        self.refresh.setVisible(verdict.refresh is not None and not self._bridge.presenting)
        self.explanation.say(_explain(verdict), "" if candidates else "soft")
        self._bridge.jobs.run(_map_of(verdict), self.agreement.display, key="agreement")


def _map_of(verdict: Verdict) -> Callable[[], DisplayImage | None]:
    def draw() -> DisplayImage | None:
        probe, reference = verdict.probe, verdict.reference
        if not (probe and probe.segmentation and probe.template and reference):
            return None
        return DisplayImage.of(agreement_picture(probe.segmentation, probe.template, reference, _MAP_SIZE))

    return draw


def _explain(verdict: Verdict) -> str:
    if verdict.found is None or not verdict.found.candidates:
        return "The distance to the closest enrolled eye, and a map of where the two agree, appear here."
    best = verdict.found.candidates[0].comparison
    lines = [
        f"Distance {best.distance:.3f}, needs ≤ {best.threshold:.3f}",
        f"{best.bits_compared:,} bits" + (f", turned {best.rotation_deg:+.0f}°" if best.match else ""),
        f"Eyes searched: {verdict.found.gallery_size:,}",
    ]
    return "\n".join([*lines, f"Risk: {best.risk_in_words}"] if best.match else lines)
