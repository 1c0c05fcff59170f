"""Three views of blur: ISO's, Daugman's, and the pupil's edge."""

import cv2
import numpy as np

from irisdesk.core.arrays import Floats, Grey, mean_square
from irisdesk.vision import Segmentation
from irisdesk.vision.boundaries import visibility
from irisdesk.vision.contour import directions
from irisdesk.vision.resample import shrink

_STRIDE = 4
_ISO_QUARTER = np.array(
    [[0, 1, 1, 2, 2], [1, 2, 4, 5, 5], [1, 4, 5, 3, 0], [2, 5, 3, -12, -24], [2, 5, 0, -24, -40]], np.float32
)
ISO_KERNEL = np.pad(_ISO_QUARTER, (0, 4), "reflect")
_ISO_HALF_POWER = 1.8e6

_FOCUS_SIZE = 216  # the crop is scaled to this, which makes the iris 160 px across
_FOCUS_HALF_RATIO = 0.25
_EDGE_RAYS, _EDGE_STEPS, _EDGE_REACH = 48, 41, 0.14


def iso_sharpness(image: Grey) -> float:
    """ISO/IEC 29794-6 sharpness of the whole image, 0-100. It also falls with exposure."""
    down, across = ((size - len(ISO_KERNEL)) // _STRIDE + 1 for size in image.shape)
    if min(down, across) < 1:
        return 0.0
    # Only every fourth row is wanted, and rows that the kernel weighs alike are added first.
    rows, middle = [image[first::_STRIDE][:down] for first in range(len(ISO_KERNEL))], len(ISO_KERNEL) // 2
    folded = [cv2.add(rows[index], rows[-1 - index], dtype=cv2.CV_32F) for index in range(middle)]
    response = sum(
        cv2.filter2D(plane, cv2.CV_32F, taps[None])[:, middle::_STRIDE][:, :across]
        for plane, taps in zip([*folded, rows[middle].astype(np.float32)], ISO_KERNEL, strict=False)
    )
    return _saturating(mean_square(np.asarray(response)), _ISO_HALF_POWER)


def _saturating(value: float, half: float) -> float:
    return 100 * value**2 / (value**2 + half**2)


def _daugman_power(image: Floats) -> float:
    """Mean squared response to 8x8 of -1 around 4x4 of +3, up to a constant."""
    response = cv2.blur(image, (4, 4)) - cv2.blur(image, (8, 8))
    return mean_square(response[4:-4:2, 4:-4:2])


def focus(found: Segmentation) -> float:
    """Daugman's focus score, 0-100, made independent of exposure and of the iris's size.

    His kernel's power on the eye is divided by its power on a copy a third as large.
    """
    # Glints are sharp-edged at any focus once they saturate, so they are cut down to the skin's level.
    eye = shrink(found.cleaned.pixels, (_FOCUS_SIZE, _FOCUS_SIZE))
    levels = eye[::6, ::6].ravel()
    eye = np.minimum(eye, np.partition(levels, skin := round(0.9 * (levels.size - 1)))[skin])
    coarse = cv2.resize(eye, (_FOCUS_SIZE // 3,) * 2, interpolation=cv2.INTER_AREA)
    return _saturating(_daugman_power(eye) / (_daugman_power(coarse) + 1e-6), _FOCUS_HALF_RATIO)


def motion_blur(found: Segmentation) -> float:
    """Length of the streak, in percent of the iris's diameter.

    A streak of length L adds L^2 / 12 to the variance of an edge that it crosses squarely, and
    nothing to one that it runs along. Defocus widens the pupil's edge equally all round.
    """
    offsets = np.linspace(-_EDGE_REACH, _EDGE_REACH, _EDGE_STEPS) * found.iris.radius
    edge, outward = found.pupil.points(_EDGE_RAYS), directions(_EDGE_RAYS)
    profiles = cv2.blur(found.cleaned.sample(edge[:, None] + outward[:, None] * offsets), (3, 1))
    slopes = np.diff(profiles, axis=1)
    # Leaving out the gentler slopes leaves out the iris's own texture.
    slopes = np.maximum(slopes - 0.3 * slopes.max(axis=1, keepdims=True), 0) + 1e-9
    slopes /= slopes.sum(axis=1, keepdims=True)
    between = (offsets[1:] + offsets[:-1]) / 2
    variances = slopes @ between**2 - (slopes @ between) ** 2

    # Opposite rays see the same blur, and clutter only ever widens an edge: keep the narrower.
    seen = np.where(visibility(found.maps, edge) > 0.3, variances, np.inf).reshape(2, -1).min(axis=0)
    known = np.isfinite(seen)
    if known.sum() < _EDGE_RAYS // 3:
        return 0.0
    doubled = directions(_EDGE_RAYS // 2)[known]
    waves = np.stack([np.ones(len(doubled)), doubled.real, doubled.imag], 1)
    _, cosine, sine = cv2.solve(waves, seen[known, None], flags=cv2.DECOMP_QR)[1].ravel()  # quicker than NumPy's
    return float(100 * np.sqrt(24 * np.hypot(cosine, sine)) / (2 * found.iris.radius))
