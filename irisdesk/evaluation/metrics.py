"""The one-to-one figures of an evaluation, and their confidence intervals."""

from typing import Any, NamedTuple, Self

import numpy as np

from irisdesk.core.arrays import Flags, Floats, Integers
from irisdesk.evaluation.intervals import Interval, Resampler, Trials, thinned_impostors
from irisdesk.evaluation.rates import Rates, genuine_pairs, share

FIXED_RATES = {"1e-2": 1e-2, "1e-3": 1e-3, "1e-4": 1e-4, "1e-5": 1e-5, "1e-6": 1e-6}


class Comparisons(NamedTuple):
    """What the figures are counted from, whether all pairs were compared or only some."""

    genuine: Trials
    impostor: Trials  # thinned
    failed: Flags  # images without a template
    usable_impostors: int  # pairs of two usable images
    usable_false_matches: int

    @classmethod
    def of_all(cls, distances: Floats, identities: Integers, usable: Flags, rates: Rates, threshold: float) -> Self:
        first, second = genuine_pairs(identities)
        images = int(usable.sum())
        return cls(
            Trials.of(distances[first, second], first, second),
            thinned_impostors(distances, identities, rates),
            np.isnan(distances.diagonal()),
            images * (images - 1) // 2 - int((usable[first] & usable[second]).sum()),
            _false_matches_among(usable, distances, identities, threshold),
        )


def verification_metrics(
    comparisons: Comparisons, identities: Integers, usable: Flags, rates: Rates, threshold: float, resampler: Resampler
) -> tuple[dict[str, Any], dict[str, Interval]]:
    genuine, impostor, failed, clear_impostors, clear_false_matches = comparisons
    clear = genuine.among(usable)
    missed, clear_missed = ~(genuine.distances <= threshold), ~(clear.distances <= threshold)
    false_matches, false_non_matches = rates.errors_at(threshold)
    images, eyes = np.arange(len(usable)), np.unique(identities, return_index=True)[1]

    # Each rate is an estimate, its value in every draw of subjects, and the number of trials behind it.
    def counted(events: Flags, owners: Integers) -> tuple[float | None, Floats, int]:
        return share(events.sum(), len(events)), resampler.means(events, owners), len(events)

    eer, *at_fixed = resampler.trade_off(genuine, impostor, list(FIXED_RATES.values()))
    unacquired, unacquired_draws = 1 - usable.mean(), resampler.means(~usable, images)
    clear_fnmr, clear_fnmr_draws, _ = among_usable = counted(clear_missed, clear.first)
    figures = {
        "failure_to_extract": counted(failed, images),
        "failure_to_acquire": counted(~usable, images),
        "failure_to_enrol": counted(~np.isin(identities[eyes], identities[usable]), eyes),
        "eer": (rates.eer, eer, len(missed)),
        **{
            f"fnmr_at_{name}": (rates.fnmr_at(rate), draws, len(missed))
            for (name, rate), draws in zip(FIXED_RATES.items(), at_fixed, strict=True)
        },
        "fmr_at_threshold": (
            share(false_matches, rates.impostor_pairs),
            resampler.accepted(impostor, threshold),
            rates.impostor_pairs,
        ),
        "fnmr_at_threshold": counted(missed, genuine.first),
        "usable_fnmr_at_threshold": among_usable,
        "frr": (
            None if clear_fnmr is None else float(unacquired + (1 - unacquired) * clear_fnmr),
            unacquired_draws + (1 - unacquired_draws) * clear_fnmr_draws,
            len(usable),
        ),
        "far": (
            share((1 - unacquired) * clear_false_matches, clear_impostors),
            (1 - unacquired_draws) * resampler.accepted(impostor.among(usable), threshold),
            clear_impostors,
        ),
    }
    counts = {
        "threshold": threshold,
        "images": len(usable),
        "usable_images": int(usable.sum()),
        "genuine_pairs": rates.genuine_pairs,
        "impostor_pairs": rates.impostor_pairs,
        "false_matches": false_matches,
        "false_non_matches": false_non_matches,
        "d_prime": rates.d_prime,
    }
    return (
        counts | {name: figure[0] for name, figure in figures.items()},
        {name: resampler.around_rate(*figure) for name, figure in figures.items()},
    )


def _false_matches_among(images: Flags, distances: Floats, identities: Integers, threshold: float) -> int:
    count = 0
    for row in np.flatnonzero(images):
        close = row + 1 + np.flatnonzero(distances[row, row + 1 :] <= np.float64(threshold))
        count += int(np.count_nonzero(images[close] & (identities[close] != identities[row])))
    return count
