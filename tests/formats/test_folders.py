import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from irisdesk.core.errors import InputError
from irisdesk.formats.folders import MAX_DEPTH, list_folder, list_images
from irisdesk.formats.labels import label_notes
from irisdesk.formats.layouts import Placed, label_by_shape
from irisdesk.formats.manifest import Labelling
from tests.support.eyes import photo


def tree(names):
    """An empty image in each of these folders, unless a file is named."""
    for name in names.split():
        path = Path("set", name if "." in name else f"{name}/a.png")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    return Path("set")


def labels(entries):
    return " ".join(f"{entry.subject}:{entry.eye[0]}" for entry in entries)


@pytest.mark.parametrize(
    ("name", "subject", "eye"),
    [
        ("007/L/S2007L01.jpg", "007", "left"),
        ("012/06_R.bmp", "012", "right"),
        ("3/right/1.bmp", "3", "right"),
        ("site/ann/Left/day2/a.PNG", "site/ann", "left"),
        ("001/001_1_2.jpg", "001", "unknown"),
        ("left/007/day1/a.png", "007", "left"),
        ("carl/portrait.png", "carl", "unknown"),
    ],
)
def test_folder_layouts_label_their_images(tmp_path, name, subject, eye):
    (tmp_path / name).parent.mkdir(parents=True)
    (tmp_path / name).touch()
    (tmp_path / "._resource.jpg").touch()
    assert [(entry.subject, entry.eye) for entry in list_folder(tmp_path)] == [(subject, eye)]


@pytest.mark.parametrize(
    ("name", "subject", "session"),
    [
        ("007/Visit 2/a.png", "007", "Visit 2"),
        ("session1/007/left/a.png", "007", "session1"),
        ("007/2026-03-25/R/a.png", "007", "2026-03-25"),
        ("001/2/001_2_4.bmp", "001", "2"),
        ("day1/007/a.png", "day1/007", ""),
        ("12/3/a.png", "12/3", ""),
    ],
)
def test_a_visit_is_not_another_subject(tmp_path, name, subject, session):
    (tmp_path / name).parent.mkdir(parents=True)
    (tmp_path / name).touch()
    (entry,) = list_folder(tmp_path)
    assert (entry.subject, entry.session) == (subject, session)
    assert any("were read as" in note for note in label_notes([entry])) == ("/" in subject)


def test_frames_are_listed_in_counting_order(tmp_path):
    for number in (10, 9, 100):
        (tmp_path / f"frame{number}.png").touch()
    assert [entry.path.stem for entry in list_folder(tmp_path)] == ["frame9", "frame10", "frame100"]


@pytest.mark.parametrize(
    ("folders", "expected"),
    [
        ("LT OS RE", "LT:u OS:u RE:u"),
        ("AB OS/OS_1.png OS/OS_R.png", "AB:u OS:u OS:r"),
        ("LT/L LT/R RT/L", "LT:l LT:r RT:l"),
        ("LT/left RT/left", "LT:l RT:l"),
        ("left/LT left/RT right/LT", "LT:l RT:l LT:r"),
        ("L/AB L/LT R/AB", "AB:l LT:l AB:r"),
        ("left right", "set:l set:r"),
        ("OD OS", "set:r set:l"),
        ("ann/OS bo/OD", "ann:l bo:r"),
        ("1/L 1/R 1/unknown 2/left 3", "1:l 1:r 1:u 2:l 3:u"),
        ("session1/left/7 session1/left/8", "7:l 8:l"),
        ("7/left/raw 7/right/raw", "7:l 7:r"),
        ("#REF! 1.23457E+11/a.png 7 unknown", ":u :u 7:u :u"),
    ],
)
def test_the_whole_tree_tells_people_from_sides(folders, expected):
    assert sorted(labels(list_folder(tree(folders))).split()) == sorted(expected.split())


