import json
from pathlib import Path

import cv2
from PySide6.QtWidgets import QFileDialog

from irisdesk.cameras import Fault, Mounting, SimulatedCamera, v4l2
from irisdesk.cameras.device import DeviceCamera
from irisdesk.cameras.modes import Mode
from irisdesk.cameras.pair import CameraPair
from irisdesk.cameras.simulated import Scene
from irisdesk.gui.live.panel import NO_CAMERA
from irisdesk.station.fitness.guide import GuideStep
from irisdesk.station.fitness.report import Fitness
from irisdesk.station.settings import Settings
from tests.support.fakes import FACE_LOGIN, WEBCAM

RELEASED_SETTINGS = {
    "version": 1,
    "camera": "camera:1234:abcd.0.0#A",
    "cameras": {
        "camera:1234:abcd.0.0#A": {"rotation_deg": 180, "mirrored": False, "meter_on_eye": True, "controls": {}}
    },
}


def until_size(operator, width):
    video = operator.window.live.video
    operator.until(lambda: video.picture and video.picture.size.width() == width)


def test_a_mode_is_chosen_in_setup_and_remembered_for_that_camera_alone(operator, linux):
    linux.plug("1-1", 0, "A", modes=WEBCAM), linux.plug("1-2", 2, "B", modes=WEBCAM)
    operator.settings_path.write_text(json.dumps(RELEASED_SETTINGS))
    window = operator.open()
    window.open(window.setup)
    until_size(operator, 1920)
    mode = window.setup.camera.mode
    operator.until(mode.isVisible)
    mode.activated.emit(mode.findData("640x480:MJPG"))
    until_size(operator, 640)
    window.close()

    window = operator.open()
    until_size(operator, 640)
    window.open(window.setup)
    operator.until(lambda: window.setup.camera.mode.currentText() == "640x480 MJPG, 30 frames a second")
    assert window.bridge.station.camera_settings.mounting == Mounting(180)
    window.bridge.station.use_camera(DeviceCamera("camera:1234:abcd.0.0#B"))
    until_size(operator, 1920)
    window.close()

    operator.open(DeviceCamera("camera:1234:abcd.0.0#B", Mode(640, 480))).close()
    stored = Settings.load(operator.settings_path)
    assert [camera.mode for camera in stored.cameras.values()] == ["640x480:MJPG", "640x480"]


def test_a_pair_shares_one_mode_and_is_lent_to_the_picker(operator, linux):
    linux.plug("1-1", 0, "A"), linux.plug("1-2", 2, "B")
    window = operator.open(CameraPair(*(DeviceCamera(f"camera:1234:abcd.0.0#{serial}") for serial in "AB")))
    window.open(window.setup)
    setup = window.setup.camera
    operator.until(setup.mode.isVisible)
    setup.mode.activated.emit(setup.mode.findData("320x240:GREY"))
    until_size(operator, 2 * 320)
    setup.pick.click()
    assert window.bridge.station.camera is None
    setup.picker.reject()
    assert [str(one.wanted_mode) for one in window.bridge.station.usb_cameras] == ["320x240:GREY"] * 2


def test_the_chosen_exposure_comes_back_when_metering_is_turned_off(operator, linux):
    linux.plug("1-1", 0, "A")
    linux.values[cv2.CAP_PROP_EXPOSURE] = 50
    window = operator.open()
    operator.until(lambda: linux.values[cv2.CAP_PROP_EXPOSURE] > 90)
    window.bridge.station.set_control("exposure", 70)
    window.setup.camera.metering.setChecked(True)
    window.setup.camera.metering.click()
    shown = window.live.view
    for _ in range(5):
        operator.until(lambda last=shown: window.live.view is not last)
        shown = window.live.view
    assert [linux.values[name] for name in (cv2.CAP_PROP_AUTO_EXPOSURE, cv2.CAP_PROP_EXPOSURE)] == [1, 70]
    window.close()
    operator.until(lambda: linux.values == {cv2.CAP_PROP_AUTO_EXPOSURE: 3, cv2.CAP_PROP_EXPOSURE: 50})


def test_several_cameras_are_shown_and_none_is_taken_until_one_is_chosen(operator, linux, monkeypatch):
    linux.plug("1-1", 0, "A", "Face login", FACE_LOGIN), linux.plug("1-2", 2, "B", "Webcam", WEBCAM)
    linux.plug("1-3", 4, "C", "Iris module")
    monkeypatch.setattr(v4l2, "diagnose", lambda path: Fault.BUSY if path.endswith("2") else None)
    window = operator.open()
    setup, station = window.setup.camera, window.bridge.station
    operator.until(lambda: setup.picker)
    (webcam, busy), (iris, shown), (face_login, also_shown) = setup.picker.pictures.items()
    operator.until(lambda: shown.picture and also_shown.picture and busy.caption == Fault.BUSY.english)
    assert ([one.name for one in (webcam, face_login)], station.camera) == (["Webcam", "Face login"], None)
    setup.picker.buttons[iris].click()
    until_size(operator, 640)
    assert (station.camera.name, station.settings.camera) == ("Iris module", iris.identity)

    setup.pick.click()
    assert station.camera is None
    setup.picker.reject()
    assert station.camera.source == iris.identity


def test_a_lone_face_login_camera_is_asked_about_once(operator, linux):
    linux.plug("1-1", 0, "A", "Face login", FACE_LOGIN)
    window = operator.open()
    operator.until(lambda: window.setup.camera.picker)
    devices = list(window.setup.camera.picker.pictures)
    assert "for face login" in operator.visible_text()
    window.setup.camera.picker.reject()
    assert (window.bridge.station.offer_devices(devices), window.live.video.caption) == (False, NO_CAMERA)


def test_the_guide_runs_beside_the_video_and_saves_its_report(operator, monkeypatch):
    window = operator.open(camera := SimulatedCamera(seed=1))
    window.open(window.setup)
    guide = window.setup.guide
    window.setup.camera.test.click()
    operator.until(lambda: window.live.video.caption == GuideStep.FIRST.english)
    window.open(window.recognise)
    operator.until(lambda: camera.scene == Scene())

    window.open(window.setup)
    assert not guide.isVisible()
    window.setup.camera.test.click()
    operator.until(lambda: guide.state.report)
    assert Fitness.FIT.english in operator.visible_text()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: ("report.json", ""))
    guide.save.click()
    operator.until(lambda: "Saved report.json" in operator.visible_text())
    assert json.loads(Path("report.json").read_text())["verdict"] == "fit"
