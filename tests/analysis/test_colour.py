from dataclasses import replace
from functools import cache
from pathlib import Path

import cv2
import numpy as np
import pytest

from irisdesk import analyse, compare
from irisdesk.analysis.colour import VideoGrey
from irisdesk.cameras.pixels import Decoder
from irisdesk.cameras.replay import Stills
from irisdesk.exchange.converting import convert
from irisdesk.exchange.output import Output
from irisdesk.formats.images import to_grey
from irisdesk.synthetic import Lighting, Person, Pose, Sensor, render
from tests.support.eyes import LEFT, photo, seen

# What the iris reflects of red, green and blue, over what the pupil does.
BROWN, BLUE = (0.36, 0.1, 0.08), (0.3, 0.42, 0.55)


@cache
def in_colour(iris, pupil=(0.1, 0.15, 0.16)):
    """As RGB."""
    eye, pose = Person(1).anatomy(LEFT), Pose(160 + 120j, 70)
    planes = [
        render(replace(eye, iris_level=ring, pupil_level=disc), pose, Lighting(), (240, 320)).radiance
        for ring, disc in zip(iris, pupil, strict=True)
    ]
    return np.dstack([Sensor().expose(plane, np.random.default_rng(0)) for plane in planes])


def bgr(rgb):
    return np.ascontiguousarray(rgb[..., ::-1])


def test_a_brown_eye_is_read_in_red_from_rgb_bgr_and_files():
    rgb = in_colour(BROWN)
    assert not analyse(to_grey(rgb)).quality.usable
    cv2.imwrite("brown.png", bgr(rgb))
    convert(Path("brown.png"), Path("brown.iso"), Output(".iso"))
    for source in (rgb, bgr(rgb), rgb / 255, "brown.png", "brown.iso"):
        assert (analyse(source).image == rgb[..., 0]).all()
    assert (Stills(Path("brown.png")).read().pixels == rgb[..., 0]).all()
    result = analyse(rgb)
    assert result.quality.usable
    assert compare(result.template, seen().template).match


def test_a_pale_eye_keeps_the_grey_that_the_first_release_gave_it():
    rgb = in_colour(BLUE, (0.04, 0.04, 0.04))
    assert np.abs(analyse(rgb).image - rgb @ [0.25, 0.5, 0.25]).max() <= 0.5


def test_a_phones_large_close_up_is_usable():
    result = analyse(cv2.resize(in_colour(BROWN), (4000, 3000), interpolation=cv2.INTER_CUBIC))
    assert compare(result.template, seen().template).match
    assert result.quality.values["iris_pupil_contrast"] > 30


def test_a_video_keeps_its_grey_through_frames_with_no_iris():
    rgb, grey = in_colour(BROWN), VideoGrey()
    shut = np.full_like(rgb, (200, 150, 120))
    assert (grey.of(rgb) == rgb[..., 0]).all()
    assert {grey.of(shut)[0, 0] for _ in range(20)} == {200}


@pytest.mark.parametrize("code", ["MJPG", "YUYV"])
def test_a_usb_camera_gives_the_red_of_a_brown_eye(code):
    rgb = in_colour(BROWN)
    raw = cv2.imencode(".jpg", bgr(rgb))[1] if code == "MJPG" else cv2.cvtColor(rgb, cv2.COLOR_RGB2YUV_YUYV)
    decoder = Decoder(code, 320, 240)
    for _ in range(2):
        assert np.abs(decoder.decode(raw.reshape(1, -1)).astype(int) - rgb[..., 0])[100:140, 195:215].mean() < 5


def test_an_iris_in_a_scopes_black_frame_is_usable():
    rows, columns = np.ogrid[:480, :640]
    framed = photo(centre=320 + 240j, radius=200, openness=1.3) * (np.hypot(columns - 320, rows - 240) < 222)
    result = analyse(framed)
    assert result.quality.usable
    assert result.segmentation.iris.radius == pytest.approx(200, rel=0.04)
