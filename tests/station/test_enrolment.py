from dataclasses import replace

import pytest

from irisdesk import Consent, analyse_eyes
from irisdesk.core.errors import InputError, RoleError
from irisdesk.quality import Advice
from irisdesk.station.capture import Capture, PassedOver
from irisdesk.station.enrolment import Details, EnrolmentWorkflow, Step
from irisdesk.station.frames import AnalysedFrame, Coach
from tests.support.eyes import LEFT, RIGHT, Presenter, both_eyes, frame_of, seen
from tests.support.galleries import VERBAL, file_of, put_on_list, with_accounts

FRESH = range(3, 6)


class Sitting(Presenter):
    def __init__(self, gallery, subject="S1", replacing=False):
        super().__init__(EnrolmentWorkflow(gallery))
        self.workflow.begin(self.workflow.state.turn, Details("Op", subject, "Ann", VERBAL, replacing))

    def give(self, person, *eyes):
        for eye in eyes or (LEFT, RIGHT):
            if self.workflow.state.conflict:
                break
            assert self.show(person, eye).step is Step.REVIEW
            self.workflow.accept(self.workflow.state.turn)
        return self.workflow.state


def test_the_whole_flow_stores_nothing_until_its_end(gallery):
    sitting = Sitting(gallery)
    assert sitting.give(1).step is Step.CONFIRM
    assert (len(gallery.people), gallery.log.entries()) == (0, [])
    state = sitting.show(1, LEFT, FRESH)
    assert (state.step, state.saved, state.details, state.shots) == (Step.DETAILS, "S1", None, {})
    person = gallery.people.get("S1")
    assert (person.name, person.consent.method, person.operator, person.eyes) == ("Ann", "verbal", "Op", (LEFT, RIGHT))
    assert [eye.samples for eye in gallery.people.eyes("S1")] == [3, 3]
    assert gallery.identify(seen(1, LEFT, 7).template).subject == "S1"
    sitting.workflow.resume()
    assert (sitting.workflow.state.saved, sitting.workflow.state.message) == ("", None)


@pytest.mark.parametrize(("operator", "subject", "cause"), [("", "S", "operator"), ("Op", " ", "ID")])
def test_empty_details_are_refused(gallery, operator, subject, cause):
    enrolment = EnrolmentWorkflow(gallery)
    with pytest.raises(InputError, match=cause):
        enrolment.begin(0, Details(operator, subject, "", VERBAL))
    assert enrolment.state.step is Step.DETAILS


@pytest.mark.parametrize(
    ("subject", "consent", "code"),
    [
        ("S", Consent(), "consent_needed"),
        ("S", Consent(False), "consent_refused"),
        ("old", VERBAL, "id_taken"),
        ("gone", VERBAL, "erased"),
        ("#REF!", VERBAL, "mangled_id"),
    ],
)
def test_the_rules_are_asked_before_any_picture_is_taken(gallery, subject, consent, code):
    gallery.enroll("OLD", LEFT, seen(2)), gallery.enroll("GONE", LEFT, seen(3)), gallery.people.erase("GONE")
    enrolment = EnrolmentWorkflow(gallery)
    enrolment.begin(0, Details("Op", subject, "", consent))
    assert (enrolment.state.step, enrolment.state.message.code) == (Step.DETAILS, code)


def test_an_enrolment_s_operator_is_named_for_that_enrolment_only(gallery):
    gallery.enroll("OLD", LEFT, seen(take=9))
    sitting = Sitting(gallery)
    sitting.give(1)
    sitting.workflow.cancel()
    gallery.people.erase("OLD")
    assert [(one.action, one.operator) for one in gallery.log.entries()[1:]] == [
        ("duplicate", "Op"),
        ("attempt", "Op"),
        ("erase", gallery.operator),
    ]


def test_marking_an_eye_missing_twice_marks_one(gallery):
    enrolment = Sitting(gallery).workflow
    turn = enrolment.state.turn
    enrolment.mark_missing(turn, "patch"), enrolment.mark_missing(turn, "patch")
    assert (enrolment.state.step, enrolment.state.eye, enrolment.state.missing) == (
        Step.CAPTURE,
        RIGHT,
        {LEFT: "patch"},
    )


def test_someone_erased_elsewhere_during_their_re_enrolment_is_not_stored(gallery):
    gallery.enroll("S1", LEFT, seen(1, LEFT, 9))
    sitting = Sitting(gallery, replacing=True)
    sitting.give(1)
    gallery.people.erase("S1")
    assert (sitting.show(1, LEFT, FRESH).step, len(gallery.people)) == (Step.NOT_CONFIRMED, 0)