@pytest.mark.parametrize(
    ("folders", "layout", "expected"),
    [
        ("LT RE", "subject", "LT:u RE:u"),
        ("OS", "eye", "set:l"),
        ("AB LT RT", "Subject/file", "AB:u LT:u RT:u"),
        ("LT/L RT/L", "subject/eye", "LT:l RT:l"),
        ("a/LT b/RE", "skip/subject", "LT:u RE:u"),
        ("L/LT R/LT", "eye/subject", "LT:l LT:r"),
        ("north/7 south/7", "site/subject", "north/7:u south/7:u"),
        ("day1/7/L day2/7/L", "session/subject/eye", "7:l 7:l"),
        ("7/am/1_L.png 7/pm/1_R.png", "subject/session", "7:l 7:r"),
        ("north/left/7 north/left/8", "*/eye/subject", "7:l 8:l"),
        ("7/face 7/left", "subject", "7:u 7:u"),
        ("visit1/left visit2/left", "session/eye", "set:l set:l"),
    ],
)
def test_an_unclear_layout_stops_only_what_needs_labels(folders, layout, expected):
    root = tree(folders)
    with pytest.raises(InputError, match=r"set: the folders? '.*--layout"):
        list_folder(root)
    unlabelled = list_images([root])
    assert [(entry.subject, "--layout" in entry.problem) for entry in unlabelled] == [("", True)] * len(folders.split())
    assert labels(list_images([root], Labelling.parse([], layout), need_labels=True)) == expected


@given(st.sets(st.sampled_from(["LT", "RT", "OS", "OD", "LE", "RE", "L", "AB", "007", "ann"]), min_size=3), st.data())
def test_people_are_never_merged_or_split_whatever_their_initials(people, data):
    shape = data.draw(st.sampled_from(["{0}", "{0}/{1}", "{1}/{0}", "{0}/visit1/{1}"]))
    sides = data.draw(st.sampled_from([("left", "right"), ("L", "R"), ("OS", "OD")]))
    truth = {shape.format(person, side): person for person in sorted(people) for side in sides}
    try:
        entries = label_by_shape([Placed(Path(name, "1.png"), Path(name).parts) for name in truth], "set")
    except InputError:
        assert sides[0] != "left" or shape == "{0}"
    else:
        assert [entry.subject for entry in entries] == list(truth.values())


def test_a_stated_layout_names_what_does_not_fit_it():
    root = tree("north/7 stray")
    placed, stray = list_folder(root, Labelling.parse([], "camera/subject"))
    assert (placed.camera, placed.subject, stray.subject) == ("north", "7", "")
    assert "--layout camera/subject" in stray.problem
    with pytest.raises(InputError, match="north/7: '7' is not an eye"):
        list_folder(root, Labelling.parse([], "subject/eye"))


def test_columns_go_to_manifests_and_a_layout_to_folders():
    root, labelling = tree("north/7"), Labelling.parse(["subject=Nr"], "site/subject")
    Path("m.csv").write_text("path,Nr\na.png,8")
    assert labels(list_images([root, Path("m.csv")], labelling)) == "north/7:u 8:u"
    with pytest.raises(InputError, match="--column is for a manifest"):
        list_images([root], labelling)


@pytest.mark.skipif(os.name == "nt", reason="links need privileges")
def test_linked_folders_are_read_once_and_loops_end():
    root = tree("7 ../elsewhere/8/a.png ../elsewhere/9/a.png")
    for link, target in {"8": "../elsewhere/8", "1": "7", "7/up": "..", "top": "..", "8/up": "..", "me": "me"}.items():
        (root / link).symlink_to(target)
    listing = list_folder(root)
    assert labels(listing) == "7:u 8:u"
    assert [path.name for path in listing.skipped] == ["1", "up", "up", "me", "top"]


def test_folders_nested_too_deep_are_refused():
    with pytest.raises(InputError, match="nested more than 100 deep"):
        list_images([tree("a/" * MAX_DEPTH + "a")])


def test_an_audit_accounts_for_every_file(cli):
    for suffix in ("jfif", "webp", "avif"):
        Image.fromarray(photo()).save(tree("7/Thumbs.db README.md") / f"7/eye.{suffix}", quality=95)
    Path("set/7/phone.HEIC").write_bytes(b"\0\0\0\x18ftypheic" + bytes(40))
    counts = cli("audit", "set", "--out", "out", "--json").row
    assert (counts["images"], counts["usable"], counts["unreadable"]) == (4, 3, 1)
    report = Path("out/report.html").read_text("utf-8")
    assert all(text in report for text in ("HEIC images are not read", "as images (2)", "Thumbs.db", "README.md"))


@pytest.mark.parametrize(("name", "cause"), [("a.ZIP", "an archive"), ("a.tar.gz", "an archive"), ("a.ods", ".xlsx")])
def test_archives_and_other_spreadsheets_are_named(name, cause):
    path = tree(name) / name
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        list_images([path])
    with pytest.raises(InputError, match=f"no images in this folder, only {name}"):
        list_images([path.parent])
