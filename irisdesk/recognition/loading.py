"""Loads the comparison's kernels in the background. That takes half a second, and several at the very first start."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

import numpy as np

from irisdesk.recognition.comparison import compare
from irisdesk.recognition.template import COLUMNS, FILTERS, RINGS, Template


@cache
def load_kernels() -> Future[object]:
    """The first call starts it. If it fails, the next comparison reports why."""
    bits = np.random.default_rng(0).random((RINGS, FILTERS, COLUMNS)) < 0.5
    template = Template.from_planes(bits, np.ones_like(bits), np.ones_like(bits))
    loader = ThreadPoolExecutor(1, "irisdesk-loading")
    try:
        return loader.submit(compare, template, template)
    finally:
        loader.shutdown(wait=False)
