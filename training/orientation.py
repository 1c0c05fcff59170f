"""The network that tells a left eye from a right one, and upright from upside down."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from irisdesk.core.arrays import Floats, Grey
from irisdesk.core.eyes import Eye
from irisdesk.synthetic import Anatomy, Lighting, Person, Pose, Sensor, render
from irisdesk.synthetic.periocular import render_sided
from irisdesk.synthetic.sensor import metered_gain
from irisdesk.synthetic.texture import log_uniform, smooth_noise
from irisdesk.vision.orientation import RADIUS, VIEW, cut_view, flatten
from training.layers import Residual, conv
from training.loop import cached, export, fit, forward

_BATCH, _SIDELESS, _TURNED = 64, 10, 14  # of each batch, the first have no side and the last are upside down
_DRAWN_RADIUS = 2 * RADIUS
_DRAWN = (2 * VIEW[0] + 8, 2 * VIEW[1] + 8)
_POSES = 4  # pictures that share an iris, which is costly to make and tells nothing here
_FIRST_PERSON = 10**6  # clear of those in the tests and the demo


class Orienter(nn.Module):
    """Logits for "a left eye, if it is upright" and for "upright"."""

    def __init__(self) -> None:
        super().__init__()
        self.features = nn.Sequential(
            conv(1, 16, 2, size=4), conv(16, 32, 2), Residual(32), conv(32, 48, 2), Residual(48), conv(48, 64, 2)
        )
        self.head = nn.Linear(64, 2)

    def forward(self, view: Tensor) -> Tensor:
        return self.head(self.features(view).mean((2, 3)))


def _picture(rng: Generator, eye: Anatomy, sided: bool) -> Grey:
    centre = complex(_DRAWN[1] - 1, _DRAWN[0] - 1) / 2
    pose = Pose(
        centre + complex(*rng.normal(0, 0.04 * _DRAWN_RADIUS, 2)),
        _DRAWN_RADIUS * np.exp(rng.normal(0, 0.04)),
        roll=rng.normal(0, 0.13),
        gaze=complex(rng.normal(0, 0.16), rng.normal(0, 0.08)),
        dilation=rng.uniform(0.2, 0.65),
        openness=rng.uniform(0.8, 1.15),
    )
    light = Lighting.random(rng)
    if sided:
        skin = eye.sclera_level * log_uniform(rng, 0.8, 1.5)
        radiance = render_sided(replace(eye, skin_level=skin), Eye.LEFT, rng, pose, light, _DRAWN)
    else:
        radiance = render(eye, pose, light, _DRAWN).radiance
    # Oily skin glitters in patches, wherever the lamp happens to catch it.
    patches = np.clip(smooth_noise(rng, (5, 8), _DRAWN) - 0.8, 0, 1) * (rng.random() < 0.5)
    radiance = radiance * (1 + patches * rng.uniform(0, 0.3) * np.abs(smooth_noise(rng, (70, 70), _DRAWN)))
    sensor = replace(Sensor.random(rng, _DRAWN_RADIUS), jpeg_quality=None, noise=log_uniform(rng, 0.4, 3))
    return cut_view(sensor.expose(radiance * metered_gain(radiance), rng), centre, _DRAWN_RADIUS)


def _pictures(rng: Generator, count: int, sided: bool) -> Grey:
    """Left eyes, or else eyes with no side, as the simulated people's are."""
    eyes = (
        Anatomy.random(rng) if sided and number % 4 else Person(_FIRST_PERSON + number).anatomy(Eye.LEFT)
        for number in range(count // _POSES)
    )
    return np.array([_picture(rng, eye, sided) for eye in eyes for _ in range(_POSES)])


def _framed(rng: Generator, view: Grey) -> Floats:
    """Under a fresh tone curve, in a frame that may end short of the view."""
    curve = np.clip(np.linspace(0, 1, 256) ** np.exp(rng.normal(0, 0.25)) * rng.uniform(0.6, 1.3), 0, 1)
    view = (curve * 255).astype(np.uint8)[view]
    fill = rng.choice([0, 128]) if rng.random() < 0.1 else None
    for edge, most in ((view, 10), (view[::-1], 10), (view.T, 22), (view.T[::-1], 22)):
        if rng.random() < 0.45:
            lost = int(most * rng.random() ** 1.3)
            edge[:lost] = edge[lost] if fill is None else fill
    return flatten(view)


def train(rng: Generator, effort: float, path: Path) -> None:
    seed = int(rng.integers(2**31))
    left, sideless = (
        cached(f"orientation-{seed}-{count}", partial(_pictures, np.random.default_rng([seed, sided]), count, sided))
        for count, sided in ((int(24_000 * effort), True), (int(6_000 * effort), False))
    )
    net = Orienter()
    upright = torch.arange(_BATCH) < _BATCH - _TURNED

    def batch_loss() -> Tensor:
        drawn = rng.integers(len(sideless), size=_SIDELESS), rng.integers(len(left), size=_BATCH - _SIDELESS)
        views = np.stack([_framed(rng, view) for view in (*sideless[drawn[0]], *left[drawn[1]])])
        mirrored = rng.random(_BATCH) < 0.5
        views[mirrored] = views[mirrored, :, ::-1]
        views[-_TURNED:] = views[-_TURNED:, ::-1]
        leftness, uprightness = forward(net, views[:, None]).T
        sided = slice(_SIDELESS, -_TURNED)
        side = functional.binary_cross_entropy_with_logits(leftness[sided], torch.from_numpy(~mirrored).float()[sided])
        way_up = functional.binary_cross_entropy_with_logits(uprightness, upright.float(), pos_weight=torch.tensor(0.3))
        return side + way_up + 0.05 * leftness[:_SIDELESS].square().mean()

    fit(net, batch_loss, int(5_000 * effort), resume=(f"orientation-{seed}", rng))
    export(net, (1, *VIEW), path)
