from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.lib.stride_tricks import sliding_window_view

from irisdesk import analyse, load_policy
from irisdesk.core.errors import InputError
from irisdesk.quality import ISO, MEASURES, STATION, Advice, Limit, diameter_grade, measure
from irisdesk.quality.sharpness import ISO_KERNEL, iso_sharpness
from irisdesk.synthetic import Lighting, Person, Pose, Sensor, render
from tests.support.eyes import LEFT, photo, seen


def with_anatomy(dilation=0.4, **changes):
    eye = replace(Person(1).anatomy(LEFT), **changes)
    return analyse(
        Sensor().expose(
            render(eye, Pose(320 + 240j, 110, dilation=dilation), Lighting(), (480, 640)).radiance,
            np.random.default_rng(0),
        )
    ).quality


def falls(values):
    return all(before > after for before, after in pairwise(values))


@given(st.integers(9, 40), st.integers(9, 40), st.integers(0, 99))
def test_iso_sharpness_is_the_plain_formula(height, width, seed):
    image = np.random.default_rng(seed).integers(0, 60, (height, width), np.uint8)
    power = np.mean((sliding_window_view(image, (9, 9))[::4, ::4] * ISO_KERNEL.astype(float)).sum(axis=(2, 3)) ** 2)
    assert iso_sharpness(image) == pytest.approx(100 * power**2 / (power**2 + 1.8e6**2), rel=1e-4)


def test_the_iso_kernel():
    assert ISO_KERNEL.sum() == 0
    assert ISO_KERNEL[5].tolist() == [2, 5, 3, -12, -24, -12, 3, 5, 2]


def test_iso_formulas():
    assert measure.iris_sclera_contrast(20, 80, 140) == pytest.approx(100 / 3)
    assert measure.iris_sclera_contrast(90, 80, 140) == 0
    assert measure.iris_pupil_contrast(20, 50) == pytest.approx(50)
    assert measure.circularity(20 + np.cos(np.arange(96) * 4 * np.pi / 96)) == pytest.approx(76)
    assert measure.measure_frame(np.arange(256, dtype=np.uint8).reshape(16, 16))["grey_scale_utilisation"] == 8


@pytest.mark.parametrize("centre", [130 + 240j, 510 + 240j, 320 + 110j, 320 + 370j])
def test_each_edge_counts_for_the_margin(centre):
    assert measure.margin(centre, 100, (480, 640)) == pytest.approx(50)
    quality = analyse(photo(centre=centre, radius=104), policy=ISO).quality
    assert (quality.advice_code, quality.iso_conformant) == (Advice.CENTRE, False)


@pytest.mark.parametrize(
    ("diameter", "grade"),
    [
        (200, "good"),
        (199.9, "acceptable"),
        (150, "acceptable"),
        (149, "marginal"),
        (100, "marginal"),
        (99, "too_small"),
    ],
)
def test_diameter_grades(diameter, grade):
    assert diameter_grade(diameter) == grade


def test_a_good_eye_measures_as_it_was_drawn():
    quality = seen(radius=110, dilation=0.5).quality
    assert quality.usable
    assert quality.values["iris_diameter"] == pytest.approx(220, abs=6)
    assert quality.values["pupil_dilation"] == pytest.approx(50, abs=2)
    assert quality.values.keys() == MEASURES.keys()


@pytest.mark.parametrize("person", [1, 2, 3])
def test_blur_lowers_focus_sharpness_and_score_steadily(person):
    sweep = [seen(person, sensor=Sensor(blur=sigma)).quality for sigma in (0.1, 1, 2, 3, 4)]
    assert falls([quality.values["focus"] for quality in sweep])
    assert falls([quality.values["sharpness"] for quality in sweep])
    assert falls([quality.score for quality in sweep[1:]])
    assert sweep[-1].advice_code is Advice.BLURRED


def test_a_dark_sharp_image_is_called_dark():
    quality = analyse((photo() * 0.4).astype(np.uint8)).quality
    assert quality.advice_code is Advice.TOO_DARK
    assert quality.values["focus"] == pytest.approx(seen().quality.values["focus"], abs=3)


@pytest.mark.parametrize(
    ("name", "poses", "advice"),
    [
        ("usable_iris_area", [{"openness": value} for value in (0.45, 0.6, 0.8)], Advice.OPEN_WIDER),
        ("iris_diameter", [{"radius": value} for value in (40, 70, 100)], Advice.CLOSER),
        ("gaze", [{"gaze": complex(value)} for value in (0.7, 0.5, 0)], Advice.LOOK),
        ("motion_blur", [{"sensor": Sensor(motion=value)} for value in (22j, 12j, 0j)], Advice.HOLD_STILL),
        ("brightness", [{"sensor": Sensor(gain=value)} for value in (0.25, 0.6, 1)], Advice.TOO_DARK),
        ("pupil_dilation", [{"dilation": value} for value in (0.77, 0.6, 0.4)], Advice.PUPIL_WIDE),
    ],
)
def test_each_fault_moves_its_measure_and_is_named(name, poses, advice):
    sweep = [seen(**pose).quality for pose in poses]
    values = [quality.values[name] for quality in sweep]
    assert falls(values) or falls(values[::-1])
    assert (sweep[0].advice_code, sweep[-1].advice_code) == (advice, Advice.GOOD)


