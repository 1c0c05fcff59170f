"""The raw value of every quality measure. Formulas follow ISO/IEC 29794-6 where it has one."""

import cv2
import numpy as np

from irisdesk.core.arrays import Floats, Grey, mean_square, middle_value
from irisdesk.quality.sharpness import focus, iso_sharpness, motion_blur
from irisdesk.vision import Segmentation, Strip
from irisdesk.vision.contour import directions
from irisdesk.vision.maps import BLACK
from irisdesk.vision.resample import inside
from irisdesk.vision.unwrap import ROWS

_CIRCULARITY_HARMONICS, _CIRCULARITY_RADIUS = 16, 20
_SAMPLE_RAYS = 64
_GLARE_OVER_IRIS = 1.7
_COARSE_OVER_GRAIN = 0.6, 1.2  # outside these, it tells no more


def measure_frame(image: Grey) -> dict[str, float]:
    """The measures that need no iris."""
    shares = cv2.calcHist([image], [0], None, [256], [0, 256]).ravel() / image.size
    shares = shares[shares > 0]
    return {"grey_scale_utilisation": abs(float(shares @ np.log2(shares))), "sharpness": iso_sharpness(image)}


def measure_eye(found: Segmentation) -> dict[str, float]:
    iris, pupil, strip = found.iris, found.pupil, found.strip
    intensity, usable, exposed = (plane[::2, ::4] for plane in (strip.intensity, strip.usable, strip.exposed))
    radii = strip.sheet.radii[::2, ::4]
    areas = radii * np.gradient(radii, axis=0)
    middle = (pupil.radius + iris.radius) / 2

    pupil_level = pupil_brightness(found)
    around, clear = found.rings(iris.centre, np.linspace(1.1, 1.2, 4) * iris.radius, _SAMPLE_RAYS)
    lit = around > BLACK  # a scope's black frame is no sclera
    sclera_level = _median(around[clear & lit], around[lit] if lit.any() else around)
    inner = np.arange(0, ROWS, 2)[:, None] < ROWS // 2
    depth_limit = radii[-1] - 0.1 * iris.radius
    inner_level = _median(
        intensity[usable & inner & (radii > radii[0] + min(0.1 * pupil.radius, (middle - pupil.radius) / 2))], intensity
    )
    outer_level = _median(intensity[usable & ~inner & (radii < depth_limit)], intensity)
    level = _median(intensity[exposed], intensity)
    glaring = exposed & ~usable & (intensity > min(_GLARE_OVER_IRIS * inner_level, 250))

    return {
        "usable_iris_area": float(100 * areas[usable].sum() / areas.sum()),
        "iris_sclera_contrast": iris_sclera_contrast(pupil_level, outer_level, sclera_level),
        "iris_pupil_contrast": iris_pupil_contrast(pupil_level, inner_level),
        "pupil_circularity": circularity(
            found.pupil_radii - (np.conj(pupil.centre - pupil.origin) * directions(len(found.pupil_radii))).real
        ),
        "iris_diameter": 2 * iris.radius,
        "pupil_dilation": 100 * pupil.radius / iris.radius,
        "concentricity": 100 * max(0, 1 - abs(pupil.centre - iris.centre) / iris.radius),
        "margin": margin(iris.centre, iris.radius, found.frame_shape),
        "focus": focus(found),
        "motion_blur": motion_blur(found),
        "gaze": gaze(pupil.ellipticity, iris.ellipticity),
        "brightness": level,
        "in_frame": 100 * float(inside(iris.points(64), found.frame_shape).mean()),
        "glare": float(100 * areas[glaring].sum() / areas.sum()),
        "clarity": clarity(strip),
    }


def pupil_brightness(found: Segmentation) -> float:
    levels, clear = found.rings(found.pupil.centre, np.linspace(0.2, 0.8, 4) * found.pupil.radius, _SAMPLE_RAYS)
    return _median(levels[clear], levels)


def clarity(strip: Strip) -> float:
    """The power of the restored pattern where the iris shows, lowered where grain outweighs coarser detail.

    An iris has more coarse detail than fine, and noise has less. The restorer alone mistakes some noise for pattern.
    """
    samples = np.s_[8:-8:2, ::4]  # clear of both edges
    shown = strip.usable[samples]
    if not shown.any():
        return 0.0
    sharp, soft, softer = strip.intensity, *(cv2.GaussianBlur(strip.intensity, (0, 0), sigma) for sigma in (1, 2))
    softest = cv2.GaussianBlur(softer[::2, ::2], (0, 0), 3**0.5)[4:-4, ::2]  # 4 in all
    grain = middle_value(np.abs(sharp[samples] - soft[samples])[shown])
    coarse = middle_value(np.abs(softer[samples] - softest)[shown])
    weight = np.clip(coarse / (grain + 1e-6), *_COARSE_OVER_GRAIN)
    return min(100.0, float(100 * weight * mean_square(strip.pattern[strip.usable])))


def iris_sclera_contrast(pupil: float, iris: float, sclera: float) -> float:
    return 100 * abs(sclera - iris) / (sclera + iris - 2 * pupil) if pupil < min(iris, sclera) else 0.0


def iris_pupil_contrast(pupil: float, iris: float) -> float:
    weber = abs(iris - pupil) / (20 + pupil)
    return 100 * weber / (0.75 + weber)


def circularity(radii: Floats) -> float:
    """From the pupil's radii about its centre. They are scaled to one size, so that only the shape counts."""
    harmonics = np.fft.rfft(radii * (_CIRCULARITY_RADIUS / radii.mean()))[1 : _CIRCULARITY_HARMONICS + 1]
    return max(0.0, 100 - float(np.sum(np.abs(harmonics) ** 2)) / len(radii))


def margin(centre: complex, radius: float, shape: tuple[int, ...]) -> float:
    beside = (min(centre.real, shape[1] - centre.real) - radius) / (0.6 * radius)
    above = (min(centre.imag, shape[0] - centre.imag) - radius) / (0.2 * radius)
    return 100 * max(0.0, min(beside, above, 1.0))


def gaze(pupil_ellipticity: complex, iris_ellipticity: complex) -> float:
    """Degrees off the camera's axis, from the flattening that pupil and limbus have in common."""
    shared = np.sqrt(max((pupil_ellipticity * np.conj(iris_ellipticity)).real, 0))
    return float(np.degrees(np.arccos((1 - shared) / (1 + shared))))


def _median(values: Floats, otherwise: Floats) -> float:
    return middle_value(values if values.size else otherwise)
