from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage

from irisdesk import analyse
from irisdesk.cameras import SimulatedCamera
from irisdesk.cameras.simulated import Scene
from irisdesk.gui.pages.explain.board import STEPS, scale_of
from irisdesk.gui.widgets.images import LiveView
from irisdesk.liveness import Challenge, Liveness, State
from irisdesk.liveness.codes import Prompt
from irisdesk.quality import Advice
from irisdesk.station.recognition import Outcome
from irisdesk.station.settings import Settings
from tests.support.eyes import LEFT, PASSPHRASE, frame_of, seen
from tests.support.fakes import ScriptedCamera
from tests.support.operator import CTRL, KEY


def drop(window, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    window.dropEvent(
        QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    )


def test_with_no_camera_there_is_help_and_dropped_files_are_explained(operator, save, tmp_path):
    window = operator.open()
    board = window.explain.board
    assert window.recognise.headline.text() == "No camera"
    operator.press(KEY.Key_F1)
    operator.until(lambda: "Help: Recognise" in operator.visible_text())
    operator.press(KEY.Key_Escape)
    assert window.help.isHidden()

    first, second, stranger = (tmp_path / save(*one) for one in (("a.png",), ("b.png", 1, LEFT, 1), ("c.png", 2)))
    (broken := tmp_path / "broken.png").write_text("no picture")
    drop(window, first, broken)
    operator.until(lambda: "broken.png" in board.headline.subline)
    drop(window, first), drop(window, stranger)
    operator.until(lambda: board.headline.text == "✕ Different eyes")
    drop(window, first, second)
    operator.until(lambda: board.headline.text == "✓ The same eye")
    pictures = set()
    for _ in STEPS:
        pictures.add(bytes(board.grab().toImage().constBits()))
        window.explain.next.click()
    assert (len(pictures), board.step) == (len(STEPS), 0)
    window.explain.save_to(tmp_path / "saved.png")
    operator.until(lambda: "Saved saved.png" in operator.visible_text())
    assert QImage(str(tmp_path / "saved.png")).width() == 1920
    window.tabs["explain"].click()
    operator.press(KEY.Key_F1)
    operator.until(lambda: "Help: Explain" in operator.visible_text() and "Ctrl+S" in window.help.keys.text())


def test_the_threshold_is_dragged_over_a_frozen_eye_that_goes_when_it_is_erased(operator, gallery, qtbot):
    gallery.enroll("A", LEFT, seen(1, take=5)), gallery.enroll("B", LEFT, seen(2))
    window = operator.open(ScriptedCamera())
    board, chart = window.explain.board, window.explain.board.distributions
    operator.press(KEY.Key_8, CTRL)
    operator.until(lambda: board.shown and board.shown.owner == "A")
    operator.press(KEY.Key_Space), operator.press(KEY.Key_PageUp)
    operator.until(lambda: window.explain.is_frozen and board.step == len(STEPS) - 1)
    frozen, own = board.shown, chart.own
    board.grab()
    assert chart.errors[1] == "False matches: 0 of 1"
    far_right = QPointF(chart.plot.right() - 2, chart.plot.center().y()) * scale_of(board.size())
    qtbot.mouseClick(board, Qt.MouseButton.LeftButton, pos=far_right.toPoint())
    assert chart.errors[1] == "False matches: 1 of 1"
    assert (board.shown, chart.own, window.bridge.settings.fmr) == (frozen, own, Settings().fmr)
    qtbot.keyClick(board, KEY.Key_Home)
    assert chart.threshold == own
    window.bridge.erase("A")
    operator.until(lambda: board.shown is not frozen and board.shown and board.shown.comparison)
    assert (board.shown.other, board.shown.owner) == (None, "")


def test_a_presenter_s_challenge_shows_its_evidence_and_ends_with_the_talk(operator):
    window = operator.open()
    bridge, strip = window.bridge, window.live.liveness
    usual = window.recognise.subline.font().pixelSize()
    bridge.present(True)
    assert window.recognise.subline.font().pixelSize() > 1.3 * usual
    assert window.tabs["explain"].isVisible()

    def show(time, liveness, **pose):
        bridge.view_ready.emit(LiveView.of(frame_of([seen(**pose)], time, liveness), Advice.GOOD))

    strip.challenge.box.activated.emit(1)
    show(0, Liveness(prompt=Prompt.LOOK_LEFT, looks=2))
    assert (bridge.pipeline.challenge, strip.evidence.count) == (Challenge.LOOK, "2 of 3")
    assert strip.evidence.isVisible()
    strip.challenge.box.activated.emit(2)
    show(1, Liveness(), dilation=0.45), show(2, Liveness(screen_light=1), dilation=0.3), show(60, Liveness(State.LIVE))
    assert [one.dilation for one in strip.evidence.trace] == pytest.approx([0.45, 0.3], abs=0.02)
    explain = window.explain
    explain.activate()
    assert not explain.evidence.isHidden()
    explain.compare_files([Path("first.png")])
    assert explain.evidence.isHidden()  # it would read as the files' result
    explain.freeze.click()
    assert not explain.evidence.isHidden()
    bridge.present(False)
    assert (bridge.pipeline.challenge, bridge.settings.challenge) == (Challenge.NONE, Challenge.NONE)
    assert strip.evidence.isHidden()

    bridge.settings.challenge = Challenge.LOOK
    bridge.apply_settings()
    bridge.present(True)
    bridge.try_challenge(Challenge.NONE)
    assert (bridge.pipeline.challenge, strip.challenge.isVisible()) == (Challenge.LOOK, False)


def test_a_refused_fake_shows_why(operator):
    printed = SimulatedCamera(Scene(attack="print"), seed=1).read().pixels
    assert analyse(printed).suspect
    page = operator.open(ScriptedCamera(lambda _: printed)).recognise
    operator.until(lambda: page.verdict.outcome is Outcome.SUSPECT and page.agreement.picture)
    assert page.subline.text() == "Its fine detail is most like that of a print."


def test_the_verdict_on_screen_is_the_current_one(operator, gallery):
    gallery.add_templates([("A", LEFT, seen(take=5).template)])
    window = operator.open(ScriptedCamera())
    page = window.recognise
    operator.until_verdict(Outcome.RECOGNISED)
    page.claim.setText("Z")
    assert (page.headline.text(), page.candidates[0][0].text().strip()) == ("Press Enter", "")
    page.claim.returnPressed.emit()
    operator.until_verdict(Outcome.UNKNOWN_ID)
    gallery.add_templates([("Z", LEFT, seen(take=6).template)])
    window.bridge.gallery_changed.emit()
    operator.until(lambda: page.subline.text() == "Verified as Z.")
    page.claim.clear()
    operator.until(lambda: page.headline.text() == "⚠ Matches two people")


def test_an_auditor_has_nobody_searched_for(operator, gallery):
    gallery.accounts.add("books", "auditor", PASSPHRASE + "!")
    operator.gallery = gallery.signed_in("books", PASSPHRASE + "!")
    window = operator.open(ScriptedCamera())
    window.open(window.explain)
    window.explain.freeze.click()
    assert (window.explain.board.headline.text, window.explain.is_frozen) == ("Files only", True)
