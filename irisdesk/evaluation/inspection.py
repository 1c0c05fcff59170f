"""One pair of images looked at again, to show why it scored as it did."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from irisdesk.analysis import Analysis
from irisdesk.analysis.batches import analyse_entry
from irisdesk.formats.manifest import Entry
from irisdesk.recognition import compare

# The quality measures that describe pose and light, with their names and units for people.
_POSE_AND_LIGHT = {
    "pupil_dilation": ("dilation", " points"),
    "gaze": ("gaze", "°"),
    "iris_diameter": ("iris size", " px"),
    "usable_iris_area": ("usable area", " points"),
    "brightness": ("brightness", " levels"),
    "focus": ("focus", ""),
}


def differences(first: Mapping[str, float], second: Mapping[str, float]) -> dict[str, float | None]:
    """The second image's measures less the first's."""
    return {name: second[name] - first[name] if name in first and name in second else None for name in _POSE_AND_LIGHT}


def differences_in_words(changes: Mapping[str, float | None]) -> str:
    known = ((*_POSE_AND_LIGHT[name], change) for name, change in changes.items() if change is not None)
    return ", ".join(f"{label} {change:+.1f}{unit}" for label, unit, change in known)


@dataclass(frozen=True)
class Inspected:
    first: Analysis | None  # None if the file can no longer be read
    second: Analysis | None

    @cached_property
    def roll(self) -> float | None:
        """In degrees. None unless both images show an iris."""
        return compare(self.first.template, self.second.template).rotation_deg if self.first and self.second else None

    @property
    def changes(self) -> dict[str, float | None]:
        return differences(self.first.quality.values, self.second.quality.values) if self.first and self.second else {}

    @property
    def in_words(self) -> str:
        """How the second image differs from the first."""
        if not (self.first and self.second):
            return "an image cannot be read"
        return "no iris found" if self.roll is None else f"{differences_in_words(self.changes)}, roll {self.roll:+.0f}°"


def inspect_pair(first: Entry, second: Entry) -> Inspected:
    return Inspected(analyse_entry(first).best, analyse_entry(second).best)
