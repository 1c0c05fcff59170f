"""Whether the fragile bit distance improves on Hamming distance: `python -m benchmarks.fragile_bits DATA`."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.real import SETS, data_folder, entries_of, percent
from benchmarks.tables import print_table
from irisdesk.analysis.batches import analyse_each
from irisdesk.classic.fragile import SCORES
from irisdesk.core.arrays import Floats, Integers
from irisdesk.evaluation import Method
from irisdesk.evaluation.bench import label_numbers
from irisdesk.evaluation.intervals import Resampler, Trials, thinned_impostors
from irisdesk.evaluation.methods import codes_of
from irisdesk.evaluation.rates import Rates, genuine_pairs

_FMR = 1e-4
_BASELINE = "fragile-masked"


def both_distances(data: Path, name: str) -> Floats:
    """The matrices of Hamming distance and of fragile bit distance, from which all four scores follow."""
    codes = list(analyse_each(entries_of(data, name), lambda result: codes_of(result, [Method(_BASELINE)])[0]))
    present = np.flatnonzero([code is not None for code in codes])
    references = np.array([codes[image].reference for image in present])
    both = np.full((2, len(codes), len(codes)), np.nan, np.float32)
    for row, image in enumerate(present):
        both[:, image, present[row:]] = codes[image].both_distances(references[row:])
    return both


def rows(name: str, both: Floats, subjects: Integers, identities: Integers) -> Iterator[list[str]]:
    """Every score sees the same draws of subjects, so the interval is that of the change itself."""
    resampler, (first, second) = Resampler(subjects), genuine_pairs(identities)
    draws = {}
    for score, combine in SCORES.items():
        distances = combine(*both)
        rates = Rates.of(distances, identities, 0)
        genuine = Trials.of(distances[first, second], first, second)
        draws[score] = resampler.trade_off(genuine, thinned_impostors(distances, identities, rates), [_FMR])[0]
        low, high = 100 * np.nanpercentile(draws[score] - draws[_BASELINE], [2.5, 97.5])
        change = f"{low:+.2f} to {high:+.2f}" if score != _BASELINE else ""
        yield [name, score, f"{rates.d_prime:.1f}", percent(rates.eer), percent(rates.fnmr_at(_FMR)), change]


if __name__ == "__main__":
    folder = data_folder(__doc__)
    print_table(
        ["Set", "Encoder", "d'", "EER", "FNMR at an FMR of 0.01%", "Change in EER, 95% interval"],
        (
            row
            for name in SETS
            for row in rows(name, both_distances(folder, name), *label_numbers(entries_of(folder, name)))
        ),
    )
