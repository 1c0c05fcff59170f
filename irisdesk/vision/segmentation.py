"""Image in, one segmentation for each iris out."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from irisdesk.core.arrays import Crop, Flags, Floats, Grey
from irisdesk.vision import boundaries
from irisdesk.vision.appearance import RAYS, Appearance, classify
from irisdesk.vision.contour import Contour, directions
from irisdesk.vision.interference import Spectrum
from irisdesk.vision.locate import Detection, locate
from irisdesk.vision.maps import Layer, predict_maps
from irisdesk.vision.resample import Patch, inside
from irisdesk.vision.unwrap import Sheet, Strip, cut_detail, unwrap

_DETAIL_SIDE = 2.7  # iris radii
_EDGE_REACH = 0.07  # iris radii
_WELL_CROPPED = 0.1  # error of a detection, in iris radii, that the network is trained for
_MOST_CROPS = 3
_SMALLEST_RADIUS = 16
_LEAST_CERTAINTY = 0.88
_LEAST_EXPOSED = 0.1
_SURELY_NO_EYE = 0.5  # log odds; what falls short of this is still suspect


class Outlines(NamedTuple):
    pupil: Contour
    iris: Contour
    pupil_radii: Floats
    maps: Patch
    detail: Patch


@dataclass(frozen=True)
class Segmentation:
    pupil: Contour
    iris: Contour
    strip: Strip
    pupil_radii: Floats  # as measured along each ray, before smoothing
    maps: Patch
    detail: Patch  # the image around the iris
    frame_shape: tuple[int, ...]
    cleaned: Patch  # `detail` without the camera's stripes
    appearance: Appearance

    @property
    def dilation(self) -> float:
        """The pupil's radius over the iris's."""
        return self.pupil.radius / self.iris.radius

    def covers(self, points: Floats, keep_lashes: bool = False) -> Flags:
        """Which of a two-dimensional array of complex frame positions show usable iris."""
        offsets = points - self.pupil.origin
        radii, angles = np.abs(offsets), np.angle(offsets)
        covered = self.maps.layer(Layer.OPENING).sample(points) > 0.5
        covered &= radii > self.pupil.seen_from(self.pupil.origin, angles)
        covered &= radii < self.iris.seen_from(self.pupil.origin, angles)
        return covered if keep_lashes else covered & (self.strip.sheet.drape(self.strip.hidden, points) < 0)

    def rings(self, centre: complex, radii: Floats, rays: int) -> tuple[Floats, Flags]:
        """Grey levels on circles, a row each, and which of them are clear of lids and clutter."""
        points = centre + radii[:, None] * directions(rays)
        logits = self.maps.sample(points)
        clear = inside(points, self.frame_shape) & (logits[..., Layer.OPENING] > 0) & (logits[..., Layer.CLUTTER] < -1)
        return self.detail.sample(points), clear

    def mask(self, keep_lashes: bool = False) -> Flags:
        """The frame's usable iris pixels; with `keep_lashes`, all of the iris between the lids."""
        mask = np.zeros(self.frame_shape, bool)
        reach = 1.05 * self.iris.radii(64).max()
        rows, columns = (
            np.arange(max(0, int(middle - reach)), min(size, int(middle + reach) + 1))
            for middle, size in zip((self.iris.origin.imag, self.iris.origin.real), self.frame_shape, strict=True)
        )
        mask[np.ix_(rows, columns)] = self.covers((columns + 1j * rows[:, None]).astype(np.complex64), keep_lashes)
        return mask


def segment(image: Grey, crop: Crop | None = None) -> list[Segmentation]:
    """Every iris in an 8-bit grey image, or in a crop of it, surest first. Empty if there is none."""
    for detections in locate(image, crop):
        found: list[Segmentation] = []
        for detection in detections:
            taken = any(abs(detection.centre - other.iris.centre) < 2 * other.iris.radius for other in found)
            if not taken and (outlined := _segment_at(image, detection)):
                found.append(outlined)
        if found:
            return found
    return []


def _settle(image: Grey, detection: Detection) -> tuple[Patch, Detection] | None:
    """Crop again until the iris is where the network expects it."""
    for _ in range(_MOST_CROPS):
        if detection.radius < _SMALLEST_RADIUS:
            return None
        maps = predict_maps(image, detection)
        if (iris := boundaries.disc(maps, Layer.IRIS)) is None:
            return None
        if max(abs(iris.centre - detection.centre), abs(iris.radius - detection.radius)) < _WELL_CROPPED * iris.radius:
            return maps, iris
        detection = iris
    return None


def outline(image: Grey, detection: Detection) -> Outlines | None:
    """The pupil and limbus at a detection, if it has anything like them."""
    if (settled := _settle(image, detection)) is None:
        return None
    maps, iris_disc = settled
    pupil_disc = boundaries.disc(maps, Layer.PUPIL)
    if pupil_disc is None or boundaries.certainty(maps) < _LEAST_CERTAINTY:
        return None
    detail, reach = cut_detail(image, iris_disc.centre, _DETAIL_SIDE * iris_disc.radius), _EDGE_REACH * iris_disc.radius
    rough_pupil = boundaries.trace(maps, Layer.PUPIL, pupil_disc)
    pupil, pupil_radii = boundaries.snap_to_edge(detail, maps, rough_pupil, reach)
    iris, _ = boundaries.snap_to_edge(detail, maps, boundaries.trace(maps, Layer.IRIS, iris_disc), reach)

    if (
        not inside(np.array(pupil.centre), image.shape)
        or pupil.radius < 0.08 * iris.radius
        or abs(pupil.centre - iris.centre) + pupil.radius > 0.95 * iris.radius
    ):
        return None
    return Outlines(pupil, iris, pupil_radii, maps, detail)


def _segment_at(image: Grey, detection: Detection) -> Segmentation | None:
    if (outlines := outline(image, detection)) is None:
        return None
    pupil, iris, pupil_radii, maps, detail = outlines
    appearance = classify(image, pupil.points(RAYS), iris.points(RAYS))
    if appearance.non_eye > _SURELY_NO_EYE:
        return None
    cleaned = Spectrum.of(detail, image.shape).cleaned(detail)
    strip = unwrap(cleaned, maps, Sheet.between(pupil, iris), image.shape)
    if np.count_nonzero(strip.exposed) < _LEAST_EXPOSED * strip.exposed.size:
        return None
    return Segmentation(pupil, iris, strip, pupil_radii, maps, detail, image.shape, cleaned, appearance)
