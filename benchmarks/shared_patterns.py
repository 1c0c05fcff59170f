"""Strangers who share a lens or a dirty camera: `python -m benchmarks.shared_patterns DATA`.

It counts the false matches that each family of pattern leaves, what the check costs on clean sets,
and when the station asks for the camera to be cleaned.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from benchmarks.patterns import HELD_OUT, TUNED_ON, Lens, Window
from benchmarks.real import SETS, data_folder, entries_of
from benchmarks.tables import print_table
from irisdesk import Analysis, Risk, Template, analyse
from irisdesk.analysis.batches import Analysed, analyse_each
from irisdesk.analysis.fixed_pattern import PatternMonitor, Scene
from irisdesk.cameras import Video
from irisdesk.evaluation.bench import numbered
from irisdesk.formats.manifest import Entry
from irisdesk.recognition import Stack, compare
from irisdesk.recognition.distance import Measured
from irisdesk.runtime.threads import in_order

ALL_SETS = (*SETS, "twins", "utiris", "upol", "ofta", "mrgaze")
_EYES_A_SET = 24
_DEFAULT, _STRICT = np.float64(Risk().threshold), np.float64(Risk(1e-9).threshold)


def two_of_each_eye(entries: Sequence[Entry]) -> list[Entry]:
    """Eyes from all through the set, and the second and the last image of each."""
    eyes: dict[object, list[Entry]] = defaultdict(list)
    for entry in entries:
        eyes[entry.subject, entry.eye].append(entry)
    chosen = list(eyes.values())[::-1][:: max(1, len(eyes) // _EYES_A_SET)][:_EYES_A_SET]
    return [images[place] for images in chosen for place in sorted({int(len(images) > 2), len(images) - 1})]


def alarms(scenes: Iterable[Scene | None]) -> list[bool]:
    monitor = PatternMonitor()
    return [monitor.see(scene) is not None for scene in scenes]


def spoilt(original: Analysis, family: Lens | Window, seed: int) -> Analysis:
    assert original.segmentation is not None
    pixels = family(original.image, original.segmentation, np.random.default_rng(seed))
    return analyse(np.clip(pixels, 0, 255).astype(np.uint8))


def try_family(family: Lens | Window, clean: Sequence[tuple[Entry, Analysis]]) -> Counter[str]:
    seen = list(in_order(lambda number: spoilt(clean[number][1], family, number), range(len(clean))))
    kept = [(entry, one.template) for (entry, _), one in zip(clean, seen, strict=True) if one.template]
    eyes = numbered((entry.subject, entry.eye) for entry, _ in kept)
    suspect = np.array([template.suspect for _, template in kept], bool)
    first, second = np.triu_indices(len(kept), 1)
    measured = Stack([template for _, template in kept]).measure(first, second)
    before, after, same = measured.apparent <= _DEFAULT, measured.distance <= _DEFAULT, eyes[first] == eyes[second]
    counts = {
        "strangers": ~same,
        "false before": before & ~same,
        "false": after & ~same,
        "unflagged": after & ~same & ~suspect[first] & ~suspect[second],
        "true before": before & same,
        "true": after & same,
        "noticed": [any(alarms(Scene.of([one]) for one in seen))],
    }
    return Counter({name: int(np.sum(flags)) for name, flags in counts.items()})


def families(data: Path) -> Iterator[list[object]]:
    sets = [
        [(entry, one) for entry in two_of_each_eye(entries_of(data, name)) if (one := analyse(entry.path)).template]
        for name in ALL_SETS
    ]
    for name, family in (TUNED_ON | HELD_OUT).items():
        total = sum((try_family(family, clean) for clean in sets), Counter[str]())
        yield [
            f"{name} (held out)" if name in HELD_OUT else name,
            *(f"{total[key]:,}" for key in ("strangers", "false before", "false", "unflagged")),
            f"{total['true']} of {total['true before']}",
            total["noticed"],
        ]


def lost(measured: Measured, thresholds: Sequence[Sequence[float]]) -> str:
    """For each threshold before and after the check: how many fewer of these pairs match."""
    return " / ".join(
        str((measured.apparent <= old).sum() - (measured.distance <= new).sum()) for old, new in thresholds
    )


def clean_set(data: Path, name: str) -> list[object]:
    def look_at(result: Analysed) -> tuple[Entry, Template, Template, Scene | None] | None:
        if not (result.best and result.best.template):
            return None
        centred = spoilt(result.best, TUNED_ON["Clean, centred"], 0).template
        return result.entry, result.best.template, centred or result.best.template, Scene.of(result.eyes)

    entries, templates, centred, scenes = zip(*filter(None, analyse_each(entries_of(data, name), look_at)), strict=True)
    eyes = numbered((entry.subject, entry.eye) for entry in entries)
    first, second = np.triu_indices(len(eyes), 1)
    apart = eyes[first] != eyes[second]
    strangers = Stack(templates).measure(first[apart], second[apart])
    rare = [np.sort(one)[int(1e-4 * len(one))] - 1e-7 for one in (strangers.apparent, strangers.distance)]
    one, other = first[~apart], second[~apart]
    old = [replace(template, views=b"") for template in templates]
    return [
        name,
        f"{len(one):,}",
        lost(Stack(templates).measure(one, other), [[_DEFAULT] * 2, rare, [_STRICT] * 2]),
        lost(Stack([*old, *templates]).measure(one, other + len(old)), [[_DEFAULT] * 2]),
        lost(Stack(centred).measure(one, other), [[_DEFAULT] * 2]),
        sum(alarms(scenes)),
    ]


def report_on_video(data: Path) -> None:
    video = Video(data / "video" / "gaze.mp4")
    video.open()
    frames = ((one.template, Scene.of([one])) for frame in iter(video.read, None) for one in [analyse(frame.pixels)])
    templates, scenes = zip(*frames, strict=True)
    steps = [compare(*pair) for pair in pairwise(templates) if all(pair)]
    print(
        f"Video: {sum(step.doubt is not None for step in steps)} of {len(steps):,} consecutive frames in doubt; "
        f"{sum(alarms(scenes))} false alarms in {len(scenes):,} frames\n"
    )


if __name__ == "__main__":
    folder = data_folder(__doc__)
    print_table(
        [
            "Set",
            "Genuine pairs",
            "Lost: default / 0.01% / 1e-9",
            "Lost from an old template",
            "Lost on a chin rest",
            "False alarms",
        ],
        (clean_set(folder, name) for name in ALL_SETS),
    )
    report_on_video(folder)
    header = ["Family", "Strangers", "Unchecked", "Match", "And not suspect", "True matches kept", "Sets noticed"]
    print_table(header, families(folder))
