"""Against a mock that follows picamera2's source. No Raspberry Pi has been tried."""

import sys
import time
from itertools import count
from types import SimpleNamespace

import numpy as np
import pytest

from irisdesk.cameras import Fault, Feed, camera_from
from tests.support.eyes import photo
from tests.support.fakes import fresh
from tests.support.waiting import eventually

# Camera Module 2: size, frames a second, and the width of the sensor that the mode covers.
MODES = [((640, 480), 103, 1280), ((1640, 1232), 41, 3280), ((1920, 1080), 47, 1920), ((3280, 2464), 21, 3280)]


@pytest.fixture
def pi(monkeypatch):
    class Picamera2:
        attached, busy, stalled, opened = 1, False, False, None
        sensor_modes = tuple(
            {"format": "SRGGB10_CSI2P", "size": size, "fps": fps, "crop_limits": (0, 0, width, 0)}
            for size, fps, width in MODES
        )

        @classmethod
        def global_camera_info(cls):
            return [{"Num": number} for number in range(cls.attached)]

        def __init__(self, number):
            if self.busy or self.opened:
                raise RuntimeError("Camera __init__ sequence did not complete.")
            self.camera_controls = {"ExposureTime": (75, 11766829, 20000), "AnalogueGain": (1.0, 10.7, 1.0)}
            self.manual, self.jobs, self.numbers = {}, 0, count()
            Picamera2.opened = self

        def create_preview_configuration(self, main, *, raw, buffer_count, controls):
            return {"main": main, "raw": raw, "controls": controls}

        def configure(self, configuration):
            self.asked = configuration

        def camera_configuration(self):
            return {"main": {"size": (600, 480)}}  # it may differ from what was asked

        def start(self):
            assert self.asked["main"]["format"] == "YUV420"

        def set_controls(self, controls):
            assert controls.keys() <= self.camera_controls.keys()
            self.manual = {name: value for name, value in (self.manual | controls).items() if value}

        def capture_arrays(self, names, wait):
            self.jobs += 1

        def wait(self, job, timeout):
            time.sleep(0.005)
            if self.stalled:
                raise TimeoutError
            self.jobs -= 1
            planes = np.vstack([fresh(photo(), next(self.numbers)), np.full((240, 640), 128, np.uint8)])
            return [planes], {"ExposureTime": 8000, "AnalogueGain": 2.0} | self.manual

        def cancel_all_and_flush(self):
            self.jobs = 0

        def close(self):
            assert not self.jobs, "it would wait for ever"
            Picamera2.opened = None

    monkeypatch.setitem(sys.modules, "picamera2", SimpleNamespace(Picamera2=Picamera2))
    return Picamera2


def test_it_gives_the_luma_of_the_mode_with_most_iris(pi):
    with Feed(camera_from("picamera")) as feed:
        assert np.array_equal(feed.take(30).pixels[1:], photo()[1:, :600])
        assert pi.opened.asked["main"]["size"] == pi.opened.asked["raw"]["size"] == (1920, 1080)
    eventually(lambda: pi.opened is None)


def test_exposure_is_taken_over_and_given_back(pi):
    with Feed(camera_from("picamera")) as feed:
        eventually(lambda: feed.controls)
        assert {name: one.value for name, one in feed.controls.items()} == {
            "auto_exposure": 1,
            "exposure": 80,
            "gain": 8,
        }
        feed.set_control("auto_exposure", 0)
        feed.set_control("exposure", 50)
        eventually(lambda: pi.opened.manual == {"ExposureTime": 5000, "AnalogueGain": 2.0})
        feed.set_control("auto_exposure", 1)
        eventually(lambda: not pi.opened.manual and feed.controls["auto_exposure"].value)
        feed.set_control("focus", 5)
        eventually(lambda: "refused to set focus" in feed.refusal)


@pytest.mark.parametrize(("trouble", "fault"), [("busy", Fault.BUSY), ("stalled", Fault.STALLED)])
def test_it_comes_back_after_a_fault(pi, trouble, fault):
    setattr(pi, trouble, True)
    with Feed(camera_from("picamera")) as feed:
        eventually(lambda: feed.fault is fault)
        setattr(pi, trouble, False)
        assert feed.take(30)


def test_what_is_missing_is_named(pi, cli, monkeypatch):
    assert cli("capture", "--camera", "picamera:1", "--out", "out").is_one_line_fault("picamera:1", "No such camera")
    assert cli("capture", "--camera", "picamera:x", "--out", "out").is_one_line_fault("write picamera")
    monkeypatch.setitem(sys.modules, "picamera2", None)
    assert cli("capture", "--camera", "picamera", "--out", "out").is_one_line_fault("install python3-picamera2")


def test_a_folder_of_that_name_is_still_played(save):
    save("picamera/eye.png")
    assert camera_from("picamera").origin == "stills"
