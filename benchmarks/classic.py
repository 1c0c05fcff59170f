"""Error rates and speed of the classic algorithms: `python -m benchmarks.classic DATA`."""

import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.real import SETS, data_folder, entries_of, percent
from benchmarks.tables import print_table
from irisdesk import classic
from irisdesk.analysis import analyse
from irisdesk.evaluation import Method, evaluate_methods
from irisdesk.evaluation.methods import SEGMENTERS
from irisdesk.vision import Strip

SUBSET = 300
_TIMED_SET, _TIMED_IMAGES = "casia-lamp", 200


def print_errors(data: Path, methods: Sequence[Method], images: int | None, fmr: float) -> None:
    def column(name: str) -> list[str]:
        rates = [one.rates for one in evaluate_methods(entries_of(data, name)[:images], methods)]
        return [f"{percent(one.eer)} / {percent(one.fnmr_at(fmr))}" for one in rates]

    names = [f"`{method.name}`" for method in methods]
    print_table(["Method", *(f"`{name}`" for name in SETS)], zip(names, *map(column, SETS), strict=True))


def timed(work: Callable[[Any], Any], inputs: Sequence[Any]) -> tuple[list[Any], float]:
    """The results, and the CPU seconds for each once the kernels are loaded."""
    work(inputs[0])
    start = time.process_time()
    results = [work(one) for one in inputs]
    return results, (time.process_time() - start) / len(inputs)


def speeds(data: Path) -> Iterable[list[object]]:
    analysed = [analyse(entry.path) for entry in entries_of(data, _TIMED_SET)[:_TIMED_IMAGES]]
    strips = [one.segmentation.strip for one in analysed if one.segmentation]
    for name, encoder in classic.ENCODERS.items():
        codes, encoding = timed(partial(_encode, encoder), strips)
        classic.all_pairs(codes[:2])
        start = time.process_time()
        classic.all_pairs(codes)
        pairs_a_second = len(codes) * (len(codes) + 1) / 2 / (time.process_time() - start)
        yield [f"`{name}` encoder", f"{1000 * encoding:.1f}", f"{float(f'{pairs_a_second:.2g}'):,.0f}"]
    for name, segmenter in classic.SEGMENTERS.items():
        yield [f"`{name}` segmenter", f"{1000 * timed(segmenter, [one.image for one in analysed])[1]:.1f}", ""]


def _encode(encoder: Callable[[classic.Texture], classic.Code], strip: Strip) -> classic.Code:
    return encoder(classic.Texture(strip.intensity, strip.usable))


if __name__ == "__main__":
    folder = data_folder(__doc__)
    print("EER / FNMR at an FMR of 0.01%, on every image")
    print_errors(folder, Method.combine(classic.ENCODERS), None, 1e-4)
    print(f"EER / FNMR at an FMR of 0.1%, on each set's first {SUBSET} images")
    print_errors(folder, Method.combine(["masek"], SEGMENTERS), SUBSET, 1e-3)
    print_table(["Step", "ms an image", "Pairs a second"], speeds(folder))
