"""Runs an audit, and answers the questions that the report and the window ask of it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from statistics import median, mode

import numpy as np

from irisdesk.analysis.batches import analyse_each
from irisdesk.analysis.fixed_pattern import PatternMonitor, Scene
from irisdesk.auditing.items import Finding, Ground, Item, Kind
from irisdesk.auditing.labels import group_by_eye, label_findings
from irisdesk.auditing.sides import side_findings
from irisdesk.core.arrays import Flags, Floats, Integers
from irisdesk.core.caveats import Caveat
from irisdesk.core.errors import InputError
from irisdesk.core.messages import Code
from irisdesk.formats.dates import parse_dates
from irisdesk.formats.labels import label_notes, source_notes
from irisdesk.formats.manifest import Entry
from irisdesk.quality import MEASURES, SCORE, STATION, Limit, Policy
from irisdesk.recognition import Risk, Stack
from irisdesk.runtime.progress import Progress, silent

AUDITED = {measure.name: measure for measure in (SCORE, *MEASURES.values())}
_PAIRED_AN_EYE = 60


class Breakdown(Code):
    OPERATOR = "operator", "Operator"
    CAMERA = "camera", "Camera"
    DAY = "day", "Day"


@dataclass(frozen=True)
class LimitEffect:
    """What a limit would do."""

    retakes: int
    pairs: int  # genuine pairs among the images kept
    errors: int  # of those, false non-matches at the default threshold


@dataclass(frozen=True)
class Share:
    """The images of one operator, camera or day."""

    name: str
    images: int
    usable: int
    median_score: float
    commonest_fault: Code | None

    @classmethod
    def of(cls, name: str, items: Sequence[Item]) -> "Share":
        faults = [item.advice.code if item.quality else Kind.UNREADABLE for item in items if not item.usable]
        score = median(item.quality.score if item.quality else 0 for item in items)
        return cls(name, len(items), len(items) - len(faults), score, mode(faults) if faults else None)


class Audit:
    def __init__(self, items: list[Item], findings: list[Finding], policy: Policy) -> None:
        self.items, self.findings, self.policy = items, findings, policy
        self.notes: list[str] = []
        self.values = {name: np.array([item.value(name) for item in items]) for name in AUDITED}
        self.usable = sum(item.usable for item in items)
        self._recaptures = _recaptures(items)
        self._pairs, self._missed = _genuine_pairs(items, findings)
        self.breakdowns = {
            title: _shares(items, names)
            for title, names in (
                (Breakdown.OPERATOR, [item.entry.operator for item in items]),
                (Breakdown.CAMERA, [item.entry.camera for item in items]),
                (Breakdown.DAY, self._days()),
            )
            if any(names)
        }

    def outliers(self, measure: str, count: int) -> list[Item]:
        """The worst images by one measure, worst first."""
        values = self.values[measure]
        known = np.flatnonzero(~np.isnan(values))
        if not len(known):
            return []
        badness = {"higher": -values, "lower": values, "middle": abs(values - np.median(values[known]))}[
            AUDITED[measure].direction
        ]
        return [self.items[index] for index in known[np.argsort(-badness[known], kind="stable")[:count]]]

    def recaptures(self) -> list[Item]:
        """The best attempt of each eye that has no usable, genuine-looking image."""
        return self._recaptures

    def what_if(self, measure: str, limit: Limit, policy: Policy | None = None) -> LimitEffect:
        """With this one limit changed, and the others as they are in the audit, or in `policy`."""
        kept: Flags = np.ones(len(self.items), bool)
        for name, allowed in {**(policy or self.policy).limits, measure: limit}.items():
            kept &= (allowed.minimum <= self.values[name]) & (self.values[name] <= allowed.maximum)
        both = kept[self._pairs].all(axis=1)
        return LimitEffect(int((~kept).sum()), int(both.sum()), int(self._missed[both].sum()))

    def histogram(self, measure: str, bins: int = 40) -> tuple[Integers, Floats]:
        values, (low, high) = self.values[measure], AUDITED[measure].span
        known = values[~np.isnan(values)]
        return np.histogram(known, bins, (known.min(initial=low), known.max(initial=high)))

    def _days(self) -> list[str]:
        try:
            return [day.isoformat() if day else "" for day in parse_dates([item.entry.date for item in self.items])]
        except InputError as error:
            self.notes.append(f"No breakdown by day: {error}.")
            return []


def telling_end(measure: str) -> str:
    """The end of its limit that poor images fall outside."""
    return "maximum" if AUDITED[measure].direction == "lower" else "minimum"


def moved_limit(policy: Policy, measure: str, value: float) -> Limit:
    """The limit in force with its telling end moved to `value`."""
    return replace(policy.limits[measure], **{telling_end(measure): value})


def audit(entries: Sequence[Entry], policy: Policy = STATION, progress: Progress = silent) -> Audit:
    """Check the quality and the labels of captured images.

    Args:
        entries: From `read_manifest` or `list_images`. Those without a subject are checked for quality only.
        policy: The limits that make an image usable, from `load_policy`.
        progress: Told how far the work is.

    Returns:
        Its `findings` list the label errors and poor images, and its `items` every eye.
    """
    analysed = analyse_each(entries, lambda result: (Item.all_of(result), Scene.of(result.eyes)), policy)
    items: list[Item] = []
    marked: list[Entry] = []
    cameras: dict[object, PatternMonitor] = defaultdict(PatternMonitor)
    for (found, scene), entry in zip(progress(analysed, len(entries), "Analysing"), entries, strict=True):
        items += [replace(item, entry=entry) for item in found]
        if scene and cameras[entry.camera, scene.shape].see(scene):
            marked.append(entry)
    swapped, mirrored = side_findings(items)
    findings = [*label_findings(items, group_by_eye(items, progress)), *swapped, *_file_findings(items)]
    result = Audit(items, sorted(findings, key=lambda finding: list(Kind).index(finding.kind)), policy)
    if unlabelled := sum(not (entry.subject or entry.problem) for entry in entries):
        result.notes.append(Caveat.UNLABELLED.said(count=unlabelled))
    if marked:
        result.notes.append(Caveat.MARKED.said(image=marked[0].name, count=len(marked)))
    result.notes += (
        mirrored + label_notes([replace(item.entry, eye=item.eye) for item in items]) + source_notes(entries)
    )
    return result


def _file_findings(items: Sequence[Item]) -> Iterator[Finding]:
    copies: dict[bytes, dict[int, Item]] = defaultdict(dict)
    for item in items:
        if item.quality is None:
            yield Finding.about(Kind.UNREADABLE, [item], item.advice)
            continue
        copies[item.digest][id(item.entry)] = item
        if item.template and item.template.suspect:
            yield Finding.about(Kind.SUSPECT_PRESENTATION, [item], Ground.LOOKS_FAKE.about())
        if not item.usable:
            yield Finding.about(Kind.POOR_QUALITY, [item], item.advice)
    for same in copies.values():
        if len(same) > 1:
            files = list(same.values())
            yield Finding.about(Kind.DUPLICATE_FILE, files, Ground.SAME_PIXELS.about(count=len(files)), files[1])


def _genuine_pairs(items: Sequence[Item], findings: Sequence[Finding]) -> tuple[Integers, Flags]:
    """Pairs under one label, and whether each fails to match. A mislabelled image is no fault of quality."""
    mislabelled = {
        path
        for finding in findings
        if finding.kind in (Kind.MIXED_IDENTITY, Kind.SWAPPED_EYES)
        for path in finding.paths
    }
    indices = [
        index
        for index, item in enumerate(items)
        if item.template and item.entry.subject and item.entry.name not in mislabelled
    ]
    eyes: dict[object, list[int]] = defaultdict(list)
    for place, index in enumerate(indices):
        eyes[items[index].label].append(place)
    spaced = (places[:: -(-len(places) // _PAIRED_AN_EYE)] for places in eyes.values())
    pairs = np.array([pair for places in spaced for pair in combinations(places, 2)], int).reshape(-1, 2)
    stack = Stack([template for index in indices if (template := items[index].template)])
    return np.array(indices, int)[pairs], stack.measure(*pairs.T).distance > np.float64(Risk().threshold)


def _recaptures(items: Sequence[Item]) -> list[Item]:
    eyes: dict[object, list[Item]] = defaultdict(list)
    for item in items:
        eyes[item.label if item.entry.subject else item.entry.name].append(item)
    return [
        max(tries, key=lambda item: item.quality.score if item.quality else -1)
        for tries in eyes.values()
        if not any(one.usable and not (one.template and one.template.suspect) for one in tries)
    ]


def _shares(items: Sequence[Item], names: Sequence[str]) -> list[Share]:
    groups: dict[str, list[Item]] = defaultdict(list)
    for item, name in zip(items, names, strict=True):
        groups[name or "(not known)"].append(item)
    return [Share.of(name, members) for name, members in sorted(groups.items())]
