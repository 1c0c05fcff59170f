import os
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from irisdesk.formats.history import UNTOUCHED
from irisdesk.formats.images import read_image
from irisdesk.formats.records import Picture, read_pictures, write_record
from irisdesk.station.settings import Settings
from tests.support.eyes import LEFT, RIGHT, both_eyes, photo, seen
from tests.support.galleries import HERE, actions

MOSIP = ("--profile", "mosip")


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
    assert [row["subject"] for row in cli("identify", "two.iso", "--json").rows] == ["A", "A"]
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


def picture_in(name):
    (picture,) = read_pictures(Path(name))
    return picture


def jpeg(name, person=1):
    Image.fromarray(photo(person)).save(name, quality=90)
    return name


def meets_mosip(name):
    """One labelled eye of the 2011 edition: type 3, JPEG 2000, upright, never lossy, 8 bits."""
    data = Path(name).read_bytes()
    fields = data[4:8], data[12:16], data[42] in (1, 2), data[43:46], data[50], data[73:81]
    return fields == (b"020\0", b"\0\1\0\1", True, b"\x03\x0a\x45", 8, b"\0\0\0\x0cjP  ")


def test_the_mosip_profile_settles_every_option(cli, save):
    assert cli("convert", save("a.png"), "a.iso", "--eye", "left", *MOSIP).status == 0
    assert meets_mosip("a.iso")
    assert cli("compare", "a.iso", save("b.png", 1, LEFT, 1)).status == 0
    assert cli("convert", "a.iso", "b.iso", *MOSIP).status == 0
    assert Path("b.iso").read_bytes() == Path("a.iso").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("a.jpg", "out.iso", "--eye", "left"), "a.jpg: the image has been through lossy"),
        (("a.jpg", "out.iso", "--eye", "left", "--assume-lossless"), "lossy"),
        (("unknown.iso", "out.iso"), "--assume-lossless"),
        (("a.png", "out.iso"), "not labelled"),
        (("a.png", "out.an2"), ".iso"),
        (("a.png", "out.iso", "--type", 7), "--type 3"),
        (("a.png", "out.iso", "--compression", "png"), "jp2"),
    ],
)
def test_the_mosip_profile_refuses_rather_than_misstate(cli, save, arguments, words):
    save("a.png"), jpeg("a.jpg")
    Path("unknown.iso").write_bytes(write_record([Picture(photo(), LEFT)], ".iso"))
    assert cli("convert", *arguments, *MOSIP).is_one_line_fault(words)
    assert not list(Path().glob("out*"))


def test_the_mosip_policy_wants_a_larger_iris_than_iso(cli, save):
    small = save("small.png", radius=95)
    limits = [
        cli("quality", small, "--policy", name, "--json").row["measures"]["iris_diameter"] for name in ("iso", "mosip")
    ]
    assert [(limit["minimum"], limit["passed"]) for limit in limits] == [(160, True), (210, False)]
    assert Settings(profile="mosip").policy.limits["iris_diameter"].minimum == 210
    ran = cli("convert", small, "a.iso", "--eye", "left", *MOSIP)
    assert (ran.status, "below MOSIP's limits" in ran.err) == (0, True)


@pytest.mark.parametrize("between", ["b.iso", "b.an2"])
def test_a_cropped_lossy_record_stays_what_it_is(cli, between):
    cli("convert", jpeg("a.jpg"), "a.iso", "--eye", "right", "--type", 7, "--date", "2021-03-04")
    assert cli("convert", "a.iso", between).status == cli("convert", between, "c.iso").status == 0
    first, last = picture_in("a.iso"), picture_in("c.iso")
    assert (last.history, last.eye, last.taken_at) == (("lossy", 7), RIGHT, datetime(2021, 3, 4, tzinfo=UTC))
    assert np.array_equal(first.pixels, last.pixels)
    assert cli("convert", between, "d.iso", "--type", 1).is_one_line_fault(between, "already cropped")


def test_a_plain_file_keeps_a_history_or_says_that_it_cannot(cli):
    assert not cli("convert", jpeg("a.jpg"), "a.png").err
    assert picture_in("a.png").history == ("lossy", 1)
    assert "cannot say" in cli("convert", "a.jpg", "a.bmp").err


