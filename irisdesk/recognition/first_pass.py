"""Scans coarse sketches with FAISS, which looks up four bits of 32 eyes in one instruction."""

from collections.abc import Iterator
from contextlib import contextmanager

import faiss
import numpy as np

from irisdesk.core.arrays import Floats, Integers
from irisdesk.recognition.sketch import COARSE_BITS

_SIGNS = (np.arange(16)[:, None] >> np.arange(4) & 1).astype(np.float32) * 2 - 1
_QUERIES_IN_PAIRS = 0x22  # which fit the registers of AVX2; FAISS's own choice takes a fifth longer


@contextmanager
def _one_thread() -> Iterator[None]:
    """OpenMP's threads spin while they wait, so callers bring their own. The setting is this thread's alone."""
    before = faiss.omp_get_max_threads()
    faiss.omp_set_num_threads(1)
    try:
        yield
    finally:
        faiss.omp_set_num_threads(before)


class FirstPass:
    """A product quantiser that needs no training: its 16 centroids are all the ways to sign four values."""

    def __init__(self, coarse: Integers) -> None:
        plain = faiss.IndexPQ(COARSE_BITS, COARSE_BITS // 4, 4, faiss.METRIC_INNER_PRODUCT)
        faiss.copy_array_to_vector(np.tile(_SIGNS.ravel(), COARSE_BITS // 4), plain.pq.centroids)
        plain.is_trained = True
        with _one_thread():
            plain.add_sa_codes(np.ascontiguousarray(coarse).view(np.uint8))
            self._index = faiss.IndexPQFastScan(plain)
        self._index.orig_codes = None  # which would point into `plain`
        self._index.qbs = _QUERIES_IN_PAIRS

    def __len__(self) -> int:
        return int(self._index.ntotal)

    def add(self, coarse: Integers) -> None:
        """For a few at a time: each takes fifty times as long as in a new `FirstPass`."""
        bits = np.unpackbits(np.ascontiguousarray(coarse).view(np.uint8), axis=1, bitorder="little")
        with _one_thread():
            self._index.add(bits.astype(np.float32) * 2 - 1)

    def best(self, queries: Floats, count: int) -> Integers:
        """For each query, the places of the sketches that agree with it most; -1 where there is none."""
        with _one_thread():
            return self._index.search(queries, min(count, len(self)))[1]
