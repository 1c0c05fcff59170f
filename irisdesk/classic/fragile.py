"""Fragile bits, after Hollingsworth, Bowyer and Flynn (IEEE TPAMI 33(12), 2011).

A bit is fragile where its filter response is near zero, and one eye has such bits in much the same places each time.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from irisdesk.classic.bits import LEAST_SHARED, BitCode
from irisdesk.classic.codes import Texture
from irisdesk.classic.waves import log_gabor
from irisdesk.core.arrays import Flags, Floats, Integers

FRAGILE_SHARE = 0.25
HAMMING_WEIGHT = 0.6

Score = Callable[[Floats, Floats], Floats]  # of the Hamming distance and the fragile bit distance
SCORES: dict[str, Score] = {
    "fragile-masked": lambda hamming, _: hamming,
    "fragile-distance": lambda _, fragile: fragile,
    "fragile-sum": lambda hamming, fragile: HAMMING_WEIGHT * hamming + (1 - HAMMING_WEIGHT) * fragile,
    "fragile-product": lambda hamming, fragile: hamming * fragile,
}


@dataclass(frozen=True)
class FragileCode:
    bits: BitCode  # in two parts: masked to the consistent bits, and to all that are visible
    score: Score

    @property
    def reference(self) -> Integers:
        return self.bits.reference

    def distances(self, references: Integers) -> Floats:
        return self.score(*self.both_distances(references))

    def both_distances(self, references: Integers) -> tuple[Floats, Floats]:
        """The Hamming distance and the fragile bit distance, both at the rotation where the first is least."""
        (consistent, visible), (differing, _) = self.bits.counts(references)
        enough = consistent >= LEAST_SHARED * self.bits.size
        hamming = np.where(enough, differing / np.maximum(consistent, 1), np.inf)
        best = np.arange(len(references)), hamming.argmin(axis=1)
        fragile = 1 - consistent[best] / np.maximum(visible[best], 1)
        return np.where(enough[best], hamming[best], np.nan), np.where(enough[best], fragile, np.nan)


def consistent_bits(response: Floats, visible: Flags) -> Flags:
    """The visible bits, less the quarter of them with the weakest response. Ranks settle ties, so it is exact."""
    places = np.flatnonzero(visible)
    weakest = np.argsort(np.abs(response.flat[places]), kind="stable")[: int(FRAGILE_SHARE * len(places))]
    consistent = visible.copy()
    consistent.flat[places[weakest]] = False
    return consistent


def encode(texture: Texture, score: str) -> FragileCode:
    """Masek's code of 10,240 bits, with the real and the imaginary parts ranked apart."""
    responses, visible = log_gabor(texture)
    masks = np.array([[consistent_bits(part, visible) for part in responses], [visible, visible]])
    return FragileCode(BitCode.of(np.array([responses > 0] * 2), masks, step=1, parts=2), SCORES[score])
