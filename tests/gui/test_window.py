import json
import os
import subprocess
import sys
import threading
from contextlib import nullcontext
from pathlib import Path

import cv2
import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QMessageBox,
)

from irisdesk.cameras import Fault, Mounting, SimulatedCamera, Stills
from irisdesk.cameras.simulated import Scene
from irisdesk.core.errors import InputError, IrisdeskError
from irisdesk.formats.records import iso2011
from irisdesk.gui.live.panel import NO_CAMERA
from irisdesk.gui.shell import preflight
from irisdesk.gui.shell.application import demo_window
from irisdesk.gui.shell.unlock import UnlockDialog
from irisdesk.gui.widgets import theme
from irisdesk.quality import Advice
from irisdesk.station import analyser, demo
from irisdesk.station.enrolment import Details, Step
from irisdesk.station.recognition import Outcome
from irisdesk.station.settings import Settings
from tests.support.eyes import LEFT, PASSPHRASE, RIGHT, photo, random_template, seen
from tests.support.fakes import ScriptedCamera, alive, fresh, is_alive_frame
from tests.support.galleries import VERBAL
from tests.support.operator import CTRL, KEY, SHIFT


def test_the_demo_recognises_its_people_and_turns_a_stranger_away(operator, gallery, tmp_path, monkeypatch):
    threads, analyse_picture = set(), analyser.analyse_picture
    monkeypatch.setattr(
        analyser, "analyse_picture", lambda *args: threads.add(threading.current_thread()) or analyse_picture(*args)
    )
    monkeypatch.setattr(demo, "CROWD", demo.CROWD[:1])
    camera = SimulatedCamera(seed=1)
    window = operator.open(window=demo_window(gallery, camera))
    operator.until(lambda: "Different eyes: 153" in window.recognise.counts.text())
    operator.until(
        lambda: window.recognise.headline.text() == "✓ Simulated person 1" and window.recognise.agreement.picture
    )
    operator.until(lambda: window.recognise.plot.distance is not None and window.live.video.picture.outlines)
    assert window.recognise.plot.distance < window.recognise.plot.threshold
    assert window.live.video.tag == "SIMULATED"
    camera.direct(person=12)
    operator.until(lambda: window.recognise.headline.text() == "✕ Not recognised")
    camera.direct(person=None)
    operator.until_verdict(Outcome.NOBODY)
    assert threads
    assert threading.main_thread() not in threads


def test_enrolment_by_keyboard_alone(operator, gallery):
    window = operator.open(SimulatedCamera(seed=2))
    operator.begin_enrolment("007", "<b>x")
    operator.until_step(Step.REVIEW)
    assert window.live.video.tag == "STILL"
    assert (window.enrol.who.text(), window.enrol.failed.text()) == ("007 (<b>x)", "")
    first = window.enrol.state.shot
    operator.press(KEY.Key_F5)
    operator.until(lambda: window.enrol.state.shot not in (None, first))
    operator.accept_both_eyes()
    operator.until(lambda: window.enrol.state.saved)
    assert gallery.people.get("007").eyes == (LEFT, RIGHT)
    assert (window.enrol.form.name.text(), window.enrol.form.consent.isChecked(), window.live.video.tag) == (
        "",
        False,
        "SIMULATED",
    )
    operator.press(KEY.Key_1, CTRL)
    operator.until(lambda: window.recognise.headline.text() == "✓ <b>x")
    assert {label.textFormat() for label in window.findChildren(QLabel)} == {Qt.TextFormat.PlainText}


def test_a_duplicate_is_shown_side_by_side(operator, gallery):
    gallery.enroll("OLD", LEFT, seen(), name="Bo")
    window = operator.open(SimulatedCamera(seed=2))
    operator.begin_enrolment("NEW")
    operator.until_step(Step.REVIEW)
    operator.press(KEY.Key_Return)
    operator.until_step(Step.CONFLICT)
    assert all(box.isVisible() and box.picture for box in window.enrol.pair)
    assert "OLD (Bo)" in window.enrol.text.text()
    assert not window.enrol.overrule.isEnabled()
    operator.press(KEY.Key_Escape)
    operator.until_step(Step.DETAILS)
    assert [person.id for person in gallery.people] == ["OLD"]
    assert not any(box.picture for box in window.enrol.pair)


