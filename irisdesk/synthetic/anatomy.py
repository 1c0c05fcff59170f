"""What stays the same about one eye from picture to picture. Lengths are in iris radii."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.random import Generator

from irisdesk.core.arrays import Floats
from irisdesk.synthetic.hair import Strands, random_brow, random_lashes
from irisdesk.synthetic.texture import iris_pattern, log_uniform, smooth_noise
from irisdesk.vision.cornea import USUAL_RECESS

# Distances from a lid's edge at which its shading is tabulated; positive is on the skin.
LID_DISTANCES = np.linspace(-2, 6, 1024, dtype=np.float32)
LENS_RADII = np.linspace(0.25, 1.3, 128, dtype=np.float32)[:, None]


@dataclass(frozen=True)
class Lid:
    """An arch between the corners of the eye, and the shading on both sides of its edge."""

    height: float
    skew: float
    roundness: float
    shading: Floats
    lashes: Strands

    def arch(self, along: Floats) -> Floats:
        """0 at the corners (`along` -1 and 1), about 1 in the middle, negative beyond them."""
        squared = np.minimum(along * along, 1.7)
        return (1 - squared) * (1 + self.roundness * squared + self.skew * np.clip(along, -1, 1))


@dataclass(frozen=True)
class ContactLens:
    """It lies on the cornea, so nothing on it moves with the pupil. Rows run outwards over `LENS_RADII`."""

    ink: Floats  # 0-1: how far the print hides the eye
    tone: Floats  # the print's reflectance
    edge: Floats  # brightens or darkens whatever is under the lens's own edge
    offset: complex  # from the iris's centre


@dataclass(frozen=True)
class Anatomy:
    pattern: Floats
    stretch: Floats  # 2 x rows x columns: how the pattern departs from a rubber sheet as it dilates
    pupil_level: float
    iris_level: float
    sclera_level: float
    skin_level: float
    limbus_softness: float
    limbal_ring: float
    iris_aspect: float
    pupil_offset: complex
    pupil_harmonics: Floats  # complex amplitudes of harmonics 2, 3, ...
    corners: tuple[complex, complex]
    upper: Lid
    lower: Lid
    brow: Strands
    skin: Floats
    sclera: Floats
    lens: ContactLens | None = None
    recess: float = USUAL_RECESS  # of the iris behind the limbus; negative where it bulges forward

    @classmethod
    def random(cls, rng: Generator) -> Self:
        pattern = iris_pattern(rng)
        iris = rng.uniform(0.16, 0.62)
        sclera = iris * log_uniform(rng, 1.04, 2.6 if iris < 0.35 else 1.5)
        half_width, shift = rng.uniform(1.8, 3), rng.uniform(-0.3, 0.3)
        harmonics = rng.normal(size=5) + 1j * rng.normal(size=5)
        return cls(
            pattern=pattern,
            stretch=_stretch(rng, pattern.shape),
            pupil_level=iris * (rng.uniform(0.02, 0.4) if rng.random() < 0.88 else rng.uniform(0.4, 0.8)),
            iris_level=iris,
            sclera_level=sclera,
            skin_level=sclera * log_uniform(rng, 0.7, 1.6),
            limbus_softness=log_uniform(rng, 0.025, 0.14),
            limbal_ring=rng.uniform(-0.08, 0.28),
            iris_aspect=rng.uniform(0.93, 1.03),
            pupil_offset=complex(*rng.normal(0, 0.035, 2)),
            pupil_harmonics=harmonics * [0.018, 0.006, 0.004, 0.002, 0.002] * log_uniform(rng, 0.4, 2),
            corners=(
                complex(shift - half_width, rng.uniform(-0.1, 0.6)),
                complex(shift + half_width, rng.uniform(-0.1, 0.6)),
            ),
            upper=_random_lid(rng, upper=True),
            lower=_random_lid(rng, upper=False),
            brow=random_brow(rng),
            skin=_skin(rng),
            sclera=_sclera(rng),
        )


def _stretch(rng: Generator, shape: tuple[int, int]) -> Floats:
    depth = np.linspace(0, 1, shape[0], dtype=np.float32)[:, None]
    radial = (rng.uniform(-0.1, 0.7) + 0.3 * smooth_noise(rng, (2, 8), shape)) * depth * (1 - depth)
    return np.stack([radial * 2, 0.06 * smooth_noise(rng, (2, 8), shape)]).astype(np.float32)


def _random_lid(rng: Generator, upper: bool) -> Lid:
    def band(centre: float, width: float) -> Floats:
        return np.exp(-(((LID_DISTANCES - centre) / width) ** 2))

    on_eyeball = LID_DISTANCES < 0
    shadow = rng.uniform(0, 0.6 if upper else 0.2) * band(0, log_uniform(rng, 0.06, 0.6))
    shading = 1 - shadow * on_eyeball
    shading *= 1 - rng.uniform(0, 0.5) * rng.random() * band(0, rng.uniform(0.015, 0.04))
    margin = rng.uniform(0.04, 0.14) if upper else rng.uniform(0.08, 0.3)
    shading *= 1 + rng.uniform(-0.25, 0.25) * band(margin / 2, margin / 2) * ~on_eyeball
    liner = rng.uniform(0, 0.85) * rng.random() if upper else rng.uniform(0, 0.6) * rng.random() ** 3
    shading *= 1 - liner * band(margin * rng.uniform(0.3, 1.3), rng.uniform(0.04, 0.2))
    # Skin curves into the eye, so next to the lid's edge it can be as dark as the iris.
    shading *= 1 - rng.uniform(0, 0.4) * band(0, rng.uniform(0.15, 0.9)) * ~on_eyeball
    for _ in range(rng.integers(0, 4)):
        crease = band(rng.uniform(0.2, 1.3), log_uniform(rng, 0.02, 0.2))
        shading *= 1 - rng.uniform(-0.15, 0.5 if upper else 0.2) * crease
    return Lid(
        height=rng.uniform(0.8, 1.5) if upper else rng.uniform(0.45, 1.05),
        skew=rng.uniform(-0.35, 0.35),
        roundness=rng.uniform(-0.25, 0.5),
        shading=shading.astype(np.float32),
        lashes=random_lashes(rng, upper, margin),
    )


def _skin(rng: Generator) -> Floats:
    shape = (192, 192)
    grain = smooth_noise(rng, (128, int(rng.choice([48, 64, 96]))), shape)
    skin = 1 + grain * log_uniform(rng, 0.004, 0.05) + smooth_noise(rng, (24, 12), shape) * 0.015
    if rng.random() < 0.35:
        oily = np.clip(smooth_noise(rng, (8, 4), shape), 0, 1)
        skin += np.clip(grain - 0.8, 0, 1) * oily * rng.uniform(0.1, 0.8)
    return skin


def _sclera(rng: Generator) -> Floats:
    shape = (96, 96)
    veins = np.exp(-30 * smooth_noise(rng, (16, 8), shape) ** 2) * rng.uniform(0, 0.1) * rng.random()
    return 1 - veins + smooth_noise(rng, (6, 6), shape) * rng.uniform(0, 0.06)
