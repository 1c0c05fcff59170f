"""All pairs of a labelled set, with no quality gate."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np

from irisdesk import classic
from irisdesk.analysis.batches import Analysed, analyse_each
from irisdesk.core.arrays import Flags, Floats, Integers
from irisdesk.core.caveats import Caveat
from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import subject_key
from irisdesk.evaluation.identification import Searches
from irisdesk.evaluation.intervals import Resampler
from irisdesk.evaluation.methods import DEFAULT, Method, codes_of
from irisdesk.evaluation.metrics import Comparisons, verification_metrics
from irisdesk.evaluation.pairs import all_pairs
from irisdesk.evaluation.rates import Rates, genuine_pairs
from irisdesk.formats.labels import label_notes, without_mangled
from irisdesk.formats.manifest import Entry
from irisdesk.recognition import Risk
from irisdesk.runtime.progress import Progress, silent

MAX_IMAGES = 40_000  # the matrix of distances then takes 6.4 GB


class Pair(NamedTuple):
    first: Entry
    second: Entry
    distance: float


@dataclass(frozen=True)
class Evaluation:
    """All pairs of a labelled set under one method. `metrics()` gives the figures, and `rates` the whole curve."""

    entries: Sequence[Entry]
    subjects: Integers
    identities: Integers  # equal for images of one subject's one eye
    usable: Flags
    measures: Sequence[dict[str, float]]  # of each image's quality
    failures: dict[str, str]  # why an image gave no template, by its name
    distances: Floats
    rates: Rates
    risk: Risk
    method: Method
    input_notes: Sequence[str] = ()  # on what was left out
    tried: float | None = None  # a threshold in place of the one that `risk` sets

    @property
    def target_fmr(self) -> float:
        """Only the default encoder is calibrated. The others get the lowest rate that these pairs can show."""
        if self.method.encoder == DEFAULT or self.rates.can_show(self.risk.fmr):
            return self.risk.fmr
        pairs = self.rates.impostor_pairs
        return 10.0 ** -int(np.log10(pairs)) if pairs >= 10 else 1 / (pairs + 1)

    @cached_property
    def threshold(self) -> float:
        if self.tried is not None:
            return self.tried
        return self.risk.threshold if self.method.encoder == DEFAULT else self.rates.threshold_at(self.target_fmr)

    @cached_property
    def searches(self) -> Searches:
        return Searches.of(self.distances, self.identities, self.rates.grid, self.threshold)

    @cached_property
    def usable_rates(self) -> Rates:
        """Over the pairs of two usable images."""
        (first, second), usable = genuine_pairs(self.identities), self.usable
        genuine = self.distances[first, second][usable[first] & usable[second]]
        impostors = (
            self.distances[row, row + 1 :][usable[row + 1 :] & (self.identities[row + 1 :] != self.identities[row])]
            for row in np.flatnonzero(usable)
        )
        return Rates.count(genuine, impostors, self.rates.grid, self.threshold)

    def rates_at(self, threshold: float) -> dict[str, float | None]:
        """The rates in `metrics()` that depend on the threshold, at any step of `rates.grid`. It is quick."""
        (fmr, fnmr), (fpir, fnir), (usable_fmr, usable_fnmr) = (
            rates.rates_at(threshold) for rates in (self.rates, self.searches.rates, self.usable_rates)
        )
        acquired = float(self.usable.mean())
        return {
            "fmr_at_threshold": fmr,
            "fnmr_at_threshold": fnmr,
            "usable_fnmr_at_threshold": usable_fnmr,
            "frr": None if usable_fnmr is None else 1 - acquired * (1 - usable_fnmr),
            "far": None if usable_fmr is None else acquired * usable_fmr,
            "fpir_at_threshold": fpir,
            "fnir_at_threshold": fnir,
        }

    def comparisons(self) -> Comparisons:
        return Comparisons.of_all(self.distances, self.identities, self.usable, self.rates, self.threshold)

    def scores(self) -> dict[str, Any]:
        """What `scores.npz` holds."""
        return {"paths": [entry.name for entry in self.entries], "distances": self.distances}

    def metrics(self) -> dict[str, Any]:
        """What `metrics.json` holds. A rate that the set cannot show is None."""
        return dict(self._metrics)

    @cached_property
    def _metrics(self) -> dict[str, Any]:
        resampler, threshold = Resampler(self.subjects), self.threshold
        figures, intervals = verification_metrics(
            self.comparisons(), self.identities, self.usable, self.rates, threshold, resampler
        )
        return {
            "method": self.method.name,
            "algorithm": self.method.algorithm,
            "encoder": self.method.encoder,
            "segmenter": self.method.segmenter,
            "subjects": resampler.count,
            "target_fmr": self.target_fmr,
            **figures,
            **self.searches.metrics(threshold),
            "intervals": intervals | self.searches.intervals(resampler, threshold),
            "failures": self.failures,
            "notes": self.notes,
        }

    @cached_property
    def notes(self) -> list[str]:
        notes = [*self.input_notes, *label_notes(self.entries)]
        if unsure := [self.entries[image].name for image, _ in _without_side(self.entries, self.subjects)]:
            notes.append(Caveat.SOME_WITHOUT_SIDE.said(image=unsure[0], count=len(unsure)))
        return notes + self._failure_notes()

    def _failure_notes(self) -> list[str]:
        note = Caveat.NO_TEMPLATE.said(count=len(self.failures))
        return [note] if self.failures else []

    def worst_pairs(self, genuine: bool, count: int) -> list[Pair]:
        """The furthest genuine or the closest impostor pairs, one for each image."""
        found = []
        for row, entry in enumerate(self.entries[:-1]):
            later = self.distances[row, row + 1 :]
            wanted = ((self.identities[row + 1 :] == self.identities[row]) == genuine) & ~np.isnan(later)
            column = int(np.where(wanted, -later if genuine else later, np.inf).argmin())
            if wanted[column]:
                found.append(Pair(entry, self.entries[row + 1 + column], float(later[column])))
        return sorted(found, key=lambda pair: pair.distance, reverse=genuine)[:count]


@dataclass(frozen=True)
class Encoded:
    """What is kept of each image once it has been analysed."""

    entries: list[Entry]  # with the side that a file gives itself
    codes: list[Sequence[Any]]  # for each method, each image's code or None
    usable: Flags
    measures: Sequence[dict[str, float]]
    reasons: Sequence[str]  # why an image has no code, if it has none

    @classmethod
    def of(cls, entries: Sequence[Entry], methods: Sequence[Method], progress: Progress) -> Self:
        def look_at(result: Analysed) -> tuple[list[Any], bool, dict[str, float], str, Eye]:
            quality = result.best.quality if result.best else None
            values = dict(quality.values) if quality else {}
            reason = str(result.error or "no iris found")
            return codes_of(result, methods), bool(quality and quality.usable), values, reason, result.side

        codes, usable, measures, reasons, sides = zip(
            *progress(analyse_each(entries, look_at), len(entries), "Analysing"), strict=True
        )
        sided = [replace(entry, eye=side) for entry, side in zip(entries, sides, strict=True)]
        return cls(sided, list(zip(*codes, strict=True)), np.array(usable), measures, reasons)

    def failures(self, codes: Sequence[Any], failed: Flags) -> dict[str, str]:
        return {
            self.entries[image].name: self.reasons[image] if codes[image] is None else "too little of the iris shows"
            for image in np.flatnonzero(failed).tolist()
        }


def numbered(labels: Iterable[Hashable]) -> Integers:
    """Equal labels get equal numbers, from 0 in order of appearance."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(label, len(numbers)) for label in labels], np.int32)


