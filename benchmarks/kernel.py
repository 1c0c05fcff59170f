"""Full comparisons a second on one core: `python -m benchmarks.kernel [--peer PYTHON]`."""

import argparse
import os
import platform
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.avx2 import only_avx2
from benchmarks.made_up import made_up_templates
from benchmarks.tables import print_table
from irisdesk.recognition import Stack
from irisdesk.recognition.search_space import MOST_SHIFT

SHIFTS_IN_21_DEGREES = 15


def exhaustive_rate(most_shift: int) -> int:
    stack = Stack(list(made_up_templates(20_000, seed=1)))
    stack.measure(0, 1)
    started = time.process_time()
    for probe in range(10):
        stack.measure(probe, np.arange(len(stack)), most_shift)
    return int(round(10 * len(stack) / (time.process_time() - started), -3))


def rates() -> list[str]:
    return [f"{exhaustive_rate(shifts):,}" for shifts in (SHIFTS_IN_21_DEGREES, MOST_SHIFT)]


def rows(peer: Path | None) -> Iterator[list[str]]:
    yield ["This CPU", *rates()]
    if platform.machine() in ("x86_64", "AMD64"):
        narrow = [sys.executable, "-c", "import benchmarks.kernel; print(*benchmarks.kernel.rates())"]
        with only_avx2() as held:
            yield ["Held to AVX2", *subprocess.check_output(narrow, env=os.environ | held, text=True).split()]
    if peer:
        yield [
            "open-iris",
            subprocess.check_output([peer, Path(__file__).with_name("open_iris.py")], text=True).strip(),
            "",
        ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, metavar="PYTHON", help="an interpreter that has open-iris")
    print_table(["Full comparisons a second on one core", "±21°", "±63°, the default"], rows(parser.parse_args().peer))
