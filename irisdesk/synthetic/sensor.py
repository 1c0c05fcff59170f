"""From light to grey levels: a lens, a sensor and the processing behind it."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from numpy.random import Generator

from irisdesk.core.arrays import Floats, Grey
from irisdesk.synthetic.texture import log_uniform


@dataclass(frozen=True)
class Sensor:
    gain: float = 1.0
    black: float = 0.0  # added to every pixel; negative crushes the shadows
    gamma: float = 1.0
    blur: float = 0.6  # Gaussian sigma, pixels
    motion: complex = 0j  # travel during the exposure, pixels
    interlace: int = 0  # sideways shift of every other row, pixels
    vignetting: float = 0.0
    sharpening: float = 0.0
    noise: float = 1.5  # grey levels
    jpeg_quality: int | None = None

    @classmethod
    def random(cls, rng: Generator, radius: float) -> Self:
        """Any plausible camera, for an iris of `radius` pixels."""

        def sometimes(chance: float, value: float) -> float:
            return value if rng.random() < chance else 0

        blur = log_uniform(rng, 0.003, 0.016) + sometimes(0.15, rng.uniform(0, 0.035))
        return cls(
            gain=log_uniform(rng, 0.6, 1.55) * (1 - sometimes(0.05, rng.uniform(0.3, 0.6))),
            black=rng.uniform(-0.06, 0.1),
            gamma=log_uniform(rng, 0.7, 1.4),
            blur=max(0.3, blur * radius),
            motion=complex(*rng.normal(0, 1, 2)) * sometimes(0.12, 0.04 * radius),
            interlace=round(sometimes(0.06, rng.normal(0, 0.025 * radius))),
            vignetting=sometimes(0.5, rng.uniform(0, 0.9)),
            sharpening=sometimes(0.35, rng.uniform(0.3, 2.5)),
            noise=log_uniform(rng, 0.6, 6),
            jpeg_quality=int(sometimes(0.3, rng.uniform(35, 95))) or None,
        )

    def expose(self, radiance: Floats, rng: Generator) -> Grey:
        light = cv2.GaussianBlur(radiance.astype(np.float32, copy=False), (0, 0), self.blur)
        if abs(self.motion) > 1:
            light = cv2.filter2D(light, -1, _streak(self.motion))
        if self.interlace:
            light[::2] = np.roll(light[::2], self.interlace, axis=1)
        if self.vignetting:
            down, across = (np.linspace(-1, 1, size, dtype=np.float32) ** 2 for size in light.shape)
            light *= np.outer(1 - 0.5 * self.vignetting * down, 1 - 0.8 * self.vignetting * across)
        levels: Floats = cv2.pow(np.clip(light * self.gain + self.black, 0, 1.1), self.gamma) * 255
        levels += (rng.random(levels.shape, dtype=np.float32) - 0.5) * (self.noise * 12**0.5)
        if self.sharpening:
            levels += (levels - cv2.GaussianBlur(levels, (0, 0), 1.5)) * self.sharpening
        image = np.clip(levels + 0.5, 0, 255).astype(np.uint8)
        if self.jpeg_quality is None:
            return image
        encoded = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, self.jpeg_quality])[1]
        return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_GRAYSCALE))


def metered_gain(radiance: Floats) -> float:
    """What automatic exposure would multiply the light by."""
    return 0.55 / max(float(np.median(radiance)), 0.1)


def _streak(motion: complex) -> Floats:
    reach = int(abs(motion) / 2) + 1
    points = np.linspace(-0.5, 0.5, 8 * reach) * motion + complex(reach, reach)
    kernel = np.zeros((2 * reach + 1, 2 * reach + 1), np.float32)
    np.add.at(kernel, (np.rint(points.imag).astype(int), np.rint(points.real).astype(int)), 1 / len(points))
    return kernel
