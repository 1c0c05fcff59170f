"""The network that outlines pupil, iris, lids and clutter in a crop around one iris."""

from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from irisdesk.core.arrays import Floats, Grey
from irisdesk.vision.maps import CROP_RADIUS, CROP_SIZE
from training import scenes
from training.layers import Merge, Residual, conv
from training.loop import cached, export, fit, forward, load_exported, retone

_BATCH = 16
_DRAWN = 2 * CROP_SIZE
# Targets fade across an edge over this many drawn pixels. The logits then grow in step with
# distance from the edge, and interpolate to a fraction of a cell.
_EDGE_SOFTNESS = 1.6


class Segmenter(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.down = nn.ModuleList(
            [
                nn.Sequential(conv(1, 16, 2, size=6), conv(16, 16)),
                nn.Sequential(conv(16, 32, 2), Residual(32)),
                nn.Sequential(conv(32, 48, 2), Residual(48)),
                nn.Sequential(conv(48, 64, 2), Residual(64), Residual(64, 2), Residual(64)),
            ]
        )
        self.up = nn.ModuleList([Merge(64, 48), Merge(48, 32), Merge(32, 16)])
        self.head = nn.Conv2d(16, 4, 1)

    def forward(self, features: Tensor) -> Tensor:
        levels = []
        for stage in self.down:
            features = stage(features)
            levels.append(features)
        for merge, fine in zip(self.up, levels[-2::-1], strict=True):
            features = merge(features, fine)
        return self.head(features) * 3


def _inside(outline: Floats, cells: Floats) -> Floats:
    """About how many pixels inside the outline each cell lies."""
    centre = outline.mean()
    radius = np.interp(np.angle(cells - centre), np.angle(outline - centre), abs(outline - centre), period=2 * np.pi)
    return radius - abs(cells - centre)


def example(rng: Generator) -> tuple[Grey, Grey]:
    radius = 2 * CROP_RADIUS * np.exp(rng.normal(0, 0.09))
    centre = complex(*rng.normal(_DRAWN / 2, 0.07 * radius, 2))
    targets = np.zeros((4, _DRAWN // 4, _DRAWN // 4))
    kind = rng.random()
    if kind < 0.05:
        radiance = scenes.no_eye(rng, centre, radius, _DRAWN)
    else:
        shut = kind < 0.07
        eye = scenes.random_eye(rng, centre, radius, _DRAWN, shut)
        radiance = eye.radiance
        opening, clutter = (
            cv2.resize(plane, targets.shape[1:], interpolation=cv2.INTER_AREA) for plane in (eye.opening, eye.clutter)
        )
        axis = np.arange(1.5, _DRAWN, 4)
        cells = axis + 1j * axis[:, None]
        distances = np.stack([_inside(eye.pupil, cells), _inside(eye.limbus, cells), opening])
        targets[:3] = 0.5 + 0.5 * np.tanh(distances / (2 * _EDGE_SOFTNESS))
        targets[:2] *= not shut
        targets[3] = clutter
    image = scenes.photograph_at_half_size(rng, radiance, radius, frame_chance=0.11)
    return image, np.rint(np.clip(targets, 0, 1) * 255).astype(np.uint8)


def _fit(rng: Generator, net: Segmenter, name: str, count: int, steps: int, rate: float) -> None:
    seed = rng.integers(2**31)

    def render_all() -> Grey:
        return np.array([np.concatenate(example(np.random.default_rng([seed, n])), axis=None) for n in range(count)])

    examples = cached(f"{name}-{count}", render_all)
    weights = torch.tensor([1.5, 1.5, 1.0, 1.0])[:, None, None]

    def batch_loss() -> Tensor:
        pictures, maps = np.split(examples[rng.integers(count, size=_BATCH)], [CROP_SIZE**2], axis=1)
        images = np.stack([retone(rng, picture.reshape(CROP_SIZE, CROP_SIZE)) for picture in pictures])[:, None]
        targets = maps.reshape(_BATCH, 4, _DRAWN // 4, _DRAWN // 4) / np.float32(255)
        images[::2], targets[::2] = images[::2, ..., ::-1], targets[::2, ..., ::-1]
        return functional.binary_cross_entropy_with_logits(forward(net, images), torch.from_numpy(targets), weights)

    fit(net, batch_loss, steps, rate, resume=(name, rng))


def train(rng: Generator, effort: float, path: Path) -> None:
    net = Segmenter()
    _fit(rng, net, "segmenter", int(36_000 * effort), int(24_000 * effort), 5e-3)
    export(net, (1, CROP_SIZE, CROP_SIZE), path)


def refine(rng: Generator, effort: float, path: Path) -> None:
    """Go on from the weights at `path`, with new eyes."""
    load_exported(net := Segmenter(), path)
    before = [weights.detach().clone() for weights in net.parameters()]
    _fit(rng, net, "segmenter-refined", int(10_000 * effort), int(5_000 * effort), 4e-4)
    # Halfway back it still finds the irises that a frame cuts off, and stays as steady under hanging lashes.
    for weights, earlier in zip(net.parameters(), before, strict=True):
        weights.data.lerp_(earlier, 0.5)
    export(net, (1, CROP_SIZE, CROP_SIZE), path)
