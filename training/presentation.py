"""The network that tells a living eye from a print, a screen, a textured lens, an artificial eye and a non-eye."""

import itertools
from functools import partial
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from irisdesk.core.arrays import Floats, Grey
from irisdesk.synthetic.capture import Specimen
from irisdesk.synthetic.presentations import ARTIFICIAL, BONA_FIDE, NON_EYE, Sitting
from irisdesk.vision.appearance import CONTEXT, POLAR, RAYS, SPECTRUM, Kind, views
from irisdesk.vision.contour import directions
from irisdesk.vision.locate import Detection
from irisdesk.vision.segmentation import outline
from training.layers import Residual, conv
from training.loop import cached, export, fit, forward

KINDS = {
    BONA_FIDE: Kind.LIVING,
    "print": Kind.PRINT,
    "screen": Kind.SCREEN,
    "lens": Kind.LENS,
    ARTIFICIAL: Kind.ARTIFICIAL,
    NON_EYE: Kind.NON_EYE,
}
_SHAPES = (POLAR, CONTEXT, SPECTRUM)
_SIZES = [rows * columns for rows, columns in _SHAPES]
_SITTINGS, _BATCH = 250, 32
# Ordinary sittings first, then unusual ones as well: the shards added, the steps and the learning rate.
_STAGES = ((False, 31, 17_600, 3e-3), (True, 36, 12_000, 1.5e-3))
# How often each kind is presented at a sitting, on average.
_SHARES = {BONA_FIDE: 2.6, "print": 0.9, "screen": 0.4, "lens": 1.0, ARTIFICIAL: 0.2, NON_EYE: 0.6}


class PresentationNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.polar = nn.Sequential(conv(2, 16, 2, size=4), conv(16, 32, 2), Residual(32), conv(32, 48, 2), Residual(48))
        self.context = nn.Sequential(conv(2, 16, 2, size=4), conv(16, 32, 2), conv(32, 48, 2), conv(48, 64, 2))
        self.spectrum = nn.Sequential(conv(2, 16, 2, size=4), conv(16, 32, 2), conv(32, 32, 2), conv(32, 32, 2))
        self.head = nn.Sequential(nn.Linear(5 * 48 + 64 + 3 * 32 + 32, 96), nn.ReLU(), nn.Linear(96, len(Kind)))

    def forward(self, flat: Tensor) -> Tensor:
        polar, context, spectrum = (
            part.reshape(-1, 1, *shape) for part, shape in zip(flat.split(_SIZES, 1), _SHAPES, strict=True)
        )
        # A mark counts the same anywhere around the iris, but not at any depth.
        around = self.polar(_with_contrast(polar, polar[:, :, 8:28])).mean(3).flatten(1)
        nearby = self.context(_with_contrast(context, context)).mean((2, 3))
        peaks = self.spectrum(_with_contrast(spectrum, spectrum))
        return self.head(torch.cat([around, nearby, peaks.mean(3).flatten(1), peaks.amax((2, 3))], 1))


def _with_contrast(view: Tensor, part: Tensor) -> Tensor:
    """The levels as they are, and at the contrast that suits one part of the view."""
    mean = part.mean((2, 3), keepdim=True)
    spread = (part - mean).abs().mean((2, 3), keepdim=True)
    planes = torch.cat([view / 64 - 2, 2 * functional.softsign((view - mean) / (2 * spread + 4))], 1)
    return planes.contiguous(memory_format=torch.channels_last)


def _as_outlined(rng: Generator, shot: Specimen, kind: str) -> Grey | None:
    """The views as the engine would take them, or None for an eye that it would not find."""
    guess = Detection(shot.centre + complex(*rng.normal(0, 0.03 * shot.radius, 2)), shot.radius)
    if found := outline(shot.pixels, guess):
        return views(shot.pixels, found.pupil.points(RAYS), found.iris.points(RAYS))
    if kind != NON_EYE:
        return None
    # The segmenter turns most rendered objects down, but real ones fool it more often.
    ring = directions(RAYS)
    shifts, growths, flattenings = rng.normal(0, 0.02 * shot.radius, (3, 2, 2)) @ [1, 1j]
    errors = shifts[:, None] + growths.real[:, None] * ring + flattenings[:, None] * ring.conj()
    return views(shot.pixels, shot.pupil + 0.5 * errors[0], shot.limbus + errors[1])


def shard(seed: int, unusual: bool, sittings: int = _SITTINGS, held_out: bool = False) -> Grey:
    """A row for each example: its kind, then its views."""
    rng, rows = np.random.default_rng(seed), []
    for _ in range(sittings):
        sitting = Sitting(rng, unusual)
        for kind, share in _SHARES.items():
            for _ in range(int(share + rng.random())):
                if (row := _as_outlined(rng, sitting.present(kind, held_out), kind)) is not None:
                    rows.append(np.insert(row, 0, KINDS[kind]))
    return np.array(rows)


def _varied(rng: Generator, rows: Grey) -> Floats:
    """Mirrored, turned and under a fresh tone curve."""
    parts = np.split(rows.astype(np.float32), np.cumsum(_SIZES)[:-1], axis=1)
    polar, context, spectrum = (part.reshape(-1, *shape) for part, shape in zip(parts, _SHAPES, strict=True))
    polar = np.roll(polar, rng.integers(RAYS), axis=2)
    for view in (polar, context, spectrum):
        view[::2] = view[::2, :, ::-1]
    bend, gain = (rng.normal(0, spread, (len(rows), 1, 1)).astype(np.float32) for spread in (0.25, 0.05))
    polar, context = (np.minimum(view * (1 + gain + bend - bend / 255 * view), 255) for view in (polar, context))
    return np.hstack([view.reshape(len(rows), -1) for view in (polar, context, spectrum + 32 * bend)])


def train(rng: Generator, effort: float, path: Path) -> None:
    seeds = itertools.count(int(rng.integers(2**31)))
    net, examples = PresentationNetwork(), list[Grey]()

    def batch_loss() -> Tensor:
        rows = np.stack([examples[index] for index in rng.integers(len(examples), size=_BATCH)])
        logits = forward(net, _varied(rng, rows[:, 1:]))
        return functional.cross_entropy(logits, torch.from_numpy(rows[:, 0]).long(), label_smoothing=0.002)

    for unusual, shards, steps, rate in _STAGES:
        for seed in itertools.islice(seeds, max(1, round(shards * effort))):
            examples.extend(cached(f"presentation-{seed}", partial(shard, seed, unusual)))
        fit(net, batch_loss, int(steps * effort), rate, resume=("presentation", rng))
    export(net, (sum(_SIZES),), path)
