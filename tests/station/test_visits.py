from dataclasses import replace

import cv2
import pytest

from irisdesk import Risk, analyse, analyse_eyes, compare
from irisdesk.cameras import Origin
from irisdesk.liveness import Liveness, State
from irisdesk.quality import STATION, Advice, Limit
from irisdesk.station.combining import RecentFrames
from irisdesk.station.frames import AnalysedFrame
from irisdesk.station.recognition import Outcome, RecognitionWorkflow
from tests.support.eyes import LEFT, LIVE, RIGHT, Presenter, both_eyes, frame_of, noisy, photo, seen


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


def with_glare(person, take):
    return analyse(cv2.circle(photo(person, LEFT, take, centre=320 + 240j).copy(), (390, 270), 36, 255, -1))


def show(bridge, eyes):
    for eye in eyes:
        bridge.now += bridge.step_s
        bridge.workflow.see(frame_of([eye], bridge.now))
    return bridge.workflow.state


def test_someone_is_verified_through_the_glare_of_their_glasses(bridge, gallery):
    frames = [with_glare(1, take) for take in range(3)]
    assert {frame.quality.advice_code for frame in frames} == {Advice.GLASSES}
    bridge.workflow = RecognitionWorkflow(gallery, claim="P1")
    assert show(bridge, frames).outcome is Outcome.RECOGNISED


def test_the_next_person_in_glasses_is_not_added_to_the_last(bridge):
    bridge.show(2)
    assert show(bridge, [with_glare(1, take) for take in range(3)]).subject == "P1"


def test_a_glare_limit_that_the_site_has_set_is_kept(bridge):
    strict = STATION.with_limit("glare", Limit(maximum=2))
    assert show(bridge, [analyse(with_glare(1, take).image, policy=strict) for take in range(3)]).subject is None


def test_poor_frames_end_in_their_cause_and_never_in_a_stranger(bridge):
    bridge.step_s, frames = 0.5, [with_glare(3, take) for take in range(2)]
    assert show(bridge, frames * 5).outcome is Outcome.LOOKING
    verdict = show(bridge, frames * 5)
    assert (verdict.outcome, verdict.advice) == (Outcome.CANNOT_TELL, Advice.GLASSES)
    assert bridge.show(1).outcome is Outcome.RECOGNISED


@pytest.mark.parametrize("side", [LEFT, RIGHT])
def test_a_claim_is_tried_with_both_eyes_in_view_but_not_with_one_that_shows_no_life(gallery, side):
    gallery.enroll("P1", side, seen(1, side, 9))
    frames = [analyse_eyes(both_eyes(1, take)) for take in range(3)]
    for state in (State.LIVE, State.UNKNOWN):
        workflow, liveness = RecognitionWorkflow(gallery, claim="P1"), {side: Liveness(state), side.opposite: LIVE}
        for take, eyes in enumerate(frames):
            workflow.see(AnalysedFrame(eyes, take / 10, liveness=liveness))
        assert (workflow.state.outcome is Outcome.RECOGNISED) is (state is State.LIVE)


def test_frames_too_noisy_alone_are_recognised_together(bridge):
    eye = seen(1, LEFT, 0)
    unlike_the_enrolled = noisy(eye.template, 0.375, seed=99)
    frames = [replace(seen(1, LEFT, take), template=noisy(unlike_the_enrolled, 0.24, seed=take)) for take in range(8)]
    assert not any(compare(seen(1, LEFT, 9).template, frame.template, Risk(frame=2)).match for frame in frames)
    assert show(bridge, frames).outcome is Outcome.RECOGNISED


def test_frames_are_combined_only_with_those_of_the_same_eye():
    recent, own = RecentFrames(), [seen(2, take=take).template for take in range(2)]
    for template in (own[0], *(seen(1, take=take).template for take in range(5)), own[1]):
        recent.add(template)
    assert recent.of_newest_eye(Risk()) == own[::-1]
    assert not compare(seen(1).template, recent.combined(Risk())).match
