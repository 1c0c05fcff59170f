"""The settings that decide who is accepted. Each is marked while it differs from the default."""

import math
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QDoubleSpinBox, QGridLayout, QWidget

from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import marked, tr
from irisdesk.gui.widgets.controls import (
    Label,
    button,
    choice,
    column,
    form,
    panel,
    row,
    section,
    select,
    unmirrored,
    without_wheel,
)
from irisdesk.liveness import Challenge
from irisdesk.quality import ISO, MEASURES, MOSIP, SCORE, STATION, Measure
from irisdesk.station.settings import Strictness

_RATES = {
    1e-6: marked("1 in a million"),
    1e-8: marked("1 in 100 million"),
    1e-10: marked("1 in 10 billion"),
    1e-4: marked("1 in 10,000 (lax)"),
}
_PROFILES = {
    STATION.name: marked("What the matcher handles well"),
    ISO.name: marked("Strict ISO/IEC 29794-6"),
    MOSIP.name: marked("MOSIP registration"),
}
_CHALLENGES = {
    "none": marked("Any sign of life"),
    "look": marked("Look left and right on request"),
    "light": marked("Pupil answers the screen's light"),
}
_BOUNDS = {"minimum": ("≥ ", marked("{measure}, minimum")), "maximum": ("≤ ", marked("{measure}, maximum"))}
_LARGEST_DIAMETER = 2000
_CHANGED = "●"


class StrictnessSetup(QWidget):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.marks: dict[str, Label] = {}
        self.fmr = choice(tr("False match rate"), ((tr(name), rate) for rate, name in _RATES.items()), self._set_fmr)
        if bridge.settings.fmr not in _RATES:  # from the settings file
            self.fmr.addItem(f"{bridge.settings.fmr:g}", bridge.settings.fmr)
        self.challenge = choice(
            tr("Liveness"), ((tr(name), code) for code, name in _CHALLENGES.items()), self._set_challenge
        )
        self.profile = choice(
            tr("Quality profile"), ((tr(name), code) for code, name in _PROFILES.items()), self._set_profile
        )
        self.limits: dict[tuple[str, str], QDoubleSpinBox] = {}
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        for index, measure in enumerate((SCORE, *MEASURES.values())):
            name = tr("{measure} ({unit})", measure=tr(measure.label), unit=tr(measure.unit))
            grid.addWidget(Label(name, "soft"), index, 0)
            for place, bound in enumerate(_BOUNDS, 1):
                if math.isfinite(getattr(measure.station, bound)):
                    grid.addWidget(self._limit_box(measure, bound), index, place)
            grid.addWidget(self._mark(measure.name), index, 3)
        choosers = form(
            (tr("False matches"), panel(row(self.fmr, self._mark("fmr")))),
            (tr("Liveness"), panel(row(self.challenge, self._mark("challenge")))),
            (tr("Quality"), panel(row(self.profile, self._mark("profile")))),
        )
        self.note, self.reset = Label(role="soft"), button(tr("Reset to the defaults"), self._reset)
        self._controls = panel(column(row(self.reset, None), choosers, grid))
        self.setLayout(column(section(tr("Who is accepted")), self.note, self._controls))
        bridge.operator_changed.connect(self._show)
        self._show()

    def showEvent(self, _: object) -> None:
        self._show()  # another page may have changed them

    def _limit_box(self, measure: Measure, bound: str) -> QDoubleSpinBox:
        box = self.limits[measure.name, bound] = unmirrored(without_wheel(QDoubleSpinBox()))
        sign, name = _BOUNDS[bound]
        box.setAccessibleName(tr(name, measure=tr(measure.label)))
        box.setPrefix(sign)
        box.setDecimals(1)
        box.setKeyboardTracking(False)
        box.setRange(0, _LARGEST_DIAMETER if measure.unit == "px" else measure.span[1])
        box.valueChanged.connect(partial(self._set_limit, measure.name, bound))
        return box

    def _mark(self, setting: str) -> Label:
        mark = self.marks[setting] = Label(wrap=False)
        mark.setFixedWidth(14)
        return mark

    def _set_fmr(self, rate: float) -> None:
        self._bridge.settings.fmr = rate
        self._apply()

    def _set_challenge(self, name: str) -> None:
        self._bridge.settings.challenge = Challenge(name)
        self._apply()

    def _set_profile(self, name: str) -> None:
        self._bridge.settings.choose_profile(name)
        self._apply()

    def _set_limit(self, measure: str, bound: str, value: float) -> None:
        self._bridge.settings.move_limit(measure, bound, value)
        self._apply()

    def _reset(self) -> None:
        self._bridge.settings.strictness = Strictness()
        self._apply()

    def _apply(self) -> None:
        self._bridge.apply_settings()
        self._show()

    def _show(self) -> None:
        settings = self._bridge.settings
        select(self.fmr, settings.fmr)
        select(self.challenge, str(settings.challenge))
        select(self.profile, settings.profile)
        limits = settings.policy.limits
        for (measure, bound), box in self.limits.items():
            with QSignalBlocker(box):
                box.setValue(getattr(limits[measure], bound))
        changes = settings.strictness.changes_from(Strictness())
        for setting, mark in self.marks.items():
            mark.say(_CHANGED if setting in changes else "", "warn")
            mark.setToolTip(tr("The default is {value}.", value=changes[setting][0]) if setting in changes else "")
        self.reset.setEnabled(bool(changes))
        self._controls.setEnabled(allowed := self._bridge.station.may_change_limits)
        if not allowed:
            self.note.say(tr("Your account may not change these."))
        elif changes:
            self.note.say(tr("● marks what differs from the default. Every change is logged."), "warn")
        else:
            self.note.say(tr("These are the defaults. Every change is logged."))
