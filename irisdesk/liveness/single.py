"""Whether one image looks like a print, a screen or a textured lens."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib import import_module
from importlib.resources import files

import numpy as np

from irisdesk.core.arrays import Floats
from irisdesk.core.errors import InputError
from irisdesk.recognition import Template
from irisdesk.vision import Segmentation

# The module whose `describe` gives each detector's features.
DETECTORS = {"default": "features", "baseline": "baseline"}


class Presentation(StrEnum):
    BONA_FIDE = "bona_fide"
    SUSPECT = "suspect"

    @classmethod
    def of(cls, template: Template | None) -> "Presentation | None":
        return None if template is None else cls.SUSPECT if template.suspect else cls.BONA_FIDE


@dataclass(frozen=True)
class SupportVectorMachine:
    """A support vector machine with a radial basis kernel, as plain arrays."""

    mean: Floats
    scale: Floats  # the kernel's width is folded in
    vectors: Floats
    weights: Floats
    bias: Floats

    def suspicion(self, features: Floats) -> float:
        """Positive for an attack."""
        offsets = self.vectors - (features - self.mean) / self.scale
        return float(self.weights @ np.exp(-np.einsum("ij,ij->i", offsets, offsets)) + self.bias)


@cache
def _machine(detector: str) -> SupportVectorMachine:
    with (files("irisdesk") / "resources" / f"presentation-{detector}.npz").open("rb") as file, np.load(file) as arrays:
        return SupportVectorMachine(**arrays)


def describe(found: Segmentation, detector: str) -> Floats:
    return import_module(f"irisdesk.liveness.{DETECTORS[check_detector(detector)]}").describe(found)


def check_detector(name: str) -> str:
    if name not in DETECTORS:
        raise InputError(f"no such detector as {name!r}; choose {' or '.join(DETECTORS)}")
    return name


def judge(found: Segmentation, detector: str = "default") -> Presentation:
    features = describe(found, detector)
    return Presentation.SUSPECT if _machine(detector).suspicion(features) > 0 else Presentation.BONA_FIDE
