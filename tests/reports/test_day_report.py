import csv
import json
import random
import time
from datetime import date
from pathlib import Path

import pytest

from irisdesk.gallery import log
from irisdesk.gallery.events import AttemptOutcome
from irisdesk.reports.day import day_report
from irisdesk.reports.day.report import By, Rate
from irisdesk.reports.day.turns import turns_in
from irisdesk.reports.day.unusual import Share, chance_of_as_many, unusual
from tests.support.eyes import LEFT, RIGHT, seen
from tests.support.galleries import HERE
from tests.support.stations import enrol, new_station, outcomes, sent

SAVED, FAILED, CANCELLED = AttemptOutcome.SAVED, AttemptOutcome.FAILED, AttemptOutcome.CANCELLED


@pytest.fixture
def clock(monkeypatch):
    """Sets the time that the log is told, at a site ten hours ahead of UTC."""
    with monkeypatch.context() as zone:
        zone.setenv("TZ", "SITE-10")
        time.tzset()
        yield lambda at: monkeypatch.setattr(log, "now", lambda: f"{at}+00:00")
    time.tzset()


def test_the_exact_test_gives_the_tea_tasters_chances():
    assert chance_of_as_many(Share(4, 4), Share(0, 4)) == pytest.approx(1 / 70)
    assert chance_of_as_many(Share(3, 4), Share(1, 4)) == pytest.approx(17 / 70)
    assert chance_of_as_many(Share(0, 4), Share(4, 4)) == pytest.approx(1)


def test_only_a_large_excess_on_enough_people_is_marked():
    def marked(own, others):
        return list(unusual([{"own": Share(*own), "others": Share(*others)}]))

    assert marked((20, 100), (10, 200)) == ["own"]
    assert marked((1, 2), (10, 200)) == []
    assert marked((1200, 10_000), (1000, 10_000)) == []
    assert marked((5, 5), (0, 0)) == []


def test_operators_who_are_alike_are_seldom_marked():
    draw = random.Random(1)

    def day():
        sizes = draw.choices((3, 10, 40, 100), k=4)
        return [
            {(rate, who): Share(sum(draw.random() < rate for _ in range(n)), n) for who, n in enumerate(sizes)}
            for rate in (0.02, 0.05, 0.2)
        ]

    assert sum(bool(unusual(day())) for _ in range(300)) <= 15


def test_people_count_once_and_on_the_sites_own_day(gallery, clock):
    clock("2026-03-01T13:59:59")
    gallery.enroll("FILE", LEFT, seen(1))
    gallery.enroll("FILE", RIGHT, seen(1, RIGHT))
    gallery.enroll("CAMERA", LEFT, seen(2))
    clock("2026-03-01T14:00:01")  # just after the site's midnight
    gallery.enroller.log_attempt(SAVED, "CAMERA", seconds=80, retakes=2, exceptions=1)
    gallery.enroller.log_attempt(FAILED, "", seconds=200, retakes=0)
    gallery.enroller.log_attempt(CANCELLED, "", seconds=3, retakes=0)
    clock("2026-03-09T01:00:00")
    assert gallery.enroll("FILE", LEFT, seen(1, take=1)).enrolled

    days = day_report(gallery).groups[By.DAY]
    assert {day: (one.enrolled, one.untimed, one.median_seconds) for day, one in days.items()} == {
        "2026-03-01": (1, 1, None),
        "2026-03-02": (1, 0, 80),
    }
    second = day_report(gallery, date(2026, 3, 2), date(2026, 3, 2)).total
    assert second == days["2026-03-02"]
    assert second.shares == {Rate.RETAKES: (1, 3), Rate.EXCEPTIONS: (1, 1), Rate.FAILURES: (1, 3)}
    assert (second.retakes, second.cancelled) == (2, 1)
    assert day_report(gallery, date.min, date(2026, 3, 1)).total.enrolled == 1
    assert day_report(gallery, date(2026, 3, 9), date.max).total.enrolled == 0
    gallery.people.erase("FILE")
    gallery.enroll("FILE", LEFT, seen(1), consented_anew=True)
    assert day_report(gallery, date(2026, 3, 9)).total.enrolled == 1


def test_the_command_writes_a_report_that_names_nobody_and_runs_nothing(gallery, cli):
    gallery.enroll("SECRET-ID", LEFT, seen(), name="Secret Name")
    with gallery.transaction():
        for operator, troubled in (("=1+1<script>", 15), ("calm", 1)):
            for turn in range(30):
                gallery.acting_as(operator).enroller.log_attempt(SAVED, "", seconds=60, retakes=int(turn < troubled))
    figures = cli("report", "--out", "day", "--json", *HERE).row
    assert figures == json.loads(Path("day/figures.json").read_text())
    assert (figures["enrolled"], figures["median_seconds"]) == (61, 60)
    assert [(one["name"], one["what"]) for one in figures["unusual"]] == [("=1+1<script>", "retakes")]
    assert not any("secret" in path.read_text("utf-8").lower() for path in Path("day").iterdir())
    assert "<script>" not in Path("day/report.html").read_text("utf-8")
    with Path("day/by_operator.csv").open(encoding="utf-8-sig") as file:
        first = next(csv.DictReader(file))
    assert (first["operator"], first["retake_rate"], first["unusual"]) == ("'=1+1<script>", "0.5", "retakes")

    assert cli("report", "--out", "day", "--to", "2001-01-01", "--json", *HERE).row["enrolled"] == 0
    assert len(Path("day/turns.csv").read_text("utf-8").splitlines()) == 1
    backwards = cli("report", "--out", "day", "--from", "2001-01-02", "--to", "2001-01-01", *HERE)
    assert backwards.is_one_line_fault("after the last")
    Path("day/shifts.csv").write_text("my own rota")
    assert cli("report", "--out", "day", *HERE).is_one_line_fault("shifts.csv")


def test_two_people_under_one_id_both_count():
    with new_station("a") as a, new_station("b") as b:
        enrol(a, "7", 1), enrol(a, "7", 1, take=1), enrol(b, "7", 2)
        outcomes(a, sent(b))
        assert sorted(turn.operator for turn in turns_in(a.log.entries())) == ["a", "b"]
