"""Upkeep beside a station that goes on working, and restores of galleries that have met other stations."""

import errno
import itertools
import os
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path
from unittest.mock import Mock

import pytest

from irisdesk import Gallery
from irisdesk.core.errors import GalleryError
from irisdesk.gallery.maintenance import rewriting, sending, snapshots
from irisdesk.storage import cipher, pages
from irisdesk.storage.encrypted import EncryptedFile
from tests.support.eyes import LEFT, RIGHT, random_template, small
from tests.support.galleries import file_of, frame_counts, record
from tests.support.pages import in_clear, spoil
from tests.support.stations import BUNDLE_KEY, cases_of, enrol, new_station, outcomes, people_of, sent, who


@pytest.fixture
def stations(monkeypatch):
    """Their galleries count as large, and whoever is kept waiting gives up at once."""
    monkeypatch.setattr(snapshots, "_WORTH_COPYING", 0)
    monkeypatch.setattr(pages, "_SLICE", 8)
    monkeypatch.setattr(cipher, "_WAIT_FOR_OTHERS_S", 0.1)
    with ExitStack() as closer:
        yield (closer.enter_context(new_station(f"s{number}")) for number in itertools.count())


@pytest.fixture
def gallery(stations):
    gallery = next(stations)
    enrol(gallery, "A", 1, name="Findable")
    return gallery


@pytest.fixture
def station(gallery):
    with Gallery.open(gallery.path, gallery.passphrase) as other:
        yield other


@pytest.fixture
def meanwhile(monkeypatch):
    """Does something just before the first call of a step."""

    def patch(owner, step, work):
        real, pending = getattr(owner, step), [work]

        def patched(*arguments):
            while pending:
                pending.pop()()
            return real(*arguments)

        monkeypatch.setattr(owner, step, patched)

    return patch


def ids(gallery):
    return [one.id for one in gallery.people]


def test_a_copy_is_whole_although_a_station_commits_whenever_a_slow_stick_is_written_to(gallery, station, monkeypatch):
    real, numbers = pages.PageCopy._write, itertools.count()

    def slowly(runs):
        for run in runs:
            station.add_templates([(f"N{next(numbers)}", LEFT, random_template(1))])
            yield run
            if len(station.people) > 30:
                break
        yield from runs

    monkeypatch.setattr(pages.PageCopy, "_write", lambda copy, runs: real(copy, slowly(iter(runs))))
    gallery.upkeep.backup("backup")
    monkeypatch.setattr(pages.PageCopy, "_write", real)
    with Gallery.open("backup", gallery.passphrase) as backup:
        assert (len(backup.people) > 5, backup.upkeep.check()) == (True, [])


@pytest.mark.parametrize(
    ("upkeep", "owner", "step"),
    [
        (lambda gallery: gallery.upkeep.check(), EncryptedFile, "damage"),
        (sent, sending, "_fill"),
        (lambda gallery: gallery.upkeep.restore("backup"), rewriting, "_differing"),
    ],
)
def test_a_station_works_while_the_gallery_is_read(gallery, station, monkeypatch, upkeep, owner, step):
    gallery.upkeep.backup("backup")
    real = getattr(owner, step)

    def reading(*arguments):
        (read,) = [one.file for one in arguments[:2] if hasattr(one, "file")][:1] or arguments[:1]
        with read.reading():
            enrol(station, "B", 2)
            assert who(station, 1) == "A"
        return real(*arguments)

    monkeypatch.setattr(owner, step, reading)
    upkeep(gallery)
    assert (ids(gallery), len(gallery.people.eyes("A")[0].history)) == (["A", "B"], 1)
    assert not list(Path().glob(".*draft*"))


def test_a_damaged_page_shows_in_the_copy(gallery):
    spoil(gallery.path)
    assert "damaged" in gallery.upkeep.check()[0]


def test_a_full_stick_is_named_and_a_full_disk_is_still_checked(gallery, monkeypatch):
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space left on device")))
    with pytest.raises(GalleryError, match=r"^stick.backup: the disk is full"):
        gallery.upkeep.backup("stick/backup")
    monkeypatch.setattr("shutil.disk_usage", lambda _: Mock(free=0))
    assert (gallery.upkeep.check(), list(Path("stick").iterdir())) == ([], [])


def test_a_new_passphrase_is_not_taken_for_damage(gallery, station, meanwhile):
    meanwhile(pages.PageCopy, "catch_up", lambda: file_of(station).change_passphrase(cipher.random_key()))
    with pytest.raises(GalleryError, match="passphrase was changed"):
        gallery.upkeep.check()


def test_nobody_who_is_erased_meanwhile_reaches_a_backup(gallery, station, meanwhile):
    meanwhile(EncryptedFile, "damage", lambda: station.people.erase("A"))
    gallery.upkeep.backup("backup")
    assert b"Findable" not in in_clear(Path("backup"), gallery.passphrase)
    with Gallery.open("backup", gallery.passphrase) as backup:
        assert (ids(backup), backup.upkeep.check()) == ([], [])


def test_nobody_who_is_erased_meanwhile_reaches_a_bundle(gallery, station, stations, meanwhile):
    meanwhile(sending, "_fill", lambda: station.people.erase("A"))
    assert b"Findable" not in in_clear(bundle := sent(gallery), BUNDLE_KEY)
    assert outcomes(next(stations), bundle) == {"A": "erased"}


