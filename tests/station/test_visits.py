import pytest

from irisdesk import analyse_eyes, compare
from irisdesk.cameras import Origin
from irisdesk.liveness import Liveness, State
from irisdesk.station.frames import AnalysedFrame
from irisdesk.station.recognition import Outcome, RecognitionWorkflow
from tests.support.eyes import LEFT, RIGHT, Presenter, both_eyes, frame_of, seen


@pytest.fixture
def bridge(gallery):
    for person, eye in ((1, LEFT), (1, RIGHT), (2, LEFT)):
        gallery.enroll(f"P{person}", eye, seen(person, eye, 9), name=f"Name {person}")
    return Presenter(RecognitionWorkflow(gallery), 0.04)


def test_a_name_needs_three_different_agreeing_frames(bridge, gallery):
    assert bridge.show(1, takes=[0, 0, 0, 1]).outcome is Outcome.PENDING
    verdict = bridge.show(1, takes=[2, 3])
    assert (verdict.outcome, verdict.subject, verdict.name) == (Outcome.RECOGNISED, "P1", "Name 1")
    assert [entry.subject for entry in gallery.log.entries() if entry.action == "identify"] == ["P1"]


def test_the_verdict_outlasts_a_blink_and_resets_when_the_person_leaves(bridge):
    bridge.show(1)
    assert bridge.show(1, takes=[0] * 8, openness=0.0).outcome is Outcome.RECOGNISED
    verdict = bridge.show(1, takes=[0] * 25, openness=0.0)
    assert (verdict.outcome, verdict.subject, verdict.probe) == (Outcome.NOBODY, None, None)


def test_the_verdict_resets_when_the_camera_stops(bridge):
    bridge.show(1)
    assert bridge.wait(1.5).outcome is Outcome.NOBODY


@pytest.mark.parametrize("pose", [{}, {"radius": 44}], ids=["clear", "poor"])
def test_the_next_person_never_inherits_a_name(bridge, pose):
    bridge.show(1)
    assert bridge.show(3, takes=[0], **pose).subject is None


def test_a_stranger_is_turned_away_and_logged_once(bridge, gallery):
    assert bridge.show(3, takes=range(9)).outcome is Outcome.STRANGER
    assert [entry.detail for entry in gallery.log.entries() if entry.action == "identify"] == [
        "outcome: no_match; origin: live"
    ]


def test_a_visit_without_a_usable_frame_is_a_failure_to_acquire(bridge, gallery):
    assert bridge.show(1, radius=40).outcome is Outcome.LOOKING
    bridge.wait(2)
    assert gallery.log.counts()["failure_to_acquire"] == 1


def test_a_claim_is_held_against_that_person_alone(bridge, gallery):
    bridge.workflow = RecognitionWorkflow(gallery, claim="p2")
    assert bridge.show(1, takes=range(6)).outcome is Outcome.STRANGER
    assert bridge.show(2).subject == "P2"
    bridge.workflow = RecognitionWorkflow(gallery, claim="P9")
    assert bridge.show(2).outcome is Outcome.UNKNOWN_ID


def test_each_still_is_judged_alone(bridge):
    for time, (person, outcome) in enumerate([(1, Outcome.RECOGNISED), (3, Outcome.STRANGER), (2, Outcome.RECOGNISED)]):
        bridge.workflow.see(AnalysedFrame([seen(person)], time / 10, Origin.STILLS))
        assert bridge.workflow.state.outcome is outcome


def test_both_eyes_in_view_are_fused(bridge):
    for take in range(3):
        bridge.workflow.see(frame_of(analyse_eyes(both_eyes(1, take)), take / 10))
    verdict = bridge.workflow.state
    assert (verdict.outcome, verdict.subject) == (Outcome.RECOGNISED, "P1")
    assert verdict.found.match.comparison.bits_compared > seen().template.bits
    assert compare(verdict.reference, verdict.probe.template).match


def test_an_override_is_logged_even_if_the_person_was_recognised_earlier_in_the_visit(bridge, gallery):
    bridge.show(1)
    bridge.liveness = Liveness(State.SUSPECT)
    assert bridge.show(1).outcome is Outcome.SUSPECT
    bridge.liveness = Liveness(State.SUSPECT, override="it is her")
    assert bridge.show(1).subject == "P1"
    assert gallery.log.entries()[-2].detail == "check: liveness; reason: it is her"
