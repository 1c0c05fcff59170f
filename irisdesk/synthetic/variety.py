"""Living eyes in all their variety, so that a detector does not take a rare one for a fake."""

from dataclasses import replace
from functools import partial

import cv2
import numpy as np
from numpy.random import Generator

from irisdesk.core.arrays import Floats
from irisdesk.synthetic.anatomy import Anatomy
from irisdesk.synthetic.lenses import clear_lens
from irisdesk.synthetic.scene import Lighting, Pose
from irisdesk.synthetic.texture import COLUMNS, ROWS, bump, log_uniform, ramp, smooth_noise, sometimes

_DEPTH = np.linspace(0, 1, ROWS, dtype=np.float32)[:, None]


def any_eye(rng: Generator) -> Anatomy:
    """In near-infrared or visible light, and now and then under a clear contact lens."""
    eye = Anatomy.random(rng)
    eye = replace(
        eye,
        pattern=eye.pattern ** rng.uniform(0.6, 1.3) * np.exp(_stroma(rng)),
        limbal_ring=eye.limbal_ring + sometimes(rng, 0.15, rng.uniform(0, 0.25)),
        skin_level=eye.skin_level * (1 + sometimes(rng, 0.2, rng.uniform(0, 0.8))),
        skin=eye.skin ** (1 + sometimes(rng, 0.2, rng.uniform(0, 2))),
        lens=clear_lens(rng) if rng.random() < 0.12 else None,
    )
    if rng.random() < 0.22:  # visible light: the sclera is white, and a brown iris hardly brighter than its pupil
        iris = log_uniform(rng, 0.08, 0.45)
        return replace(
            eye,
            iris_level=iris,
            pupil_level=min(rng.uniform(0.02, 0.16), 0.85 * iris),
            sclera_level=rng.uniform(0.6, 1),
            skin_level=rng.uniform(0.25, 0.8),
            limbus_softness=log_uniform(rng, 0.03, 0.1),
            sclera=eye.sclera ** rng.uniform(1, 3),
        )
    if rng.random() < 0.03:  # a lamp on the camera's axis lights up the retina
        return replace(eye, pupil_level=eye.iris_level * rng.uniform(1.3, 2.5))
    return eye


def striking_eye(rng: Generator) -> Anatomy:
    """One of the eyes that look most like a lens: pale and boldly marked to the rim, or with a dark limbal ring."""
    eye = replace(any_eye(rng), limbal_ring=rng.uniform(0.05, 0.55), limbus_softness=rng.uniform(0.035, 0.12))
    if rng.random() < 0.25:  # in the infrared, the ring may be all that parts iris from sclera
        return replace(eye, sclera_level=eye.iris_level * rng.uniform(0.8, 1.2))
    iris = log_uniform(rng, 0.14, 0.55)
    return replace(
        eye,
        pattern=eye.pattern ** rng.uniform(0.2, 0.8) * np.exp(_pale_stroma(rng)),
        iris_level=iris,
        pupil_level=iris * rng.uniform(0.05, 0.65),
        sclera_level=max(1.3 * iris, rng.uniform(0.45, 1)),
    )


def any_pose(rng: Generator, centre: complex, radius: float) -> Pose:
    gaze = complex(rng.normal(), 0.7 * rng.normal()) * (0.08 if rng.random() < 0.8 else 0.35)
    return Pose(
        centre=centre,
        radius=radius,
        roll=rng.normal(0, 0.13) + sometimes(rng, 0.05, rng.uniform(-np.pi, np.pi)),
        gaze=gaze * min(1, 0.85 / abs(gaze)),
        dilation=float(np.clip(rng.normal(0.39, 0.11), 0.17, 0.72)),
        openness=rng.uniform(0.7, 1.45) if rng.random() < 0.8 else rng.uniform(0.45, 0.7),
    )


def any_light(rng: Generator) -> Lighting:
    light = Lighting.random(rng)
    if rng.random() < 0.06:  # a ring flash
        ring = rng.uniform(0.04, 0.2) * np.exp(2j * np.pi * np.arange(24) / 24) + complex(*rng.normal(0, 0.06, 2))
        return replace(light, glints=ring, glint_size=rng.uniform(0.01, 0.025))
    return replace(light, glints=light.glints[:0]) if rng.random() < 0.12 else light


def _noise(rng: Generator, down: int, across: int) -> Floats:
    return smooth_noise(rng, (down, across), (ROWS, COLUMNS))


def _wavy(rng: Generator, field: Floats) -> Floats:
    columns = np.arange(COLUMNS, dtype=np.float32) + _noise(rng, 5, 40) * rng.uniform(0.5, 3.5)
    rows = np.broadcast_to(_DEPTH * (ROWS - 1), columns.shape).copy()
    return cv2.remap(field, columns, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)