def test_nobody_who_is_erased_meanwhile_is_restored(gallery, station, meanwhile):
    gallery.upkeep.backup("backup")
    gallery.people.rename("A", "Newer")
    meanwhile(rewriting.Rewrite, "read_ahead", lambda: station.people.erase("A"))
    assert (gallery.upkeep.restore("backup", discard_newer=True).still_erased, ids(gallery)) == (("A",), [])


def test_a_restore_neither_overwrites_nor_overlooks_whoever_is_enrolled_meanwhile(gallery, station, meanwhile):
    gallery.upkeep.backup("without")
    enrol(gallery, "B", 2)
    gallery.upkeep.backup("with")
    gallery.upkeep.restore("without", discard_newer=True)
    meanwhile(rewriting.Rewrite, "read_ahead", lambda: enrol(station, "b", 3))
    with pytest.raises(GalleryError, match="such as b; --discard-newer"):
        gallery.upkeep.restore("with")
    meanwhile(rewriting.Rewrite, "read_ahead", lambda: enrol(station, "Again", 2, take=1))
    gallery.upkeep.restore("with", discard_newer=True)
    assert [one[1:] for one in cases_of(gallery)] == [("duplicate", ["Again", "B"])]


def test_a_restore_rewrites_only_those_who_differ_in_however_little(gallery):
    gallery.add_templates((subject, LEFT, random_template(number)) for number, subject in enumerate("BCDE"))
    gallery.upkeep.backup("backup")
    who(gallery, 1)
    for sql in (
        "UPDATE templates SET bits = (SELECT bits FROM templates WHERE eye = 1) WHERE eye = 2",
        "DELETE FROM templates WHERE eye = 3",
        "DELETE FROM sketches WHERE eye = 4",
    ):
        file_of(gallery).query(sql)
    gallery.upkeep.restore("backup")
    assert file_of(gallery).query("SELECT subject FROM eyes WHERE id <= 5 ORDER BY id") == [("A",), ("E",)]
    assert [gallery.identify(random_template(number)).subject for number in range(4)] == list("BCDE")
    assert gallery.upkeep.check() == []


def test_a_restore_undoes_a_bundle_a_merge_and_a_corrected_id_and_receiving_brings_them_back(gallery, stations):
    def state(one):
        return people_of(one), [(person.id, person.held) for person in one.people], cases_of(one)

    other = next(stations)
    enrol(gallery, "7", 2)
    enrol(other, "B", 1, take=1, consent="note of B")
    enrol(other, "7", 3, RIGHT)
    gallery.upkeep.backup("alone")
    alone = state(gallery)
    outcomes(gallery, theirs := sent(other))
    gallery.upkeep.backup("undecided")
    undecided = state(gallery)
    shared, duplicate = sorted(gallery.cases.open(), key=lambda case: case.kind != "shared_id")
    gallery.cases.report(["A", "B"])
    gallery.cases.merge(duplicate, "A", "same passport")
    gallery.cases.correct(shared, shared.people[1].id, "mistyped", new_id="8")
    decided, ours = state(gallery), sent(gallery)
    assert (sum(held for _, held in undecided[1]), decided[1]) == (2, [("7", False), ("8", False), ("A", False)])

    for backup, restored in (("undecided", undecided), ("alone", alone)):
        gallery.upkeep.restore(backup, discard_newer=True)
        assert (state(gallery), who(gallery, 2), who(gallery, 3, RIGHT)) == (restored, "7", None)
        outcomes(gallery, theirs)
        assert state(gallery) == undecided
        assert file_of(gallery).query("SELECT subject FROM notes WHERE text = 'note of B'") == [("B",)]
        outcomes(gallery, ours)
        assert (state(gallery), who(gallery, 3, RIGHT), gallery.upkeep.check()) == (decided, "8", [])


def test_notes_and_frames_follow_an_id_that_a_restore_takes_back(gallery):
    gallery.upkeep.backup("backup")
    gallery.people.correct_id("A", "B")
    enrol(gallery, "A", 2, consent="note of another")
    record(gallery.recordings.start(), (small(3), "B"))  # only the label ties this frame to them
    gallery.upkeep.restore("backup", discard_newer=True)
    assert (who(gallery, 1), file_of(gallery).query("SELECT 1 FROM notes WHERE text LIKE '%another'")) == ("A", [])
    gallery.people.erase("A")
    assert frame_counts(gallery) == [0]


def test_a_writer_is_waited_for_as_long_as_it_is_at_work(gallery, station):
    def work():
        with file_of(gallery).writing():
            started.set()
            for _ in range(100):
                os.utime(gallery.path)
                time.sleep(0.004)

    started = threading.Event()
    (writer := threading.Thread(target=work)).start()
    started.wait()
    assert who(station, 1) == "A"
    writer.join()


@pytest.mark.skipif(sys.platform != "linux", reason="needs POSIX locks")
def test_a_copy_does_not_drop_the_locks_of_this_process(gallery, station):
    lock = "import fcntl, sys; fcntl.lockf(open(sys.argv[1], 'r+b'), fcntl.LOCK_EX | fcntl.LOCK_NB)"
    with file_of(station).reading():
        with closing(gallery):
            file_of(gallery).copy_to(Path("copy"))
        assert (
            b"BlockingIOError" in subprocess.run([sys.executable, "-c", lock, gallery.path], capture_output=True).stderr
        )
