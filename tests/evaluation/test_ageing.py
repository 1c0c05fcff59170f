import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import numpy as np
import pytest

from benchmarks.ageing import cohort
from irisdesk.core.errors import InputError
from irisdesk.evaluation import Method, study_ageing
from irisdesk.evaluation.ageing.effect import lapse_effect
from irisdesk.evaluation.ageing.study import MethodStudy
from irisdesk.evaluation.ageing.timeline import Timeline
from irisdesk.formats.manifest import Entry
from tests.support.eyes import LEFT, seen
from tests.support.galleries import file_of

PEOPLE = range(1, 11)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("cohorts")


@pytest.mark.parametrize(
    ("planted", "verdict"), [("texture", "ageing"), ("dilation", "explained"), ("nothing", "no_effect")]
)
def test_a_simulated_cohort_gets_the_verdict_that_was_planted(folder, planted, verdict):
    summary = study_ageing(cohort(folder, PEOPLE, planted)).summary()
    assert summary["verdict"] == verdict
    assert not any("multi-year" in note for note in summary["notes"])
    assert sum(summary["accounted_for"].values()) == pytest.approx(
        summary["raw"]["estimate"] - summary["adjusted"]["estimate"]
    )
    if planted == "dilation":
        assert summary["accounted_for"]["dilation"] > summary["raw"]["estimate"] / 2


def listed(*visits, column="date", people=1):
    return [
        Entry(f"{person}-{number}", Path(), str(person), **{column: visit})
        for person in range(people)
        for number, visit in enumerate(visits)
    ]


def made_up_study(matrix_of):
    timeline = Timeline.of(listed(*"111222", column="session", people=20), None)
    same = timeline.identities[:, None] == timeline.identities
    noise = np.triu(np.random.default_rng(0).normal(0, 0.01, same.shape), 1)
    long = timeline.times[:, None] != timeline.times
    matrix = np.where(same, matrix_of(timeline.subjects, long), 0.45) + noise + noise.T
    distances = matrix[timeline.first, timeline.second]
    return MethodStudy.of(Method(), timeline, distances, [{}] * len(matrix), 0.3, matrix).figures


def test_only_the_subject_who_drifts_is_named():
    figures = made_up_study(lambda subjects, long: 0.1 + 0.05 * (long & (subjects == 7)))
    assert [row["subject"] for row in figures["per_subject"] if row["drifts"]] == ["7"]
    assert figures["per_subject"][0]["drift"] == pytest.approx(0.05, abs=0.015)
    assert (figures["short"]["impostor_pairs"], figures["long"]["impostor_pairs"]) == (3420, 3420)


def test_a_rise_that_comes_from_one_poor_enrolment_image_does_not_survive_a_second():
    poor = np.arange(120) % 6 == 0
    figures = made_up_study(lambda _, long: 0.1 + 0.3 * (long & (poor | poor[:, None])))
    assert figures["fnmr"]["change"] == pytest.approx(1 / 3)
    assert [(row["images"], round(row["change"], 3)) for row in figures["multi_instance"]] == [(1, 0.333), (2, 0)]
    assert (figures["verdict"], figures["adjusted"]) == ("inconclusive", None)


def test_the_interval_covers_the_truth_although_subjects_differ():
    timeline, rng = Timeline.of(listed(*"111222", column="session", people=12), None), np.random.default_rng(0)
    covered = 0
    for _ in range(100):
        own_drift, own_noise = rng.normal(0.02, 0.02, 12), rng.normal(0, 0.01, 72)
        distances = own_drift[timeline.subjects[timeline.first]] * timeline.long
        distances += 0.1 + own_noise[timeline.first] + own_noise[timeline.second]
        low, high = lapse_effect(timeline, distances, [{}] * 72)["raw"]["interval"]
        covered += low < 0.02 < high
    assert 90 <= covered <= 99