def label_numbers(entries: Sequence[Entry]) -> tuple[Integers, Integers]:
    """The subject and the identity of each entry."""
    if unlabelled := next((entry for entry in entries if not entry.subject), None):
        fix = unlabelled.problem or "give a manifest with a 'subject' column, or a folder for each subject"
        raise InputError(f"{unlabelled.name}: no subject; {fix}")
    names = [subject_key(entry.subject) for entry in entries]
    return numbered(names), numbered(zip(names, (entry.eye for entry in entries), strict=True))


def _without_side(entries: Sequence[Entry], subjects: Integers) -> Iterator[tuple[int, Integers]]:
    """Each image with no side, and its subject's images that have one. It may or may not show the same eye."""
    sided = np.array([entry.eye is not Eye.UNKNOWN for entry in entries])
    for image in np.flatnonzero(~sided & np.isin(subjects, subjects[sided])).tolist():
        yield image, np.flatnonzero(sided & (subjects == subjects[image]))


def evaluate(entries: Sequence[Entry], risk: Risk | None = None, progress: Progress = silent) -> Evaluation:
    """Measure error rates over all pairs of labelled images, with the default segmenter and encoder.

    No image is dropped for its quality, and one without a template is a non-match in all its pairs.

    Args:
        entries: Images with their subjects and sides, from `read_manifest` or `list_images`.
        risk: Sets the threshold at which errors are counted. The default is a false match rate of one in a million.
        progress: Told how far the work is.

    Example:
        >>> evaluate(read_manifest(Path("manifest.csv"))).metrics()["false_matches"]
        0
    """
    return evaluate_methods(entries, [Method()], risk, progress)[0]


def evaluate_methods(
    entries: Sequence[Entry], methods: Sequence[Method], risk: Risk | None = None, progress: Progress = silent
) -> list[Evaluation]:
    """Like `evaluate`, for several methods. Every image is read once, and segmented once by each segmenter.

    Args:
        entries: Images with their subjects and sides, from `read_manifest` or `list_images`.
        methods: Such as `Method.combine(["default", "masek"])`.
        risk: Sets the threshold at which errors are counted. The default is a false match rate of one in a million.
        progress: Told how far the work is.

    Returns:
        One evaluation for each method, in order.
    """
    risk, (entries, notes) = risk or Risk(), without_mangled(entries)
    if not methods:
        raise InputError("choose at least one encoder")
    if not 2 <= len(entries) <= (most := int(MAX_IMAGES / len(methods) ** 0.5)):
        what = "an evaluation" if len(methods) == 1 else f"an evaluation of {len(methods)} methods"
        raise InputError(f"{what} takes 2 to {most:,} images, not {len(entries):,}")
    label_numbers(entries)  # an image without a subject is refused before the work
    encoded = Encoded.of(entries, methods, progress)
    entries, measures = encoded.entries, encoded.measures
    subjects, identities = label_numbers(entries)
    evaluations = []
    for method, own in zip(methods, encoded.codes, strict=True):
        distances = all_pairs(own, progress) if method.encoder == DEFAULT else classic.all_pairs(own, progress)
        for image, others in _without_side(entries, subjects):
            distances[image, others] = distances[others, image] = np.nan
        failed = np.isnan(distances.diagonal())
        failures = encoded.failures(own, failed)
        rates = Rates.of(distances, identities, risk.threshold)
        acquired = encoded.usable & ~failed
        evaluations.append(
            Evaluation(
                entries, subjects, identities, acquired, measures, failures, distances, rates, risk, method, notes
            )
        )
    return evaluations
