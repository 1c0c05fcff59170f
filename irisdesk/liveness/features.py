"""What the default detector looks at in one image."""

import cv2
import numpy as np

from irisdesk.core.arrays import Floats, middle_value
from irisdesk.vision import Segmentation
from irisdesk.vision.interference import Spectrum

_RAYS = 128
_ZONES = 4
_OFF_AXIS = 4  # frequency bins


def describe(found: Segmentation) -> Floats:
    return np.array(
        [*_tones(found), *_spectrum(found.spectrum, middle_value(found.strip.intensity[::4, ::8])), *_zones(found)],
        np.float32,
    )


def _level_and_grain(found: Segmentation, centre: complex, radii: Floats) -> tuple[float, float, float]:
    """The median grey level on some circles, its spread, and the difference between neighbouring circles."""
    levels, clear = found.rings(centre, radii, _RAYS)
    clear |= clear.sum() < _RAYS // 2
    level, steps = middle_value(levels[clear]), np.abs(np.diff(levels, axis=0))[clear[1:] | ~clear[1:].any()]
    return level, middle_value(np.abs(levels[clear] - level)), middle_value(steps)


def _tones(found: Segmentation) -> list[float]:
    """A real pupil swallows light and a real glint outshines the skin. Ink and glass do neither."""
    pupil, iris = found.pupil, found.iris
    dark, dark_spread, dark_grain = _level_and_grain(found, pupil.centre, pupil.radius * np.linspace(0.55, 0.85, 5))
    middle, _, _ = _level_and_grain(
        found, pupil.centre, pupil.radius + (iris.radius - pupil.radius) * np.linspace(0.2, 0.6, 3)
    )
    white, _, white_grain = _level_and_grain(found, iris.centre, iris.radius * np.linspace(1.12, 1.24, 5))
    glint = float(found.rings(iris.centre, iris.radius * np.linspace(0.02, 0.7, 24), _RAYS)[0].max())
    contrast = max(middle - dark, 2)
    return [
        (dark + 2) / (middle + 2),
        (dark + 2) / (white + 2),
        dark / 255,
        glint / 255,
        *np.log([(dark_spread + 0.5) / contrast, (dark_grain + 0.5) / contrast, (white_grain + 0.5) / contrast]),
    ]


def _spectrum(spectrum: Spectrum, level: float) -> list[float]:
    """Halftones, pixel grids and printers' streaks are far more regular than anything on a face."""
    magnitude = spectrum.magnitude
    prominence = magnitude / (spectrum.around + 1e-3)
    rows, columns = magnitude.shape
    fine_rows, fine_columns = slice(rows // 10, -(rows // 10)), slice(columns // 5, None)
    return list(
        np.log(
            [
                spectrum.peak_share + 1e-3,
                np.sqrt(np.square(magnitude[spectrum.peaks]).sum() / magnitude.size) / (level + 8) + 1e-3,
                prominence[_OFF_AXIS:-_OFF_AXIS, _OFF_AXIS:].max() + 1,
                max(prominence[fine_rows].max(), prominence[:, fine_columns].max()) + 1,
                prominence[fine_rows, :2].mean() + 0.1,
                prominence[[-1, 0, 1], fine_columns].mean() + 0.1,
            ]
        )
    )


def _zones(found: Segmentation) -> list[float]:
    """A real iris grows smoother towards its rim. A printed lens is busiest there."""
    strip = found.strip
    brightness = cv2.log(strip.intensity + 8)
    detail = np.abs(brightness - cv2.blur(brightness, (9, 7)))
    # The lower half, since lashes hang over the upper. Lens dots can be masked as lashes, so only lids count.
    zones = zip(np.split(detail[4:-4, :256:2], _ZONES), np.split(strip.exposed[4:-4, :256:2], _ZONES), strict=True)
    busy = np.log([middle_value(zone[shown] if shown.sum() > 64 else zone) + 0.002 for zone, shown in zones])
    return [busy[2], *(busy[1:] - busy[0])]
