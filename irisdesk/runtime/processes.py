"""Work on images, spread over processes. It is many small steps, so threads would queue for the GIL."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from typing import Any

from irisdesk.core.errors import IrisdeskError
from irisdesk.runtime.native import OBJECTS_BETWEEN_SWEEPS, WORKER_SETTINGS
from irisdesk.runtime.threads import CORES, Job, Result, batched, in_order, results_of

FEWEST_JOBS = 150  # fewer are done on threads before the processes could have started
_MOST_WORKERS = 16  # each loads the libraries and the models anew
_CHUNK, _SPARE_CHUNKS = 4, 8


def in_processes(work: Callable[[Job], Result], jobs: Iterable[Job], count: int) -> Iterator[Result]:
    """Like `map` over `count` jobs. The work, each job and each result are copied, so keep them small."""
    workers = min(CORES, _MOST_WORKERS)
    if count < FEWEST_JOBS or workers < 2 or (pool := _pool(workers)) is None:
        yield from in_order(work, jobs)
        return
    chunks = batched(jobs, _CHUNK)
    try:
        for results in results_of((pool.submit(_each, work, chunk) for chunk in chunks), 2 * workers + _SPARE_CHUNKS):
            yield from results
    except BrokenExecutor:
        raise IrisdeskError("a worker process was killed, perhaps for lack of memory") from None
    finally:
        pool.shutdown()


def _pool(workers: int) -> Any:
    """None where there can be none: in a daemon process, or on a system without semaphores."""
    # Unlike the standard library's, loky's workers do not run the caller's script again.
    from loky import ProcessPoolExecutor

    if multiprocessing.current_process().daemon:
        return None
    # A frozen bundle can start only the standard kind.
    start = {"context": multiprocessing.get_context("spawn")} if hasattr(sys, "frozen") else {"env": WORKER_SETTINGS}
    try:
        return ProcessPoolExecutor(workers, initializer=_follow, initargs=(os.getpid(),), **start)
    except (OSError, NotImplementedError):
        return None


def _each(work: Callable[[Job], Result], jobs: list[Job]) -> list[Result]:
    return [work(job) for job in jobs]


def _follow(parent: int) -> None:
    """A worker leaves Ctrl+C to its parent, and ends with it even if that is killed."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    gc.set_threshold(OBJECTS_BETWEEN_SWEEPS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":
        threading.Thread(target=watch, daemon=True).start()
