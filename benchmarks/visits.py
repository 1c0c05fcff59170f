"""What combining a visit's frames gains on small, soft, dark irises: `python -m benchmarks.visits DATA`.

Each eye is enrolled from one real image. Another is made into a visit, with new movement and noise in each frame.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from benchmarks.real import data_folder, entries_of
from benchmarks.tables import print_table
from irisdesk import Analysis, Risk, Template, analyse
from irisdesk.core.arrays import Floats
from irisdesk.recognition.comparison import compare_many
from irisdesk.recognition.risk import AGREEING_FRAMES
from irisdesk.station.combining import FRAMES_COMBINED, RecentFrames, risk_when_combined

_SETS, _EYES_A_SET = ("casia-lamp", "casia-interval", "iitd", "casia1"), 30
_DIAMETER, _SIZE, _BLUR, _IRIS_LEVEL = 100, (200, 160), 0.8, 55
_NOISES = ((3, 0), (4, 0), (3, 2))  # in grey levels: new in each frame, and fixed to the sensor


class Case(NamedTuple):
    enrolled: Template
    frames: list[Template]


def spoilt(eye: Analysis, noise: float, fixed: Floats, rng: np.random.Generator) -> Template | None:
    scale, level = _DIAMETER / eye.quality.values["iris_diameter"], eye.quality.values["brightness"]
    soft = cv2.GaussianBlur(eye.image.astype(np.float32), (0, 0), _BLUR / scale)
    move = cv2.getRotationMatrix2D((eye.centre.real, eye.centre.imag), rng.normal(0, 1), scale * rng.normal(1, 0.01))
    move[:, 2] = move[:, 2] + np.divide(_SIZE, 2) - (eye.centre.real, eye.centre.imag) + rng.normal(0, 3, 2)
    small = cv2.warpAffine(soft, move, _SIZE, borderMode=cv2.BORDER_REPLICATE) * _IRIS_LEVEL / level
    return analyse(np.clip(small + fixed + rng.normal(0, noise, small.shape), 0, 255).astype(np.uint8)).template


def two_images_an_eye(data: Path) -> Iterator[tuple[Analysis, Analysis]]:
    for name in _SETS:
        eyes = defaultdict(list)
        for entry in entries_of(data, name):
            eyes[entry.subject, entry.eye].append(entry.path)
        for paths in [paths for paths in eyes.values() if len(paths) > 1][-_EYES_A_SET:]:
            first, last = analyse(paths[0]), analyse(paths[-1])
            if first.quality.usable and last.quality.usable:
                yield first, last


def cases(pairs: list[tuple[Analysis, Analysis]], noise: float, fixed_noise: float) -> Iterator[Case]:
    rng = np.random.default_rng(0)
    fixed = rng.normal(0, fixed_noise, _SIZE[::-1])
    for first, last in pairs:
        enrolled = spoilt(first, noise / 2, fixed, rng)  # an enrolment is of several frames, and waits for good ones
        frames = [template for _ in range(FRAMES_COMBINED) if (template := spoilt(last, noise, fixed, rng))]
        if enrolled and len(frames) >= AGREEING_FRAMES:
            yield Case(enrolled, frames)


def holding(frames: list[Template]) -> RecentFrames:
    recent = RecentFrames()
    for template in frames:
        recent.add(template)
    return recent


def probes(case: Case, combining: bool) -> list[tuple[Template, Risk]]:
    """What the station searches with at each frame, if the first finds nobody."""
    tries = [(frame, Risk(frame=number)) for number, frame in enumerate(case.frames, 1)]
    for number in range(1, len(tries) if combining else 0):
        risk = risk_when_combined(tries[number][1])
        tries[number] = holding(case.frames[: number + 1]).combined(risk), risk
    return tries


def errors(made: list[Case], combining: bool) -> list[object]:
    """A visit is judged by its third best frame, since a name needs three."""
    enrolled, visits = [case.enrolled for case in made], [probes(case, combining) for case in made]
    distances = [
        np.array([[one.distance for one in compare_many(enrolled, *tried)] for tried in visit]) for visit in visits
    ]

    def margins(gallery_size: int) -> Floats:
        thresholds = ([[replace(risk, gallery_size=gallery_size).threshold] for _, risk in visit] for visit in visits)
        over = (rows - np.array(column) for rows, column in zip(distances, thresholds, strict=True))
        return np.array([np.sort(rows, axis=0)[AGREEING_FRAMES - 1] for rows in over])

    impostor = margins(1)[~np.eye(len(made), dtype=bool)]
    return [
        *(f"{(margins(size).diagonal() > 0).sum()} of {len(made)}" for size in (1, 1_000_000)),
        f"{(impostor <= 0).sum()} of {len(impostor):,}",
        f"{np.percentile(impostor, 0.1):.3f}",
    ]


def mixed(made: list[Case]) -> str:
    """How often a frame is combined with any of the person before it."""
    swaps = [holding([*one.frames, other.frames[0]]) for one in made for other in made if other is not one]
    return f"{sum(len(recent.of_newest_eye(Risk())) > 1 for recent in swaps)} of {len(swaps):,}"


def rows(data: Path) -> Iterator[list[object]]:
    pairs = list(two_images_an_eye(data))
    for noise, fixed in _NOISES:
        made, name = list(cases(pairs, noise, fixed)), f"{noise}, and {fixed} fixed" if fixed else str(noise)
        yield [name, "Each frame alone", *errors(made, combining=False), ""]
        yield [name, "Combined", *errors(made, combining=True), mixed(made)]


if __name__ == "__main__":
    print_table(
        [
            "Noise",
            "Probe",
            "Missed at the default",
            "Missed among a million",
            "False matches",
            "Margin of the closest thousandth of impostors",
            "People mixed",
        ],
        rows(data_folder(__doc__)),
    )
