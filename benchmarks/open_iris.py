"""Prints open-iris's comparisons a second over ±21°, for `kernel.py`.

Run it in an environment of its own that holds open-iris 1.11.2; see docs/benchmarks.md.
"""

import time

import numpy as np
from iris import HammingDistanceMatcher, IrisTemplate

_SHAPE, _PAIRS = (16, 256, 2), 600


def template(rng: np.random.Generator) -> IrisTemplate:
    codes, masks = ([rng.random(_SHAPE) < share for _ in range(2)] for share in (0.5, 0.8))
    return IrisTemplate(iris_codes=codes, mask_codes=masks, iris_code_version="v0.1")


if __name__ == "__main__":
    generator, matcher = np.random.default_rng(0), HammingDistanceMatcher(rotation_shift=15)
    probe, *others = (template(generator) for _ in range(_PAIRS + 1))
    started = time.process_time()
    for other in others:
        matcher.run(probe, other)
    print(f"{_PAIRS / (time.process_time() - started):.0f}")
