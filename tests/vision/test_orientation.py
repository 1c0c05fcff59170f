from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from irisdesk import analyse, compare
from irisdesk.analysis import analyse_eyes
from irisdesk.vision.orientation import Orientation
from tests.support.eyes import LEFT, RIGHT, seen, sided_photo

OTHER = {LEFT: RIGHT, RIGHT: LEFT}


@cache
def sided(person, eye):
    return analyse(sided_photo(person, eye))


@pytest.mark.parametrize("eye", [LEFT, RIGHT])
@pytest.mark.parametrize("person", [1, 2, 3])
def test_each_mounting_of_the_camera(person, eye):
    image = sided_photo(person, eye)
    results = (analyse(one) for one in (image, image[:, ::-1], image[::-1, ::-1], image[::-1]))
    assert [(one.apparent_eye, one.upright) for one in results] == [
        (eye, True),
        (OTHER[eye], True),
        (eye, False),
        (OTHER[eye], False),
    ]


def test_a_mirrored_picture_gives_the_opposite_odds():
    image = sided_photo(1, LEFT)
    # At this radius the view is a whole number of pixels to each of its own, about the frame's middle.
    plain, mirrored = (Orientation.of(np.ascontiguousarray(one), 319.5 + 239.5j, 96) for one in (image, image[:, ::-1]))
    assert plain.leftness > 0
    assert (mirrored.leftness, mirrored.uprightness) == pytest.approx((-plain.leftness, plain.uprightness), abs=1e-3)


def test_neither_a_label_nor_the_place_in_the_frame_counts():
    assert replace(sided(1, LEFT), eye=RIGHT).apparent_eye is LEFT
    crossed = analyse_eyes(np.hstack([sided_photo(1, LEFT), sided_photo(1, RIGHT)]))
    assert [(one.eye, one.apparent_eye) for one in crossed] == [(RIGHT, LEFT), (LEFT, RIGHT)]


def test_no_answer_without_the_corners_or_without_an_iris():
    close_up, blank = analyse(sided_photo(1, LEFT)[:, 150:490]), analyse(np.full((480, 640), 128, np.uint8))
    assert (close_up.template is not None, close_up.apparent_eye, close_up.upright) == (True, None, None)
    assert (blank.apparent_eye, blank.upright) == (None, None)


def test_simulated_people_have_no_side_and_are_never_upside_down():
    results = [seen(person, eye) for person in range(1, 9) for eye in (LEFT, RIGHT)]
    assert {one.apparent_eye for one in results} == {None}
    assert {one.upright for one in results} - {None} == {True}


def test_an_eye_given_a_side_keeps_its_iris():
    assert compare(sided(1, RIGHT).template, seen(1, RIGHT).template).match


def test_nothing_is_computed_until_it_is_asked_for():
    result = analyse(sided_photo(1, LEFT))
    assert "orientation" not in vars(result)
    assert result.upright
    assert "orientation" in vars(result)
