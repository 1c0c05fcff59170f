from pathlib import Path

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QSlider

from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.pages.evaluate.page import AGEING, PAIRS, RATES, EvaluatePage
from irisdesk.gui.widgets import theme
from tests.support.eyes import LEFT, seen

LEFT_BUTTON = Qt.MouseButton.LeftButton


@pytest.fixture
def bridge(qapp, gallery, tmp_path):
    made = StationBridge(None, gallery, tmp_path / "settings.json")
    made.problems = []
    made.problem.connect(made.problems.append)
    yield made
    made.close()


@pytest.fixture
def page(qtbot, bridge, save):
    theme.apply("dark")
    rows = [
        f"{save(f'<i>{person}{take}.png', person, LEFT, take)},<b>{person},{take // 2}"
        for person in (1, 2)
        for take in range(3)
    ]
    Path("m.csv").write_text("\n".join(["path,subject,session", *rows]))
    made = EvaluatePage(bridge)
    qtbot.addWidget(made)
    made.resize(1000, 600)
    made.show()
    made.activate()
    made.source.setText("m.csv")
    return made


def until(qtbot, condition):
    qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)


def place(plot, distance):
    return plot.mapFromScene(plot.getViewBox().mapViewToScene(QPointF(float(plot.chart.x.share(distance)), 0.5)))


def test_drag_the_threshold_then_click_through_to_the_worst_pairs(qtbot, page):
    page.encoders.ticks["haar"].setChecked(True)
    page.evaluate_button.click()
    until(qtbot, lambda: page.results)
    rates, plot = page.shown, page.shown.distances
    assert "false matches 0 of 9" in rates.reading.text()
    page.grab()  # lays the plots out
    qtbot.mouseMove(plot.viewport(), place(plot, rates.threshold))
    qtbot.mousePress(plot.viewport(), LEFT_BUTTON, pos=place(plot, rates.threshold))
    for distance in (0.42, 0.46, 0.5):
        qtbot.wait(20)  # pyqtgraph drops moves that come faster
        qtbot.mouseMove(plot.viewport(), place(plot, distance))
    qtbot.mouseRelease(plot.viewport(), LEFT_BUTTON, pos=place(plot, 0.5))
    assert "false matches 9 of 9" in rates.reading.text()
    assert rates.errors.line.value() == plot.line.value() == pytest.approx(1, abs=0.01)
    assert rates.trade_off.line.value() == 1
    qtbot.keyClick(rates.slider, Qt.Key.Key_Home)
    assert "false non-matches 6 of 6" in rates.reading.text()

    qtbot.mouseClick(plot.viewport(), LEFT_BUTTON, pos=place(plot, 0.45))
    assert (page.view, page.shown.kind.currentData()) == (PAIRS, False)
    browser = page.shown.browser
    until(qtbot, lambda: all(box.picture for box in browser.boxes))
    assert [browser.table.item(0, column).text()[:4] for column in (0, 1)] == ["<i>1", "<i>2"]
    assert "dilation" in browser.difference.text()

    page.method.setCurrentText("haar")
    page.open(RATES)
    assert rates.threshold == page.results[1].evaluation.threshold
    page.save(Path("out"))
    until(qtbot, page.save_button.isEnabled)
    assert Path("out/scores-haar.npz").exists()


def test_the_ageing_view_fits_and_keeps_text_plain(qtbot, page):
    page.evaluate()
    until(qtbot, lambda: page.results)
    page.open(PAIRS)
    page.ageing_button.click()
    until(qtbot, lambda: page.view == AGEING and page.shown.browser.boxes[0].picture)
    assert "too few" in page.shown.verdict.text()
    assert page.shown.browser.table.item(0, 0).text().startswith("<b>")
    theme.apply("light")
    assert page.shown.change.backgroundBrush().color() == theme.colour("card")
    assert page.minimumSizeHint().width() <= 1000
    assert page.minimumSizeHint().height() <= 600
    assert {label.textFormat() for label in page.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    controls = [one for kind in (QAbstractButton, QSlider, QComboBox, QLineEdit) for one in page.findChildren(kind)]
    assert all(one.accessibleName() for one in controls if one.isVisible())


def test_a_fault_or_a_cancel_leaves_the_page_ready(qtbot, page, bridge):
    for source, action, words in (("gone.csv", page.evaluate, "no such file"), ("", page.study, "no history")):
        page.source.setText(source)
        action()
        until(qtbot, lambda: bridge.problems and page.evaluate_button.isEnabled())
        assert words in bridge.problems.pop()
    bridge.jobs.progressed.connect(lambda *_: bridge.jobs.cancel(), Qt.ConnectionType.DirectConnection)
    page.source.setText("m.csv")
    page.evaluate()
    until(qtbot, page.evaluate_button.isEnabled)
    assert (page.results, page.shown) == ([], page.empty)


def test_the_table_follows_the_threshold_on_the_open_gallery_until_someone_is_erased(qtbot, page, bridge, gallery):
    for person in (1, 2):
        for take in range(2):
            gallery.enroll(f"P{person}", LEFT, seen(person, LEFT, take))
    page.gallery_button.click()
    until(qtbot, lambda: page.results)
    rates = page.shown

    def table():
        return {rates.table.item(row, 0).text(): rates.table.item(row, 1).text() for row in range(7)}

    assert set(table().values()) == {"0%"}
    rates.move_threshold(0.5)
    assert [table()[name] for name in ("FMR at the threshold", "FPIR at the threshold")] == ["100%", "100%"]
    rates.move_threshold(0)
    assert [table()[name] for name in ("FMR at the threshold", "False rejections (FRR)")] == ["0%", "100%"]
    page.open(PAIRS)
    assert page.shown.browser.table.item(0, 0).text().endswith((", image 1", ", image 3"))
    bridge.erase("P1")
    until(qtbot, lambda: page.shown is page.empty)