def test_noise_is_not_taken_for_pattern():
    grain = np.random.default_rng(0).normal(size=(480, 640))
    sweep = [analyse(np.clip(photo(3) + sigma * grain, 0, 255).astype(np.uint8)).quality for sigma in (0, 12, 40)]
    assert falls([quality.values["clarity"] for quality in sweep])
    assert (sweep[0].advice_code, sweep[-1].advice_code) == (Advice.GOOD, Advice.NOISY)


def test_glare_asks_for_glasses_off():
    assert (
        analyse(cv2.circle(photo(centre=320 + 240j).copy(), (390, 270), 36, 255, -1)).quality.advice_code
        is Advice.GLASSES
    )


def test_an_iris_larger_than_the_frame_asks_for_distance():
    assert seen(radius=320, centre=320 + 240j).quality.advice_code is Advice.FURTHER


def test_an_iris_as_dark_as_its_pupil_suggests_infrared():
    assert with_anatomy(pupil_level=0.2, iris_level=0.215).advice_code is Advice.NEEDS_INFRARED


def test_a_soft_limbus_is_named_and_its_limit_can_be_changed():
    quality = with_anatomy(iris_level=0.45, sclera_level=0.47, limbal_ring=0.15)
    strict = replace(quality, policy=STATION.with_limit("iris_sclera_contrast", Limit(20)))
    assert (strict.advice_code, strict.measures["iris_sclera_contrast"].passed) == (Advice.SOFT_LIMBUS, False)
    assert replace(quality, policy=STATION.with_limit("iris_sclera_contrast", Limit(0))).usable


def test_circularity_depends_on_shape_and_not_on_size():
    round_pupils = [with_anatomy(dilation, pupil_harmonics=np.zeros(5)) for dilation in (0.25, 0.45, 0.68)]
    assert min(quality.values["pupil_circularity"] for quality in round_pupils) > 90
    small, large = (seen(4, radius=radius, dilation=0.5).quality.values["pupil_circularity"] for radius in (70, 200))
    assert 50 < large == pytest.approx(small, abs=6)


def test_a_bright_pupil_is_named():
    assert with_anatomy(pupil_level=0.8).advice_code is Advice.BRIGHT_PUPIL


def test_stripes_are_taken_neither_for_motion_nor_for_a_screen():
    stripes = 30 * np.sign(np.sin(np.arange(480)[:, None] * np.pi / 4 + 0.1))
    result = analyse(np.clip(photo(4, take=1) + stripes, 0, 255).astype(np.uint8))
    assert (result.quality.advice_code, result.suspect) == (Advice.GOOD, False)


@pytest.mark.parametrize("person", [1, 2, 4])
def test_one_interlaced_field_is_named_and_a_downward_look_is_not(person):
    assert analyse(photo(person)[::2]).quality.advice_code is Advice.SQUASHED
    assert seen(person, gaze=0.8j).quality.advice_code is not Advice.SQUASHED


def test_usable_and_iso_conformant_are_apart():
    quality = seen(radius=65).quality
    assert (quality.usable, quality.iso_conformant) == (True, False)
    assert not replace(quality, policy=ISO).usable


def test_a_policy_file_changes_only_what_it_names():
    Path("p.toml").write_text('base = "ISO"\npupil_dilation = { maximum = 50 }')
    limits = load_policy("p.toml").limits
    assert limits == {**ISO.limits, "pupil_dilation": Limit(20, 50)}


@pytest.mark.parametrize(
    "text",
    [
        "fokus = {minimum = 1}",
        "focus = 3",
        "focus = {min = 3}",
        "focus = {minimum = 'a'}",
        "focus = {maximum = 1}",
        "version = 2",
        "base = 'x'",
        "[[",
    ],
)
def test_a_bad_policy_file_is_named(text):
    Path("p.toml").write_text(text)
    with pytest.raises(InputError, match=r"p\.toml: "):
        load_policy("p.toml")


def test_a_version_in_quotes_is_not_taken_for_a_newer_one():
    Path("p.toml").write_text('version = "1"')
    with pytest.raises(InputError, match="write version = 1, without quotes"):
        load_policy("p.toml")
