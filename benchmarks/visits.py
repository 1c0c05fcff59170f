"""What combining a visit's frames gains on small, soft, dark irises: `python -m benchmarks.visits DATA`.

Each eye is enrolled from one real image. Another is made into a visit, with new movement and noise in each frame.
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from benchmarks.real import data_folder, entries_of
from benchmarks.tables import print_table
from irisdesk import Analysis, Risk, Template, analyse
from irisdesk.core.arrays import Floats
from irisdesk.recognition.comparison import compare_many
from irisdesk.station.combining import FRAMES_COMBINED, RecentFrames

_SETS, _EYES_A_SET = ("casia-lamp", "casia-interval", "iitd", "casia1"), 30
_DIAMETER, _SIZE, _BLUR, _IRIS_LEVEL = 100, (200, 160), 0.8, 55
_NOISES = ((2, 0), (3, 0), (4, 0), (3, 2))  # in grey levels: new in each frame, and fixed to the sensor
_LINK = Risk(frame=FRAMES_COMBINED)
_RISKS = _LINK, Risk(gallery_size=1_000_000, frame=FRAMES_COMBINED)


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
        if enrolled and frames:
            yield Case(enrolled, frames)


def holding(frames: list[Template]) -> RecentFrames:
    recent = RecentFrames()
    for template in frames:
        recent.add(template)
    return recent


def errors(made: list[Case], probes: list[Template]) -> list[object]:
    enrolled = [case.enrolled for case in made]
    distances = np.array([[one.distance for one in compare_many(enrolled, probe, _LINK)] for probe in probes])
    genuine, impostor = distances.diagonal(), distances[~np.eye(len(made), dtype=bool)]
    return [
        f"{np.median(genuine):.3f}",
        *(f"{(genuine > risk.threshold).sum()} of {len(genuine)}" for risk in _RISKS),
        f"{(impostor <= Risk().threshold).sum()} of {len(impostor):,}",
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
        yield [name, "One frame", *errors(made, [case.frames[-1] for case in made]), ""]
        yield [name, "Combined", *errors(made, [holding(case.frames).combined(_LINK) for case in made]), mixed(made)]


if __name__ == "__main__":
    print_table(
        [
            "Noise",
            "Probe",
            "Median genuine distance",
            "Missed at the default",
            "Missed among a million",
            "False matches",
            "Closest thousandth of impostors",
            "People mixed",
        ],
        rows(data_folder(__doc__)),
    )
