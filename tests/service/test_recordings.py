"""A gallery's recordings change passphrase with it, and an erasure reaches them or fails."""

import os
import shutil
from pathlib import Path

import pytest

from irisdesk import Gallery
from irisdesk.core.errors import ErasureError, GalleryError, PassphraseError
from irisdesk.storage.recordings import Recording
from tests.support.eyes import LEFT, PASSPHRASE, small
from tests.support.galleries import HERE, actions, eyes_of, file_of, frame_counts, record, record_under_passphrase
from tests.support.pages import PAGE, spoil

NEW = "another passphrase"
DAMAGE = {"cut short": lambda path: os.truncate(path, 3 * PAGE), "first page": lambda path: spoil(path, 0)}


@pytest.fixture
def recorded(gallery):
    """One recording under the passphrase and one under a key, each with a frame of A and one of a passer-by."""
    gallery.enroll("A", LEFT, small())
    frames = (small(take=1), ""), (small(2), "")
    return record_under_passphrase(gallery, *frames), record(gallery.recordings.start(), *frames)


def test_recordings_follow_a_change_of_passphrase(cli, gallery, recorded, monkeypatch):
    gallery.upkeep.change_passphrase(NEW)
    for path in recorded:
        assert cli("quality", path).is_one_line_fault("wrong passphrase")
    monkeypatch.setenv("IRISDESK_PASSPHRASE", NEW)
    assert [len(cli("quality", path, "--json").rows) for path in recorded] == [2, 2]
    assert gallery.people.erase("A").facts["recorded_frames"] == 2


@pytest.mark.parametrize("damage", [*DAMAGE.values(), spoil], ids=[*DAMAGE, "one bit"])
def test_a_damaged_recording_stops_a_change_of_passphrase_before_anything_changes(gallery, recorded, damage):
    damage(later := record_under_passphrase(gallery, (small(3), "")))
    with pytest.raises(GalleryError, match=f"not changed.*recordings delete {later.name}"):
        gallery.upkeep.change_passphrase(NEW)
    Gallery.open(gallery.path, PASSPHRASE).close()
    Recording(recorded[0], PASSPHRASE).file.close()
    assert [later.name in problem for problem in gallery.upkeep.check()] == [True]


def test_an_old_backup_does_not_open_what_is_recorded_after_a_change_of_passphrase(gallery, recorded):
    gallery.upkeep.backup("old.irisdb")
    gallery.upkeep.change_passphrase(NEW)
    later = record(gallery.recordings.start(), (small(), ""))
    with Gallery.open("old.irisdb", PASSPHRASE) as old, pytest.raises(PassphraseError):
        old.recordings.open(later)


def test_a_lost_gallery_s_backup_opens_later_recordings(cli, gallery):
    gallery.upkeep.backup("copy.irisdb")
    later = record(gallery.recordings.start(), (small(), ""))
    gallery.close()
    gallery.path.unlink()
    cli("gallery", "restore", "copy.irisdb", *HERE)
    assert cli("quality", later, "--json").row["status"] == "ok"


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_an_erasure_that_cannot_reach_a_recording_fails_and_can_be_finished(cli, gallery, recorded, damage):
    damage(recorded[1])
    assert cli("gallery", "erase", "A", *HERE).is_one_line_fault("A is not erased yet", recorded[1].name)
    assert (list(eyes_of(gallery)), actions(gallery)[-1]) == (["A"], "erase_unfinished")
    assert cli("gallery", "check", *HERE).status == 1
    assert cli("gallery", "recordings", "delete", recorded[1].name, *HERE).status == 0
    assert cli("gallery", "erase", "A", *HERE).status == 0
    assert (frame_counts(gallery), gallery.upkeep.check()) == ([1], [])


@pytest.mark.parametrize("name", ["renamed.irisdb", "elsewhere/people.irisdb"])
@pytest.mark.parametrize("successor", [False, True])
def test_a_gallery_that_was_renamed_or_moved_still_reaches_its_recordings(gallery, recorded, name, successor):
    gallery.close()
    os.renames(gallery.path, name)
    if successor:
        Gallery.open(gallery.path, NEW, create=True).close()
    with Gallery.open(name, PASSPHRASE) as moved:
        assert moved.people.erase("A").facts["recorded_frames"] == 2


def test_a_gallery_that_moves_with_its_recordings_misses_none(gallery, recorded):
    gallery.close()
    for old, new in ((gallery.path, "new/g"), (recorded[0].parent, "new/g.sessions")):
        os.renames(old, new)
    with Gallery.open("new/g", PASSPHRASE) as moved:
        assert (moved.upkeep.check(), moved.people.erase("A").facts["recorded_frames"]) == ([], 2)


def test_recordings_whose_folder_is_gone_stop_an_erasure_until_someone_says_they_were_deleted(cli, gallery, recorded):
    shutil.rmtree(recorded[0].parent)
    with pytest.raises(ErasureError, match="not there any more"):
        gallery.people.erase("A")
    assert [row["missing"] for row in cli("gallery", "recordings", "list", *HERE, "--json").rows] == [True, True]
    cli("gallery", "recordings", "delete", "--missing", *HERE)
    assert gallery.people.erase("A").action == "erase"


def test_a_copy_of_a_recording_opens_anywhere_and_the_file_itself_says_why_it_does_not(cli, gallery, recorded):
    shutil.copy(recorded[1], "plain.irissession")
    assert cli("quality", "plain.irissession").is_one_line_fault("gallery recordings copy")
    assert cli("gallery", "recordings", "copy", recorded[1].stem, "copy.irissession", *HERE).status == 0
    assert (len(cli("quality", "copy.irissession", "--json").rows), actions(gallery)[-1]) == (2, "recording_copied")


def test_a_recording_is_closed_before_it_is_deleted(gallery, recorded):
    playing = gallery.recordings.open(recorded[1])
    gallery.recordings.delete(recorded[1])
    with pytest.raises(GalleryError):
        playing.frames()
    held = [os.path.realpath(link) for link in Path("/proc/self/fd").glob("*")]
    assert not [name for name in held if recorded[1].name in name]


@pytest.mark.parametrize("short", ["a", " " * 12, "seven 77"])
def test_a_new_passphrase_must_be_of_a_sensible_length(cli, gallery, save, short, monkeypatch):
    monkeypatch.setenv("IRISDESK_NEW_PASSPHRASE", short)
    assert cli("gallery", "passphrase", *HERE).is_one_line_fault("at least 8")
    monkeypatch.setenv("IRISDESK_PASSPHRASE", short)
    assert cli("enroll", save("a.png"), "--subject", "A", "--eye", "left").is_one_line_fault("at least 8")


def test_a_short_passphrase_that_exists_still_opens_backs_up_and_restores(cli, gallery, monkeypatch):
    file_of(gallery).change_passphrase("a")
    monkeypatch.setenv("IRISDESK_PASSPHRASE", "a")
    assert cli("gallery", "backup", "copy", *HERE).status == 0
    assert cli("gallery", "restore", "copy", "--gallery", "new").status == 0
