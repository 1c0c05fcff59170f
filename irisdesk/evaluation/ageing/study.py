"""The four studies of one method, and of a manifest under several."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from irisdesk.core.arrays import Floats
from irisdesk.core.caveats import Caveat
from irisdesk.evaluation.ageing.change import fnmr_change, mean_of, multi_instance, over_thresholds
from irisdesk.evaluation.ageing.effect import lapse_effect
from irisdesk.evaluation.ageing.subjects import subject_drifts
from irisdesk.evaluation.ageing.timeline import Timeline
from irisdesk.evaluation.bench import evaluate_methods
from irisdesk.evaluation.intervals import Resampler
from irisdesk.evaluation.methods import Method
from irisdesk.evaluation.rates import Rates, grid_over
from irisdesk.formats.labels import without_mangled
from irisdesk.formats.manifest import Entry
from irisdesk.recognition import Risk
from irisdesk.runtime.progress import Progress, silent

_MULTI_YEAR_DAYS = 730


@dataclass(frozen=True)
class MethodStudy:
    short: Rates
    long: Rates
    figures: dict[str, Any]

    @classmethod
    def of(
        cls,
        method: Method,
        timeline: Timeline,
        distances: Floats,
        measures: Sequence[Mapping[str, float]],
        threshold: float,
        matrix: Floats | None = None,
    ) -> Self:
        """`distances` are those of the timeline's pairs. Impostors and other enrolments need the whole `matrix`."""
        grid, resampler = grid_over(distances if matrix is None else matrix), Resampler(timeline.subjects)
        rates, lapses = [], {}
        for name, long in (("short", False), ("long", True)):
            genuine = distances[timeline.long == long]
            impostors = [] if matrix is None else _impostors(timeline, matrix, long)
            rates.append(counted := Rates.count(genuine, impostors, grid, threshold))
            lapses[name] = {
                "genuine_pairs": counted.genuine_pairs,
                "impostor_pairs": counted.impostor_pairs,
                "genuine_mean": mean_of(genuine),
                "false_matches": counted.errors_at(threshold)[0],
                "d_prime": counted.d_prime,
                "eer": counted.eer,
            }
        figures = {
            "method": method.name,
            "threshold": threshold,
            **lapse_effect(timeline, distances, measures),
            **lapses,
            "fnmr": fnmr_change(distances, timeline.long, timeline.first, threshold, resampler),
            "fnmr_by_threshold": over_thresholds(timeline, distances, threshold, resampler),
            "multi_instance": [] if matrix is None else multi_instance(timeline, matrix, threshold),
            "per_subject": subject_drifts(timeline, distances, measures),
        }
        return cls(rates[0], rates[1], figures)


def _impostors(timeline: Timeline, matrix: Floats, long: bool) -> Iterator[Floats]:
    for row, (eye, time) in enumerate(zip(timeline.identities, timeline.times, strict=True)):
        later = slice(row + 1, None)
        apart = np.abs(timeline.times[later] - time) > timeline.split
        yield matrix[row, later][(timeline.identities[later] != eye) & (apart == long)]


@dataclass(frozen=True)
class Ageing:
    timeline: Timeline
    studies: Sequence[MethodStudy]
    left_out: int = 0  # images without a date or a session
    from_history: bool = False
    input_notes: Sequence[str] = ()

    def summary(self) -> dict[str, Any]:
        """What `ageing.json` holds: the first method's figures, then those of `other_methods`."""
        timeline, (first, *others) = self.timeline, (study.figures for study in self.studies)
        return {
            "source": "history" if self.from_history else "dates" if timeline.dated else "sessions",
            "images": len(timeline.entries),
            "subjects": len(np.unique(timeline.subjects)),
            "split_days": timeline.split if timeline.dated else None,
            "longest_lapse_days": float(timeline.lapses.max()) if timeline.dated else None,
            "notes": self.notes,
            **first,
            "other_methods": others,
        }

    def entries_of(self, subject: Mapping[str, Any]) -> list[Entry]:
        """The two images of the worst pair in a row of `per_subject`."""
        return [self.timeline.entries[image] for image in subject["worst_pair"]["images"]]

    @property
    def notes(self) -> list[str]:
        """What these data cannot show."""
        notes, longest = list(self.input_notes), self.timeline.lapses.max()
        if not self.timeline.dated:
            notes.append(Caveat.UNDATED.said())
        elif longest < _MULTI_YEAR_DAYS:
            notes.append(Caveat.SHORT_STUDY.said(days=longest))
        if np.median(self.timeline.lapses[~self.timeline.long]) == 0:
            notes.append(Caveat.ONE_SITTING.said())
        if self.from_history:
            notes.append(Caveat.FROM_HISTORY.said())
        if self.left_out:
            notes.append(Caveat.WITHOUT_DATE.said(count=self.left_out))
        return notes


def study_ageing(
    entries: Sequence[Entry],
    methods: Sequence[Method] = (Method(),),
    risk: Risk | None = None,
    split_days: float | None = None,
    progress: Progress = silent,
) -> Ageing:
    """Test whether eyes match less well after a long time, and how much of that the pictures explain.

    Args:
        entries: Labelled images, each with a `date` or a `session`.
        methods: The segmenters and encoders to study.
        risk: Sets the threshold at which errors are counted. The default is a false match rate of one in a million.
        split_days: Pairs further apart than this have a long lapse. The default is chosen from the dates.
        progress: Told how far the work is.

    Returns:
        A study whose `summary()` gives the figures, and which `write_ageing` reports.
    """
    entries, notes = without_mangled(entries)
    timeline = Timeline.of(entries, split_days)
    evaluations = evaluate_methods(timeline.entries, methods, risk, progress)
    studies = [
        MethodStudy.of(
            one.method,
            timeline,
            one.distances[timeline.first, timeline.second],
            one.measures,
            one.threshold,
            one.distances,
        )
        for one in progress(evaluations, len(evaluations), "Studying")
    ]
    return Ageing(timeline, studies, len(entries) - len(timeline.entries), input_notes=notes)
