"""Presentation attack detection (ISO/IEC 30107-3): `python -m benchmarks.fakes DATA`."""

import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import cv2
import numpy as np

from benchmarks.real import SETS, data_folder, entries_of, percent
from benchmarks.tables import print_table
from irisdesk import analyse
from irisdesk.cameras import Origin, Video
from irisdesk.core.arrays import Grey
from irisdesk.formats.images import read_image
from irisdesk.liveness import DETECTORS, Presentation, State, Tracker, judge
from irisdesk.quality import STATION
from irisdesk.runtime.threads import in_order
from irisdesk.station.analyser import FrameAnalyser
from irisdesk.synthetic.presentations import ATTACKS, BONA_FIDE, moved_about, random_presentation
from irisdesk.vision import segment

_SIMULATED_EACH, _UNSEEN_SEED = 400, 1000
_STILLS_A_SET = 3


def _flags(image: Grey) -> list[bool] | None:
    found = segment(image)
    return [judge(found[0], detector) is Presentation.SUSPECT for detector in DETECTORS] if found else None


def single_images(data: Path) -> None:
    def files(paths: Iterable[Path]) -> Iterator[Grey]:
        return map(read_image, sorted(paths))

    def simulated(kind: str) -> Iterator[Grey]:
        return (
            random_presentation(np.random.default_rng([_UNSEEN_SEED, take]), kind) for take in range(_SIMULATED_EACH)
        )

    groups = [
        ("real", "prints", True, files((data / "prints" / "Fake").iterdir())),
        ("real", "the eyes of those prints", False, files((data / "prints" / "Real").iterdir())),
        *(("real", name, False, files(entry.path for entry in entries_of(data, name))) for name in SETS),
        *(("simulated", kind, kind != BONA_FIDE, simulated(kind)) for kind in (*ATTACKS, BONA_FIDE)),
    ]
    rows: list[list[object]] = []
    wrong: dict[str, list[list[bool]]] = {"real": [], "simulated": []}
    for origin, name, fake, images in groups:
        errors = np.array([flags for flags in in_order(_flags, images) if flags]) != fake
        wrong[origin] += errors.tolist()
        rows.append(
            [f"{origin}: {name}", len(errors), "APCER" if fake else "BPCER", *map(percent, errors.mean(axis=0))]
        )
    rows += [
        [f"{origin}: all", len(errors), "correct", *map(percent, 1 - np.mean(errors, axis=0))]
        for origin, errors in wrong.items()
    ]
    print_table(["Images", "Count", "Rate, %", *DETECTORS], rows)


def real_video(data: Path) -> None:
    video, observer = Video(data / "video" / "gaze.mp4"), FrameAnalyser(Origin.REPLAY, "")
    video.open()
    first, shifted, states = None, None, []
    while frame := video.read():
        analysed = observer.observe(frame.pixels, frame.time, STATION)
        states.append((frame.time, analysed.liveness_of(analysed.best).state))
        if found := analysed.best.segmentation:
            # The camera is worn on the head, so the pupil's place in the frame is the gaze.
            first = first or found.pupil.centre
            shifted = shifted or (frame.time if abs(found.pupil.centre - first) > 0.2 * found.iris.radius else None)
    live = [when for when, state in states if state is State.LIVE]
    suspect = sum(state is State.SUSPECT for _, state in states)
    print(
        f"video: first gaze shift at {shifted:.2f} s, live at {live[0]:.2f} s; "
        f"of {len(states)} frames {len(live)} live, {suspect} suspect"
    )


def moved_stills(data: Path) -> None:
    def ever_live(job: tuple[int, Path]) -> bool:
        observer = FrameAnalyser(Origin.LIVE, "")
        frames = (
            observer.observe(pixels, when, STATION)
            for when, pixels in moved_about(read_image(job[1]), job[0], seconds=30)
        )
        return any(analysed.liveness_of(analysed.best).state is State.LIVE for analysed in frames)

    paths = [entry.path for name in SETS for entry in entries_of(data, name)[11::23][:_STILLS_A_SET]]
    print(f"stills moved for 30 s: {sum(in_order(ever_live, enumerate(paths)))} of {len(paths)} ever live")


def cost(data: Path) -> None:
    results = [
        analyse(pixels) for _, pixels in moved_about(read_image(entries_of(data, SETS[0])[0].path), 0, seconds=8)
    ]
    tracker, started = Tracker(), time.process_time()
    for number, result in enumerate(results):
        if result.segmentation:
            judge(result.segmentation)
        tracker.see(number / 25, result.image, result.segmentation, result.template, result.quality.usable)
    print(f"both kinds of evidence: {1000 * (time.process_time() - started) / len(results):.2f} ms a frame")


if __name__ == "__main__":
    cv2.setNumThreads(1)
    for part in (single_images, real_video, moved_stills, cost):
        part(data_folder(__doc__))
