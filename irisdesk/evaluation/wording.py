"""The names of an evaluation's rates."""

from irisdesk.evaluation.identification import FIXED_FPIR
from irisdesk.evaluation.metrics import FIXED_RATES
from irisdesk.reports.figures import percent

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
