"""Each way of changing a gallery is killed at random moments, in real processes."""

import os
import random
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest

from irisdesk import Gallery
from irisdesk.core.errors import PassphraseError
from irisdesk.gallery.schema import GALLERY
from irisdesk.storage.encrypted import EncryptedFile
from irisdesk.storage.recordings import RECORDING
from tests.support.eyes import LEFT, PASSPHRASE, RIGHT, small
from tests.support.galleries import copy_stored, frame_counts, record, record_under_passphrase, submit
from tests.support.pages import RAW_PASSPHRASE
from tests.support.stations import BUNDLE_KEY, enrol, new_station, outcomes, people_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
NEW_PASSPHRASE = f"x'{'ab' * 32}'"  # raw keys take no time to derive, so the kills land in the work itself
OPERATIONS = {
    "enrol": "enroll 3-left.png --subject C --eye left",
    "import": "enroll --manifest m.csv",
    "rename": "gallery rename A Renamed",
    "erase": "gallery erase A",
    "backup": "gallery backup stick/new.irisdb",
    "restore": "gallery restore stick/old.irisdb --discard-newer",
    "passphrase": "gallery passphrase",
    "migration": "gallery list",
}
KILLS = int(os.environ.get("IRISDESK_KILLS", 80))

# Each child inherits the loaded libraries, so it is at work within moments.
FORKER = """
import contextlib, os, sys
import filelock, irisdesk.cli, irisdesk.cli.batch, irisdesk.exchange.index, irisdesk.runtime.diagnostics
from irisdesk.gallery.maintenance import snapshots
from tests.support.eyes import small

snapshots._WORTH_COPYING = 0  # as for a large gallery
irisdesk.compare(small().template, small().template)
for line in sys.stdin:
    if not (child := os.fork()):
        os.chdir("work")
        os.write(1, b"%d\\n" % os.getpid())
        sys.stdout = sys.stderr = open(os.devnull, "w")
        try:
            irisdesk.cli.main([*line.split(), "--gallery", "people.irisdb"])
        except SystemExit as stopped:
            os._exit(stopped.code)
    ended = os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT)  # not reaped yet, so its number is not given out
    os.write(1, b"%d\\n" % ended.si_status)
    sys.stdin.readline()
    os.wait()
"""


@pytest.fixture
def run():
    """Runs a command on a fresh copy of `start`, and kills it after so many seconds. Gives its status and its time."""
    environment = {"IRISDESK_PASSPHRASE": RAW_PASSPHRASE, "IRISDESK_NEW_PASSPHRASE": NEW_PASSPHRASE}
    environment["IRISDESK_BUNDLE_PASSPHRASE"] = BUNDLE_KEY
    environment = os.environ | environment | {"PYTHONPATH": str(Path(__file__).parents[2])}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}

    def once(command, kill_after=None):
        shutil.rmtree("work", ignore_errors=True)
        shutil.copytree("start", "work")
        print(command, file=forker.stdin, flush=True)
        child, started = int(forker.stdout.readline()), time.monotonic()
        if kill_after is not None:
            time.sleep(kill_after)
            os.kill(child, signal.SIGKILL)
        status = int(forker.stdout.readline())
        print(file=forker.stdin, flush=True)
        return status, time.monotonic() - started

    with subprocess.Popen([sys.executable, "-c", FORKER], env=environment, **pipes) as forker:
        yield once
        forker.stdin.close()


