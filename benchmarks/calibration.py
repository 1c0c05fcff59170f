"""Fits the impostor tail on all sets pooled: `python -m benchmarks.calibration DATA`."""

from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np

from benchmarks.real import SETS, data_folder, load
from benchmarks.tables import print_table
from irisdesk import Risk
from irisdesk.core.arrays import Floats
from irisdesk.recognition import Stack
from irisdesk.recognition.risk import distance_at, false_match_rate, z_score
from irisdesk.runtime.threads import in_order

_FIT_FROM, _FEWEST_PAIRS = 1e-3, 10


def impostors(data: Path) -> dict[tuple[str, str], Floats]:
    """Sorted distances for each pair of sets. The CASIA sets may share people, so they are not crossed."""
    sets = {name: load(data, name) for name in SETS}
    # Before the check for shared patterns, which only removes matches, and which old templates get in part.
    stack = Stack([template for one in sets.values() for template in one.templates])
    everyone = np.arange(len(stack))
    distances = np.array(list(in_order(lambda row: stack.apparent_distances(row, everyone), range(len(stack)))))
    names = np.repeat(SETS, [len(one.templates) for one in sets.values()])
    found = {}
    for first, second in combinations_with_replacement(SETS, 2):
        block = distances[np.ix_(names == first, names == second)]
        if first == second:
            found[first, second] = np.sort(block[np.triu(sets[first].identities[:, None] != sets[first].identities)])
        elif not (first.startswith("casia") and second.startswith("casia")):
            found[first, second] = np.sort(block, axis=None)
    return found


def _tail(distances: Floats) -> tuple[Floats, Floats]:
    """Decades past one in a million, and the squared z-score there."""
    ranks = np.geomspace(_FEWEST_PAIRS, _FIT_FROM * len(distances), 12).astype(int)
    return np.log10(1e-6 * len(distances) / ranks), np.array([z_score(one) ** 2 for one in distances[ranks - 1]])


def main(data: Path) -> None:
    found = impostors(data)
    pooled = np.sort(np.concatenate(list(found.values())))
    # One sensor's own pairs are what a station sees, and their tail is the heavier.
    within = np.sort(np.concatenate([distances for (first, second), distances in found.items() if first == second]))
    slope = np.polyfit(*_tail(within), 1)[0]
    # The slope needs all the pairs, but the curve must lie over the sensor whose tail is heaviest.
    tails = [_tail(found[name, name]) for name in SETS if _FIT_FROM * len(found[name, name]) > 5 * _FEWEST_PAIRS]
    z = max(np.mean(squares - slope * decades) for decades, squares in tails) ** 0.5
    print(f"Fit on {len(within):,} pairs within sets: z = {z:.2f} at one in a million, {slope:.2f} more z² a decade")
    print(f"Pooled: {len(pooled):,} pairs, closest {pooled[0]:.4f}; default threshold {Risk().threshold:.4f}\n")
    print_table(
        ["Rate", "Distance", "Expected", "Seen, pooled"],
        (
            [
                f"{rate:g}",
                f"{distance_at(rate):.4f}",
                f"{rate * len(pooled):.1f}",
                np.searchsorted(pooled, distance_at(rate), "right"),
            ]
            for rate in 10.0 ** -np.arange(3, 8)
        ),
    )
    print_table(
        ["Sets", "Pairs", "Closest", "Expected so close"],
        (
            [" x ".join(pair), len(one), f"{one[0]:.4f}", f"{false_match_rate(one[0]) * len(one):.2f}"]
            for pair, one in found.items()
        ),
    )


if __name__ == "__main__":
    main(data_folder(__doc__))
