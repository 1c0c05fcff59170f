"""The station at a certified scanner and at a network camera."""

import json
from dataclasses import replace

import keyring
import pytest
from PySide6.QtWidgets import QDialog

from irisdesk.cameras import Fault, camera_from
from irisdesk.formats.history import LOSSY
from irisdesk.gui.pages.setup.connecting import SourceDialog
from irisdesk.liveness import Challenge
from irisdesk.station import analyser, recognition
from irisdesk.station.capture import PassedOver
from irisdesk.station.enrolment import Step
from irisdesk.station.recognition import Outcome
from tests.support.eyes import LEFT, RIGHT, photo
from tests.support.operator import CTRL, KEY
from tests.support.servers import MjpegServer


@pytest.fixture
def window(operator, sbi_server, monkeypatch):
    monkeypatch.setattr(recognition, "_SCANNED_VISIT_S", 0.5)
    sbi_server.still = lambda eye, take: None
    return operator.open(camera_from(f"sbi:{sbi_server.port}"))


def present(sbi_server, person):
    def still(eye, take):
        pixels = photo(person, eye, take % 2).copy()
        pixels[0, 0] = take  # no two captures are the same picture
        return pixels

    sbi_server.still = still


def test_somebody_is_enrolled_and_recognised_from_a_scanners_stills(operator, window, sbi_server, gallery):
    operator.begin_enrolment("ann")
    operator.until_step(Step.CAPTURE)
    present(sbi_server, 1)
    operator.until_step(Step.REVIEW)
    assert sbi_server.captures[-1]["bio"][0]["bioSubType"] == ["Left", "Right"]
    operator.press(KEY.Key_Return)
    operator.until_step(Step.DETAILS)
    stored = {eye.eye: eye for eye in gallery.people.eyes("ann")}
    assert {side: eye.origin for side, eye in stored.items()} == {LEFT: "scanner", RIGHT: "scanner"}
    assert all(
        any((eye.image[1:] == photo(1, side, take)[1:]).all() for take in (0, 1)) for side, eye in stored.items()
    )

    operator.press(KEY.Key_1, CTRL)
    operator.until_verdict(Outcome.RECOGNISED)
    assert window.recognise.verdict.subject == "ann"
    present(sbi_server, 3)
    operator.until_verdict(Outcome.STRANGER)
    assert json.loads(operator.settings_path.read_text())["camera"] == f"sbi:{sbi_server.port}"


def test_a_suspect_still_is_refused_and_an_override_goes_with_its_iris(operator, window, sbi_server, monkeypatch):
    analyse = analyser.analyse_picture
    monkeypatch.setattr(
        analyser,
        "analyse_picture",
        lambda *given: [replace(one, template=replace(one.template, suspect=True)) for one in analyse(*given)],
    )
    present(sbi_server, 1)
    operator.until_verdict(Outcome.SUSPECT)
    operator.until(window.live.liveness.override.isEnabled)
    operator.press(KEY.Key_O, CTRL)
    operator.until(window.live.liveness.reason.hasFocus)
    operator.type("A prescribed lens")
    operator.press(KEY.Key_Return)
    operator.until_verdict(Outcome.STRANGER)
    present(sbi_server, 3)
    operator.until_verdict(Outcome.SUSPECT)


def test_a_scanner_takes_nothing_while_a_challenge_is_required(operator, window, sbi_server):
    window.bridge.settings.challenge = Challenge.LOOK
    window.bridge.apply_settings()
    operator.until(
        lambda: window.live.view and window.live._caption(window.live.view)[0] == PassedOver.NO_CHALLENGE.english
    )
    operator.qtbot.wait(400)
    asked = len(sbi_server.captures)
    present(sbi_server, 1)
    operator.qtbot.wait(700)
    assert (len(sbi_server.captures), window.recognise.verdict.outcome) == (asked, Outcome.NOBODY)


def test_setup_remembers_a_network_camera_and_only_the_keyring_has_its_password(operator, monkeypatch):
    with MjpegServer(("ann", "s3/c@ret")) as server:
        place, kept = f"127.0.0.1:{server.port}/video", {}
        monkeypatch.setattr(keyring, "set_password", lambda _, account, secret: kept.update({account: secret}))
        monkeypatch.setattr(keyring, "get_password", lambda _, account: kept.get(account))

        def fill_in(dialog):
            for box, text in ((dialog.detail, f"http://{place}"), (dialog.user, "ann"), (dialog.password, "s3/c@ret")):
                box.setText(text)
            return QDialog.DialogCode.Accepted

        monkeypatch.setattr(SourceDialog, "exec", fill_in)
        window = operator.open()
        source = window.setup.camera.source
        source.activated.emit(source.findData("other"))
        operator.until(lambda: window.live.view and kept)
        assert window.live.view.analysed.best.history == LOSSY
        assert source.currentText() == f"http://{place}"
        window.close()
        assert "s3" not in operator.settings_path.read_text()
        assert json.loads(operator.settings_path.read_text())["camera"] == f"http://ann:***@{place}"

        window = operator.open()
        operator.until(lambda: window.live.view)
        window.close()
        kept.clear()
        window = operator.open()
        operator.until(lambda: window.bridge.pipeline.feed.fault is Fault.NO_PASSWORD)


@pytest.mark.parametrize(
    ("kind", "detail", "source"),
    [("sbi", "", "sbi"), ("genicam", " Acme-1 ", "genicam:Acme-1"), ("picamera", "1", "picamera:1")],
)
def test_the_dialog_spells_each_source(qtbot, kind, detail, source):
    qtbot.addWidget(dialog := SourceDialog(None))
    dialog.kind.setCurrentIndex(dialog.kind.findData(kind))
    dialog.detail.setText(detail)
    assert dialog.source == source
