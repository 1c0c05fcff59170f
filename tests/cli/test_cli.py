import csv
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest

from irisdesk import Gallery
from irisdesk.cameras import Fault, v4l2
from irisdesk.quality import MEASURES
from irisdesk.runtime.diagnostics import log_path
from irisdesk.service import default_gallery_path
from tests.support.eyes import LEFT, PASSPHRASE, RIGHT, both_eyes, photo, seen
from tests.support.galleries import HERE

BLANK = np.full((120, 160), 90, np.uint8)
COMPARE_KEYS = {"distance", "threshold", "match", "decision", "presentation", "rotation_deg", "bits_compared"}


@pytest.mark.parametrize(
    ("other", "status", "decision"), [((1, LEFT, 1), 0, "match"), ((2,), 1, "no_match"), ((BLANK,), 1, "cannot_tell")]
)
def test_compare(cli, save, other, status, decision):
    files = save("a.png"), save("b.png", *other)
    ran = cli("compare", *files, "--json")
    assert (ran.status, ran.row["decision"], ran.row["match"]) == (status, decision, status == 0)
    assert ran.row.keys() >= COMPARE_KEYS
    assert cli("compare", *files).out.startswith(decision.replace("_", " "))


def test_compare_options(cli, save):
    files = save("both.png", both_eyes(1)), save("right.png", 1, RIGHT, 1)
    assert [cli("compare", *files, "--eye", eye).status for eye in ("right", "left")] == [0, 1]
    lax, strict = (cli("compare", *files, "--json", "--fmr", rate).row["threshold"] for rate in ("1e-4", "1e-9"))
    assert lax > strict
    cli("compare", *files, "--eye", "right", "--map", "map.png")
    blue, green, red = cv2.imread("map.png").mean(axis=(0, 1))
    assert green > blue > red


@pytest.mark.parametrize(
    ("content", "cause"), [(b"", "empty"), (b"hello", "not a PNG"), ("cut", "cut short"), (None, "no such file")]
)
@pytest.mark.parametrize(
    "command",
    ["compare good.png", "quality", "segment --out out", "enroll --subject A --eye left", "verify --subject A"],
)
def test_an_unreadable_file_gives_one_clear_line(cli, save, command, content, cause):
    good = Path(save("good.png")).read_bytes()
    if content is not None:
        Path("bad.png").write_bytes(good[:9000] if content == "cut" else content)
    assert cli(*command.split(), "bad.png", "--json").is_one_line_fault("bad.png", cause)
    assert not default_gallery_path().exists()


def test_quality_goes_on_past_bad_files_with_every_key_in_every_row(cli, save):
    save("in/=1.png"), save("in/b.png", BLANK), save("in/sub/d.png", both_eyes(2))
    Path("in/c.png").write_text("no")
    ran = cli("quality", "in", "--json", "--csv", "q.csv")
    assert ran.status == 0
    assert [(row["status"], row["eye"]) for row in ran.rows] == [
        ("ok", None),
        ("no_iris", None),
        ("unreadable", None),
        ("ok", "right"),
        ("ok", "left"),
    ]
    assert all(row.keys() == ran.rows[0].keys() and row["measures"].keys() == MEASURES.keys() for row in ran.rows)
    assert (
        ran.rows[0]["measures"]["gaze"].items()
        >= {"passed": True, "unit": "°", "direction": "lower", "maximum": 30}.items()
    )
    table = list(csv.DictReader(Path("q.csv").read_text("utf-8-sig").splitlines()))
    assert float(table[0]["gaze (°; lower is better; pass ≤ 30)"]) == ran.rows[0]["measures"]["gaze"]["value"]
    assert len(table) == len(cli("quality", "in").out.splitlines()) == 5
    assert [cli("quality", name).status for name in ("in/=1.png", "in/b.png")] == [0, 1]


def test_quality_never_writes_its_table_over_its_manifest(cli, save):
    Path("m.csv").write_text(f"path\n{save('a.png')}")
    assert cli("quality", "m.csv", "--csv", "./m.csv").is_one_line_fault("is an input")
    assert cli("quality", "m.csv", "--json").row["path"] == "a.png"