@pytest.mark.parametrize(("axes", "mounting"), [((0, 1), Mounting(180)), (1, Mounting(mirrored=True))])
def test_a_flipped_camera_is_upright_in_the_preview_the_gallery_and_its_records(operator, gallery, cli, axes, mounting):
    window = operator.open(ScriptedCamera(lambda number: np.flip(alive(number), axes)))
    if mounting.mirrored:
        window.setup.camera.mirrored.click()
    else:
        window.setup.camera.rotation.activated.emit(2)
    assert window.bridge.pipeline.feed.mounting == mounting
    operator.until(lambda: window.live.view and is_alive_frame(window.live.view.analysed.best.image))
    operator.begin_enrolment("A")
    operator.until_step(Step.REVIEW)
    operator.press(KEY.Key_Return)
    operator.until_step(Step.CAPTURE, RIGHT)
    operator.type("patch")
    operator.press(KEY.Key_F6)
    operator.until(lambda: window.enrol.state.saved)
    assert is_alive_frame(gallery.people.eyes("A")[0].image)
    assert gallery.verify(seen(take=8).template, "A").match
    record = Path(cli("gallery", "export", "--out", "out", "--gallery", gallery.path, "--json").rows[0]["path"])
    (payload,) = iso2011.read(record.read_bytes())
    assert (payload.flips, is_alive_frame(payload.decode().pixels)) == ((False, False), True)


def test_a_changed_limit_changes_the_verdict_and_is_remembered(operator):
    window = operator.open(ScriptedCamera())
    operator.until(lambda: "Good image" in window.live.video.caption)
    window.setup.strictness.limits["iris_diameter", "minimum"].setValue(300)
    operator.until(lambda: window.live.video.caption == Advice.CLOSER.english)
    gauges = window.live.gauges.gauges
    operator.until(lambda: [one.reading.measure.name for one in gauges if not one.reading.passed] == ["iris_diameter"])
    window.close()
    assert Settings.load(operator.settings_path).policy.limits["iris_diameter"].minimum == 300


def test_a_blocked_read_is_reported_and_the_window_still_closes(operator):
    camera = ScriptedCamera()
    window = operator.open(camera)
    operator.until(lambda: window.live.video.picture)
    camera.flowing.clear()
    operator.until(lambda: Fault.STALLED.english in window.live.video.caption)
    assert window.live.video.picture is None
    assert window.close()
    assert camera.is_open  # still inside its read
    camera.flowing.set()
    operator.until(lambda: not camera.is_open)


def test_a_camera_is_found_metered_remembered_and_resumed(operator, linux):
    window = operator.open()
    assert window.live.video.caption == NO_CAMERA
    linux.values[cv2.CAP_PROP_EXPOSURE] = 30
    linux.plug("1-1", 0, "A")
    operator.until(lambda: window.live.video.caption == "Blink, please." and linux.values[cv2.CAP_PROP_EXPOSURE] > 90)
    linux.unplug_all()
    operator.until(lambda: Fault.UNPLUGGED.value in window.live.video.caption)
    window.close()
    linux.plug("1-1", 0, "B"), linux.plug("1-2", 6, "A")
    window = operator.open()
    operator.until(lambda: window.live.video.picture)
    assert linux.opened[-1] == 6


def test_stepping_through_stills(operator, gallery, save, tmp_path):
    gallery.enroll("A", LEFT, seen(take=5))
    save("in/1.png"), save("in/2.png", 2)
    camera = Stills(tmp_path / "in")
    camera.paused = True
    window = operator.open(camera)
    operator.until_verdict(Outcome.RECOGNISED)
    assert "not a live person" in window.live.video.tag
    operator.press(KEY.Key_F8)
    operator.until_verdict(Outcome.STRANGER)


def test_verifying_a_claim(operator, gallery):
    gallery.enroll("A", LEFT, seen(1, take=5)), gallery.enroll("B", LEFT, seen(2))
    window = operator.open(ScriptedCamera())
    for claim, shown in (("B", "Not verified"), ("Z", "Nobody is enrolled as Z."), ("A", "Verified as A")):
        window.recognise.claim.setText(claim)
        window.recognise.claim.returnPressed.emit()
        operator.until(lambda text=shown: text in operator.visible_text())


