"""Random and regular fields, and the iris pattern made from them."""

import cv2
import numpy as np
from numpy.random import Generator

from irisdesk.core.arrays import Floats, Grey

ROWS, COLUMNS = 96, 640


def log_uniform(rng: Generator, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def sometimes(rng: Generator, chance: float, value: float) -> float:
    return value if rng.random() < chance else 0.0


def ramp(values: Floats, middle: float | Floats, width: float) -> Floats:
    """From 0 to 1 as `values` pass `middle`."""
    return np.clip((values - middle) / width + 0.5, 0, 1)


def bump(values: Floats, middle: float | Floats, width: float | Floats) -> Floats:
    """1 at `middle`, fading over `width` to each side."""
    return np.exp(-np.minimum(np.square((values - middle) / width), 30))


def grain(rng: Generator, shape: tuple[int, ...], size: float) -> Floats:
    """Noise of unit variance, in specks with a Gaussian sigma of `size` pixels."""
    field = cv2.GaussianBlur(rng.random(shape, np.float32) - 0.5, (0, 0), size)
    return field / field.std()


def smooth_noise(rng: Generator, cells: tuple[int, int], shape: tuple[int, int]) -> Floats:
    """Noise of about unit variance with `cells` blobs down and across. It wraps sideways."""
    coarse = rng.standard_normal(cells, dtype=np.float32)
    margin = round(2 * shape[1] / cells[1])
    wrapped = np.hstack([coarse[:, -2:], coarse, coarse[:, :2]])
    fine = cv2.resize(wrapped, (shape[1] + 2 * margin, shape[0]), interpolation=cv2.INTER_CUBIC)
    return fine[:, margin : margin + shape[1]]


def grid(x: Floats, y: Floats, period: float, angle: float) -> Floats:
    """A square lattice of dots, from -1 to 1."""
    cosine, sine, step = float(np.cos(angle)), float(np.sin(angle)), 2 * np.pi / period
    return (np.cos((x * cosine + y * sine) * step) + np.cos((y * cosine - x * sine) * step)) / 2


def axes(picture: Grey) -> tuple[Floats, Floats]:
    return np.arange(picture.shape[1], dtype=np.float32), np.arange(len(picture), dtype=np.float32)[:, None]


def streaks(rng: Generator, shape: tuple[int, ...], strength: float) -> Floats:
    """Whole rows and columns a little lighter or darker, as printers and poor sensors make them."""
    down, across = (
        cv2.GaussianBlur(rng.standard_normal((size, 1), np.float32), (1, 0), 0, sigmaY=log_uniform(rng, 0.5, 3))
        for size in shape
    )
    return strength * (rng.random() * down / down.std() + rng.random() * across.T / across.std())


def iris_pattern(rng: Generator) -> Floats:
    """Relative reflectance around 1. Rows run from pupil to limbus, columns around the iris."""

    def noise(down: int, across: int) -> Floats:
        return smooth_noise(rng, (down, across), (ROWS, COLUMNS))

    depth = np.linspace(0, 1, ROWS, dtype=np.float32)[:, None]
    collarette = rng.uniform(0.2, 0.45) + 0.04 * smooth_noise(rng, (1, 32), (1, COLUMNS))
    from_collarette = depth - collarette

    fibres = noise(6, 256) * rng.uniform(0.2, 1) + noise(8, 128) * rng.uniform(0.3, 1)
    mottle = noise(32, 160) * rng.uniform(0.2, 0.8) + noise(16, 80) * rng.uniform(0.4, 1)
    patches = noise(8, 40) * rng.uniform(0.3, 0.8) + noise(4, 16) * rng.uniform(0.2, 0.6)
    # A crypt is a dark pit with a pale rim; most lie near the collarette.
    relief = noise(int(rng.integers(7, 20)), int(rng.choice([64, 80, 128]))) + 0.3 * fibres
    relief -= rng.uniform(0.7, 2.0) + rng.uniform(0.5, 4) * np.abs(from_collarette)
    crypts = 0.8 * np.exp(-8 * (relief + 0.35) ** 2) - 2.5 * np.clip(4 * relief, 0, 1)
    outward_fade = np.exp(-rng.uniform(0, 2.8) * np.maximum(from_collarette, 0))
    detail = (fibres + mottle + patches + crypts * rng.uniform(0.3, 1.8)) * outward_fade
    detail *= np.exp(noise(4, 16) * rng.uniform(0, 0.4))

    furrows = np.clip(noise(40, 10) - 1, 0, 1) * (depth > 0.55) * rng.uniform(-1.5, 2)
    ridge = np.exp(-((from_collarette / 0.06) ** 2)) * rng.uniform(-0.5, 1.5)
    pattern = (detail + ridge - furrows) * log_uniform(rng, 0.013, 0.13)
    pattern += rng.uniform(-0.25, 0.15) * np.clip(-from_collarette * 8, 0, 1)
    pattern += rng.uniform(-0.3, 0.2) * (depth - 0.5)
    if rng.random() < 0.3:
        pattern -= np.clip(2 * (noise(10, 64) - 2.3), 0, 1) * rng.uniform(0.2, 0.7)  # freckles
    ruff = rng.uniform(0.005, 0.04) * np.exp(0.4 * smooth_noise(rng, (1, 128), (1, COLUMNS)))
    pattern -= np.exp(-((depth / ruff) ** 2)) * rng.uniform(0, 0.7)
    return np.exp(pattern).astype(np.float32)
