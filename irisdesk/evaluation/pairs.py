"""Every pair of a set of templates, or the listed ones, a block at a time."""

from collections.abc import Iterator, Sequence

import numpy as np

from irisdesk.core.arrays import Floats, Integers
from irisdesk.recognition import Stack, Template
from irisdesk.runtime.cluster import is_remote, run_blocks
from irisdesk.runtime.progress import Progress, silent

_BLOCK = 128  # two blocks of templates fit a core's cache
_REMOTE_BLOCK = 512  # half a second of work for 4 MB sent
_LISTED_BLOCK = 4096  # pairs


def _measure(job: tuple[Stack, int]) -> Floats:
    """The stack's first so many templates against the rest; with none left over, against each other."""
    stack, height = job
    if height < len(stack):
        rows, columns = np.indices((height, len(stack) - height)).reshape(2, -1)
        return stack.measure(rows, columns + height).distance.reshape(height, -1)
    rows, columns = np.triu_indices(height)
    block = np.empty((height, height), np.float32)
    block[rows, columns] = block[columns, rows] = stack.measure(rows, columns).distance
    return block


def blocks(
    templates: Sequence[Template | None], progress: Progress = silent
) -> Iterator[tuple[Integers, Integers, Floats]]:
    """Row indices, column indices and their distances, covering the upper triangle."""
    present = np.flatnonzero([template is not None for template in templates])
    stack = Stack([template for template in templates if template is not None])
    size = _REMOTE_BLOCK if is_remote() else _BLOCK
    runs = [np.arange(start, min(start + size, len(present))) for start in range(0, len(present), size)]

    def corners() -> Iterator[tuple[Integers, Integers]]:
        return ((rows, columns) for index, rows in enumerate(runs) for columns in runs[index:])

    jobs = (
        (stack.take(rows if rows is columns else np.append(rows, columns)), len(rows)) for rows, columns in corners()
    )
    measured = progress(run_blocks(_measure, jobs), len(runs) * (len(runs) + 1) // 2, "Comparing")
    for distances, (rows, columns) in zip(measured, corners(), strict=True):
        yield present[rows], present[columns], distances


def all_pairs(templates: Sequence[Template | None], progress: Progress = silent) -> Floats:
    """The symmetric matrix of distances, NaN where there is no template."""
    distances = np.full((len(templates), len(templates)), np.nan, np.float32)
    for rows, columns, block in blocks(templates, progress):
        distances[np.ix_(rows, columns)], distances[np.ix_(columns, rows)] = block, block.T
    return distances


def _measure_listed(job: tuple[Stack, Integers]) -> Floats:
    stack, pairs = job
    return stack.measure(*pairs).distance


def listed_pairs(
    templates: Sequence[Template | None], first: Integers, second: Integers, progress: Progress = silent
) -> Floats:
    """The distance of each of `first` to its `second`, NaN where there is no template."""
    present = np.array([template is not None for template in templates])
    stack, places = Stack([template for template in templates if template is not None]), np.cumsum(present) - 1
    wanted = np.flatnonzero(present[first] & present[second])
    runs = [wanted[start : start + _LISTED_BLOCK] for start in range(0, len(wanted), _LISTED_BLOCK)]

    def job(run: Integers) -> tuple[Stack, Integers]:
        needed, pairs = np.unique(places[np.stack([first[run], second[run]])], return_inverse=True)
        return stack.take(needed), pairs.reshape(2, -1)

    distances = np.full(len(first), np.nan, np.float32)
    measured = progress(run_blocks(_measure_listed, map(job, runs)), len(runs), "Comparing")
    for block, run in zip(measured, runs, strict=True):
        distances[run] = block
    return distances


def close_pairs(
    templates: Sequence[Template | None], threshold: float, progress: Progress = silent
) -> Iterator[tuple[Integers, Integers, Floats]]:
    """First indices, later second indices and distances of the pairs within `threshold`, in batches."""
    for rows, columns, block in blocks(templates, progress):
        down, across = np.nonzero((block <= np.float64(threshold)) & (rows[:, None] < columns))
        yield rows[down], columns[across], block[down, across]
