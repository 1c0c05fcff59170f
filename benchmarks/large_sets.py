"""`quality` and `evaluate` as their input grows tenfold: `python -m benchmarks.large_sets DATA`.

Images are repeated, and each is read and analysed anew.
"""

import tempfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from benchmarks.processes import Run, command
from benchmarks.real import data_folder, entries_of, write_manifest
from benchmarks.tables import print_table


def quality(data: Path, images: int, folder: Path) -> Run:
    for number, entry in enumerate(islice(cycle(entries_of(data, "casia-lamp")), images)):
        (folder / f"{number}.jpg").symlink_to(entry.path.resolve())
    return command("quality", folder, "--json")


def evaluate(data: Path, images: int, folder: Path) -> Run:
    return command("evaluate", write_manifest(folder / "eyes.csv", data, images), "--out", folder / "out")


def rows(data: Path) -> Iterator[list[str]]:
    for work, images in ((quality, 5_000), (quality, 50_000), (evaluate, 2_000), (evaluate, 20_000)):
        with tempfile.TemporaryDirectory() as folder:
            run = work(data, images, Path(folder))
        yield [f"`{work.__name__}`", f"{images:,}", f"{run.seconds:.0f}", f"{run.megabytes:,.0f}"]


if __name__ == "__main__":
    print_table(["Command", "Images", "Seconds", "Peak MB"], rows(data_folder(__doc__)))
