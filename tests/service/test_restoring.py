import os
import stat
from pathlib import Path

import pytest

from irisdesk import Gallery
from irisdesk.core.errors import GalleryError
from irisdesk.enrolment import Intent
from tests.support.eyes import LEFT, PASSPHRASE, random_template, seen
from tests.support.galleries import HERE, VERBAL, file_of, record, submit
from tests.support.pages import spoil

RESTORE = ("gallery", "restore", "copy.irisdb", *HERE)


def listed(cli):
    return [row["subject"] for row in cli("gallery", "list", *HERE, "--json").rows]


def set_clock(monkeypatch, year):
    for module in ("gallery.log", "enrolment.saving"):
        monkeypatch.setattr(f"irisdesk.{module}.now", lambda: f"{year}-01-01T00:00:00+00:00")


def first_page_of(gallery, table):
    return file_of(gallery).query("SELECT rootpage - 1 FROM sqlite_schema WHERE name = ?", table)[0][0]


def test_backup_and_restore_under_a_running_station(cli, gallery):
    gallery.add_templates((f"N{number}", LEFT, random_template(number)) for number in range(150))
    for person in (1, 2):
        gallery.enroll(f"P{person}", LEFT, seen(person))
    assert cli("gallery", "backup", "copy.irisdb", *HERE).status == 0
    assert cli("gallery", "backup", "copy.irisdb", *HERE).is_one_line_fault("already exists")
    assert os.name == "nt" or stat.S_IMODE(Path("copy.irisdb").stat().st_mode) == 0o600
    gallery.people.erase("P2")
    gallery.people.rename("P1", "Changed")
    gallery.enroll("P3", LEFT, seen(3))
    assert cli("gallery", "restore", "copy.irisdb", *HERE).is_one_line_fault("2 of", "P1", "--discard-newer")
    entries = gallery.log.entries()
    assert cli("gallery", "restore", "copy.irisdb", "--discard-newer", *HERE).status == 0
    assert [gallery.identify(seen(person, take=1).template).subject for person in (1, 2, 3)] == ["P1", None, None]
    assert (gallery.people.get("P1").name, gallery.log.entries()[: len(entries)], gallery.upkeep.check()) == (
        "",
        entries,
        [],
    )


def test_restoring_over_a_damaged_or_missing_gallery(cli, gallery):
    gallery.enroll("A", LEFT, seen())
    gallery.upkeep.backup(Path("copy.irisdb"))
    gallery.close()
    spoil(Path("people.irisdb"))
    assert cli("gallery", "restore", "people.irisdb", "--gallery", "copy.irisdb").is_one_line_fault("backup is damaged")
    assert Path(cli("gallery", "restore", "copy.irisdb", *HERE, "--json").row["damaged"]).exists()
    assert cli("gallery", "restore", "copy.irisdb", "--gallery", "new/g.irisdb").status == 0
    for name in ("people.irisdb", "new/g.irisdb"):
        assert cli("gallery", "list", "--gallery", name, "--json").row["subject"] == "A"


def test_a_gallery_that_will_not_open_is_restored_and_its_journal_kept_with_it(cli, gallery):
    gallery.enroll("A", LEFT, seen())
    gallery.upkeep.backup(Path("copy.irisdb"))
    os.truncate("people.irisdb", 3 * 16384)
    aside = cli("gallery", "restore", "copy.irisdb", *HERE, "--json").row["damaged"]
    assert Path(aside).stat().st_size == 3 * 16384
    with pytest.raises(GalleryError, match="moved or replaced"):
        gallery.enroll("B", LEFT, seen(2))
    Path("people.irisdb").unlink()
    Path("people.irisdb-journal").write_bytes(b"of the old file")
    assert cli("gallery", "restore", "copy.irisdb", *HERE).status == 0
    assert [path.read_bytes() for path in Path().glob("*damaged*-journal")] == [b"of the old file"]


