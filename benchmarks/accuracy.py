"""Error rates, and overlap with the public masks: `python -m benchmarks.accuracy DATA`."""

from pathlib import Path
from statistics import fmean

import numpy as np

from benchmarks.real import SETS, data_folder, entries_of, percent
from benchmarks.tables import print_table
from irisdesk.analysis.batches import Analysed, analyse_each
from irisdesk.evaluation import evaluate
from irisdesk.formats.images import read_image


def error_rates(data: Path, name: str) -> list[object]:
    evaluation = evaluate(entries_of(data, name))
    metrics = evaluation.metrics()
    rates = (metrics["eer"], evaluation.rates.fnmr[evaluation.rates.fmr <= 1e-4].min(), metrics["fnmr_at_threshold"])
    usable = (metrics["usable_images"] / metrics["images"], metrics["usable_fnmr_at_threshold"])
    return [
        name,
        metrics["images"],
        metrics["genuine_pairs"],
        *map(percent, (*rates, *usable)),
        metrics["false_matches"],
    ]


def mask_overlap(data: Path) -> float:
    def overlap(result: Analysed) -> float:
        public = read_image(data / "casia-interval-masks" / f"{result.entry.path.stem}.tiff") > 127
        found = result.best.segmentation if result.best else None
        mask = found.mask(keep_lashes=True) if found else np.zeros_like(public)
        return (mask & public).sum() / (mask | public).sum()

    return fmean(analyse_each(entries_of(data, "casia-interval"), overlap))


if __name__ == "__main__":
    folder = data_folder(__doc__)
    header = [
        "Set",
        "Images",
        "Genuine pairs",
        "EER",
        "FNMR at FMR 0.01%",
        "FNMR at the default",
        "Usable",
        "FNMR if usable",
        "False matches",
    ]
    print_table(header, (error_rates(folder, name) for name in SETS))
    print(f"Mean IoU with the public masks: {mask_overlap(folder):.4f}")
