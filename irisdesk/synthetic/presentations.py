"""Random real and fake presentations, to train and to measure the detectors on."""

from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from irisdesk.core.arrays import Floats, Grey
from irisdesk.synthetic import attacks
from irisdesk.synthetic.anatomy import Anatomy
from irisdesk.synthetic.render import render
from irisdesk.synthetic.scene import Lighting, Pose
from irisdesk.synthetic.sensor import Sensor, metered_gain
from irisdesk.synthetic.texture import axes, grid, log_uniform, streaks

BONA_FIDE, ATTACKS = "bona fide", ("print", "screen", "lens")


def random_presentation(rng: Generator, kind: str) -> Grey:
    """A near-infrared picture, from any camera, of an eye or of one of the `ATTACKS`."""
    radius = log_uniform(rng, 50, 140)
    size = int(2.8 * radius)
    eye = Anatomy.random(rng)
    eye = replace(eye, pupil_level=eye.iris_level * rng.uniform(0.02, 0.36))
    if kind == "lens":
        eye = attacks.wearing_lens(eye, rng)
    pose = Pose(
        centre=complex(size / 2, size / 2),
        radius=radius,
        roll=rng.normal(0, 0.15),
        gaze=complex(*rng.normal(0, 0.12, 2)),
        dilation=rng.uniform(0.22, 0.62),
        openness=rng.uniform(0.6, 1.2),
    )
    radiance = render(eye, pose, Lighting.random(rng), (size, size)).radiance
    radiance *= metered_gain(radiance)
    if kind in ("print", "screen"):
        original = Sensor(gain=rng.uniform(0.7, 1.5)).expose(radiance, rng)
        radiance = (attacks.printed if kind == "print" else attacks.displayed)(original, rng)
    return _any_camera(rng, radiance, radius)


def moved_about(still: Grey, seed: int, seconds: float, rate: int = 25) -> Iterator[tuple[float, Grey]]:
    """Times and frames of a picture that is shifted, turned, tilted and zoomed, in changing light and focus."""
    rng = np.random.default_rng(seed)
    height, width = still.shape
    speeds, phases = rng.uniform(0.4, 2.5, 8), rng.uniform(0, 2 * np.pi, 8)
    to_middle = np.array([[1, 0, -width / 2], [0, 1, -height / 2], [0, 0, 1]])
    for time in np.arange(0, seconds, 1 / rate).tolist():
        x, y, zoom, turn, yaw, pitch, light, focus = np.sin(speeds * time + phases).tolist()
        tilt = np.array(
            [[np.cos(0.45 * yaw), 0, 0], [0, np.cos(0.45 * pitch), 0], [0.2 * yaw / width, 0.2 * pitch / height, 1]]
        )
        place = np.vstack([cv2.getRotationMatrix2D((0, 0), 15 * turn, 1 + 0.3 * zoom), [0, 0, 1]])
        place[:2, 2] = width * (0.5 + 0.22 * x), height * (0.5 + 0.22 * y)
        moved = cv2.warpPerspective(still / np.float32(255), place @ tilt @ to_middle, (width, height), borderValue=0.3)
        yield time, Sensor(gain=1 + 0.2 * light, blur=0.3 + 1.5 * max(focus, 0) ** 4).expose(moved, rng)


def _any_camera(rng: Generator, radiance: Floats, radius: float) -> Grey:
    if rng.random() < 0.25:
        radiance = radiance + streaks(rng, radiance.shape, log_uniform(rng, 0.001, 0.01))
    image = replace(Sensor.random(rng, radius), noise=log_uniform(rng, 0.3, 5)).expose(radiance, rng)
    if rng.random() < 0.4:  # electronics leave faint regular patterns of their own
        period, angle = rng.choice([2, 4, log_uniform(rng, 2, 12)]), rng.choice([0, np.pi / 4, rng.uniform(0, np.pi)])
        hum = grid(*axes(image), period, angle) * log_uniform(rng, 0.3, 4)
        image = np.clip(image + hum + rng.random(image.shape), 0, 255).astype(np.uint8)
    if rng.random() < 0.15:  # and people resize their files
        scale = log_uniform(rng, 0.7, 3)
        image = cv2.resize(
            image, None, fx=scale, fy=scale, interpolation=int(rng.choice([cv2.INTER_LINEAR, cv2.INTER_CUBIC]))
        )
    return image
