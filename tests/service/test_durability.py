"""Kills, full disks and read-only folders, on real processes and files."""

import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from irisdesk import Gallery
from irisdesk.gallery import upkeep
from tests.support.eyes import LEFT, PASSPHRASE, seen

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs fork and resource limits")
KILLS = 200

# Each child inherits the loaded libraries and a ready analysis, so it is enrolling within moments.
FORKER = """
import os, sys
from dataclasses import replace
from irisdesk import Gallery
from irisdesk.gallery import NewEye
from tests.support.eyes import LEFT, PASSPHRASE, RIGHT, seen

sample = seen(shape=(160, 200), radius=50, centre=100 + 80j)
sample.png, sample.digest
for round in sys.stdin:
    if not os.fork():
        gallery = Gallery.open("people.irisdb", PASSPHRASE)
        gallery.file.query("PRAGMA cache_size = 2")  # so that uncommitted pages reach the file
        os.write(1, b"%d\\n" % os.getpid())
        for number in range(10**6):
            name = f"{round.strip()}-{number}"
            gallery.save_person(name, [NewEye(side, [sample]) for side in (LEFT, RIGHT)], {}, name="", consent="")
            os.write(1, name.encode() + b"\\n")
    os.wait()
    os.write(1, b"dead\\n")
"""


def python(*arguments, **options):
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    return subprocess.Popen([sys.executable, *arguments], env=environment, stdout=subprocess.PIPE, text=True, **options)


def test_an_acknowledged_enrolment_survives_a_kill_and_no_other_is_left_in_part(gallery):
    rng, acknowledged, interrupted = random.Random(0), set(), 0
    with python("-c", FORKER, stdin=subprocess.PIPE) as forker:
        for number in range(KILLS):
            print(number, file=forker.stdin, flush=True)
            child = int(forker.stdout.readline())
            time.sleep(rng.uniform(0, 0.03))
            os.kill(child, signal.SIGKILL)
            acknowledged |= {line.strip() for line in iter(forker.stdout.readline, "dead\n")}
            interrupted += Path("people.irisdb-journal").exists()
        forker.stdin.close()
    stored = {person.id: person.eyes for person in gallery.people}
    assert interrupted > KILLS / 10
    assert acknowledged <= stored.keys()
    # A kill between the commit and its acknowledgement leaves that one enrolment, whole.
    assert len(stored) - len(acknowledged) <= KILLS
    assert set(map(len, stored.values())) == {2}
    assert gallery.file.query("SELECT count(*) FROM samples") == [(2 * len(stored),)]
    assert (len(gallery.log.entries()), upkeep.check(gallery)) == (2 * len(stored), [])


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
    room = gallery.file.path.stat().st_size + 20_000
    full = f"signal.signal(signal.SIGXFSZ, signal.SIG_IGN); resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))"
    status, out, (line,) = enrol_under(full, save("b.png", 2))
    assert (status, out, "people.irisdb" in line, "disk" in line) == (2, "", True, True)
    assert ([person.id for person in gallery.people], upkeep.check(gallery)) == (["A"], [])


def test_a_read_only_folder_is_refused_and_left_as_it_was(gallery, save, tmp_path):
    gallery.enroll("A", LEFT, seen())
    image, before = save("b.png", 2), gallery.file.path.read_bytes()
    # Root ignores permissions unless it gives up its capabilities.
    powerless = "ctypes.CDLL(None).capset((ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)())"
    tmp_path.chmod(0o500)
    try:
        status, out, (line,) = enrol_under(powerless, image)
    finally:
        tmp_path.chmod(0o700)
    assert (status, out, "people.irisdb" in line, "read" in line) == (2, "", True, True)
    assert gallery.file.path.read_bytes() == before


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
        assert (process.returncode, len(reopened.people), upkeep.check(reopened)) == (0, 7, [])
        assert len(reopened.log.entries()) == 7 + searches