def test_a_record_is_dated_by_the_user_the_source_or_its_file(cli, save):
    changed, stated = datetime(2020, 1, 2, 3, 4, 5, tzinfo=UTC), datetime(2019, 5, 6, 5, 8, tzinfo=UTC)
    os.utime(save("a.png"), (0, changed.timestamp()))
    steps = [
        ("a.png", "a.iso"),
        ("a.iso", "b.iso"),
        ("a.iso", "c.iso", "--date", "2019-05-06T07:08+02:00"),
        ("a.iso", "d.iso", "--date", "unknown"),
    ]
    runs = [cli("convert", *step, "--json") for step in steps]
    assert [picture_in(step[1]).taken_at for step in steps] == [changed, changed, stated, None]
    assert [ran.row["date_from"] for ran in runs] == ["file", "source", "stated", "stated"]
    assert ["--date" in ran.err for ran in runs] == [True, False, False, False]


@pytest.mark.parametrize("date", ["05/03/2024", "2024-02-30", "2999-01-01", "0001-01-01T00:00"])
def test_a_doubtful_date_is_refused(cli, save, date):
    assert cli("convert", save("a.png"), "a.iso", "--date", date).is_one_line_fault("--date", date)


@pytest.fixture
def mixed(cli, gallery, save):
    """A came from a PNG file, B from a JPEG, C from bare pixels and D from a masked record."""
    cli("convert", save("d.png", 4), "d.iso", "--type", 7)
    for subject, name in {"A": save("a.png"), "B": jpeg("b.jpg", 2), "D": "d.iso"}.items():
        assert cli("enroll", name, "--subject", subject, "--eye", "left", *HERE).status == 0
    gallery.enroll("C", LEFT, seen(3))


@pytest.mark.usefixtures("mixed")
@pytest.mark.parametrize("form", ["iso", "an2", "png"])
def test_an_export_claims_only_what_the_gallery_knows(cli, form):
    expected = {"A": UNTOUCHED, "B": ("lossy", 1), "C": ("unknown", 1), "D": ("lossless", 7)}
    rows = cli("gallery", "export", "--out", "out", "--format", form, *HERE, "--json").rows
    assert {row["subject"]: picture_in(row["path"]).history for row in rows} == expected


@pytest.mark.usefixtures("mixed")
def test_a_mosip_export_names_whom_it_leaves_out(cli, gallery):
    export = ("gallery", "export", *MOSIP, *HERE, "--json", "--out")
    assert cli(*export, "none", "B", "C").is_one_line_fault("no image can be exported")
    assert ("export" in actions(gallery), Path("none").exists()) == (False, False)
    ran = cli(*export, "out")
    assert (ran.status, ran.row["subject"], meets_mosip(ran.row["path"])) == (1, "A", True)
    assert all(words in ran.err for words in ("of B: the image has been", "of C: MOSIP accepts", "of D: the image is"))
    assert [entry.subject for entry in gallery.log.entries() if entry.action == "export"] == ["A"]
    assert '"B"' not in Path("out/export.json").read_text()
    assert [row["subject"] for row in cli(*export, "more", "--assume-lossless").rows] == ["A", "C"]


@pytest.mark.real_keys
def test_the_history_of_a_released_gallery_is_not_known(cli):
    Path("people.irisdb").write_bytes((Path(__file__).parents[1] / "stored/1/people.irisdb").read_bytes())
    rows = cli("gallery", "export", "--out", "out", *HERE, "--json").rows
    assert {picture_in(row["path"]).history for row in rows} == {("unknown", 1)}


@pytest.mark.parametrize(("source", "history"), [("sim", "lossless"), ("photos", "lossy")])
def test_a_captured_still_keeps_the_history_of_its_camera(cli, source, history):
    Path("photos").mkdir()
    jpeg("photos/a.jpg")
    assert cli("capture", "--camera", source, "--seconds", 3, "--out", "out", "--export", "stills").status == 0
    assert {picture_in(still).history.compression for still in Path("stills").iterdir()} == {history}
