"""A match must rest on the iris itself. Strangers also agree where they share a lens's print, or a camera's dirt.

`benchmarks/shared_patterns.py` measures what these rules stop, and what they cost.
"""

from typing import NamedTuple

import numpy as np

from irisdesk.core.arrays import Flags, Floats, Integers
from irisdesk.core.messages import Code
from irisdesk.recognition.template import RINGS
from irisdesk.recognition.views import unlikeness


class Cause(Code):
    """Why a comparison cannot tell."""

    NO_IRIS = "no_iris", "nothing was compared"
    TOO_FEW_BITS = "too_few_bits", "too little of the iris shows in both images"
    LENS = "lens_pattern", "the images agree only where a patterned contact lens would lie"
    CAMERA = "camera_pattern", "the images agree only as dirt or another pattern fixed to the camera would"


DOUBTS = (None, Cause.LENS, Cause.CAMERA)  # by their numbers in an array

_ONE_SITTING, _USUAL_UNLIKENESS = 0.018, 0.047  # the most alike of strangers' scenes differ by 0.03
_UNKNOWN_EYE = 0.42, -4.2  # the dilation and contrast assumed when neither template has a view

_CLEAR_RADIUS = 0.45  # of a lens's unprinted middle, in iris radii
_FEWEST_RINGS, _BAND = 3, 4  # of the inner rings, and of an outer band
_PRIOR_BITS = 40
# The agreement asked for near the pupil rises with that of the best outer band, and with the outer iris's
# contrast: a print has to outshine the iris under it before it can make strangers alike.
_FOR_OUTER_AGREEMENT, _FOR_CONTRAST, _LOUD_CONTRAST, _LEAST_SHARE = 0.9, 0.28, -2.85, 0.3
_FOR_LIKENESS, _ANOTHER_FACE = 0.2, 0.1  # less is asked of scenes that look alike
_FOR_BITS, _USUAL_BITS, _BITS_RANGE = 0.4, 5400, (3000, 5800)  # and of poor images, whose inner rings are poor too
# A print is rigid, so over two people's pupils it falls on different rings. An iris stretches with its pupil.
# One eye slips too when its pupil changes much, so what slipping asks for has a ceiling.
_FOR_CROSSING, _MOST_FOR_CROSSING = 0.3, 0.75
# Around a narrow pupil much iris is bare, and little agreement is enough. Around a wide one none is.
_DILATIONS, _ENOUGH = (0.2, 0.5), (0.22, 1.1)

_Z_BY_CHANCE, _Z_ELSEWHERE = 3, 6  # evidence that the pixels explain, and evidence that they leave
_OVER_SAME_PIXELS, _OVER_SELF, _FOR_UNLIKENESS, _FOR_GRAIN = 2, 0.3, 0.4, 1
_MOST_GRAIN = 0.45  # beyond this, it may as well be one person's skin
_LEAST_SUPPORT = 0.55


class Pairs(NamedTuple):
    """Pairs of templates in a stack, as the kernel aligned them."""

    aligned: Integers  # a row each: the moved one, the fixed one, and the shift
    slips: Integers
    z_scale: Floats  # turns agreement over the root of the bits into a z-score


class Traced(NamedTuple):
    """What the rules judge, for each pair."""

    agreement: Floats  # agreeing minus disagreeing bits, by ring
    bits: Floats
    z_scale: Floats
    crossing: Floats  # the share of sectors that had to slip across the rings
    dilation: Floats  # the narrower pupil's
    contrast: Floats
    same_pixels: Floats
    self_agreement: Floats
    shared_grain: Floats
    unlikeness: Floats  # of the two scenes


def trace(words: Integers, views: Floats, starts: Integers, pairs: Pairs) -> Traced:
    """Template i's views are `views[starts[i]:starts[i + 1]]`."""
    from irisdesk.recognition import tracing  # loads Numba

    count, ends = len(pairs.aligned), pairs.aligned[:, :2]
    rings = np.empty((2, count, RINGS), np.float32)
    tracing.count_by_ring(words, pairs.aligned, pairs.slips, rings)

    first, sizes = starts[ends], starts[ends + 1] - starts[ends]
    eyes, seen = np.full((2, count, 2), np.nan), first[sizes > 0]
    eyes[:, sizes > 0] = views["dilation"][seen], views["contrast"][seen]
    eyes = np.where(np.isnan(eyes), eyes[..., ::-1], eyes)  # a template with no view is taken to be like the other
    dilation, contrast = np.where(np.isnan(eyes), np.reshape(_UNKNOWN_EYE, (2, 1, 1)), eyes)

    # Every view of one against every view of the other.
    owners, places = ragged(sizes.prod(axis=1))
    chosen = first[owners] + np.stack(np.divmod(places, sizes[owners, 1]), axis=1)
    unlike = np.where(sizes.all(axis=1), np.inf, _USUAL_UNLIKENESS)
    np.minimum.at(unlike, owners, unlikeness(*views["thumbnail"][chosen.T]))
    owners, chosen = (rows[unlike[owners] > _ONE_SITTING] for rows in (owners, chosen))  # the rest are never in doubt
    tried, framings = _framings(*views["frame"][chosen.T])
    owners, chosen = owners[tried], chosen[tried]
    shares, worst = np.empty((3, len(owners)), np.float32), np.zeros((3, count), np.float32)
    tracing.count_same_pixels(words, views[chosen], pairs.aligned[owners], pairs.slips[owners], framings, shares)
    order = np.argsort(shares[:2].clip(0).prod(axis=0))
    worst[:, owners[order]] = shares[:, order]  # the last one written stays
    crossing = (pairs.slips % 4 != 1).mean(axis=1)
    return Traced._make([*rings, pairs.z_scale, crossing, dilation.min(axis=1), contrast.mean(axis=1), *worst, unlike])


