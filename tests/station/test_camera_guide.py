import json
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from benchmarks.patterns import blobs
from irisdesk import analyse, analyse_eyes
from irisdesk.cameras import Fault, Mounting, SimulatedCamera
from irisdesk.cameras.device import DeviceCamera
from irisdesk.cameras.pixels import Decoder
from irisdesk.cameras.simulated import Scene
from irisdesk.station.fitness.checks import Check, Grade, Remark
from irisdesk.station.fitness.guide import CameraGuide, GuideStep
from irisdesk.station.fitness.report import Fitness
from tests.support.eyes import LEFT, RIGHT, frame_of, photo, sided_photo
from tests.support.fakes import ScriptedCamera

FIRST, AWAY, SECOND, MOVE, DONE = GuideStep
PLACES = [(-90, 0), (90, 10), (0, -60), (10, 60), (-70, -50), (70, 55)]
FAULTS = {
    "none": lambda pixels: pixels,
    "coarse": lambda pixels: cv2.resize(pixels, None, fx=0.6, fy=0.6, interpolation=cv2.INTER_AREA),
    "too coarse": lambda pixels: cv2.resize(pixels, None, fx=0.38, fy=0.38, interpolation=cv2.INTER_AREA),
    "blurred": lambda pixels: cv2.GaussianBlur(pixels, (0, 0), 5),
    "dim": lambda pixels: pixels // 4,
    "visible light": lambda pixels: (255 * (pixels / 255) ** 2.6).astype(np.uint8) + 20 * (pixels < 235).view(np.uint8),
    "dirty": lambda pixels: np.clip(pixels * (1 + 0.05 * blobs(pixels.shape, 2)), 0, 255).astype(np.uint8),
}


@cache
def through(fault, eye=RIGHT, take=0, place=(0, 0), person=1):
    return analyse(FAULTS[fault](np.roll(photo(person, eye, take), place, axis=(1, 0))))


@cache
def nobody():
    return analyse(np.full((480, 640), 60, np.uint8))


class Sitting:
    """Shows the guide two frames a second, on a clock of its own."""

    def __init__(self, camera=None, rate=30.0):
        camera = camera or ScriptedCamera()
        self.feed = SimpleNamespace(camera=camera, frame_rate=rate, fault=None, controls={}, mounting=Mounting())
        self.guide, self.now = CameraGuide(self.feed), 0.0

    def show(self, *frames):
        for frame in frames:
            self.now += 0.5
            self.guide.see(frame_of([frame], self.now))

    def during(self, step, *frames):
        assert self.guide.state.step is step or step is MOVE
        while self.guide.state.step is step:
            self.show(frames[round(2 * self.now) % len(frames)])

    def obey(self, fault="none"):
        self.during(FIRST, through(fault))
        self.during(AWAY, nobody())
        self.during(SECOND, through(fault, take=1))
        self.during(MOVE, *(through(fault, place=place) for place in PLACES))
        assert self.now < 61
        return self.guide.state.report

    def finding(self, check):
        (found,) = (finding for finding in self.guide.finish().findings if finding.check is check)
        return found.grade, found.remark.code


def test_a_good_camera_is_fit_well_within_the_minute():
    sitting = Sitting()
    report = sitting.obey()
    assert (report.verdict, sitting.now < 20) == (Fitness.FIT, True)
    assert all(one.grade is Grade.GOOD for one in report.findings if one.check is not Check.ORIENTATION)


@pytest.mark.parametrize(
    ("fault", "check", "grade", "remark", "verdict"),
    [
        ("coarse", Check.IRIS_SIZE, Grade.MARGINAL, Remark.SMALL, Fitness.MARGINAL),
        ("too coarse", Check.IRIS_SIZE, Grade.FAILED, Remark.SMALL, Fitness.UNFIT),
        ("blurred", Check.SHARPNESS, Grade.FAILED, Remark.SOFT, Fitness.UNFIT),
        ("dim", Check.USABLE, Grade.FAILED, Remark.UNUSABLE, Fitness.UNFIT),
        ("visible light", Check.INFRARED, Grade.FAILED, Remark.DARK_IRIS, Fitness.UNFIT),
        ("dirty", Check.CLEAN_WINDOW, Grade.FAILED, Remark.MARKED, Fitness.UNFIT),
    ],
)
def test_each_fault_of_a_camera_is_named(fault, check, grade, remark, verdict):
    sitting = Sitting()
    assert (sitting.obey(fault).verdict, *sitting.finding(check)) == (verdict, grade, remark)


