"""The ageing study on simulated cohorts, and on two real sessions: `python -m benchmarks.ageing DATA`."""

import tempfile
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.real import data_folder, entries_of
from benchmarks.tables import print_table
from irisdesk.core.arrays import Grey
from irisdesk.core.eyes import Eye
from irisdesk.evaluation import Method, evaluate, study_ageing
from irisdesk.evaluation.rates import genuine_pairs
from irisdesk.formats.images import encode_png
from irisdesk.formats.manifest import Entry
from irisdesk.reports.figures import percent, shift
from irisdesk.synthetic import Lighting, Person, Pose, Sensor, render

PEOPLE, TAKES = 16, 3
DATES = ("2020-03-02", "2023-03-06")
# What the second visit has that the first has not: the share of the texture's variance that is new, and a wider pupil.
PLANTED = {"nothing": (0.0, 0.0), "texture": (0.06, 0.0), "dilation": (0.0, 0.1)}
_COHORTS = 10
_FIRST_PERSON = 1000  # the verdict's rule was settled on lower numbers
_SHAPE = (240, 320)


def picture(person: int, take: int, renewed: float, widened: float) -> Grey:
    rng = np.random.default_rng([person, take])
    eye = Person(person).anatomy(Eye.LEFT)
    # The eye's own texture from elsewhere round the ring has the same contrast and grain.
    level = np.log(eye.pattern)
    rings = level.mean(axis=1, keepdims=True)
    texture = np.sqrt(1 - renewed) * (level - rings) + np.sqrt(renewed) * np.roll(level - rings, 200, axis=1)
    pose = Pose(
        centre=complex(_SHAPE[1] / 2, _SHAPE[0] / 2) + complex(*rng.normal(0, 4, 2)),
        radius=rng.uniform(84, 92),
        roll=rng.normal(0, 0.04),
        gaze=complex(*rng.normal(0, 0.04, 2)),
        dilation=rng.uniform(0.3, 0.48) + widened,
        openness=rng.uniform(0.92, 1.05),
    )
    aged = replace(eye, pattern=np.exp(rings + texture).astype(np.float32))
    return Sensor().expose(render(aged, pose, Lighting(seed=take), _SHAPE).radiance, rng)


def cohort(folder: Path, people: Iterable[int], planted: str) -> list[Entry]:
    """Two visits three years apart. Cohorts in one folder share their first visit."""
    entries = []
    for person in people:
        for take in range(2 * TAKES):
            change = planted if take >= TAKES else "nothing"
            path = folder / f"{person}-{take}-{change}.png"
            if not path.exists():
                path.write_bytes(encode_png(picture(person, take, *PLANTED[change])))
            entries.append(Entry(path.name, path, str(person), Eye.LEFT, date=DATES[take // TAKES]))
    return entries


def outcome(folder: Path, cohorts: int, planted: str) -> list[object]:
    found: list[dict[str, Any]] = [
        study_ageing(cohort(folder, range(first, first + PEOPLE), planted)).summary()
        for first in range(_FIRST_PERSON, _FIRST_PERSON + cohorts * PEOPLE, PEOPLE)
    ]
    verdicts = Counter(one["verdict"] for one in found).most_common()
    means = (f"{np.mean([one[key]['estimate'] for one in found]):+.4f}" for key in ("raw", "adjusted"))
    return [planted, *means, ", ".join(f"{count} `{verdict}`" for verdict, count in verdicts)]


def two_sessions(data: Path) -> Iterable[list[str]]:
    ageing = study_ageing(entries_of(data, "casia1"), Method.combine(["default", "masek", "ko"]))
    for figures in (study.figures for study in ageing.studies):
        effects = (shift(figures[key]) for key in ("raw", "adjusted"))
        misses = (percent(figures["fnmr"][lapse]) for lapse in ("short", "long"))
        drifting = sum(subject["drifts"] for subject in figures["per_subject"])
        yield [f"`{figures['method']}`", *effects, *misses, f"`{figures['verdict']}`", str(drifting)]


def session_means(data: Path) -> str:
    evaluation = evaluate(entries_of(data, "casia1"))
    first, second = genuine_pairs(evaluation.identities)
    sessions = np.unique([entry.session for entry in evaluation.entries], return_inverse=True)[1]
    kinds, distances = sessions[first] + sessions[second], evaluation.distances[first, second]
    means = (np.nanmean(distances[kinds == kind]) for kind in range(3))
    return "Mean distance within the first session {:.3f}, between {:.3f}, within the second {:.3f}".format(*means)


if __name__ == "__main__":
    real = data_folder(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        rows = (outcome(Path(scratch), _COHORTS, planted) for planted in PLANTED)
        print_table(["Planted", "Mean effect as seen", "After allowing for conditions", "Verdicts"], rows)
    header = ["Encoder", "Effect as seen", "After allowing for conditions", "FNMR within a session", "Between sessions"]
    print_table([*header, "Verdict", "Subjects who drift"], two_sessions(real))
    print(session_means(real))
