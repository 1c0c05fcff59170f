"""How the cornea displaces the iris of an eye that looks aside.

Points are complex numbers in the plane of the limbus, in iris radii. A gaze is an angle in radians, as a complex
number that points where the eye looks.
"""

import numpy as np

from irisdesk.core.arrays import Floats

# A schematic eye: a cornea of radius 7.8 mm over a limbus of 5.9 mm, filled with aqueous humour.
_CURVATURE_RADIUS, _REFRACTIVE_INDEX = 1.32, 1.336
_CENTRE_DEPTH = (_CURVATURE_RADIUS**2 - 1) ** 0.5
USUAL_RECESS = 0.06  # of the iris behind the limbus
_RADII = np.linspace(0, 1.25, 40)


def seen_head_on(points: Floats, gaze: complex, recess: float = USUAL_RECESS) -> Floats:
    """Where the parts of the iris that appear at `points` would appear if the eye looked at the camera."""
    landed = _landing(points, gaze, recess)
    radii = abs(landed) + 1e-9
    return landed * (np.interp(radii, _landing(_RADII + 0j, 0j, recess).real, _RADII) / radii)


def seen_aside(points: Floats, gaze: complex, recess: float = USUAL_RECESS) -> Floats:
    """The inverse of `seen_head_on`."""
    found = points
    for _ in range(4):
        found = found + points - seen_head_on(found, gaze, recess)
    return found


def _landing(points: Floats, gaze: complex, recess: float) -> Floats:
    """Where the camera's rays that aim at `points` meet the iris, by Snell's law."""
    # Each vector is a complex part in the plane, and a part that points into the eye.
    aside, inward = gaze * np.sinc(abs(gaze) / np.pi), np.cos(abs(gaze))
    along = (points * np.conj(aside)).real - _CENTRE_DEPTH * inward
    half_chord = np.sqrt(np.maximum(along**2 + 1 - abs(points) ** 2, 0.01))
    travel = -along - half_chord
    entry, depth = points + travel * aside, travel * inward

    incidence = half_chord / _CURVATURE_RADIUS
    bend = (np.sqrt(_REFRACTIVE_INDEX**2 - 1 + incidence**2) - incidence) / _CURVATURE_RADIUS
    slope = (aside - bend * entry) / (inward + bend * (_CENTRE_DEPTH - depth))
    return entry + slope * (recess - depth)
