"""Times each command and API call on images: `python -m benchmarks.speed DATA`."""

import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import cv2

import irisdesk
from benchmarks.made_up import filled
from benchmarks.processes import Run, command
from benchmarks.real import data_folder, entries_of, write_manifest
from benchmarks.tables import print_table
from irisdesk.formats.images import read_image

_SET, _SIZES = "casia-lamp", (99, 989)
_ALREADY_ENROLLED = 10_000


def batches(data: Path, images: int, folder: Path) -> dict[str, Run]:
    folder.mkdir()
    manifest = write_manifest(folder / "eyes.csv", data, images, [_SET])
    gallery = "--gallery", filled(folder / "g.irisdb", _ALREADY_ENROLLED)
    commands = {
        "quality": (manifest, "--json"),
        "segment": (manifest, "--out", folder / "masks"),
        "enroll --manifest": (manifest, *gallery),
        "identify": (manifest, *gallery),
        "gallery export": ("--out", folder / "records", *gallery),
        "capture --camera": (manifest, "--out", folder / "sessions"),
        **{name: (manifest, "--out", folder / name) for name in ("audit", "evaluate", "ageing")},
    }
    return {name: command(*name.split(), *arguments) for name, arguments in commands.items()}


def singles(paths: Sequence[Path], folder: Path) -> list[list[str]]:
    runs = {
        "`--help`": command("--help", repeats=5),
        "`compare`": command("compare", *paths[:2], repeats=5),
        "`compare`, first run": command("compare", *paths[:2], NUMBA_CACHE_DIR=str(folder / "empty")),
        "`quality`": command("quality", paths[0], repeats=3),
        "`segment`": command("segment", paths[0], "--out", folder / "mask", repeats=3),
        "`convert`": command("convert", paths[0], folder / "eye.iso"),
        "`cameras`": command("cameras", repeats=3),
        "`doctor`": command("doctor", repeats=3),
    }
    return [[name, f"{run.seconds:.2f}"] for name, run in runs.items()]


def cpu_ms(call: Callable[[Any], object], inputs: Sequence[Any]) -> str:
    call(inputs[0])
    started = time.process_time()
    for one in inputs:
        call(one)
    return f"{1000 * (time.process_time() - started) / len(inputs):.3g}"


def calls(paths: Sequence[Path]) -> list[list[str]]:
    frames = [read_image(path) for path in paths]
    large = [cv2.resize(frame, None, fx=8.8, fy=8.8) for frame in frames[:8]]
    templates = [template for frame in frames[:60] if (template := irisdesk.analyse(frame).template)]
    triples = list(zip(templates, templates[1:], templates[2:], strict=False))
    return [
        ["`analyse`, 640x480", cpu_ms(irisdesk.analyse, frames)],
        ["`analyse`, 24 megapixels", cpu_ms(irisdesk.analyse, large)],
        ["`compare`", cpu_ms(lambda three: irisdesk.compare(*three[:2]), triples)],
        ["`agreement_map`", cpu_ms(lambda three: irisdesk.agreement_map(*three[:2]), triples)],
        ["`fuse`, three templates", cpu_ms(irisdesk.fuse, triples)],
    ]


def main(data: Path, folder: Path) -> None:
    paths = [entry.path for entry in entries_of(data, _SET)]
    command("compare", *paths[:2])  # compiles the kernels, if this is the first run
    few, many = (batches(data, size, folder / str(size)) for size in _SIZES)
    print_table(
        ["Command", *(f"{size} images, s" for size in _SIZES), "Images a second", "Peak MB"],
        (
            [
                f"`{name}`",
                f"{few[name].seconds:.1f}",
                f"{run.seconds:.1f}",
                f"{_SIZES[1] / run.seconds:.0f}",
                f"{run.megabytes:.0f}",
            ]
            for name, run in many.items()
        ),
    )
    print_table(["Command, on one image or none", "Seconds"], singles(paths, folder))
    print_table(["API call", "CPU ms"], calls(paths[:300]))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(data_folder(__doc__), Path(name))
