"""Lashes, brows and stray hair: tapered arcs. Points are complex numbers in iris radii."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from irisdesk.core.arrays import Floats, Grey
from irisdesk.synthetic.texture import log_uniform

_STEPS = 7
_SUBPIXEL_BITS = 4


@dataclass(frozen=True)
class Strands:
    along: Floats  # where each strand is rooted, from -1 at one corner of the eye to 1 at the other
    paths: Floats  # strands x points, relative to the root
    width: float
    opacity: float
    blur: float


def arcs(heading: Floats, curl: Floats, length: Floats) -> Floats:
    turning = heading[:, None] + curl[:, None] * np.linspace(0, 1, _STEPS - 1)
    steps = np.exp(1j * turning) * length[:, None] / (_STEPS - 1)
    return np.hstack([np.zeros((len(heading), 1)), np.cumsum(steps, axis=1)])


def random_lashes(rng: Generator, upper: bool, margin: float) -> Strands:
    count = int(log_uniform(rng, 35, 230) if upper else log_uniform(rng, 10, 80))
    along = rng.uniform(-0.9, 0.9, count)
    outward = -1 if upper else 1
    hanging = upper and rng.random() < 0.6
    reach = rng.uniform(0.15, 0.85) if upper else rng.uniform(0.15, 0.55)
    drooping = hanging and rng.random() < 0.4
    lean = (along * rng.uniform(0.3, 1.5) + rng.normal(0, 0.35)) * (0.5 if drooping else 1)
    # Neighbours stick together in tufts that meet at the tip.
    tufts = rng.uniform(6, 22)
    lean -= ((along * tufts + 0.3 * np.sin(along * 17)) % 1 - 0.5) * rng.uniform(0, 1.1)
    lean += rng.normal(0, rng.uniform(0.05, 0.35), count)
    downward = np.full(count, 1.0 if hanging or not upper else -1.0)
    downward[rng.random(count) < rng.uniform(0, 0.3) * rng.random()] *= -1
    curl = rng.normal(0, rng.uniform(0.15, 0.6), count) - downward * lean * rng.uniform(-0.3, 1)
    if upper and not hanging and rng.random() < 0.5:
        # Curled lashes start towards the eye and swing away from it.
        side = np.where(lean > 0, 1, -1)
        curl, lean = -side * rng.uniform(1.2, 2.8, count), side * rng.uniform(0.3, 1.4, count)
        downward[:] = 1
    length = (rng.uniform(0.6, 1.35) if drooping else reach) * rng.uniform(0.3, 1.15, count) * (1 - 0.3 * along**2)
    length *= 1 + rng.uniform(0, 0.4) * np.sin(along * rng.uniform(2, 7) + rng.uniform(0, 7))
    roots = 1j * outward * (margin * rng.uniform(0, 1) ** (2 if upper else 0.2) + rng.uniform(0, 0.1, count))
    return Strands(
        along=along,
        paths=arcs(downward * (np.pi / 2 - lean), curl, length) + roots[:, None],
        width=log_uniform(rng, 0.01, 0.032),
        opacity=rng.uniform(0.2 if drooping else 0.35, 0.95),
        blur=log_uniform(rng, 0.003, 0.022) * (1.6 if drooping else 1),
    )


def lash_image(rng: Generator) -> Strands:
    """The lashes' shadow on the iris, or their mirror image in the cornea: long, soft streaks."""
    count = int(log_uniform(rng, 15, 90))
    along = rng.uniform(-0.5, 0.5, count)
    heading = np.pi / 2 - along * rng.uniform(-0.3, 1.5) + rng.normal(0, 0.15) + rng.normal(0, 0.08, count)
    paths = arcs(heading, rng.normal(0, 0.2, count), rng.uniform(0.7, 1.9) * rng.uniform(0.6, 1.1, count))
    return Strands(along, paths, log_uniform(rng, 0.015, 0.045), 1.0, log_uniform(rng, 0.008, 0.03))


def random_brow(rng: Generator) -> Strands:
    count = int(log_uniform(rng, 30, 400))
    along = rng.uniform(-1.4, 1.4, count)
    roots = 1j * (rng.normal(-rng.uniform(2.3, 4), rng.uniform(0.15, 0.4), count) + 0.4 * along**2)
    heading = rng.choice([0.3, np.pi - 0.3]) + rng.normal(0, 0.35, count) + np.pi
    paths = arcs(heading, rng.normal(0, 0.4, count), rng.uniform(0.3, 1.1, count)) + roots[:, None]
    return Strands(along, paths, log_uniform(rng, 0.012, 0.04), rng.uniform(0.3, 0.9), rng.uniform(0.005, 0.05))


def stroke(canvas: Grey, paths: Floats, width: float) -> None:
    """Draw complex pixel paths as coverage (0-255). Lines under a pixel wide come out fainter."""
    thickness = max(1, round(width - 0.7))
    drawn_width = 1.3 if thickness == 1 else thickness + 1
    points = (np.stack([paths.real, paths.imag], -1) * 2**_SUBPIXEL_BITS).astype(np.int32)
    coverage = 255 * min(1, width / drawn_width)
    cv2.polylines(canvas, list(points), False, coverage, thickness, cv2.LINE_AA, _SUBPIXEL_BITS)


def draw_strands(strands: Strands, paths: Floats, radius: float, shape: tuple[int, int]) -> Floats:
    """The share of light that `strands`, placed at the pixel `paths`, take from each pixel."""
    canvas = np.zeros(shape, np.uint8)
    for first, last, taper in ((4, 7, 0.45), (2, 5, 0.8), (0, 3, 1.1)):
        stroke(canvas, paths[:, first:last], strands.width * radius * taper)
    blurred = cv2.GaussianBlur(canvas, (0, 0), max(0.3, strands.blur * radius))
    return blurred * np.float32(strands.opacity / 255)
