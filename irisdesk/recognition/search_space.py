"""How far the kernels turn and slip a template, and what that costs. It loads without Numba.

Numba's cache does not notice a change here: delete `__pycache__` after editing.
"""

import numpy as np

MOST_SHIFT = 45  # columns: 63 degrees
FREE_SHIFT, ROLL_COST = 8, 0.04  # a head is seldom rolled far, so a large shift needs more evidence

# Distance falls along a parabola from 0.5, at a z-score of 0, to 0 at the z-score of a clear iris against itself.
Z_AT_ZERO = 56.0

SLIP = 3  # columns either way; rings slip by one
SKETCH_REACH = MOST_SHIFT + SLIP  # the furthest that a search turns a sketch
# A sector's state is 4 * (slip around + SLIP) + (slip across + 1); the fourth of each four is a gap.
STATES = 32  # rounded up to whole vectors
MARGIN = 5
COST_AROUND, COST_ACROSS = np.float32(0.17), np.float32(0.35)
FIRST_SECTOR = 12  # the chain of sectors starts and ends under the upper lid
