"""Binary codes from the grey levels of small cells: Ko, Rathgeb and Monro."""

import numpy as np

from irisdesk.classic.bits import BitCode
from irisdesk.classic.codes import Texture, box_mean, filtered, gaussian
from irisdesk.core.arrays import Flags, Floats, Integers
from irisdesk.recognition.kernel import compiled

_CELL_WIDTH, _CELL_HEIGHT, _CELL_ROWS, _GROUP = 10, 3, 20, 4
_STRIPES, _STRIPE_HEIGHT = 21, 3
_SHORTEST_DETOUR = 5
_PATCH_WIDTH, _PATCH_HEIGHT, _PATCH_ROWS, _SHEAR = 12, 8, slice(3, 55), 2
_COEFFICIENTS = 3


def ko(texture: Texture) -> BitCode:
    """Whether the cumulative sum rises or falls through each cell, in groups across and down."""
    rows = slice(_CELL_HEIGHT // 2, _CELL_ROWS * _CELL_HEIGHT, _CELL_HEIGHT)
    means = box_mean(texture.contrast, _CELL_WIDTH, _CELL_HEIGHT)[rows]
    across, clear = (
        np.stack([np.roll(plane, -place * _CELL_WIDTH, axis=1) for place in range(_GROUP)])
        for plane in (means, texture.clear(_CELL_WIDTH, _CELL_HEIGHT)[rows])
    )
    down = across.reshape(_GROUP, -1, _GROUP, across.shape[-1])
    (up_across, sloping_across), (up_down, sloping_down) = _slopes(across, 0), _slopes(down, 2)
    up = np.stack([up_across, up_down.reshape(across.shape)])
    sloping = np.stack([sloping_across, sloping_down.reshape(across.shape)])
    # Neutral cells are masked, so only a rise against a fall counts as a difference.
    return BitCode.of(up, sloping & clear, stride=_GROUP * _CELL_WIDTH)


def _slopes(groups: Floats, axis: int) -> tuple[Flags, Flags]:
    """For groups along `axis`: whether the sum's minimum comes first, and which cells lie between its extremes."""
    sums = np.cumsum(groups - groups.mean(axis, keepdims=True), axis)
    lowest, highest = sums.argmin(axis, keepdims=True), sums.argmax(axis, keepdims=True)
    place: Integers = np.indices(groups.shape, sparse=True)[axis]
    between = ((place - lowest) * (place - highest) <= 0) & (np.abs(highest - lowest) >= 2)
    return np.broadcast_to(lowest < highest, groups.shape), between


def rathgeb(texture: Texture) -> BitCode:
    """The paths of the brightest and the darkest pixels through 21 stripes: 43,008 bits."""
    height = _STRIPES * _STRIPE_HEIGHT
    smooth = filtered(texture.enhanced.astype(np.float32), gaussian(1.5), gaussian(0.8))
    stripes = smooth[:height].reshape(_STRIPES, _STRIPE_HEIGHT, -1)
    paths = _brightest_paths(np.concatenate([stripes, -stripes]))
    # The median of three levels is the majority of each of their two bits.
    bits = [box_mean((paths > row).astype(np.float32), _SHORTEST_DETOUR, 1) > 0.5 for row in (0, 1)]
    valid = texture.clear(3, _STRIPE_HEIGHT)[1:height:_STRIPE_HEIGHT]
    return BitCode.of(np.array(bits), np.tile(valid, (2, 1)))


@compiled()
def _brightest_paths(stripes: Floats) -> Integers:
    count, height, columns = stripes.shape
    paths = np.empty((count, columns), np.uint8)
    for stripe in range(count):
        row = height // 2
        for column in range(columns):
            for candidate in range(max(row - 1, 0), min(row + 2, height)):
                if stripes[stripe, candidate, column] > stripes[stripe, row, column]:
                    row = candidate
            paths[stripe, column] = row
    return paths


def monro(texture: Texture) -> BitCode:
    """Zero crossings in the differences between the DCTs of overlapping slanted patches."""
    stride, places = _PATCH_WIDTH // 2, np.arange(_PATCH_HEIGHT) + 0.5
    slanted = _sheared(texture.contrast)
    across, down = (np.hanning(size + 2)[1:-1] for size in (_PATCH_WIDTH, _PATCH_HEIGHT))
    rows = slice(_PATCH_HEIGHT // 2, 1 - _PATCH_HEIGHT // 2, _PATCH_HEIGHT // 2)
    coefficients = np.array(
        [
            filtered(slanted, across, down * np.cos(np.pi * order * places / _PATCH_HEIGHT))[rows]
            for order in range(_COEFFICIENTS)
        ]
    )
    rising = np.roll(coefficients, -stride, axis=2) > coefficients
    valid = Texture(slanted, _sheared(texture.usable)).clear(2 * _PATCH_WIDTH, _PATCH_HEIGHT)[rows]
    return BitCode.of(rising != np.roll(rising, stride, axis=2), valid, stride=stride, step=1, parts=_COEFFICIENTS)


def _sheared(plane: Floats) -> Floats:
    return np.array([np.roll(row, _SHEAR * number) for number, row in enumerate(plane[_PATCH_ROWS])])
