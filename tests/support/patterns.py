"""Simulated eyes in a shared lens, or behind a dirty window."""

from functools import cache

import numpy as np

from benchmarks.patterns import TUNED_ON
from irisdesk import analyse
from tests.support.eyes import seen

LENS, DIRT = "Lens, half opaque", "Mottle 8%"
CHIN_REST = {"centre": 320 + 240j, "radius": 110, "dilation": 0.4, "roll": 0}


@cache
def seen_through(family, person, take=0, **pose):
    clean = seen(person, take=take, **pose)
    spoil = TUNED_ON[family] if isinstance(family, str) else family
    pixels = spoil(clean.image, clean.segmentation, np.random.default_rng(person))
    return analyse(np.clip(pixels, 0, 255).astype(np.uint8))
