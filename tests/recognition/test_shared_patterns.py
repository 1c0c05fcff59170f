import pickle
from contextlib import suppress
from itertools import combinations

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.patterns import Window, mottle
from irisdesk import Comparison, Risk, Template, analyse, combine_eyes, compare, fuse
from irisdesk.core.errors import InputError
from irisdesk.evaluation.pairs import all_pairs, close_pairs
from irisdesk.recognition import Cause, Stack, compare_many
from irisdesk.recognition.shared_patterns import DOUBTS, Traced, doubts
from irisdesk.recognition.template import RINGS
from irisdesk.recognition.views import MOST_VIEWS, read_views
from tests.support.eyes import photo, seen
from tests.support.patterns import CHIN_REST, DIRT, LENS, seen_through

STRANGERS = {LENS: ((4, 5), Cause.LENS), DIRT: ((17, 48), Cause.CAMERA)}


def spoilt(*args, **pose):
    return seen_through(*args, **pose).template


def strangers(family):
    return [spoilt(family, person, **CHIN_REST if family == DIRT else {}) for person in STRANGERS[family][0]]


def as_first_released(template):
    return Template.from_bytes(template.to_bytes()[:4100])


@pytest.mark.parametrize("family", STRANGERS)
@pytest.mark.parametrize(
    "carry",
    [lambda one: one, lambda one: Template.from_bytes(one.to_bytes()), lambda one: pickle.loads(pickle.dumps(one))],
    ids=["fresh", "stored", "pickled"],
)
def test_strangers_who_share_a_pattern_cannot_be_told_and_the_cause_is_named(family, carry):
    first, second = map(carry, strangers(family))
    assert Stack([first, second]).measure(0, 1).apparent[0] < Risk().threshold
    for result in (compare(first, second), compare(second, first, Risk(1e-2))):
        assert (result.match, result.decision, result.cause) == (False, "cannot_tell", STRANGERS[family][1])
        assert result.distance > result.threshold
        assert result.cause.english in result.explanation


def test_strangers_of_their_own_size_and_dilation_do_not_match_behind_dirt():
    assert not compare(spoilt(DIRT, 17), spoilt(DIRT, 48)).match


@pytest.mark.parametrize("family", STRANGERS)
def test_every_way_of_comparing_agrees(family):
    first, second = strangers(family)
    doubted = compare(first, second)
    assert all_pairs([seen().template, None, first, second])[2, 3] == doubted.distance
    assert not any(len(distances) for *_, distances in close_pairs([first, second], Risk().threshold))
    assert combine_eyes(doubted, doubted).cause is doubted.cause
    assert combine_eyes(doubted, compare(first, first)).decision == "match"
    ranked = sorted(compare_many([seen().template, first, second], second, Risk()), key=lambda one: one.rank)
    assert [one.decision for one in ranked] == ["match", "cannot_tell", "no_match"]


@pytest.mark.parametrize("family", ["Mottle 4%", "Dust", "Sensor noise", "Watermark", "Reticle"])
def test_no_strangers_match_on_a_chin_rest_whatever_is_fixed_to_the_camera(family):
    templates = [spoilt(family, person, **CHIN_REST) for person in range(1, 6)]
    assert not any(compare(*pair).match for pair in combinations(templates, 2))


@pytest.mark.parametrize(
    "reframe",
    [lambda image: image[40:-40, 60:-60], lambda image: cv2.resize(image, (560, 420))],
    ids=["crop", "resize"],
)
def test_dirt_is_recognised_in_a_picture_of_another_size(reframe):
    first, second = (seen_through(DIRT, person, **CHIN_REST) for person in STRANGERS[DIRT][0])
    assert compare(first.template, analyse(reframe(second.image)).template).cause is Cause.CAMERA


@pytest.mark.parametrize("family", STRANGERS)
def test_a_picture_matches_itself_and_the_next_frame(family):
    first, second = (spoilt(family, 4, take, **CHIN_REST) for take in range(2))
    assert compare(first, first).match
    assert compare(first, second).match


