"""Full disks and read-only folders, on real processes and files."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from irisdesk import Gallery
from tests.support.eyes import LEFT, PASSPHRASE, random_template, seen
from tests.support.galleries import actions

pytestmark = [pytest.mark.real_keys, pytest.mark.skipif(sys.platform != "linux", reason="needs resource limits")]


def python(*arguments, **options):
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    return subprocess.Popen([sys.executable, *arguments], env=environment, stdout=subprocess.PIPE, text=True, **options)


def enrol_under(restriction, image):
    code = f"""if True:
        import ctypes, resource, signal, irisdesk, irisdesk.cli
        irisdesk.compare(*[irisdesk.analyse({image!r}).template] * 2)
        {restriction}
        irisdesk.cli.main(["enroll", {image!r}, "--subject", "B", "--eye", "left", "--gallery", "people.irisdb"])
    """
    with python("-c", code, stderr=subprocess.PIPE) as process:
        out, err = process.communicate()
    return process.returncode, out, err.splitlines()


def test_a_disk_with_no_room_loses_nothing(gallery, save):
    gallery.enroll("A", LEFT, seen())
    room = gallery.path.stat().st_size + 20_000
    full = f"signal.signal(signal.SIGXFSZ, signal.SIG_IGN); resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))"
    status, out, (line,) = enrol_under(full, save("b.png", 2))
    assert (status, out, "people.irisdb" in line, "disk" in line) == (2, "", True, True)
    assert ([person.id for person in gallery.people], gallery.upkeep.check()) == (["A"], [])


def test_a_read_only_folder_is_refused_and_left_as_it_was(gallery, save, tmp_path):
    gallery.enroll("A", LEFT, seen())
    image, before = save("b.png", 2), gallery.path.read_bytes()
    # Root ignores permissions unless it gives up its capabilities.
    powerless = "ctypes.CDLL(None).capset((ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)())"
    tmp_path.chmod(0o500)
    try:
        status, out, (line,) = enrol_under(powerless, image)
    finally:
        tmp_path.chmod(0o700)
    assert (status, out, "people.irisdb" in line, "read" in line) == (2, "", True, True)
    assert gallery.path.read_bytes() == before


def test_the_command_line_and_a_station_write_at_once(gallery, save):
    Path("m.csv").write_text(
        "path,subject,eye\n" + "".join(f"{save(f'{person}.png', person)},P{person},L\n" for person in range(2, 8))
    )
    gallery.enroll("P1", LEFT, seen())
    searches = 0
    with python("-m", "irisdesk", "enroll", "--manifest", "m.csv", "--gallery", "people.irisdb") as process:
        while process.poll() is None:
            searches += gallery.identify(seen(take=1).template).subject == "P1"
            time.sleep(0.01)
    with Gallery.open("people.irisdb", PASSPHRASE) as reopened:
        assert (process.returncode, len(reopened.people), reopened.upkeep.check()) == (0, 7, [])
        assert len(reopened.log.entries()) == 7 + searches


@pytest.mark.parametrize("command", ["restore big.irisdb --discard-newer", "passphrase"])
def test_a_full_disk_is_named_as_the_cause_and_blamed_on_the_gallery(gallery, command, monkeypatch):
    gallery.add_templates((str(number), LEFT, random_template(number)) for number in range(100))
    gallery.upkeep.backup("big.irisdb")
    monkeypatch.setenv("IRISDESK_NEW_PASSPHRASE", "another passphrase")
    code = f"""if True:
        import resource, signal, irisdesk.cli
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN); resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))
        irisdesk.cli.main(["gallery", *{command!r}.split(), "--gallery", "people.irisdb"])
    """
    with python("-c", code, stderr=subprocess.PIPE) as process:
        (line,) = process.communicate()[1].splitlines()
    assert (process.returncode, "people.irisdb" in line, "big" in line, "free some space" in line) == (
        2,
        True,
        False,
        True,
    )
    assert (len(gallery.people), gallery.upkeep.check(), actions(gallery)[-1]) == (100, [], "backup")
