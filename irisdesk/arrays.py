"""Names for the kinds of array that pass between packages, and two things that all of them do.

Coordinates everywhere are pixels, x to the right and y down, with (0, 0) at the centre of the
top-left pixel. Angles are radians from +x towards +y unless a name ends in `_deg`.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

# OpenCV's stubs do not carry dtypes through, so the dtype is stated here and not checked.
Grey: TypeAlias = NDArray[Any]  # uint8, height x width
Floats: TypeAlias = NDArray[Any]
Flags: TypeAlias = NDArray[Any]  # bool
Integers: TypeAlias = NDArray[Any]


def wrapped(plane: Floats, columns: int) -> Floats:
    """With `columns` more at either end of the last axis, as the iris is a ring."""
    return np.concatenate([plane[..., -columns:], plane, plane[..., :columns]], axis=-1)


def middle_value(values: Floats) -> float:
    """The upper median, without the overhead of `np.median`."""
    return float(np.partition(values, values.size // 2, axis=None)[values.size // 2])
