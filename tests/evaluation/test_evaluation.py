import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from irisdesk import Risk, compare
from irisdesk.evaluation import Evaluation, Method
from irisdesk.evaluation.identification import Searches
from irisdesk.evaluation.intervals import Resampler, thinned_impostors
from irisdesk.evaluation.methods import ENCODERS, SEGMENTERS
from irisdesk.evaluation.metrics import Comparisons, verification_metrics
from irisdesk.evaluation.pairs import all_pairs
from irisdesk.evaluation.rates import Rates, grid_over
from irisdesk.formats.manifest import Entry
from tests.support.eyes import LEFT, RIGHT, random_template, seen


@given(st.integers(0, 999), st.sampled_from([0.01, 0.1, 0.3]))
def test_rates_agree_with_trying_every_threshold(seed, fmr):
    rng = np.random.default_rng(seed)
    identities = np.arange(24) % 6
    same = identities[:, None] == identities
    distances = np.round(rng.uniform(0.2, 0.5, same.shape) - 0.15 * same, 2).astype(np.float32)
    distances[3] = distances[:, 3] = np.nan
    upper = np.triu(np.ones_like(same), 1)
    genuine, impostor = distances[upper & same], distances[upper & ~same]
    curve = [((impostor <= at).mean(), 1 - (genuine <= at).mean()) for at in [0, *np.unique(distances)]]
    rates = Rates.of(distances, identities, 0.3051)
    assert rates.fnmr_at(fmr) == pytest.approx(min(missed for matched, missed in curve if matched <= fmr))
    assert rates.errors_at(0.3051) == ((impostor <= 0.3051).sum(), (~(genuine <= 0.3051)).sum())
    assert rates.fnmr_at(1e-3) is None


@given(st.integers(0, 999))
def test_the_equal_error_rate_is_the_mean_where_the_rates_are_closest(seed):
    rng = np.random.default_rng(seed)
    genuine, impostor = rng.uniform(0.1, 0.4, 37), rng.uniform(rng.uniform(0.2, 0.45), 0.9, 301)
    genuine[: seed % 4] = np.nan
    thresholds = np.sort(np.append(genuine, impostor))[: -(seed % 4) or None, None]
    fmr, fnmr = (impostor <= thresholds).mean(axis=1), 1 - (genuine <= thresholds).mean(axis=1)
    closest = abs(fmr - fnmr).argmin()
    rates = Rates.count(genuine, [impostor[:100], impostor[100:]], grid_over(impostor), 0)
    assert rates.eer == pytest.approx((fmr[closest] + fnmr[closest]) / 2)
    assert rates.histograms()[1].sum() == 301


def made_up(subjects, takes, seed=0):
    """Identities and a matrix in which eyes are far apart, and one eye's images close."""
    identities = np.repeat(np.arange(subjects), takes)
    same = identities[:, None] == identities
    noise = np.triu(np.random.default_rng(seed).normal(0, 0.02, same.shape), 1)
    return identities, (np.where(same, 0.2, 0.45) + noise + noise.T).astype(np.float32)


def figures_of(distances, identities, usable=None):
    usable = np.ones(len(identities), bool) if usable is None else usable
    rates = Rates.of(distances, identities, 0.33)
    comparisons = Comparisons.of_all(distances, identities, usable, rates, 0.33)
    return verification_metrics(comparisons, identities, usable, rates, 0.33, Resampler(identities))


def test_misses_of_one_subject_give_a_wider_interval_than_as_many_spread_out():
    identities, bunched = made_up(30, 5)
    spread = bunched.copy()
    bunched[:5, :5] = 0.4
    spread[np.arange(0, 50, 5), np.arange(1, 50, 5)] = 0.4
    (one, wide), (other, narrow) = figures_of(bunched, identities), figures_of(spread, identities)
    assert one["fnmr_at_threshold"] == other["fnmr_at_threshold"] == 10 / 300
    assert wide["fnmr_at_threshold"][0] == 0 < narrow["fnmr_at_threshold"][0]
    assert wide["fnmr_at_threshold"][1] > 1.5 * narrow["fnmr_at_threshold"][1]


