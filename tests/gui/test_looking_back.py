"""The Audit and Review tabs, without a camera."""

from datetime import datetime, timedelta
from pathlib import Path

import pytest

from irisdesk.core.errors import GalleryError
from irisdesk.formats.images import encode_png
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.pages.audit.page import AuditPage
from irisdesk.gui.pages.review.page import ReviewPage
from irisdesk.storage.recordings import RecordedEvent
from tests.support.eyes import LEFT, photo, seen
from tests.support.galleries import slip_in

BEGAN = "2026-03-04T09:59:58+00:00"


@pytest.fixture
def bridge(qapp, gallery, tmp_path):
    made = StationBridge(None, gallery, tmp_path / "settings.json")
    yield made
    made.close()


def shown(qtbot, page):
    qtbot.addWidget(page)
    page.show()
    return page


def until(qtbot, condition):
    qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)


def test_a_finding_names_both_people_and_a_what_if_is_reset_refused_or_applied(qtbot, bridge, save, monkeypatch):
    rows = f"{save('a.png')},A,<b>Ann,left", f"{save('b.png', 1, LEFT, 1)},B,Bea,left"
    Path("m.csv").write_text("\n".join(["path,subject,name,eye", *rows]))
    page = shown(qtbot, AuditPage(bridge))
    page.run(Path("m.csv"))
    until(qtbot, lambda: all(box.picture for box in page.pictures))
    assert [box.tag for box in page.pictures] == ["<b>Ann (A) · left eye", "Bea (B) · left eye"]
    assert "<b>Ann (A), Bea (B)" in page.lines.item(0).text()

    what_if, usual = page.measures, bridge.settings.policy.limits["score"].minimum
    what_if.plot.limit.setValue(99)
    what_if.reset_button.click()
    assert (what_if.plot.limit.value(), what_if.apply_button.isEnabled()) == (usual, False)

    def refuse(_):
        raise GalleryError("not allowed")

    what_if.plot.limit.setValue(99)
    with monkeypatch.context() as patch, qtbot.waitSignal(bridge.problem):
        patch.setattr(bridge.gallery.site, "log_settings", refuse)
        what_if.apply_button.click()
    assert bridge.settings.limits == {}
    what_if.apply_button.click()
    assert bridge.pipeline.policy.limits["score"].minimum == 99
    assert "limits have changed" in page.summary.text()


def test_an_audit_of_the_gallery_names_its_people_and_files_a_case(qtbot, bridge, gallery):
    gallery.enroll("A", LEFT, seen(), name="Ann")
    slip_in(gallery, "B", (LEFT, seen(take=1)), name="Bea")
    page = shown(qtbot, AuditPage(bridge))
    page.run(gallery.path)
    until(qtbot, lambda: page.audit)
    assert page.lines.item(0).text().startswith("One person under two IDs · Ann (A), Bea (B)")
    assert "not yet decided: 1." in page.summary.text()
    assert [case.subjects for case in gallery.cases.open()] == [["A", "B"]]


def test_a_refused_fake_is_marked_on_the_timeline_and_told_in_words(qtbot, bridge, gallery):
    facts = {"score": 87, "usable": True, "advice": "good", "measures": {}, "failed": {}}
    with gallery.recordings.start() as recording:
        for at, outcome in enumerate(("recognised", "nobody", "suspect")):
            recording.add_event(RecordedEvent(at, "outcome", "A", {"outcome": f"recognition_{outcome}"}))
        for at, liveness in ((0, "live"), (2, "suspect")):
            seen_as = {"liveness": liveness, "trusted": liveness == "live"}
            recording.add_frame(at, "", facts | seen_as, encode_png(photo()[::8, ::8]), [])
    page = shown(qtbot, ReviewPage(bridge))
    page.activate()
    until(qtbot, lambda: page.picture.picture)
    page.seek(1)
    assert page.timeline._refused.getData()[0].tolist() == [2]
    assert page.reasons.text() == "It looked like a fake.\nScore: 87"
    told = [line.partition(" · ")[2] for line in page.happenings.text().splitlines()]
    assert told == ["Recognised · A", "No eye in view", "Refused as a fake"]


def test_a_recording_plays_by_the_clock_and_jumps_to_a_person(qtbot, bridge, gallery):
    gallery.enroll("A", LEFT, seen(), name="Ann")
    facts = {"score": 50, "usable": True, "trusted": True, "advice": "good", "liveness": "live"}
    with gallery.recordings.start() as recording:
        recording.add_event(RecordedEvent(0, "start", "", {"at": BEGAN}))
        for at, subject in ((0, ""), (0.1, "A"), (0.2, "A"), (600, "B"), (600.1, "A")):
            recording.add_frame(at, subject, facts | {"measures": {}, "failed": {}}, encode_png(photo()[::8, ::8]), [])
    page = shown(qtbot, ReviewPage(bridge))
    page.activate()
    until(qtbot, lambda: page.picture.picture)
    start, later = (format(datetime.fromisoformat(BEGAN).astimezone() + timedelta(minutes=m), "%T") for m in (0, 10))
    visits = [page.people.itemText(index) for index in range(page.people.count())]
    assert visits == [f"{start} · Ann (A)", f"{later} · B", f"{later} · Ann (A)"]
    page.people.activated.emit(1)
    assert (page.position.value(), page.clock.text()) == (3, later)

    page.seek(0)
    page.play_button.click()
    assert page.play_button.text().startswith("Pause")
    page.play_button.click()
    qtbot.wait(150)
    assert page.position.value() == 0
    page.play_button.click()
    until(qtbot, lambda: not page.playing)
    assert (page.position.value(), page.picture.tag) == (4, "Ann (A)")
