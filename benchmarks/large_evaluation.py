"""Time and memory of `irisdesk evaluate` on a large set: `python -m benchmarks.large_evaluation DATA [IMAGES]`.

The real sets are listed again and again under new subject names until there are images enough.
Every row is read and analysed anew. The error rates mean nothing, as the copies match each other.
"""

import argparse
import csv
import itertools
import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.real import SETS, entries_of
from benchmarks.tables import print_table
from irisdesk.parallel import CORES


def write_manifest(path: Path, data: Path, images: int) -> None:
    rows = (
        (entry.path.resolve(), f"{copy}/{name}/{entry.subject}", entry.eye)
        for copy in itertools.count()
        for name in SETS
        for entry in entries_of(data, name)
    )
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("path", "subject", "eye"), *itertools.islice(rows, images)])


def measure(data: Path, images: int, scratch: Path) -> list[object]:
    write_manifest(manifest := scratch / "manifest.csv", data, images)
    command = [sys.executable, "-m", "irisdesk", "evaluate", str(manifest), "--out", str(scratch / "out"), "--json"]
    start = time.monotonic()
    metrics = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    seconds, usage = time.monotonic() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    pairs, busy = metrics["genuine_pairs"] + metrics["impostor_pairs"], usage.ru_utime + usage.ru_stime
    return [f"{images:,}", f"{pairs:,}", CORES, f"{seconds:.0f}", f"{busy:.0f}", f"{peak / 1e9:.2f}"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("images", type=int, nargs="?", default=20_000, metavar="IMAGES")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        header = ["Images", "Pairs", "Cores", "Seconds", "CPU seconds", "Peak memory, GB"]
        print_table(header, [measure(arguments.data, arguments.images, Path(folder))])
