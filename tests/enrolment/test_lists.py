"""A manifest's people are stored whole, or held back with one reason."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from irisdesk import Consent, ConsentMethod, Eye, analyse
from irisdesk.cameras import Mounting
from irisdesk.core.errors import InputError
from tests.support.eyes import LEFT, RIGHT, SMALL, both_eyes, photo, random_template, seen, small
from tests.support.galleries import HERE, actions, eyes_of, submit
from tests.support.patterns import LENS, seen_through

BLANK = np.full((120, 160), 90, np.uint8)


@pytest.fixture
def enrol(cli, save, gallery):
    """A row is a subject, the person shown, the side, the take, and further cells."""

    def run(*rows, columns="", options=(), raw=False):
        lines = [f"path,subject,eye{columns}"]
        for subject, person, side, take, *cells in rows:
            name = f"{person}-{side}-{take}.png"
            if person is not None:
                save(name, person, side, take, **SMALL) if person else save(name, BLANK)
            lines.append(",".join([name, subject, side, *cells]))
        Path("m.csv").write_text("\n".join(lines), "utf-8")
        ran = cli("enroll", "--manifest", "m.csv", *HERE, "--json", *options)
        return ran if raw else [row["reason_code"] or row["enrolled"] for row in ran.rows]

    return run


@pytest.mark.parametrize(
    "cell", ["Disagree", "opt out", "FALSCH", "não", "signed", "x", "yes; no", "yes?", "2026-03-25"]
)
def test_a_cell_that_is_not_a_plain_yes_is_named_with_the_way_to_declare_it(enrol, gallery, cell):
    ran = enrol(("A", 1, LEFT, 0, cell), ("B", 2, LEFT, 0, "Yes"), columns=",Consent", raw=True)
    assert f"--consent-means-yes {cell!r}" in ran.rows[0]["reason"]
    assert list(eyes_of(gallery)) == ["B"]
    assert enrol(("A", 1, LEFT, 0, cell), columns=",Consent", options=("--consent-means-yes", cell.upper())) == [True]


@pytest.mark.parametrize(("cell", "code"), [("", "consent_blank"), ("no", "consent_refused"), ("☐", "consent_refused")])
def test_one_row_without_a_yes_holds_back_the_person_whatever_is_stated_for_the_list(enrol, gallery, cell, code):
    rows = ("A", 1, LEFT, 0, "yes"), ("B", 2, LEFT, 0, "TRUE"), ("a", 1, RIGHT, 0, cell)
    assert enrol(*rows, columns=",consent", options=("--consent", "signed form")) == [code, True, code]
    assert list(eyes_of(gallery)) == ["B"]


def test_the_images_of_someone_who_refused_are_not_even_read(enrol, monkeypatch):
    monkeypatch.setattr("irisdesk.analysis.batches.analyse_eyes", pytest.fail)
    assert enrol(("A", 1, LEFT, 0, "no"), columns=",consent") == ["consent_refused"]


def test_a_column_of_refusals_is_named_until_it_is_settled(enrol, gallery):
    rows = ("A", 1, LEFT, 0, "yes"), ("B", 2, LEFT, 0, "no"), ("C", 3, LEFT, 0, ""), ("D", 4, LEFT, 0, "2026-03-25")
    assert enrol(*rows, columns=",Consent refused", raw=True).is_one_line_fault("Consent refused", "--column")
    as_consent = ("--column", "consent=Consent refused", "--consent-means-yes", "no")
    assert enrol(*rows, columns=",Consent refused", options=as_consent, raw=True).is_one_line_fault("refusal=")
    assert not eyes_of(gallery)
    enrol(*rows, columns=",Consent refused", options=("--column", "refusal=Consent refused"))
    assert list(eyes_of(gallery)) == ["B", "C"]


def test_a_column_that_is_not_used_is_pointed_out(enrol):
    assert "'Xyzzy'" in enrol(("A", 1, LEFT, 0, "nope"), columns=",Xyzzy", raw=True).err


def test_consent_is_stored_with_its_method_date_and_note(enrol, gallery):
    enrol(("A", 1, LEFT, 0, "yes", "25 March 2026", "form 12"), columns=",consent,consent date,consent note")
    assert gallery.people.get("A").consent == Consent(True, ConsentMethod.LIST, "2026-03-25", "form 12")


@pytest.mark.parametrize("answer", ["no", "FALSE", "Withdrawn."])
def test_an_answer_of_no_is_not_taken_for_a_way_of_consenting(enrol, gallery, answer):
    assert enrol(("A", 1, LEFT, 0), options=("--consent", answer)) == ["consent_refused"]
    assert [gallery.enroll("A", LEFT, small(), consent=no).enrolled for no in (answer, Consent(False))] == [False] * 2


def test_an_erased_id_comes_back_only_by_a_logged_statement(enrol, gallery):
    rows = ("A", 1, LEFT, 0, "yes"), ("B", 2, LEFT, 0, "yes")
    enrol(*rows, columns=",consent")
    gallery.people.erase("a"), gallery.people.erase("b")
    assert enrol(*rows, ("C", 3, LEFT, 0, "yes"), columns=",consent") == ["erased", "erased", True]
    assert enrol(*rows, columns=",consent", options=("--consented-anew", "Z"), raw=True).is_one_line_fault("'Z'")
    assert enrol(*rows, columns=",consent", options=("--consented-anew", "b", "--operator", "Op")) == ["erased", True]
    (statement,) = (entry for entry in gallery.log.entries() if entry.action == "consented_anew")
    assert (statement.subject, statement.operator, gallery.people.erased_at("B")) == ("B", "Op", None)


def test_a_stranger_s_other_eye_does_not_join_a_stored_id(enrol, gallery):
    gallery.enroll("A", LEFT, small(1), name="Ann")
    assert enrol(("A", 2, RIGHT, 0, "Ann"), columns=",name") == ["unproven"]
    assert enrol(("A", 2, RIGHT, 0), ("A", 2, LEFT, 0), options=("--same-person", "A")) == ["mismatch"] * 2
    assert eyes_of(gallery) == {"A": (LEFT,)}


@pytest.mark.parametrize(("take", "outcome"), [(0, "already_stored"), (1, True)])
def test_an_image_of_the_stored_eye_vouches_for_the_other(enrol, gallery, take, outcome):
    gallery.enroll("A", LEFT, small(1))
    assert enrol(("A", 1, RIGHT, 0), ("A", 1, LEFT, take)) == [True, outcome]
    assert "same_person" not in gallery.log.entries()[-1].facts


def test_the_user_may_say_that_it_is_the_same_person(enrol, gallery):
    gallery.enroll("A", LEFT, small(1))
    assert enrol(("a", 1, RIGHT, 0), options=("--same-person", "A")) == [True]
    assert gallery.log.entries()[-1].facts["same_person"] == "stated"


def test_one_eye_under_another_id_holds_back_the_other_eye_too(enrol, gallery):
    gallery.enroll("A", LEFT, small(1))
    assert enrol(("B", 1, RIGHT, 0), ("C", 2, LEFT, 0), ("B", 1, LEFT, 1)) == ["duplicate", True, "duplicate"]
    assert list(eyes_of(gallery)) == ["A", "C"]


def test_even_an_image_too_poor_to_store_shows_that_a_person_is_here_already(gallery):
    gallery.enroll("A", LEFT, seen(1))
    review = submit(gallery, "B", (RIGHT, seen(1, RIGHT)), (LEFT, seen(1, take=1, radius=44)))
    assert (review.objection.code, list(eyes_of(gallery))) == ("duplicate", ["A"])


@pytest.mark.parametrize("people", [(2, 1, 1, 1), (1, 1, 1, 2), (1, 2)])
def test_no_majority_decides_whose_a_label_is(enrol, gallery, people):
    rows = [("A", person, LEFT, take) for take, person in enumerate(people)]
    assert enrol(*rows, ("A", 1, RIGHT, 0)) == ["different_eyes"] * (len(rows) + 1)
    assert not eyes_of(gallery)


def test_the_other_eye_in_a_picture_gives_a_duplicate_away(cli, save, gallery):
    gallery.add_templates([("A", LEFT, seen(1, LEFT, 1).template)])
    ran = cli("enroll", save("both.png", both_eyes(1)), "--subject", "B", "--eye", "right", *HERE, "--json")
    assert (ran.rows[0]["reason_code"], list(eyes_of(gallery))) == ("duplicate", ["A"])


def test_a_picture_listed_for_each_side_stores_both_eyes(cli, save, gallery):
    save("both.png", both_eyes(1))
    Path("m.csv").write_text("path,subject,eye\nboth.png,A,left\nboth.png,A,right", "utf-8")
    assert [row["enrolled"] for row in cli("enroll", "--manifest", "m.csv", *HERE, "--json").rows] == [True, True]
    assert set(gallery.people.get("A").eyes) == {LEFT, RIGHT}


def test_one_eye_is_not_both_sides(gallery):
    assert submit(gallery, "A", (LEFT, small()), (RIGHT, small(take=1))).objection.code == "both_sides"


def test_an_image_with_no_side_joins_the_eye_that_it_matches(gallery):
    submit(gallery, "A", (LEFT, small()), (Eye.UNKNOWN, small(take=1)))
    submit(gallery, "A", (Eye.UNKNOWN, small(take=2)))
    assert [(eye.eye, eye.samples) for eye in gallery.people.eyes("A")] == [(LEFT, 3)]


def test_a_poor_or_unreadable_image_is_only_left_out(enrol, gallery):
    assert enrol(("A", 0, LEFT, 0), ("A", None, LEFT, 0), ("A", 1, LEFT, 0)) == ["poor_image", "unreadable", True]


def test_an_eye_keeps_its_best_images_up_to_the_limit(enrol, gallery, monkeypatch):
    monkeypatch.setattr("irisdesk.enrolment.rules.MAX_IMAGES", 2)
    outcomes = enrol(*(("A", 1, LEFT, take) for take in range(3)))
    worst = min(range(3), key=lambda take: small(take=take).quality.score)
    assert outcomes == ["too_many_images" if take == worst else True for take in range(3)]


def test_two_names_no_id_and_a_mangled_id_make_nobody(enrol, gallery):
    rows = [("1", 1, LEFT, 0, "Ann"), ("1", 2, RIGHT, 0, "Bob"), ("N/A", 3, LEFT, 0, "")]
    rows += [(mangled, 4, LEFT, 0, "") for mangled in ("#REF!", "1.23457E+11")]
    ran = enrol(*rows, columns=",name", raw=True)
    assert [row["reason_code"] for row in ran.rows] == ["two_names"] * 2 + ["no_id"] + ["bad_label"] * 2
    assert "#REF!" in ran.rows[3]["reason"]
    assert not eyes_of(gallery)


def test_a_further_image_changes_neither_the_name_nor_the_consent(gallery):
    gallery.enroll("A", LEFT, small(), name="Ann", consent="form 1")
    before = gallery.people.get("A").consent
    assert gallery.enroll("A", LEFT, small(take=1), name="Anne").reason_code == "name_differs"
    assert gallery.enroll("A", RIGHT, small(1, RIGHT), name="ANN", consent="form 2").enrolled
    assert (gallery.people.get("A").name, gallery.people.get("A").consent) == ("Ann", before)
    assert gallery.log.entries()[-1].notes == {"consent_note": "form 2"}


def test_a_name_and_consent_that_were_lacking_are_filled_in_and_logged(gallery):
    gallery.enroll("A", LEFT, small())
    gallery.enroll("A", LEFT, small(take=1), name="Ann", consent="verbal")
    assert (gallery.people.get("A").name, gallery.people.get("A").consent.method) == ("Ann", "verbal")
    assert actions(gallery) == ["enrol", "rename", "consent", "enrol"]


def test_a_dry_run_prints_the_same_rows_and_stores_nothing(enrol, gallery, cli):
    gallery.enroll("A", LEFT, small(1))
    rows = ("B", 2, LEFT, 0), ("A", 1, LEFT, 1), ("C", 2, LEFT, 1), ("D", 1, LEFT, 2), ("B", 2, RIGHT, 0)
    before = gallery.path.read_bytes()
    rehearsed = enrol(*rows, options=["--dry-run"], raw=True).rows
    assert gallery.path.read_bytes() == before
    assert [row["enrolled"] for row in rehearsed] == [True, True, False, False, True]
    assert enrol(*rows, raw=True).rows == rehearsed
    assert cli("enroll", "--manifest", "m.csv", "--dry-run", "--gallery", "new").status == 0
    assert not Path("new").exists()


def test_the_gallery_and_an_evaluation_agree_on_what_one_id_is(enrol, gallery, cli):
    enrol(("É1", 1, LEFT, 0), ("é1", 2, LEFT, 0), ("E1", 3, LEFT, 0), ("e1", 3, LEFT, 1))
    assert len(gallery.people) == 3
    assert cli("evaluate", "m.csv", "--out", "out", "--json").row["genuine_pairs"] == 1


@pytest.mark.parametrize("crowd", [0, 300])
@pytest.mark.parametrize(("turns", "mirrored"), [(0, True), (2, False), (2, True), (1, False), (3, True)])
def test_a_changed_mounting_does_not_enrol_someone_twice(gallery, crowd, turns, mirrored):
    gallery.add_templates((f"N{number}", LEFT, random_template(number)) for number in range(crowd))
    gallery.enroll("A", LEFT, seen(1))
    remounted = analyse(Mounting(90 * turns, mirrored).upright(photo(1, take=1)))
    for subject in "BA":
        result = gallery.enroll(subject, RIGHT, remounted, exception="on its side", override="on its side")
        assert (result.reason_code, "as A (left eye)" in result.reason) == ("remounted", True)


@pytest.mark.parametrize("consent", [Consent("no"), Consent(True, "paper"), Consent(True, at="last week")])
def test_consent_that_is_not_well_formed_is_refused(gallery, consent):
    with pytest.raises(InputError, match="consent"):
        gallery.enroll("A", LEFT, small(), consent=consent)


def test_a_refusal_by_someone_who_is_stored_is_pointed_out(enrol, gallery):
    gallery.enroll("A", LEFT, small())
    ran = enrol(("a", 1, LEFT, 0, "no"), ("B" * 201, 2, LEFT, 0, "no"), columns=",consent", raw=True)
    assert (ran.status, "though this says no: a." in ran.err) == (0, True)


def test_an_id_with_too_many_rows_is_held_back_unread(enrol, monkeypatch):
    monkeypatch.setattr("irisdesk.enrolment.lists.MAX_ROWS", 2)
    assert enrol(*[("A", None, LEFT, 0)] * 3) == ["too_many_rows"] * 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("path,subject,consent\na.png,A,no\npath,subject,eye,name\na.png,A,L,Ann", "a second header"),
        ("path,subject,consent,\na.png,A,yes,withdrawn", "column 4 has entries but no header"),
        ("path,subject,consent\na.png,A,yes\nb.png,,no", "b.png does not give consent"),
    ],
)
def test_a_refusal_that_cannot_be_placed_stops_the_list(cli, text, cause):
    Path("m.csv").write_text(text)
    ran = cli("enroll", "--manifest", "m.csv")
    assert (ran.status, "m.csv" in ran.err, cause in ran.err, ran.out) == (2, True, True, "")


def test_a_table_s_own_row_numbers_need_no_header(cli, save):
    Path("m.csv").write_text(f",path,subject,eye\n0,{save('a.png')},A,L")
    assert cli("enroll", "--manifest", "m.csv", "--json").row["enrolled"]


def test_an_image_that_one_row_refuses_is_not_stored_under_another_id(enrol):
    rows = ("007", 1, LEFT, 0, "yes"), ("7", 1, LEFT, 0, "no")
    assert enrol(*rows, columns=",consent") == ["consent_contested", "consent_refused"]
    assert "spreadsheets drop zeros" in enrol(*rows, columns=",consent", raw=True).err


def test_a_folder_is_not_enrolled_past_the_consent_in_its_manifest(cli, save):
    save("set/A/left/1.png")
    Path("set/list.csv").write_text("path,subject\nA/left/1.png,A")
    assert cli("enroll", "--manifest", "set", "--dry-run", "--json").row["enrolled"]
    Path("set/list.csv").write_text("path,subject,consent\nA/left/1.png,A,no")
    assert cli("enroll", "--manifest", "set").is_one_line_fault("list.csv", "--manifest")


def test_a_name_and_consent_can_be_added_without_a_new_image(gallery):
    gallery.enroll("A", LEFT, small())
    assert gallery.enroll("A", LEFT, small(), name="Ann", consent=True).reason_code == "already_stored"
    assert (gallery.people.get("A").name, gallery.people.get("A").consent.given) == ("Ann", True)
    assert actions(gallery) == ["enrol", "rename", "consent"]


def test_nothing_but_a_real_statement_gets_past_an_erasure(gallery):
    gallery.people.erase("A", even_if_absent=True)
    assert gallery.enroll("A", LEFT, small(), consented_anew="no").reason_code == "erased"
    assert gallery.enroll("A\u200b", LEFT, small()).reason_code == "hidden_in_id"
    with pytest.raises(InputError, match="erased"):
        gallery.add_templates([("a", LEFT, small().template)], consented_anew="AB")


def test_someone_who_cannot_be_told_from_an_enrolled_person_is_held_back_until_a_reason_is_given(gallery):
    first, second = (seen_through(LENS, person) for person in (4, 5))
    gallery.add_templates([("A", LEFT, first.template)])
    second = replace(second, template=replace(second.template, suspect=False))
    assert gallery.enroll("B", LEFT, second).reason_code == "in_doubt"
    assert gallery.enroll("B", LEFT, second, override="seen side by side").enrolled
    assert gallery.log.entries()[-1].detail == "check: in_doubt; other: A; reason: seen side by side"
