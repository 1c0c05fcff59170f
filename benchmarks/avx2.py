"""Runs any benchmark as a CPU with nothing newer than AVX2 would: `python -m benchmarks.avx2 NAME [ARGUMENT ...]`.

ONNX Runtime has no setting for it. So every library is told the same thing at the source: `avx2.c` answers the CPUID
instruction, for these processes alone. That needs Linux, a C compiler, and `cpuid_fault` in /proc/cpuinfo.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2

_OPENCV_AVX512F = 13
_C_LIBRARY = "glibc.cpu.hwcaps=-AVX512F,-AVX512CD,-AVX512BW,-AVX512DQ,-AVX512VL"  # it asks before any preloading


@contextmanager
def only_avx2() -> Iterator[dict[str, str]]:
    """What to add to a process's environment. It is nothing if the CPU has no AVX-512."""
    if not cv2.checkHardwareSupport(_OPENCV_AVX512F):
        yield {}
        return
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder) / "avx2.so"
        subprocess.run(["cc", "-O2", "-shared", "-fPIC", Path(__file__).with_suffix(".c"), "-o", library], check=True)
        # Without the last, loky's workers would take over the signal that `avx2.c` answers.
        yield {"LD_PRELOAD": str(library), "GLIBC_TUNABLES": _C_LIBRARY, "PYTHONFAULTHANDLER": ""}


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with only_avx2() as held:
        command = [sys.executable, "-m", f"benchmarks.{sys.argv[1]}", *sys.argv[2:]]
        sys.exit(subprocess.run(command, env=os.environ | held, check=False).returncode)
