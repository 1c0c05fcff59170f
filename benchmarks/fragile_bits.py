"""Hamming distance against the fragile bit distance and their fusions: `python -m benchmarks.fragile_bits DATA`."""

from collections import defaultdict
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.real import SETS, data_folder, load, percent
from benchmarks.tables import print_table
from irisdesk.core.arrays import Floats
from irisdesk.evaluation.rates import Rates
from irisdesk.recognition import Stack
from irisdesk.recognition.fragile import fragile_distances


def compare_distances(data: Path, name: str) -> list[str]:
    real = load(data, name)
    stack, count = Stack(real.templates), len(real.templates)
    matrices: dict[str, Floats] = defaultdict(partial(np.zeros, (count, count), np.float32))
    for row in range(count - 1):
        for kind, distances in fragile_distances(stack, row, np.arange(row + 1, count)).items():
            matrices[kind][row, row + 1 :] = distances
    rates = (Rates.of(matrix, real.identities, 0) for matrix in matrices.values())
    return [name, *(f"{percent(one.fnmr[one.fmr <= 1e-4].min())} ({one.d_prime:.1f})" for one in rates)]


if __name__ == "__main__":
    folder = data_folder(__doc__)
    print("FNMR in percent at an FMR of 0.01%, and (d')")
    print_table(
        ["Set", "Hamming", "Fragile bit", "Weighted sum", "Product"], (compare_distances(folder, name) for name in SETS)
    )