def test_one_eye_is_not_enough_until_the_other_is_marked_missing(gallery):
    sitting = Sitting(gallery)
    sitting.give(1, LEFT)
    state = sitting.show(1, LEFT, FRESH)
    assert (state.step, state.eye, state.message) == (Step.CAPTURE, RIGHT, PassedOver.OTHER_EYE.about())
    with pytest.raises(InputError, match="reason"):
        sitting.workflow.mark_missing(sitting.workflow.state.turn, " ")
    sitting.workflow.mark_missing(sitting.workflow.state.turn, "eye patch")
    assert sitting.show(1, LEFT, FRESH).saved == "S1"
    assert (gallery.people.get("S1").eyes, gallery.people.missing_eyes("S1")) == ((LEFT,), {RIGHT: "eye patch"})


def test_two_missing_eyes_are_a_failure_to_enrol(gallery):
    enrolment = Sitting(gallery).workflow
    enrolment.mark_missing(enrolment.state.turn, "none"), enrolment.mark_missing(enrolment.state.turn, "none")
    assert (enrolment.state.step, len(gallery.people), gallery.log.counts()["failure_to_enrol"]) == (Step.DETAILS, 0, 1)


def test_a_timeout_names_the_commonest_failure_and_a_retry_always_works(gallery):
    sitting = Sitting(gallery)
    assert sitting.wait(21).message == PassedOver.NO_PICTURES.about()
    for _ in range(20):
        sitting.workflow.retry(sitting.workflow.state.turn)
        sitting.show(1, takes=[0], radius=40), sitting.show(1, openness=0.0)
        state = sitting.wait(21)
        assert (state.step, state.message) == (Step.TIMED_OUT, Advice.NO_IRIS.about())
        sitting.workflow.retry(sitting.workflow.state.turn)
        assert sitting.show(1).step is Step.REVIEW
    sitting.workflow.cancel()
    assert gallery.log.counts() == {"eyes": 0, "captures": 20, "failure_to_capture": 21, "failure_to_enrol": 1}


def test_a_poor_eye_is_accepted_only_with_a_reason(gallery):
    sitting = Sitting(gallery)
    sitting.show(1, openness=0.45)
    assert sitting.wait(21).message == Advice.OPEN_WIDER.about()
    with pytest.raises(InputError, match="reason"):
        sitting.workflow.accept(sitting.workflow.state.turn)
    sitting.workflow.accept(sitting.workflow.state.turn, "ptosis")
    sitting.workflow.mark_missing(sitting.workflow.state.turn, "patch")
    assert sitting.show(1, LEFT, FRESH, openness=0.45).saved == "S1"
    assert gallery.people.eyes("S1")[0].exception == "ptosis"
    assert gallery.log.counts()["failure_to_extract"] == 1


def test_a_double_click_accepts_once(gallery):
    sitting = Sitting(gallery)
    sitting.give(1, LEFT)
    (
        sitting.workflow.accept(sitting.workflow.state.turn),
        sitting.workflow.retry(sitting.workflow.state.turn),
        sitting.workflow.overrule(sitting.workflow.state.turn, "x"),
    )
    assert (sitting.workflow.state.step, list(sitting.workflow.state.shots)) == (Step.CAPTURE, [LEFT])


def test_a_duplicate_on_the_other_side_is_shown_and_can_be_overruled(gallery):
    gallery.enroll("OLD", RIGHT, seen(1, LEFT, 9), name="Bo")
    sitting = Sitting(gallery)
    conflict = sitting.give(1).conflict
    assert (conflict.eye, conflict.other.subject, conflict.other_name, conflict.is_duplicate) == (
        LEFT,
        "OLD",
        "Bo",
        True,
    )
    assert (conflict.other_eye.image == seen(1, LEFT, 9).image).all()
    sitting.workflow.overrule(sitting.workflow.state.turn, "the old record is mislabelled")
    sitting.give(1, RIGHT)
    assert sitting.show(1, LEFT, FRESH).saved == "S1"
    assert gallery.log.entries()[-2].detail == "check: duplicate; other: OLD; reason: the old record is mislabelled"


def test_someone_enrolled_elsewhere_in_the_meantime_is_caught(gallery):
    sitting = Sitting(gallery)
    sitting.give(1)
    gallery.enroll("QUICK", LEFT, seen(1, LEFT, 9))
    assert sitting.show(1, LEFT, FRESH).conflict.other.subject == "QUICK"
    assert gallery.people.find("S1") is None


def test_the_confirming_capture_must_be_new_and_of_this_person(gallery):
    sitting = Sitting(gallery)
    sitting.give(1)
    assert sitting.show(1, LEFT).message == PassedOver.SAME_PICTURE.about()
    assert sitting.show(2, LEFT).step is Step.NOT_CONFIRMED
    assert len(gallery.people) == 0
    sitting.workflow.retry(sitting.workflow.state.turn)
    assert sitting.show(1, LEFT, FRESH).saved == "S1"


