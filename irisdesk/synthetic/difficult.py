"""The eyes that are hardest to match: smooth dark irises, behind hanging lashes and the cornea's reflections."""

from dataclasses import replace
from functools import partial

import numpy as np
from numpy.random import Generator

from irisdesk.core.arrays import Floats
from irisdesk.synthetic.anatomy import Anatomy
from irisdesk.synthetic.scene import Lighting
from irisdesk.synthetic.texture import COLUMNS, ROWS, bump, log_uniform, ramp, smooth_noise, sometimes

_DEPTH = np.linspace(0, 1, ROWS, dtype=np.float32)[:, None]


def dark_eye(rng: Generator) -> Anatomy:
    """A brown eye in the near infrared."""
    eye = Anatomy.random(rng)
    return replace(eye, pattern=np.exp(_velvet(rng)), pupil_level=eye.iris_level * rng.uniform(0.03, 0.35))


def awkward_light(rng: Generator) -> Lighting:
    return replace(
        Lighting.random(rng),
        streaks=sometimes(rng, 0.6, rng.choice([-1, 1]) * log_uniform(rng, 0.02, 0.22)),
        sparkles=int(sometimes(rng, 0.25, log_uniform(rng, 3, 60))),
    )


def _velvet(rng: Generator) -> Floats:
    """Log reflectance of a thick stroma: a faint mottle, with small pits and folds inside the collarette."""
    noise = partial(smooth_noise, rng, shape=(ROWS, COLUMNS))
    collarette = rng.uniform(0.18, 0.42) + 0.035 * smooth_noise(rng, (1, 32), (1, COLUMNS))
    inner = 1 - ramp(_DEPTH, collarette + 0.08, rng.uniform(0.1, 0.5))

    # Specks are round on the eye, so more of them fit around an outer ring.
    mottle = noise((48, 160)) * inner + noise((48, 320)) * (1 - inner)
    mottle = mottle * rng.uniform(0.4, 1.2) + noise((28, 160)) * rng.uniform(0.5, 1)
    mottle += noise((16, 80)) * rng.uniform(0.3, 0.9) + noise((8, 40)) * rng.uniform(0.2, 0.8)
    folds = noise((int(rng.integers(8, 16)), int(rng.choice([128, 160])))) * inner * rng.uniform(0, 1.5)
    marks = (mottle * (1 + inner * rng.uniform(0, 1.2)) + folds) * log_uniform(rng, 0.005, 0.024)

    for _ in range(2):
        relief = noise((int(rng.integers(14, 40)), int(rng.choice([80, 128, 160]))))
        where = bump(_DEPTH, collarette * rng.uniform(0.4, 1.2), rng.uniform(0.12, 0.35))
        marks -= np.clip(relief + 1.3 * where - rng.uniform(2.1, 3), 0, 1) * log_uniform(rng, 0.08, 0.45)
    furrows = np.clip(noise((int(rng.integers(28, 48)), 16)) - 0.9, 0, 1) * bump(_DEPTH, 0.72, 0.18)
    marks += furrows * sometimes(rng, 0.5, rng.uniform(-0.1, 0.14))
    marks -= np.clip(noise((16, 80)) - 2.1, 0, 1) * sometimes(rng, 0.4, rng.uniform(0.05, 0.4))  # freckles
    marks *= 1 - ramp(_DEPTH, rng.uniform(0.8, 0.95), 0.3) * rng.uniform(0.3, 0.9)  # the cornea clouds at its rim

    marks += rng.uniform(-0.2, 0.12) * ramp(-_DEPTH, -collarette, 0.15) + rng.uniform(-0.3, 0.2) * (_DEPTH - 0.5)
    ruff = rng.uniform(0.005, 0.035) * np.exp(0.4 * smooth_noise(rng, (1, 128), (1, COLUMNS)))
    return (marks - bump(_DEPTH, 0, ruff) * rng.uniform(0, 0.6)).astype(np.float32)
