import pytest

from irisdesk import analyse_eyes
from irisdesk.cameras import Origin
from irisdesk.liveness import Liveness, State
from irisdesk.station.recognition import Outcome, Recognition
from irisdesk.station.sight import Sight
from tests.eyes import LEFT, RIGHT, Presenter, both_eyes, seen, sight_of


@pytest.fixture
def desk(gallery):
    for person, eye in ((1, LEFT), (1, RIGHT), (2, LEFT)):
        gallery.enroll(f"P{person}", eye, seen(person, eye, 9), name=f"Name {person}")
    return Presenter(Recognition(gallery), 0.04)


def test_a_name_needs_three_different_agreeing_frames(desk, gallery):
    assert desk.show(1, takes=[0, 0, 0, 1]).outcome is Outcome.PENDING
    verdict = desk.show(1, takes=[2, 3])
    assert (verdict.outcome, verdict.subject, verdict.name) == (Outcome.RECOGNISED, "P1", "Name 1")
    assert [entry.subject for entry in gallery.log.entries() if entry.action == "identify"] == ["P1"]


def test_the_verdict_outlasts_a_blink_and_resets_when_the_person_leaves(desk):
    desk.show(1)
    assert desk.show(1, takes=[0] * 8, openness=0.0).outcome is Outcome.RECOGNISED
    verdict = desk.show(1, takes=[0] * 25, openness=0.0)
    assert (verdict.outcome, verdict.subject, verdict.probe) == (Outcome.NOBODY, None, None)


def test_the_verdict_resets_when_the_camera_stops(desk):
    desk.show(1)
    assert desk.wait(1.5).outcome is Outcome.NOBODY


@pytest.mark.parametrize("pose", [{}, {"radius": 44}], ids=["clear", "poor"])
def test_the_next_person_never_inherits_a_name(desk, pose):
    desk.show(1)
    assert desk.show(3, takes=[0], **pose).subject is None


def test_a_stranger_is_turned_away_and_logged_once(desk, gallery):
    assert desk.show(3, takes=range(9)).outcome is Outcome.STRANGER
    assert [entry.detail for entry in gallery.log.entries() if entry.action == "identify"] == ["no match; origin: live"]


def test_a_visit_without_a_usable_frame_is_a_failure_to_acquire(desk, gallery):
    assert desk.show(1, radius=40).outcome is Outcome.LOOKING
    desk.wait(2)
    assert gallery.log.counts()["failure_to_acquire"] == 1


def test_a_claim_is_held_against_that_person_alone(desk, gallery):
    desk.workflow = Recognition(gallery, claim="p2")
    assert desk.show(1, takes=range(6)).outcome is Outcome.STRANGER
    assert desk.show(2).subject == "P2"
    desk.workflow = Recognition(gallery, claim="P9")
    assert desk.show(2).outcome is Outcome.UNKNOWN_ID


def test_each_still_is_judged_alone(desk):
    for time, (person, outcome) in enumerate([(1, Outcome.RECOGNISED), (3, Outcome.STRANGER), (2, Outcome.RECOGNISED)]):
        desk.workflow.see(Sight([seen(person)], time / 10, Origin.STILLS))
        assert desk.workflow.state.outcome is outcome


def test_both_eyes_in_view_are_fused(desk):
    for take in range(3):
        desk.workflow.see(sight_of(analyse_eyes(both_eyes(1, take)), take / 10))
    verdict = desk.workflow.state
    assert (verdict.outcome, verdict.subject) == (Outcome.RECOGNISED, "P1")
    assert verdict.found.match.comparison.bits_compared > seen().template.bits


def test_an_override_is_logged_even_if_the_person_was_recognised_earlier_in_the_visit(desk, gallery):
    desk.show(1)
    desk.liveness = Liveness(State.SUSPECT)
    assert desk.show(1).outcome is Outcome.SUSPECT
    desk.liveness = Liveness(State.SUSPECT, override="it is her")
    assert desk.show(1).subject == "P1"
    assert gallery.log.entries()[-1].detail.endswith("liveness overridden: it is her")
