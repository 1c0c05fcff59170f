"""The V4L2 path against the kernel's test camera, `vivid`, in a virtual machine with no network."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2]
KERNEL = PROJECT / "build" / "kernel"
pytestmark = pytest.mark.skipif(
    not (os.environ.get("IRISDESK_VIVID") and shutil.which("qemu-system-x86_64") and KERNEL.exists()),
    reason="needs IRISDESK_VIVID=1, and QEMU and a Debian kernel, which tests/vivid/prepare fetches",
)

FORMATS = ("GREY", "Y10", "Y12", "Y16", "YUYV", "UYVY", "NV12")
INIT = """#!/busybox sh
for name in {modules}; do /busybox insmod /modules/$name; done
/busybox mkdir -p /dev /proc /sys
/busybox mount -t devtmpfs dev /dev; /busybox mount -t proc proc /proc; /busybox mount -t sysfs sys /sys
{mounts}
/busybox ln -s usr/lib usr/lib64 usr/bin /
cd '{project}' && '{python}' -B -m tests.vivid.guest
/busybox poweroff -f
"""


def modules_in_order():
    (version,) = (KERNEL / "lib" / "modules").iterdir()
    command = [
        "/sbin/modprobe",
        "-d",
        KERNEL,
        "-S",
        version.name,
        "--show-depends",
        "-a",
        "virtio_pci",
        "9pnet_virtio",
        "9p",
        "vivid",
    ]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    return list(dict.fromkeys(Path(line.split()[1]) for line in lines if line.startswith("insmod")))


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    root = tmp_path_factory.mktemp("vivid") / "root"
    (root / "modules").mkdir(parents=True)
    modules = modules_in_order()
    for module in modules:
        shutil.copy(module, root / "modules")
    shutil.copy(shutil.which("busybox"), root / "busybox")
    environment = Path(sys.prefix).resolve()  # a link would lead nowhere in the guest
    python = environment / Path(sys.executable).relative_to(sys.prefix)
    shared = sorted({"/usr", sys.base_prefix, str(environment), str(PROJECT)})
    options = "trans=virtio,ro,cache=loose,msize=512000"
    mounts = (
        f"/busybox mkdir -p '{path}'; /busybox mount -t 9p -o {options} s{tag} '{path}'"
        for tag, path in enumerate(shared)
    )
    names = " ".join(module.name for module in modules if not module.name.startswith("vivid"))
    (root / "init").write_text(INIT.format(modules=names, mounts="\n".join(mounts), project=PROJECT, python=python))
    (root / "init").chmod(0o755)
    subprocess.run("find . | cpio --quiet -o -H newc > ../initrd", shell=True, cwd=root, check=True)

    command = [
        "qemu-system-x86_64",
        "-accel",
        "tcg",
        "-cpu",
        "max",
        "-m",
        "1024",
        "-nic",
        "none",
        "-nographic",
        "-no-reboot",
    ]
    command += [
        "-kernel",
        *(KERNEL / "boot").glob("vmlinuz-*"),
        "-initrd",
        root.parent / "initrd",
        "-append",
        "console=ttyS0 quiet panic=-1",
    ]
    for tag, path in enumerate(shared):
        command += ["-virtfs", f"local,path={path},mount_tag=s{tag},security_model=none,readonly=on,multidevs=remap"]
    console = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, timeout=300, check=True
    ).stdout.decode(errors="replace")
    assert "REPORT " in console, console[-3000:]
    return json.loads(console.partition("REPORT ")[2].splitlines()[0])


def test_one_entry_for_a_camera_with_a_metadata_node(report):
    (device,) = report["devices"]
    assert (report["nodes"], device["path"]) == (2, "/dev/video3")
    assert {f"640x360:{code}" for code in FORMATS} <= set(device["rates"])


@pytest.mark.parametrize("code", FORMATS)
def test_every_format_gives_the_same_grey_bars(report, code):
    picture = report["pictures"][code]
    assert (picture["mode"], picture["shape"]) == (f"640x360:{code}", [360, 640])
    # A colour format's luma runs from 16 to 235, and weighs the colours differently.
    assert picture["bars"] == pytest.approx(
        report["pictures"]["GREY"]["bars"], abs=32 if code in ("YUYV", "UYVY", "NV12") else 3
    )
    assert picture["bars"] == sorted(picture["bars"], reverse=True)
    assert picture["bars"][0] - picture["bars"][-1] > 120
    assert (picture["colours"] > 10) is (code in ("YUYV", "UYVY", "NV12"))


def test_the_largest_mode_with_a_usable_rate_is_chosen(report):
    rates, chosen = report["devices"][0]["rates"], report["chosen"]
    assert (chosen["mode"], chosen["shape"], chosen["rate"]) == ("640x480:GREY", [480, 640], 25)
    assert rates["1920x1080:GREY"] < rates["1280x720:GREY"] < 15


def test_a_size_that_is_asked_for_gets_the_best_format(report):
    picture = report["asked_for"]
    assert (picture["mode"], picture["shape"]) == ("1280x720:GREY", [720, 1280])
    assert picture["rate"] == report["devices"][0]["rates"]["1280x720:GREY"]


def test_controls_are_set_read_back_and_given_back(report):
    controls = report["controls"]
    assert [controls["gain"][part] for part in ("value", "minimum", "maximum", "step")] == [77, 0, 255, 1]
    assert (controls["gain_while_open"], controls["gain_after_closing"]) == (77, 33)
    assert "refused" in report["controls"]["focus"]


def test_each_fault_is_told_apart_and_capture_resumes(report):
    assert report["bus_full"] is False
    assert report["faults"] == {
        "forbidden": "FORBIDDEN",
        "listed_when_forbidden": 1,
        "busy": "BUSY",
        "frozen": True,
        "stalled": True,
        "replugged": True,
    }
