from dataclasses import replace

from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QScrollArea, QSlider, QWidget

from irisdesk.gui.widgets.gauges import LIVE, Gauges
from irisdesk.quality import STATION
from irisdesk.station.settings import Settings
from tests.support.eyes import small


def test_the_wheel_scrolls_the_panel_and_changes_no_control_on_any_page(operator):
    window = operator.open()

    def value(control):
        return (
            control.currentIndex()
            if isinstance(control, QComboBox)
            else control.text()
            if isinstance(control, QAbstractSpinBox)
            else control.value()
        )

    def turn_wheel(control, notches):
        middle = QPointF(control.mapTo(window, control.rect().center()))
        QTest.wheelEvent(window.windowHandle(), middle, QPoint(0, 120 * notches))

    area, tried = window.setup.findChild(QScrollArea), 0
    for page in window.pages:
        window.open(page)
        for control in window.findChildren(QWidget):
            if control.isVisible() and isinstance(control, QAbstractSpinBox | QComboBox | QSlider):
                before, tried = value(control), tried + 1
                for notches in (-1, 1):
                    area.ensureWidgetVisible(control)
                    turn_wheel(control, notches)
                    assert value(control) == before, control.accessibleName()
    assert (tried > 25, window.bridge.settings) == (True, Settings())
    window.open(window.setup)
    area.ensureWidgetVisible(window.setup.strictness.fmr)
    before = area.verticalScrollBar().value()
    turn_wheel(window.setup.strictness.fmr, 1)
    assert area.verticalScrollBar().value() < before


def test_changes_to_who_is_accepted_are_marked_logged_and_can_be_reset(operator, gallery):
    window = operator.open()
    page = window.setup.strictness

    def marked():
        return [name for name, mark in page.marks.items() if mark.text()]

    assert (marked(), page.reset.isEnabled()) == ([], False)
    page.fmr.activated.emit(page.fmr.findData(1e-4))
    page.limits["focus", "minimum"].setValue(5)
    assert marked() == ["focus", "fmr"]
    page.reset.click()
    assert (marked(), page.limits["focus", "minimum"].value(), window.bridge.settings) == ([], 20, Settings())
    window.setup.presentation.tones.click()
    assert [(entry.facts["setting"], entry.facts["was"], entry.facts["now"]) for entry in gallery.log.entries()] == [
        ("fmr", "1e-06", "0.0001"),
        ("focus", "≥ 20", "≥ 5"),
        ("fmr", "0.0001", "1e-06"),
        ("focus", "≥ 5", "≥ 20"),
    ]


def test_an_account_that_may_not_change_limits_cannot(operator, gallery):
    gallery.accounts.add("op", "operator", "long enough")
    window = operator.open()
    bridge, page = window.bridge, window.setup.strictness
    bridge.station.gallery = gallery.signed_in("op", "long enough")
    bridge.operator_changed.emit()
    assert not any(control.isEnabled() for control in (page.fmr, page.challenge, page.profile, *page.limits.values()))
    page.limits["focus", "minimum"].setValue(5)  # as if the account had lost its right while they were enabled
    assert (bridge.settings, bridge.pipeline.policy, page.limits["focus", "minimum"].value()) == (
        Settings(),
        STATION,
        20,
    )
    assert "change the limits" in window.status.message.text()


def test_the_measure_behind_the_instruction_always_has_a_gauge(qtbot):
    qtbot.addWidget(gauges := Gauges(LIVE, 4))
    quality = small().quality
    gauges.read(replace(quality, values={**quality.values, "pupil_dilation": 90, "concentricity": 10}))
    failing = {gauge.reading.measure.name for gauge in gauges.gauges if not gauge.reading.passed}
    assert failing == {"pupil_dilation", "concentricity"}