def _pale_stroma(rng: Generator) -> Floats:
    """Log reflectance of a blue or green iris: bundles of fibres of every width, which part around dark crypts."""
    noise = partial(_noise, rng)
    fibres = sum(noise(int(rng.integers(2, 7)), across) * rng.uniform(0.3, 1) for across in (32, 64, 128, 213, 320))
    crypts = ramp(
        noise(int(rng.integers(3, 7)), int(rng.choice([32, 40, 64]))) + 0.2 * fibres, rng.uniform(0.5, 1.6), 0.8
    )
    marks = _wavy(rng, fibres * log_uniform(rng, 0.04, 0.14) - crypts * bump(_DEPTH, 0.5, 0.35) * rng.uniform(0, 0.6))
    collarette = rng.uniform(0.18, 0.4) + 0.04 * smooth_noise(rng, (1, 32), (1, COLUMNS))
    marks *= 1 - ramp(-_DEPTH, -collarette, 0.15) * rng.uniform(0, 0.5)
    marks += bump(_DEPTH, collarette, rng.uniform(0.03, 0.15)) * (1 + 0.3 * fibres) * rng.uniform(0, 0.35)
    clouds = np.clip(noise(6, int(rng.choice([32, 40, 64]))) + 0.2 * fibres + 0.3, 0, 2)
    marks += (
        clouds
        * bump(_DEPTH, rng.uniform(0.65, 0.8), rng.uniform(0.07, 0.18))
        * sometimes(rng, 0.7, rng.uniform(0, 0.3))
    )
    marks -= np.clip(noise(10, 64) - 2, 0, 1) * sometimes(rng, 0.4, 1.2)  # freckles
    return (marks * (1 - ramp(_DEPTH, rng.uniform(0.82, 0.95), 0.2))).astype(np.float32)


def _stroma(rng: Generator) -> Floats:
    """Log reflectance of what pale and deeply marked irises show: fibres, lace, crypts, furrows and nodules."""

    noise, wavy = partial(_noise, rng), partial(_wavy, rng)
    marks = np.zeros((ROWS, COLUMNS), np.float32)
    zigzag = smooth_noise(rng, (1, int(rng.choice([20, 32, 64]))), (1, COLUMNS)) * rng.uniform(0.02, 0.06)
    collarette = rng.uniform(0.18, 0.45) + zigzag
    fading = np.exp(-rng.uniform(0.2, 2.5) * np.maximum(_DEPTH - collarette, 0)) * (1 - 0.7 * ramp(_DEPTH, 0.9, 0.25))
    if rng.random() < 0.45:
        fibres = wavy(noise(int(rng.integers(3, 8)), int(rng.choice([160, 320]))) + noise(4, 80) * rng.random())
        marks += fibres * fading * np.exp(0.3 * noise(3, 16)) * log_uniform(rng, 0.03, 0.15)
    if rng.random() < 0.3:
        marks += bump(_DEPTH, collarette, rng.uniform(0.02, 0.09)) * (1 + 0.5 * noise(8, 64)) * rng.uniform(0.1, 0.4)
    if rng.random() < 0.35:
        cells = noise(int(rng.integers(8, 22)), int(rng.choice([64, 80, 128])))
        pits = ramp(cells, rng.uniform(0, 0.9), rng.uniform(0.3, 1))
        # Light from one side leaves each pit a bright and a dark wall.
        lace = np.roll(pits, (1, 1), (0, 1)) - np.roll(pits, (-1, -1), (0, 1)) - pits * rng.uniform(0.2, 1.2)
        marks += lace * bump(_DEPTH, collarette - 0.05, rng.uniform(0.15, 0.45)) * log_uniform(rng, 0.1, 0.5)
    if rng.random() < 0.25:
        crypts = ramp(wavy(noise(int(rng.integers(4, 8)), int(rng.choice([40, 64, 80])))), rng.uniform(0.7, 1.6), 0.6)
        marks -= crypts * bump(_DEPTH, collarette + 0.15, 0.35) * rng.uniform(0.15, 0.55)
    if rng.random() < 0.35:
        furrows = np.clip(noise(int(rng.integers(24, 48)), 10) - 0.7, 0, 1) * bump(_DEPTH, 0.72, 0.2)
        marks += furrows * rng.uniform(-0.25, 0.45)
    if rng.random() < 0.2:
        nodules = np.clip(noise(10, int(rng.choice([40, 64, 80]))) - rng.uniform(0, 1), 0, 1.5)
        marks += nodules * bump(_DEPTH, rng.uniform(0.6, 0.8), rng.uniform(0.08, 0.25)) * rng.uniform(0.08, 0.3)
    if rng.random() < 0.25:  # a ring of other colour round the pupil
        marks += ramp(-_DEPTH, -collarette, rng.uniform(0.08, 0.3)) * rng.uniform(-0.4, 0.25)
    return marks.astype(np.float32)
