"""Closed boundaries as short Fourier series of radius against angle."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Self

import cv2
import numpy as np

from irisdesk.core.arrays import Floats


@cache
def directions(count: int) -> Floats:
    """`count` unit vectors evenly around the circle, as complex numbers."""
    return np.exp(2j * np.pi * np.arange(count) / count)


@cache
def _basis(count: int, harmonics: int) -> Floats:
    waves = directions(count)[:, None] ** np.arange(1, harmonics + 1)
    return np.hstack([np.ones((count, 1)), waves.view(np.float64)])


@dataclass(frozen=True)
class Contour:
    """A near-circle in frame pixels."""

    origin: complex
    coefficients: Floats  # mean radius, then the cosine and sine of each harmonic

    @classmethod
    def fit(cls, origin: complex, radii: Floats, weights: Floats, harmonics: int, tolerance: float) -> Self:
        """Fit radii measured along evenly spaced rays, discounting those more than `tolerance` off."""
        basis = _basis(len(radii), harmonics)
        trust = weights
        for _ in range(3):
            weighted = basis.T * trust
            coefficients = cv2.solve(weighted @ basis, weighted @ radii[:, None])[1].ravel()  # quicker than NumPy's
            trust = weights / (1 + ((radii - basis @ coefficients) / tolerance) ** 2)
        return cls(origin, coefficients)

    @property
    def harmonics(self) -> int:
        return len(self.coefficients) // 2

    @cached_property
    def radius(self) -> float:
        return float(self.coefficients[0])

    @cached_property
    def centre(self) -> complex:
        return self.origin + complex(*self.coefficients[1:3])

    @property
    def x(self) -> float:
        return self.centre.real

    @property
    def y(self) -> float:
        return self.centre.imag

    @property
    def ellipticity(self) -> complex:
        """Size: (major - minor) / (major + minor). Angle: twice that of the major axis."""
        return complex(*self.coefficients[3:5]) / self.radius

    def radii(self, count: int) -> Floats:
        return _basis(count, self.harmonics) @ self.coefficients

    def seen_from(self, point: complex, angles: Floats) -> Floats:
        """Distance from a point inside to the outline, in each direction."""
        outline = self.points() - point
        return np.interp(angles, np.angle(outline), np.abs(outline), period=2 * np.pi)

    def points(self, count: int = 128) -> Floats:
        """The outline as complex pixels, starting at +x and turning towards +y."""
        return self.origin + self.radii(count) * directions(count)
