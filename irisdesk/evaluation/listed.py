"""Error rates over a given list of pairs. Time and memory grow with the list, never with all pairs of its images."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from irisdesk import classic
from irisdesk.core.arrays import Flags, Integers
from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import subject_key
from irisdesk.evaluation.bench import Encoded, Evaluation, Pair, label_numbers, numbered
from irisdesk.evaluation.identification import Searches
from irisdesk.evaluation.intervals import Trials, thinned
from irisdesk.evaluation.methods import DEFAULT, Method
from irisdesk.evaluation.metrics import Comparisons
from irisdesk.evaluation.pairs import listed_pairs
from irisdesk.evaluation.rates import Rates, grid_over
from irisdesk.formats.labels import source_notes
from irisdesk.formats.manifest import Entry
from irisdesk.formats.pairs import GENUINE, UNSTATED, PairList
from irisdesk.recognition import Risk
from irisdesk.runtime.progress import Progress, silent

_LARGEST_MATRIX = 4000  # images, which take 64 MB


@dataclass(frozen=True, kw_only=True)
class ListedEvaluation(Evaluation):
    """Listed pairs under one method. `entries` are the images that they name, and `distances` has one for each pair."""

    pairs: Integers  # [pair, 2]: places among the entries
    genuine: Flags
    failed: Flags  # images without a template

    @cached_property
    def searches(self) -> Searches:
        """None are made, since a list need not hold the pairs that a search compares."""
        nothing = np.empty(0, int)
        return Searches(0, nothing, nothing, nothing, nothing, Rates.count(nothing, [], self.rates.grid, 0))

    @cached_property
    def notes(self) -> list[str]:
        return [*self.input_notes, *self._failure_notes()]

    @cached_property
    def usable_rates(self) -> Rates:
        usable = self.usable[self.pairs].all(axis=1)
        genuine, impostor = self.distances[usable & self.genuine], self.distances[usable & ~self.genuine]
        return Rates.count(genuine, [impostor], self.rates.grid, self.threshold)

    def comparisons(self) -> Comparisons:
        genuine, impostor = (
            Trials.of(self.distances[kind], *self.pairs[kind].T) for kind in (self.genuine, ~self.genuine)
        )
        clear = self.usable_rates
        return Comparisons(
            genuine, thinned(impostor), self.failed, clear.impostor_pairs, clear.errors_at(self.threshold)[0]
        )

    def scores(self) -> dict[str, Any]:
        """A small set also gets the matrix that all pairs would fill, so that one program can read both."""
        count = len(self.entries)
        scores = {"pairs": self.pairs, "genuine": self.genuine, "pair_distances": self.distances}
        if count <= _LARGEST_MATRIX:
            scores["distances"] = matrix = np.full((count, count), np.nan, np.float32)
            matrix[*self.pairs.T] = matrix[*self.pairs.T[::-1]] = self.distances
        return {"paths": [entry.name for entry in self.entries], **scores}

    def worst_pairs(self, genuine: bool, count: int) -> list[Pair]:
        wanted = np.flatnonzero((self.genuine == genuine) & ~np.isnan(self.distances))
        worst = wanted[np.argsort(self.distances[wanted] * (-1 if genuine else 1), kind="stable")[:count]]
        return [
            Pair(self.entries[first], self.entries[second], float(distance))
            for (first, second), distance in zip(self.pairs[worst], self.distances[worst], strict=True)
        ]


def evaluate_pairs(
    entries: Sequence[Entry],
    pairs: PairList,
    methods: Sequence[Method] = (Method(),),
    risk: Risk | None = None,
    progress: Progress = silent,
) -> list[ListedEvaluation]:
    """Like `evaluate_methods`, for the listed pairs only. An image that is in none of them is not read.

    Args:
        entries: The images. They need subjects unless the list says which pairs are genuine.
        pairs: From `read_pairs(path, entries)`.
        methods: Such as `Method.combine(["fragile-masked", "fragile-sum"])`.
        risk: Sets the threshold at which errors are counted. The default is a false match rate of one in a million.
        progress: Told how far the work is.

    Returns:
        One evaluation for each method, in order.
    """
    risk, (used, places) = risk or Risk(), np.unique(pairs.images, return_inverse=True)
    pairs, named = replace(pairs, images=places.reshape(-1, 2)), [entries[image] for image in used]
    _kinds(named, pairs)  # a list at odds with the labels is refused before the work
    encoded = Encoded.of(named, methods, progress)
    genuine, unsure = _kinds(encoded.entries, pairs)
    subjects, identities = _label_numbers(encoded.entries, pairs.images[genuine])
    notes = [*source_notes(entries), *pairs.notes, *_notes(pairs, unsure)]
    # Each image is also compared with itself, which shows whether enough of it is visible.
    first, second = np.vstack([np.sort(pairs.images), np.arange(len(named)).repeat(2).reshape(-1, 2)]).T
    evaluations = []
    for method, codes in zip(methods, encoded.codes, strict=True):
        measure = listed_pairs if method.encoder == DEFAULT else classic.listed_pairs
        distances, to_itself = np.split(measure(codes, first, second, progress), [len(genuine)])
        distances[unsure], failed = np.nan, np.isnan(to_itself)
        evaluations.append(
            ListedEvaluation(
                entries=encoded.entries,
                subjects=subjects,
                identities=identities,
                usable=encoded.usable & ~failed,
                measures=encoded.measures,
                failures=encoded.failures(codes, failed),
                distances=distances,
                rates=Rates.count(distances[genuine], [distances[~genuine]], grid_over(distances), risk.threshold),
                risk=risk,
                method=method,
                input_notes=notes,
                pairs=pairs.images,
                genuine=genuine,
                failed=failed,
            )
        )
    return evaluations


def _kinds(entries: Sequence[Entry], pairs: PairList) -> tuple[Flags, Flags]:
    """Which pairs are genuine, and of which neither the list nor the labels can tell."""

    def refuse(faulty: Flags, why: str) -> None:
        if faulty.any():
            first, second = (entries[image].name for image in pairs.images[faulty.argmax()])
            raise InputError(f"{pairs.path}: line {pairs.lines[faulty.argmax()]}: {first} and {second} {why}")

    def alike(labels: Integers) -> Flags:
        return labels[pairs.images[:, 0]] == labels[pairs.images[:, 1]]

    labelled = np.array([bool(entry.subject) for entry in entries])[pairs.images].all(axis=1)
    sided = np.array([entry.eye is not Eye.UNKNOWN for entry in entries])
    one_subject = alike(numbered(subject_key(entry.subject) for entry in entries))
    one_eye = one_subject & alike(numbered(entry.eye for entry in entries))
    stated, genuine = pairs.kinds != UNSTATED, pairs.kinds == GENUINE
    refuse(~labelled & ~stated, "do not both have a subject; give a manifest, or add genuine or impostor to each line")
    contradicted = stated & labelled & (~one_subject | sided[pairs.images].all(axis=1)) & (genuine != one_eye)
    fix = "correct one of the two, or leave that column out"
    refuse(contradicted & genuine, f"are listed as one eye, but labelled as two; {fix}")
    refuse(contradicted, f"are listed as two eyes, but labelled as one; {fix}")
    return np.where(stated, genuine, one_eye), ~stated & one_subject & ~alike(sided)


def _label_numbers(entries: Sequence[Entry], genuine: Integers) -> tuple[Integers, Integers]:
    """Without labels, the images that a chain of genuine pairs joins count as one subject's one eye."""
    if all(entry.subject for entry in entries):
        return label_numbers(entries)
    groups = np.arange(len(entries))
    while (np.diff(ends := groups[genuine]) != 0).any():
        np.minimum.at(groups, ends.max(axis=1), ends.min(axis=1))
        while (groups[groups] != groups).any():
            groups = groups[groups]
    return groups, groups


def _notes(pairs: PairList, unsure: Flags) -> list[str]:
    repeated = np.ones(len(unsure), bool)
    repeated[np.unique(np.sort(pairs.images), axis=0, return_index=True)[1]] = False
    odd = {
        "Pairs that repeat an earlier one, and count again": repeated,
        "Pairs of an image with itself, which count as genuine": pairs.images[:, 0] == pairs.images[:, 1],
        "Pairs of one subject in which one image has no side, which count as impostors that did not match": unsure,
    }
    return [
        f"{what}: {which.sum():,}, the first on line {pairs.lines[which.argmax()]}."
        for what, which in odd.items()
        if which.any()
    ]