def test_an_eye_on_a_chin_rest_matches_through_dirt_and_while_its_lid_moves():
    first = spoilt("Mottle 4%", 1, **CHIN_REST)
    assert compare(first, spoilt("Mottle 4%", 1, 1, **CHIN_REST | {"roll": 0.08, "dilation": 0.45})).match
    assert compare(seen(1).template, seen(1, openness=0.7).template).match


def test_a_lens_wearer_matches_by_the_iris_that_shows():
    assert compare(*(spoilt(LENS, 4, take, dilation=0.3, roll=0, radius=100 + 9 * take) for take in range(2))).match


def test_strangers_in_a_faint_lens_do_not_match():
    first, second = (spoilt("Lens, faint", person) for person in (1, 2))
    assert compare(first, second).cause is Cause.LENS


def test_an_eye_matches_when_its_pupil_has_changed():
    assert compare(seen(1, dilation=0.3).template, seen(1, take=1, dilation=0.55).template).match


@pytest.mark.parametrize(
    ("crossing", "bits", "doubt"), [(0, 6000, None), (0.8, 6000, Cause.LENS), (0.8, 3000, None)], ids=str
)
def test_middling_inner_rings_are_doubted_when_good_images_had_to_slip_across_the_rings(crossing, bits, doubt):
    counts = np.full((1, RINGS), bits / RINGS)
    agreement = counts * np.where(np.arange(RINGS) < 4, 0.42, 0.7)
    eye = {"z_scale": 0.2, "crossing": crossing, "dilation": 0.4, "contrast": -3.7, "unlikeness": 0.1}
    apart = {"same_pixels": 0, "self_agreement": 0, "shared_grain": 0}
    traced = Traced(agreement, counts, **{name: np.array([value]) for name, value in (eye | apart).items()})
    assert DOUBTS[doubts(traced)[0]] is doubt


def test_a_fused_template_remembers_where_each_of_its_pictures_lay():
    dirt = Window(mottle(0.08, 2.5), centred=False)
    elsewhere = CHIN_REST | {"centre": 280 + 215j, "roll": 0.2}
    fused = fuse([spoilt(dirt, 17, **elsewhere), *(spoilt(dirt, 17, take, **CHIN_REST) for take in (1, 2))])
    stranger = spoilt(dirt, 48, **CHIN_REST)
    assert compare(Template.from_bytes(fused.to_bytes()), stranger).cause is Cause.CAMERA
    assert len(read_views(fuse([fused] * 4).views)) == MOST_VIEWS


def test_a_template_of_the_first_release_matches_as_before_and_is_guarded_against_a_lens():
    old, probe = as_first_released(seen(1).template), seen(1, take=1).template
    assert (old.views, compare(old, probe)) == (b"", compare(seen(1).template, probe))
    first, second = strangers(LENS)
    assert compare(as_first_released(first), second).cause is Cause.LENS


@given(st.integers(4090, 5200), st.binary(max_size=12), st.booleans())
def test_damaged_bytes_are_refused_or_compared_without_harm(place, damage, cut):
    whole = seen().template.to_bytes()
    data = whole[:place] + damage + (b"" if cut else whole[place + len(damage) :])
    with suppress(InputError):
        assert 0 <= compare(Template.from_bytes(data), seen().template).distance <= 0.5


def test_a_later_version_is_named():
    whole = seen().template.to_bytes()
    with pytest.raises(InputError, match="later version"):
        Template.from_bytes(whole[:4100] + b"\4" + whole[4101:])


def test_only_cannot_tell_has_a_cause():
    blank = analyse(np.zeros_like(photo())).template
    results = [compare(seen().template, other) for other in (seen(take=1).template, seen(2).template, blank)]
    assert [result.cause for result in results] == [None, None, Cause.NO_IRIS]
    assert Comparison(0.45, 0, 1500, Risk()).cause is Cause.TOO_FEW_BITS


@pytest.mark.parametrize(
    ("size", "risk", "words"),
    [(1, 1e-6, "under 1 in 1,000,000"), (350, 3.5e-4, "under 1 in 2,000"), (10**6, 1, "not measured")],
)
def test_the_stated_risk_claims_no_more_than_was_measured(size, risk, words):
    result = compare(seen().template, seen().template, Risk(gallery_size=size))
    assert result.false_match_risk == pytest.approx(risk)
    assert result.risk_in_words.startswith(words)
