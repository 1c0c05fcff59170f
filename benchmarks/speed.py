"""Times each command and API call: `python -m benchmarks.speed [DATA]`. Without DATA, on simulated eyes."""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median

import cv2

from benchmarks.made_up import made_up_templates
from benchmarks.real import entries_of
from benchmarks.tables import print_table
from irisdesk import Gallery, analyse
from irisdesk.formats.images import read_image
from irisdesk.synthetic import photograph

_ALREADY_ENROLLED = 10_000


def command(*arguments: object, repeats: int = 1, **environment: str) -> tuple[float, float]:
    """The median seconds, and peak megabytes, of a whole process."""
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, "-m", "irisdesk", *map(str, arguments)],
            env=os.environ | {"IRISDESK_PASSPHRASE": "benchmark"} | environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        assert process.returncode < 2, arguments
        times.append(time.perf_counter() - started)
    return median(times), usage.ru_maxrss / 1024


def analysis_ms(paths: list[Path], scale: float = 1) -> float:
    """Mean CPU time from an array to its template, quality and check for fakes."""
    frames = [cv2.resize(read_image(path), None, fx=scale, fy=scale) for path in paths]
    analyse(frames[0])
    started = time.process_time()
    for frame in frames:
        analyse(frame)
    return 1000 * (time.process_time() - started) / len(frames)


def fill(path: Path) -> None:
    with Gallery.open(path, "benchmark", create=True) as gallery:
        gallery.add_templates(
            (f"made-up {number}", "left", one) for number, one in enumerate(made_up_templates(_ALREADY_ENROLLED))
        )


def main(folder: Path) -> None:
    if len(sys.argv) > 1:
        eyes = [
            (entry.path.resolve(), entry.subject, entry.eye.value)
            for entry in entries_of(Path(sys.argv[1]), "casia-lamp")
        ]
    else:
        eyes = [(folder / f"{number}.png", str(number // 5), "left") for number in range(300)]
        for number, (path, *_) in enumerate(eyes):
            cv2.imwrite(str(path), photograph(number // 5, take=number))
    paths, manifest, gallery = [path for path, *_ in eyes], folder / "eyes.csv", ("--gallery", folder / "g.irisdb")
    manifest.write_text("path,subject,eye\n" + "".join(f"{path},{subject},{eye}\n" for path, subject, eye in eyes))
    with ProcessPoolExecutor(1) as pool:
        pool.submit(fill, gallery[1]).result()
    batches = {
        "quality": ("quality", manifest, "--json"),
        "segment": ("segment", manifest, "--out", folder / "masks"),
        "enroll --manifest": ("enroll", "--manifest", manifest, *gallery),
        "identify": ("identify", manifest, *gallery),
        "audit": ("audit", manifest, "--out", folder / "audit"),
        "evaluate": ("evaluate", manifest, "--out", folder / "evaluation"),
    }
    command("compare", *paths[:2])
    print_table(
        [f"Command, on {len(eyes)} images", "Images a second", "Peak MB"],
        (
            [f"`{name}`", f"{len(eyes) / (run := command(*arguments))[0]:.0f}", f"{run[1]:.0f}"]
            for name, arguments in batches.items()
        ),
    )
    singles = {
        "--help": ("--help",),
        "compare": ("compare", *paths[:2]),
        "quality": ("quality", paths[0]),
        "convert": ("convert", paths[0], folder / "eye.iso"),
        "verify": ("verify", paths[1], "--subject", eyes[0][1], *gallery),
        "identify": ("identify", paths[1], *gallery),
        "gallery list": ("gallery", "list", *gallery),
    }
    rows = [
        [f"`{name}`", f"{command(*arguments, repeats=1 if name == 'convert' else 3)[0]:.2f}"]
        for name, arguments in singles.items()
    ]
    first = command("compare", *paths[:2], NUMBA_CACHE_DIR=str(folder / "empty"))[0]
    print_table(["Command, on one image", "Seconds"], [*rows, ["`compare`, first run", f"{first:.2f}"]])
    # Last, since a child process starts from its parent's peak memory.
    print_table(
        ["API call", "CPU ms"],
        [
            ["`analyse`, 640x480", f"{analysis_ms(paths[:300]):.1f}"],
            ["`analyse`, 24 megapixels", f"{analysis_ms(paths[:8], 8.8):.0f}"],
        ],
    )


if __name__ == "__main__":
    cv2.setNumThreads(1)
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
