import numpy as np
import pytest

from irisdesk import compare
from irisdesk.analysis.batches import analyse_entry
from irisdesk.classic import ENCODERS, SEGMENTERS, Texture, all_pairs, fragile
from irisdesk.classic.bits import BitCode
from irisdesk.classic.waves import _rising, log_gabor
from irisdesk.evaluation.methods import Method, codes_of
from irisdesk.formats.manifest import Entry
from tests.support.eyes import LEFT, RIGHT, both_eyes, photo, seen


def texture(person, take=0, turn=0):
    strip = seen(person, LEFT, take).segmentation.strip
    return Texture(np.roll(strip.intensity, turn, axis=1), np.roll(strip.usable, turn, axis=1))


@pytest.mark.parametrize("name", ENCODERS)
def test_an_encoder_tells_eyes_apart_at_any_small_rotation(name):
    textures = [texture(1), texture(1, take=1, turn=-6), texture(1, turn=18), texture(2), texture(2, take=1)]
    distances = all_pairs([*map(ENCODERS[name], textures), None])
    assert np.array_equal(distances, distances.T, equal_nan=True)
    assert np.isnan(distances[5]).all()
    assert 0 <= np.nanmin(distances) <= np.nanmax(distances) <= 1
    assert max(distances[0, 1], distances[0, 2], distances[3, 4]) < distances[:3, 3:5].min() - 0.03


@pytest.mark.parametrize("name", ENCODERS)
def test_an_encoder_ignores_what_is_hidden(name):
    clear = texture(1)
    half = clear.usable & (np.arange(512) < 256)
    covered = Texture(np.where(half, clear.intensity, np.float32(90)), half)
    hidden = Texture(clear.intensity, np.zeros_like(half))
    distances = all_pairs([ENCODERS[name](one) for one in (Texture(clear.intensity, half), covered, hidden)])
    assert distances[0, 1] == pytest.approx(distances[0, 0], abs=0.005)
    assert np.isnan(distances[2]).all()


@pytest.mark.parametrize(
    ("name", "bits"), [("masek", 10_240), ("ma", 10_240), ("rathgeb", 43_008), ("daugman", 2048), ("haar", 1536)]
)
def test_codes_have_their_published_length(name, bits):
    clear = Texture(texture(1).intensity, np.ones((64, 512), bool))
    assert np.bitwise_count(ENCODERS[name](clear).reference[1]).sum() == bits


def test_the_bit_kernel_agrees_with_plain_counting():
    rng = np.random.default_rng(1)
    bits, valid = rng.random((2, 5, 512)) < 0.5, rng.random((2, 5, 512)) < 0.7
    expected = []
    for turn in range(-24, 25, 2):
        shared = (np.roll(valid[0], turn, axis=1) & valid[1])[:, ::4]
        differing = (np.roll(bits[0], turn, axis=1) ^ bits[1])[:, ::4][shared].mean()
        expected.append(0.5 - (0.5 - differing) * np.sqrt(shared.mean()))
    codes = [BitCode.of(*planes, stride=4) for planes in zip(bits, valid, strict=True)]
    assert all_pairs(codes)[0, 1] == pytest.approx(min(expected), abs=1e-6)


def test_exactly_the_weakest_quarter_of_each_part_is_fragile():
    responses, visible = log_gabor(texture(1))
    consistent = np.unpackbits(ENCODERS["fragile-masked"](texture(1)).bits.dense[1, 0], axis=-1).view(bool)
    for strength, kept in zip(abs(responses), consistent.reshape(responses.shape), strict=True):
        assert (visible & ~kept).sum() == visible.sum() // 4
        assert strength[visible & ~kept].max() <= strength[kept].min()
        assert not kept[~visible].any()
    assert fragile.consistent_bits(np.zeros((2, 8)), np.ones((2, 8), bool)).sum() == 12


def test_the_fragile_scores_agree_with_plain_counting():
    textures = texture(1), texture(1, take=1, turn=9)
    (own, own_visible), (other, other_visible) = map(log_gabor, textures)
    own_kept, other_kept = (
        np.array([fragile.consistent_bits(part, visible) for part in responses])
        for responses, visible in ((own, own_visible), (other, other_visible))
    )
    tried = []
    for turn in range(-24, 25):
        kept = np.roll(own_kept, turn, -1) & other_kept
        visible = np.roll(own_visible, turn, -1) & other_visible
        tried.append((((np.roll(own, turn, -1) > 0) != (other > 0))[kept].mean(), 1 - kept[:, visible].mean()))
    hamming, distance = min(tried)
    found = [all_pairs([*map(ENCODERS[name], textures)])[0, 1] for name in fragile.SCORES]
    assert found == pytest.approx([hamming, distance, 0.6 * hamming + 0.4 * distance, hamming * distance], abs=1e-6)


def test_ma_passes_over_a_faint_ripple_on_a_slope():
    signal = np.array([0, 1, 2, 1.99, 3, 4, 3, 1])
    assert _rising(signal).tolist() == [True] * 5 + [False] * 3


@pytest.mark.parametrize("name", SEGMENTERS)
@pytest.mark.parametrize("dilation", [0.3, 0.55])
def test_a_segmenter_finds_both_circles_and_the_upper_lid(name, dilation):
    centre, radius = 300 + 250j, 115
    outline = SEGMENTERS[name](photo(3, centre=centre, radius=radius, dilation=dilation, gaze=0j, openness=0.7))
    assert abs(outline.iris.centre - centre) < 0.07 * radius
    assert outline.iris.radius == pytest.approx(radius, rel=0.05)
    assert outline.pupil.radius == pytest.approx(dilation * radius, rel=0.08)
    assert outline.between_lids(centre + radius * np.array([-0.95j, 0.7])).tolist() == [False, True]


@pytest.mark.parametrize("name", SEGMENTERS)
@pytest.mark.parametrize("shape", [(240, 320), (1, 1), (20, 900)])
def test_a_segmenter_finds_nothing_in_a_blank_picture(name, shape):
    assert SEGMENTERS[name](np.full(shape, 120, np.uint8)) is None


def test_a_classic_segmenter_takes_the_eye_named_where_there_are_two(save, tmp_path):
    entry = Entry("both", tmp_path / save("both.png", both_eyes(1)), "1", RIGHT)
    (template,) = codes_of(analyse_entry(entry), [Method(segmenter="daugman")])
    assert compare(template, seen(1, RIGHT, 1).template).match
