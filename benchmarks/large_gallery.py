"""Each command and API call on a gallery, from empty to a million eyes: `python -m benchmarks.large_gallery`.

The largest needs 20 GB in the temporary folder.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.made_up import filled
from benchmarks.processes import PASSPHRASE, command
from benchmarks.tables import print_table
from irisdesk import Eye, Gallery, analyse
from irisdesk.formats.images import encode_png
from irisdesk.synthetic import photograph

_SIZES = (0, 100_000, 1_000_000)
_PAIRED_SIZES = (1_000, 10_000)
_STATION_PAUSE_S = 0.5
_DUPLICATES_FOR_S = 60  # the search goes on alike for hours


class Upkeep(NamedTuple):
    cpu_seconds: float
    longest_wait: float


def commands(path: Path) -> dict[str, float]:
    first, second = (path.with_name(name) for name in ("1.png", "2.png"))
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
    }
    return {name: command(*name.split(), *more, "--gallery", path).seconds for name, more in arguments.items()}


def upkeep(path: Path) -> Iterator[tuple[str, Upkeep]]:
    """Each command runs beside a station, which is this process. The new passphrase is the old, so that it goes on."""
    backup, bundle = path.with_name("backup.irisdb"), path.with_name("all.irisbundle")
    passphrases = {f"IRISDESK_{kind}PASSPHRASE": PASSPHRASE for kind in ("", "NEW_", "BUNDLE_")}
    probe = analyse(photograph(3, take=1)).template

    def beside_the_station(name: str, *more: object) -> tuple[str, Upkeep]:
        arguments = [sys.executable, "-m", "irisdesk", "gallery", name, *map(str, more), "--gallery", str(path)]
        started, used, longest = time.perf_counter(), _commands_cpu_seconds(), 0.0
        with subprocess.Popen(arguments, env=os.environ | passphrases, stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                asked = time.perf_counter()
                assert station.identify(probe).subject == "Regular"
                longest = max(longest, time.perf_counter() - asked)
                if name == "duplicates" and asked - started > _DUPLICATES_FOR_S:
                    process.terminate()
                time.sleep(_STATION_PAUSE_S)
        assert process.returncode == 0 or name == "duplicates", name
        return name, Upkeep(_commands_cpu_seconds() - used, longest)

    with Gallery.open(path, PASSPHRASE) as station:
        for person, subject in enumerate(("Regular", "Renamed", "Erased"), 3):
            assert station.enroll(subject, Eye.LEFT, analyse(photograph(person))).enrolled
        yield beside_the_station("backup", backup)
        station.people.rename("Renamed", "Newer")
        assert station.enroll("Newcomer", Eye.LEFT, analyse(photograph(6))).enrolled
        yield beside_the_station("erase", "Erased")
        yield beside_the_station("restore", backup, "--discard-newer")
        backup.unlink()
        yield beside_the_station("check")
        yield beside_the_station("send", bundle)
        bundle.unlink()
        yield beside_the_station("passphrase")
        yield beside_the_station("duplicates")


def _commands_cpu_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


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


def measure(size: int) -> tuple[dict[str, float], dict[str, float], dict[str, Upkeep]]:
    with tempfile.TemporaryDirectory() as folder:
        path = filled(Path(folder) / "g.irisdb", size)
        return commands(path), calls(path), dict(upkeep(path))


def duplicates(size: int) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        run = command("gallery", "duplicates", "--gallery", filled(Path(folder) / "g.irisdb", size))
    return [f"{size:,}", f"{run.seconds:.1f}"]


if __name__ == "__main__":
    by_command, by_call, by_upkeep = zip(*map(measure, _SIZES), strict=True)
    sizes = [f"{size:,} eyes" if size else "Empty" for size in _SIZES]
    print_table(
        ["Command, seconds", *sizes],
        ([f"`{name}`", *(f"{one[name]:.1f}" for one in by_command)] for name in by_command[0]),
    )
    print_table(
        ["API call, ms", *sizes],
        ([f"`{name}`", *(f"{1000 * one[name]:,.1f}" for one in by_call)] for name in by_call[0]),
    )
    print_table(
        ["Upkeep: CPU seconds, and a station's longest wait", *sizes],
        (
            [f"`gallery {name}`", *(f"{one[name].cpu_seconds:.0f}, {one[name].longest_wait:.1f}" for one in by_upkeep)]
            for name in by_upkeep[0]
        ),
    )
    print_table(["Eyes", "`gallery duplicates`, seconds"], map(duplicates, _PAIRED_SIZES))
