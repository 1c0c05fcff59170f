from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from irisdesk import Consent, Gallery
from irisdesk.core.errors import RoleError
from irisdesk.formats.roster import read_roster
from tests.support.eyes import LEFT, PASSPHRASE, random_template, small
from tests.support.galleries import HERE, LIST, file_of, put_on_list, with_accounts
from tests.support.pages import spoil


def ids(people):
    return [one.id for one in people]


def test_a_listed_person_is_found_by_any_words_and_scanned_only_by_a_whole_value(gallery):
    put_on_list(gallery, LIST + '35,"Q ""x"" [y]",West,A1\n')
    search, scanned = gallery.roster.search, gallery.roster.scanned
    assert [ids(search(text)) for text in ("ade ZOE", "north", "village", '"x"', "[y]", "*")] == [
        ["A1"],
        ["A1", "A3"],
        [],
        ["35"],
        ["35"],
        [],
    ]
    assert [ids(scanned(code)) for code in ("a2", "880417", "88041", "North", "A1")] == [
        ["A2"],
        ["A1"],
        [],
        ["A1", "A3"],
        ["A1", "35"],
    ]


def test_the_name_and_fields_go_with_the_person_and_the_consent_column_does_not(gallery):
    put_on_list(gallery, "ID,Name,Village,Consent\nA1,Ann,North,yes\nA2,Bo,South,\nA3,Cy,,")
    gallery.enroll("a1", LEFT, small())
    gallery.add_templates([("A2", LEFT, random_template(0))])
    assert [(one.name, one.consent.given, gallery.people.fields(one.id)) for one in gallery.people] == [
        ("Ann", None, {"Village": "North", "Consent": "yes"}),
        ("Bo", None, {"Village": "South"}),
    ]
    assert (ids(gallery.people.search("sout")), ids(gallery.roster.search(to_come=True))) == (["A2"], ["A3"])
    assert gallery.roster.counts() == (3, 2, 0)


def test_a_corrected_id_takes_the_right_row_s_details(gallery):
    put_on_list(gallery, "ID,Name,Village,Card\nA1,Ann,North,1\nA2,Bo,South,")
    gallery.enroll("A1", LEFT, small())
    gallery.people.set_fields("A1", {"Note": "typed"}), gallery.people.correct_id("A1", "A2")
    assert (gallery.people.get("A2").name, gallery.people.fields("A2")) == ("Bo", {"Village": "South", "Note": "typed"})
    gallery.people.correct_id("A2", "for now"), gallery.people.correct_id("for now", "A1")  # as when two are swapped
    assert (gallery.people.get("A1").name, gallery.people.fields("A1")["Village"]) == ("Ann", "North")


def test_the_old_list_does_not_bring_back_someone_erased(gallery):
    put_on_list(gallery)
    gallery.enroll("A1", LEFT, small())
    gallery.people.erase("A1"), gallery.people.erase("A2")
    assert [row.reason and row.reason.code for row in put_on_list(gallery).rows] == ["erased", "erased", None]
    assert (ids(gallery.roster), file_of(gallery).query("SELECT * FROM fields")) == (["A3"], [])


def test_a_later_list_changes_enrolled_people_only_when_asked(gallery):
    gallery.enroll("A1", LEFT, small(1)), gallery.enroll("A2", LEFT, small(2), name="Someone else")
    assert [row.reason and row.reason.code for row in put_on_list(gallery).rows] == [None, "name_differs", None]
    assert (gallery.people.get("A1").name, gallery.people.fields("A2")) == ("Zoë Adé", {})
    moved = "ID,Village\nA1,East"
    done = put_on_list(gallery, moved, replace=True)
    assert (done.rows[0].reason.code, done.removed, gallery.people.fields("A1")["Village"]) == (
        "fields_differ",
        2,
        "North",
    )
    put_on_list(gallery, moved, update_enrolled=True)
    assert gallery.people.fields("A1") == {"Village": "East", "Card": "880417"}
    assert (gallery.roster.remove(), len(gallery.people), gallery.upkeep.check()) == (1, 2, [])