@pytest.mark.parametrize("change", ["erased and given to another", "enrolled again", "renamed", "consent", "image"])
def test_newer_images_under_a_label_that_the_backup_has_are_not_given_up_unasked(cli, gallery, change):
    gallery.enroll("A", LEFT, seen())
    gallery.upkeep.backup(Path("copy.irisdb"))
    if change == "erased and given to another":
        gallery.people.erase("A")
        gallery.add_templates([("a", LEFT, random_template(1))], consented_anew=["A"])
    elif change == "enrolled again":
        submit(gallery, "A", (LEFT, seen(take=1)), consent=VERBAL, intent=Intent.REPLACE)
    elif change == "renamed":
        gallery.people.rename("A", "Newer")
    elif change == "consent":
        gallery.enroll("A", LEFT, seen(take=1), consent="signed form")
    else:
        gallery.enroll("A", LEFT, seen(take=1))
    assert cli(*RESTORE).is_one_line_fault("--discard-newer")


def test_an_erased_person_who_came_back_with_the_same_image_is_not_given_up_unasked(cli, gallery):
    gallery.enroll("A", LEFT, seen())
    gallery.upkeep.backup(Path("copy.irisdb"))
    gallery.people.erase("A")
    gallery.enroll("A", LEFT, seen(), consented_anew=True)
    assert cli(*RESTORE).is_one_line_fault("such as A", "--discard-newer")


def test_who_stays_erased_does_not_depend_on_the_clock(cli, gallery, monkeypatch):
    set_clock(monkeypatch, 2030)
    gallery.enroll("Back", LEFT, seen()), gallery.people.erase("Back")
    gallery.enroll("Back", LEFT, seen(), consented_anew=True)
    gallery.enroll("Gone", LEFT, seen(2))
    gallery.upkeep.backup(Path("copy.irisdb"))
    set_clock(monkeypatch, 2000)
    gallery.people.erase("Gone")
    assert (cli(*RESTORE).status, listed(cli)) == (0, ["Back"])


def test_no_backup_brings_back_an_id_of_whose_erasure_it_does_not_know(cli, gallery, monkeypatch):
    set_clock(monkeypatch, 2030)
    with Gallery.open("copy.irisdb", PASSPHRASE, create=True) as other:
        other.add_templates([("Gone", LEFT, random_template(1)), ("Other", LEFT, random_template(2))])
    set_clock(monkeypatch, 2020)
    gallery.add_templates([("gone", LEFT, random_template(1))]), gallery.people.erase("gone")
    assert (cli(*RESTORE, "--json").row["still_erased"], listed(cli)) == (["Gone"], ["Other"])
    assert gallery.enroll("GONE", LEFT, seen()).reason_code == "erased"


@pytest.mark.parametrize(("table", "known"), [("samples", True), ("templates", True), ("log", False)])
def test_a_damaged_gallery_hands_on_its_log_and_erasures_if_they_can_be_read(cli, gallery, table, known):
    gallery.enroll("A", LEFT, seen()), gallery.enroll("B", LEFT, seen(2))
    gallery.upkeep.backup(Path("copy.irisdb"))
    gallery.people.erase("B")
    entries, page = gallery.log.entries(), first_page_of(gallery, table)
    gallery.close()
    spoil(Path("people.irisdb"), page)
    ran = cli(*RESTORE, "--operator", "Op")
    assert (listed(cli), "erase them again" in ran.out) == (["A"] if known else ["A", "B"], not known)
    with Gallery.open("people.irisdb", PASSPHRASE) as restored:
        *earlier, last = restored.log.entries()
        assert (earlier, last.action, last.operator) == (entries if known else entries[:2], "restore", "Op")
        assert restored.upkeep.check() == []


def test_a_damaged_gallery_keeps_its_newer_passphrase(cli, gallery, monkeypatch):
    gallery.enroll("A", LEFT, seen())
    gallery.upkeep.backup(Path("copy.irisdb"))
    gallery.upkeep.change_passphrase("a newer one")
    gallery.close()
    spoil(Path("people.irisdb"))
    typed = {"copy.irisdb": PASSPHRASE, "people.irisdb": "a newer one"}
    monkeypatch.setattr("irisdesk.cli.unlock.stored_passphrase", lambda path: typed[path.name])
    assert (cli(*RESTORE).status, listed(cli)) == (0, ["A"])


