"""What the classic segmenters share: a search for two circles and two lids, given a way to score them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import cv2
import numpy as np

from irisdesk.core.arrays import Flags, Floats, Grey
from irisdesk.vision import Contour, Strip
from irisdesk.vision.contour import directions
from irisdesk.vision.maps import Layer
from irisdesk.vision.resample import Patch, inside, shrink
from irisdesk.vision.unwrap import Sheet, cut_detail, unwrap

_SHORT_SIDE = 240  # pixels; every length below is at this size
_MOST_ASPECT = 4
_PUPIL_RADII = np.arange(8, 80, 2.0)
_COARSE_SPACING, _DARKEST_PLACES = 4, 600
# Dark lines and bright spots smaller than these are wiped out first.
_LASH, _GLINT = (cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (size, size)) for size in (3, 11))
_LID_HEIGHTS, _LID_BENDS, _LID_TILTS = np.arange(0.1, 1, 0.02), (0.1, 0.2, 0.3, 0.45), (-0.15, 0, 0.15)
_LID_POINTS = np.linspace(-0.9, 0.9, 40)
_MAP_SIZE = 96


class Circle(NamedTuple):
    centre: complex
    radius: float

    @property
    def contour(self) -> Contour:
        return Contour(self.centre, np.array([self.radius, 0, 0, 0, 0]))


class Lid(NamedTuple):
    """A parabola, in iris radii from the iris's centre."""

    side: int  # -1 above, 1 below
    height: float
    bend: float
    tilt: float

    def depth(self, across: Floats) -> Floats:
        return self.side * (self.height - self.bend * across**2) + self.tilt * across


class Evidence(Protocol):
    """How strongly one picture shows each candidate boundary. A score under 1 is no boundary."""

    def __init__(self, picture: Floats) -> None: ...

    def circles(self, centres: Floats, radii: Floats, limbus: bool) -> Floats:
        """A score for each complex centre and each of the evenly spaced radii."""

    def arcs(self, points: Floats, counted: Flags) -> Floats:
        """A score for each row of complex positions, from those that are `counted`."""


@dataclass(frozen=True)
class Outline:
    pupil: Circle
    iris: Circle
    lids: tuple[Lid, ...]

    def between_lids(self, points: Floats) -> Flags:
        offsets = (points - self.iris.centre) / self.iris.radius
        exposed = np.ones(points.shape, bool)
        for lid in self.lids:
            exposed &= lid.side * (offsets.imag - lid.depth(offsets.real)) < 0
        return exposed

    def unwrap(self, image: Grey) -> Strip:
        """The same rubber sheet and the same masking of lashes as the default segmenter's."""
        cut = cut_detail(image, self.iris.centre, 2.2 * self.iris.radius)
        maps = Patch(
            np.zeros((_MAP_SIZE, _MAP_SIZE, len(Layer)), np.float32), cut.corner, cut.step * len(cut.pixels) / _MAP_SIZE
        )
        places = np.arange(_MAP_SIZE)
        maps.pixels[..., Layer.OPENING] = self.between_lids(maps.to_frame(places + 1j * places[:, None])) - 0.5
        return unwrap(cut, maps, Sheet.between(self.pupil.contour, self.iris.contour), image.shape)


def sample(picture: Floats, points: Floats) -> Floats:
    return Patch(picture, -0.5 - 0.5j, 1).sample(points)


def ring_means(picture: Floats, centres: Floats, radii: Floats, rays: Floats) -> Floats:
    """The mean along the circle of each centre and radius, from the points in the directions `rays`."""
    points = centres.astype(np.complex64)[:, None] + (radii[:, None] * rays).astype(np.complex64).ravel()
    return sample(picture, points).reshape(len(centres), len(radii), len(rays)).mean(axis=2)


