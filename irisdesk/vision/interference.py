"""Takes banding, column noise and moiré out of an image.

Everyone at one camera shares such a pattern, so left in it would make different eyes agree.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import cv2
import numpy as np

from irisdesk.core.arrays import Flags, Floats, middle_value
from irisdesk.vision.resample import Patch

_SLOWEST_PERIOD = 21  # pixels
_CLIP = 4  # times the median detail; keeps lashes and glints out of the estimate
_PEAK = 4.5  # times the magnitude around it, which chance passes once in ten million
_HARMLESS_SHARE = 0.005  # of the detail's power
_NEIGHBOURHOOD = (17, 17)


@dataclass(frozen=True)
class Spectrum:
    """Of the fine detail in a float32 patch. Columns hold only the non-negative frequencies."""

    values: Floats
    magnitude: Floats
    around: Floats  # the mean magnitude near each frequency
    # Past the frame's edge a patch repeats one row or column, which would pass for banding.
    window: tuple[slice, ...]
    shape: tuple[int, ...]

    @classmethod
    def of(cls, patch: Patch, frame_shape: tuple[int, ...]) -> Self:
        window = patch.window_in(frame_shape)
        pixels = patch.pixels[window]
        detail = pixels - cv2.blur(pixels, (_SLOWEST_PERIOD, _SLOWEST_PERIOD))
        limit = _CLIP * middle_value(np.abs(detail[::7, ::7]))
        shape = tuple(cv2.getOptimalDFTSize(size) for size in pixels.shape)
        values = np.fft.rfft2(np.clip(detail, -limit, limit), shape, norm="ortho")
        magnitude = np.abs(values)
        return cls(values, magnitude, cv2.blur(magnitude, _NEIGHBOURHOOD), window, shape)

    @cached_property
    def peaks(self) -> Flags:
        return self.magnitude > _PEAK * self.around

    @cached_property
    def peak_share(self) -> float:
        """How much of the detail's power lies in sharp peaks."""
        return float(np.square(self.magnitude[self.peaks]).sum() / (cv2.norm(self.magnitude, cv2.NORM_L2SQR) + 1e-9))

    def cleaned(self, patch: Patch) -> Patch:
        """The patch without those peaks."""
        if self.peak_share <= _HARMLESS_SHARE:
            return patch
        # A peak's skirts run along both axes, and stand out less than it does.
        near = cv2.dilate(self.peaks.view(np.uint8), cv2.getStructuringElement(cv2.MORPH_CROSS, _NEIGHBOURHOOD))
        unwanted = self.values * np.logical_and(near, self.magnitude > 0.5 * self.around)
        pixels = patch.pixels.copy()
        part = pixels[self.window]
        part[:] = np.maximum(part - np.fft.irfft2(unwanted, self.shape, norm="ortho")[: len(part), : part.shape[1]], 0)
        return replace(patch, pixels=pixels)
