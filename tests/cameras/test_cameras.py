import os
import sys
import time
from pathlib import Path

import cv2
import numpy as np
import pytest

from irisdesk import analyse, compare
from irisdesk.cameras import (
    Fault,
    FaultError,
    Feed,
    Frame,
    Mounting,
    SimulatedCamera,
    Video,
    camera_from,
)
from irisdesk.cameras.device import DeviceCamera
from irisdesk.cameras.discovery import find_device, list_devices
from irisdesk.cameras.monitor import FrameMonitor
from irisdesk.cameras.pixels import Decoder
from irisdesk.core.errors import CameraError
from irisdesk.quality import Advice
from irisdesk.storage.recordings import Recording
from tests.support.eyes import PASSPHRASE, photo, seen
from tests.support.fakes import ScriptedCamera, alive, fresh
from tests.support.waiting import eventually

BLACK = np.full((480, 640), 4, np.uint8)


def watched(script, frames=90):
    watch = FrameMonitor()
    return [number for number in range(frames) if watch.accepts(Frame(script(number), number / 30))], watch.fault


def test_identical_frames_are_frozen_and_never_fresh():
    assert watched(lambda _: photo(), 55) == ([0], None)
    assert watched(lambda _: photo()) == ([0], Fault.FROZEN)
    assert watched(lambda number: fresh(photo(), number % 4)) == ([0, 1, 2, 3], Fault.FROZEN)


