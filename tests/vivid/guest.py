"""Runs inside the virtual machine, and prints what the camera layer made of a real V4L2 driver."""

import fcntl
import json
import os
import struct
import subprocess
import sys
from pathlib import Path

from irisdesk.cameras import Fault, FaultError, Feed, v4l2
from irisdesk.cameras.device import DeviceCamera
from irisdesk.cameras.discovery import list_devices
from irisdesk.cameras.modes import Mode
from irisdesk.core.errors import CameraError
from tests.support.waiting import eventually

TEXT_OVERLAY, DISCONNECT, DROPPED_PERCENT = (0x00F0F000 + offset for offset in (1, 65, 64))
AUTOMATIC_GAIN, GAIN = 0x00980912, 0x00980913
GET_CONTROL, SET_CONTROL = 0xC008561B, 0xC008561C
FORMATS = ("GREY", "Y10", "Y12", "Y16", "YUYV", "UYVY", "NV12")
NOBODY = 65534


def plug_in(number):
    # A camera and a metadata node, as a UVC webcam has.
    options = ["num_inputs=1", "input_types=0", "node_types=0x20001", f"vid_cap_nr={number}"]
    subprocess.run(["/busybox", "insmod", *map(str, Path("/modules").glob("vivid.ko*")), *options], check=True)


def set_control(path, control, value):
    with v4l2.opened(path) as node:
        fcntl.ioctl(node, SET_CONTROL, struct.pack("Ii", control, value))


def fault_on_opening(source):
    try:
        DeviceCamera(source).open()
    except FaultError as error:
        return error.fault.name
    return None


def picture_in(mode):
    camera = DeviceCamera("3", mode and Mode.parse(mode))
    camera.open()
    pixels, colours = camera.read().pixels, camera.colourfulness()
    camera.close()
    bars = pixels[-20, 20 :: pixels.shape[1] // 8].tolist()
    return {"mode": str(camera.mode), "rate": camera.mode.rate, "shape": pixels.shape, "bars": bars, "colours": colours}


def gain_now():
    with v4l2.opened("/dev/video3") as node:
        return struct.unpack("Ii", fcntl.ioctl(node, GET_CONTROL, struct.pack("Ii", GAIN, 0)))[1]


def controls():
    camera = DeviceCamera("/dev/video3")
    camera.open()
    set_control("/dev/video3", AUTOMATIC_GAIN, 0)
    set_control("/dev/video3", GAIN, 33)
    camera.set_control("gain", 50)
    camera.set_control("gain", 77)
    found = {"gain": vars(camera.controls()["gain"]), "gain_while_open": gain_now()}
    try:
        camera.set_control("focus", 5)
    except CameraError as error:
        found["focus"] = str(error)
    camera.close()
    return found | {"gain_after_closing": gain_now()}


def faults():
    os.seteuid(NOBODY)
    found = {"forbidden": fault_on_opening("3"), "listed_when_forbidden": len(list_devices())}
    os.seteuid(0)
    with Feed(DeviceCamera("3", Mode(640, 360))) as feed:
        eventually(lambda: feed.take(1))
        found["busy"] = fault_on_opening("3")
        for control, value, fault in ((TEXT_OVERLAY, 2, Fault.FROZEN), (DROPPED_PERCENT, 100, Fault.STALLED)):
            set_control("/dev/video3", control, value)
            eventually(lambda expected=fault: feed.fault is expected)
            set_control("/dev/video3", control, 0)
            found[fault.name.lower()] = bool(eventually(lambda: feed.take(1) and feed.fault is None))
        with v4l2.opened("/dev/video3"):  # vivid plugs itself back in when its last user lets go
            set_control("/dev/video3", DISCONNECT, 1)
            eventually(lambda: feed.fault is Fault.UNPLUGGED)
        eventually(lambda: subprocess.run(["/busybox", "rmmod", "vivid"], check=False).returncode == 0)
        feed.take(0)
        plug_in(9)
        found["replugged"] = bool(eventually(lambda: feed.take(1)))
    return found


if __name__ == "__main__":
    plug_in(3)
    report = {
        "nodes": len(list(Path("/dev").glob("video*"))),
        "devices": [
            {"path": device.path, "rates": {str(mode): mode.rate for mode in device.modes}} for device in list_devices()
        ],
        "pictures": {code: picture_in(f"640x360:{code}") for code in FORMATS},
        "chosen": picture_in(None),
        "asked_for": picture_in("1280x720"),
        "bus_full": v4l2.is_bus_full("/dev/video3"),
        "controls": controls(),
        "faults": faults(),
    }
    print("REPORT", json.dumps(report), file=sys.stdout, flush=True)
