"""Kernels that count where two templates agree: ring by ring, and on the same pixels of the sensor."""

from typing import Any

import numpy as np

from irisdesk.core.arrays import Floats, Integers
from irisdesk.recognition.kernel import compiled
from irisdesk.recognition.search_space import SLIP
from irisdesk.recognition.template import COLUMNS, FILTERS, PHASES, RINGS
from irisdesk.recognition.views import KNOTS, LATTICE

_STRIDE = 3  # neighbouring columns say much the same
_PRIOR_GRAIN = 20
_STEP = 2 * np.pi / COLUMNS
_SPOKES = np.exp(1j * _STEP * np.arange(COLUMNS))
_ONES = np.array([cell.bit_count() for cell in range(2**FILTERS)])


@compiled(inline="always")
def _cell(stack: Integers, template: int, ring: int, column: int) -> tuple[int, int]:
    """The code and the mask of one ring at one column."""
    if not 0 <= ring < RINGS:
        return 0, 0
    phase, sector, place = column & (PHASES - 1), (column & (COLUMNS - 1)) // PHASES, FILTERS * ring
    code, mask = np.int64(stack[template, 0, phase, sector]), np.int64(stack[template, 1, phase, sector])
    return int(code >> place & 15), int(mask >> place & 15)


@compiled(inline="always")
def _agreement(one: tuple[int, int], other: tuple[int, int]) -> tuple[int, int]:
    """Agreeing minus disagreeing bits, and bits compared."""
    both = one[1] & other[1]
    return _ONES[both] - 2 * _ONES[(one[0] ^ other[0]) & both], _ONES[both]


@compiled(inline="always")
def _partner(stack: Integers, template: int, ring: int, column: int, shift: int, state: int) -> tuple[int, int]:
    """The cell of the moved template that the kernel laid over this one."""
    return _cell(stack, template, ring - (state % 4 - 1), column + shift + state // 4 - SLIP)


@compiled()
def count_by_ring(stack: Integers, aligned: Integers, slips: Integers, counts: Floats) -> None:
    """For each row of moved, fixed and shift, add up each ring's agreement and its bits."""
    for pair in range(len(aligned)):
        moved, fixed, shift = aligned[pair, 0], aligned[pair, 1], aligned[pair, 2]
        for ring in range(RINGS):
            agreeing = compared = 0
            for column in range(COLUMNS):
                partner = _partner(stack, moved, ring, column, shift, slips[pair, column // PHASES])
                agreement, bits = _agreement(_cell(stack, fixed, ring, column), partner)
                agreeing, compared = agreeing + agreement, compared + bits
            counts[0, pair, ring], counts[1, pair, ring] = agreeing, compared


@compiled(inline="always")
def _between_knots(values: Floats, column: float) -> float:
    place = column * (KNOTS / COLUMNS) + 4 * KNOTS
    knot = int(place)
    low, high = values[knot & (KNOTS - 1)], values[(knot + 1) & (KNOTS - 1)]
    return low + (high - low) * (place - knot)


@compiled(inline="always")
def _ray(view: Any, column: float) -> tuple[float, float, float]:
    """The radius at depth t, from 0 at the pupil to 1 at the limbus, is the first + t (second + t third)."""
    radii = view.radii
    inner, half = _between_knots(radii[0], column), _between_knots(radii[1], column)
    outer = _between_knots(radii[2], column)
    return inner, 4 * half - 3 * inner - outer, 2 * (inner + outer) - 4 * half


@compiled(inline="always")
def _cell_at(view: Any, x: float, y: float) -> tuple[int, int]:
    """The ring and the column that were taken from a pixel."""
    x, y = x - view.origin[0], y - view.origin[1]
    ray = np.arctan2(np.float32(y), np.float32(x)) / _STEP
    column = ray - _between_knots(view.turns, ray - view.turns[0] / _STEP) / _STEP
    inner, slope, bend = _ray(view, column)
    beyond = np.sqrt(x * x + y * y) - inner
    depth = 2 * beyond / max(slope + np.sqrt(max(slope * slope + 4 * bend * beyond, 0.0)), 1e-3)
    return int(np.floor(depth * RINGS)), int(np.floor(column + 0.5))


@compiled(inline="always")
def _grain_at(view: Any, row: int, column: int) -> int:
    row, column = row - view.lattice[1], column - view.lattice[2]
    if not (0 <= row < LATTICE and 0 <= column < LATTICE):
        return 0
    byte, bit = column >> 3, column & 7
    return 2 * (view.grain[0, row, byte] >> bit & 1) - (view.grain[1, row, byte] >> bit & 1)


@compiled(inline="always")
def _shared_grain(one: Any, other: Any) -> float:
    """It errs upwards, and is 1 where nothing is known."""
    coarse, fine = (one, other) if one.lattice[0] > other.lattice[0] else (other, one)
    ratio, agreeing, known = coarse.lattice[0] // fine.lattice[0], _PRIOR_GRAIN, _PRIOR_GRAIN
    for row in range(coarse.lattice[1], coarse.lattice[1] + LATTICE):
        for column in range(coarse.lattice[2], coarse.lattice[2] + LATTICE):
            product = _grain_at(coarse, row, column) * _grain_at(fine, ratio * row, ratio * column)
            agreeing, known = agreeing + product, known + abs(product)
    return agreeing / known


@compiled()
def count_same_pixels(stack: Integers, views: Any, aligned: Integers, slips: Integers, shares: Floats) -> None:
    """For each row of moved, fixed and shift, with a view of each of the two, write three shares of agreement.

    The first is between bits from the same pixels. The second is between the moved template's bits
    from those pixels and its own bits that were matched: how alike the match makes one picture to itself.
    The third is between the grain of the two frames.
    """
    for job in range(len(aligned)):
        moved, fixed, shift = aligned[job, 0], aligned[job, 1], aligned[job, 2]
        moved_view, fixed_view = views[job, 0], views[job, 1]
        pixels = pixel_bits = itself = own_bits = overlapping = matched = 0
        for column in range(0, COLUMNS, _STRIDE):
            inner, slope, bend = _ray(fixed_view, column)
            spoke = _SPOKES[column] * np.exp(1j * _between_knots(fixed_view.turns, column))
            for ring in range(RINGS):
                own = _cell(stack, fixed, ring, column)
                partner = _partner(stack, moved, ring, column, shift, slips[job, column // PHASES])
                bits = _ONES[own[1] & partner[1]]
                if not bits:
                    continue
                depth = (ring + 0.5) / RINGS
                at = spoke * (inner + depth * (slope + depth * bend))
                there = _cell_at(moved_view, fixed_view.origin[0] + at.real, fixed_view.origin[1] + at.imag)
                beneath = _cell(stack, moved, there[0], there[1])
                matched, overlapping = matched + bits, overlapping + bits * (beneath[0] | beneath[1] != 0)
                agreement, bits = _agreement(own, beneath)
                pixels, pixel_bits = pixels + agreement, pixel_bits + bits
                agreement, bits = _agreement(partner, beneath)
                itself, own_bits = itself + agreement, own_bits + bits
        overlap = overlapping / (matched + 1)
        shares[0, job], shares[1, job] = overlap * pixels / (pixel_bits + 1), overlap * itself / (own_bits + 1)
        shares[2, job] = _shared_grain(moved_view, fixed_view)
