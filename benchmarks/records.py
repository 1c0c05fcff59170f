"""Whether each ISO image type still matches its source, and samples open: `python -m benchmarks.records DATA`."""

from pathlib import Path

import numpy as np

from benchmarks.real import data_folder, entries_of
from benchmarks.tables import print_table
from irisdesk import analyse, compare
from irisdesk.exchange.output import Output
from irisdesk.formats.records import RECORD_SUFFIXES, Picture, read_pictures, read_record

_SETS, _IMAGES_A_SET = ("casia-lamp", "casia-interval", "iitd", "mmu1"), 10
_SAMPLES = ("iso-nist", "iso-mosip", "ansi-nist", "iso-39794", "iso-padded")


def round_trip(paths: list[Path], image_type: int) -> list[object]:
    results = []
    for source in map(analyse, paths):
        (picture,) = read_record(Output(".iso", image_type, "jp2").encode(Picture(source.image), source, cut=False))
        results.append(compare(source.template, analyse(picture.pixels).template))
    distances = [result.rank for result in results]
    matched = f"{sum(result.match for result in results)} of {len(results)}"
    return [image_type, matched, f"{np.median(distances):.3f}", f"{max(distances):.3f}"]


if __name__ == "__main__":
    data = data_folder(__doc__)
    sets = [entries_of(data, name) for name in _SETS]
    chosen = [one[step * len(one) // _IMAGES_A_SET].path for one in sets for step in range(_IMAGES_A_SET)]
    header = ["Type", "Match", "Median distance", "Greatest distance"]
    print_table(header, (round_trip(chosen, image_type) for image_type in (2, 3, 7)))
    records = [path for name in _SAMPLES for path in (data / name).rglob("*") if path.suffix in RECORD_SUFFIXES]
    print(f"{len(records)} sample records open, with {sum(len(read_pictures(path)) for path in records)} images")
