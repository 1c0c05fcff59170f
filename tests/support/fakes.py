"""Cameras that misbehave as real ones do."""

import threading
import time
from contextlib import contextmanager

import cv2
import numpy as np

from irisdesk.cameras import Frame, Origin, discovery, v4l2
from tests.support.eyes import photo


def fresh(pixels, number):
    """A copy that is not byte-identical to any other, as a live sensor's frames never are."""
    copy = pixels.copy()
    copy[0, :4] = list(number.to_bytes(4))
    return copy


_DILATIONS = (0.33, 0.45)


def alive(number):
    """An eye whose pupil changes size now and then."""
    return fresh(photo(dilation=_DILATIONS[number // 60 % 2]), number)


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


class FakeLinux:
    """A device tree, with a driver and an OpenCV behind it."""

    def __init__(self, root, monkeypatch):
        self.root, self.nodes = root, {}
        self.format, self.raw, self.opened = "GREY", None, []
        self.values = {cv2.CAP_PROP_AUTO_EXPOSURE: 3, cv2.CAP_PROP_EXPOSURE: 100}
        self.accepted = {cv2.CAP_PROP_AUTO_EXPOSURE: (1, 3), cv2.CAP_PROP_EXPOSURE: range(1, 501)}
        (root / "sys").mkdir()
        monkeypatch.setattr(discovery, "SYSFS", root / "sys")
        monkeypatch.setattr(discovery, "list_platform_devices", discovery.linux_devices)
        monkeypatch.setattr(v4l2, "opened", contextmanager(lambda path: (yield int(path.rpartition("video")[2]))))
        monkeypatch.setattr(v4l2, "captures_video", lambda node: self.nodes.get(node))
        monkeypatch.setattr(
            v4l2, "formats", lambda node: {"YUYV": [(640, 480)], "GREY": [(320, 240), (640, 480), (4000, 3000)]}
        )
        monkeypatch.setattr(v4l2, "control_ranges", lambda node: {"auto_exposure": (0, 3), "exposure": (1, 500)})
        monkeypatch.setattr(v4l2, "row_bytes", lambda node: 640)
        monkeypatch.setattr(v4l2, "diagnose", lambda path: None)
        monkeypatch.setattr(cv2, "VideoCapture", lambda: FakeCapture(self))

    def plug(self, port, first_node, serial="", name="NIR camera"):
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
            self.nodes[first_node + ordinal] = ordinal == 0
            draft.rename(self.root / "sys" / f"video{first_node + ordinal}")

    def unplug_all(self):
        for number in list(self.nodes):
            (self.root / "sys" / f"video{number}").rename(self.root / f"gone{time.monotonic_ns()}")
        self.nodes.clear()


class FakeCapture:
    """Ignores the format and size that it is asked for, and says that it took every setting."""

    def __init__(self, system):
        self.system, self.index, self.number = system, None, 0

    def open(self, index, backend):
        self.index = index
        self.system.opened.append(index)
        return True

    def set(self, name, value):
        if value in self.system.accepted.get(name, ()):
            self.system.values[name] = value
        return True

    def get(self, name):
        fixed = {
            cv2.CAP_PROP_FOURCC: int.from_bytes(self.system.format.ljust(4).encode(), "little"),
            cv2.CAP_PROP_FRAME_WIDTH: 640,
            cv2.CAP_PROP_FRAME_HEIGHT: 480,
        }
        return (fixed | self.system.values).get(name, 0)

    def read(self):
        if self.index not in self.system.nodes:
            return False, None
        time.sleep(0.02)
        self.number += 1
        lit = np.clip(photo() * (self.system.values[cv2.CAP_PROP_EXPOSURE] / 100), 0, 255).astype(np.uint8)
        return True, fresh(lit, self.number) if self.system.raw is None else self.system.raw

    def release(self):
        self.index = None