def test_backups_restored_in_turn_into_a_new_gallery_keep_each_other_s_erasures(cli, gallery):
    gallery.enroll("A", LEFT, seen()), gallery.enroll("B", LEFT, seen(2))
    gallery.upkeep.backup(Path("monday"))
    gallery.people.erase("B"), gallery.enroll("C", LEFT, seen(3))
    gallery.upkeep.backup(Path("tuesday"))
    history = gallery.log.entries()[:-1]
    gallery.close()
    Path("people.irisdb").unlink()
    Gallery.open("people.irisdb", PASSPHRASE, create=True).close()  # as opening the window does

    def restore(day):
        return cli("gallery", "restore", day, "--discard-newer", *HERE, "--json").row["erasures_kept"], listed(cli)

    assert [restore(day) for day in ("monday", "tuesday", "monday")] == [
        (False, ["A", "B"]),
        (False, ["A", "C"]),
        (True, ["A"]),
    ]
    assert [cli("gallery", "erase", "c", *HERE).status for _ in range(2)] == [0, 2]
    assert restore("tuesday") == (True, ["A"])
    with Gallery.open("people.irisdb", PASSPHRASE) as restored:
        assert [entry for entry in restored.log.entries() if entry.action != "restore"][:-1] == history


def test_a_backup_from_before_a_change_of_passphrase_needs_its_own(cli, gallery, monkeypatch):
    gallery.enroll("A", LEFT, seen())
    gallery.upkeep.backup(Path("copy.irisdb"))
    gallery.upkeep.change_passphrase("a newer one")
    monkeypatch.setenv("IRISDESK_PASSPHRASE", "a newer one")
    assert cli(*RESTORE).is_one_line_fault("copy.irisdb: wrong passphrase", "IRISDESK_BACKUP_PASSPHRASE")
    monkeypatch.setenv("IRISDESK_BACKUP_PASSPHRASE", PASSPHRASE)
    assert (cli(*RESTORE).status, listed(cli)) == (0, ["A"])


def test_an_empty_file_is_restored_over_and_a_foreign_one_gets_the_next_step(cli, gallery):
    gallery.enroll("A", LEFT, seen())
    gallery.upkeep.backup("copy.irisdb")
    gallery.close()
    Path("people.irisdb").write_bytes(b"shopping list")
    assert cli(*RESTORE).is_one_line_fault("people.irisdb: not an irisdesk gallery", "move the file away")
    Path("people.irisdb").write_bytes(b"")
    assert (cli(*RESTORE).status, listed(cli)) == (0, ["A"])


def test_a_damaged_gallery_s_log_says_whose_changes_the_backup_lacks(cli, gallery):
    gallery.enroll("A", LEFT, seen()), gallery.enroll("B", LEFT, seen(2))
    gallery.upkeep.backup("copy.irisdb")
    gallery.people.rename("B", "Newer")
    page = first_page_of(gallery, "samples")
    gallery.close()
    spoil(Path("people.irisdb"), page)
    assert cli(*RESTORE, "--json").row["given_up"] == ["B"]


def test_a_missing_gallery_does_not_go_back_to_a_retired_passphrase(cli, gallery, monkeypatch):
    gallery.enroll("A", LEFT, seen())
    gallery.upkeep.backup("copy.irisdb")
    gallery.close()
    Path("people.irisdb").unlink()
    monkeypatch.setenv("IRISDESK_BACKUP_PASSPHRASE", PASSPHRASE)
    monkeypatch.setenv("IRISDESK_PASSPHRASE", "the present one")
    assert (cli(*RESTORE).status, listed(cli)) == (0, ["A"])


def test_a_later_backup_s_erasure_is_not_taken_for_a_loss(cli, gallery):
    gallery.enroll("A", LEFT, seen()), gallery.enroll("B", LEFT, seen(2))
    gallery.upkeep.backup("monday"), gallery.people.erase("B"), gallery.upkeep.backup("copy.irisdb")
    gallery.close()
    Path("people.irisdb").unlink()
    cli("gallery", "restore", "monday", *HERE)
    assert (cli(*RESTORE).status, listed(cli)) == (0, ["A"])


def test_erasing_someone_whose_eyes_were_given_up_says_what_it_could_not_search(cli, gallery):
    gallery.upkeep.backup("copy.irisdb")
    gallery.enroll("A", LEFT, seen())
    record(gallery.recordings.start(), (seen(take=1), ""))
    cli(*RESTORE, "--discard-newer")
    assert "could not be found" in cli("gallery", "erase", "A", *HERE).err
