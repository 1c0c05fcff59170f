"""The V4L2 path against the kernel's test camera, `vivid`, in a virtual machine with no network."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2]
KERNEL = PROJECT / "build" / "kernel"
pytestmark = pytest.mark.skipif(
    not (shutil.which("qemu-system-x86_64") and KERNEL.exists()),
    reason="needs QEMU and a Debian kernel; tests/vivid/prepare fetches both",
)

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
    shared = sorted({"/usr", sys.base_prefix, sys.prefix, str(PROJECT)})
    options = "trans=virtio,ro,cache=loose,msize=512000"
    mounts = (
        f"/busybox mkdir -p '{path}'; /busybox mount -t 9p -o {options} s{tag} '{path}'"
        for tag, path in enumerate(shared)
    )
    names = " ".join(module.name for module in modules if not module.name.startswith("vivid"))
    (root / "init").write_text(
        INIT.format(modules=names, mounts="\n".join(mounts), project=PROJECT, python=sys.executable)
    )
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
    assert {"GREY", "Y10", "Y12", "Y16", "YUYV"} <= set(device["formats"])


@pytest.mark.parametrize("code", ["GREY", "Y10", "Y12", "Y16", "YUYV"])
def test_every_format_gives_the_same_grey_bars(report, code):
    picture = report["pictures"][code]
    height, width = picture["shape"]
    assert picture["mode"] == f"{code} {width}x{height}"
    # YUYV's luma runs from 16 to 235, and weighs the colours differently.
    assert picture["bars"] == pytest.approx(report["pictures"]["GREY"]["bars"], abs=32 if code == "YUYV" else 3)
    assert picture["bars"] == sorted(picture["bars"], reverse=True)
    assert picture["bars"][0] - picture["bars"][-1] > 120


def test_mono_is_preferred(report):
    assert report["pictures"]["chosen"]["mode"].startswith("GREY")


def test_controls_are_set_and_read_back(report):
    assert report["controls"]["gain"] == {"value": 77, "minimum": 0, "maximum": 255}
    assert "refused" in report["controls"]["focus"]


def test_each_fault_is_told_apart_and_capture_resumes(report):
    assert report["faults"] == {
        "forbidden": "FORBIDDEN",
        "listed_when_forbidden": 1,
        "busy": "BUSY",
        "frozen": True,
        "stalled": True,
        "replugged": True,
    }
