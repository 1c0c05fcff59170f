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
    swapped: bool = False  # whether the halves of a two-eye frame then have the left eye on the left

    def __post_init__(self) -> None:
        if self.rotation_deg not in ROTATIONS:
            raise InputError(f"a camera's rotation is 0, 90, 180 or 270 degrees, not {self.rotation_deg}")

    def upright(self, pixels: Grey, of_two_cameras: bool = False) -> Grey:
        """The halves that two cameras gave are each set upright in their own place."""
        whole = (
            np.hstack([self._turned(half) for half in np.hsplit(pixels, 2)]) if of_two_cameras else self._turned(pixels)
        )
        return np.ascontiguousarray(np.roll(whole, whole.shape[1] // 2, axis=1) if self.swapped else whole)

    def _turned(self, pixels: Grey) -> Grey:
        turned = np.rot90(pixels, -self.rotation_deg // 90)
        return turned[:, ::-1] if self.mirrored else turned
