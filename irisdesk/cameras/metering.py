"""Exposure metered on the iris, not on the whole frame."""

from irisdesk.cameras.protocol import Control

_TARGET_LEVEL = 105
_DEAD_BAND = 1.2
_LARGEST_STEP = 1.4
SETTLE_S = 0.25  # a new exposure takes a few frames to show


def metered_exposure(exposure: Control, iris_level: float) -> float | None:
    """The exposure to try next, or None if this one is right or nothing more can be done."""
    factor = _TARGET_LEVEL / max(iris_level, 1)
    if 1 / _DEAD_BAND < factor < _DEAD_BAND:
        return None
    factor = min(max(factor, 1 / _LARGEST_STEP), _LARGEST_STEP)
    # At least one unit, which is also the right step where exposure is counted in stops.
    change = max(1, round(max(exposure.value, 0) * abs(factor - 1))) * (1 if factor > 1 else -1)
    wanted = min(max(exposure.value + change, exposure.minimum), exposure.maximum)
    return None if wanted == exposure.value else wanted