def test_segment_mirrors_folders_and_never_overwrites(cli, save):
    save("in/x/eye.png"), save("in/y/eye.png", 2), save("in/two.png", both_eyes(1))
    cv2.imwrite("in/x/eye.bmp", photo(3))
    assert cli("segment", "in", "--out", "out").status == 0
    masks = sorted(path.relative_to("out").as_posix() for path in Path("out").rglob("*.mask.png"))
    assert masks == ["two.left.mask.png", "two.right.mask.png", "x/eye-2.mask.png", "x/eye.mask.png", "y/eye.mask.png"]
    mask, overlay, strip = (
        cv2.imread(f"out/y/eye.{kind}.png", cv2.IMREAD_UNCHANGED) for kind in ("mask", "overlay", "strip")
    )
    assert (mask.shape, overlay.shape, strip.shape, set(np.unique(mask))) == (
        (480, 640),
        (480, 640, 3),
        (64, 512),
        {0, 255},
    )
    row = cli("segment", "in/y/eye.png", "--out", "out/y", "--json").row
    assert [Path(row[key]).name for key in ("mask", "strip_mask")] == ["eye-2.mask.png", "eye-2.strip-mask.png"]
    assert np.array_equal(cv2.imread(row["strip_mask"], 0), 255 * seen(2).segmentation.strip.usable)


def test_enrol_verify_identify_list_and_erase(cli, save):
    first, again, stranger = save("a.png"), save("b.png", 1, LEFT, 1), save("c.png", 2)
    ran = cli("enroll", first, "--subject", "007", "--eye", "left", "--operator", "Op", "--consent", "form", "--json")
    assert (ran.status, ran.row) == (
        0,
        {"path": first, "subject": "007", "eye": "left", "enrolled": True, "reason": None, "reason_code": None},
    )
    assert "cannot be recovered" in ran.err
    assert cli("enroll", again, "--subject", "008", "--eye", "left").status == 1

    verified = cli("verify", again, "--subject", "007", "--json")
    assert (verified.status, verified.row) == (0, cli("compare", first, again, "--json").row)
    assert cli("verify", stranger, "--subject", "007").status == 1
    assert cli("verify", again, "--subject", "nobody").is_one_line_fault("nobody is enrolled")

    rows = cli("identify", again, stranger, "gone.png", "--json").rows
    assert [(row["subject"], row["eye"]) for row in rows] == [("007", "left"), (None, None), (None, None)]
    assert rows[0]["distance"] == rows[0]["candidates"][0]["distance"] == verified.row["distance"]
    assert [cli("identify", name).status for name in (again, stranger)] == [0, 1]

    assert cli("gallery", "list", "--json").row.items() >= {"subject": "007", "eyes": ["left"]}.items()
    assert cli("gallery", "show", "007", "--json").row.items() >= {"consent": "form", "operator": "Op"}.items()
    assert cli("gallery", "erase", "007").status == 0
    assert cli("gallery", "list").out == ""
    log = cli("gallery", "log", "--json").rows
    assert (log[0]["operator"], log[0]["action"], log[-1]["action"]) == ("Op", "enrol", "erase")


def test_enrol_a_manifest_twice(cli, save):
    rows = [
        f"{save('a.png')};A;L",
        f"{save('b.png', both_eyes(2))};B;OD",
        "gone.png;C;L",
        f"{save('d.png', 1, LEFT, 1)};D;R",
        "a.png;;L",
    ]
    Path("m.csv").write_text("\n".join(["Path;Subject;Eye", *rows]))
    for _ in range(2):
        ran = cli("enroll", "--manifest", "m.csv", "--gallery", "g.irisdb", "--json")
        assert (ran.status, [row["enrolled"] for row in ran.rows]) == (0, [True, True, False, False, False])
    with Gallery.open("g.irisdb", PASSPHRASE) as gallery:
        assert [(person.id, person.eyes) for person in gallery.people] == [("A", (LEFT,)), ("B", (RIGHT,))]
    assert cli("identify", save("r.png", 2, RIGHT, 1), "--gallery", "g.irisdb", "--json").row["subject"] == "B"


def test_passphrase_and_gallery_faults(cli, gallery, monkeypatch):
    assert cli("gallery", "list").is_one_line_fault("no such gallery")
    monkeypatch.setenv("IRISDESK_PASSPHRASE", "wrong")
    assert cli("gallery", "list", "--gallery", "people.irisdb").is_one_line_fault("people.irisdb", "wrong passphrase")
    monkeypatch.delenv("IRISDESK_PASSPHRASE")
    assert cli("gallery", "list", "--gallery", "people.irisdb").is_one_line_fault("IRISDESK_PASSPHRASE")


