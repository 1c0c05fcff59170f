"""Every pair of a set of templates."""

from collections.abc import Sequence

import numpy as np

from irisdesk.arrays import Floats
from irisdesk.parallel import in_order
from irisdesk.progress import Progress, silent
from irisdesk.recognition import Stack, Template

_BLOCK = 128  # two blocks of templates fit a core's cache


def all_pairs(templates: Sequence[Template | None], progress: Progress = silent) -> Floats:
    """The symmetric matrix of distances, NaN where there is no template."""
    present = np.flatnonzero([template is not None for template in templates])
    stack = Stack([template for template in templates if template is not None])
    distances = np.full((len(templates), len(templates)), np.nan, np.float32)

    def fill(corner: tuple[int, int]) -> None:
        rows, columns = (np.arange(start, min(start + _BLOCK, len(present))) for start in corner)
        wanted = np.nonzero(rows[:, None] <= columns)
        first, second = rows[wanted[0]], columns[wanted[1]]
        measured = stack.measure(first, second).distance
        distances[present[first], present[second]] = distances[present[second], present[first]] = measured

    corners = [(top, left) for top in range(0, len(present), _BLOCK) for left in range(top, len(present), _BLOCK)]
    for _ in progress(in_order(fill, corners), len(corners), "Comparing"):
        pass
    return distances
