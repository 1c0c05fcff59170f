import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from irisdesk import compare
from irisdesk.evaluation.pairs import all_pairs
from irisdesk.evaluation.rates import Rates
from tests.eyes import LEFT, RIGHT, random_template, seen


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
    assert rates.eer == pytest.approx(min(map(max, curve)))
    assert rates.errors_at(0.3051) == ((impostor <= 0.3051).sum(), (~(genuine <= 0.3051)).sum())
    assert rates.fnmr_at(1e-3) is None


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
    assert cli("evaluate", "set/a", "--out", "out").is_one_line_fault("no subject")
