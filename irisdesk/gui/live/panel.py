"""The left of the window: video, gauges, and the source's own controls."""

import time

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStackedWidget, QWidget

from irisdesk.cameras import Fault, Origin, SimulatedCamera, Stills
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import marked, tr, worded
from irisdesk.gui.live.liveness_strip import LivenessStrip
from irisdesk.gui.live.source_controls import SimulatorControls, StillsControls
from irisdesk.gui.subject.controls import SubjectControls
from irisdesk.gui.widgets.controls import MARKS, Card, Label, column, panel
from irisdesk.gui.widgets.gauges import LIVE, Gauges
from irisdesk.gui.widgets.image_box import ImageBox
from irisdesk.gui.widgets.images import DisplayImage, LiveView
from irisdesk.liveness import Challenge, State
from irisdesk.liveness.codes import Prompt
from irisdesk.quality import Advice, Quality, of_a_file
from irisdesk.station import demo
from irisdesk.station.capture import PassedOver
from irisdesk.station.gauging import SteadyQuality

NO_CAMERA = marked("No camera. Plug one in, or choose a source under Setup.")
_TAGS = {
    Origin.LIVE: marked("LIVE"),
    Origin.SIMULATED: marked("SIMULATED"),
    Origin.REPLAY: marked("REPLAY: not a live person"),
    Origin.STILLS: marked("STILLS: not a live person"),
    Origin.SCANNER: marked("SCANNER"),
}
_CHECK_MS = 250
_GAUGES_EVERY_S = 1 / 15  # faster than this, the numbers cannot be read


class LivePanel(QWidget):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.view: LiveView | None = None
        self.video = ImageBox(tr("Camera picture"))
        self.subject = SubjectControls(bridge)
        self._pictures = QStackedWidget()
        self._pictures.addWidget(self.video)
        self._for_operator = Label()
        self._with_subject = panel(column(self.subject.inside, self._for_operator, spacing=4))
        self._pictures.addWidget(self._with_subject)
        self.gauges = Gauges(LIVE, 4)
        self.liveness = LivenessStrip(bridge)
        self.controls: SimulatorControls | StillsControls | None = None
        self._still: tuple[DisplayImage, Quality, str] | None = None
        self._instruction = ""
        self._gauged = 0.0
        self._steady, self._quality = SteadyQuality(), Quality({}, 0, bridge.pipeline.policy)
        self._controls_card = Card(column(), padding=10)
        self.setLayout(
            column(
                self._pictures,
                Card(column(self.gauges, self.liveness, self.subject, spacing=2), padding=10),
                self._controls_card,
                spacing=10,
            )
        )
        self.subject.placed.connect(self._refresh)
        bridge.view_ready.connect(self._take)
        bridge.camera_changed.connect(self._change_source)
        timer = QTimer(self)
        timer.timeout.connect(self._check)
        timer.start(_CHECK_MS)

    def hold(self, still: tuple[DisplayImage, Quality, str] | None) -> None:
        """Show a picture with its quality and caption in place of the video, or None to go back."""
        self._still = still
        self._refresh()

    def instruct(self, instruction: str) -> None:
        """Say this where the image would just be called good."""
        self._instruction = instruction

    def _take(self, view: LiveView) -> None:
        self.view, self._quality = view, self._steady.see(view.analysed, view.advice)
        self._refresh(view.analysed.stands_alone or time.monotonic() - self._gauged > _GAUGES_EVERY_S)

    def _place_subject(self) -> None:
        """The operator gets the video's place back for a still to review, and for a camera's fault."""
        is_inside = self.subject.is_inside and self.view is not None and not self._still
        self._pictures.setCurrentWidget(self._with_subject if is_inside else self.video)
        if is_inside:
            self._for_operator.say(f"{self.video.tag} · {self.video.caption}", self.video.tone)

    def _check(self) -> None:
        self._refresh()
        if self.controls:
            self.controls.refresh()

    def _refresh(self, gauges: bool = True) -> None:
        feed, view = self._bridge.pipeline.feed, self.view
        error, fault = (feed.error, feed.fault) if feed else (None, None)
        quality = Quality({}, 0, self._bridge.pipeline.policy)
        if self._still:
            picture, quality, caption = self._still
            self.video.display(picture, caption, "good" if quality.usable else "warn", tr("STILL"))
        elif feed is None:
            self.video.display(None, tr(NO_CAMERA))
        elif error and fault is not Fault.STROBING:
            self.view = None  # a stale picture would look like a working camera
            self.video.display(None, f"⚠ {worded(fault) if fault else error}", "warn")
        elif view is None:
            self.video.display(None, tr("Starting the camera…"), "soft")
        else:
            quality = self._quality
            tag = " · ".join(filter(None, [tr(_TAGS[view.analysed.origin]), fault and worded(fault)]))
            self.video.display(view.picture, *self._caption(view), tag)
        self.subject.follow(self.view if self._bridge.pipeline.on_show else None)
        self._place_subject()
        if gauges:
            self._gauged = time.monotonic()
            self.gauges.read(quality)
            self.liveness.read(self.view.analysed if self.view else None)

    def _caption(self, view: LiveView) -> tuple[str, str]:
        analysed, advice = view.analysed, view.advice
        if analysed.preview:
            if self._bridge.pipeline.challenge != Challenge.NONE:
                return worded(PassedOver.NO_CHALLENGE), "warn"
            return self._instruction or tr("Look into the scanner."), "ink"
        liveness = analysed.liveness_of(analysed.best)
        if liveness.state is State.SUSPECT and not liveness.override:
            return f"{MARKS[False]} {worded(PassedOver.FAKE)}", "bad"
        if analysed.upkeep and advice in (Advice.GOOD, Advice.NO_IRIS) and not (self._instruction or liveness.prompt):
            return f"⚠ {worded(analysed.upkeep)}", "warn"
        # A challenge makes the eye do what the coaching would object to.
        if advice is Advice.GOOD or (liveness.prompt and liveness.prompt != Prompt.BLINK and advice is Advice.LOOK):
            instruction = self._instruction or (worded(liveness.prompt) if liveness.prompt else "")
            return (instruction, "warn") if instruction else (f"{MARKS[True]} {worded(advice)}", "good")
        said = of_a_file(advice) if analysed.origin is Origin.STILLS else advice
        return worded(said), "ink" if advice is Advice.NO_IRIS else "warn"

    def _change_source(self) -> None:
        camera, layout = self._bridge.station.camera, self._controls_card.layout()
        if self.controls:
            self.controls.hide()
            self.controls.deleteLater()
        self.view = self.controls = None
        if isinstance(camera, SimulatedCamera):
            self.controls = SimulatorControls(camera, demo.ENROLLED if self._bridge.is_demo else ())
        elif isinstance(camera, Stills):
            self.controls = StillsControls(camera)
        if self.controls and layout:
            layout.addWidget(self.controls)
        self._controls_card.setVisible(self.controls is not None)
        self._refresh()
