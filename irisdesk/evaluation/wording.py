"""The names of an evaluation's rates, and the words on its charts."""

from collections.abc import Callable
from operator import attrgetter

from irisdesk.core.messages import Code, Message
from irisdesk.evaluation.identification import FIXED_FPIR
from irisdesk.evaluation.metrics import FIXED_RATES
from irisdesk.reports.figures import percent

Wording = Callable[[Code | Message], str]  # English in a report, and the operator's language in the window
ENGLISH: Wording = attrgetter("english")


class Rate(Code):
    """A member without a `{rate}` is the key in `metrics.json`."""

    EER = "eer", "Equal error rate"
    FNMR_AT = "fnmr_at", "FNMR at an FMR of {rate}"
    FMR = "fmr_at_threshold", "FMR at the threshold"
    FNMR = "fnmr_at_threshold", "FNMR at the threshold"
    USABLE_FNMR = "usable_fnmr_at_threshold", "FNMR among usable images"
    FAILURE_TO_EXTRACT = "failure_to_extract", "Failure to extract"
    FAILURE_TO_ACQUIRE = "failure_to_acquire", "Failure to acquire"
    FAILURE_TO_ENROL = "failure_to_enrol", "Failure to enrol"
    FRR = "frr", "False rejections (FRR)"
    FAR = "far", "False acceptances (FAR)"
    RANK_1 = "rank_1", "Identified at rank 1"
    FNIR_AT = "fnir_at", "FNIR at an FPIR of {rate}"
    FPIR = "fpir_at_threshold", "FPIR at the threshold"
    FNIR = "fnir_at_threshold", "FNIR at the threshold"


class Term(Code):
    DISTANCE = "distance", "Distance"
    THRESHOLD = "threshold", "Threshold"
    RATE = "rate", "Rate"
    SHARE_OF_PAIRS = "share_of_pairs", "Share of pairs"
    GENUINE = "genuine", "Same eye"
    IMPOSTOR = "impostor", "Different eyes"
    FALSE_MATCHES = "false_matches", "False matches"
    FALSE_NON_MATCHES = "false_non_matches", "False non-matches"
    FMR = "fmr", "False match rate"
    FNMR = "fnmr", "False non-match rate"
    GENUINE_SHORT = "genuine_short", "Same eye, short"
    GENUINE_LONG = "genuine_long", "Same eye, long"
    IMPOSTOR_SHORT = "impostor_short", "Others, short"
    IMPOSTOR_LONG = "impostor_long", "Others, long"
    LONG_LESS_SHORT = "long_less_short", "Long less short lapse"
    INTERVAL = "interval", "95% interval"
    CHANGE = "change", "Change"


def _plain(*rates: Rate) -> dict[str, Message]:
    return {rate.value: rate.about() for rate in rates}


def _at_each(rate: Rate, fixed: dict[str, float]) -> dict[str, Message]:
    return {f"{rate}_{name}": rate.about(rate=percent(value)) for name, value in fixed.items()}


RATE_NAMES = {
    "Comparing": _plain(Rate.EER) | _at_each(Rate.FNMR_AT, FIXED_RATES) | _plain(Rate.FMR, Rate.FNMR, Rate.USABLE_FNMR),
    "With failures counted": _plain(
        Rate.FAILURE_TO_EXTRACT, Rate.FAILURE_TO_ACQUIRE, Rate.FAILURE_TO_ENROL, Rate.FRR, Rate.FAR
    ),
    "Searching": _plain(Rate.RANK_1) | _at_each(Rate.FNIR_AT, FIXED_FPIR) | _plain(Rate.FPIR, Rate.FNIR),
}
