"""Undoes the way a camera is mounted, before anything sees its frames."""

from dataclasses import dataclass

import numpy as np

from irisdesk.core.arrays import Grey
from irisdesk.core.errors import InputError

ROTATIONS = (0, 90, 180, 270)


@dataclass(frozen=True)
class Mounting:
    rotation_deg: int = 0  # the clockwise turn that sets the picture upright
    mirrored: bool = False  # whether it is then still a mirror image

    def __post_init__(self) -> None:
        if self.rotation_deg not in ROTATIONS:
            raise InputError(f"a camera's rotation is 0, 90, 180 or 270 degrees, not {self.rotation_deg}")

    def upright(self, pixels: Grey) -> Grey:
        turned = np.rot90(pixels, -self.rotation_deg // 90)
        return np.ascontiguousarray(turned[:, ::-1] if self.mirrored else turned)
