"""Reproduces the figures in the docs: `python -m benchmarks DATA`. It takes about two hours, and needs a display."""

import subprocess
import sys

from benchmarks.real import data_folder

_ON_REAL_EYES = (
    "accuracy",
    "calibration",
    "fragile_bits",
    "fusion",
    "hard_cases",
    "quality",
    "fakes",
    "classic",
    "speed",
)

data = str(data_folder(__doc__))
runs = [
    *([name, data] for name in _ON_REAL_EYES),
    ["search", "--size", "1000000", *(f"--real={data}/{name}/manifest.csv" for name in ("casia-lamp", "iitd", "mmu1"))],
    ["limits"],
    ["ageing"],
    ["large_evaluation", data],
    ["large_quality", data],
    ["window"],
    ["window", "--soak", "30"],
]
for name, *arguments in runs:
    print(f"\n## {name}\n", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *arguments], check=True)
