"""What the rows of one manifest say about each other."""

import os
from pathlib import Path

import pytest

from irisdesk.gallery.consent import objection_in
from irisdesk.gallery.roll import OUTVOTED
from tests.support.eyes import LEFT, RIGHT


@pytest.mark.parametrize(
    "text",
    [
        "no",
        "N",
        "FALSE",
        "0",
        "No - asked twice",
        "Not given",
        "withdrawn 2026-03-25",
        "did not consent",
        "0.0",
        "✗",
        "pending",
        "yes; no",
    ],
)
def test_consent_that_says_no(text):
    assert text in objection_in(text)


@pytest.mark.parametrize(
    "text", ["", "yes", "TRUE", "No. 12", "form no 4", "0042", "no objection", "not recorded", "given, not withdrawn"]
)
def test_consent_that_does_not(text):
    assert objection_in(text) is None


def enrol(cli, *rows, last="consent"):
    Path("m.csv").write_text("\n".join([f"path,subject,eye,{last}", *rows]))
    return cli("enroll", "--manifest", "m.csv", "--json").rows


def test_a_no_in_any_row_keeps_that_person_out(cli, save):
    rows = enrol(cli, f"{save('1.png')},A,l,", f"{save('2.png', 2)},B,l,yes", f"{save('3.png', take=1)},a,l,withdrawn")
    assert [row["enrolled"] for row in rows] == [False, True, False]
    assert "withdrawn" in rows[0]["reason"]
    assert cli("enroll", "1.png", "--subject", "A", "--eye", "left", "--consent", "no").status == 1
    assert cli("gallery", "list", "--json").row["subject"] == "B"


@pytest.mark.parametrize("apart", [0, 20])
def test_a_stray_first_image_does_not_take_an_id_from_its_owner(cli, save, apart):
    def row(person, take, subject):
        return f"{save(f'{person}-{take}.png', person, take=take)},{subject},left,"

    stray, *_, a, also_a, b = enrol(
        cli, row(2, 0, "A"), *["absent.png,C,left,"] * apart, row(1, 0, "A"), row(1, 1, "A"), row(2, 1, "B")
    )
    assert (stray["reason"], a["enrolled"], also_a["enrolled"], b["enrolled"]) == (OUTVOTED, True, True, True)
    assert cli("verify", "2-0.png", "--subject", "A").status == 1


def test_strays_that_follow_do_not_outvote_a_majority(cli, save):
    people = [1, 2, 2, 1, 1]
    rows = enrol(cli, *(f"{save(f'{take}.png', person, take=take)},A,left," for take, person in enumerate(people)))
    assert [row["enrolled"] for row in rows] == [person == 1 for person in people]


def test_records_that_carry_their_own_sides_do_not_outvote_each_other(cli, save):
    for take, side in enumerate([LEFT, RIGHT, RIGHT]):
        cli("convert", save(f"{take}.png", 1, side, take), f"{take}.iso", "--eye", side)
    assert [row["enrolled"] for row in enrol(cli, *(f"{take}.iso,A,," for take in range(3)))] == [True] * 3


@pytest.mark.parametrize(
    ("column", "against", "willing"),
    [("Informed consent", "no", "yes")],
)
def test_any_column_about_consent_counts(cli, save, column, against, willing):
    rows = enrol(cli, f"{save('1.png')},A,l,{against}", f"{save('2.png', 2)},B,l,{willing}", last=column)
    assert [row["enrolled"] for row in rows] == [False, True]


def test_two_names_or_no_subject_do_not_make_one_person(cli, save):
    ann, bob = save("1.png"), save("2.png", 2, RIGHT)
    rows = enrol(
        cli, f"{ann},1,l,Ann", f"{bob},1,r,Bob", f"{bob},N/A,r,", f"{save('3.png', 1, RIGHT)},1,r,ANN", last="name"
    )
    assert [row["reason"] for row in rows] == [None, "this ID belongs to Ann, not Bob", "the subject ID is empty", None]


def test_an_old_manifest_does_not_bring_back_the_erased(cli, save):
    rows = f"{save('1.png')},A,l,yes", f"{save('2.png', 2)},B,l,yes"
    enrol(cli, *rows)
    os.utime("m.csv", (1e9, 1e9))
    cli("gallery", "erase", "b")
    assert [row["enrolled"] for row in cli("enroll", "--manifest", "m.csv", "--json").rows] == [True, False]
    assert [row["enrolled"] for row in enrol(cli, *rows)] == [True, True]


def test_an_export_can_be_enrolled_elsewhere(cli, save):
    enrol(cli, f"{save('1.png')},0/7.é,l,", f"{save('2.png', 1, RIGHT)},0/7.é,r,")
    cli("gallery", "export", "--out", "records")
    cli("enroll", "--manifest", "records", "--gallery", "other")
    row = cli("gallery", "list", "--gallery", "other", "--json").row
    assert (row["subject"], row["eyes"]) == ("0/7.é", ["left", "right"])