def test_no_rate_is_claimed_that_the_pairs_cannot_show():
    identities, distances = made_up(30, 5)
    figures, intervals = figures_of(distances, identities)
    assert (figures["fnmr_at_1e-4"], figures["fnmr_at_1e-5"], intervals["fnmr_at_1e-5"]) == (0, None, None)
    assert intervals["fmr_at_threshold"] == pytest.approx([0, 3 / figures["impostor_pairs"]], rel=0.01)
    assert set(figures_of(distances[:20, :20], identities[:20])[1].values()) == {None}


def test_thinned_impostors_keep_the_tail_whole_and_the_rest_in_proportion():
    identities, distances = made_up(200, 3)
    distances[:30] = distances[:, :30] = np.nan
    rates = Rates.of(distances, identities, 0.4)
    trials = thinned_impostors(distances, identities, rates)
    assert len(trials.distances) < rates.impostor_pairs / 10
    assert trials.stands_for.sum() == pytest.approx(rates.impostor_pairs, rel=0.03)
    for threshold, tolerance in ((0.4, 0), (0.425, 0.05), (0.45, 0.05)):
        counted = trials.stands_for[trials.distances <= threshold].sum()
        assert counted == pytest.approx(rates.errors_at(threshold + 1e-12)[0], rel=tolerance)


def test_failures_count_towards_rejections_but_not_acceptances():
    identities, distances = made_up(5, 4)
    distances[0] = distances[:, 0] = np.nan
    distances[4, 5] = 0.4
    distances[1, 8] = distances[8, 12] = 0.1
    figures, _ = figures_of(distances, identities, usable=identities > 0)
    assert [figures[f"failure_to_{kind}"] for kind in ("extract", "acquire", "enrol")] == [0.05, 0.2, 0.2]
    assert figures["frr"] == pytest.approx(0.2 + 0.8 / 24)
    assert (figures["false_matches"], figures["far"]) == (2, pytest.approx(0.8 / 96))


def test_searches_rank_their_own_eye_and_pose_as_strangers():
    identities, distances = made_up(4, 3)
    distances[0] = distances[:, 0] = np.nan  # so this eye enrols its second image
    distances[4, 6] = 0.05
    distances[7, 6] = 0.35
    searches = Searches.of(distances, identities, grid_over(distances), 0.33)
    assert searches.cmc == [6 / 8, 7 / 8, 7 / 8, 7 / 8]
    metrics = searches.metrics(0.33)
    assert (metrics["fnir_at_threshold"], metrics["fpir_at_threshold"], metrics["fnir_at_1e-1"]) == (3 / 8, 1 / 8, None)


def test_the_quick_rates_at_another_threshold_are_those_of_the_full_figures():
    identities, distances = made_up(4, 4)
    rates, usable = Rates.of(distances, identities, 0.33), np.arange(16) % 5 > 0
    entries = [Entry("", Path(), str(subject)) for subject in identities]
    evaluation = Evaluation(entries, identities, identities, usable, [], {}, distances, rates, Risk(), Method())
    for threshold in rates.grid[[400, 900]]:
        quick, full = evaluation.rates_at(threshold), replace(evaluation, tried=threshold).metrics()
        assert quick == pytest.approx({key: full[key] for key in quick})


def test_all_pairs_across_blocks_and_gaps():
    templates = [None if number % 50 == 3 else random_template(number) for number in range(140)]
    distances = all_pairs(templates)
    assert np.array_equal(distances, distances.T, equal_nan=True)
    assert np.isnan(distances).sum() == 140**2 - 137**2
    assert distances[139, 4] == compare(templates[4], templates[139]).distance


def test_evaluate_writes_scores_metrics_and_a_safe_report(cli, save):
    rows = [
        f"{save(f'<b>{person}{eye}{take}.png', person, eye, take)},{person},{eye}"
        for person in (1, 2)
        for eye in (LEFT, RIGHT)
        for take in (0, 1)
    ]
    Path("m.csv").write_text("\n".join(["path,subject,eye", *rows, "gone.png,1,left"]))
    ran = cli("evaluate", "m.csv", "--out", "out", "--json")
    metrics = json.loads(Path("out/metrics.json").read_text())
    assert (ran.status, ran.row) == (0, metrics)
    assert [metrics[key] for key in ("genuine_pairs", "impostor_pairs", "false_matches", "false_non_matches")] == [
        6,
        30,
        0,
        2,
    ]
    assert (metrics["threshold"], metrics["usable_fnmr_at_threshold"]) == (compare(None, None).threshold, 0)
    with np.load("out/scores.npz") as scores:
        assert scores["paths"].tolist() == [row.split(",")[0] for row in rows] + ["gone.png"]
        assert scores["distances"][0, 1] == compare(seen(1).template, seen(1, take=1).template).distance
    report = Path("out/report.html").read_text("utf-8")
    assert "&lt;b&gt;1left0.png" in report
    assert "gone.png" in report
    assert not any(sign in report for sign in ("<b>", "http", "<script"))


