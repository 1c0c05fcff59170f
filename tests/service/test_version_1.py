"""Simulated people, stored by the first release with a history. These files are never regenerated."""

import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from irisdesk import Consent, Gallery
from irisdesk.core.errors import ErasureError
from irisdesk.gallery.schema import GALLERY
from irisdesk.storage.encrypted import EncryptedFile
from tests.support.eyes import LEFT, PASSPHRASE, RIGHT, small
from tests.support.galleries import HERE, copy_stored, eyes_of, frame_counts
from tests.support.pages import RAW_PASSPHRASE, in_clear

pytestmark = pytest.mark.real_keys
PEOPLE = {"Bare": (LEFT,), "Kept": (LEFT,), "É1": (LEFT,), "é1": (LEFT,)}


@pytest.fixture(autouse=True)
def stored(isolated):
    copy_stored("1-history")


def test_it_opens_whole():
    with Gallery.open("people.irisdb", PASSPHRASE) as gallery:
        assert eyes_of(gallery) == PEOPLE
        assert [gallery.identify(small(person, take=3).template).subject for person in range(1, 6)] == [
            None,
            "Kept",
            "É1",
            "é1",
            "Bare",
        ]
        kept = gallery.people.get("Kept")
        assert (kept.name, kept.operator) == ("Name of the kept", "Operator")
        assert kept.consent == Consent(True, "verbal", kept.enrolled_at, "given verbally")
        assert gallery.people.get("É1").consent == Consent(note="Disagree")  # kept, and not taken for a yes
        assert gallery.people.missing_eyes("Kept") == {RIGHT: "patch of the kept"}
        assert (frame_counts(gallery), gallery.upkeep.check()) == ([2], [])
        assert {one.subject for one in gallery.matcher.templates() if not one.template.views} == {"Bare"}
        assert [(entry.action, entry.subject, entry.detail) for entry in gallery.log.entries()[:13]] == [
            ("enrol", "Gone", "eye: left; origin: file"),
            ("enrol", "Kept", "eye: left; origin: simulated; consent note: given verbally; exception: lid of the kept"),
            ("missing_eye", "Kept", "eye: right"),
            ("override", "Kept", "check: duplicate; other: Gone"),
            ("enrol", "É1", "eye: left; origin: file; consent note: Disagree"),
            ("enrol", "é1", "eye: left; origin: file"),
            ("bulk_load", "", "templates: 1"),
            ("override", "", "check: liveness"),
            ("identify", "Gone", "outcome: match"),
            ("identify", "Kept", "outcome: match"),
            ("backup", "", ""),
            ("erase", "Gone", "templates: 1; images: 1; recorded frames: 0"),
            ("rename", "É1", ""),
        ]
        assert gallery.enroll("gone", LEFT, small()).reason_code == "erased"


def test_text_about_the_erased_leaves_every_page_of_a_log_that_was_already_written():
    with closing(EncryptedFile(Path("people.irisdb"), PASSPHRASE, GALLERY, upgrade=False)) as file:
        file.change_passphrase(RAW_PASSPHRASE)
    Path("people.irisdb.sessions").rename("elsewhere")
    assert b"the erased" in in_clear(file.path)
    with Gallery.open("people.irisdb", RAW_PASSPHRASE) as gallery:
        assert (b"the erased" in in_clear(file.path), b"the kept" in in_clear(file.path)) == (False, True)
        gallery.people.erase("Kept")
        assert b"the kept" not in in_clear(file.path)


def test_its_backup_is_restored_untouched_and_brings_back_neither_the_erased_nor_their_notes(cli):
    before = Path("backup.irisdb").read_bytes()
    assert cli("gallery", "restore", "backup.irisdb", *HERE).is_one_line_fault("É1", "--discard-newer")
    row = cli("gallery", "restore", "backup.irisdb", "--discard-newer", *HERE, "--json").row
    assert (row["erasures_kept"], row["still_erased"], row["given_up"]) == (True, ["Gone"], ["É1"])
    assert "the erased" not in cli("gallery", "log", *HERE).out
    assert (Path("backup.irisdb").read_bytes(), list(Path().glob(".*draft*"))) == (before, [])


def test_its_recordings_are_read_untouched_and_then_follow_a_new_passphrase(cli):
    (path,) = Path("people.irisdb.sessions").iterdir()
    before = path.read_bytes()
    assert [row["subject"] for row in cli("identify", path, *HERE, "--json").rows] == ["Kept", "É1"]
    assert path.read_bytes() == before
    with Gallery.open("people.irisdb", PASSPHRASE) as gallery:
        gallery.upkeep.change_passphrase("another passphrase")
        assert gallery.people.erase("É1").facts["recorded_frames"] == 1


def test_recordings_left_behind_by_a_renaming_before_the_upgrade_are_not_passed_over():
    Path("people.irisdb").rename("renamed.irisdb")
    with Gallery.open("renamed.irisdb", PASSPHRASE) as gallery:
        with pytest.raises(ErasureError, match=r"people\.irisdb\.sessions open with this passphrase"):
            gallery.people.erase("Kept")
        Path("people.irisdb.sessions").rename("renamed.irisdb.sessions")
        assert gallery.people.erase("Kept").facts["recorded_frames"] == 1


@pytest.mark.skipif(sys.platform != "linux", reason="gives up root's capabilities")
def test_it_is_read_where_it_cannot_be_written():
    Path("people.irisdb").chmod(0o400)
    code = """if True:
        import ctypes, irisdesk.cli, irisdesk.service, filelock
        ctypes.CDLL(None).capset((ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)())
        irisdesk.cli.main(["gallery", "list", "--gallery", "people.irisdb"])
    """
    assert len(subprocess.check_output([sys.executable, "-c", code]).splitlines()) == len(PEOPLE)


def test_a_dry_run_does_not_upgrade_it(cli):
    before = Path("people.irisdb").read_bytes()
    Path("a.png").write_bytes(small(2, take=4).png)
    row = cli("enroll", "a.png", "--subject", "New", "--eye", "left", "--dry-run", *HERE, "--json").row
    assert (row["reason_code"], Path("people.irisdb").read_bytes()) == ("duplicate", before)
