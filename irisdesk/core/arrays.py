"""Names for the kinds of array that pass between packages, and the few helpers that they share.

Coordinates everywhere are pixels, x to the right and y down, with (0, 0) at the centre of the
top-left pixel. Angles are radians from +x towards +y unless a name ends in `_deg`.
"""

import math
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

# OpenCV's stubs do not carry dtypes through, so the dtype is stated here and not checked.
Grey: TypeAlias = NDArray[Any]  # uint8, height x width
Colour: TypeAlias = NDArray[Any]  # uint8, height x width x 3, as RGB or BGR
Floats: TypeAlias = NDArray[Any]
Flags: TypeAlias = NDArray[Any]  # bool
Integers: TypeAlias = NDArray[Any]
Crop: TypeAlias = tuple[slice, slice]  # the rows and the columns of part of an image

LANES = 16  # 64-bit words that the kernels work on at once
_UNTHREADED_PRODUCT = 2**17  # multiplications; half of what OpenBLAS would share out


def aligned_words(*shape: int) -> Integers:
    """Zeros that start on a cache line. A load that straddles two lines costs double."""
    count = math.prod(shape)
    spare = np.zeros(count + 8, np.uint64)
    return spare[-spare.ctypes.data % 64 // 8 :][:count].reshape(shape)


def wrapped(plane: Floats, columns: int) -> Floats:
    """With `columns` more at either end of the last axis, as the iris is a ring."""
    return np.concatenate([plane[..., -columns:], plane, plane[..., :columns]], axis=-1)


def product(small: Floats, wide: Floats) -> Floats:
    """`small @ wide`, in pieces that BLAS does on the caller's thread. Woken threads spin for a whole frame."""
    step = max(1, _UNTHREADED_PRODUCT // small.size)
    return np.hstack([small @ wide[:, start : start + step] for start in range(0, wide.shape[1], step)])


def mean_square(values: Floats) -> float:
    """Without the overhead of `np.mean`."""
    return float(np.square(values).sum()) / values.size


def middle_value(values: Floats) -> float:
    """The upper median, without the overhead of `np.median`."""
    return float(np.partition(values, values.size // 2, axis=None)[values.size // 2])
