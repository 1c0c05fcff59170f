"""What the benchmarks on real eyes share. DATA holds one folder for each set, with a `manifest.csv`."""

import argparse
import csv
import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from irisdesk import Template
from irisdesk.analysis.batches import analyse_each
from irisdesk.core.arrays import Flags, Floats, Integers
from irisdesk.formats.manifest import Entry, read_manifest

SETS = ("casia-lamp", "casia-interval", "iitd", "mmu1", "casia1", "casia-thousand")


@dataclass(frozen=True)
class RealSet:
    entries: list[Entry]
    templates: list[Template]
    identities: Integers
    usable: Flags
    scores: Floats


def data_folder(description: str | None) -> Path:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, metavar="DATA")
    return parser.parse_args().data


def entries_of(data: Path, name: str) -> list[Entry]:
    return read_manifest(data / name / "manifest.csv")


def load(data: Path, name: str) -> RealSet:
    """The images of a set that give a template."""
    listed = entries_of(data, name)
    found = analyse_each(listed, lambda result: (best.template, best.quality) if (best := result.best) else None)
    rows = [
        (entry, one[0], one[1].usable, one[1].score) for entry, one in zip(listed, found, strict=True) if one and one[0]
    ]
    entries, templates, usable, scores = (list(column) for column in zip(*rows, strict=True))
    identities = np.unique([f"{entry.subject}/{entry.eye}" for entry in entries], return_inverse=True)[1]
    return RealSet(entries, templates, identities, np.array(usable), np.array(scores))


def percent(rate: float | None) -> str:
    return "-" if rate is None else f"{100 * rate:.2f}"


def write_manifest(path: Path, data: Path, images: int, sets: Sequence[str] = SETS) -> Path:
    """The sets are listed again under new subject names until there are images enough. Sessions alternate."""
    entries = (
        (f"{copy}/{name}", entry) for copy in itertools.count() for name in sets for entry in entries_of(data, name)
    )
    rows = (
        (entry.path.resolve(), f"{prefix}/{entry.subject}", entry.eye, number % 2)
        for number, (prefix, entry) in enumerate(itertools.islice(entries, images))
    )
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("path", "subject", "eye", "session"), *rows])
    return path
