"""The default detector, on pictures that it was not trained on."""

import cv2
import numpy as np
import pytest

from irisdesk import analyse, analyse_eyes
from irisdesk.synthetic import Lighting, Sensor, objects, photograph
from irisdesk.synthetic.presentations import ARTIFICIAL, ATTACKS, BONA_FIDE, random_presentation
from irisdesk.synthetic.texture import grain
from tests.support.eyes import photo

PLACE = (np.arange(640) - 320 + 1j * (np.arange(480)[:, None] - 240)).astype(np.complex64) / 110


def verdicts(kind, count):
    found = (
        analyse(random_presentation(np.random.default_rng([7, take]), kind, held_out=True)) for take in range(count)
    )
    return [one.suspect for one in found if one.template]


@pytest.mark.parametrize("kind", [*ATTACKS, ARTIFICIAL])
def test_attacks_in_styles_kept_out_of_training_are_mostly_suspect(kind):
    flags = verdicts(kind, 24)
    assert len(flags) >= 5
    assert flags.count(True) >= 0.65 * len(flags)


def test_real_eyes_from_any_camera_are_not():
    flags = verdicts(BONA_FIDE, 40)
    assert len(flags) >= 12
    assert not any(flags)


@pytest.mark.parametrize(
    "camera",
    [
        {"sensor": Sensor(black=0.27, gain=0.7), "light": Lighting(glints=np.zeros(0))},
        {"sensor": Sensor(noise=14)},
        {"sensor": Sensor(jpeg_quality=25)},
        {"sensor": Sensor(blur=3)},
        {"radius": 30, "shape": (160, 200)},
        {"radius": 270, "openness": 1.3},
    ],
    ids=["raised black and no glint", "noise", "compression", "blur", "small", "fills the frame"],
)
def test_a_poor_camera_does_not_make_a_person_a_fake(camera):
    assert {analyse(photograph(person, **camera)).presentation for person in (1, 2, 3)} == {"bona_fide"}


def washer():
    texture = 100 + 22 * grain(np.random.default_rng(3), PLACE.shape, 2)
    return np.select([abs(PLACE) < 0.38, abs(PLACE) < 1], [12, texture], 150)


def doughnut():
    rng = np.random.default_rng(0)
    dough = 120 * np.sqrt(np.clip(1.15 - ((abs(PLACE) - 0.67) / 0.33) ** 2, 0, 2)) + 8 * grain(rng, PLACE.shape, 1.5)
    picture = np.select([abs(PLACE) < 0.34, abs(PLACE) < 1], [25, dough], 205).astype(np.uint8)
    for place in 320 + 240j + rng.uniform(50, 95, 70) * np.exp(2j * np.pi * rng.random(70)):
        cv2.ellipse(picture, ((place.real, place.imag), (12, 3), rng.uniform(0, 180)), rng.uniform(40, 220), -1)
    return picture


def drawing():
    picture = cv2.circle(np.full((480, 640), 235, np.uint8), (320, 240), 105, 130, -1)
    for angle in np.random.default_rng(0).uniform(0, 2 * np.pi, 90):
        cv2.line(
            picture, (320, 240), (int(320 + 100 * np.cos(angle)), int(240 + 100 * np.sin(angle))), 60, 1, cv2.LINE_AA
        )
    cv2.circle(picture, (320, 240), 105, 20, 3, cv2.LINE_AA)
    cv2.circle(picture, (320, 240), 40, 10, -1, cv2.LINE_AA)
    cv2.circle(picture, (335, 225), 9, 255, -1, cv2.LINE_AA)
    return cv2.ellipse(picture, (320, 240), (240, 118), 0, 0, 360, 20, 5, cv2.LINE_AA)


@pytest.mark.parametrize("thing", [washer, doughnut, drawing])
def test_what_is_not_an_eye_has_no_iris_or_is_suspect(thing):
    result = analyse(np.clip(thing(), 0, 255).astype(np.uint8))
    assert result.template is None or result.suspect


def test_a_washer_has_no_iris():
    assert analyse(np.clip(washer(), 0, 255).astype(np.uint8)).template is None


def test_a_nostril_is_not_a_second_eye():
    for seed in range(12):
        rng = np.random.default_rng(seed)
        nose = Sensor().expose(objects.NON_EYE_STYLES["nostril"](rng, 2 * PLACE[120:360, 160:480], 0.5), rng)
        (found,) = analyse_eyes(np.vstack([photo(radius=50, shape=(240, 320)), nose]))
        assert found.segmentation.iris.y < 240