def _framings(moved: Floats, fixed: Floats) -> tuple[Integers, Floats]:
    """Ways in which frames of these sizes may share pixels: as they are, cropped about the middle, or resized."""
    ones, differing = np.ones_like(moved), np.flatnonzero((moved != fixed).any(axis=1))
    cropped, resized = np.hstack([ones, (moved - fixed) / 2]), np.hstack([moved / fixed.clip(1), 0 * ones])
    framings = np.vstack([np.hstack([ones, 0 * ones]), cropped[differing], resized[differing]])
    return np.concatenate([np.arange(len(moved)), differing, differing]), framings


def ragged(sizes: Integers) -> tuple[Integers, Integers]:
    """For runs of these sizes laid end to end: each item's run, and its place in it."""
    runs = np.repeat(np.arange(len(sizes)), sizes)
    return runs, np.arange(len(runs)) - (np.cumsum(sizes) - sizes)[runs]


def doubts(traced: Traced) -> Integers:
    """An index into `DOUBTS` for each pair. Two frames of one sitting show one eye, whatever lies over it."""
    found = np.where(
        _on_the_camera(traced), DOUBTS.index(Cause.CAMERA), _under_a_lens(traced) * DOUBTS.index(Cause.LENS)
    )
    return found * (traced.unlikeness > _ONE_SITTING)


def _under_a_lens(traced: Traced) -> Flags:
    """Whether the rings beside the pupil, which a lens leaves bare, agree too little to bear out the rest."""
    depth = (_CLEAR_RADIUS - traced.dilation) / (1 - traced.dilation)
    bare = np.arange(RINGS) < np.maximum(depth * RINGS, _FEWEST_RINGS)[:, None]
    inner = (traced.agreement * bare).sum(axis=1) / ((traced.bits * bare).sum(axis=1) + 1)
    from_start = np.arange(RINGS)[:, None] - np.arange(_BAND + 1, RINGS - _BAND + 1)
    bands = ((from_start >= 0) & (from_start < _BAND)).astype(np.float32)
    outer = (traced.agreement @ bands / (traced.bits @ bands + _PRIOR_BITS)).max(axis=1)
    asked = (
        _FOR_OUTER_AGREEMENT * outer
        + _FOR_CONTRAST * (traced.contrast - _LOUD_CONTRAST)
        + _FOR_LIKENESS * np.log(traced.unlikeness.clip(_ONE_SITTING, _ANOTHER_FACE) / _ANOTHER_FACE)
        + _FOR_BITS * np.log(traced.bits.sum(axis=1).clip(*_BITS_RANGE) / _USUAL_BITS)
    )
    asked = np.minimum(asked, np.interp(traced.dilation, _DILATIONS, _ENOUGH))
    asked = np.maximum(asked, np.minimum(asked + _FOR_CROSSING * traced.crossing, _MOST_FOR_CROSSING))
    return inner < np.maximum(asked, _LEAST_SHARE * outer)


def _on_the_camera(traced: Traced) -> Flags:
    """Whether the match lays each picture so nearly over the same pixels that dirt there would do as well."""
    bits = traced.bits.sum(axis=1) + 1
    agreement, to_z = traced.agreement.sum(axis=1) / bits, traced.z_scale * np.sqrt(bits)
    explained = np.sqrt(traced.same_pixels.clip(0) * traced.self_agreement.clip(0))
    in_place = (explained * to_z > _Z_BY_CHANCE) & ((agreement - explained) * to_z < _Z_ELSEWHERE)
    # One eye on a chin rest is in place too. It agrees best as the iris lies, not as the pixels do;
    # its two scenes look alike; and its frames share little grain beside the iris.
    support = (
        agreement
        + _OVER_SAME_PIXELS * (agreement - traced.same_pixels)
        + _OVER_SELF * (agreement - traced.self_agreement)
        - _FOR_UNLIKENESS * np.log(traced.unlikeness.clip(_ONE_SITTING, 1) / _USUAL_UNLIKENESS)
        - _FOR_GRAIN * traced.shared_grain.clip(0, _MOST_GRAIN)
    )
    return in_place & (support < _LEAST_SUPPORT)
