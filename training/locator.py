"""The network that finds the centre and radius of every iris in a small copy of the frame."""

from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from irisdesk.core.arrays import Floats, Grey
from irisdesk.synthetic import Rendering
from irisdesk.synthetic.texture import log_uniform
from irisdesk.vision.locate import CELL, UNIT_RADIUS
from training import scenes
from training.layers import Merge, Residual, conv
from training.loop import export, fit, forward, retone

_BATCH = 32
_SIZE, _WINDOW = 128, 96


class Locator(nn.Module):
    """For each cell: a logit for "near an iris's centre", the way there, and the log radius."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(conv(1, 16, 2, size=4), conv(16, 32, 2), Residual(32), conv(32, 48, 2), Residual(48))
        self.coarse = nn.Sequential(conv(48, 64, 2), Residual(64), Residual(64, 2), Residual(64))
        self.merge = Merge(64, 48)
        self.head = nn.Conv2d(48, 4, 1)

    def forward(self, image: Tensor) -> Tensor:
        fine = self.fine(image)
        return self.head(self.merge(self.coarse(fine), fine))


def _masked(eye: Rendering, centre: complex, radius: float) -> Floats:
    """As ISO/IEC 19794-6 image type 7 stores an eye: flat lids, and a flat sclera."""
    axis = np.arange(len(eye.radiance))
    sclera = np.hypot(axis - centre.real, axis[:, None] - centre.imag) > 1.05 * radius
    return np.where(eye.opening < 0, 0.5, np.where(sclera, 0.78, eye.radiance)).astype(np.float32)


def example(rng: Generator) -> tuple[Grey, complex, float]:
    """A picture with its iris's centre and radius. The radius is 0 where none shows."""
    radius = log_uniform(rng, 4.5, 60)
    centre = complex(*rng.uniform(0.25, 0.75, 2)) * _SIZE
    drawn = (2 * centre + 0.5 + 0.5j, 2 * radius, 2 * _SIZE)
    kind = rng.random()
    if kind < 0.16:
        radiance = scenes.no_eye(rng, *drawn)
    else:
        eye = scenes.random_eye(rng, *drawn, shut=kind < 0.23)
        radiance = _masked(eye, drawn[0], drawn[1]) if rng.random() < 0.07 else eye.radiance
        if rng.random() < 0.3:  # the face ends, and something else lies behind it
            axis = np.arange(2 * _SIZE, dtype=np.float32)
            distance = np.hypot(axis - drawn[0].real, axis[:, None] - drawn[0].imag) / drawn[1]
            outside = np.clip((distance - rng.uniform(2.5, 6)) / rng.uniform(0.05, 2), 0, 1)
            radiance = radiance + (scenes.no_eye(rng, 0j, 1, 2 * _SIZE) * rng.random() - radiance) * outside
    image = scenes.photograph_at_half_size(rng, radiance, drawn[1], frame_chance=0.03)
    if rng.random() < 0.2:  # a crop, padded to a larger frame
        axis = np.arange(_SIZE)
        across, down = (
            np.abs(axis - middle) > max(radius, 1) * log_uniform(rng, least, 5)
            for middle, least in ((centre.real, 1.3), (centre.imag, 1.0))
        )
        image[down[:, None] | across] = rng.choice([0, 0, 0, 128, 255])
    return image, centre, radius * (kind >= 0.23)


def _view(rng: Generator, image: Grey, centre: complex, radius: float) -> tuple[Floats, Floats]:
    top, left = rng.integers(0, _SIZE - _WINDOW + 1, 2)
    image, centre = image[top : top + _WINDOW, left : left + _WINDOW], centre - complex(left, top)
    if rng.random() < 0.5:
        image, centre = image[:, ::-1], complex(_WINDOW - 1 - centre.real, centre.imag)
    axis = np.arange(_WINDOW // CELL) * CELL + (CELL - 1) / 2
    offset = centre - (axis + 1j * axis[:, None])
    scale = radius or 1
    near = (abs(offset) < max(0.35 * radius, 0.8 * CELL)) * (radius > 0)
    targets = [near, offset.real / scale, offset.imag / scale, np.full(near.shape, np.log(scale / UNIT_RADIUS))]
    return retone(rng, image)[None] * np.float32(np.exp(rng.normal(0, 0.3))), np.array(targets, np.float32)


def train(rng: Generator, effort: float, path: Path) -> None:
    examples = [example(rng) for _ in range(int(20_000 * effort))]
    net = Locator()

    def batch_loss() -> Tensor:
        views = [_view(rng, *examples[index]) for index in rng.integers(len(examples), size=_BATCH)]
        outputs = forward(net, np.stack([image for image, _ in views]))
        targets = torch.from_numpy(np.stack([target for _, target in views]))
        near = targets[:, :1]
        share = near / near.sum((2, 3), keepdim=True).clamp(min=1)  # small and large irises count alike
        found = functional.binary_cross_entropy_with_logits(outputs[:, :1], near, 1 - near + 4 * share)
        return 8 * found + 2 * ((outputs[:, 1:] - targets[:, 1:]).abs() * share).sum() / _BATCH

    fit(net, batch_loss, int(11_000 * effort))
    export(net, (1, _WINDOW, _WINDOW), path, any_size=True)
