"""Simulated presentation attacks: a picture on paper or on a screen, and a textured contact lens."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from irisdesk.core.arrays import Floats, Grey
from irisdesk.synthetic.anatomy import Anatomy
from irisdesk.synthetic.texture import axes, grid, log_uniform, smooth_noise, streaks


def _uneven(rng: Generator, shape: tuple[int, ...], strength: float) -> Floats:
    return np.exp(smooth_noise(rng, (3, 3), (shape[0], shape[1])) * strength)


def printed(picture: Grey, rng: Generator) -> Floats:
    """The light that a print of the picture sends to the camera."""
    tone = (picture / np.float32(255)) ** log_uniform(rng, 0.6, 1.7)
    depth = 2 * np.sqrt(np.clip(tone * (1 - tone), 0.03, 1))  # dots show most in the middle tones
    if rng.random() < 0.65:  # a laser printer's halftone; the lens smooths a fine one nearly away
        screen = grid(*axes(picture), log_uniform(rng, 2.3, 8), rng.choice([0, np.pi / 4]) + rng.normal(0, 0.05))
        tone += screen * depth * log_uniform(rng, 0.015, 0.35)
    tone += rng.standard_normal(picture.shape, np.float32) * depth * log_uniform(rng, 0.01, 0.1)
    ink = rng.uniform(0.1, 0.55)  # no ink is black in the infrared
    paper = ink + (1 - ink) * np.clip(tone, 0, 1)
    paper *= (1 + streaks(rng, picture.shape, log_uniform(rng, 0.004, 0.04))) * _uneven(
        rng, picture.shape, rng.uniform(0.03, 0.2)
    )
    return (paper * (rng.uniform(0.4, 0.7) / np.median(paper))).astype(np.float32)


def displayed(picture: Grey, rng: Generator) -> Floats:
    """The light that a screen showing the picture sends to the camera."""
    pitch = log_uniform(rng, 1.2, 5)  # of the screen's pixels, in the camera's
    coarse = cv2.resize(picture, None, fx=1 / pitch, fy=1 / pitch, interpolation=cv2.INTER_AREA)
    tone = (cv2.resize(coarse, picture.shape[::-1], interpolation=cv2.INTER_NEAREST) / np.float32(255)) ** log_uniform(
        rng, 0.8, 1.6
    )
    x, y = axes(picture)
    tone *= 1 + grid(x, y, pitch, rng.normal(0, 0.06)) * log_uniform(rng, 0.05, 0.5)
    tone *= 1 + grid(x, y, log_uniform(rng, 5, 20), rng.uniform(0, np.pi)) * rng.uniform(0, 0.08)  # moiré
    glass = log_uniform(rng, 0.02, 0.25) * _uneven(rng, picture.shape, 0.3)
    return ((tone + glass) * (rng.uniform(0.4, 0.7) / np.median(tone + glass))).astype(np.float32)


def wearing_lens(eye: Anatomy, rng: Generator) -> Anatomy:
    """The eye under a cosmetic lens: a ring of printed dots and rays, with a clear middle."""
    rows, columns = shape = eye.pattern.shape
    depth = np.linspace(0, 1, rows, dtype=np.float32)[:, None]
    place = (0.4 + 0.6 * depth) * np.exp(2j * np.pi * np.arange(columns) / columns)
    dots = grid(place.real, place.imag, rng.uniform(0.035, 0.08), rng.uniform(0, np.pi))
    if rng.random() < 0.4:
        dots = smooth_noise(rng, (40, 256), shape) * 0.6
    rays = smooth_noise(rng, (3, int(rng.choice([64, 128, 160]))), shape)
    inner_edge = rng.uniform(0.15, 0.45) + 0.05 * rays
    ink = np.clip(4 * (dots + 0.4 * rays + rng.uniform(-0.3, 0.3)), 0, 1) * np.clip((depth - inner_edge) * 12, 0, 1)
    level = rng.uniform(0.3, 0.7) if rng.random() < 0.7 else rng.uniform(1.35, 1.9)
    pattern = (eye.pattern + (level - eye.pattern) * ink).astype(np.float32)
    return replace(
        eye,
        pattern=pattern,
        stretch=eye.stretch * 0,
        limbus_softness=rng.uniform(0.015, 0.04),
        limbal_ring=rng.uniform(0.1, 0.5),
    )
