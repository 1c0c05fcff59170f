"""Whether the default limits pass what matches, and only that: `python -m benchmarks.usable DATA`."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.real import SETS, data_folder, entries_of, percent
from benchmarks.tables import print_table
from irisdesk import Risk
from irisdesk.analysis.batches import analyse_each
from irisdesk.core.arrays import Flags
from irisdesk.evaluation.pairs import all_pairs

_MORE_SETS = "twins", "utiris", "upol", "ofta", "mrgaze"


def row(data: Path, name: str) -> list[object]:
    entries = entries_of(data, name)
    results = list(
        analyse_each(entries, lambda result: (best.template, best.quality) if (best := result.best) else None)
    )
    found = [number for number, result in enumerate(results) if result and result[0]]
    distances = np.full((len(entries),) * 2, 0.5)
    distances[np.ix_(found, found)] = all_pairs([result[0] for result in results if result and result[0]])
    usable = np.array([bool(result and result[1].usable) for result in results])
    fit = np.array([bool(result and result[1].for_enrolment.usable) for result in results])
    eyes = np.array([f"{entry.subject}/{entry.eye}" for entry in entries])
    genuine = np.triu(eyes[:, None] == eyes, 1)

    def missed(pairs: Flags, risk: Risk) -> str:
        return f"{(distances[genuine & pairs] > risk.threshold).sum()} of {(genuine & pairs).sum():,}"

    return [
        f"`{name}`",
        percent(usable.mean()),
        percent(fit.mean()),
        missed(usable & usable[:, None], Risk()),
        *(missed(pairs, Risk(1e-9)) for pairs in (genuine, usable & usable[:, None], fit & fit[:, None])),
    ]


def rows(data: Path) -> Iterator[list[object]]:
    return (row(data, name) for name in (*SETS, *_MORE_SETS))


if __name__ == "__main__":
    print_table(
        [
            "Set",
            "Usable, %",
            "Fit to enrol, %",
            "Missed at the default, usable",
            "Missed at 10⁻⁹, all",
            "usable",
            "fit to enrol",
        ],
        rows(data_folder(__doc__)),
    )
