"""Finds roughly where the irises are in a frame of any size."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from irisdesk.core.arrays import Crop, Grey
from irisdesk.runtime import networks
from irisdesk.vision.resample import shrink

CELL = 8  # input pixels to each output cell of the network
UNIT_RADIUS = 20  # the network gives the log of the radius over this
_PADDING = 16
_FIRST_AREA = 128 * 96
_SMALLEST_SEEN = 7  # the network's least dependable radius
_SMALLEST_WANTED = 30
_LEAST_LOGIT = -1.5  # lenient, since the segmenter checks every detection
_MOST_SIGHTINGS = 4


@dataclass(frozen=True)
class Detection:
    centre: complex
    radius: float


def locate(image: Grey, crop: Crop | None = None) -> Iterator[list[Detection]]:
    """Sightings, surest first, at ever finer scales. Stop iterating once one proves to be an iris."""
    image, corner = (image[crop], complex(crop[1].start, crop[0].start)) if crop else (image, 0j)
    scale = (_FIRST_AREA / image.size) ** 0.5
    while True:
        yield [Detection(one.centre + corner, one.radius) for one in _sightings(image, scale)]
        if _SMALLEST_WANTED * scale >= _SMALLEST_SEEN * 0.85:
            return
        scale = min(2.5 * scale, _SMALLEST_SEEN / _SMALLEST_WANTED)


def _sightings(image: Grey, scale: float) -> list[Detection]:
    height, width = (max(1, round(size * scale)) for size in image.shape)
    small = networks.standardise(shrink(image, (height, width)))
    padded = cv2.copyMakeBorder(small, 0, -height % _PADDING, 0, -width % _PADDING, cv2.BORDER_REPLICATE)
    logit, across, down, log_radius = networks.run("locator", padded[None])

    rows, columns = np.nonzero(logit > _LEAST_LOGIT)
    weights = np.exp(np.minimum(logit[rows, columns], 8))
    radii = UNIT_RADIUS * np.exp(np.clip(log_radius[rows, columns], -2, 1.5))
    cells = (columns + 1j * rows + 0.5 + 0.5j) * CELL
    votes = cells + (across[rows, columns] + 1j * down[rows, columns]) * radii

    found: list[Detection] = []
    while weights.any() and len(found) < _MOST_SIGHTINGS:
        best = weights.argmax()
        agreeing = weights * (abs(votes - votes[best]) < radii[best])
        centre, radius = ((values * agreeing).sum() / agreeing.sum() for values in (votes, radii))
        x, y = centre.real * image.shape[1] / width, centre.imag * image.shape[0] / height
        found.append(Detection(complex(x - 0.5, y - 0.5), float(radius) / scale))
        weights = weights - agreeing
    return found
