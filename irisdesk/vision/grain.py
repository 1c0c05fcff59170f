"""The fine detail of a frame at set pixels. Frames of different scenes share it only if it is fixed to the camera."""

import cv2
import numpy as np

from irisdesk.core.arrays import Grey, Integers

_SQUARES_A_RADIUS = 22  # about the scale of detail that a template keeps


def grain(image: Grey, rows: Integers, columns: Integers, iris_radius: float) -> Integers:
    """At each row and column, both rising: the sign of a two by two chequer, or 0 if flat or past the frame.

    A chequer is blind to shading and nearly so to lids, which lie alike in everyone's pictures.
    """
    steps = max(2, round(iris_radius / _SQUARES_A_RADIUS)) * np.arange(-1, 2)[:, None]
    down, across = (np.clip(at + steps, 0, size) for at, size in zip((rows, columns), image.shape, strict=True))
    inside = (down == rows + steps).all(axis=0)[:, None] & (across == columns + steps).all(axis=0)
    if not inside.any():
        return np.zeros(inside.shape, np.int8)
    sums = cv2.integral(image[down[0, 0] : down[-1, -1], across[0, 0] : across[-1, -1]])
    down, across = down - down[0, 0], across - across[0, 0]
    bands = sums[down[0]] - 2 * sums[down[1]] + sums[down[2]]
    return np.sign(bands[:, across[0]] - 2 * bands[:, across[1]] + bands[:, across[2]]).astype(np.int8) * inside
