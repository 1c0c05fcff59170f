"""What moves within an eye, once the motion of the whole picture is taken out.

Everything is measured in the iris's own frame, so shifting, turning or zooming a photograph
changes none of it.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import cv2
import numpy as np

from irisdesk.core.arrays import Floats, Grey
from irisdesk.liveness.stretch import rings_of
from irisdesk.vision import Segmentation
from irisdesk.vision.maps import Layer
from irisdesk.vision.resample import Patch, inside

_SIZE, _REACH = 64, 2.0  # the surroundings, in cells and in iris radii
_AXIS = ((np.arange(_SIZE) + 0.5) * 2 / _SIZE - 1) * _REACH
_CELLS = (_AXIS + 1j * _AXIS[:, None]).astype(np.complex64)
_AROUND_THE_IRIS = np.clip((np.abs(_CELLS) - 1.15) * 8, 0, 1).astype(np.float32)
_LOWER_IRIS = (np.abs(np.abs(_CELLS) - 0.75) < 0.15) & (_CELLS.imag > 0)
_GLINT_ZOOM = 0.4  # the glints' map spans this share of the surroundings
_ABOVE = -np.linspace(-0.6, 1.35, 40)[:, None] * 1j + np.linspace(-0.35, 0.35, 5)
_WITHIN_THE_CORNEA = np.abs(_CELLS) * _GLINT_ZOOM < 0.7
_SLACK = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (7, 7))  # covers a tilt, and jitter in the boundaries
# These say whether a measurement can be believed. How large it must be is fitted: see `Thresholds`.
_GLINT_LEVEL = 200  # grey levels
_GLINT_FADING = 2.5  # focus and light alone dim a glint by less than this factor
_SHARED_IN_PLACE, _SHARED_WHEN_SHIFTED = 0.6, 0.35  # of the surroundings' detail, seen in both poses
_LEAST_IN_VIEW = 0.45  # of the surroundings' area
_PLAUSIBLE_FIT, _CLEAR_FIT, _ALIKE_FIT = 0.45, 0.55, 0.6  # correlations between two poses' surroundings
_MOST_UNMOVED_FIT = 0.65  # of the best fit
_MOST_ZOOM_AND_ROLL = 0.07
_MOST_HEAD_SHIFT = 0.3  # iris radii
_LEAST_LID_CONTRAST = 0.1  # in log brightness, between a lid and the iris that it hides
_LID_MARGIN = 0.15  # iris radii of skin that must show above a lid
_FURTHEST = 14  # cells
_UNMOVED = slice(_FURTHEST - 3, _FURTHEST + 4)  # tilting a photograph shifts its parts by this much


@dataclass(frozen=True)
class EyePose:
    surroundings: Floats  # lids, lashes and skin, without the iris
    support: Floats  # 0-1: where those were seen
    brow: Floats  # coarse brightness well above the eye
    shades: Floats  # log brightness against the lower iris's, on the same cells as `surroundings`
    glints: Floats  # two planes: the least and the most that a small bright spot stands out at each place
    lid: float | None  # the upper lid's height over the iris's centre; None where the frame's edge hides it
    turn: complex  # the iris's radius and roll
    found: Segmentation

    @property
    def dilation(self) -> float:
        return self.found.dilation

    @property
    def place(self) -> complex:
        return self.found.pupil.centre

    @cached_property
    def rings(self) -> Floats:
        return rings_of(self.found, float(np.angle(self.turn)))

    @classmethod
    def of(cls, image: Grey, found: Segmentation, roll: float) -> Self:
        """`roll` is how far the picture has turned since the first pose, in radians."""
        iris, turn = found.iris, complex(found.iris.radius * np.exp(1j * roll))
        anchor = found.pupil.centre  # found far more exactly than the limbus's
        points = _CELLS * turn + anchor
        patch = Patch.cut(image, anchor, 3 * _REACH * iris.radius, 3 * _SIZE // 2)
        levels = cv2.log(patch.sample(points).astype(np.float32) + 8)
        shown = cv2.erode(inside(points, image.shape).astype(np.float32), np.ones((5, 5)))
        edges = np.clip(cv2.GaussianBlur(levels, (0, 0), 0.8) - cv2.blur(levels, (7, 7)), -0.1, 0.1)

        cornea = _CELLS * (_GLINT_ZOOM * turn) + anchor
        near = found.detail.sample(cornea)
        sparks = cv2.morphologyEx(near, cv2.MORPH_TOPHAT, np.ones((13, 13)))
        seen = cv2.erode(inside(cornea, image.shape).view(np.uint8), _SLACK).view(bool) & _WITHIN_THE_CORNEA
        seen &= inside(found.pupil.points(16), image.shape).all()  # or its centre, which places the glints, is a guess
        glints = np.stack(
            [np.where(seen & (near > _GLINT_LEVEL), sparks, 0), np.where(seen, cv2.dilate(sparks, _SLACK), 255)]
        )

        column = _ABOVE * turn + iris.centre
        open_rows = (found.maps.sample(column)[..., Layer.OPENING] > 0).mean(axis=1)
        lid = -float(_ABOVE[0, 0].imag) + float(open_rows.sum()) * float((_ABOVE[0, 0] - _ABOVE[1, 0]).imag)
        in_frame = inside(np.array(iris.centre - 1j * turn * (lid + _LID_MARGIN)), image.shape)
        brow = cv2.resize(levels[: _SIZE // 8] - np.median(levels[-_SIZE // 4 :]), (8, 1), interpolation=cv2.INTER_AREA)
        shades = levels - np.median(levels[_LOWER_IRIS])
        support = shown * _AROUND_THE_IRIS
        return cls(edges * support, support, brow, shades, glints, lid if in_frame else None, turn, found)


def _same_pose(before: EyePose, after: EyePose) -> bool:
    """About as near, and about as rolled."""
    return abs(after.turn / before.turn - 1) < _MOST_ZOOM_AND_ROLL


def _enough_in_view(before: EyePose, after: EyePose) -> bool:
    """One side of the surroundings alone cannot tell a shift from a change of scale."""
    return bool(np.vdot(before.support, after.support) > _LEAST_IN_VIEW * _AROUND_THE_IRIS.sum())


def _overlaps(first: Floats, second: Floats) -> Floats:
    """The sum of their product at every shift."""
    return cv2.matchTemplate(np.pad(second, _FURTHEST), first, cv2.TM_CCORR)


def gaze_shift(before: EyePose, after: EyePose) -> tuple[complex, bool]:
    """How far the iris has moved against the lids, in iris radii, and whether no photograph could have done that."""
    first, second = before.surroundings, after.surroundings
    energies = _overlaps(first**2, after.support) * _overlaps(before.support, second**2)
    fits = _overlaps(first, second) / np.sqrt(np.maximum(energies, 1e-6))
    # Where little is shared, one straight edge fits another by chance, and a poor fit proves nothing.
    shared = np.sqrt(np.maximum(energies, 0) / (np.vdot(first, first) * np.vdot(second, second) + 1e-9))
    _, best, _, (column, row) = cv2.minMaxLoc(fits * (shared > _SHARED_WHEN_SHIFTED))
    if shared[_FURTHEST, _FURTHEST] < _SHARED_IN_PLACE or best < _PLAUSIBLE_FIT:
        return 0j, False
    shift = complex(_FURTHEST - column, _FURTHEST - row) * 2 * _REACH / _SIZE
    # A photograph has to be swung about to fake a shift. A real glance leaves the head where it was.
    head_shift = abs((after.place - before.place) / after.turn - shift)
    head_still = _same_pose(before, after) and head_shift < _MOST_HEAD_SHIFT
    clear = best > _CLEAR_FIT and fits[_UNMOVED, _UNMOVED].max() < _MOST_UNMOVED_FIT * best
    return shift, bool(head_still and clear and _enough_in_view(before, after))


def same_scale(before: EyePose, after: EyePose) -> bool:
    """Whether the lids lie alike in both. They would not if the limbus, which sets the scale, were misplaced in one."""
    first, second = before.surroundings * after.support, after.surroundings * before.support
    alike = np.vdot(first, second) > _ALIKE_FIT * np.sqrt(np.vdot(first, first) * np.vdot(second, second))
    return bool(alike) and _enough_in_view(before, after)


def lid_covered(shut: EyePose, opened: EyePose, heights: tuple[float, float]) -> bool:
    """Whether the picture changed between two heights of the lid. Where no lid shows, its height is a guess."""
    swept = np.s_[(-heights[1] < _AXIS) & (-heights[0] > _AXIS), 3 * _SIZE // 8 : 5 * _SIZE // 8]
    return bool(np.median(np.abs(shut.shades[swept] - opened.shades[swept])) > _LEAST_LID_CONTRAST)


def glints_moved(before: EyePose, after: EyePose, contrast: float) -> bool:
    """A glint has left one place on the iris and one has come to another. Light or focus could do only one of these."""
    return _same_pose(before, after) and all(
        (one.glints[0] - _GLINT_FADING * other.glints[1]).max() > contrast
        for one, other in ((before, after), (after, before))
    )
