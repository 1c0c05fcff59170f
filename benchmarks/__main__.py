"""Reproduces the figures in the docs: `python -m benchmarks DATA [--peer PYTHON]`.

On two cores with AVX-512 it takes about 70 minutes. It needs a display, and 20 GB in the temporary folder.
"""

import argparse
import subprocess
import sys
import time

_ON_REAL_EYES = (
    "accuracy calibration hard_cases shared_patterns fragile_bits fusion quality fakes records classic ageing"
    " usable visits remounting shortlists hard_eyes"
)
_SEARCHED = {"casia-lamp": "real", "mmu1": "real", "casia-interval": "crowd", "casia1": "crowd", "iitd": "crowd"}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("data", metavar="DATA")
parser.add_argument("--peer", metavar="PYTHON", help="an interpreter that has open-iris, to time it too")
given = parser.parse_args()
runs = [
    *(
        [name, given.data]
        for name in (*_ON_REAL_EYES.split(), "orientation", "targets", "speed", "large_sets", "actions")
    ),
    ["far_tail"],
    ["large_gallery"],
    ["roster"],
    ["avx2", "merging"],
    [
        "avx2",
        "search",
        "--size",
        "1000000",
        *(f"--{role}={given.data}/{name}/manifest.csv" for name, role in _SEARCHED.items()),
    ],
    ["kernel", *(["--peer", given.peer] if given.peer else [])],
    ["limits"],
    ["large_frames"],
    ["window"],
    ["window", "--soak", "30"],
]
failed = []
for name, *arguments in runs:
    print(f"\n## {name}\n", flush=True)
    started = time.monotonic()
    if subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *arguments], check=False).returncode:
        failed.append(name)
    print(f"({time.monotonic() - started:.0f} s)", flush=True)
sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
