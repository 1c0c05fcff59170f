import numpy as np
import pytest

from irisdesk import analyse, compare
from irisdesk.cameras import Origin
from irisdesk.quality import STATION
from irisdesk.station.analyser import FrameAnalyser
from irisdesk.station.following import EyeFollower
from tests.support.eyes import LEFT, RIGHT, photo, seen

FIVE_MEGAPIXELS = 1944, 2592


def frame_with(**corners):
    frame = np.full(FIVE_MEGAPIXELS, 160, np.uint8)
    for side, (x, y) in corners.items():
        frame[y : y + 480, x : x + 640] = photo(1, {"left": LEFT, "right": RIGHT}[side])
    return frame


def test_the_crop_holds_the_eye_through_a_blink_and_is_then_given_up():
    follower, eye = EyeFollower(), analyse(frame_with(left=(0, 1464)))
    assert follower.crop(FIVE_MEGAPIXELS, 0) is None
    follower.follow([eye], 0)
    rows, columns = follower.crop(FIVE_MEGAPIXELS, 0.3)
    assert rows.start < eye.centre.imag < rows.stop
    assert columns.start == 0
    assert eye.image[rows, columns].size < eye.image.size / 10
    assert follower.crop(FIVE_MEGAPIXELS, 0.5) is None


@pytest.mark.parametrize("shapes", [[(480, 640)] * 2, [FIVE_MEGAPIXELS, FIVE_MEGAPIXELS[::-1]]])
def test_a_small_frame_or_one_that_was_turned_is_searched_whole(shapes):
    follower = EyeFollower()
    follower.crop(shapes[0], 0)
    follower.follow([seen()], 0)
    assert follower.crop(shapes[1], 0.1) is None


def test_a_followed_eye_keeps_the_frames_pixels_and_a_second_is_noticed_within_a_second():
    analyser = FrameAnalyser(Origin.LIVE, "")
    for step in range(4):
        (eye,) = analyser.observe(frame_with(left=(1500 + 60 * step, 700)), step / 10, STATION).eyes
        assert abs(eye.centre - seen().centre - complex(1500 + 60 * step, 700)) < 2
        assert (eye.image.shape, compare(eye.template, seen().template).match) == (FIVE_MEGAPIXELS, True)
    both = frame_with(left=(1680, 700), right=(500, 700))
    sides = [[eye.eye for eye in analyser.observe(both, time, STATION).eyes] for time in (0.6, 0.9, 1.05, 1.1)]
    assert [len(found) for found in sides[:2]] == [1, 1]
    assert sides[2:] == [[RIGHT, LEFT]] * 2