def test_gallery_pages_searches_renames_re_enrols_and_erases(operator, gallery):
    gallery.add_templates((f"N{number:03}", LEFT, random_template(0)) for number in range(450))
    gallery.enroll("Z", LEFT, seen(), name="Zoë")
    window = operator.open()
    page = window.people
    operator.press(KEY.Key_3, CTRL)
    operator.until(lambda: page.model.rowCount() == 200)
    page.table.scrollToBottom()
    operator.until(lambda: page.model.rowCount() == 400)
    page.search.setText("ZOË")
    operator.until(lambda: page.model.rowCount() == 1 and page.card.eyes.boxes[0].picture)
    page.search.setText("z")
    page.card.name.setText("Zed")
    page.card.name.returnPressed.emit()
    operator.until(lambda: page.model.rows[0].name == "Zed")
    operator.press(KEY.Key_R, CTRL)
    operator.until(lambda: window.enrol.isVisible() and window.enrol.form.subject.text() == "Z")
    window.open(page)
    operator.press(KEY.Key_E, CTRL | SHIFT)
    operator.until(page.card.confirm.isVisible)
    assert gallery.people.find("Z")
    operator.press(KEY.Key_Return, CTRL)
    operator.until(lambda: "Nobody matches" in operator.visible_text())
    assert gallery.people.find("Z") is None


def test_presenter_mode_hides_others_and_erases_only_a_volunteer(operator, gallery):
    gallery.enroll("PRIVATE", LEFT, seen(2))
    camera = SimulatedCamera(Scene(person=2), seed=2)
    window = operator.open(camera)
    operator.press(KEY.Key_F11)
    operator.until(window.isFullScreen)
    operator.until_verdict(Outcome.RECOGNISED)
    assert (window.eraser.button.isEnabled(), window.tabs["people"].isVisible()) == (False, False)
    camera.direct(person=1)
    operator.until(
        lambda: window.recognise.verdict.outcome is Outcome.STRANGER and "Someone else" in operator.visible_text()
    )
    assert "PRIVATE" not in operator.visible_text()
    operator.begin_enrolment("VOLUNTEER")
    operator.accept_both_eyes()
    operator.until(window.eraser.button.isEnabled)
    operator.press(KEY.Key_E, CTRL | SHIFT)
    operator.until(lambda: "Erased VOLUNTEER" in operator.visible_text())
    assert ([person.id for person in gallery.people], window.eraser.button.isEnabled()) == (["PRIVATE"], False)


def test_erasing_someone_ends_their_re_enrolment(operator, gallery):
    gallery.enroll("A", LEFT, seen(2), name="Secret")
    window = operator.open(SimulatedCamera(seed=2))
    window.open(window.enrol)
    window.enrol.form.submit(Details("Op", "A", "Secret", VERBAL, replacing=True))
    operator.accept_both_eyes()
    operator.until_step(Step.CONFLICT)
    window.open(window.people)
    window.bridge.erase("A")
    operator.until_step(Step.DETAILS)
    window.open(window.enrol)
    assert "Secret" not in operator.visible_text()
    assert not any(box.picture for box in window.enrol.pair)


def test_a_taken_id_is_shown_in_the_form_and_a_key_leaves_the_focus_there(operator, gallery):
    gallery.enroll("A", LEFT, seen(2))
    window = operator.open()
    operator.begin_enrolment("A")
    operator.until(lambda: "is taken" in window.enrol.text.text())
    window.enrol.form.subject.setFocus()
    operator.press(KEY.Key_F9)
    operator.until(lambda: window.bridge.pipeline.recorder)
    assert window.enrol.form.subject.hasFocus()


def test_long_work_shows_progress_and_can_be_cancelled(operator):
    window, finished = operator.open(), []
    window.bridge.jobs.run_long(
        lambda progress: [threading.Event().wait(0.01) for _ in progress(range(9999), 9999, "Working")], finished.append
    )
    operator.until(lambda: window.status.cancel.isVisible() and window.status.task.text() == "Working")
    window.status.cancel.click()
    operator.until(lambda: not window.status.progress.isVisible())
    assert not finished


def test_every_page_fits_a_small_screen_has_named_controls_and_follows_the_theme(operator):
    window = operator.open(SimulatedCamera(seed=1))
    window.resize(1024, 700)
    for name, light in (("light", True), ("dark", False)):
        theme.apply(name)
        for page in window.pages:
            window.open(page)
            assert window.minimumSizeHint().width() <= 1024
            assert window.minimumSizeHint().height() <= 700
            assert (window.grab().toImage().pixelColor(4, 400).lightness() > 128) == light
    for kind in (QAbstractButton, QAbstractSlider, QAbstractSpinBox, QComboBox, QLineEdit):
        for control in window.findChildren(kind):
            inner = (
                isinstance(control.parent(), QLineEdit | QAbstractSpinBox)
                or control.inherits("QScrollBar")
                or control.inherits("QTableCornerButton")
            )
            assert inner or control.accessibleName(), control