def test_only_a_supervisor_changes_the_list_and_the_terms(gallery):
    put_on_list(gallery)
    operator, _ = with_accounts(gallery)
    for deed in (
        lambda: operator.roster.add(read_roster(Path("list.csv"))),
        operator.roster.remove,
        lambda: operator.terms.set_consent_text("x"),
        lambda: operator.terms.set_retention_days(1),
    ):
        with pytest.raises(RoleError):
            deed()


def test_stations_agree_on_a_text_s_version_and_earlier_texts_are_kept(gallery):
    assert not gallery.site.is_on
    first = gallery.terms.set_consent_text("Café.\nTwo")
    gallery.enroll("A", LEFT, small(), consent=Consent(True, version=first.version))
    with Gallery.throwaway() as other:
        assert other.terms.set_consent_text("Cafe\u0301. \r\nTwo\r\n").version == first.version
    assert gallery.terms.set_consent_text("New").version != first.version
    assert (gallery.terms.receipt("A").consent_text, gallery.site.is_on) == (first, True)


def test_people_fall_due_on_the_day_and_nobody_is_erased(gallery):
    gallery.enroll("A", LEFT, small())
    last = datetime.now(UTC).date() + timedelta(30)
    assert gallery.terms.due(last) == []
    gallery.terms.set_retention_days(30)
    assert (gallery.terms.due(last - timedelta(1)), gallery.terms.due(last)[0].due_on) == ([], last)
    assert (gallery.terms.receipt("A").due_on, len(gallery.people)) == (last, 1)


def test_the_commands_carry_fields_and_consent_through_an_export(cli, save):
    Path("list.csv").write_text(LIST + "#REF!,X,,\n", "utf-8"), Path("consent.txt").write_text("We store irises.")
    assert [row["reason_code"] for row in cli("roster", "import", "list.csv", *HERE, "--json").rows] == [None] * 3 + [
        "mangled_id"
    ]
    version = cli("gallery", "consent-text", "consent.txt", *HERE, "--json").row["version"]
    enrol = (
        "enroll",
        save("a.png"),
        "--subject",
        "A1",
        "--eye",
        "left",
        *HERE,
        "--consent",
        "verbal",
        "--consent-version",
    )
    assert cli(*enrol, "other").is_one_line_fault("no consent text")
    assert cli(*enrol, "current").status == 0
    fields = {"Village": "North", "Card": "880417"}
    listed = cli("roster", "list", *HERE, "--json").rows[0]
    assert listed == {"subject": "A1", "name": "Zoë Adé", "enrolled": True, "fields": fields, "without_eyes": False}
    cli("gallery", "export", "--out", "out", *HERE), cli("enroll", "--manifest", "out", "--gallery", "other.irisdb")
    shown = cli("gallery", "show", "A1", "--gallery", "other.irisdb", "--json").row
    assert (shown["name"], shown["fields"], shown["consent_version"]) == ("Zoë Adé", fields, version)
    with Gallery.open("other.irisdb", PASSPHRASE) as other:
        assert (other.terms.text_of(version).text, other.terms.consent_text) == ("We store irises.", None)


def test_a_restore_over_a_damaged_gallery_keeps_the_erased_off_the_list_and_keeps_newer_accounts(gallery, cli):
    put_on_list(gallery)
    gallery.upkeep.backup("backup")
    gallery.people.erase("A2"), gallery.accounts.add("new", "auditor", "long enough")
    ((page,),) = file_of(gallery).query("SELECT rootpage FROM sqlite_master WHERE name = 'matches'")
    gallery.close(), spoil(gallery.path, page - 1)
    assert cli("gallery", "restore", "backup", "--gallery", gallery.path, "--json").row["damaged"]
    with Gallery.sign_in(gallery.path, "new", "long enough") as restored:
        assert ids(restored.roster.search()) == ["A1", "A3"]
