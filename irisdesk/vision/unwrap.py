"""Daugman's rubber sheet, and the network that lifts the iris's pattern off it."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from irisdesk.core.arrays import Flags, Floats, Grey, wrapped
from irisdesk.runtime import networks
from irisdesk.vision.contour import Contour, directions
from irisdesk.vision.maps import Layer
from irisdesk.vision.resample import Patch, inside

ROWS, COLUMNS = 64, 512
DEPTHS = (np.arange(ROWS, dtype=np.float32)[:, None] + 0.5) / ROWS
_ANGLES = np.angle(directions(COLUMNS))
_WRAP = 16
_LARGEST_DETAIL = 400  # pixels
# As the pupil widens, the iris's inner part is squeezed more than its outer part.
_SQUEEZE, _RESTING_DILATION = 0.8, 0.42


@dataclass(frozen=True)
class Sheet:
    """Where the strip lies in the frame: along rays from the pupil's centre, out to the limbus."""

    origin: complex
    radii: Floats  # of each of the strip's pixels

    @classmethod
    def between(cls, pupil: Contour, iris: Contour) -> "Sheet":
        inner, outer = pupil.radii(COLUMNS), iris.seen_from(pupil.origin, _ANGLES)
        depths = DEPTHS - _SQUEEZE * (pupil.radius / iris.radius - _RESTING_DILATION) * DEPTHS * (1 - DEPTHS)
        return cls(pupil.origin, inner.astype(np.float32) + (outer - inner).astype(np.float32) * depths)

    def points(self) -> Floats:
        return self.radii * directions(COLUMNS).astype(np.complex64) + self.origin

    def drape(self, plane: Floats, points: Floats) -> Floats:
        """The values of a strip-shaped plane at complex frame positions."""
        columns = np.angle(points - self.origin) / (2 * np.pi) % 1 * COLUMNS
        first, last = (self.radii[row].take(np.rint(columns).astype(int), mode="wrap") for row in (0, -1))
        profile = (self.radii[:, 0] - self.radii[0, 0]) / (self.radii[-1, 0] - self.radii[0, 0])
        rows = np.interp((np.abs(points - self.origin) - first) / (last - first), profile, np.arange(ROWS))
        return cv2.remap(
            plane, columns.astype(np.float32), rows.astype(np.float32), cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP
        )


@dataclass(frozen=True)
class Strip:
    """The iris unwrapped. Rows run from pupil to limbus, and columns from +x towards +y."""

    sheet: Sheet
    intensity: Floats  # grey levels
    pattern: Floats  # the iris's own texture: spread near 1 where clear, near 0 where unknown
    exposed: Flags  # between the lids and inside the frame
    hidden: Floats  # positive under lids, lashes and reflections
    usable: Flags


def cut_detail(image: Grey, centre: complex, side: float) -> Patch:
    """The part of the image to unwrap, at no more detail than the strip can hold without aliasing."""
    patch = Patch.cut(image, centre, side, _LARGEST_DETAIL if side > _LARGEST_DETAIL else None)
    return replace(patch, pixels=patch.pixels.astype(np.float32))


def restorer_input(strip: Floats) -> Floats:
    """Log brightness against the strip's median, and its fine detail at a fixed contrast."""
    level = float(np.median(strip[::4, ::8]))
    brightness = cv2.log((strip + (0.08 * level + 1)) / (1.08 * level + 1))
    detail = brightness - cv2.blur(brightness, (25, 13))
    detail *= 0.25 / (float(np.median(np.abs(detail[::4, ::8]))) + 0.002)
    return np.stack([2 * brightness, detail / (1 + 0.3 * np.abs(detail))])


def unwrap(detail: Patch, maps: Patch, sheet: Sheet, frame_shape: tuple[int, ...]) -> Strip:
    points = sheet.points()
    intensity = detail.sample(points)
    exposed = inside(points, frame_shape) & (maps.layer(Layer.OPENING).sample(points) > 0)
    pattern, hidden = networks.run("restorer", restorer_input(wrapped(intensity, _WRAP)))[..., _WRAP:-_WRAP]
    return Strip(sheet, intensity, pattern * exposed, exposed, hidden, exposed & (hidden < 0))
