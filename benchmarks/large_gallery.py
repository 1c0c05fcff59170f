"""Each command and API call on a gallery, from empty to a million eyes: `python -m benchmarks.large_gallery`.

The largest needs 20 GB in the temporary folder.
"""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.made_up import filled
from benchmarks.processes import PASSPHRASE, command
from benchmarks.tables import print_table
from irisdesk import Eye, Gallery, analyse
from irisdesk.formats.images import encode_png
from irisdesk.synthetic import photograph

_SIZES = (0, 100_000, 1_000_000)
_PAIRED_SIZES = (1_000, 10_000)


def commands(path: Path) -> dict[str, float]:
    first, second, backup = (path.with_name(name) for name in ("1.png", "2.png", "backup.irisdb"))
    for take, image in enumerate((first, second)):
        image.write_bytes(encode_png(photograph(1, take=take)))
    arguments = {
        "enroll": (first, "--subject", "A", "--eye", "left"),
        "verify": (second, "--subject", "A"),
        "identify": (second,),
        "gallery list": (),
        "gallery show": ("A",),
        "gallery log": (),
        "gallery export": ("--out", path.with_name("records")),
        "gallery erase": ("A",),
        "gallery check": (),
        "gallery backup": (backup,),
        "gallery restore": (backup,),
        "gallery passphrase": (),
    }
    return {
        name: command(*name.split(), *more, "--gallery", path, IRISDESK_NEW_PASSPHRASE=PASSPHRASE).seconds
        for name, more in arguments.items()
    }


def calls(path: Path) -> dict[str, float]:
    """Once the index is loaded."""
    sample, probe, right = (analyse(photograph(2, *view)) for view in ((Eye.LEFT, 0), (Eye.LEFT, 1), (Eye.RIGHT, 0)))
    left_template, right_template = probe.template, right.template
    assert left_template
    assert right_template
    with Gallery.open(path, PASSPHRASE) as gallery:
        gallery.identify(left_template)
        work: dict[str, Callable[[], object]] = {
            "enroll": lambda: gallery.enroll("B", Eye.LEFT, sample),
            "verify": lambda: gallery.verify(left_template, "B"),
            "identify": lambda: gallery.identify(left_template),
            "identify_both": lambda: gallery.identify_both(left_template, right_template),
            "people.get": lambda: gallery.people.get("B"),
            "people.eyes": lambda: gallery.people.eyes("B"),
            "people.search": lambda: gallery.people.search("nobody"),
            "people.rename": lambda: gallery.people.rename("B", "Renamed"),
            "people.erase": lambda: gallery.people.erase("B"),
        }
        seconds = {}
        for name, call in work.items():
            started = time.perf_counter()
            call()
            seconds[name] = time.perf_counter() - started
    return seconds


def measure(size: int) -> tuple[dict[str, float], dict[str, float]]:
    with tempfile.TemporaryDirectory() as folder:
        path = filled(Path(folder) / "g.irisdb", size)
        return commands(path), calls(path)


def duplicates(size: int) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        run = command("gallery", "duplicates", "--gallery", filled(Path(folder) / "g.irisdb", size))
    return [f"{size:,}", f"{run.seconds:.1f}"]


if __name__ == "__main__":
    by_command, by_call = zip(*map(measure, _SIZES), strict=True)
    sizes = [f"{size:,} eyes" if size else "Empty" for size in _SIZES]
    print_table(
        ["Command, seconds", *sizes],
        ([f"`{name}`", *(f"{one[name]:.1f}" for one in by_command)] for name in by_command[0]),
    )
    print_table(
        ["API call, ms", *sizes],
        ([f"`{name}`", *(f"{1000 * one[name]:,.1f}" for one in by_call)] for name in by_call[0]),
    )
    print_table(["Eyes", "`gallery duplicates`, seconds"], map(duplicates, _PAIRED_SIZES))
