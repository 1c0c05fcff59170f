"""All pairs of a labelled set, with no quality gate."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from irisdesk.analysis import analyse_batch
from irisdesk.arrays import Flags, Floats, Integers
from irisdesk.errors import InputError
from irisdesk.evaluation.pairs import all_pairs
from irisdesk.evaluation.rates import Rates, split_rows
from irisdesk.formats.manifest import Entry
from irisdesk.progress import Progress, silent
from irisdesk.recognition import ALGORITHM, Risk

MAX_IMAGES = 40_000  # the matrix of distances then takes 6.4 GB
FIXED_RATES = {"1e-3": 1e-3, "1e-4": 1e-4, "1e-5": 1e-5, "1e-6": 1e-6}


@dataclass(frozen=True)
class Evaluation:
    entries: Sequence[Entry]
    identities: Integers  # equal for images of one subject's one eye
    usable: Flags
    failures: dict[str, str]  # why an image gave no template, by its name
    distances: Floats
    rates: Rates
    risk: Risk

    def metrics(self) -> dict[str, Any]:
        rates, threshold = self.rates, self.risk.threshold
        false_matches, false_non_matches = rates.errors_at(threshold)
        # Giving each unusable image an identity of its own leaves only the usable genuine pairs.
        identities = np.where(self.usable, self.identities, -1 - np.arange(len(self.usable)))
        usable = np.concatenate([same for same, _ in split_rows(self.distances, identities)])
        return {
            "algorithm": ALGORITHM,
            "images": len(self.entries),
            "usable_images": int(self.usable.sum()),
            "failure_to_extract": float(np.isnan(self.distances.diagonal()).mean()),
            "genuine_pairs": rates.genuine_pairs,
            "impostor_pairs": rates.impostor_pairs,
            "d_prime": rates.d_prime,
            "eer": rates.eer,
            **{f"fnmr_at_{name}": rates.fnmr_at(rate) for name, rate in FIXED_RATES.items()},
            "target_fmr": self.risk.fmr,
            "threshold": threshold,
            "false_matches": false_matches,
            "false_non_matches": false_non_matches,
            "fnmr_at_threshold": false_non_matches / rates.genuine_pairs if rates.genuine_pairs else None,
            "usable_fnmr_at_threshold": float(np.mean(usable.astype(float) > threshold)) if len(usable) else None,
            "failures": self.failures,
        }

    def worst_pairs(self, genuine: bool, count: int) -> list[tuple[str, str, float]]:
        """The furthest genuine or the closest impostor pairs, one for each image."""
        found = []
        for row, entry in enumerate(self.entries[:-1]):
            later = self.distances[row, row + 1 :]
            columns = np.flatnonzero(
                ((self.identities[row + 1 :] == self.identities[row]) == genuine) & ~np.isnan(later)
            )
            if len(columns):
                column = columns[later[columns].argmax() if genuine else later[columns].argmin()]
                found.append((entry.name, self.entries[row + 1 + column].name, float(later[column])))
        return sorted(found, key=lambda pair: pair[2], reverse=genuine)[:count]


def evaluate(entries: Sequence[Entry], risk: Risk | None = None, progress: Progress = silent) -> Evaluation:
    risk = risk or Risk()
    if not 2 <= len(entries) <= MAX_IMAGES:
        raise InputError(f"an evaluation takes 2 to {MAX_IMAGES:,} images, not {len(entries):,}")
    if unlabelled := next((entry for entry in entries if not entry.subject), None):
        raise InputError(
            f"{unlabelled.name}: no subject; give a manifest with a 'subject' column, or a folder for each subject"
        )
    numbers: dict[tuple[str, str], int] = {}
    identities = np.array(
        [numbers.setdefault((entry.subject.casefold(), entry.eye), len(numbers)) for entry in entries]
    )

    templates, usable, failures = [], [], {}
    for result in progress(analyse_batch(entries), len(entries), "Analysing"):
        best = result.best
        templates.append(best.template if best else None)
        usable.append(best is not None and best.quality.usable)
        if templates[-1] is None:
            failures[result.entry.name] = str(result.error or "no iris found")
    distances = all_pairs(templates, progress)
    return Evaluation(
        entries,
        identities,
        np.array(usable),
        failures,
        distances,
        Rates.of(distances, identities, risk.threshold),
        risk,
    )