def test_re_enrolling_replaces_the_eyes_and_asks_if_they_are_someone_elses(gallery):
    gallery.enroll("S1", LEFT, seen(1, LEFT, 9))
    assert not Sitting(gallery, "s1", replacing=True).give(2).conflict.is_duplicate
    sitting = Sitting(gallery, "s1", replacing=True)
    sitting.give(1)
    assert sitting.show(1, LEFT, FRESH).saved == "S1"
    assert [eye.samples for eye in gallery.people.eyes("S1")] == [3, 3]


def test_a_failed_save_stores_nothing_and_keeps_the_captures(gallery):
    sitting = Sitting(gallery)
    sitting.give(1)
    (pages,), *_ = file_of(gallery).query("PRAGMA page_count")
    file_of(gallery).query(f"PRAGMA max_page_count = {pages + 40}")  # room for one eye but not two
    assert "full" in sitting.show(1, LEFT, FRESH).message.english
    assert (len(gallery.people), gallery.matcher.size) == (0, 0)
    file_of(gallery).query("PRAGMA max_page_count = 100000")
    sitting.workflow.retry(sitting.workflow.state.turn)
    assert sitting.show(1, LEFT, FRESH).saved == "S1"


def test_a_burst_keeps_the_best_frames_of_one_eye_only():
    capture = Capture()
    frames = [seen(2), seen(2, take=1), seen(1, openness=0.7), seen(1), seen(1), seen(1, take=1), seen(1, take=2)]
    *waiting, shot = (capture.see(frame_of([frame], 0.08 * number)) for number, frame in enumerate(frames))
    assert not any(waiting)
    assert set(shot.frames) == {seen(1, take=take) for take in range(3)}
    assert shot.still.quality.score == max(frame.quality.score for frame in shot.frames)


def test_of_two_eyes_in_view_the_one_asked_for_is_captured():
    capture = Capture(RIGHT)
    *_, shot = (capture.see(frame_of(analyse_eyes(both_eyes(1, take)), 0.2 * take)) for take in range(3))
    assert {frame.eye for frame in shot.frames} == {RIGHT}


def test_a_blink_does_not_change_the_instruction():
    coach = Coach()
    frames = [seen(radius=40)] * 15 + [seen(openness=0.0)] * 6 + [seen(radius=40)] * 5
    assert {coach.advise(AnalysedFrame([frame], number / 30)) for number, frame in enumerate(frames)} == {Advice.CLOSER}


def test_two_people_cannot_share_one_enrolment(gallery):
    sitting = Sitting(gallery)
    sitting.give(1, LEFT)
    assert sitting.give(2, RIGHT).eye is LEFT
    assert sitting.show(2, RIGHT, FRESH).message == PassedOver.OTHER_EYE.about()
    assert (sitting.show(2, LEFT, FRESH).step, len(gallery.people)) == (Step.NOT_CONFIRMED, 0)


def test_a_duplicate_that_is_cancelled_is_logged_under_the_enrolled_id_only(gallery):
    gallery.enroll("OLD", LEFT, seen(take=9))
    sitting = Sitting(gallery)
    sitting.give(1)
    sitting.workflow.cancel()
    assert [(entry.action, entry.subject) for entry in gallery.log.entries()[1:]] == [
        ("duplicate", "OLD"),
        ("attempt", ""),
    ]


@pytest.mark.parametrize(
    ("person", "shown", "eyes"), [(1, LEFT, (LEFT, RIGHT)), (2, LEFT, (LEFT,)), (1, RIGHT, (LEFT,))]
)
def test_re_enrolling_keeps_an_eye_that_is_missing_today_if_the_other_is_the_same(gallery, person, shown, eyes):
    for side in (LEFT, RIGHT):
        gallery.enroll("S1", side, seen(1, side, 9))
    sitting = Sitting(gallery, replacing=True)
    sitting.give(person, shown)
    sitting.workflow.mark_missing(sitting.workflow.state.turn, "swollen")
    sitting.workflow.overrule(sitting.workflow.state.turn, "the wrong person was enrolled")
    state = sitting.show(person, shown, FRESH)
    assert (gallery.people.get("S1").eyes, "right eye is kept" in state.message.english) == (eyes, RIGHT in eyes)
    assert bool(gallery.people.missing_eyes("S1")) == (RIGHT not in eyes)


@pytest.mark.parametrize("stranger", [2, 3, 4])
def test_a_stranger_s_re_enrolment_is_shown_side_for_side_and_logged_when_cancelled(gallery, stranger):
    for side in (LEFT, RIGHT):
        gallery.enroll("S1", side, seen(1, side, 9))
    sitting = Sitting(gallery, replacing=True)
    conflict = sitting.give(stranger).conflict
    sitting.workflow.cancel()
    assert (conflict.eye, gallery.log.entries()[-2].action) == (conflict.other.eye, "mismatch")