def prepare(operation):
    """In `work`, where the gallery must believe that it lives."""
    shutil.rmtree("work", ignore_errors=True)
    if operation == "migration":
        copy_stored("1-history", "work")
        for path, form in ((Path("work/people.irisdb"), GALLERY), (next(Path("work").glob("*/*session")), RECORDING)):
            with closing(EncryptedFile(path, PASSPHRASE, form, upgrade=False)) as file:
                file.change_passphrase(RAW_PASSPHRASE)
    else:
        with Gallery.open("work/people.irisdb", RAW_PASSPHRASE, create=True) as gallery:
            submit(gallery, "A", (LEFT, small()), (RIGHT, small(1, RIGHT)), name="Ann")
            gallery.upkeep.backup("work/stick/old.irisdb")
            gallery.enroll("B", LEFT, small(2))
            frames = (small(take=1), ""), (small(2, take=1), "")
            record(gallery.recordings.start(), *frames)
            record_under_passphrase(gallery, *frames), record_under_passphrase(gallery, *frames)
        rows = ["path,subject,eye"]
        for person in (3, 4):
            for side in (LEFT, RIGHT):
                Path(f"work/{person}-{side}.png").write_bytes(small(person, side).png)
                rows.append(f"{person}-{side}.png,P{person},{side}")
        Path("work/m.csv").write_text("\n".join(rows))
    shutil.rmtree("start", ignore_errors=True)
    Path("work").rename("start")


def state():
    """The passphrase, the people and the log, which must change as one; and the frames of each recording."""
    for passphrase in (RAW_PASSPHRASE, NEW_PASSPHRASE):
        with suppress(PassphraseError), Gallery.open("work/people.irisdb", passphrase) as gallery:
            assert gallery.upkeep.check() == []
            assert not list(Path("work").rglob(".*draft*"))
            people = [(one.id, one.name, one.eyes, len(gallery.images.of(one.id))) for one in gallery.people]
            log = [(one.action, one.subject) for one in gallery.log.entries() if one.action != "backup"]
            return (passphrase, people, log), frame_counts(gallery)
    pytest.fail("neither passphrase opens the gallery")


@pytest.mark.real_keys
def test_a_kill_loses_nothing_and_strands_nothing(run):
    rng, interrupted = random.Random(0), 0
    for operation, command in OPERATIONS.items():
        prepare(operation)
        run(command, kill_after=0)
        before, all_frames = state()
        statuses, seconds = zip(*(run(command) for _ in range(3)), strict=True)
        after, frames_after = state()
        assert (statuses, before != after) == ((0, 0, 0), operation not in ("backup", "migration"))
        for _ in range(KILLS // len(OPERATIONS)):
            status, _ = run(command, kill_after=rng.uniform(0.2, 1) * min(seconds))
            interrupted += status == signal.SIGKILL
            now, frames = state()
            assert now == after or (status and now == before), operation
            # An erasure clears the recordings first, so that one that is cut short can be run again.
            assert frames == frames_after or (now == before and len(frames) == len(all_frames)), operation
            assert all(count >= least for count, least in zip(frames, frames_after, strict=True)), operation
            if Path("work/stick/new.irisdb").exists():
                with Gallery.open("work/stick/new.irisdb", RAW_PASSPHRASE) as backup:
                    assert (len(backup.people), backup.upkeep.check()) == (2, [])
    assert interrupted > KILLS / 4


def test_a_killed_merge_leaves_each_person_whole_or_absent(run):
    prepare("receive")
    shutil.copytree("start", "work")
    with Gallery.open("work/people.irisdb", RAW_PASSPHRASE) as gallery, new_station("other") as other:
        gallery.bundles.send("first", BUNDLE_KEY)
        before = people_of(gallery)
        outcomes(other, "first")
        other.people.erase("A")
        enrol(other, "C", 3), enrol(other, "C", 3, RIGHT), other.people.set_fields("C", {"Village": "North"})
        other.bundles.send("start/evening", BUNDLE_KEY)
        after = people_of(other)
    rng, (_, seconds) = random.Random(0), min(run("gallery receive evening") for _ in range(2))
    for _ in range(12):
        run("gallery receive evening", kill_after=rng.uniform(0.2, 1) * seconds)
        with Gallery.open("work/people.irisdb", RAW_PASSPHRASE) as gallery:
            assert (people_of(gallery) in (before, before[1:], after), gallery.upkeep.check()) == (True, [])
            outcomes(gallery, "work/evening")
            assert (people_of(gallery), frame_counts(gallery)) == (after, [1, 1, 1])