def find_outline(image: Grey, kind: type[Evidence]) -> Outline | None:
    """The pupil, then the limbus around it, each coarse to fine; then the lids."""
    if max(image.shape) > _MOST_ASPECT * min(image.shape):
        return None
    scale = min(image.shape) / _SHORT_SIDE
    small = shrink(image, (round(image.shape[0] / scale), round(image.shape[1] / scale)))
    picture = cv2.morphologyEx(cv2.morphologyEx(small, cv2.MORPH_CLOSE, _LASH), cv2.MORPH_OPEN, _GLINT).astype(
        np.float32
    )
    evidence = kind(picture)

    def as_pupil(centres: Floats, radii: Floats) -> Floats:
        return evidence.circles(centres, radii, limbus=False) * _darkness(picture, centres, radii)

    def as_limbus(centres: Floats, radii: Floats) -> Floats:
        return evidence.circles(centres, radii, limbus=True)

    if (pupil := _best_circle(as_pupil, _dark_places(picture), _PUPIL_RADII)) is None:
        return None
    radii = np.arange(1.3 * pupil.radius + 12, min(4.8 * pupil.radius, 0.6 * _SHORT_SIDE), 2.0)
    if (iris := _best_circle(as_limbus, pupil.centre + _grid(6, 2, 2), radii)) is None:
        return None
    if abs(iris.centre - pupil.centre) + pupil.radius > 0.95 * iris.radius:
        return None
    lids = (_best_lid(evidence, pupil, iris, side, picture.shape) for side in (-1, 1))
    pupil_found, iris_found = (
        Circle((circle.centre + 0.5 + 0.5j) * scale - (0.5 + 0.5j), circle.radius * scale) for circle in (pupil, iris)
    )
    return Outline(pupil_found, iris_found, tuple(lid for lid in lids if lid))


def _dark_places(picture: Floats) -> Floats:
    coarse = cv2.blur(picture, (9, 9))[::_COARSE_SPACING, ::_COARSE_SPACING]
    darkest = np.argsort(coarse, axis=None)[:_DARKEST_PLACES]
    rows, columns = np.unravel_index(darkest, coarse.shape)
    return _COARSE_SPACING * (columns + 1j * rows)


def _darkness(picture: Floats, centres: Floats, radii: Floats) -> Floats:
    """Near 1 for a circle that is black just inside, which tells a pupil from a limbus or a clump of lashes."""
    levels = ring_means(picture, centres, 0.75 * radii, directions(12))
    black, usual = np.percentile(picture[::4, ::4], (0.3, 50))
    return np.exp(-2 * np.maximum(levels - black, 0) / max(usual - black, 1))


def _grid(across: float, down: float, spacing: float) -> Floats:
    columns, rows = (np.arange(-reach, reach + spacing / 2, spacing) for reach in (across, down))
    return (columns + 1j * rows[:, None]).ravel()


def _best_circle(score: Callable[[Floats, Floats], Floats], centres: Floats, radii: Floats) -> Circle | None:
    for reach, spacing in ((3, 1), (1, 0.5), (0, 0.5)):
        scores = score(centres, radii)
        centre, radius = np.unravel_index(scores.argmax(), scores.shape)
        best = Circle(complex(centres[centre]), float(radii[radius]))
        centres = best.centre + _grid(reach, reach, spacing)
        radii = best.radius + np.arange(-4, 4.1, spacing)
    return best if scores.max() >= 1 and best.radius > 2 else None


def _best_lid(evidence: Evidence, pupil: Circle, iris: Circle, side: int, shape: tuple[int, ...]) -> Lid | None:
    lids = [Lid(side, height, bend, tilt) for height in _LID_HEIGHTS for bend in _LID_BENDS for tilt in _LID_TILTS]
    offsets = _LID_POINTS + 1j * Lid(*np.array(lids).T[..., None]).depth(_LID_POINTS)
    points = iris.centre + iris.radius * offsets
    # The pupil's own edge would pass for a lid.
    counted = inside(points, shape) & (np.abs(points - pupil.centre) > pupil.radius + 5)
    scores = np.where(counted.mean(axis=1) > 0.5, evidence.arcs(points, counted), 0)
    return lids[scores.argmax()] if scores.max() >= 1 else None
