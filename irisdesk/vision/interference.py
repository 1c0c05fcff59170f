"""Takes banding, column noise and moiré out of an image.

Everyone at one camera shares such a pattern, so left in it would make different eyes agree.
"""

from dataclasses import replace

import cv2
import numpy as np

from irisdesk.vision.resample import Patch

_SLOWEST_PERIOD = 21  # pixels
_CLIP = 4  # times the median detail; keeps lashes and glints out of the estimate
_PEAK = 4.5  # times the magnitude around it, which chance passes once in ten million
_HARMLESS_SHARE = 0.005  # of the detail's power
_NEIGHBOURHOOD = (17, 17)


def without_interference(patch: Patch, frame_shape: tuple[int, ...]) -> Patch:
    """A float32 patch without the sharp peaks of its spectrum. Most have none, and come back as they are."""
    # Past the frame's edge the patch repeats one row or column, which would pass for banding.
    window = patch.window_in(frame_shape)
    pixels = patch.pixels[window]
    detail = pixels - cv2.blur(pixels, (_SLOWEST_PERIOD, _SLOWEST_PERIOD))
    limit = _CLIP * float(np.median(np.abs(detail[::7, ::7])))
    shape = [cv2.getOptimalDFTSize(size) for size in pixels.shape]
    spectrum = np.fft.rfft2(np.clip(detail, -limit, limit), shape, norm="ortho")
    magnitude = np.abs(spectrum)
    around = cv2.blur(magnitude, _NEIGHBOURHOOD)
    peaks = magnitude > _PEAK * around
    if np.square(magnitude[peaks]).sum() <= _HARMLESS_SHARE * float(np.vdot(magnitude, magnitude)):
        return patch
    # A peak's skirts run along both axes, and stand out less than it does.
    near = cv2.dilate(peaks.view(np.uint8), cv2.getStructuringElement(cv2.MORPH_CROSS, _NEIGHBOURHOOD))
    interference = np.fft.irfft2(spectrum * np.logical_and(near, magnitude > 0.5 * around), shape, norm="ortho")
    cleaned = patch.pixels.copy()
    cleaned[window] = np.maximum(pixels - interference[: pixels.shape[0], : pixels.shape[1]], 0)
    return replace(patch, pixels=cleaned)