def test_unlocking_and_creating(qtbot, gallery, tmp_path):
    dialog = UnlockDialog(gallery.path)
    for text, outcome in (
        ("wrong", lambda: "Wrong passphrase" in dialog.message.text()),
        (PASSPHRASE, lambda: dialog.gallery is not None),
    ):
        dialog.passphrase.setText(text)
        dialog.open_button.click()
        qtbot.waitUntil(outcome, timeout=20_000)
    dialog.gallery.close()

    dialog = UnlockDialog(tmp_path / "new.irisdb")
    assert "cannot be recovered" in dialog.message.text()
    dialog.passphrase.setText("a"), dialog.repeat.setText("b")
    dialog.open_button.click()
    assert "differ" in dialog.message.text()
    assert not (tmp_path / "new.irisdb").exists()
    dialog.repeat.setText("a")
    dialog.open_button.click()
    qtbot.waitUntil(lambda: "at least 8 characters" in dialog.message.text(), timeout=20_000)
    dialog.passphrase.setText(PASSPHRASE), dialog.repeat.setText(PASSPHRASE), dialog.remember.setChecked(True)
    dialog.open_button.click()
    qtbot.waitUntil(lambda: "The gallery is open, but no system keyring" in dialog.message.text(), timeout=20_000)
    dialog.open_button.click()
    assert dialog.result() == dialog.DialogCode.Accepted
    dialog.gallery.close()


@pytest.mark.parametrize(
    "stored", [{"version": 3}, {"version": 1, "fmr": "x"}, {"version": 1, "cameras": {"a": {"rotation_deg": 7}}}, []]
)
def test_damaged_or_newer_settings_are_named_and_left_alone(tmp_path, stored):
    (path := tmp_path / "settings.json").write_text(json.dumps(stored))
    with pytest.raises(InputError, match=r"settings\.json: "):
        Settings.load(path)


def test_enter_stays_in_the_override_box_and_works_on_the_keypad(operator):
    window = operator.open(ScriptedCamera(lambda number: fresh(photo(), number)))
    operator.begin_enrolment("A")
    operator.until(window.live.liveness.override.isEnabled)
    window.live.liveness.override.click()
    operator.type("seen in person")
    operator.press(KEY.Key_Return)
    operator.until_step(Step.REVIEW, LEFT)
    window.live.liveness.reason.show()
    window.live.liveness.reason.setFocus()
    operator.press(KEY.Key_Return)
    assert window.enrol.accept.isDown() is False
    window.enrol.setFocus()
    operator.press(KEY.Key_Enter, Qt.KeyboardModifier.KeypadModifier)
    operator.until(lambda: LEFT in window.enrol.state.shots)


def test_closing_in_the_middle_of_an_enrolment_asks_first(operator, monkeypatch):
    window = operator.open(ScriptedCamera())
    operator.begin_enrolment("A")
    operator.until_step(Step.REVIEW)
    monkeypatch.setattr(QCloseEvent, "spontaneous", lambda _: True, raising=False)
    for answer, stays in ((QMessageBox.StandardButton.No, True), (QMessageBox.StandardButton.Yes, False)):
        monkeypatch.setattr(QMessageBox, "question", lambda *_, answer=answer: answer)
        window.close()
        assert window.isVisible() is stays


@pytest.mark.parametrize("discard", [False, True])
def test_cancelling_asks_before_it_discards_captures_and_saves_nothing_meanwhile(operator, monkeypatch, discard):
    camera = SimulatedCamera(seed=2)
    enrol = operator.open(camera).enrol
    operator.begin_enrolment("A")
    operator.until_step(Step.REVIEW, LEFT)
    operator.press(KEY.Key_Return)
    operator.until_step(Step.REVIEW, RIGHT)
    camera.direct(distance=3)
    operator.press(KEY.Key_Return)
    operator.until_step(Step.CONFIRM)

    def answer_slowly(*_):
        camera.direct(distance=1)
        views = []
        operator.window.bridge.view_ready.connect(views.append)
        operator.until(lambda: len(views) > 90)
        return QMessageBox.StandardButton.Yes if discard else QMessageBox.StandardButton.No

    monkeypatch.setattr(QMessageBox, "question", answer_slowly)
    enrol.cancel.click()
    operator.until_step(Step.DETAILS)
    assert len(operator.gallery.people) == (0 if discard else 1)


