"""The manual's examples run as written, and its tables and links are true."""

import itertools
import re
import shlex
import tomllib
from pathlib import Path

import pytest

from irisdesk import load_policy
from irisdesk.cameras.simulated import SCENES
from irisdesk.enrolment import Refusal
from irisdesk.formats.manifest import read_manifest
from irisdesk.quality import MEASURES, SCORE

PROJECT = Path(__file__).parents[1]
DOCS = PROJECT / "docs"
PAGES = [PROJECT / "README.md", *sorted(DOCS.glob("*.md"))]


def blocks(page):
    return re.findall(r"^```(python|sh|toml|csv)\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name)
def test_examples_run(page, cli, monkeypatch):
    exec(blocks(DOCS / "commands.md")[0][1], {})  # makes the sample images
    for language, text in blocks(page):
        Path("example").write_text(text, "utf-8")
        if language == "python":
            exec(text, {})
        elif language == "toml":
            assert load_policy("example").limits
        elif language == "csv":
            assert read_manifest(Path("example"))[0].path.exists()
        else:
            for variable, value in re.findall(r'^export (\w+)="(.*)"', text, re.MULTILINE):
                monkeypatch.setenv(variable, value)
            for line in re.findall(r"^irisdesk (.*)", text, re.MULTILINE):
                ran = cli(*shlex.split(line, comments=True))
                assert ran.status == 0, (line, ran.err)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-")) for heading in headings]


def test_the_tables_agree_with_the_code():
    quality, cameras = ((DOCS / name).read_text("utf-8") for name in ("quality.md", "cameras.md"))
    for one in (SCORE, *MEASURES.values()):
        cells = f"`{one.name}`", one.unit, one.direction, one.station, one.iso or "none", one.advice.english
        assert " | ".join(map(str, cells)) in quality
    assert all(f"`{scene}`" in cameras for scene in SCENES)


def test_the_diagram_shows_every_package_in_the_order_of_the_layers():
    diagram = re.search(r"```text\n(.*?)```", (DOCS / "architecture.md").read_text("utf-8"), re.DOTALL)[1]
    shown = re.findall(r"\w+", " ".join(re.findall(r"│(.*)│", diagram)))
    contract = tomllib.loads((PROJECT / "pyproject.toml").read_text())["tool"]["importlinter"]["contracts"][0]
    assert shown == re.findall(r"\w+", " ".join(contract["layers"]))
    assert set(shown) == {path.parent.name for path in PROJECT.glob("irisdesk/*/__init__.py")}


def test_the_manual_explains_every_reason_for_holding_a_person_back_from_a_list():
    of_the_window = {Refusal.CONSENT_NEEDED, Refusal.ID_TAKEN, Refusal.NOT_ENROLLED}
    held_back = set(itertools.takewhile(lambda code: code is not Refusal.NO_IMAGE, Refusal)) - of_the_window
    assert [code for code in held_back if f"`{code}`" not in (DOCS / "enrolling.md").read_text("utf-8")] == []
