from pathlib import Path

import numpy as np
import pytest

from irisdesk.formats.images import read_image
from irisdesk.formats.records import Picture, read_pictures, write_record
from tests.support.eyes import LEFT, RIGHT, both_eyes, photo, seen


@pytest.mark.parametrize("name", ["a.iso", "a.iir", "a.an2", "a.bmp", "a.jp2", "a.pgm", "a.TIF"])
def test_a_round_trip_keeps_every_pixel(cli, save, name):
    assert cli("convert", save("a.png"), name).status == cli("convert", name, "back.png").status == 0
    assert (read_image(Path("back.png")) == photo()).all()
    assert cli("convert", "a.png", name).is_one_line_fault(name, "already exists")


@pytest.mark.parametrize("image_type", [2, 3, 7])
def test_each_image_type_keeps_its_label_and_still_matches(cli, save, image_type):
    cli("convert", save("a.png"), "a.iso", "--eye", "right", "--type", image_type, "--compression", "jp2")
    (picture,) = read_pictures(Path("a.iso"))
    assert (picture.eye, picture.quality) == (RIGHT, round(seen().quality.score))
    assert (
        cli("compare", "a.iso", save("b.png", 1, LEFT, 1), "--json").row.items()
        >= {"match": True, "presentation": "bona_fide"}.items()
    )
    assert "labelled as a right eye" in cli("enroll", "a.iso", "--subject", "A", "--eye", "left").out


def test_every_command_takes_a_record_with_two_eyes(cli, save):
    Path("two.iso").write_bytes(write_record([Picture(photo(1, side), side) for side in (LEFT, RIGHT)], ".iso"))
    right = save("right.png", 1, RIGHT, 1)
    assert [row["eye"] for row in cli("quality", "two.iso", "--json").rows] == ["left", "right"]
    assert len(cli("segment", "two.iso", "--out", "out", "--json").rows) == 2
    assert [cli("compare", "two.iso", right, "--eye", side).status for side in ("left", "right")] == [1, 0]
    assert cli("enroll", "two.iso", "--subject", "A", "--eye", "right").status == 0
    assert cli("verify", right, "--subject", "A").status == 0
    assert [row["subject"] for row in cli("identify", "two.iso", "--json").rows] == [None, "A"]
    assert [row["path"] for row in cli("convert", "two.iso", "one.png", "--json").rows] == [
        "one-left.png",
        "one-right.png",
    ]


def test_a_picture_of_both_eyes_becomes_two_files(cli, save):
    cli("convert", save("both.png", both_eyes(1)), "eye.an2")
    assert [cli("compare", f"eye-{side}.an2", save("left.png", 1, LEFT, 1)).status for side in ("left", "right")] == [
        0,
        1,
    ]


@pytest.mark.parametrize(
    ("target", "options"), [("a.der", ()), ("a.xyz", ()), ("a.iso", ("--type", 7)), ("a.iso", ("--type", 5))]
)
def test_what_cannot_be_written_is_named(cli, save, target, options):
    assert cli("convert", save("blank.png", np.zeros((9, 9), np.uint8)), target, *options).is_one_line_fault(target)
    assert not Path(target).exists()


def test_export_is_logged_and_keeps_ids_inside_the_folder(cli, gallery, save):
    gallery.enroll("../up", LEFT, seen()), gallery.enroll("B", RIGHT, seen(2))
    export = ("gallery", "export", "--out", "out", "--gallery", "people.irisdb", "--json")
    rows = cli(*export, "--type", 7).rows
    assert all(Path(row["path"]).resolve().is_relative_to(Path("out").resolve()) for row in rows)
    assert [read_pictures(Path(row["path"]))[0].eye for row in rows] == [LEFT, RIGHT]
    assert cli("compare", rows[0]["path"], save("a.png")).status == 0
    assert [entry.subject for entry in gallery.log.entries() if entry.action == "export"] == ["../up", "B"]
    assert cli(*export).is_one_line_fault("not empty")


def test_evaluate_takes_the_side_from_a_record(cli):
    Path("set/A").mkdir(parents=True)
    for number, side in enumerate([LEFT, LEFT, RIGHT, RIGHT]):
        Path(f"set/A/{number}.iso").write_bytes(write_record([Picture(photo(1, side, number), side)], ".iso"))
    row = cli("evaluate", "set", "--out", "out", "--json").row
    assert (row["genuine_pairs"], row["false_non_matches"]) == (2, 0)
