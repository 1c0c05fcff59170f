"""Wildes's segmenter: the points of a binary edge map vote for circles, and for parabolic lids."""

import cv2
import numpy as np

from irisdesk.classic.outline import Outline, find_outline, sample
from irisdesk.core.arrays import Flags, Floats, Grey

_GAIN = 4000  # from slopes of log brightness to the integers that Canny takes
# The Gaussian's sigma, and the slope that starts an edge.
_PUPIL_EDGES, _LIMBUS_EDGES, _LID_EDGES = (1.5, 0.04), (3.0, 0.004), (2.0, 0.015)
_LEAST_ALIGNMENT = 0.93  # cosine between an edge's gradient and the radius through it
# Shares of a curve's length that must be edge.
_LEAST_PUPIL, _LEAST_LIMBUS, _LEAST_LID = 0.06, 0.03, 0.5
_MOST_EDGES = 3000


class _Votes:
    def __init__(self, picture: Floats) -> None:
        level = np.log(picture + np.float32(20))
        self._pupil = _voters(*_edges(level, *_PUPIL_EDGES))
        edges, gradient = _edges(level, *_LIMBUS_EDGES)
        self._limbus = _voters(edges & (np.abs(gradient.real) > np.abs(gradient.imag)), gradient)  # not the lids'
        edges, gradient = _edges(level, *_LID_EDGES)
        level_edges = edges & (np.abs(gradient.imag) > np.abs(gradient.real))
        self._lids = cv2.dilate(level_edges.astype(np.float32), np.ones((3, 1), np.uint8))

    def circles(self, centres: Floats, radii: Floats, limbus: bool) -> Floats:
        points, normals = self._limbus if limbus else self._pupil
        spacing, slots = radii[1] - radii[0], len(radii)
        offsets = points - centres.astype(np.complex64)[:, None]
        lengths = np.abs(offsets)
        outward = offsets.real * normals.real + offsets.imag * normals.imag > _LEAST_ALIGNMENT * lengths
        centre, voter = np.nonzero(outward & (np.abs(lengths - radii.mean()) < 0.499 * spacing * slots))
        slot = np.rint((lengths[centre, voter] - radii[0]) / spacing).astype(int)
        votes = np.bincount(centre * slots + slot, minlength=len(centres) * slots).reshape(-1, slots)
        blur = 2 if limbus else 1
        near = cv2.GaussianBlur(votes / spacing, (0, 1), blur / spacing, borderType=cv2.BORDER_CONSTANT) * 2.5 * blur
        # Counting votes favours large circles, and their share small ones. The root lies between.
        usual = np.sqrt(np.maximum(radii, 1) * (80 if limbus else 30))
        return near / (2 * np.pi * usual) / (_LEAST_LIMBUS if limbus else _LEAST_PUPIL)

    def arcs(self, points: Floats, counted: Flags) -> Floats:
        return (sample(self._lids, points) * counted).sum(axis=1) / np.maximum(counted.sum(axis=1), 1) / _LEAST_LID


def _edges(level: Floats, sigma: float, slope: float) -> tuple[Flags, Floats]:
    """Canny's edge map, and the complex gradient."""
    smooth = cv2.GaussianBlur(level, (0, 0), sigma)
    across, down = (cv2.Sobel(smooth, -1, dx, 1 - dx, scale=_GAIN / 8) for dx in (1, 0))
    edges = cv2.Canny(across.astype(np.int16), down.astype(np.int16), _GAIN * slope / 2, _GAIN * slope, L2gradient=True)
    return edges > 0, across + np.complex64(1j) * down


def _voters(edges: Flags, gradient: Floats) -> tuple[Floats, Floats]:
    """Position and unit gradient of the strongest edge points."""
    rows, columns = np.nonzero(edges)
    slopes = gradient[rows, columns]
    strongest = np.argsort(-np.abs(slopes))[:_MOST_EDGES]
    return (columns + 1j * rows)[strongest].astype(np.complex64), (slopes / np.abs(slopes))[strongest]


def segment(image: Grey) -> Outline | None:
    return find_outline(image, _Votes)
