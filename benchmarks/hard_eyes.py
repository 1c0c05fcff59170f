"""Gaze, small soft irises and changes of pupil size: `python -m benchmarks.hard_eyes DATA`."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

import cv2
import numpy as np

from benchmarks.real import data_folder, entries_of, load
from benchmarks.tables import print_table
from irisdesk import Risk, Template, analyse, compare, fuse
from irisdesk.cameras import Video
from irisdesk.recognition import Stack

_RISKS = Risk(), Risk(1e-9)
_EVERY, _SOFT_IMAGES, _SOFT_RADIUS = 12, 240, 50
_LEAST_CHANGE = 0.08


def _missed(distances: list[float]) -> list[object]:
    return [f"{len(distances):,}", *(sum(distance > risk.threshold for distance in distances) for risk in _RISKS)]


def _true_pairs(templates: list[Template], eyes: list[str]) -> list[object]:
    first, second = np.nonzero(np.triu(np.equal.outer(eyes, eyes), 1))
    return _missed(Stack(templates).measure(first, second).distance.tolist())


def gaze(data: Path, start: int) -> list[object]:
    video = Video(data / "video" / "gaze.mp4")
    video.open()
    seen = (analyse(frame.pixels) for frame in islice(iter(video.read, None), start, None, _EVERY))
    usable = [one.template for one in seen if one.quality.usable and one.template]
    return [f"`video` from frame {start}: {len(usable)} usable", *_true_pairs(usable, [""] * len(usable))]


def small_and_soft(data: Path) -> list[object]:
    """Every other person of `casia-lamp`, shrunk to an iris of 100 px, then blurred, darkened and made noisy."""
    rng, templates, eyes = np.random.default_rng(0), [], []
    for entry in [one for one in entries_of(data, "casia-lamp") if int(one.subject) % 4 == 2][:_SOFT_IMAGES]:
        sharp = analyse(entry.path)
        assert sharp.segmentation is not None
        scale = _SOFT_RADIUS / sharp.segmentation.iris.radius
        small = cv2.resize(sharp.image.astype(np.float32), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        soft = cv2.GaussianBlur(small, (0, 0), rng.uniform(0.7, 1.2)) * rng.uniform(0.5, 0.7)
        if template := analyse(np.clip(soft + rng.normal(0, 1.5, soft.shape), 0, 255).astype(np.uint8)).template:
            templates.append(template)
            eyes.append(f"{entry.subject}/{entry.eye}")
    return [f"Small and soft: {len(templates)} of {_SOFT_IMAGES} found", *_true_pairs(templates, eyes)]


def pupil_sizes(data: Path) -> Iterator[list[object]]:
    """Each eye of `casia-lamp` whose pupil changes is enrolled from its extremes. Its other images are the probes."""
    real, distances = load(data, "casia-lamp"), []
    for eye in np.unique(real.identities):
        own = sorted((real.templates[at] for at in np.flatnonzero(real.identities == eye)), key=lambda t: t.dilation)
        if own[-1].dilation - own[0].dilation >= _LEAST_CHANGE:
            both = fuse([*own[:2], *own[-2:]])
            enrolled = fuse(own[:2]), replace(both, pupils=()), both
            distances += [[compare(one, probe).distance for one in enrolled] for probe in own[2:-2]]
    names = "The two narrowest pupils", "With the two widest, in one code", "With the two widest, a code for each size"
    for name, column in zip(names, np.array(distances).T, strict=True):
        yield [name, *_missed(column.tolist()), *(f"{value:.3f}" for value in np.quantile(column, [0.5, 0.95]))]


if __name__ == "__main__":
    folder = data_folder(__doc__)
    counts = ["True pairs", "Missed at the default", "Missed at 1e-9"]
    print_table(["Images", *counts], [gaze(folder, 0), gaze(folder, _EVERY // 2), small_and_soft(folder)])
    print_table(["Enrolled", *counts, "Median distance", "95th percentile"], pupil_sizes(folder))
