"""Cameras that misbehave as real ones do."""

import threading
import time
from contextlib import contextmanager

import cv2
import numpy as np

from irisdesk.cameras import Frame, Origin, discovery, v4l2
from irisdesk.cameras.modes import Mode
from tests.support.eyes import LEFT, RIGHT, photo


def fresh(pixels, number):
    """A copy that is not byte-identical to any other, as a live sensor's frames never are."""
    copy = pixels.copy()
    copy[0, :4] = list(number.to_bytes(4))
    return copy


_DILATIONS = (0.33, 0.45)


def alive(number):
    """An eye whose pupil changes size now and then."""
    return fresh(photo(dilation=_DILATIONS[number // 60 % 2]), number)


def both_alive(number):
    dilation = _DILATIONS[number // 60 % 2]
    return fresh(np.hstack([photo(1, eye, dilation=dilation) for eye in (RIGHT, LEFT)]), number)


def is_alive_frame(pixels):
    return any((pixels[1:] == photo(dilation=dilation)[1:]).all() for dilation in _DILATIONS)


class ScriptedCamera:
    """Shows `script(frame number)`. Its own clock runs at 30 frames a second, faster than the real one."""

    name, origin = "Scripted", Origin.LIVE

    def __init__(self, script=alive):
        self.script, self.number, self.is_open, self.openings = script, 0, False, 0
        self.flowing = threading.Event()
        self.flowing.set()

    def open(self):
        self.is_open, self.openings = True, self.openings + 1

    def read(self):
        self.flowing.wait(12)
        time.sleep(0.004)
        self.number += 1
        return Frame(self.script(self.number), self.number / 30)

    def close(self):
        self.is_open = False


CAPTURES, METADATA, IPU6 = 0x04200001, 0x04A00000, 0x24200001  # nodes' capabilities
IRIS_CAMERA = (Mode(640, 480, "YUYV", 30), Mode(320, 240, "GREY", 30), Mode(640, 480, "GREY", 30))
WEBCAM = (
    Mode(640, 480, "YUYV", 30),
    Mode(1920, 1080, "YUYV", 5),
    Mode(640, 480, "MJPG", 30),
    Mode(1920, 1080, "MJPG", 30),
)
FACE_LOGIN = (Mode(640, 360, "GREY", 30),)


class FakeLinux:
    """A device tree, with a driver and an OpenCV behind it."""

    def __init__(self, root, monkeypatch):
        self.root, self.nodes, self.modes = root, {}, {}
        self.format = None  # if set, the driver gives this at 640x480 whatever it is asked for
        self.raw, self.opened, self.asked = None, [], []
        self.values = {cv2.CAP_PROP_AUTO_EXPOSURE: 3, cv2.CAP_PROP_EXPOSURE: 100}
        self.accepted = {cv2.CAP_PROP_AUTO_EXPOSURE: (1, 3), cv2.CAP_PROP_EXPOSURE: range(1, 501)}
        self.ranges = {"auto_exposure": (0, 3, 1), "exposure": (1, 500, 1)}
        (root / "sys").mkdir()
        monkeypatch.setattr(discovery, "SYSFS", root / "sys")
        monkeypatch.setattr(discovery, "list_platform_devices", discovery.linux_devices)
        monkeypatch.setattr(v4l2, "opened", contextmanager(lambda path: (yield int(path.rpartition("video")[2]))))
        monkeypatch.setattr(v4l2, "capabilities", lambda node: self.nodes.get(node, 0))
        monkeypatch.setattr(v4l2, "modes", lambda node: self.modes[node])
        monkeypatch.setattr(v4l2, "control_ranges", lambda node: self.ranges)
        monkeypatch.setattr(v4l2, "row_bytes", lambda node: 0)
        monkeypatch.setattr(v4l2, "diagnose", lambda path: None)
        monkeypatch.setattr(v4l2, "is_bus_full", lambda path: False)
        monkeypatch.setattr(cv2, "VideoCapture", lambda: FakeCapture(self))

    def plug(self, port, first_node, serial="", name="NIR camera", modes=IRIS_CAMERA, capabilities=CAPTURES):
        self.modes[first_node] = modes
        usb = self.root / "usb" / port
        (usb / f"{port}:1.0").mkdir(parents=True, exist_ok=True)
        for attribute, value in {"idVendor": "1234", "idProduct": "abcd", "serial": serial}.items():
            (usb / attribute).write_text(value)
        for ordinal in (0, 1):
            draft = self.root / "draft"
            draft.mkdir()
            (draft / "name").write_text(name)
            (draft / "index").write_text(str(ordinal))
            (draft / "device").symlink_to(usb / f"{port}:1.0")
            self.nodes[first_node + ordinal] = METADATA if ordinal else capabilities
            draft.rename(self.root / "sys" / f"video{first_node + ordinal}")

    def unplug_all(self):
        for number in list(self.nodes):
            (self.root / "sys" / f"video{number}").rename(self.root / f"gone{time.monotonic_ns()}")
        self.nodes.clear()


class FakeCapture:
    """Says that it took every setting, whether it did or not."""

    def __init__(self, system):
        self.system, self.index, self.number = system, None, 0
        self.mode = self.usual_mode("YUYV")

    @staticmethod
    def usual_mode(code):
        fourcc = int.from_bytes(code.ljust(4).encode(), "little")
        return {
            cv2.CAP_PROP_FOURCC: fourcc,
            cv2.CAP_PROP_FRAME_WIDTH: 640,
            cv2.CAP_PROP_FRAME_HEIGHT: 480,
            cv2.CAP_PROP_FPS: 30,
        }

    def open(self, index, backend):
        self.index = index
        self.system.opened.append(index)
        return True

    def set(self, name, value):
        self.system.asked.append(name)
        automatic = self.system.values[cv2.CAP_PROP_AUTO_EXPOSURE] == 3
        if name in self.mode:
            self.mode[name] = value
        elif value in self.system.accepted.get(name, ()) and not (automatic and name == cv2.CAP_PROP_EXPOSURE):
            self.system.values[name] = value
        return True

    def get(self, name):
        mode = self.usual_mode(self.system.format) if self.system.format else self.mode
        return (mode | self.system.values).get(name, 0)

    def read(self):
        if self.index not in self.system.nodes:
            return False, None
        time.sleep(0.02)
        self.number += 1
        if (raw := self.system.raw) is not None:
            return True, raw(self.number) if callable(raw) else raw
        lit = cv2.convertScaleAbs(photo(), alpha=self.system.values[cv2.CAP_PROP_EXPOSURE] / 100)
        height, width = self.get(cv2.CAP_PROP_FRAME_HEIGHT), self.get(cv2.CAP_PROP_FRAME_WIDTH)
        scaled = cv2.resize(lit, None, fx=height / 480, fy=height / 480)[:height, :width]
        return True, fresh(np.pad(scaled, ((0, 0), (0, width - scaled.shape[1])), "edge"), self.number)

    def release(self):
        self.index = None
