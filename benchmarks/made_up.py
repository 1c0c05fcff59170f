"""Templates of eyes that do not exist, quickly and by the million."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from benchmarks.processes import PASSPHRASE
from irisdesk import Gallery, Template, analyse
from irisdesk.recognition import encode
from irisdesk.recognition.template import SECTORS
from irisdesk.station.enrolment import SIDES
from irisdesk.synthetic import photograph

_EYES, _VARIANTS, _BATCH = 24, 32, 4096


def _pool(rng: np.random.Generator) -> list[Template]:
    """Rendered eyes' lids and lashes, over patterns with their spectrum but random phases."""
    pool = []
    for person in range(_EYES):
        found = analyse(photograph(500 + person, openness=rng.uniform(0.6, 1.05))).segmentation
        assert found is not None
        strip, magnitudes = found.strip, np.abs(np.fft.rfft2(found.strip.pattern))
        for _ in range(_VARIANTS):
            pattern = np.fft.irfft2(magnitudes * np.exp(2j * np.pi * rng.random(magnitudes.shape)))
            pool.append(encode(replace(strip, pattern=(pattern * strip.usable).astype(np.float32))))
    return pool


def made_up_templates(count: int, seed: int = 0) -> Iterator[Template]:
    """Each is one rendered eye's visible area, with every sector's bits drawn from a pool and partly inverted."""
    rng = np.random.default_rng(seed)
    pool = _pool(rng)
    words, sectors = np.array([template.words for template in pool]), np.arange(SECTORS)
    for start in range(0, count, _BATCH):
        size = min(_BATCH, count - start)
        eyes = rng.integers(_EYES, size=(size, 1))
        parts = (
            words[eyes * _VARIANTS + rng.integers(_VARIANTS, size=(size, SECTORS)), :, :, sectors]
            .transpose(0, 2, 3, 1)
            .copy()
        )
        # Inverting whole rings of a sector keeps the correlations along them.
        rings = (
            rng.integers(2**64, size=(size, 1, SECTORS), dtype=np.uint64) & np.uint64(0x0101010101010101)
        ) * np.uint64(255)
        parts[:, 0] ^= rings & parts[:, 1]
        yield from (
            Template(part, pool[eye * _VARIANTS].redundancy) for part, eye in zip(parts, eyes[:, 0], strict=True)
        )


def fill(gallery: Gallery, eyes: int) -> None:
    fill_with(gallery, made_up_templates(eyes))


def fill_with(gallery: Gallery, templates: Iterable[Template]) -> None:
    """Two eyes to a person, with IDs from 0000000 up."""
    numbered = enumerate(templates)
    gallery.add_templates((f"{number // 2:07}", SIDES[number % 2], one) for number, one in numbered)


def filled(path: Path, eyes: int) -> Path:
    """A new gallery file, made in another process so that this one stays small."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        pool.submit(_create, path, eyes).result()
    return path


def _create(path: Path, eyes: int) -> None:
    with Gallery.open(path, PASSPHRASE, create=True) as gallery:
        fill(gallery, eyes)