def test_evaluate_with_no_templates_or_no_labels(cli, save):
    for name in ("set/a/1.png", "set/a/2.png"):
        save(name, np.zeros((50, 50), np.uint8))
    assert cli("evaluate", "set", "--out", "out", "--json").row["failure_to_extract"] == 1
    classic = cli("evaluate", "set", "--out", "out", "--json", "--encoder", "ko", "--segmenter", "wildes").row
    assert (classic["failure_to_extract"], classic["eer"], classic["rank_1"]) == (1, None, 0)
    assert cli("evaluate", "set/a", "--out", "out").is_one_line_fault("no subject")


def test_several_methods_share_one_report(cli, save):
    for person in (1, 2):
        for take in (0, 1):
            save(f"set/{person}/{take}.png", person, LEFT, take)
    options = "--encoder", "LG,default", "--encoder", "masek", "--segmenter", "default", "--segmenter", "daugman"
    metrics = cli("evaluate", "set", "--out", "out", "--json", *options).row
    methods = [metrics, *metrics["other_methods"]]
    assert [one["method"] for one in methods] == ["masek", "default", "masek-on-daugman", "default-on-daugman"]
    assert {(one["eer"], one["false_matches"], one["false_non_matches"]) for one in methods} == {(0, 0, 0)}
    assert [one["target_fmr"] for one in methods[:2]] == [0.2, 1e-6]
    with np.load("out/scores.npz") as first, np.load("out/scores-default.npz") as second:
        assert first["distances"][0, 1] != second["distances"][0, 1]
        assert second["distances"][0, 1] == compare(seen(1).template, seen(1, take=1).template).distance
    assert "masek-on-daugman" in Path("out/report.html").read_text("utf-8")
    assert cli("evaluate", "set", "--out", "out", "--encoder", "gabor").is_one_line_fault("'gabor'", "masek")
    assert cli("evaluate", "set", "--out", "out", "--segmenter", "ma").is_one_line_fault("segmenter", "wildes")


def test_one_image_for_each_subject_shows_only_false_matches(cli, save):
    for person in range(1, 6):
        save(f"set/{person}/0.png", person)
    metrics = cli("evaluate", "set", "--out", "out", "--json").row
    assert (metrics["fmr_at_threshold"], metrics["eer"], metrics["frr"], metrics["cmc"]) == (0, None, None, [])


def test_the_help_names_every_algorithm(cli):
    text = "".join(cli("evaluate", "--help").out.split())  # a line may break at a hyphen
    assert all(name in text for name in (*ENCODERS, *SEGMENTERS))


def test_an_image_with_no_side_is_no_false_match_with_its_own_subject(cli, save):
    sides = ["left", "left", "n/a"]
    rows = [f"{save(f'{take}.png', take=take)},A,{side}" for take, side in enumerate(sides)]
    Path("m.csv").write_text("\n".join(["path,subject,eye", *rows, f"{save('same.png', take=3)},B,left"]))
    ran = cli("evaluate", "m.csv", "--out", "out", "--json")
    assert (ran.row["false_matches"], ran.row["genuine_pairs"]) == (3, 1)  # only those with B
    assert all("no side, such as 2.png" in text for text in (ran.err, Path("out/report.html").read_text("utf-8")))


def test_labels_without_sides_are_pointed_out_and_another_kind_of_report_is_kept(cli, save):
    save("in/A/1.png"), save("in/B/1.png", 2)
    for command in ("audit", "evaluate", "evaluate"):
        assert "No image has a side" in cli(command, "in", "--out", "out").err
    titles = {path.name: path.read_text("utf-8").split("<title>")[1][:5] for path in Path("out").glob("*.html")}
    assert titles == {"report.html": "Evalu", "report-2.html": "Audit"}