def test_no_timeout_falls_while_a_reason_is_typed(operator):
    window = operator.open(SimulatedCamera(Scene(openness=0)))
    operator.begin_enrolment("A")
    operator.until_step(Step.CAPTURE)
    operator.type("eye pat")
    window.bridge.pipeline.call(lambda: [window.enrol._enrolment.wait(time) for time in (0, 1e12)])
    operator.until(lambda: window.enrol.state.paused)
    operator.type("ch")
    assert window.enrol.reason.text() == "eye patch"
    operator.press(KEY.Key_F6)
    operator.until_step(Step.CAPTURE, RIGHT)
    assert (window.enrol.state.missing, window.enrol.reason.text()) == ({LEFT: "eye patch"}, "")


def test_esc_leaves_the_re_enrolment_form(operator, gallery):
    gallery.enroll("A", LEFT, seen())
    window = operator.open(ScriptedCamera())
    window.open(window.enrol)
    window.enrol.re_enrol(gallery.people.get("A"))
    operator.press(KEY.Key_Escape)
    operator.until(lambda: not window.enrol.form.subject.isReadOnly())
    assert (window.enrol.form.subject.text(), window.enrol.title.text()) == ("", "Enrol a person")


def test_frames_are_analysed_only_while_shown_or_recorded(operator):
    camera = ScriptedCamera()
    window = operator.open(camera)

    def views_in_thirty_frames():
        first, views = camera.number, []
        window.bridge.view_ready.connect(views.append)
        operator.until(lambda: camera.number > first + 30)
        return len(views)

    operator.until(lambda: window.live.view)
    window.open(window.audit)
    assert views_in_thirty_frames() <= 2  # those already on their way
    with operator.qtbot.waitSignal(window.bridge.view_ready, timeout=40_000):
        window.bridge.record(True)


@pytest.mark.skipif(sys.platform != "linux", reason="X11")
class TestDisplay:
    @pytest.mark.parametrize("display", ["", "nonsense"])
    def test_no_display_names_the_fix(self, display):
        environment = os.environ | {"QT_QPA_PLATFORM": "", "WAYLAND_DISPLAY": "", "DISPLAY": display}
        ran = subprocess.run(
            [sys.executable, "-m", "irisdesk", "demo"], env=environment, capture_output=True, text=True, check=False
        )
        assert (ran.returncode, len(ran.stderr.splitlines()), "display" in ran.stderr) == (2, 1, True)

    @pytest.mark.parametrize(
        ("wayland", "missing", "package"),
        [
            ("", {"xcb"}, "libxcb-cursor0"),
            ("wayland-0", {"xcb", "wayland"}, "libwayland-cursor0"),
            ("wayland-0", {"wayland"}, None),
        ],
    )
    def test_a_missing_library_names_its_package(self, monkeypatch, wayland, missing, package):
        def load(plugin):
            for name in missing:
                if name in Path(plugin).name:
                    raise OSError(f"/usr/lib/lib{name}-cursor.so.0: cannot open shared object file")

        for variable, value in {"QT_QPA_PLATFORM": "", "WAYLAND_DISPLAY": wayland, "DISPLAY": "unused"}.items():
            monkeypatch.setenv(variable, value)
        monkeypatch.setattr(preflight.ctypes, "CDLL", load)
        with pytest.raises(IrisdeskError, match=f"apt install {package}$") if package else nullcontext():
            preflight.check_display()

    def test_the_plugins_of_opencv_python_are_kept_from_qt(self, monkeypatch):
        monkeypatch.setenv("QT_QPA_PLATFORM_PLUGIN_PATH", "/site-packages/cv2/qt/plugins")
        preflight.check_display()
        assert "QT_QPA_PLATFORM_PLUGIN_PATH" not in os.environ


def test_the_window_starts_without_the_libraries_that_only_other_pages_need():
    code = (
        "import sys, irisdesk.gui.shell.application; print(*{'numba', 'faiss', 'pyqtgraph', 'jinja2'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []
