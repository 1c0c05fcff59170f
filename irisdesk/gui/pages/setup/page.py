"""The camera, how strict the station is, and how it looks."""

import math
from functools import partial

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QDoubleSpinBox, QGridLayout

from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.live.panel import LivePanel
from irisdesk.gui.pages.setup.camera import CameraSetup
from irisdesk.gui.pages.setup.guide import GuidePanel
from irisdesk.gui.widgets import theme
from irisdesk.gui.widgets.controls import Card, Label, check_box, choice, column, form, scrolling, section, select
from irisdesk.quality import ISO, MEASURES, MOSIP, SCORE, STATION

_RATES = (("1 in a million", 1e-6), ("1 in 100 million", 1e-8), ("1 in 10 billion", 1e-10), ("1 in 10,000 (lax)", 1e-4))
_PROFILES = (
    ("What the matcher handles well", STATION.name),
    ("Strict ISO/IEC 29794-6", ISO.name),
    ("MOSIP registration", MOSIP.name),
)
_CHALLENGES = (
    ("Any sign of life", "none"),
    ("Look left and right on request", "look"),
    ("Pupil answers the screen's light", "light"),
)
_LARGEST_DIAMETER = 2000


class SetupPage(Card):
    def __init__(self, bridge: StationBridge, live: LivePanel) -> None:
        super().__init__()
        self._bridge, settings = bridge, bridge.settings
        self._live = live
        self.camera, self.guide = CameraSetup(bridge, self._start_guide), GuidePanel(bridge, live, self._leave_guide)
        self.fmr = choice("False match rate", _RATES, partial(self._set, "fmr"))
        self.challenge = choice("Liveness", _CHALLENGES, partial(self._set, "challenge"))
        select(self.challenge, settings.challenge.value)
        self.theme = choice("Theme", [(name.title(), name) for name in theme.THEMES], self._set_theme)
        self.profile = choice("Quality profile", _PROFILES, self._set_profile)
        for chooser, value in (
            (self.fmr, settings.fmr),
            (self.theme, settings.theme),
            (self.profile, settings.profile),
        ):
            select(chooser, value)
        sound = check_box("Beep on capture", partial(self._set, "sound"), settings.sound)

        self.limits: dict[tuple[str, str], QDoubleSpinBox] = {}
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        for index, measure in enumerate((SCORE, *MEASURES.values())):
            grid.addWidget(Label(f"{measure.label} ({measure.unit})", "soft"), index, 0)
            for place, bound in enumerate(("minimum", "maximum"), 1):
                if math.isfinite(getattr(measure.station, bound)):
                    box = self.limits[measure.name, bound] = QDoubleSpinBox()
                    box.setAccessibleName(f"{measure.label}, {bound}")
                    box.setPrefix("≥ " if bound == "minimum" else "≤ ")
                    box.setDecimals(1)
                    box.setKeyboardTracking(False)
                    box.setRange(0, _LARGEST_DIAMETER if measure.unit == "px" else measure.span[1])
                    box.valueChanged.connect(partial(self._set_limit, measure.name, bound))
                    grid.addWidget(box, index, place)
        self._show_limits()
        station = column(
            section("Station"),
            form(("False matches", self.fmr), ("Liveness", self.challenge), ("Theme", self.theme)),
            sound,
        )
        quality = column(section("A usable image"), form(("Profile", self.profile)), grid)
        self._settings = scrolling(column(self.camera, station, quality, None, spacing=20))
        self.setLayout(column(self._settings, self.guide))
        self.guide.hide()

    def activate(self) -> None:
        self._bridge.station.rest()
        self.camera.look()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # minimising the window keeps the report
            self._leave_guide()

    def _start_guide(self) -> None:
        self._settings.hide()
        self.guide.show()
        self.guide.start()

    def _leave_guide(self) -> None:
        if not self.guide.isHidden():
            self._bridge.station.stop_guide()
            self._live.instruct("")
            self.guide.hide()
            self._settings.show()

    def _set(self, setting: str, value: object) -> None:
        setattr(self._bridge.settings, setting, value)
        self._bridge.apply_settings()

    def _set_theme(self, name: str) -> None:
        theme.apply(name)
        self._set("theme", name)

    def _set_profile(self, name: str) -> None:
        self._bridge.settings.choose_profile(name)
        self._bridge.apply_settings()
        self._show_limits()

    def _set_limit(self, measure: str, bound: str, value: float) -> None:
        self._bridge.settings.move_limit(measure, bound, value)
        self._bridge.apply_settings()
        self._show_limits()

    def _show_limits(self) -> None:
        limits = self._bridge.settings.policy.limits
        for (measure, bound), box in self.limits.items():
            box.blockSignals(True)
            box.setValue(getattr(limits[measure], bound))
            box.blockSignals(False)
