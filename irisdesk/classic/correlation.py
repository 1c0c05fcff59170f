"""Wildes's matcher: bands of a Laplacian-of-Gaussian pyramid, compared by normalised correlation."""

from dataclasses import dataclass

import numpy as np

from irisdesk.classic.codes import Texture, box_mean, filtered, gaussian, turned
from irisdesk.core.arrays import Floats

_BANDS = ((1.4, 4), (2.8, 8), (5.6, 16))  # the Gaussian's sigma, and pixels between samples
_STEP = 2
_BLOCK = 4  # samples
_LEAST_SHARED = 0.02


@dataclass(frozen=True)
class Pyramid:
    bands: tuple[Floats, ...]  # each at every column, and exactly 0 where hidden

    @property
    def reference(self) -> Floats:
        return np.concatenate([band[:, ::stride].ravel() for band, (_, stride) in zip(self.bands, _BANDS, strict=True)])

    def distances(self, references: Floats) -> Floats:
        """Half of one minus the mean of the bands' correlations, each weighed by its number of samples."""
        probes = np.hstack(
            [
                (rotations := turned(band, stride, _STEP)).reshape(len(rotations), -1)
                for band, (_, stride) in zip(self.bands, _BANDS, strict=True)
            ]
        ).T.astype(np.float32)
        others = references.astype(np.float32)
        seen, others_seen = (probes != 0).astype(np.float32), (others != 0).astype(np.float32)
        # Each side's energy counts only where the other side is visible too.
        energy = np.sqrt((np.square(others) @ seen) * (others_seen @ np.square(probes)))
        correlation = (others @ probes) / np.maximum(energy, 1e-6)
        correlation[energy < _LEAST_SHARED * len(probes)] = np.nan
        return np.clip(0.5 - 0.5 * np.fmax.reduce(correlation, axis=1), 0, 1)


def encode(texture: Texture) -> Pyramid:
    bands = []
    for sigma, stride in _BANDS:
        smooth = gaussian(sigma)
        bend = np.convolve(smooth, [1, -2, 1])
        band = filtered(texture.contrast, bend, smooth) + filtered(texture.contrast, smooth, bend)
        # Wildes correlates small blocks apart, so that no part of the iris outweighs the rest.
        band /= np.sqrt(box_mean(np.square(band), _BLOCK * stride, _BLOCK * stride) + 1e-9)
        bands.append((band * texture.clear(stride, stride))[stride // 2 :: stride].astype(np.float32))
    return Pyramid(tuple(bands))
