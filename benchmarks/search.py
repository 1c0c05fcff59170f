"""Search speed on a real gallery file: `python benchmarks/search.py --size N [--real DIR] [--keep FILE] [--json]`."""

import argparse
import json
import multiprocessing
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[1]))

import numpy as np

from benchmarks.kernel import SHIFTS_IN_21_DEGREES, exhaustive_rate
from benchmarks.lookalikes import lookalikes
from benchmarks.made_up import fill_with, made_up_templates
from benchmarks.processes import PASSPHRASE, megabytes
from irisdesk import Eye, Gallery, Risk, Template, analyse, compare
from irisdesk.analysis.batches import Analysed, analyse_each
from irisdesk.formats.folders import list_images
from irisdesk.synthetic import photograph

Probe = tuple[str, Template, Template]  # subject, enrolled template, probe


def _labelled(result: Analysed) -> tuple[str, Template | None]:
    genuine = result.best.template if result.best and not result.best.suspect else None
    return f"{result.entry.subject}-{result.entry.eye}", genuine


def labelled(real: list[Path]) -> list[tuple[str, Template]]:
    eyes = [
        (f"{number}-{label}", template)
        for number, path in enumerate(real)
        for label, template in analyse_each(list_images([path]), _labelled)
    ] or [
        (f"planted-{person}", analyse(photograph(person, take=take)).template)
        for person in range(8)
        for take in range(3)
    ]
    return [(name, one) for name, one in eyes if one]


def planted(real: list[Path]) -> list[Probe]:
    """The first image of each eye is enrolled, and the others are its probes."""
    first: dict[str, Template] = {}
    return [(name, first[name], one) for name, one in labelled(real) if first.setdefault(name, one) is not one]


def create(path: Path, size: int, probes: list[Probe], crowd: list[Path]) -> None:
    enrolled = {subject: template for subject, template, _ in probes}
    count = max(size - len(enrolled), 0)
    with Gallery.open(path, PASSPHRASE, create=True) as gallery:
        fill_with(
            gallery, lookalikes([one for _, one in labelled(crowd)], count) if crowd else made_up_templates(count)
        )
        gallery.add_templates((subject, Eye.UNKNOWN, template) for subject, template in enrolled.items())


def search(path: Path, probes: list[Probe]) -> dict[str, Any]:
    """Runs in a process of its own, so that filling the gallery does not count towards memory."""
    subject, enrolled, probe = probes[0]
    compare(enrolled, probe)
    started, cpu_at_start = time.perf_counter(), time.process_time()
    with Gallery.open(path, PASSPHRASE) as gallery:
        gallery.verify(probe, subject)
        verified = time.perf_counter()
        gallery.identify(probe)
        opened, cpu_when_open, times, agreed = time.perf_counter(), time.process_time(), [], 0
        for subject, enrolled, probe in probes:
            before = time.perf_counter()
            found = gallery.identify(probe)
            times.append(time.perf_counter() - before)
            agreed += found.subject == (
                subject if compare(enrolled, probe, Risk(gallery_size=found.gallery_size)).match else None
            )
    return {
        "search_ms": round(1000 * median(times), 1),
        "search_p95_ms": round(1000 * float(np.percentile(times, 95)), 1),
        "search_cpu_ms": round(1000 * (time.process_time() - cpu_when_open) / len(probes), 1),
        "open_cpu_s": round(cpu_when_open - cpu_at_start, 2),
        "open_s": round(opened - started, 2),
        "open_and_verify_s": round(verified - started, 2),
        "peak_mb": round(megabytes(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)),
        "probes": len(probes),
        "same_as_exhaustive": agreed,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=100_000, help="eyes in the gallery")
    parser.add_argument(
        "--real", type=Path, action="append", default=[], metavar="DIR", help="labelled real eyes to plant"
    )
    parser.add_argument(
        "--crowd", type=Path, action="append", default=[], metavar="DIR", help="other real eyes, to make the rest from"
    )
    parser.add_argument("--keep", type=Path, metavar="FILE", help="keep the gallery here, or use the one that is here")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    probes = planted(args.real)
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        path, started = args.keep or Path(folder) / "large.irisdb", time.perf_counter()
        if not path.exists():
            create(path, args.size, probes, args.crowd)
        with Gallery.open(path, PASSPHRASE) as gallery:
            figures = {
                "size": gallery.matcher.size,
                "fill_s": round(time.perf_counter() - started),
                "file_mb": path.stat().st_size >> 20,
            }
        figures |= pool.submit(search, path, probes).result()
    figures["exhaustive_per_core"] = exhaustive_rate(SHIFTS_IN_21_DEGREES)
    print(json.dumps(figures, indent=None if args.json else 1))


if __name__ == "__main__":
    main()
