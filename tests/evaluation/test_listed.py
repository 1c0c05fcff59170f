"""`evaluate --pairs`"""

from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from irisdesk.core.errors import InputError
from irisdesk.evaluation.intervals import Trials, thinned
from irisdesk.evaluation.listed import _kinds, _label_numbers
from irisdesk.formats.manifest import Entry
from irisdesk.formats.pairs import read_pairs
from tests.support.eyes import LEFT, RIGHT

NAMES = "A/L/one.png", "A/L/two 2.png", "A/R/one.png", "B/L/é.png"


def entries():
    return [Entry(name, Path("set", name), name[0], LEFT if "/L/" in name else RIGHT) for name in NAMES]


def read(text):
    Path("pairs.txt").write_bytes(text.encode())
    return read_pairs(Path("pairs.txt"), entries())


@pytest.mark.parametrize(
    "text",
    [
        "A/L/one.png,A/L/two 2.png\nA/R/one.png,B/L/é.png",
        '\ufeffProtocol 1\r\n\r\nprobe;gallery;\r\n"A\\L\\one.png";A\\L\\two 2.png;\r\n;;\r\nA\\R\\one.png;é.png;\r\n',
        '"A/L/one.png" , "A/L/two 2.png" \r\n"A/R/one.png"  ,"B/L/é.png" ',
        '# pairs\n./set/A/L/one.png   "two 2.png"\nR/one.png \tset/B/L/e\u0301.png \n',
        "\ta\tb\tscore\n0\tA/L/one\ttwo 2\t0.2\n\ta\tb\tscore\n1\ta/r/ONE.PNG\té\t0.4\n",
    ],
)
def test_a_list_is_read_however_it_was_typed(text):
    pairs = read(text)
    assert (pairs.images.tolist(), pairs.kinds.tolist()) == ([[0, 1], [2, 3]], [-1, -1])


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("1,L/two 2.png,A/L/one.png\n-1,é.png,R/one.png", [1, 0]),
        ("a,b,Is genuine\nL/two 2.png,A/L/one.png,\né.png,R/one.png,Non-match", [-1, 0]),
        ("a,b,fold\nL/two 2.png,A/L/one.png,0\né.png,R/one.png,1", [-1, -1]),
    ],
)
def test_a_column_may_say_which_pairs_are_genuine(text, kinds):
    assert read(text).kinds.tolist() == kinds


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("gone.png,lost.png\né.png,R/one.png", "line 1: 'gone.png' is not among"),
        ("a,b\né.png,one.png", "line 2: 'one.png' is ambiguous: it could be A/L/one.png, A/R/one.png"),
        ("é.png,R/one.png\né.png", "line 2: a pair needs two"),
        ("é.png,R/one.png\né.png,R/one.png,two 2.png", "line 2: 'two 2.png' is outside"),
        ("a,b,label\né.png,R/one.png,maybe", "line 2: 'maybe'"),
        ('é.png,R/one.png\n"é.png"x,R/one.png', "line 2: .* quotation marks"),
        ('é.png,R/one.png\n"é.png,R/one.png\né.png,R/one.png\n', "line 2: .* quotation marks"),
        ("a,b\n", "none of the images"),
        ("é.png,R/one.png,1", "line 1: B/L/é.png and A/R/one.png are listed as one eye"),
        ("two 2.png,A/L/one.png,0", "listed as two eyes"),
    ],
)
def test_a_faulty_list_is_refused_by_its_line(text, words):
    with pytest.raises(InputError, match=f"^pairs.txt: .*{words}"):
        _kinds(entries(), read(text))


@given(st.lists(st.sampled_from([*NAMES, *',;\t| \n\r"#1\0', "one", "label"]), max_size=12).map("".join))
def test_any_text_gives_pairs_or_a_one_line_fault(text):
    try:
        assert set(read(text).images.flat) <= {0, 1, 2, 3}
    except InputError as error:
        assert "\n" not in str(error)  # noqa: PT017


def test_unlabelled_images_are_grouped_by_chains_of_genuine_pairs():
    genuine = np.array([[5, 4], [4, 3], [0, 3], [6, 2]])
    assert _label_numbers([Entry("", Path())] * 7, genuine)[1].tolist() == [0, 1, 2, 0, 0, 0, 2]


def test_thinning_keeps_the_closest_pairs_and_the_total():
    distances = np.random.default_rng(0).random(50_000)
    kept = thinned(Trials.of(distances, distances, distances))
    assert np.array_equal(kept.distances[:4000], np.sort(distances)[:4000])
    assert (len(kept.distances) < 8000, kept.stands_for.sum()) == (True, 50_000)


def test_listed_pairs_score_as_they_do_among_all_pairs(cli, save):
    for person in (1, 2):
        for take in (0, 1):
            save(f"set/{person}/{person}{take}.png", person, LEFT, take)
    save("set/2/blank.png", np.zeros((50, 50), np.uint8))
    Path("pairs.csv").write_text("11.png,10.png\n10.png,21.png\nblank.png,21.png\n")
    options = "--encoder", "default,fragile-product", "--json", "--out"
    whole = cli("evaluate", "set", *options, "all").row
    listed = cli("evaluate", "set", "--pairs", "pairs.csv", *options, "some").row
    assert listed.keys() == whole.keys()
    counts = "images", "genuine_pairs", "impostor_pairs", "false_matches", "false_non_matches", "rank_1"
    assert [listed[key] for key in counts] == [4, 2, 1, 0, 1, None]
    for name in ("scores.npz", "scores-fragile-product.npz"):
        with np.load(f"all/{name}") as everything, np.load(f"some/{name}") as some:
            expected = everything["distances"][[1, 0, 4], [0, 3, 3]]
            assert np.array_equal(some["pair_distances"], expected, equal_nan=True)
            assert np.isfinite(some["distances"]).sum() == 4
    assert "3 listed pairs of 4 images" in Path("some/report.html").read_text("utf-8")

    assert "false matches in 1 pair," in Path("some/report.html").read_text("utf-8")
    assert "false non-match in 2 pairs," in Path("some/report.html").read_text("utf-8")

    Path("pairs.csv").write_text("10 11 genuine\n")
    assert cli("evaluate", "set/1", "--pairs", "pairs.csv", *options, "some").row["genuine_pairs"] == 1
    Path("pairs.csv").write_text("10 11\n")
    assert cli("evaluate", "set/1", "--pairs", "pairs.csv", *options, "some").is_one_line_fault("line 1", "subject")
