"""Figures in words, the same in the reports, the window and the terminal."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from irisdesk.evaluation.identification import FIXED_FPIR
from irisdesk.evaluation.intervals import Interval
from irisdesk.evaluation.metrics import FIXED_RATES


def _hundredths(rate: float, sign: bool = False) -> str:
    digits = 4 if 0.99 < rate < 1 else 3
    return np.format_float_positional(100 * rate, digits, fractional=False, trim="-", sign=sign and rate != 0)


def percent(rate: float | None) -> str:
    return "too few pairs" if rate is None else f"{_hundredths(rate)}%"


def percent_range(interval: Interval) -> str:
    return "" if interval is None else f"{_hundredths(interval[0])} to {_hundredths(interval[1])}%"


def points(change: float | None, interval: Interval = None) -> str:
    """A change in a rate, in percentage points."""
    within = "" if interval is None else " ({} to {})".format(*(_hundredths(end, sign=True) for end in interval))
    return "unknown" if change is None else f"{_hundredths(change, sign=True)} points{within}"


def shift(effect: Mapping[str, Any] | None) -> str:
    """A change in distance, with its interval."""
    return (
        "unknown" if effect is None else "{:+.4f} ({:+.4f} to {:+.4f})".format(effect["estimate"], *effect["interval"])
    )


RATE_NAMES = {
    "Comparing": {
        "eer": "Equal error rate",
        **{f"fnmr_at_{name}": f"FNMR at an FMR of {percent(rate)}" for name, rate in FIXED_RATES.items()},
        "fmr_at_threshold": "FMR at the threshold",
        "fnmr_at_threshold": "FNMR at the threshold",
        "usable_fnmr_at_threshold": "FNMR among usable images",
    },
    "With failures counted": {
        "failure_to_extract": "Failure to extract",
        "failure_to_acquire": "Failure to acquire",
        "failure_to_enrol": "Failure to enrol",
        "frr": "False rejections (FRR)",
        "far": "False acceptances (FAR)",
    },
    "Searching": {
        "rank_1": "Identified at rank 1",
        **{f"fnir_at_{name}": f"FNIR at an FPIR of {percent(rate)}" for name, rate in FIXED_FPIR.items()},
        "fpir_at_threshold": "FPIR at the threshold",
        "fnir_at_threshold": "FNIR at the threshold",
    },
}