@pytest.mark.parametrize("command", ["", "demo", "capture --out out"])
@pytest.mark.parametrize("source", ["63", "/dev/video63", "gone.mp4", "sim:nonsense", "text.mp4"])
def test_a_missing_camera_gives_one_clear_line(cli, command, source):
    Path("text.mp4").write_text("not a video")
    assert cli(*command.split(), "--camera", source).is_one_line_fault(source)


@pytest.mark.parametrize(
    ("code", "unwanted"), [("import irisdesk.cli", "numpy"), ("from irisdesk import *", "PySide6")]
)
def test_imports_stay_light(code, unwanted):
    assert (
        subprocess.run(
            [sys.executable, "-c", f"{code}; import sys; sys.exit({unwanted!r} in sys.modules)"], check=False
        ).returncode
        == 0
    )


def test_numba_loads_only_to_compare(save):
    code = (
        f"import irisdesk, sys; irisdesk.analyse({save('a.png')!r}), irisdesk.Gallery; sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_doctor_names_each_fix(cli, linux, monkeypatch):
    assert {row["check"]: row["status"] for row in cli("doctor", "--json").rows if row["check"] != "processor"} == {
        "display": "ok",
        "cameras": "note",
        "keyring": "note",
        "engine": "ok",
        "index": "ok",
        "log": "ok",
    }
    linux.plug("1-1", 0)
    monkeypatch.setattr(v4l2, "diagnose", lambda path: Fault.FORBIDDEN)
    ran = cli("doctor")
    assert (ran.status, "join the 'video' group" in ran.out) == (1, True)


def test_a_manifest_gives_names_and_consent_and_is_never_written_over(cli, save):
    Path("m.csv").write_text(f"Path,Subject,Eye,Name,Consent\n{save('a.png')},007,L,Ann,signed")
    cli("enroll", "--manifest", "m.csv", "--consent-means-yes", "Signed")
    assert cli("gallery", "show", "007", "--json").row.items() >= {"name": "Ann", "consent": "signed"}.items()
    assert cli("quality", "a.png", "--csv", "m.csv").is_one_line_fault("m.csv", "choose another name")
    assert [cli("quality", "a.png", "--csv", "q.csv").status for _ in range(2)] == [0, 0]


def test_analysing_starts_no_telemetry(save, tmp_path, monkeypatch):
    for variable in ("ORT_DISABLE_TELEMETRY", "XDG_CACHE_HOME", "CI"):
        monkeypatch.delenv(variable, raising=False)
    (tmp_path / "home").mkdir()
    subprocess.run([sys.executable, "-m", "irisdesk", "quality", save("a.png")], check=True)
    assert not list((tmp_path / "home").rglob("*onnxruntime*"))


def test_the_diagnostic_log_has_each_fault_and_nothing_about_anyone(cli, save, monkeypatch):
    cli("enroll", save("Secret.png"), "--subject", "Secret", "--eye", "left", "--name", "Secret")
    assert cli("gallery", "show", "Secret2").status == 2
    monkeypatch.setattr("irisdesk.service.people.erase", lambda *arguments: {}[arguments[2]])
    ran = cli("gallery", "erase", "Secret")
    text = log_path().read_text()
    assert (ran.status, str(log_path()) in ran.err, "Secret" in text) == (2, True, False)
    assert all(part in text for part in ("command=enroll", "InputError at", "KeyError at", "service/people.py"))


def test_identify_fuses_both_eyes_of_an_image(cli, save, gallery):
    alone = seen(1, LEFT, 1).template, seen(1, RIGHT, 1).template
    gallery.add_templates([("A", LEFT, alone[0]), ("A", RIGHT, alone[1]), ("Swapped", LEFT, seen(2, RIGHT).template)])
    rows = cli(
        "identify", save("both.png", both_eyes(1)), save("left.png"), save("2.png", both_eyes(2)), *HERE, "--json"
    ).rows
    assert [(row["subject"], row["fused"]) for row in rows] == [("A", True)] * 2 + [("A", False)] + [
        ("Swapped", True)
    ] * 2
    assert rows[0]["distance"] == rows[1]["distance"] < rows[2]["distance"]
    assert [entry.facts.get("eyes") for entry in gallery.log.entries()[1:]] == ["both", None, "both"]
    assert len(cli("identify", "both.png", *HERE).out.splitlines()) == 1
