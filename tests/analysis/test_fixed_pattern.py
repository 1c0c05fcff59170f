from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from irisdesk import analyse
from irisdesk.analysis.fixed_pattern import PatternMonitor, Scene, Upkeep
from irisdesk.auditing import audit
from irisdesk.auditing.items import Item
from irisdesk.auditing.labels import group_by_eye, label_findings
from irisdesk.cameras import Origin
from irisdesk.formats.folders import list_folder
from irisdesk.formats.manifest import Entry
from irisdesk.liveness import Liveness
from irisdesk.quality import Advice
from irisdesk.recognition import Cause, Risk
from irisdesk.runtime.progress import silent
from irisdesk.station.frames import AnalysedFrame
from irisdesk.station.recognition import Outcome, RecognitionWorkflow, Verdict
from tests.support.eyes import LEFT, photo, seen
from tests.support.patterns import CHIN_REST, seen_through

FAINT_DIRT = "Mottle 4%"
VISITORS = range(1, 8)


def dirty(person):
    return seen_through(FAINT_DIRT, person, **CHIN_REST)


def advice(monitor, eyes):
    return [monitor.see(Scene.of([eye])) for eye in eyes]


@pytest.fixture
def visitors(save):
    for person in VISITORS:
        save(f"set/P{person}/left/0.png", dirty(person).image)
    return Path("set")


@pytest.fixture
def lookalikes(gallery):
    """Two strangers whom the dirt makes alike. The first is enrolled."""
    first, second = (seen_through("Mottle, added, fine", person, **CHIN_REST) for person in (1, 2))
    gallery.add_templates([("A", LEFT, first.template)])
    return first, second


def test_dirt_is_noticed_after_a_few_visitors_and_forgotten_once_it_is_wiped_off():
    monitor = PatternMonitor()
    told = advice(monitor, map(dirty, VISITORS))
    assert (told[:4], told[-1]) == ([None] * 4, Upkeep.CLEAN_CAMERA)
    assert advice(monitor, [analyse(np.zeros_like(photo())), seen(1, **CHIN_REST)]) == [Upkeep.CLEAN_CAMERA, None]


def test_a_clean_camera_and_someone_who_sits_still_raise_no_alarm():
    assert not any(advice(PatternMonitor(), (seen(person, **CHIN_REST) for person in VISITORS)))
    assert not any(advice(PatternMonitor(), [seen(1), seen(1, openness=0.7), seen(1, openness=0.85)] * 10))


def test_a_scene_holds_nothing_of_the_iris():
    eye = seen(1)
    inverted = replace(eye, image=np.where(eye.segmentation.mask(), 255 - eye.image, eye.image))
    assert (Scene.of([inverted]).grain == Scene.of([eye]).grain).all()


def test_an_audit_and_a_capture_say_that_the_camera_is_dirty(cli, visitors):
    result = audit(list_folder(visitors))
    assert any("fixed to the camera" in note for note in result.notes)
    assert not [finding for finding in result.findings if finding.kind == "duplicate_subject"]
    ran = cli("capture", "--camera", visitors, "--out", "out", "--json")
    assert (ran.row["upkeep"], Upkeep.CLEAN_CAMERA.english in ran.err) == ("clean_camera", True)


def test_an_audit_does_not_call_a_pair_in_doubt_two_people(lookalikes):
    entry = Entry(Path("a.png"), "A", LEFT)
    good = replace(seen().quality, score=90)
    items = [Item(entry, LEFT, good, one.template) for one in (*lookalikes, seen(3))]
    (finding,) = label_findings(items, group_by_eye(items, silent))
    assert finding.kind == "mixed_identity"
    assert not list(label_findings(items[:2], group_by_eye(items[:2], silent)))


def test_a_search_and_the_station_cannot_tell_and_say_why(gallery, lookalikes, cli, save):
    first, second = lookalikes
    workflow = RecognitionWorkflow(gallery)
    workflow.see(AnalysedFrame([second], 0, Origin.STILLS, liveness={second.eye: Liveness(override="a test")}))
    assert (workflow.state.outcome, workflow.state.cause) == (Outcome.CANNOT_TELL, Cause.CAMERA)
    ran = cli("compare", save("a.png", first.image), save("b.png", second.image), "--json")
    assert (ran.status, ran.row["decision"], ran.row["cause"]) == (1, "cannot_tell", "camera_pattern")


def test_the_window_words_both(operator, lookalikes, monkeypatch):
    monkeypatch.setattr("irisdesk.gui.pages.recognise.page.no_picture", lambda _: None)  # no camera to overrule it
    window = operator.open()
    found = operator.gallery.matcher.search(lookalikes[1].template, Risk())
    window.bridge.state_changed.emit(Verdict(Outcome.CANNOT_TELL, found=found))
    assert "Cannot tell" in operator.visible_text()
    assert Cause.CAMERA.english[1:] in operator.visible_text()
    analysed = AnalysedFrame([seen()], 0, upkeep=Upkeep.CLEAN_CAMERA)
    caption, _ = window.live._caption(SimpleNamespace(analysed=analysed, advice=Advice.GOOD))
    assert Upkeep.CLEAN_CAMERA.english in caption
