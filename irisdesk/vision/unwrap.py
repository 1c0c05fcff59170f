"""Daugman's rubber sheet, corrected for dilation and gaze, and the network that lifts the iris's pattern off it."""

from dataclasses import dataclass, replace
from typing import Self

import cv2
import numpy as np

from irisdesk.core.arrays import Flags, Floats, Grey, middle_value, wrapped
from irisdesk.runtime import networks
from irisdesk.vision.contour import Contour, directions
from irisdesk.vision.cornea import seen_aside
from irisdesk.vision.maps import Layer
from irisdesk.vision.resample import Patch, inside

ROWS, COLUMNS = 64, 512
DEPTHS = (np.arange(ROWS, dtype=np.float32)[:, None] + 0.5) / ROWS
_WRAP = 16
_LARGEST_DETAIL = 400  # pixels
_ANGLES = np.arange(COLUMNS, dtype=np.float32) * np.float32(2 * np.pi / COLUMNS)
# As the pupil widens, the iris's inner part is squeezed more than its outer part, and ever more so.
_RESTING_DILATION, _DILATIONS, _SQUEEZES = 0.42, (0.32, 0.5), (0.45, 0.8)
_OWN_ELLIPTICITY = 0.017  # what an eye has even when it looks at the camera
_OWN_OFFSET = 0.015  # and how far its pupil is off centre, in iris radii
_LEAST_REFRACTED, _MOST_GAZE = 0.25, 0.8  # radians
_TRACED_DEPTHS, _TRACED_RAYS = np.linspace(0, 0.85, 5)[:, None], 32
_BETWEEN_DEPTHS = np.hstack([np.interp(DEPTHS, _TRACED_DEPTHS[:, 0], one) for one in np.eye(5)]).astype(np.float32)


@dataclass(frozen=True)
class Sheet:
    """Where each of the strip's pixels lies in the frame, seen from the pupil's centre."""

    origin: complex
    radii: Floats
    turns: Floats  # radians to add to the column's own angle

    @classmethod
    def between(cls, pupil: Contour, iris: Contour) -> Self:
        dilation, flattening = pupil.radius / iris.radius, _flattening(pupil, iris)
        # Rays that are evenly spaced on the eye crowd along the long axis of its image.
        turns = np.angle(1 + flattening * directions(COLUMNS).conj() ** 2).astype(np.float32)
        inner, outer = (one.seen_from(pupil.origin, _ANGLES + turns).astype(np.float32) for one in (pupil, iris))

        squeeze = float(np.interp(dilation, _DILATIONS, _SQUEEZES)) * (dilation - _RESTING_DILATION)
        depths = DEPTHS - squeeze * DEPTHS * (1 - DEPTHS)
        twist, bulge = _refraction(flattening, (pupil.centre - iris.centre) / iris.radius, dilation)
        return cls(pupil.origin, inner + (outer - inner) * (depths + bulge), turns + twist)

    def points(self) -> Floats:
        return cv2.merge(cv2.polarToCart(self.radii, _ANGLES + self.turns)).view(np.complex64)[..., 0] + self.origin

    def drape(self, plane: Floats, points: Floats) -> Floats:
        """The values of a strip-shaped plane at complex frame positions."""
        offsets = (points - self.origin).astype(np.complex64)
        radii, angles = np.abs(offsets), np.angle(offsets)
        columns = angles * (COLUMNS / (2 * np.pi)) % COLUMNS
        pitch = ((self.radii[-1] - self.radii[0]) / (ROWS - 1)).take(columns.astype(int), mode="wrap")
        rows, places = np.full_like(radii, ROWS / 2), cv2.merge([self.radii, self.turns])
        for _ in range(3):
            reached, turns = cv2.split(_sample(places, rows, columns))
            rows = np.clip(rows + (radii - reached) / pitch, 0, ROWS - 1)
            columns = (angles - turns) * (COLUMNS / (2 * np.pi)) % COLUMNS
        return _sample(plane, rows, columns)


def _sample(plane: Floats, rows: Floats, columns: Floats) -> Floats:
    return cv2.remap(plane, columns, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)


def _flattening(pupil: Contour, iris: Contour) -> complex:
    """The ellipticity that gaze explains. A slight one is more likely the eye's own shape, and counts for little."""
    shared = (pupil.ellipticity + iris.ellipticity) / 2
    return shared * abs(shared) ** 2 / (abs(shared) ** 2 + _OWN_ELLIPTICITY**2)


def _refraction(flattening: complex, offset: complex, dilation: float) -> tuple[Floats, Floats]:
    """How far the cornea moves each pixel of the strip off a straight sheet: in radians around, and in depth."""
    angle = min(np.arccos((1 - abs(flattening)) / (1 + abs(flattening))), _MOST_GAZE)
    if angle < _LEAST_REFRACTED:
        return (np.zeros((ROWS, COLUMNS), np.float32),) * 2
    # An ellipse does not say to which side the eye looks, but the cornea shifts the pupil that way.
    axis = 1j * np.exp(0.5j * np.angle(flattening))
    lean = np.tanh((offset / axis).real / _OWN_OFFSET)

    rays = np.exp(2j * np.pi * (np.arange(-1, _TRACED_RAYS + 1) + 0.5) / _TRACED_RAYS)
    seen = seen_aside((dilation + (1 - dilation) * _TRACED_DEPTHS) * rays, np.copysign(angle, lean) * axis)
    centre = seen[0, 1:-1].mean()
    along = (seen - centre) / rays
    limbus = 1 - (centre / rays).real
    depths = (abs(along) - abs(along[0])) / (limbus - abs(along[0]))
    return _over_strip(abs(lean) * np.angle(along)), _over_strip(abs(lean) * (depths - _TRACED_DEPTHS))


def _over_strip(traced: Floats) -> Floats:
    """Enlarge values at the traced depths and rays. The first and last ray only overlap the seam."""
    margin = COLUMNS // _TRACED_RAYS
    return (
        _BETWEEN_DEPTHS @ cv2.resize(traced.astype(np.float32), (COLUMNS + 2 * margin, len(traced)))[:, margin:-margin]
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
    level = middle_value(strip[::4, ::8])
    brightness = cv2.log((strip + (0.08 * level + 1)) / (1.08 * level + 1))
    detail = brightness - cv2.blur(brightness, (25, 13))
    detail *= 0.25 / (middle_value(np.abs(detail[::4, ::8])) + 0.002)
    return np.stack([2 * brightness, detail / (1 + 0.3 * np.abs(detail))])


def unwrap(detail: Patch, maps: Patch, sheet: Sheet, frame_shape: tuple[int, ...]) -> Strip:
    points = sheet.points()
    intensity = detail.sample(points)
    exposed = inside(points, frame_shape) & (maps.layer(Layer.OPENING).sample(points) > 0)
    pattern, hidden = networks.run("restorer", restorer_input(wrapped(intensity, _WRAP)))[..., _WRAP:-_WRAP]
    return Strip(sheet, intensity, pattern * exposed, exposed, hidden, exposed & (hidden < 0))
