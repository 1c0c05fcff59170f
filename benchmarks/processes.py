"""Times `irisdesk` as a whole process."""

import os
import subprocess
import sys
import time
from typing import NamedTuple

PASSPHRASE = "benchmark"


class Run(NamedTuple):
    seconds: float
    megabytes: float  # never less than the caller's own, which a child process starts from


def command(*arguments: object, repeats: int = 1, **environment: str) -> Run:
    """The run with the median time."""
    runs = []
    for _ in range(repeats):
        started = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, "-m", "irisdesk", *map(str, arguments)],
            env=os.environ | {"IRISDESK_PASSPHRASE": PASSPHRASE} | environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        assert process.returncode in (0, 1), arguments
        runs.append(Run(time.perf_counter() - started, megabytes(usage.ru_maxrss)))
    return sorted(runs)[repeats // 2]


def megabytes(max_rss: int) -> float:
    return max_rss / (2**20 if sys.platform == "darwin" else 2**10)
