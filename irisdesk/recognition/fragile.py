"""The fragile bit distance (Hollingsworth, Bowyer and Flynn, TPAMI 2011) and its fusions.

None of them beats the default distance on real eyes; `benchmarks/fragile_bits.py` shows it.
"""

import numpy as np

from irisdesk.core.arrays import Floats, Integers
from irisdesk.recognition.distance import Stack
from irisdesk.recognition.template import COLUMNS

_HAMMING_WEIGHT = 0.6


def fragile_distances(stack: Stack, first: int, others: Integers) -> dict[str, Floats]:
    """The default distance, the fragile bit distance, and their weighted sum and product."""
    hamming, shifts, *_ = stack.measure(first, others)
    turned = (np.arange(COLUMNS) + shifts.astype(int)[:, None]) % COLUMNS
    code, mask = stack.words[first].transpose(0, 2, 1).reshape(2, COLUMNS)[:, turned]
    other_code, other_mask = stack.words[others].transpose(1, 0, 3, 2).reshape(2, -1, COLUMNS)
    visible = np.bitwise_count((code | mask) & (other_code | other_mask)).sum(axis=1)
    fragile = 1 - np.bitwise_count(mask & other_mask).sum(axis=1) / np.maximum(visible, 1)
    return {
        "hamming": hamming,
        "fragile": fragile,
        "weighted_sum": _HAMMING_WEIGHT * hamming + (1 - _HAMMING_WEIGHT) * fragile,
        "product": hamming * fragile,
    }