@pytest.mark.parametrize("unlit", [BLACK, photo() // 4])
def test_a_strobing_camera_gives_only_its_lit_frames(unlit):
    assert watched(lambda number: fresh(unlit if number % 2 else photo(), number)) == (
        list(range(0, 90, 2)),
        Fault.STROBING,
    )


def test_one_flash_and_then_darkness_points_to_the_illuminator():
    kept, fault = watched(lambda number: fresh(BLACK if number else photo(), number))
    assert kept == [0]
    assert "illuminator is on" in fault.english


def test_an_eye_on_a_black_background_is_not_dark():
    frame = np.zeros((1080, 1920), np.uint8)
    frame[400:700, 800:1200] = photo()[90:390, 120:520]
    assert watched(lambda number: fresh(frame, number), 40) == (list(range(40)), None)
    assert analyse(frame).quality.advice_code is Advice.GOOD


@pytest.mark.parametrize(
    ("code", "raw"),
    [
        ("GREY", photo()),
        ("Y10", photo().astype("<u2") << 2),
        ("Y12", photo().astype("<u2") << 4),
        ("Y16", photo().astype("<u2") << 8),
        ("Y16", photo().astype("<u2") << 2),
        ("Y16", (photo().astype("<u2") << 8).view(np.uint8).reshape(1, -1)),
        ("YUYV", np.dstack([photo(), np.full_like(photo(), 128)])),
        ("MJPG", cv2.imencode(".jpg", photo())[1].reshape(1, -1)),
        ("UYVY", np.dstack([np.full_like(photo(), 128), photo()])),
        ("NV12", np.vstack([photo(), np.full((240, 640), 128, np.uint8)]).reshape(1, -1)),
        ("YU12", np.dstack([photo()] * 3)),
    ],
    ids=range(11),
)
def test_the_format_that_the_driver_really_gave_is_shown_and_decoded(linux, code, raw):
    linux.plug("1-1", 0)
    linux.format, linux.raw = code, raw
    camera = DeviceCamera("0")
    camera.open()
    assert str(camera.mode) == f"640x480:{code}"
    assert np.abs(camera.read().pixels.astype(int) - photo()).mean() < 1.5
    assert camera.read().history.compression == ("lossy" if code == "MJPG" else "lossless")


def test_a_frame_of_the_wrong_length_is_refused(linux):
    linux.plug("1-1", 0)
    linux.format, linux.raw = "Y16", np.zeros((1, 640 * 480 * 2 - 2), np.uint8)
    camera = DeviceCamera("0")
    camera.open()
    with pytest.raises(FaultError, match="cannot be read"):
        camera.read()


def test_the_scale_of_deep_frames_does_not_flicker():
    decoder = Decoder("Y16", 2, 1)
    assert [decoder.decode(np.array([[1000, peak]], "<u2"))[0, 0] for peak in (4000, 1000)] == [62, 62]


def test_one_entry_a_camera_and_the_choice_survives_renumbering(linux, cli):
    linux.plug("1-1", 0, "A", "Webcam"), linux.plug("1-2", 2, "B")
    rows = cli("cameras", "--json").rows
    assert [(row["index"], row["name"]) for row in rows] == [(0, "Webcam"), (2, "NIR camera")]
    linux.unplug_all()
    linux.plug("1-4", 0, "B"), linux.plug("1-1", 6, "A", "Webcam")
    assert [find_device(row["id"]).index for row in rows] == [6, 0]


@pytest.mark.parametrize("serial", ["", "0001"])
def test_identical_cameras_are_told_apart_by_port_and_never_swap(linux, serial):
    linux.plug("1-1", 0, serial), linux.plug("1-2", 2, serial)
    left, right = (device.identity for device in list_devices())
    linux.unplug_all()
    linux.plug("1-2", 0, serial)
    assert (find_device(left), find_device(right).index) == (None, 0)
    linux.plug("1-1", 2, serial)
    assert (find_device(left).index, find_device(right).index) == (2, 0)


def test_unplugging_backs_off_and_replugging_restores_the_controls(linux, monkeypatch):
    linux.plug("1-1", 0, "A")
    camera = DeviceCamera("0")
    with Feed(camera) as feed:
        feed.set_control("auto_exposure", 0)
        feed.set_control("exposure", 120)
        eventually(lambda: feed.controls and feed.controls["exposure"].value == 120)
        attempts, reopen = [], camera.open
        monkeypatch.setattr(camera, "open", lambda: (attempts.append(1), reopen()))
        linux.unplug_all()
        eventually(lambda: feed.fault is Fault.UNPLUGGED)
        time.sleep(0.8)
        assert len(attempts) < 6
        linux.values[cv2.CAP_PROP_EXPOSURE] = 100
        feed.take(0)
        linux.plug("1-3", 4, "A")
        eventually(lambda: feed.take(1))
        assert (feed.fault, linux.opened[-1], linux.values[cv2.CAP_PROP_EXPOSURE]) == (None, 4, 120)


def test_automatic_exposure_is_set_read_back_and_reported_if_refused(linux):
    linux.plug("1-1", 0)
    with Feed(DeviceCamera("0")) as feed:
        feed.set_control("auto_exposure", 0)
        eventually(lambda: feed.controls and feed.controls["auto_exposure"].value == 0)
        assert (linux.values[cv2.CAP_PROP_AUTO_EXPOSURE], feed.refusal) == (1, "")
        linux.accepted[cv2.CAP_PROP_AUTO_EXPOSURE] = (1,)
        feed.set_control("auto_exposure", 1)
        assert "refused to set auto exposure" in eventually(lambda: feed.refusal)


def test_only_the_newest_frame_is_kept():
    camera = ScriptedCamera()
    with Feed(camera) as feed:
        eventually(lambda: camera.number > 20)
        assert feed.take(1).time >= 20 / 30
    eventually(lambda: not camera.is_open)


def test_a_vendors_exception_is_a_camera_fault_and_is_retried():
    camera = ScriptedCamera(lambda number: 1 / 0 if number < 3 else fresh(photo(), number))
    with Feed(camera) as feed:
        assert "Scripted: division by zero" in str(eventually(lambda: feed.error))
        eventually(lambda: feed.take(1))


@pytest.mark.parametrize(
    ("mounting", "mount"),
    [
        (Mounting(180), np.flip),
        (Mounting(90), np.rot90),
        (Mounting(0, True), np.fliplr),
        (Mounting(180, True), np.flipud),
    ],
)
def test_mounting_is_undone_before_anything_sees_the_frame(mounting, mount):
    with Feed(ScriptedCamera(lambda _: mount(photo())), mounting) as feed:
        assert (eventually(lambda: feed.take(1)).pixels == photo()).all()


def test_the_simulated_person_moves_blinks_dilates_and_drifts_but_keeps_their_iris():
    camera = SimulatedCamera(seed=1)
    results = [analyse(frame.pixels) for frame in [camera.read() for _ in range(240)][::3]]
    open_eyes = [result for result in results if result.template]
    assert 0 < len(results) - len(open_eyes) < 12
    for name, least_range in (("pupil_dilation", 5), ("focus", 20), ("iris_diameter", 8)):
        assert np.ptp([result.quality.values[name] for result in open_eyes]) > least_range
    assert all(compare(seen().template, result.template).match for result in open_eyes)


@pytest.mark.parametrize(
    ("scene", "advice"),
    [
        ("person", Advice.GOOD),
        ("stranger", Advice.GOOD),
        ("empty", Advice.NO_IRIS),
        ("closed", Advice.NO_IRIS),
        ("squint", Advice.OPEN_WIDER),
        ("far", Advice.CLOSER),
        ("near", Advice.FURTHER),
        ("blurred", Advice.BLURRED),
        ("away", Advice.LOOK),
        ("dim", Advice.TOO_DARK),
        ("glasses", Advice.GLASSES),
    ],
)
def test_each_simulated_scene_draws_its_advice(scene, advice):
    for seed in range(3):
        camera = SimulatedCamera(camera_from(f"sim:{scene}").scene, seed)
        assert analyse(camera.read().pixels).quality.advice_code is advice


def test_capture_from_a_video_records_an_encrypted_session(cli):
    writer = cv2.VideoWriter("eye.avi", cv2.VideoWriter.fourcc(*"MJPG"), 10, (640, 480), False)
    for number in range(54, 66):
        writer.write(np.rot90(np.roll(alive(number), number, axis=1), 2).copy())
    writer.release()
    ran = cli("capture", "--camera", "eye.avi", "--out", "out", "--export", "stills", "--rotate", "180", "--json")
    assert (ran.status, ran.row["captured"], ran.row["frames"], ran.row["advice_code"]) == (0, 1, 12, Advice.GOOD)
    assert ran.row["liveness"] == "live"
    (still,), (recording,) = Path("stills").iterdir(), Path("out").iterdir()
    assert compare(analyse(still).template, seen().template).match
    assert analyse(still).history.compression == "unknown"  # although it is a PNG file
    assert b"IHDR" not in recording.read_bytes()
    with Recording(recording, PASSPHRASE) as session:
        assert [frame.facts["usable"] for frame in session.frames()] == [True] * 12
        assert [event.kind for event in session.events()] == ["start", "settings", "outcome"]


def test_capture_from_stills_and_from_closed_eyes(cli, save):
    save("in/1.png"), save("in/2.png", 2, radius=40), save("in/4.png", 3)
    Path("in/3.png").write_text("no")
    ran = cli("capture", "--camera", "in", "--out", "out", "--json")
    assert (ran.row["captured"], ran.row["frames"], "3.png" in ran.err) == (2, 3, True)
    ran = cli("capture", "--camera", "sim:closed", "--seconds", "0.5", "--out", "out", "--json")
    assert (ran.status, ran.row["captured"], ran.row["frames"], ran.row["advice_code"]) == (1, 0, 15, Advice.NO_IRIS)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_video_whose_name_is_not_utf_8_gets_a_plain_fault():
    path = Path(os.fsdecode(b"caf\xe9.mp4"))
    path.write_bytes(b"no video")
    with pytest.raises(CameraError, match="not a video"):
        Video(path).open()
