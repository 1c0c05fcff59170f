"""How well the score predicts errors, and what audits find: `python -m benchmarks.quality DATA`."""

from pathlib import Path

import numpy as np

from benchmarks.real import SETS, data_folder, entries_of, load
from benchmarks.tables import print_table
from irisdesk import Risk
from irisdesk.auditing import Kind, audit
from irisdesk.evaluation.pairs import all_pairs

_LABEL_ERRORS = Kind.DUPLICATE_SUBJECT, Kind.MIXED_IDENTITY, Kind.SWAPPED_EYES


def discarding_a_tenth(data: Path, name: str) -> list[str]:
    real = load(data, name)
    distances, kept = all_pairs(real.templates), real.scores > np.percentile(real.scores, 10)
    genuine = np.triu(real.identities[:, None] == real.identities, 1)
    impostor = np.sort(distances[np.triu(real.identities[:, None] != real.identities)])
    before, after = distances[genuine], distances[genuine & kept & kept[:, None]]
    # Most sets have no errors left to remove, so the last threshold makes some: the worst 2% of pairs.
    thresholds = np.nextafter(impostor[len(impostor) // 10_000], 0), Risk().threshold, np.percentile(before, 98)
    cells = [
        f"{(after > one).mean() / (before > one).mean():.2f} ({(before > one).sum()})" if before.max() > one else "-"
        for one in thresholds
    ]
    return [name, *cells]


def label_errors(data: Path, name: str) -> list[object]:
    findings = audit(entries_of(data, name)).findings
    return [name, *(sum(finding.kind is kind for finding in findings) for kind in _LABEL_ERRORS)]


if __name__ == "__main__":
    folder = data_folder(__doc__)
    print("Share of the false non-match rate left after discarding the lowest-scoring tenth (errors before)")
    print_table(
        ["Set", "At an FMR of 0.01%", "At the default", "At an FNMR of 2%"],
        (discarding_a_tenth(folder, name) for name in SETS),
    )
    print_table(
        ["Set", *_LABEL_ERRORS], (label_errors(folder, name) for name in ("iitd-repeats", "iitd", "casia-lamp"))
    )
