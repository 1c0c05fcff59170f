"""The network that recovers the iris's own pattern from a strip with lashes, glints and noise on it.

It is trained to the least squared error, so its answer shrinks to zero where it cannot tell.
"""

from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from irisdesk.core.arrays import Floats, Grey, Integers
from irisdesk.synthetic import Anatomy, Lighting, Sensor, render
from irisdesk.synthetic.texture import log_uniform
from irisdesk.vision.contour import directions
from irisdesk.vision.resample import Patch
from irisdesk.vision.unwrap import COLUMNS, DEPTHS, ROWS, restorer_input
from training import scenes
from training.layers import Merge, Residual, conv
from training.loop import export, fit, forward

_BATCH = 16
_WINDOW = 160
_PATTERN_STEPS = 24  # stored as int8, this many to a standard deviation


class Restorer(nn.Module):
    """Gives the pattern, and a logit for "hidden by lids, lashes or reflections"."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(conv(2, 16, 2, size=6), Residual(16))
        self.middle = nn.Sequential(conv(16, 32, 2), Residual(32))
        self.coarse = nn.Sequential(conv(32, 48, 2), Residual(48), Residual(48, 2))
        self.to_middle, self.to_fine = Merge(48, 32), Merge(32, 16)
        self.head = nn.Sequential(nn.Conv2d(16, 8, 1), nn.PixelShuffle(2))

    def forward(self, strip: Tensor) -> Tensor:
        fine = self.fine(strip)
        middle = self.middle(fine)
        return self.head(self.to_fine(self.to_middle(self.coarse(middle), middle), fine))


def _misplaced(rng: Generator, outline: Floats, error: float) -> Floats:
    """An outline as a segmenter might find it."""
    points = np.interp(np.arange(COLUMNS) / COLUMNS, np.arange(len(outline)) / len(outline), outline, period=1)
    wobble = sum(complex(*rng.normal(0, error, 2)) * directions(COLUMNS) ** turns for turns in range(3))
    return points + np.real(wobble) * (points - points.mean()) / abs(points - points.mean())


def _interference(rng: Generator, size: int) -> Floats:
    """Banding, column noise or moiré. Two people at one camera share it, so it must not pass for pattern."""
    axis = np.arange(size, dtype=np.float32)
    field = np.zeros((size, size), np.float32)
    for _ in range(rng.choice([0, 0, 0, 1, 1, 2])):
        angle = rng.choice([0, np.pi / 2, np.pi / 2, rng.uniform(0, np.pi)])
        across = axis * np.cos(angle) + axis[:, None] * np.sin(angle)
        period = log_uniform(rng, 2, 20)
        if rng.random() < 0.6:
            wave = np.sin(across * (2 * np.pi / period) + rng.uniform(0, 7))
        else:
            wave = np.interp(across / max(period / 4, 1), np.arange(-size, 2 * size), rng.normal(0, 0.7, 3 * size))
        field += wave * log_uniform(rng, 0.004, 0.05)
    return field


def example(rng: Generator) -> tuple[Grey, Integers, Grey]:
    radius = log_uniform(rng, 48, 135)
    size = int(2.25 * radius)
    pose = scenes.random_pose(rng, complex(size / 2, size / 2), radius)
    pose = replace(pose, openness=max(pose.openness, rng.uniform(0.5, 0.9)))
    eye = render(Anatomy.random(rng), pose, Lighting.random(rng), (size, size))
    sensor = Sensor.random(rng, radius)
    if rng.random() < 0.12:  # so blurred or noisy that the right answer is to say nothing
        sensor = replace(sensor, blur=rng.uniform(0.02, 0.09) * radius, noise=log_uniform(rng, 1, 10))
    exposed = scenes.metered_exposure(rng, eye.radiance, sensor)
    image = np.clip(exposed + 255 * _interference(rng, size) + 0.5, 0, 255).astype(np.uint8)
    inner, outer = _misplaced(rng, eye.pupil, 0.005 * radius), _misplaced(rng, eye.limbus, 0.014 * radius)
    sheet = inner.astype(np.complex64) + (outer.astype(np.complex64) - inner.astype(np.complex64)) * DEPTHS
    strip, pattern, opening, clutter = (
        Patch(plane, -0.5 - 0.5j, 1).sample(sheet) for plane in (image, eye.pattern, eye.opening, eye.clutter)
    )
    # Only the pattern's shape identifies: take out rings and shading, and even out the contrast.
    pattern = np.log(pattern)
    pattern = cv2.GaussianBlur(pattern, (0, 0), 1.3, sigmaY=0.9) - cv2.GaussianBlur(pattern, (0, 0), 8)
    pattern -= cv2.blur(pattern, (129, 1))
    pattern /= cv2.blur(pattern.std(axis=1, keepdims=True), (1, 15)) + 1e-3
    between_lids = np.clip(opening / 2 + 0.5, 0, 1)
    hidden = 1 - between_lids * (1 - np.clip(clutter * 3 - 0.15, 0, 1))
    stored = np.rint(np.clip(pattern * between_lids, -3, 3) * _PATTERN_STEPS).astype(np.int8)
    return strip, stored, np.rint(hidden * 255).astype(np.uint8)


def _view(rng: Generator, strip: Grey, pattern: Integers, hidden: Grey) -> Floats:
    columns = (rng.integers(COLUMNS) + rng.choice([-1, 1]) * np.arange(_WINDOW)) % COLUMNS
    planes = restorer_input(strip.astype(np.float32)).take(columns, axis=2)
    planes[0] *= np.exp(rng.normal(0, 0.25))
    targets = pattern.take(columns, axis=1) / np.float32(_PATTERN_STEPS), hidden.take(columns, axis=1) / np.float32(255)
    return np.stack([*planes, *targets])


def train(rng: Generator, effort: float, path: Path) -> None:
    examples = [example(rng) for _ in range(int(24_000 * effort))]
    net = Restorer()

    def batch_loss() -> Tensor:
        views = np.stack([_view(rng, *examples[index]) for index in rng.integers(len(examples), size=_BATCH)])
        outputs, targets = forward(net, views[:, :2]), torch.from_numpy(views[:, 2:])
        hidden = functional.binary_cross_entropy_with_logits(3 * outputs[:, 1], targets[:, 1])
        return functional.mse_loss(outputs[:, 0], targets[:, 0]) + 0.4 * hidden

    fit(net, batch_loss, int(26_000 * effort))
    export(net, (2, ROWS, _WINDOW), path, any_size=True)
