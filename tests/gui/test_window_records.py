"""The window's liveness, recording, review and audit."""

from pathlib import Path

from irisdesk import Gallery
from irisdesk.cameras import Origin, SimulatedCamera
from irisdesk.cameras.simulated import SCENES
from irisdesk.gui.pages.review.page import NO_RECORDINGS
from irisdesk.station.enrolment import Step
from irisdesk.station.recognition import Outcome
from irisdesk.station.settings import Settings
from tests.support.eyes import LEFT, PASSPHRASE, photo, seen
from tests.support.fakes import ScriptedCamera, fresh
from tests.support.galleries import actions, frame_counts
from tests.support.operator import CTRL, KEY


def test_a_photograph_stays_pending_until_the_operator_overrides(operator, gallery):
    gallery.enroll("A", LEFT, seen(take=5))
    window = operator.open(ScriptedCamera(lambda number: fresh(photo(), number)))
    operator.until(lambda: window.live.video.caption == "Blink, please." and "sign of life" in operator.visible_text())
    assert "1.  A" not in operator.visible_text()
    operator.until(window.live.liveness.override.isEnabled)
    operator.press(KEY.Key_O, CTRL)
    operator.until(window.live.liveness.reason.hasFocus)
    operator.type("cannot blink")
    operator.press(KEY.Key_Return)
    operator.until_verdict(Outcome.RECOGNISED)
    assert "cannot blink" in gallery.log.entries()[-2].notes["reason"]


def test_a_print_is_called_a_fake(operator, gallery):
    gallery.enroll("A", LEFT, seen(take=5))
    window = operator.open(SimulatedCamera(SCENES["print"], seed=1))
    operator.until(lambda: "Possible fake" in operator.visible_text() and "✕ Refused" in operator.visible_text())
    window.live.controls.attack.activated.emit(0)
    operator.until_verdict(Outcome.RECOGNISED)


def test_the_light_challenge_brightens_the_window(operator):
    Settings(challenge="light").save(operator.settings_path)
    window = operator.open(SimulatedCamera(seed=1))
    operator.until(lambda: window.light.level > 0.9)
    operator.until(lambda: "answered the challenge" in operator.visible_text())
    operator.until(lambda: not window.light.isVisible())


def test_refreshing_takes_a_click(operator, gallery):
    gallery.enroll("A", LEFT, seen(take=5))
    window = operator.open(ScriptedCamera())
    operator.until(window.recognise.refresh.isVisible)
    assert gallery.people.eyes("A")[0].samples == 1
    window.recognise.refresh.click()
    operator.until(lambda: gallery.people.eyes("A")[0].samples == 3)


def test_record_review_replay_and_delete(operator, gallery):
    camera = SimulatedCamera(SCENES["far"], seed=1)
    window = operator.open(camera)
    review = window.review
    window.open(review)
    operator.until(lambda: review.picture.caption == NO_RECORDINGS)
    assert gallery.recordings.paths() == []
    operator.press(KEY.Key_F9)
    operator.until(lambda: "Recording" in window.record.text())
    operator.begin_enrolment("007")
    operator.until(lambda: 0 < window.enrol.state.seconds_left < 20)
    camera.direct(distance=1)
    operator.until_step(Step.REVIEW)
    operator.press(KEY.Key_Escape)
    operator.until_step(Step.DETAILS)
    operator.press(KEY.Key_F9)
    operator.until(lambda: "Recording" not in window.record.text())

    window.open(review)
    operator.until(lambda: review.picture.picture)
    assert "Refused" in review.verdict.text()
    assert "Move closer.\nIris diameter" in review.reasons.text()
    with gallery.recordings.open(gallery.recordings.paths()[0]) as session:
        facts = [value for event in session.events() if event.subject == "007" for value in event.facts.values()]
    assert facts[:3] == [Step.CAPTURE, "left", Step.REVIEW]
    review.seek(len(review.frames))
    assert "Capturing to enrol · left eye · 007" in review.happenings.text()
    review.replay.click()
    assert window.recognise.isVisible()
    operator.until(lambda: window.live.view and window.live.view.analysed.origin is Origin.REPLAY)
    window.open(review)
    operator.until(review.delete.isEnabled)
    review.delete.click()
    assert gallery.recordings.paths()
    review.delete.click()
    operator.until(lambda: not gallery.recordings.paths())
    assert window.bridge.station.camera is None
    assert actions(gallery)[-1] == "recording_deleted"


