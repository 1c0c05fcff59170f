import csv
import json
import os
import shutil
from pathlib import Path

import numpy as np
import pytest

from irisdesk.auditing import audit
from irisdesk.formats.folders import list_folder
from irisdesk.quality import Advice, FileAdvice, Limit
from tests.support.eyes import LEFT, RIGHT, seen


@pytest.fixture
def clean(save):
    for person in (1, 2, 3):
        for eye in (LEFT, RIGHT):
            for take in range(3):
                save(f"set/P{person}/{eye}/{take}.png", person, eye, take)
    return Path("set")


def findings(folder):
    return [
        (one.kind, one.subjects, [Path(path).relative_to(folder).as_posix() for path in one.paths])
        for one in audit(list_folder(folder)).findings
    ]


def test_a_clean_set_has_no_findings(clean):
    assert findings(clean) == []


def test_one_persons_folder_is_that_subject(clean):
    assert {(entry.subject, entry.eye) for entry in list_folder(clean / "P1")} == {("P1", LEFT), ("P1", RIGHT)}


def test_one_person_under_two_ids_is_one_finding(clean, save):
    save("set/Q/left/0.png", 1, RIGHT, 7), save("set/Q/right/0.png", 1, LEFT, 7)
    ((kind, subjects, paths),) = findings(clean)
    assert (kind, subjects, len(paths)) == ("duplicate_subject", ["P1", "Q"], 8)


@pytest.mark.parametrize(
    ("picture", "pose", "kind", "subjects"),
    [
        ((1, RIGHT, 7), {}, "swapped_eyes", ["P1"]),
        ((2, LEFT, 7), {}, "mixed_identity", ["P1", "P2"]),
        ((9, LEFT, 7), {}, "mixed_identity", ["P1"]),
        ((9, LEFT, 7), {"openness": 0.42}, "poor_quality", ["P1"]),
        ((1, LEFT, 7), {"openness": 0.0}, "poor_quality", ["P1"]),
    ],
)
def test_one_stray_image(clean, save, picture, pose, kind, subjects):
    save("set/P1/left/stray.png", *picture, **pose)
    assert findings(clean) == [(kind, subjects, ["P1/left/stray.png"])]


def test_a_repeated_and_an_unreadable_file(clean):
    shutil.copy("set/P1/left/0.png", "set/P1/left/copy.png")
    Path("set/P2/left/bad.png").touch()
    assert findings(clean) == [
        ("duplicate_file", ["P1"], ["P1/left/0.png", "P1/left/copy.png"]),
        ("unreadable", ["P2"], ["P2/left/bad.png"]),
    ]


def test_without_sides_a_subject_may_have_two_eyes_but_not_three(save):
    for number, (person, eye) in enumerate([(1, LEFT), (1, LEFT), (1, RIGHT), (1, RIGHT), (2, LEFT)]):
        save(f"set/A/{number}.png", person, eye, number)
    assert findings(Path("set")) == [("mixed_identity", ["A"], ["A/4.png"])]


def test_outliers_recaptures_and_what_if(clean, save):
    save("set/P1/left/small.png", 1, LEFT, 7, radius=60), save("set/P4/left/0.png", 4, radius=40)
    result = audit(list_folder(clean))
    assert [item.entry.path.name for item in result.outliers("iris_diameter", 2)] == ["0.png", "small.png"]
    assert [(item.entry.subject, item.quality.advice) for item in result.recaptures()] == [("P4", "Move closer.")]
    outcomes = [result.what_if("iris_diameter", Limit(least)) for least in (0, 95, 160, 999)]
    assert [(one.retakes, one.pairs, one.errors) for one in outcomes] == [
        (0, 21, 0),
        (1, 21, 0),
        (2, 18, 0),
        (20, 0, 0),
    ]


def test_the_reports_of_a_manifest_keep_text_as_text(cli, save):
    save("a.png"), save("b.png", 1, LEFT, 1), save("c.png", np.zeros((9, 9), np.uint8))
    Path("m.csv").write_text(
        "Path;Subject;Eye;Operator;Date\na.png;=1+1;OS;<b>x;25/03/2024\nb.png;007;L;Jo;04/03/2024\nc.png;007;R;Jo;\ngone.png;8;L;Jo;\n"
    )
    ran = cli("audit", "m.csv", "--out", "out", "--json")
    assert (ran.status, ran.row["images"], ran.row["usable"], ran.row["recaptures"]) == (0, 4, 2, 2)
    found = json.loads(Path("out/findings.json").read_text())
    assert [(one["kind"], one["subjects"]) for one in found] == [
        ("duplicate_subject", ["007", "=1+1"]),
        ("unreadable", ["8"]),
        ("poor_quality", ["007"]),
    ]
    table = list(csv.DictReader(Path("out/images.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["subject"], row["status"]) for row in table] == [
        ("'=1+1", "ok"),
        ("007", "ok"),
        ("007", "no_iris"),
        ("8", "unreadable"),
    ]
    again = next(csv.DictReader(Path("out/recapture.csv").read_text("utf-8-sig").splitlines()))
    assert (again["advice"], again["file_advice"]) == (Advice.NO_IRIS.english, FileAdvice.NO_IRIS.english)
    report = Path("out/report.html").read_text("utf-8")
    assert all(text in report for text in ("&lt;b&gt;x", "2024-03-04", "By operator"))
    assert not any(text in report for text in ("<b>", "http", "<img"))
    cli("audit", "m.csv", "--out", "out", "--images")
    assert "data:image/jpeg" in Path("out/report.html").read_text("utf-8")
    assert os.name == "nt" or Path("out/report.html").stat().st_mode & 0o077 == 0


def test_an_ambiguous_date_is_named_and_the_audit_goes_on(cli, save):
    Path("m.csv").write_text(f"path,subject,date\n{save('a.png')},A,03/04/2024")
    ran = cli("audit", "m.csv", "--out", "out")
    assert (ran.status, "'03/04/2024' is ambiguous" in ran.err) == (0, True)


def test_nothing_readable_still_gives_a_report(cli):
    Path("m.csv").write_text("path,subject\ngone.png,A")
    assert cli("audit", "m.csv", "--out", "out", "--json").row["unreadable"] == 1


def test_a_gallery_is_audited_from_its_images(cli, gallery):
    gallery.enroll("A", LEFT, seen()), gallery.enroll("B", LEFT, seen(2, radius=44), exception="far")
    row = cli("audit", "people.irisdb", "--out", "out", "--json").row
    assert (row["images"], row["poor_quality"]) == (2, 1)


def test_a_manifest_in_the_output_folder_is_never_written_over(cli, save):
    text = f"path,subject,eye\n{save('a.png')},A,left\n"
    Path("images.csv").write_text(text, "utf-8-sig")
    assert cli("audit", "images.csv", "--out", ".").is_one_line_fault("images.csv", "choose another name")
    assert Path("images.csv").read_text("utf-8-sig") == text
    assert [cli("audit", "images.csv", "--out", "out").status for _ in range(2)] == [0, 0]


def test_a_gallery_is_audited_under_any_name(cli, save):
    cli("enroll", save("a.png"), "--subject", "A", "--eye", "left", "--gallery", "people.db")
    assert cli("audit", "people.db", "--out", "out", "--json").row["usable"] == 1
