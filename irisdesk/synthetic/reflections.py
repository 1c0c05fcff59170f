"""Light that is added on top of the eye: glints, the tear line, spectacles and glare."""

import cv2
import numpy as np

from irisdesk.core.arrays import Floats, Grey
from irisdesk.synthetic.hair import stroke
from irisdesk.synthetic.scene import Lighting, Pose
from irisdesk.synthetic.texture import log_uniform


def _spot(canvas: Grey, centre: complex, axes: tuple[float, float], angle: float, level: float) -> None:
    box = ((centre.real, centre.imag), (2 * axes[0], 2 * axes[1]), np.degrees(angle))
    cv2.ellipse(canvas, box, level, cv2.FILLED, cv2.LINE_AA)


def eyeball_reflections(pose: Pose, light: Lighting, tear_line: Floats, shape: tuple[int, int]) -> Floats:
    """Light mirrored by the wet eye. `tear_line` is the lower lid's edge in pixels."""
    rng = np.random.default_rng([light.seed, 1])
    canvas = np.zeros(shape, np.uint8)
    radius, size = pose.radius, light.glint_size * pose.radius
    for _ in range(int(light.wetness**3 * 3)):  # the nose, a window, the camera's own face
        place = pose.centre + complex(*rng.normal(0, 0.4, 2)) * radius
        axes = (rng.uniform(0.05, 0.35) * radius, rng.uniform(0.03, 0.15) * radius)
        _spot(canvas, place, axes, rng.uniform(0, np.pi), rng.uniform(2, 14))
    for _ in range(int(light.wetness * 9)):
        place = tear_line[int(np.clip(rng.normal(0.5, 0.13), 0, 0.99) * len(tear_line))] - 0.025j * radius
        axes = (log_uniform(rng, 0.01, 0.1) * radius, rng.uniform(0.004, 0.018) * radius)
        _spot(canvas, place, axes, pose.roll, rng.uniform(30, 200))
    stretch = log_uniform(rng, 0.7, 1.6)
    for glint in light.glints:
        # The cornea's mirror image follows the gaze about half as far as the iris does.
        place = pose.centre + (glint - 0.45 * pose.gaze_shift * np.exp(1j * pose.roll)) * radius
        _spot(canvas, place, (size, size * stretch), 0, 255)
    for _ in range(light.sparkles):
        lamp = rng.choice(light.glints) if len(light.glints) else 0
        place = pose.centre + (lamp - 0.45 * pose.gaze_shift + complex(*rng.normal(0, 0.25, 2))) * radius
        _spot(canvas, place, (log_uniform(rng, 0.003, 0.015) * radius,) * 2, 0, log_uniform(rng, 15, 200))
    sharp = cv2.GaussianBlur(canvas, (0, 0), max(0.4, 0.008 * radius)) * np.float32(1.6 / 255)
    halo = max(3, int(0.12 * radius) | 1)
    return sharp + cv2.blur(cv2.blur(sharp, (halo, halo)), (halo, halo)) * rng.uniform(0, 0.4)


def spectacle_rim(pose: Pose, light: Lighting, shape: tuple[int, int]) -> tuple[Floats, float]:
    """The rim's coverage of each pixel, and its brightness."""
    rng = np.random.default_rng([light.seed, 2])
    around = np.linspace(0, 2 * np.pi, 48)
    squarish = (np.abs(np.cos(around)) ** 3 + np.abs(np.sin(around)) ** 3) ** (-1 / 3)
    outline = squarish * (rng.uniform(2.8, 4.5) * np.cos(around) + 1j * rng.uniform(1.8, 3) * np.sin(around))
    canvas = np.zeros(shape, np.uint8)
    path = pose.to_pixels(outline + complex(*rng.normal(0, 0.55, 2)))
    stroke(canvas, path[None], rng.uniform(0.06, 0.5) * pose.radius)
    cover = cv2.GaussianBlur(canvas, (0, 0), max(0.4, rng.uniform(0.01, 0.05) * pose.radius))
    return cover * np.float32(1 / 255), log_uniform(rng, 0.02, 1)


def glare(pose: Pose, light: Lighting, shape: tuple[int, int]) -> Floats:
    rng = np.random.default_rng([light.seed, 3])
    canvas = np.zeros(shape, np.uint8)
    for _ in range(light.glare):
        place = pose.centre + complex(*rng.normal(0, 1.0, 2)) * pose.radius
        size = log_uniform(rng, 0.05, 0.4) * pose.radius
        level = 255 if rng.random() < 0.7 else rng.uniform(10, 70)
        for _ in range(rng.integers(1, 6)):
            _spot(canvas, place, (size, size * rng.uniform(0.5, 1.3)), rng.uniform(0, np.pi), level)
            place += complex(*rng.normal(0, 0.7, 2)) * size
    core = cv2.GaussianBlur(canvas, (0, 0), max(0.4, rng.uniform(0.008, 0.04) * pose.radius))
    halo = max(3, int(0.5 * pose.radius) | 1)
    veil = cv2.blur(cv2.blur(core, (halo, halo)), (halo, halo))
    return core * np.float32(1.5 / 255) + veil * np.float32(rng.uniform(0.1, 0.6) / 255)
