"""The distance between two templates at every turn that a comparison tries."""

from dataclasses import replace

import numpy as np

from irisdesk.core.arrays import Floats
from irisdesk.recognition.distance import Stack
from irisdesk.recognition.search_space import MOST_SHIFT
from irisdesk.recognition.template import COLUMNS, PHASES, SECTORS, Template


def distance_by_rotation(first: Template, second: Template) -> tuple[Floats, Floats]:
    """Degrees, as in `Comparison.rotation_deg`, and the distance if the second is taken to be turned by each.

    A comparison adds a small cost for a large turn, which is left out here.
    """
    first, second = first.facing(second), second.facing(first)
    shifts, columns = np.arange(-MOST_SHIFT, MOST_SHIFT + 1), second.columns()
    turned_back = [
        replace(second, words=np.roll(columns, shift, axis=1).reshape(2, SECTORS, PHASES).transpose(0, 2, 1))
        for shift in shifts
    ]
    stack = Stack([*turned_back, first])
    return shifts * 360 / COLUMNS, stack.measure(len(shifts), np.arange(len(shifts)), most_shift=0).apparent
