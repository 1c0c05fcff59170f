"""What every classic encoder takes and gives: a texture in, a code out."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import cv2
import numpy as np

from irisdesk.core.arrays import Flags, Floats, Grey, Integers, wrapped
from irisdesk.runtime.progress import Progress, silent
from irisdesk.runtime.threads import in_order

MOST_SHIFT = 24  # columns of the strip: 17 degrees
_LIGHT_WINDOW = (41, 13)
_CLIP = 2.5  # standard deviations


class Code(Protocol):
    @property
    def reference(self) -> Integers:
        """The form in which it is enrolled: an array whose shape depends only on the encoder."""

    def distances(self, references: Integers) -> Floats:
        """To a stack of references, at the best rotation: 0 to 1, or NaN where they share too little."""


@dataclass(frozen=True)
class Texture:
    """An unwrapped iris of 64 by 512 grey levels, as it was photographed."""

    intensity: Floats
    usable: Flags

    @cached_property
    def contrast(self) -> Floats:
        """Without the lighting, with a spread of 1, and 0 where hidden so that no filter rings at a lid."""
        seen = self.usable.astype(np.float32)
        level = np.log(self.intensity + np.float32(10)) * seen
        light = box_mean(level, *_LIGHT_WINDOW) / np.maximum(box_mean(seen, *_LIGHT_WINDOW), 1e-3)
        detail = level - light * seen
        spread = np.sqrt(np.square(detail).sum() / max(float(seen.sum()), 1))
        return np.clip(detail / max(float(spread), 1e-3), -_CLIP, _CLIP)

    @property
    def enhanced(self) -> Grey:
        """The contrast over the whole range of 8 bits, about as many pixels to each level."""
        return np.rint(127.5 + 127.5 * np.tanh(0.8 * self.contrast)).astype(np.uint8)

    def clear(self, width: int, height: int) -> Flags:
        """Where most of a window is usable."""
        return box_mean(self.usable.astype(np.float32), width, height) > 0.6


def filtered(plane: Floats, across: Floats, down: Floats) -> Floats:
    """A separable filter that goes round the ring."""
    reach = len(across)
    return cv2.sepFilter2D(wrapped(plane, reach), -1, across, down)[:, reach:-reach]


def box_mean(plane: Floats, width: int, height: int) -> Floats:
    return filtered(plane, np.full(width, 1 / width), np.full(height, 1 / height))


def gaussian(sigma: float) -> Floats:
    return cv2.getGaussianKernel(2 * int(np.ceil(3 * sigma)) + 1, sigma).ravel()


def turned(planes: Integers, stride: int, step: int) -> Integers:
    """Every `stride`th column, once for each rotation `step` columns apart, along a new first axis."""
    columns = planes.shape[-1]
    ring = wrapped(planes, MOST_SHIFT)
    return np.stack([ring[..., start : start + columns : stride] for start in range(0, 2 * MOST_SHIFT + 1, step)])


def all_pairs(codes: Sequence[Code | None], progress: Progress = silent) -> Floats:
    """The symmetric matrix of distances. Of each pair the earlier is turned against the later."""
    present = np.flatnonzero([code is not None for code in codes])
    found = [code for code in codes if code is not None]
    references = np.array([code.reference for code in found])
    distances = np.full((len(codes), len(codes)), np.nan, np.float32)
    rows = in_order(lambda row: found[row].distances(references[row:]), range(len(found)))
    for row, measured in enumerate(progress(rows, len(found), "Comparing")):
        distances[present[row], present[row:]] = distances[present[row:], present[row]] = measured
    return distances


def listed_pairs(
    codes: Sequence[Code | None], first: Integers, second: Integers, progress: Progress = silent
) -> Floats:
    """The distance of each of `first`, turned, to its `second`. Each code is turned once."""
    references = {image: code.reference for image, code in enumerate(codes) if code is not None}
    found = {image: code for image, code in enumerate(codes) if code is not None}
    places: dict[int, list[int]] = defaultdict(list)
    for place, (probe, other) in enumerate(zip(first.tolist(), second.tolist(), strict=True)):
        if probe in found and other in found:
            places[probe].append(place)

    def measure(probe: int) -> Floats:
        return found[probe].distances(np.array([references[other] for other in second[places[probe]]]))

    distances = np.full(len(first), np.nan, np.float32)
    rows = progress(in_order(measure, places), len(places), "Comparing")
    for measured, own in zip(rows, places.values(), strict=True):
        distances[own] = measured
    return distances
