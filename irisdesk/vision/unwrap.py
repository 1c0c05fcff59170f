"""Daugman's rubber sheet, and the network that lifts the iris's pattern off it."""

import cv2
import numpy as np

from irisdesk import networks
from irisdesk.arrays import Floats

ROWS, COLUMNS = 64, 512
_DEPTHS = (np.arange(ROWS, dtype=np.float32)[:, None] + 0.5) / ROWS
_WRAP = 16


def rubber_sheet(pupil: Floats, limbus: Floats) -> Floats:
    """Complex frame positions of the strip's pixels, from two outlines of `COLUMNS` points."""
    inner = pupil.astype(np.complex64)
    return inner + (limbus.astype(np.complex64) - inner) * _DEPTHS


def restorer_input(strip: Floats) -> Floats:
    """Log brightness against the strip's median, and its fine detail at a fixed contrast."""
    level = float(np.median(strip[::4, ::8]))
    brightness = cv2.log((strip + (0.08 * level + 1)) / (1.08 * level + 1))
    detail = brightness - cv2.blur(brightness, (25, 13))
    detail *= 0.25 / (float(np.median(np.abs(detail[::4, ::8]))) + 0.002)
    return np.stack([2 * brightness, detail / (1 + 0.3 * np.abs(detail))])


def restore(strip: Floats) -> Floats:
    planes = restorer_input(np.hstack([strip[:, -_WRAP:], strip, strip[:, :_WRAP]]))
    return networks.run("restorer", planes)[..., _WRAP:-_WRAP]
