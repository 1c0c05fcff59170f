"""Work spread over threads, for long steps that release the GIL."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_AHEAD = 20  # enough to keep the cores busy while the reader commits a group
CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(work: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
    """Like `map`, on all cores."""
    pool = ThreadPoolExecutor(CORES, thread_name_prefix="irisdesk-batch")
    try:
        yield from results_of((pool.submit(work, job) for job in jobs), _AHEAD + CORES)
    finally:
        pool.shutdown(cancel_futures=True)


def results_of(futures: Iterable[Future[Result]], ahead: int) -> Iterator[Result]:
    """Only so many futures are drawn ahead of the reader, so memory stays flat."""
    running: deque[Future[Result]] = deque()
    for future in futures:
        running.append(future)
        if len(running) > ahead:
            yield running.popleft().result()
    while running:
        yield running.popleft().result()


def batched(jobs: Iterable[Job], size: int) -> Iterator[list[Job]]:
    """`itertools.batched`, which Python 3.11 lacks."""
    remaining = iter(jobs)
    while batch := list(islice(remaining, size)):
        yield batch
