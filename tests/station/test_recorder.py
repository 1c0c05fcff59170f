import subprocess
import sys
from pathlib import Path

import pytest

from irisdesk.cameras import Feed
from irisdesk.core.errors import InputError
from irisdesk.quality import STATION, Advice
from irisdesk.station.recorder import Recorder
from irisdesk.storage.recordings import Recording
from tests.support.eyes import LEFT, PASSPHRASE, frame_of, seen
from tests.support.fakes import ScriptedCamera
from tests.support.waiting import eventually


def record(gallery, frames):
    recording = Recorder(gallery.recordings.start(), "Op", pytest.fail)
    for time, frame, subject in frames:
        recording.frame(frame_of([frame], time), Feed(ScriptedCamera()), STATION, subject)
        recording.event(time, "outcome", subject, outcome="seen")
    recording.close()
    return recording.path


def test_a_recording_says_why_a_frame_was_refused_and_thins_the_rest(gallery):
    path = record(gallery, [(100, seen(radius=40), ""), (100.03, seen(), ""), (100.2, seen(), "A")])
    with gallery.recordings.open(path) as session:
        refused, usable = session.frames()
        assert (refused.facts["advice"], refused.facts["failed"]) == (Advice.CLOSER, {"iris_diameter": "≥ 95"})
        assert (usable.time, usable.subject) == (pytest.approx(0.2), "A")
        assert (session.image(usable.id) == seen().image).all()
        assert session.events()[1].facts["limits"]["focus"] == "≥ 20"
        assert session.opening()["operator"] == "Op"


def test_erasing_a_person_takes_their_frames_labelled_or_not(gallery):
    gallery.enroll("A", LEFT, seen(take=9))
    shut = seen(openness=0.0)
    frames = [
        (0, seen(), "A"),
        (1.5, shut, ""),
        (2, seen(2), "B"),
        (20, seen(take=1), ""),
        (22, shut, ""),
        (40, seen(3), ""),
        (50, seen(4), "C"),
    ]
    path = record(gallery, frames)
    assert gallery.people.erase("a").detail.endswith("recorded frames: 4")
    assert gallery.people.erase("C").facts == {"templates": 0, "images": 0, "recorded_frames": 1}
    with gallery.recordings.open(path) as session:
        assert [frame.time for frame in session.frames()] == [2, 40]
        assert {event.subject for event in session.events()} == {"", "B"}
        assert session.file.query("SELECT count(*) FROM images") == [(2,)]
    with pytest.raises(InputError, match="nobody is enrolled"):
        gallery.people.erase("C")


def test_a_session_is_a_path_and_a_camera(cli, save):
    save("in/1.png"), save("in/2.png", 2, radius=40)
    session = cli("capture", "--camera", "in", "--out", "out", "--json").row["session"]
    for path in (session, "out"):
        assert [row["usable"] for row in cli("quality", path, "--json").rows] == [True, False]
        assert cli("capture", "--camera", path, "--out", "again", "--json").row["frames"] == 2
    assert cli("audit", session, "--out", "report", "--json").row["poor_quality"] == 1
    assert all(Path(row["mask"]).exists() for row in cli("segment", session, "--out", "masks", "--json").rows)


def test_a_session_needs_its_passphrase(cli, save, monkeypatch):
    session = cli("capture", "--camera", save("1.png"), "--out", "out", "--json").row["session"]
    monkeypatch.setenv("IRISDESK_PASSPHRASE", "wrong")
    assert cli("quality", session).is_one_line_fault("wrong passphrase")
    assert cli("quality", "out", "--json").row["status"] == "unreadable"


@pytest.mark.real_keys
def test_a_session_opens_after_a_crash():
    def frames():
        with Recording(next(Path("out").glob("*.irissession")), PASSPHRASE) as session:
            return [session.image(frame.id).shape for frame in session.frames()]

    with subprocess.Popen([sys.executable, "-m", "irisdesk", "capture", "--camera", "sim", "--out", "out"]) as process:
        try:
            eventually(lambda: list(Path("out").glob("*.irissession")) and frames())
        finally:
            process.kill()
    assert set(frames()) == {(480, 640)}


def test_a_bulk_loaded_person_is_erased_from_recordings_too(gallery):
    gallery.add_templates([("A", LEFT, seen(take=9).template)])
    record(gallery, [(0, seen(), ""), (20, seen(2), "")])
    assert gallery.people.erase("A").detail.endswith("recorded frames: 1")


def test_someone_never_stored_is_erased_by_the_eyes_under_their_id_and_a_passer_by_is_not(gallery):
    record(gallery, [(0, seen(2), "D"), *((1 + take, seen(take=take), "D") for take in range(8))])
    other = record(gallery, [(0, seen(take=9), "Mistyped"), (20, seen(2, take=1), "")])
    assert gallery.people.erase("d").detail.endswith("recorded frames: 10")
    with gallery.recordings.open(other) as session:
        assert [frame.time for frame in session.frames()] == [20]
