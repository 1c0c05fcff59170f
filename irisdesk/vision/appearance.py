"""What an outlined iris looks like: a living eye, one of the kinds of fake, or no eye at all."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache

import cv2
import numpy as np

from irisdesk.core.arrays import Floats, Grey
from irisdesk.runtime import networks
from irisdesk.vision.resample import Patch

RAYS = 256
# The network's three views: the eye unwrapped, its surroundings, and the spectrum of its finest detail.
POLAR, CONTEXT, SPECTRUM = (40, RAYS), (48, 48), (48, 96)
_PUPIL_ROWS, _IRIS_ROWS, _SCLERA_ROWS = 6, 24, 10
_SCLERA_REACH = 1.35  # iris radii
_CONTEXT_SIDE, _CROP_SIZE = 3.6, 192
_WINDOW = 192  # pixels
_LENS_HANDICAP = 2.5  # log odds; real irises resemble a lens more often than rendered ones do


class Kind(IntEnum):
    """The network's outputs."""

    LIVING = 0
    PRINT = 1
    SCREEN = 2
    LENS = 3
    ARTIFICIAL = 4
    NON_EYE = 5


@dataclass(frozen=True)
class Appearance:
    logits: Floats  # one for each `Kind`

    @property
    def suspicion(self) -> float:
        """Log odds that it is anything but a living, bare eye."""
        logits = self.logits - _LENS_HANDICAP * (np.arange(len(Kind)) == Kind.LENS)
        return float(np.logaddexp.reduce(logits[Kind.PRINT :]) - logits[Kind.LIVING])

    @property
    def non_eye(self) -> float:
        """Log odds that it is no eye, real or fake."""
        return float(self.logits[Kind.NON_EYE] - np.logaddexp.reduce(self.logits[: Kind.NON_EYE]))


def classify(image: Grey, pupil: Floats, limbus: Floats) -> Appearance:
    """The outlines are `RAYS` complex positions each."""
    return Appearance(networks.run("presentation", views(image, pupil, limbus).astype(np.float32)))


def views(image: Grey, pupil: Floats, limbus: Floats) -> Grey:
    """All three, flattened end to end."""
    centre = complex(limbus.mean())
    radius = float(np.abs(limbus - centre).mean())
    crop = Patch.cut(image, centre, _CONTEXT_SIDE * radius, _CROP_SIZE)
    stops = np.array([np.full(RAYS, pupil.mean()), pupil, limbus, centre + (limbus - centre) * _SCLERA_REACH])
    polar = crop.sample((_row_weights() @ stops.astype(np.complex64).view(np.float32)).view(np.complex64))
    context = cv2.resize(crop.pixels, CONTEXT, interpolation=cv2.INTER_AREA)
    return np.concatenate([polar.ravel(), context.ravel(), _spectrum(image, centre, radius).ravel()])


@cache
def _row_weights() -> Floats:
    """Each row of the polar view, as a blend of the centre, the two outlines and the view's outer edge."""
    ends = np.cumsum([0, _PUPIL_ROWS, _IRIS_ROWS, _SCLERA_ROWS])
    return np.array([np.interp(np.arange(ends[-1]) + 0.5, ends, stop) for stop in np.eye(4)], np.float32).T.copy()


def _spectrum(image: Grey, centre: complex, radius: float) -> Grey:
    """Log magnitude over half the plane. Shrinking would erase a halftone, so only a very large iris is shrunk."""
    side = min(_CONTEXT_SIDE * radius, max(_WINDOW, 1.3 * radius))
    patch = Patch.cut(image, centre, side, _WINDOW if side > _WINDOW else None)
    pixels = patch.pixels[patch.window_in(image.shape)].astype(np.float32)
    padded = np.zeros((_WINDOW, _WINDOW), np.float32)
    if min(pixels.shape) > 2:
        # Clipping keeps glints and lashes from drowning a faint pattern.
        detail = pixels - cv2.blur(pixels, (9, 9))
        limit = 3 * float(np.abs(detail[::3, ::3]).mean())
        down, across = (np.hanning(size).astype(np.float32) ** 0.5 for size in pixels.shape)
        padded[: len(down), : len(across)] = np.clip(detail, -limit, limit) * down[:, None] * across / pixels.size**0.5
    half = cv2.dft(padded, flags=cv2.DFT_COMPLEX_OUTPUT)[: _WINDOW // 2 + 1].view(np.complex64)[..., 0]
    magnitude = np.roll(np.abs(half), _WINDOW // 2, axis=1)
    peaks = cv2.dilate(magnitude, np.ones((3, 3), np.uint8))[1::2, ::2]
    return cv2.convertScaleAbs(cv2.log(1 + 8 * peaks), alpha=32)
