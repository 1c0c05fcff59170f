import csv
from pathlib import Path

import pytest

from irisdesk.auditing import audit
from irisdesk.auditing.items import Item
from irisdesk.auditing.sides import side_findings
from irisdesk.formats.folders import list_folder
from irisdesk.formats.manifest import Entry
from tests.support.eyes import LEFT, RIGHT, sided_photo


def audited(save, swapped):
    for person in (1, 2, 3):
        for eye, other in ((LEFT, RIGHT), (RIGHT, LEFT)):
            save(f"set/P{person}/{other if person in swapped else eye}/0.png", sided_photo(person, eye))
    result = audit(list_folder(Path("set")))
    found = [(one.subjects, len(one.paths)) for one in result.findings if one.kind == "swapped_eyes"]
    return found, sum("mirrors" in note for note in result.notes)


@pytest.mark.parametrize(("swapped", "expected"), [((), ([], 0)), ((2,), ([(["P2"], 2)], 0)), ((1, 2, 3), ([], 1))])
def test_a_subject_swapped_throughout_is_a_finding_and_a_whole_set_is_a_note(save, swapped, expected):
    assert audited(save, swapped) == expected


def subject(name, left, right, camera=""):
    return [
        Item(Entry(f"{name}-{eye}-{take}", Path(), subject=name, eye=eye, camera=camera), eye, leftness=odds)
        for eye, images in ((LEFT, left), (RIGHT, right))
        for take, odds in enumerate(images)
    ]


@pytest.mark.parametrize(
    ("left", "right", "found"),
    [
        ([-4], [4], True),
        ([-5, -5, 1], [3], True),
        ([-9], [], True),
        ([-4] * 20, [], False),
        ([-9] * 20, [-1], False),
        ([-1], [1], False),
        ([0], [0], False),
    ],
)
def test_each_eye_counts_once_and_they_must_agree(left, right, found):
    assert bool(side_findings(subject("A", left, right))[0]) is found


def test_one_mirroring_camera_is_named_and_so_is_the_odd_one_out_on_it():
    items = [item for name in "ABCD" for item in subject(name, [-6], [6], "north")] + subject("E", [6], [-6], "north")
    items += [item for name in "FGHIJK" for item in subject(name, [6], [-6], "south")]
    (finding,), (note,) = side_findings(items)
    assert (finding.subjects, "4 of the 5" in note, "camera north" in note) == (["E"], True, True)


def test_quality_gives_the_apparent_eye_beside_the_label(cli, save):
    save("in/A/left/1.png", sided_photo(1, RIGHT)), save("in/A/left/2.png")
    rows = cli("quality", "in", "--json", "--csv", "q.csv").rows
    assert [(row["eye"], row["apparent_eye"]) for row in rows] == [("left", "right"), ("left", None)]
    table = csv.DictReader(Path("q.csv").read_text("utf-8-sig").splitlines())
    assert [row["apparent_eye"] for row in table] == ["right", ""]
