"""The detector of Al-Azzawi (2022), kept as a baseline to measure the default against."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import cv2
import numpy as np
import pywt

from irisdesk.core.arrays import Floats
from irisdesk.vision import Segmentation
from irisdesk.vision.resample import shrink

_SIZE, _LEVELS, _BLOCK = 256, 3, 8
_SOBEL_0 = np.array([[-1, 0, 1], [-2, 0, 2], [-1, 0, 1]], np.float32)
_SOBEL_45 = np.array([[0, 1, 2], [-1, 0, 1], [-2, -1, 0]], np.float32)
_SOBELS = (_SOBEL_0, _SOBEL_45, _SOBEL_0.T, np.fliplr(_SOBEL_45))
_DCT = cv2.dct(np.eye(_BLOCK, dtype=np.float32), flags=cv2.DCT_ROWS)


@dataclass(frozen=True)
class SupportVectorMachine:
    """A support vector machine with a radial basis kernel, as plain arrays."""

    mean: Floats
    scale: Floats  # the kernel's width is folded in
    vectors: Floats
    weights: Floats
    bias: Floats

    def suspicion(self, features: Floats) -> float:
        """Positive for an attack."""
        offsets = self.vectors - (features - self.mean) / self.scale
        return float(self.weights @ np.exp(-np.einsum("ij,ij->i", offsets, offsets)) + self.bias)


@cache
def _machine() -> SupportVectorMachine:
    with (files("irisdesk") / "resources" / "presentation-baseline.npz").open("rb") as file, np.load(file) as arrays:
        return SupportVectorMachine(**arrays)


def suspicion(found: Segmentation) -> float:
    return _machine().suspicion(describe(found))


def describe(found: Segmentation) -> Floats:
    image = _wiener(shrink(found.detail.pixels, (_SIZE, _SIZE)))
    return np.log(np.array([*_wavelets(image), *_gradients(image), *_key_points(image)], np.float32) + 1e-3)


def _wiener(image: Floats) -> Floats:
    mean = cv2.blur(image, (3, 3))
    variance = np.maximum(cv2.blur(image * image, (3, 3)) - mean * mean, 1e-6)
    return mean + (image - mean) * np.maximum(1 - np.median(variance) / variance, 0)


def _wavelets(image: Floats) -> list[float]:
    """Energy, entropy, mean absolute value and scale-averaged power of each shift-invariant Haar band."""
    _, *levels = pywt.swt2(image, "haar", _LEVELS, trim_approx=True)
    bands = [(2.0**scale, band) for scale, level in enumerate(reversed(levels), 1) for band in level]
    energies = np.array([np.mean(band * band) + 1e-9 for _, band in bands])
    powers = energies / [scale for scale, _ in bands]
    shares = [band * band / (energy * band.size) + 1e-12 for (_, band), energy in zip(bands, energies, strict=True)]
    entropies = [-np.sum(share * np.log2(share)) for share in shares]
    return [*energies, *entropies, *(np.abs(band).mean() for _, band in bands), *(powers / powers.sum())]


def _gradients(image: Floats) -> list[float]:
    """For each direction: the variance within blocks, and the DCT energy of edges in them."""
    features = []
    for kernel in _SOBELS:
        blocks = cv2.filter2D(image, -1, kernel).reshape(-1, _BLOCK, _SIZE // _BLOCK, _BLOCK).transpose(0, 2, 1, 3)
        variances, spectra = blocks.var(axis=(2, 3)), np.square(_DCT.T @ blocks @ _DCT)
        edges = spectra[..., 0, 1:].sum() + spectra[..., 1:, 0].sum()
        features += [variances.mean(), np.median(variances), edges / variances.size, edges / (spectra.sum() + 1e-6)]
    return features


def _key_points(image: Floats) -> list[float]:
    points = cv2.SIFT.create(contrastThreshold=0.02).detect(np.clip(image, 0, 255).astype(np.uint8))
    facts = np.array([(point.size, 100 * point.response) for point in points] or [(0, 0)])
    return [len(points) + 1, *facts.mean(axis=0), *facts.std(axis=0)]
