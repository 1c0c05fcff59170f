import cv2
import numpy as np
import pytest

from irisdesk import analyse, analyse_eyes, compare
from irisdesk.synthetic import Lighting, Person, Pose, Sensor, render
from tests.support.eyes import LEFT, RIGHT, both_eyes, photo, seen


def matches(pixels, person=1):
    return compare(analyse(pixels).template, seen(person, take=1).template).match


@pytest.mark.parametrize("person", [1, 2, 3, 4])
def test_boundaries_and_mask_follow_the_rendered_truth(person):
    truth = render(
        Person(person).anatomy(LEFT),
        Pose(300 + 250j, 105, roll=0.1, dilation=0.3 + person / 15, openness=0.8),
        Lighting(),
        (480, 640),
    )
    found = analyse(Sensor().expose(truth.radiance, np.random.default_rng(0))).segmentation
    for contour, outline, tolerance in ((found.pupil, truth.pupil, 1), (found.iris, truth.limbus, 3)):
        assert abs(contour.centre - outline.mean()) < tolerance
        assert contour.radius == pytest.approx(abs(outline - outline.mean()).mean(), abs=tolerance)

    outlines = [np.rint(outline.view(float).reshape(-1, 2)).astype(np.int32) for outline in (truth.pupil, truth.limbus)]
    between_lids = cv2.fillPoly(np.zeros((480, 640), np.uint8), outlines, 1).view(bool) & (truth.opening > 0)
    assert (found.mask(keep_lashes=True) & between_lids).sum() / (
        found.mask(keep_lashes=True) | between_lids
    ).sum() > 0.92
    assert (truth.clutter[found.mask()] > 0.5).mean() < 0.005


def test_a_glint_on_the_iris_is_masked():
    found = analyse(cv2.circle(photo(centre=320 + 240j).copy(), (390, 260), 7, 255, -1)).segmentation
    assert not found.mask()[260, 390]
    assert found.mask(keep_lashes=True)[260, 390]
    assert found.mask()[260, 250]


@pytest.mark.parametrize(
    ("diameter", "shape", "centre"),
    [
        (100, (480, 640), 200 + 300j),
        (160, (1080, 1920), 1500 + 300j),
        (450, (1080, 1920), 700 + 600j),
        (900, (1200, 1600), 800 + 600j),
        (220, (240, 260), 130 + 120j),
        *((220, (480, 640), centre) for centre in (100 + 240j, 540 + 240j, 320 + 100j, 320 + 380j)),
    ],
)
def test_any_size_anywhere(diameter, shape, centre):
    result = analyse(photo(shape=shape, centre=centre, radius=diameter / 2))
    assert abs(result.segmentation.iris.centre - centre) < 0.03 * diameter
    assert compare(result.template, seen(take=1).template).match


def test_a_small_iris_in_24_megapixels():
    frame = np.full((4000, 6000), 120, np.uint8)
    frame[3700:3940, 200:520] = photo(shape=(240, 320), centre=160 + 120j, radius=50)
    assert matches(frame)


@pytest.mark.parametrize("degrees", [-40, -7, 7, 25, 40])
def test_roll_is_matched_and_reported_with_its_sign(degrees):
    turned = cv2.warpAffine(
        photo(), cv2.getRotationMatrix2D((320, 240), degrees, 1), (640, 480), borderMode=cv2.BORDER_REPLICATE
    )
    comparison = compare(seen().template, analyse(turned).template)
    assert comparison.match
    assert comparison.rotation_deg == pytest.approx(degrees, abs=1)


@pytest.mark.parametrize(
    "hard",
    [
        {"dilation": 0.2},
        {"dilation": 0.68},
        {"openness": 0.5},
        {"gaze": 0.5 + 0j},
        {"sensor": Sensor(interlace=3, noise=5, jpeg_quality=40)},
        {"sensor": Sensor(gain=0.3, blur=2)},
    ],
    ids=str,
)
def test_hard_pictures_match_their_own_eye_only(hard):
    assert matches(photo(**hard))
    assert not matches(photo(**hard), person=2)


def test_both_eyes_are_found_and_labelled():
    results = analyse_eyes(both_eyes(1))
    assert [result.eye for result in results] == [RIGHT, LEFT]
    assert all(compare(result.template, seen(1, result.eye, 1).template).match for result in results)
    assert analyse(both_eyes(1), "right").segmentation.iris.x < 640


def not_eyes():
    rng = np.random.default_rng(0)
    yield from (np.zeros(shape, np.uint8) for shape in ((1, 1), (1, 5000), (5000, 2), (3000, 4000)))
    yield from (np.full((480, 640), level, np.uint8) for level in (128, 255))
    for blur in (0.1, 2, 8, 25):
        yield cv2.normalize(
            cv2.GaussianBlur(rng.random((480, 640)), (0, 0), blur), None, 0, 255, cv2.NORM_MINMAX, cv2.CV_8U
        )
    for background, ring, centre in ((200, 110, 20), (255, 0, 0), (30, 200, 30), (170, 120, 50)):
        target = cv2.circle(
            cv2.circle(np.full((480, 640), background, np.uint8), (320, 240), 110, ring, -1), (320, 240), 42, centre, -1
        )
        yield target
        yield np.clip(cv2.GaussianBlur(target, (0, 0), 2) + rng.normal(0, 6, target.shape), 0, 255).astype(np.uint8)
    yield from (photo(person, openness=0.0) for person in range(1, 7))


def test_things_that_are_not_eyes_have_no_iris():
    for index, pixels in enumerate(not_eyes()):
        result = analyse(pixels)
        assert (result.segmentation, result.template, result.quality.usable) == (None, None, False), index
    assert compare(None, None).decision == "cannot_tell"


def test_a_large_colour_photograph_gives_a_result():
    colour = cv2.resize(photo(), (4000, 3000))[..., None] * np.array([1.0, 0.7, 0.5], np.float32)
    assert matches(colour.astype(np.uint8))