def test_lapses_come_from_dates_before_sessions():
    timeline = Timeline.of(listed("2023-01-20", "2020-01-01", "2020-01-11", "", "2023-01-01"), None)
    assert sorted(timeline.lapses[~timeline.long]) == [10, 19]
    assert len(timeline.entries) == 4
    assert Timeline.of(listed("2020-01-01", "2020-01-01", "2020-01-11", "2023-01-01"), 5).long.sum() == 5
    sessions = Timeline.of(listed("visit 10", "Visit 2", "visit 2", column="session"), None)
    assert sessions.second[sessions.long].tolist() == [0, 0]


@pytest.mark.parametrize(
    ("entries", "split", "words"),
    [
        (listed("", ""), None, "'date' or 'session'"),
        (listed("2020-01-01", "2021-01-01"), None, "pairs of one eye"),
        (listed("2020-01-01", "soon"), None, "not a date"),
        (listed("2020-01-01", "2021-01-01"), float("nan"), "0 days or more"),
        (listed(*"112", column="session"), 30, "'date' column"),
    ],
)
def test_a_set_without_both_lapses_is_refused_before_any_work(entries, split, words):
    with pytest.raises(InputError, match=words):
        study_ageing(entries, split_days=split)


def test_the_command_writes_a_safe_report_with_the_pairs(cli, folder):
    rows = [f"{entry.path},<b>{entry.subject},{entry.date[:4]}" for entry in cohort(folder, (1, 2), "texture")]
    Path("m.csv").write_text("\n".join(["path,subject,session", *rows, "gone.png,<b>1,2020", "undated.png,3,"]))
    ran = cli("ageing", "m.csv", "--out", "out", "--encoder", "default,haar", "--json")
    summary = json.loads(Path("out/ageing.json").read_text())
    assert (ran.status, ran.row, summary["verdict"]) == (0, summary, "too_few")
    assert [one["method"] for one in summary["other_methods"]] == ["haar"]
    report = Path("out/report.html").read_text("utf-8")
    assert all(words in report for words in ("&lt;b&gt;1", "no multi-year study", "session: 1.", "roll "))
    assert report.count('<img src="data:') == 4
    assert not any(sign in report for sign in ("<b>", "http:", "<script"))


@pytest.mark.parametrize(("measured", "verdict"), [(True, "ageing"), (False, "inconclusive")])
def test_a_gallerys_history_is_studied_with_or_without_measures(cli, gallery, measured, verdict):
    assert cli("ageing", gallery.path, "--out", "out").is_one_line_fault("no history")
    rng = np.random.default_rng(0)
    for person in range(1, 6):
        assert gallery.enroll(f"p{person}", LEFT, seen(person)).enrolled
        for days in (1, 2, 3, 4, 800, 801, 802, 803):
            values = {name: value + rng.normal() for name, value in seen(person).quality.values.items()}
            at = (datetime.now(UTC) + timedelta(days)).isoformat()
            with file_of(gallery).writing() as db:
                distance = 0.1 + 0.05 * (days > 400) + rng.normal(0, 0.005)
                db.execute(
                    "INSERT INTO matches VALUES (?, ?, ?, ?)",
                    (person, at, distance, json.dumps(values if measured else {})),
                )
    summary = cli("ageing", "--gallery", gallery.path, "--out", "out", "--json").row
    assert (summary["source"], summary["verdict"]) == ("history", verdict)
    assert summary["raw"]["estimate"] == pytest.approx(0.05, abs=0.01)
    assert "only the attempts that matched" in Path("out/report.html").read_text("utf-8")
    assert cli("ageing", gallery.path, "--out", "out", "--encoder", "ma").is_one_line_fault("default encoder")


def test_a_set_with_no_iris_gives_a_report_without_figures(cli, save):
    rows = [f"{save(f'{number}.png', np.zeros((50, 50), np.uint8))},a,{number // 2}" for number in range(3)]
    Path("m.csv").write_text("\n".join(["path,subject,session", *rows]))
    summary = cli("ageing", "m.csv", "--out", "out", "--json", "--encoder", "sift,default").row
    assert (summary["verdict"], summary["per_subject"], summary["fnmr"]["long"]) == ("too_few", [], 1)
