"""The speeds that a laptop must reach, with AVX2 alone: `python -m benchmarks.targets DATA [--beside CHECKOUT]`.

It needs a display. The versions take turns at each row, on the same inputs.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from benchmarks.avx2 import only_avx2
from benchmarks.processes import PASSPHRASE
from benchmarks.real import entries_of, write_manifest
from benchmarks.tables import print_table
from irisdesk.cameras import SimulatedCamera
from irisdesk.cameras.simulated import Scene
from irisdesk.core.eyes import Eye
from irisdesk.runtime.native import NATIVE_SETTINGS
from irisdesk.synthetic import photograph

_SET, _IMAGES, _EYES = "casia-lamp", 989, 10_000
_PROBES = Path(__file__).with_name("probes.py").resolve()
# An installed copy has its bytecode, and a user's script has no limit on threads.
_UNSET = {"PYTHONDONTWRITEBYTECODE", "OMP_NUM_THREADS", *NATIVE_SETTINGS}


class Inputs:
    def __init__(self, data: Path, folder: Path) -> None:
        self.paths = [entry.path.resolve() for entry in entries_of(data, _SET)[::5]]
        self.manifest = write_manifest(folder / "eyes.csv", data, _IMAGES, [_SET])
        self.portrait, self.one_eye, self.two_eyes = folder / "portrait.png", folder / "one.npy", folder / "two.npy"
        cv2.imwrite(str(self.portrait), photograph(1, Eye.LEFT))
        one, two = SimulatedCamera(seed=3), SimulatedCamera(Scene(both=True), seed=3)
        np.save(self.one_eye, [one.read().pixels for _ in range(100)])
        wide = (cv2.resize(two.read().pixels, (1920, 720)) for _ in range(100))
        np.save(self.two_eyes, [np.pad(frame, ((180, 180), (0, 0)), "edge") for frame in wide])


@dataclass
class Version:
    checkout: Path
    folder: Path
    inputs: Inputs
    held: dict[str, str]

    def python(self, *arguments: object, settings: dict[str, str] = NATIVE_SETTINGS) -> str:
        own = {
            "PYTHONPATH": str(self.checkout),
            "PYTHONSAFEPATH": "1",
            "PYTHONPYCACHEPREFIX": str(self.folder.parent / "bytecode"),
            "IRISDESK_PASSPHRASE": PASSPHRASE,
            **dict.fromkeys(("NUMBA_CACHE_DIR", "XDG_CONFIG_HOME", "XDG_STATE_HOME"), str(self.folder)),
        }
        environment = {name: value for name, value in os.environ.items() if name not in _UNSET} | own | settings
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            env=environment | self.held,
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def __post_init__(self) -> None:
        """Make a gallery. Searching it compiles the kernels."""
        self.folder.mkdir()
        self.gallery = self.folder / "made-up.irisdb"
        self.python(_PROBES, "gallery", self.gallery, _EYES, self.inputs.portrait)
        self.python("-m", "irisdesk", "identify", self.inputs.portrait, "--gallery", self.gallery)

    def rate(self, label: str, *command: object) -> dict[str, float]:
        before = os.times()
        self.python("-m", "irisdesk", *command)
        _, _, user, system, elapsed = np.subtract(os.times(), before)
        return {
            f"{label}, images a second": _IMAGES / elapsed,
            f"{label}, CPU ms an image": 1000 * (user + system) / _IMAGES,
        }

    def analysis(self) -> dict[str, float]:
        own, users = (
            float(self.python(_PROBES, "analysis", *self.inputs.paths, settings=one)) for one in (NATIVE_SETTINGS, {})
        )
        return {
            "A frame to template, quality and fake check, CPU ms": own,
            "The same with the libraries' own thread settings": users,
        }

    def batches(self) -> dict[str, float]:
        manifest, gallery = self.inputs.manifest, shutil.copy(self.gallery, self.folder / "enrolled.irisdb")
        return (
            self.rate("`quality`", "quality", manifest, "--json")
            | self.rate("`enroll` with 10,000 eyes", "enroll", "--manifest", manifest, "--gallery", gallery)
            | self.rate("`identify` with 10,000 eyes", "identify", manifest, "--gallery", gallery)
        )

    def demo(self) -> dict[str, float]:
        def start() -> list[float]:
            started = time.monotonic()
            return [float(painted) - started for painted in self.python(_PROBES, "demo").split()]

        start()  # writes the bytecode
        first, tenth = np.median([start() for _ in range(3)], axis=0)
        return {"`demo` to live video, s": first, "`demo` to its tenth frame, s": tenth}

    def video(self) -> dict[str, float]:
        figures: dict[str, float] = {}
        films = ("One eye at 640x480", self.inputs.one_eye, 60), ("Two eyes at 1920x1080", self.inputs.two_eyes, 30)
        for name, film, rate in films:
            labels = (
                f"frames painted a second, of {rate}",
                "ms to the screen, 95th percentile",
                "frames analysed a second",
                "ms to their outlines, 95th percentile",
                "cores in use",
            )
            measured = self.python(_PROBES, "video", film, rate, self.gallery).split()
            figures |= {f"{name}: {label}": float(value) for label, value in zip(labels, measured, strict=True)}
        return figures


_PARTS: dict[str, Callable[[Version], dict[str, float]]] = {
    part.__name__: part for part in (Version.analysis, Version.batches, Version.demo, Version.video)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="of another version, to time it too")
    parser.add_argument("--only", choices=_PARTS, action="append")
    given = parser.parse_args()
    checkouts = {"Other version": given.beside.resolve()} if given.beside else {}
    checkouts["This version"] = _PROBES.parents[1]
    with tempfile.TemporaryDirectory() as name, only_avx2() as held:
        inputs = Inputs(given.data, Path(name))
        versions = [Version(path, Path(name) / title, inputs, held) for title, path in checkouts.items()]
        columns = ([_PARTS[part](version) for version in versions] for part in given.only or _PARTS)
        print_table(
            ["With AVX2", *checkouts],
            ([label, *(f"{column[label]:.3g}" for column in part)] for part in columns for label in part[0]),
        )


if __name__ == "__main__":
    main()