@pytest.mark.parametrize(("rate", "grade"), [(15, Grade.GOOD), (10, Grade.MARGINAL), (5, Grade.FAILED)])
def test_a_slow_camera_is_named(rate, grade):
    sitting = Sitting(rate=rate)
    sitting.obey()
    assert sitting.finding(Check.FRAME_RATE)[0] is grade


@pytest.mark.parametrize(
    ("mount", "grade", "remark"),
    [
        (np.asarray, Grade.GOOD, Remark.UPRIGHT),
        (np.fliplr, Grade.FAILED, Remark.MIRRORED),
        (np.flip, Grade.FAILED, Remark.TURNED),
        (np.flipud, Grade.FAILED, Remark.TURNED),
        (lambda pixels: pixels[:, 150:490], Grade.NOT_KNOWN, Remark.SHAPE_UNCLEAR),  # without the eye's corners
    ],
)
def test_the_named_eye_shows_how_the_camera_is_mounted(mount, grade, remark):
    sitting = Sitting()
    sitting.during(FIRST, analyse(mount(sided_photo(1, RIGHT))))
    assert sitting.finding(Check.ORIENTATION) == (grade, remark)


def test_a_frame_of_both_eyes_cannot_rule_out_a_mirror():
    sitting, face = Sitting(), analyse_eyes(np.fliplr(np.hstack([sided_photo(1, RIGHT), sided_photo(1, LEFT)])))
    for time in range(4):
        sitting.guide.see(frame_of(face, time))
    assert face[0].apparent_eye is RIGHT
    assert sitting.finding(Check.ORIENTATION) == (Grade.NOT_KNOWN, Remark.SIDE_UNCLEAR)


def test_with_nobody_there_nothing_is_known():
    sitting = Sitting()
    sitting.during(FIRST, nobody())
    assert (sitting.guide.state.step, sitting.guide.state.report.verdict) == (DONE, Fitness.NOT_KNOWN)


def test_someone_who_never_moves_proves_neither_a_match_nor_a_clean_window():
    sitting = Sitting()
    for step in (FIRST, AWAY, SECOND, MOVE):
        sitting.during(step, through("none"), through("none"), *[nobody()] * (step is AWAY))  # a blink is not leaving
    assert sitting.finding(Check.MATCH) == (Grade.NOT_KNOWN, Remark.NEVER_LEFT)
    assert sitting.finding(Check.CLEAN_WINDOW) == (Grade.NOT_KNOWN, Remark.TOO_STILL)
    assert (sitting.guide.state.report.verdict, sitting.now < 61) == (Fitness.NOT_KNOWN, True)


@pytest.mark.parametrize(("comes_back", "grade"), [(RIGHT, Grade.GOOD), (LEFT, Grade.FAILED)])
def test_a_wrong_eye_at_first_is_forgiven_and_darkness_counts_as_leaving(comes_back, grade):
    sitting = Sitting()
    sitting.show(*[through("none", LEFT)] * 5)
    sitting.during(FIRST, through("none"))
    sitting.feed.fault = Fault.DARK
    sitting.guide.wait(sitting.now + 1)
    sitting.feed.fault = None
    sitting.during(SECOND, through("none", comes_back, 1))
    assert sitting.finding(Check.MATCH)[0] is grade


def test_the_simulated_person_is_put_back_when_the_test_is_cancelled():
    sitting = Sitting(camera := SimulatedCamera(Scene(person=4)))
    sitting.during(FIRST, through("none"))
    assert camera.scene.person is None
    sitting.guide.cancel()
    assert (camera.scene, sitting.guide.state.report) == (Scene(person=4), None)