def test_re_enrolling_asks_if_only_one_eye_is_someone_else_s(gallery):
    for side in (LEFT, RIGHT):
        gallery.enroll("S1", side, seen(1, side, 9))
    sitting = Sitting(gallery, replacing=True)
    sitting.give(1, LEFT)
    conflict = sitting.give(2, RIGHT).conflict
    assert (conflict.eye, conflict.other.eye, conflict.is_duplicate) == (RIGHT, RIGHT, False)


def test_a_duplicate_is_raised_at_the_first_eye_but_a_re_enrolment_is_judged_on_both(gallery):
    gallery.enroll("OLD", RIGHT, seen(1, RIGHT, 9)), gallery.enroll("TWIN", LEFT, seen(2, LEFT, 9))
    state = Sitting(gallery).give(2, LEFT)
    assert (state.step, state.conflict.other.subject, list(state.shots)) == (Step.CONFLICT, "TWIN", [LEFT])
    assert Sitting(gallery, "OLD", replacing=True).give(1).step is Step.CONFIRM


@pytest.mark.parametrize("captured_first", [False, True])
def test_the_good_eye_is_not_taken_while_the_operator_says_why_the_other_is_missing(gallery, captured_first):
    sitting = Sitting(gallery)
    enrolment, turn = sitting.workflow, sitting.workflow.state.turn
    if captured_first:
        sitting.show(1, RIGHT)
    enrolment.pause(turn, True)
    sitting.show(1, RIGHT)
    state = sitting.wait(60)
    assert (state.step, state.eye, state.shot, state.activity.wanted) == (Step.CAPTURE, LEFT, None, ())
    enrolment.mark_missing(turn, "patch")
    assert (list(sitting.give(1, RIGHT).shots), enrolment.state.missing) == ([RIGHT], {LEFT: "patch"})


def test_an_eye_can_be_marked_missing_before_capture(gallery):
    sitting = Presenter(enrolment := EnrolmentWorkflow(gallery))
    enrolment.begin(0, Details("Op", "S1", "Ann", VERBAL, missing={LEFT: "patch"}))
    assert sitting.show(1, RIGHT).eye is RIGHT
    enrolment.accept(enrolment.state.turn)
    state = sitting.show(1, RIGHT, FRESH)
    assert (state.saved_name, state.has_exception, gallery.people.missing_eyes("S1")) == ("Ann", True, {LEFT: "patch"})
    gallery.people.erase("S1")
    enrolment.forget_the_erased()
    assert (enrolment.state.saved_name, enrolment.state.message) == ("", None)


def attempts(gallery):
    return [entry for entry in gallery.log.entries() if entry.action == "attempt"]


def test_each_way_that_an_enrolment_ends_is_logged_as_what_it_is(gallery):
    put_on_list(gallery)
    Sitting(gallery).workflow.cancel()
    EnrolmentWorkflow(gallery).begin(0, Details("Op", "A1", "", VERBAL, missing={LEFT: "lost", RIGHT: "patch"}))
    cancelled, no_eyes = attempts(gallery)
    assert (cancelled.facts["outcome"], no_eyes.facts["outcome"]) == ("cancelled", "no_eyes")
    assert (no_eyes.notes, gallery.roster.counts().to_come) == (
        {"without_eyes": "A1", "left": "lost", "right": "patch"},
        2,
    )
    gallery.people.erase("A2")
    assert attempts(gallery)[1].notes == no_eyes.notes
    gallery.people.erase("A1")
    assert attempts(gallery)[1].notes == {}


def test_an_operator_needs_a_supervisor_for_a_duplicate_and_again_for_a_fake(gallery):
    gallery.enroll("OLD", LEFT, seen(take=9))
    operator, supervisor = with_accounts(gallery)
    desk = [supervisor]
    sitting = Sitting(lambda: desk[0])
    enrolment, desk[0] = sitting.workflow, operator
    sitting.show(1), enrolment.retry(enrolment.state.turn), sitting.give(1, LEFT)
    with pytest.raises(RoleError):
        enrolment.overrule(enrolment.state.turn, "mislabelled")
    enrolment.overrule(enrolment.state.turn, "mislabelled", supervisor)
    enrolment.mark_missing(enrolment.state.turn, "patch")
    sitting.liveness = replace(sitting.liveness, override="seen in person")
    assert (sitting.show(1, LEFT, FRESH).needs_supervisor, len(gallery.people)) == (True, 1)
    enrolment.approve(enrolment.state.turn, supervisor)
    (attempt,) = attempts(gallery)
    assert (gallery.people.get("S1").operator, attempt.facts["retakes"], attempt.facts["exceptions"]) == ("op", 1, 1)
