from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from irisdesk import Comparison, Risk, Template, agreement_map, analyse, combine_eyes, compare, fuse
from irisdesk.core.errors import InputError
from irisdesk.recognition.risk import AGREEING_FRAMES, distance_at, false_match_rate
from irisdesk.synthetic import Sensor
from tests.support.eyes import LEFT, RIGHT, SHAPE, noisy, photo, random_template, seen

seeds = st.integers(0, 10**6)


@given(seeds, st.floats(0, 1))
def test_a_template_survives_bytes_and_planes(seed, visible):
    template = random_template(seed, visible)
    for copy in (Template.from_bytes(template.to_bytes()), Template.from_planes(*template.planes())):
        assert (copy.words == template.words).all()
        assert copy.redundancy == template.redundancy


@pytest.mark.parametrize("suspect", [False, True])
def test_the_fake_flag_survives_fusing_and_storing(suspect):
    frames = [random_template(1), replace(noisy(random_template(1), 0.1), suspect=suspect)]
    assert Template.from_bytes(fuse(frames).to_bytes()).suspect == suspect


@given(seeds, st.integers(-45, 45), st.floats(0.1, 0.35), st.floats(0.5, 1))
def test_the_kernel_agrees_with_plain_counting(seed, shift, flips, visible):
    first = random_template(seed, visible)
    second = noisy(first, flips, shift, seed)
    (code, mask, _), (other, _, _) = first.planes(), (np.roll(plane, shift, axis=2) for plane in second.planes())
    weights = np.repeat([9, 9, 7, 5], 4)[:, None, None] * mask
    z = (weights * np.where(code == other, 1, -1)).sum() / (np.square(weights).sum() + 1) ** 0.5
    z /= (first.redundancy * second.redundancy) ** 0.25
    z -= 0.04 * max(abs(shift) - 8, 0) + 0.4 * np.log((mask.sum() + 1) / 5400)
    result = compare(first, second)
    assert result.distance == pytest.approx(0.5 * max(1 - z / 56, 0) ** 2, abs=1e-4)
    assert (result.bits_compared, result.rotation_deg) == (mask.sum(), shift * 360 / 256)


@given(seeds, seeds)
def test_distance_is_symmetric(one, other):
    first, second = random_template(one), random_template(other)
    forward, backward = compare(first, second), compare(second, first)
    assert (forward.distance, forward.rotation_deg) == (backward.distance, -backward.rotation_deg)
    assert forward.match == (one == other)


@pytest.mark.parametrize("seed", range(6))
def test_a_sector_that_slips_is_followed_and_shown_as_agreeing(seed):
    first = random_template(seed)
    planes = np.array(first.planes())
    planes[..., 64:128] = np.roll(planes, (1, 1), axis=(1, 3))[..., 64:128]
    second = noisy(Template.from_planes(*planes), 0.02, shift=16, seed=seed)
    assert compare(first, second).distance < 0.01
    for pair in ((first, second), (second, first)):
        assert np.nanmean(agreement_map(*pair)[2:-2]) > 0.92


def test_the_agreement_map_shows_where_two_differ():
    first = random_template(1, visible=0.75)
    planes = np.array(first.planes())
    planes[0, ..., :64] = random_template(2).planes()[0][..., :64]
    agreement = agreement_map(first, Template.from_planes(*planes))
    assert abs(agreement[:, 8:56].mean()) < 0.15
    assert agreement[:, 88:184].min() == 1
    assert np.isnan(agreement[:, 200:248]).all()


@pytest.mark.parametrize("visible", [0, 0.02, 0.07])
def test_too_little_iris_cannot_match_even_itself(visible):
    template = random_template(1, visible)
    result = compare(template, template)
    assert (result.decision, result.distance) == ("cannot_tell", 0.5)


@pytest.mark.parametrize("period", [1, 4, 32, 256])
def test_a_repetitive_pattern_is_no_evidence(period):
    stripes = np.broadcast_to(np.arange(256) // period % 2 == 0, SHAPE)
    template = Template.from_planes(stripes, np.ones(SHAPE, bool), np.ones(SHAPE, bool))
    assert not compare(template, template).match


def test_simulated_eyes_match_themselves_and_no_other():
    eyes = [(person, eye) for person in range(1, 7) for eye in (LEFT, RIGHT)]
    decisions = [[compare(seen(*one).template, seen(*other, 1).template).decision for other in eyes] for one in eyes]
    assert decisions == np.where(np.eye(len(eyes)), "match", "no_match").tolist()


def test_the_weakest_responses_are_masked_as_fragile():
    _, stable, visible = seen().template.planes()
    shares = stable.sum(axis=(0, 2)) / visible.sum(axis=(0, 2))
    assert shares.max() == pytest.approx(0.7, abs=0.01)
    assert shares.min() > 0.3


@pytest.mark.parametrize("blur", [0.6, 4])
@pytest.mark.parametrize(
    "pattern",
    [
        5 * np.sin(np.arange(480))[:, None],
        6 * np.sin(np.add.outer(np.arange(480) / 2, np.arange(640) / 3)),
        np.random.default_rng(0).normal(0, 4, 640),
    ],
    ids=["banding", "moire", "column noise"],
)
def test_a_pattern_that_the_camera_adds_does_not_make_two_eyes_alike(pattern, blur):
    pose = {"centre": 320 + 240j, "radius": 110, "dilation": 0.4, "roll": 0, "sensor": Sensor(blur=blur)}
    templates = [
        analyse(np.clip(photo(person, **pose) + pattern, 0, 255).astype(np.uint8)).template for person in range(1, 7)
    ]
    assert not any(compare(*pair).match for pair in combinations(templates, 2))


def test_fusing_frames_makes_a_stronger_template():
    truth = random_template(1)
    frames = [noisy(truth, 0.25, shift, seed) for seed, shift in enumerate((0, 5, -7, 2, 11))]
    probe = noisy(truth, 0.25, seed=9)
    assert compare(fuse(frames), probe).distance < min(compare(frame, probe).distance for frame in frames) - 0.04
    assert not compare(fuse(frames), random_template(2)).match


def test_two_weak_eyes_match_together_and_two_unrelated_do_not():
    weak, unrelated = (Comparison(distance_at(rate), 0, 5000, Risk()) for rate in (1e-5, 1e-2))
    assert not weak.match
    assert combine_eyes(weak, weak).match
    assert not combine_eyes(unrelated, unrelated).match
    assert not combine_eyes(weak, compare(None, None)).match


@given(st.floats(1e-15, 1e-2), st.integers(0, 10**9))
def test_thresholds_keep_their_promises_with_a_tenfold_margin(fmr, size):
    rate = false_match_rate(Risk(fmr, size).threshold) * 10 / 1.0001
    assert rate <= fmr
    assert rate * size <= 1e-3


def test_a_visit_of_any_length_stays_within_the_rate():
    spent = sum(false_match_rate(Risk(frame=frame).threshold) for frame in range(1, 100_000))
    assert spent / AGREEING_FRAMES <= 1e-7
    assert Risk(frame=1).threshold <= Risk().threshold


@pytest.mark.parametrize("fmr", [0, -1, 0.5, float("nan")])
def test_a_senseless_rate_is_refused(fmr):
    with pytest.raises(InputError):
        Risk(fmr)


def test_templates_of_different_algorithms_are_never_compared():
    with pytest.raises(InputError, match="different algorithms"):
        compare(random_template(1), replace(random_template(1), algorithm="other"))
