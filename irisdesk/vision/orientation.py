"""Which eye a picture shows, and which way up, from the shape of its corners, lids and lashes."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from irisdesk.core.arrays import Floats, Grey
from irisdesk.core.eyes import Eye
from irisdesk.runtime.networks import run
from irisdesk.vision.resample import Patch

RADIUS = 12  # of the iris in the network's view, in pixels
VIEW = (48, 80)
_LEAST_WIDTH = 4.0  # iris radii; a narrower picture leaves out the corners of the eye
SURE_OF_SIDE = 2.5  # log odds
_SURE_OF_WAY_UP = 2.0


@dataclass(frozen=True, slots=True)
class Orientation:
    """Two log odds, each 0 where the picture gives no sign. Mirroring the view negates `leftness` exactly."""

    leftness: float = 0.0
    uprightness: float = 0.0

    @classmethod
    def of(cls, image: Grey, centre: complex, radius: float) -> Self:
        """Of the eye whose iris has this centre and radius."""
        reach = radius * VIEW[1] / RADIUS / 2
        width = min(centre.real, reach) + min(image.shape[1] - 1 - centre.real, reach)
        if width < _LEAST_WIDTH * radius:
            return cls()
        view = flatten(cut_view(image, centre, radius))
        plain, mirrored, turned, flipped = (
            run("orientation", np.ascontiguousarray(view[None, ::down, ::across]))
            for down, across in ((1, 1), (1, -1), (-1, -1), (-1, 1))
        )
        uprightness = float((plain + mirrored)[1] - (turned + flipped)[1]) / 4
        if abs(uprightness) < _SURE_OF_WAY_UP:
            return cls(0.0, uprightness)
        # Turning an eye upside down does not make it the other eye.
        return cls(float((plain - mirrored if uprightness > 0 else turned - flipped)[0]) / 2, uprightness)

    @property
    def eye(self) -> Eye | None:
        return None if abs(self.leftness) < SURE_OF_SIDE else Eye.LEFT if self.leftness > 0 else Eye.RIGHT

    @property
    def upright(self) -> bool | None:
        return None if abs(self.uprightness) < _SURE_OF_WAY_UP else self.uprightness > 0


def cut_view(image: Grey, centre: complex, radius: float) -> Grey:
    rows, columns = VIEW
    square = Patch.cut(image, centre, columns * radius / RADIUS, 2 * columns).pixels
    return cv2.resize(square[columns - rows : columns + rows], (columns, rows), interpolation=cv2.INTER_AREA)


def flatten(view: Grey) -> Floats:
    """Without the broad shading, which tells where the lamp is and not where the nose is."""
    levels = view.astype(np.float32) + 12
    detail = np.log(levels / cv2.blur(cv2.blur(levels, (11, 11)), (11, 11)))
    return np.tanh(detail / (2 * np.abs(detail).mean() + 0.02)) * 2
