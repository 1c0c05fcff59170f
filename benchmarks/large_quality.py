"""`irisdesk quality` on a folder as it grows tenfold: `python -m benchmarks.large_quality DATA`."""

import tempfile
from itertools import cycle, islice
from pathlib import Path

from benchmarks.real import data_folder, entries_of
from benchmarks.speed import command
from benchmarks.tables import print_table


def timed(data: Path, count: int) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        for number, entry in enumerate(islice(cycle(entries_of(data, "casia-lamp")), count)):
            Path(folder, f"{number}.jpg").symlink_to(entry.path.resolve())
        seconds, megabytes = command("quality", folder, "--json")
    return [f"{count:,}", f"{count / seconds:.0f}", f"{megabytes:.0f}"]


if __name__ == "__main__":
    source = data_folder(__doc__)
    print_table(["Images", "Images a second", "Peak MB"], (timed(source, count) for count in (5_000, 50_000)))
