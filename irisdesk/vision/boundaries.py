"""From the network's maps to contours, then onto the edges in the full-resolution image."""

import cv2
import numpy as np

from irisdesk.core.arrays import Floats, middle_value
from irisdesk.vision.contour import Contour, directions
from irisdesk.vision.locate import Detection
from irisdesk.vision.maps import Layer, probability
from irisdesk.vision.resample import Patch

RAYS = 96
_HARMONICS = 2  # an ellipse; more would follow the errors where a lid hides the edge
_TRACE_STEPS = 40
_EDGE_STEPS = 33
# The network rounds off what it cannot see, so the visible arc decides the shape of a flattened or cut-off iris.
_HIDDEN_WEIGHT = 0.01


def disc(maps: Patch, layer: Layer) -> Detection | None:
    """Centre and radius of the largest region of a layer, or None where it is empty."""
    count, _, stats, centres = cv2.connectedComponentsWithStats((maps.pixels[..., layer] > 0).view(np.uint8))
    if count < 2:
        return None
    largest = 1 + stats[1:, cv2.CC_STAT_AREA].argmax()
    centre = maps.to_frame(centres[largest].view(np.complex128))[0]
    return Detection(complex(centre), float(np.sqrt(stats[largest, cv2.CC_STAT_AREA] / np.pi)) * maps.step)


def certainty(maps: Patch) -> float:
    """Near 1 where the network draws a crisp iris; lower for a vague blob."""
    iris = probability(maps.pixels[..., Layer.IRIS])
    return float((iris * iris).sum() / iris.sum())


def trace(maps: Patch, layer: Layer, near: Detection) -> Contour:
    """The edge of a layer's disc."""
    step = 1.2 * near.radius / _TRACE_STEPS
    distances = 0.4 * near.radius + step * (np.arange(_TRACE_STEPS) + 0.5)
    inside = probability(2 * maps.sample(near.centre + directions(RAYS)[:, None] * distances)[..., layer])
    radii = 0.4 * near.radius + step * inside.sum(axis=1, dtype=np.float64)
    return Contour.fit(near.centre, radii, np.ones(RAYS), _HARMONICS, tolerance=maps.step / 2)


def visibility(maps: Patch, points: Floats) -> Floats:
    """0-1: how clear of lids and clutter each point is."""
    logits = maps.sample(points[None])[0]
    return probability(logits[:, Layer.OPENING] - 1.5) * probability(-logits[:, Layer.CLUTTER] - 1)


def snap_to_edge(detail: Patch, maps: Patch, rough: Contour, reach: float) -> tuple[Contour, Floats]:
    """Move a contour onto the strongest dark-to-bright edge within `reach` pixels.

    Hidden rays keep the network's estimate. Also returns the radius taken along each ray.
    """
    expected = rough.radii(RAYS)
    offsets = np.linspace(-reach, reach, _EDGE_STEPS)
    rays = rough.origin + directions(RAYS)[:, None] * (expected[:, None] + offsets)
    profiles = cv2.GaussianBlur(detail.sample(rays), (0, 1), _EDGE_STEPS / 14, borderType=cv2.BORDER_REPLICATE)
    slope = np.maximum(np.diff(profiles, axis=1), 0)
    between = (offsets[1:] + offsets[:-1]) / 2
    pull = (slope / (slope.max() + 1e-6)) ** 4 * np.exp(-2 * (between / reach) ** 2) + 1e-12
    shift = pull @ between / pull.sum(axis=1)

    strength = slope.max(axis=1)
    seen = visibility(maps, rough.points(RAYS)) * np.minimum(strength / (middle_value(strength) + 1e-6), 1)
    measured = expected + shift * np.minimum(2 * seen, 1)
    return Contour.fit(rough.origin, measured, seen + _HIDDEN_WEIGHT, rough.harmonics, reach / 5), measured
