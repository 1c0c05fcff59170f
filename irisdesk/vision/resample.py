"""Resizing and sampling without aliasing."""

from dataclasses import dataclass, replace
from typing import Self

import cv2
import numpy as np

from irisdesk.core.arrays import Flags, Floats, Grey


def shrink(image: Grey, shape: tuple[int, int]) -> Grey:
    """Resize to `shape` (height, width), averaging whatever is left out."""
    # Halving is several times faster than INTER_AREA at an odd ratio, and aliases as little.
    while image.shape[0] > 2 * shape[0] and image.shape[1] > 2 * shape[1]:
        image = cv2.resize(image, ((image.shape[1] + 1) // 2, (image.shape[0] + 1) // 2))
    return cv2.resize(image, shape[::-1])


def inside(points: Floats, shape: tuple[int, ...]) -> Flags:
    """Which complex positions lie within a frame."""
    x, y = points.real, points.imag
    return (x >= 0) & (y >= 0) & (x <= shape[1] - 1) & (y <= shape[0] - 1)


@dataclass(frozen=True)
class Patch:
    """A square of a frame at a scale of its own, addressed in the frame's pixels."""

    pixels: Floats  # size x size, with or without channels after them
    corner: complex  # the outer corner of its top-left pixel
    step: float  # frame pixels to each of its own

    @classmethod
    def cut(cls, image: Grey, centre: complex, side: float, size: int | None = None) -> Self:
        """The square of `side` frame pixels around `centre`. The frame's edge is repeated past it."""
        whole = max(2, round(side))
        left, top = (round(middle - (whole - 1) / 2) for middle in (centre.real, centre.imag))
        shift = np.array([[1, 0, -left], [0, 1, -top]], np.float64)
        inside = min(left, top) >= 0 and top + whole <= image.shape[0] and left + whole <= image.shape[1]
        if inside:
            pixels = image[top : top + whole, left : left + whole]
        else:
            pixels = cv2.warpAffine(
                image, shift, (whole, whole), flags=cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE
            )
        if size is not None:
            pixels = shrink(pixels, (size, size))
        return cls(pixels, complex(left - 0.5, top - 0.5), whole / len(pixels))

    def layer(self, index: int) -> Self:
        return replace(self, pixels=np.ascontiguousarray(self.pixels[..., index]))

    def window_in(self, frame_shape: tuple[int, ...]) -> tuple[slice, ...]:
        """Its own rows and columns that lie inside the frame."""
        starts = (self.corner.imag + 0.5, self.corner.real + 0.5)
        return tuple(
            slice(max(0, round(-start / self.step)), round((size - start) / self.step))
            for start, size in zip(starts, frame_shape, strict=True)
        )

    def to_frame(self, points: Floats) -> Floats:
        return (points + (0.5 + 0.5j)) * self.step + self.corner

    def sample(self, points: Floats) -> Floats:
        """Bilinear values at a two-dimensional array of complex frame positions."""
        own = ((points - (self.corner + (0.5 + 0.5j) * self.step)) * (1 / self.step)).astype(np.complex64, copy=False)
        pairs = own.view(np.float32).reshape(*own.shape, 2)
        return cv2.remap(self.pixels, pairs, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
