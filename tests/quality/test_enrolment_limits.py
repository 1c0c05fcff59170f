import cv2
import pytest

from irisdesk import analyse
from irisdesk.liveness import Liveness
from irisdesk.quality import STATION, Advice, FileAdvice, Limit, Quality, of_a_file
from irisdesk.station.capture import CaptureOfSides
from irisdesk.station.frames import Coach
from tests.support.eyes import LEFT, LIVE, frame_of, photo, seen

CUT_OFF, NEARLY_WHOLE = {"centre": 570 + 240j, "radius": 110}, {"centre": 545 + 240j, "radius": 110}


def test_an_iris_that_the_frame_cuts_off_is_recognised_but_not_enrolled(gallery):
    cut = seen(**CUT_OFF)
    assert (cut.quality.usable, cut.quality.for_enrolment.advice_code) == (True, Advice.CENTRE)
    refused = gallery.enroll("P1", LEFT, cut)
    assert (refused.enrolled, refused.reason) == (False, FileAdvice.CENTRE.english)
    assert gallery.enroll("P1", LEFT, cut, exception="the only picture").enrolled
    assert gallery.people.eyes("P1")[0].exception == "the only picture"


@pytest.mark.parametrize(("own", "for_enrolment"), [(10, 10), (32, 40), (35, 40), (55, 55)])
def test_enrolment_raises_a_limit_unless_it_was_lowered_on_purpose(own, for_enrolment):
    quality = Quality({}, 0, STATION.with_limit("score", Limit(own)))
    assert quality.for_enrolment.policy.limits["score"] == Limit(for_enrolment)


def test_an_eyepiece_that_trims_the_top_and_bottom_of_the_iris_can_enrol():
    trimmed = seen(centre=160 + 95j, radius=104, shape=(190, 320))
    assert trimmed.quality.values["in_frame"] < 78
    assert frame_of([trimmed], 0).shortfall_of(trimmed) is None


def test_a_camera_waits_for_the_whole_iris_and_says_so():
    frames = [frame_of([seen(take=take, **NEARLY_WHOLE)], take / 5) for take in range(4)]
    assert frames[0].best.quality.for_enrolment.usable
    capture = CaptureOfSides([LEFT])
    assert not any(capture.see(frame) for frame in frames)
    assert capture.first.commonest_failure is Advice.CENTRE
    assert [Coach().advise(frames[0], to_enrol) for to_enrol in (False, True)] == [Advice.GOOD, Advice.CENTRE]


def test_whole_frames_are_offered_if_life_shows_only_once_the_iris_is_cut_off():
    capture, whole = CaptureOfSides([LEFT]), [seen(take=take) for take in range(3)]
    for time, eye in enumerate([*whole, *[seen(take=3, **CUT_OFF)] * 8]):
        assert not capture.see(frame_of([eye], time / 5, Liveness()))
    assert set(capture.see(frame_of([seen(take=3, **CUT_OFF)], 2.3, LIVE))[LEFT].frames) == set(whole)


def test_a_file_is_not_told_to_move_and_its_advice_for_programs_stays():
    quality = analyse(cv2.resize(photo(), None, fx=0.35, fy=0.35, interpolation=cv2.INTER_AREA)).quality
    assert (quality.advice, quality.advice_code, quality.file_advice) == ("Move closer.", "closer", FileAdvice.CLOSER)
    assert {advice for advice in Advice if of_a_file(advice) is advice} == {Advice.GOOD, Advice.SQUASHED}