def tinted(patchy):
    """Infrared on a colour sensor is one tint. In visible light, skin has a colour that the white of the eye lacks."""
    picture = np.dstack([photo()] * 3) * np.array([0.9, 0.7, 1.0])
    if patchy:
        picture[:, 200:440] = photo()[:, 200:440, None]
    return picture.astype(np.uint8)


@pytest.mark.parametrize("patchy", [False, True])
def test_colours_are_told_from_a_tint_in_every_format(patchy):
    bgr = tinted(patchy)
    planar = cv2.cvtColor(bgr, cv2.COLOR_BGR2YUV_I420)
    frames = {
        "BGR3": bgr,
        "MJPG": cv2.imencode(".jpg", bgr)[1],
        "YUYV": cv2.cvtColor(bgr, cv2.COLOR_BGR2YUV_YUYV),
        "UYVY": cv2.cvtColor(bgr, cv2.COLOR_BGR2YUV_UYVY),
        "NV12": np.append(planar[:480], planar[480:].reshape(2, -1).T),
    }
    for code, raw in frames.items():
        raw = raw if code == "BGR3" else raw.reshape(1, -1)
        assert (Decoder(code, 640, 480).colourfulness(raw) > 2.5) is patchy, code


def test_the_report_names_a_usb_cameras_model_and_its_colours_but_not_its_serial_number(linux):
    linux.plug("1-1", 0, "SERIAL-77")
    linux.format, linux.raw = "MJPG", cv2.imencode(".jpg", tinted(patchy=True))[1].reshape(1, -1)
    camera = DeviceCamera("0")
    camera.open()
    camera.read()
    sitting = Sitting(camera)
    sitting.obey().save(path := Path("report.json"))
    assert sitting.finding(Check.INFRARED) == (Grade.MARGINAL, Remark.IN_COLOUR)
    described = json.loads(path.read_text())["camera"]
    assert (described["model"], described["mode"], described["torn_frames"]) == ("1234:abcd.0.0", "640x480:MJPG", 0)
    assert "SERIAL" not in path.read_text()


def test_the_command_leads_the_simulated_person_through_and_saves_only_figures(cli):
    ran = cli("cameras", "--test", "sim", "--json")
    assert (ran.status, ran.row["verdict"], ran.row["checks"]["match"]["grade"]) == (0, "fit", "good")
    assert all(step.english in ran.err for step in (FIRST, AWAY, SECOND, MOVE))
    (saved,) = Path().glob("*.*")
    assert json.loads(saved.read_text()) | {"report": saved.name} == ran.row
    assert saved.stat().st_size < 4000  # far too small to hold an eye


def test_the_command_on_a_source_that_ends_early_and_on_bad_options(cli, save):
    save("Ann Smith/1.png")
    ran = cli("cameras", "--test", "Ann Smith", "--report", "r.json")
    assert (ran.status, Fitness.NOT_KNOWN.english in ran.out, "Ann" in Path("r.json").read_text()) == (1, True, False)
    assert cli("cameras", "--test", "sim", "--report", "r.json").is_one_line_fault("r.json", "exists")
    assert cli("cameras", "--test", "sim", "--report", "no/r.json").is_one_line_fault("no such folder")
    assert cli("cameras", "--test", "7").is_one_line_fault("No such camera")
    assert cli("cameras", "--mirror").is_one_line_fault("--test")


def test_a_scanner_is_asked_for_the_right_eye_twice(sbi_server, cli):
    sbi_server.still = lambda eye, take: photo(1, eye, take % 3)
    ran = cli("cameras", "--test", f"sbi:{sbi_server.port}", "--json")
    grades = [ran.row["checks"][name]["grade"] for name in ("match", "frame_rate", "clean_window")]
    assert (ran.row["verdict"], grades, AWAY.english in ran.err) == ("fit", ["good", "not_known", "not_known"], False)
