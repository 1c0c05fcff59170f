"""Random training scenes: eyes in every state, and things that are not eyes."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from irisdesk.core.arrays import Floats, Grey
from irisdesk.synthetic import Anatomy, Pose, Rendering, Sensor, render
from irisdesk.synthetic.difficult import awkward_light, dark_eye
from irisdesk.synthetic.sensor import metered_gain
from irisdesk.synthetic.texture import log_uniform, smooth_noise
from irisdesk.synthetic.variety import any_eye


def random_pose(rng: Generator, centre: complex, radius: float) -> Pose:
    roll = rng.normal(0, 0.12) if rng.random() < 0.8 else rng.uniform(-1.0, 1.0)
    gaze = complex(rng.normal(), 0.85 * rng.normal()) * (0.08 if rng.random() < 0.6 else 0.38)
    return Pose(
        centre=centre,
        radius=radius,
        roll=roll + (np.pi if rng.random() < 0.03 else 0),
        gaze=gaze * min(1, 0.85 / abs(gaze)),
        dilation=float(np.clip(rng.normal(0.42, 0.13), 0.15, 0.78)),
        openness=rng.uniform(0.75, 1.2) if rng.random() < 0.6 else rng.uniform(0.45, 0.8),
    )


def random_anatomy(rng: Generator) -> Anatomy:
    eye = [Anatomy.random, dark_eye, any_eye][rng.choice(3, p=[0.45, 0.25, 0.3])](rng)
    return replace(eye, recess=rng.uniform(-0.12, 0.15))


def random_eye(rng: Generator, centre: complex, radius: float, size: int, shut: bool = False) -> Rendering:
    pose = random_pose(rng, centre, radius)
    if shut:
        pose = replace(pose, openness=max(0.0, rng.uniform(-0.1, 0.1)))
    return render(random_anatomy(rng), pose, awkward_light(rng), (size, size))


def backdrop(rng: Generator, size: int) -> Floats:
    field = np.full((size, size), rng.uniform(0.05, 0.9), np.float32)
    for _ in range(rng.integers(0, 4)):
        cells = (int(log_uniform(rng, 2, size)), int(log_uniform(rng, 2, size)))
        field *= np.exp(smooth_noise(rng, cells, (size, size)) * log_uniform(rng, 0.02, 0.5))
    return field


def no_eye(rng: Generator, centre: complex, radius: float, size: int) -> Floats:
    """Noise, text, lines and round objects, among them targets with an eye's proportions."""
    if rng.random() < 0.08:
        return rng.random((size, size), dtype=np.float32)
    canvas = (np.clip(backdrop(rng, size), 0, 1) * 255).astype(np.uint8)
    for _ in range(rng.integers(0, 8)):
        start, end = (tuple(map(int, rng.integers(0, size, 2))) for _ in range(2))
        level, width = rng.uniform(0, 255), int(rng.integers(1, 8))
        match rng.integers(4):
            case 0:
                cv2.line(canvas, start, end, level, width, cv2.LINE_AA)
            case 1:
                cv2.rectangle(canvas, start, end, level, int(rng.choice([-1, width])))
            case 2:
                cv2.circle(canvas, start, int(log_uniform(rng, 3, size / 3)), level, int(rng.choice([-1, width])))
            case _:
                cv2.putText(canvas, "O0 @Qo8", start, cv2.FONT_HERSHEY_SIMPLEX, rng.uniform(0.5, 4), level, width)
    if rng.random() < 0.65:
        middle, level = (round(centre.real), round(centre.imag)), float(canvas.mean())
        for _ in range(rng.choice([1, 2, 2, 2, 3, 5])):
            level = level * rng.uniform(0.1, 0.8) if rng.random() < 0.8 else rng.uniform(0, 255)
            cv2.circle(canvas, middle, round(radius), level, cv2.FILLED, cv2.LINE_AA)
            radius *= rng.uniform(0.25, 0.7)
    grain = backdrop(rng, size) if rng.random() < 0.4 else np.ones(1, np.float32)
    return canvas * (grain / grain.mean()) ** 0.5 / np.float32(255)


def metered_exposure(rng: Generator, radiance: Floats, sensor: Sensor) -> Grey:
    return sensor.expose(radiance * metered_gain(radiance[::8, ::8]), rng)


def photograph_at_half_size(rng: Generator, radiance: Floats, radius: float, frame_chance: float) -> Grey:
    """Expose, perhaps cut off by the frame's edge, and shrink as the engine would."""
    image = metered_exposure(rng, radiance, Sensor.random(rng, radius))
    for turns in range(4):
        if rng.random() < frame_chance:
            side = np.rot90(image, turns)
            depth = int(rng.uniform(0.05, 0.38) * len(image))
            side[:depth] = side[depth] if rng.random() < 0.75 else rng.choice([0, 0, 128, 255])
    return cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