def test_an_audit_leads_from_a_distribution_to_an_image_and_a_report(operator, save, tmp_path):
    save("set/A/left/1.png"), save("set/A/left/2.png", 1, LEFT, 1, radius=60), save("set/<i>/left/1.png", 1, LEFT, 2)
    window = operator.open()
    page = window.audit
    window.open(page)
    page.run(tmp_path / "set")
    operator.until(lambda: all(box.picture for box in page.pictures))
    assert "One person under two IDs · <i>, A · " in page.lines.item(0).text()
    measure = page.measures.measure
    measure.setCurrentIndex(measure.findData("iris_diameter"))
    measure.activated.emit(measure.currentIndex())
    assert page.lines.item(0).text().endswith("2.png")
    page.measures.plot.limit.setValue(160)
    assert page.measures.outcome.text().startswith("At ≥ 160: 1 of 3 images to retake")
    page.save_to(tmp_path / "out")
    operator.until(Path("out/recapture.csv").exists)


def test_a_recording_goes_on_across_a_change_of_passphrase_and_a_new_one_says_why_it_cannot_start(operator, gallery):
    window = operator.open(SimulatedCamera(SCENES["far"], seed=1))
    window.open(window.setup)
    operator.press(KEY.Key_F9)
    operator.until(lambda: frame_counts(gallery) > [0])
    with Gallery.open(gallery.path, PASSPHRASE) as elsewhere:
        elsewhere.upkeep.change_passphrase("another passphrase")
        earlier = frame_counts(elsewhere)
        operator.until(lambda: frame_counts(elsewhere) > earlier)
        for _ in range(2):
            window.status.message.clear()
            window.record.click()
            operator.until(lambda: "passphrase was changed" in window.status.message.text())
            operator.until(lambda: not window.record.isChecked())
        assert (len(frame_counts(elsewhere)), elsewhere.upkeep.check()) == (1, [])


def test_an_erasure_names_whoever_is_at_the_desk_and_not_the_last_to_enrol(operator, gallery):
    gallery.enroll("A", LEFT, seen()), gallery.enroll("B", LEFT, seen(2))
    window = operator.open()
    operator.begin_enrolment("A")
    operator.until(lambda: "is taken" in operator.visible_text())
    window.bridge.erase("A")
    operator.until(lambda: len(gallery.people) == 1)
    window.status.operator.setText("Supervisor")  # and no Enter
    assert window.enrol.form.operator.text() == "Supervisor"
    window.bridge.erase("B")
    operator.until(lambda: not len(gallery.people))
    assert [entry.operator for entry in gallery.log.entries()[2:]] == [gallery.operator, "Supervisor"]


def test_an_erased_id_is_enrolled_again_only_once_new_consent_is_ticked(operator, gallery):
    gallery.enroll("A", LEFT, seen(take=5)), gallery.people.erase("A")
    form = operator.open(SimulatedCamera(seed=1)).enrol.form
    operator.begin_enrolment("a")
    operator.until(form.anew.isVisible)
    assert ("was erased on" in operator.visible_text(), form.start.isEnabled()) == (True, False)
    form.anew.click(), form.start.click()
    operator.accept_both_eyes()
    operator.until(lambda: len(gallery.people))
    assert [one for one in actions(gallery)[2:] if one != "identify"] == ["consented_anew", "enrol", "enrol", "attempt"]


def test_erasing_someone_in_view_leaves_nothing_under_their_id_in_the_running_recording(operator, gallery):
    gallery.enroll("A", LEFT, seen(take=5))
    window = operator.open(SimulatedCamera(seed=1))
    operator.press(KEY.Key_F9)
    operator.until_verdict(Outcome.RECOGNISED)
    window.bridge.erase("A")
    operator.until_verdict(Outcome.STRANGER)
    window.record.click()
    operator.until(lambda: "recording_stopped" in actions(gallery))
    with gallery.recordings.open(gallery.recordings.paths()[0]) as recording:
        assert {one.subject for one in (*recording.frames(), *recording.events())} == {""}
