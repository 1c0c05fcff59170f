"""Presentation attack detection (ISO/IEC 30107-3): `python -m benchmarks.fakes DATA`."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from benchmarks.real import SETS, data_folder, entries_of, percent
from benchmarks.tables import print_table
from irisdesk import analyse
from irisdesk.cameras import Origin, Video
from irisdesk.core.arrays import Grey
from irisdesk.formats.images import read_image
from irisdesk.liveness import DETECTORS, Presentation, Sign, State, Tracker, judge
from irisdesk.quality import STATION
from irisdesk.runtime.threads import in_order
from irisdesk.station.analyser import FrameAnalyser
from irisdesk.synthetic.presentations import ARTIFICIAL, ATTACKS, BONA_FIDE, NON_EYE, moved_about, random_presentation
from irisdesk.synthetic.subjects import cheating, living
from irisdesk.vision import segment
from irisdesk.vision.appearance import RAYS, classify

_SIMULATED_EACH, _UNSEEN_SEED = 400, 1000
_STILLS_A_SET = 2
_SMALL_SETS = ("twins", "mrgaze", "ofta", "upol", "utiris", "half-faces")
_VIDEOS = ("video", "video-hazy")
_SUBJECTS, _SECONDS = 18, 6


def _flags(image: Grey) -> list[bool] | None:
    found = segment(image)
    return [judge(found[0], detector) is Presentation.SUSPECT for detector in DETECTORS] if found else None


def _frames(data: Path, name: str) -> Iterator[tuple[float, Grey]]:
    video = Video(next((data / name).glob("*.mp4")))
    video.open()
    while frame := video.read():
        yield frame.time, frame.pixels


def _simulated(kind: str) -> Iterator[Grey]:
    for take in range(_SIMULATED_EACH):
        yield random_presentation(np.random.default_rng([_UNSEEN_SEED, take]), kind, held_out=True)


def single_images(data: Path) -> None:
    def files(folder: str, pattern: str = "*") -> Iterator[Grey]:
        paths = sorted((data / folder).rglob(pattern))
        return (read_image(path) for path in paths if path.is_file() and path.suffix != ".csv")

    groups = [
        ("real: prints", True, files("prints/Fake")),
        ("real: textured lens", True, files("lens", "*b1s1p1*")),
        ("real: plastic eye", True, files("plastic")),
        ("real: the eyes of those prints", False, files("prints/Real")),
        ("real: the eye under that lens", False, files("lens", "*sam1*")),
        *((f"real: {name}", False, files(name)) for name in (*SETS, *_SMALL_SETS)),
        *((f"real: {name}", False, (pixels for _, pixels in _frames(data, name))) for name in _VIDEOS),
        *((f"simulated: {kind}", kind != BONA_FIDE, _simulated(kind)) for kind in (*ATTACKS, ARTIFICIAL, BONA_FIDE)),
    ]
    rows = []
    for name, fake, images in groups:
        errors = np.array([flags for flags in in_order(_flags, images) if flags]) != fake
        rows.append([name, len(errors), "APCER" if fake else "BPCER", *map(percent, errors.mean(axis=0))])
    print_table(["Images", "Count", "Rate, %", *DETECTORS], rows)
    found = [flags for flags in in_order(_flags, _simulated(NON_EYE)) if flags]
    passed = sum(not flags[0] for flags in found)
    print(f"simulated non-eyes: of {_SIMULATED_EACH}, {len(found)} give an iris, and {passed} of those are not suspect")


def _watch(frames: Iterable[tuple[float, Grey]]) -> list[tuple[float, State]]:
    observer = FrameAnalyser(Origin.LIVE, "")
    seen = (observer.observe(pixels, when, STATION) for when, pixels in frames)
    return [(one.time, one.liveness_of(one.best).state) for one in seen]


def real_videos(data: Path) -> None:
    for name in _VIDEOS:
        states = _watch(_frames(data, name))
        live = [when for when, state in states if state is State.LIVE]
        suspect = sum(state is State.SUSPECT for _, state in states)
        since = f"live from {live[0]:.2f} s" if live else "never live"
        print(f"{name}: {since}; of {len(states)} frames {len(live)} live, {suspect} suspect")


def _signs(frames: Iterable[tuple[float, Grey]]) -> set[Sign]:
    """What motion shows by itself, with the single-image check taken away."""
    tracker, signs = Tracker(), set[Sign]()
    for when, pixels in frames:
        seen = analyse(pixels)
        template = seen.template and replace(seen.template, suspect=False)
        signs.update(tracker.see(when, pixels, seen.segmentation, template, seen.quality.usable).reasons)
    return signs


def simulated_subjects(_: Path) -> None:
    rows = []
    for name, subject in (("honest", living), ("photograph", cheating), ("textured lens", partial(living, lens=True))):
        found = list(in_order(_signs, (subject(seed, _SECONDS) for seed in range(_SUBJECTS))))
        rows.append(
            [name, sum(bool(signs - {Sign.LENS}) for signs in found), sum(Sign.LENS in signs for signs in found)]
        )
    print_table([f"Of {_SUBJECTS} subjects in {_SECONDS} s", "Show life", "Taken for a lens"], rows)


def moved_stills(data: Path) -> None:
    def ever_live(job: tuple[int, Path]) -> bool:
        return bool(_signs(moved_about(read_image(job[1]), job[0], seconds=20)) - {Sign.LENS})

    paths = [entry.path for name in (*SETS, "upol") for entry in entries_of(data, name)[11::7][:_STILLS_A_SET]]
    print(f"stills moved for 20 s: {sum(in_order(ever_live, enumerate(paths)))} of {len(paths)} ever live")


def cost(data: Path) -> None:
    results = [
        analyse(pixels) for _, pixels in moved_about(read_image(entries_of(data, SETS[0])[0].path), 0, seconds=8)
    ]
    tracker, started = Tracker(), time.process_time()
    for number, result in enumerate(results):
        if found := result.segmentation:
            classify(result.image, found.pupil.points(RAYS), found.iris.points(RAYS))
        tracker.see(number / 25, result.image, result.segmentation, result.template, result.quality.usable)
    print(f"both kinds of evidence: {1000 * (time.process_time() - started) / len(results):.2f} ms a frame")


if __name__ == "__main__":
    cv2.setNumThreads(1)
    for part in (single_images, real_videos, simulated_subjects, moved_stills, cost):
        part(data_folder(__doc__))
