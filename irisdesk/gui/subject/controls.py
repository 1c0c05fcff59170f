"""The row under the video that places the subject's display and sets their language. It also runs their guidance."""

import time
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from irisdesk.core.languages import SUBJECT_LANGUAGES
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import chosen_language, marked, tr, worded, worded_for_subject
from irisdesk.gui.subject.display import SubjectDisplay
from irisdesk.gui.widgets.controls import Label, choice, row, select
from irisdesk.gui.widgets.images import LiveView
from irisdesk.quality import Advice
from irisdesk.station.settings import Placement
from irisdesk.station.subject.language import SubjectLanguage
from irisdesk.station.subject.prompts import Guidance, Prompter
from irisdesk.station.subject.speaker import Speaker
from irisdesk.station.subject.tones import SpeechTimer, ToneTimer

_PLACEMENTS = {
    Placement.OFF: marked("Off"),
    Placement.WINDOW: marked("In this window"),
    Placement.SCREEN: marked("On a second screen"),
}
_WINDOWED_SIZE = 800, 500
_ATTENDED_FOR_S = 3.0  # after an iris was last in view


class SubjectControls(QWidget):
    """The owner lays out `inside`, and shows it while `is_inside`."""

    placed = Signal()

    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.inside, self.outside = SubjectDisplay(), SubjectDisplay(self)
        self.outside.setWindowFlags(Qt.WindowType.Window | Qt.WindowType.WindowDoesNotAcceptFocus)
        self.outside.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)  # the keys stay the operator's
        self.outside.setWindowTitle(tr("Subject's display"))
        self.outside.closed.connect(lambda: self._choose_placement(Placement.OFF))
        self._prompter, self._tones, self._speech = Prompter(), ToneTimer(), SpeechTimer()
        self._language = SubjectLanguage(self._site_language())
        self._speaker = Speaker(lambda trouble: bridge.problem.emit(worded(trouble)))
        self._seen_at, self._is_closed = -_ATTENDED_FOR_S, False
        placements = [(tr(name), placement.value) for placement, name in _PLACEMENTS.items()]
        self.placement = choice(tr("Subject's display"), placements, self._choose_placement)
        languages = [(name, code) for code, name in SUBJECT_LANGUAGES.items()]
        self.language = choice(tr("Subject's language"), languages, self._language.choose)
        self.language.setToolTip(tr("For this person only. The next one starts in the language chosen under Setup."))
        layout = row(
            Label(tr("Subject's display"), "soft", wrap=False),
            self.placement,
            Label(tr("Language"), "soft", wrap=False),
            self.language,
        )
        layout.setStretchFactor(self.placement, 3)
        layout.setStretchFactor(self.language, 2)
        self.setLayout(layout)
        select(self.placement, bridge.settings.subject_display.value)
        select(self.language, self._language.code)
        self._placed_for: tuple[object, ...] = ()
        bridge.closing.connect(self._close)

    @property
    def is_inside(self) -> bool:
        return self._bridge.settings.subject_display is Placement.WINDOW

    def follow(self, view: LiveView | None) -> None:
        """Call it for each view, and a few times a second besides."""
        if self._is_closed:
            return
        self._place()
        now, state = time.monotonic(), self._bridge.pipeline.state
        advice = view.advice if view else Advice.NO_IRIS
        guidance = self._prompter.guide(state, view.analysed if view else None, advice, now)
        if in_view := advice is not Advice.NO_IRIS:
            self._seen_at = now
        self._language.default = self._site_language()
        self._language.follow(state, guidance.prompt, in_view, now)
        if self.language.currentData() != self._language.code and not self.language.view().isVisible():
            select(self.language, self._language.code)
        for display in (self.inside, self.outside):
            display.display(guidance, view.picture if view else None, self._language.code)
        is_expected = bool(view and state and state.activity.subject)
        self._sound(guidance, is_expected or now - self._seen_at < _ATTENDED_FOR_S, now)

    def _sound(self, guidance: Guidance, is_attended: bool, now: float) -> None:
        settings, prompt, language = self._bridge.settings, guidance.prompt, self._language.code
        if speaks := settings.speech and self._speech.is_due(prompt, language, is_attended, now):
            self._speaker.hush()
        if settings.tones and (tone := self._tones.due(guidance, now)):
            self._speaker.sound(tone)
        if speaks:
            recordings = Path(settings.recorded_prompts) if settings.recorded_prompts else None
            self._speaker.say(prompt, worded_for_subject(prompt, language), language, recordings)

    def _site_language(self) -> str:
        settings = self._bridge.settings
        return chosen_language(settings.subject_language or settings.language, SUBJECT_LANGUAGES)

    def _choose_placement(self, placement: str) -> None:
        self._bridge.settings.subject_display = Placement(placement)
        self._bridge.apply_settings()
        select(self.placement, str(placement))
        self._place()
        self.placed.emit()

    def _place(self) -> None:
        """It fills a screen that the operator's window is not on. With only one, it is an ordinary window."""
        wanted = self._bridge.settings.subject_display is Placement.SCREEN and self.window().isVisible()
        screens = QGuiApplication.screens()
        if (wanted, *screens) == self._placed_for:
            return
        self._placed_for = (wanted, *screens)
        self.outside.hide()
        if not wanted:
            return
        if other := next((screen for screen in screens if screen is not self.window().screen()), None):
            self.outside.setScreen(other)
            self.outside.setGeometry(other.geometry())
            self.outside.setWindowState(Qt.WindowState.WindowFullScreen)  # showFullScreen would ask for the focus
            self.outside.show()
        else:
            self.outside.showNormal()
            self.outside.resize(*_WINDOWED_SIZE)

    def _close(self) -> None:
        self._is_closed = True
        self.outside.hide()
        self._speaker.close()
