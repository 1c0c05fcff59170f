"""Kernels that count where two templates agree: ring by ring, and on the same pixels of the sensor."""

from typing import Any

import numpy as np

from irisdesk.core.arrays import LANES, Floats, Integers
from irisdesk.recognition.kernel import compiled
from irisdesk.recognition.lanes import count_bits, load, repeat, total
from irisdesk.recognition.search_space import SLIP
from irisdesk.recognition.template import COLUMNS, FILTERS, PHASES, RINGS
from irisdesk.recognition.views import KNOTS, LATTICE

_STRIDE = 3  # neighbouring columns say much the same
_PRIOR_GRAIN = 20
_STEP = 2 * np.pi / COLUMNS
_SPOKES = np.exp(1j * _STEP * np.arange(COLUMNS))
_CELL = 2**FILTERS - 1
_ONES = np.array([cell.bit_count() for cell in range(2**FILTERS)])


@compiled(inline="always")
def _column(stack: Integers, template: int, column: int) -> tuple[Any, Any]:
    """Its code and its mask."""
    phase, sector = column & (PHASES - 1), (column & (COLUMNS - 1)) // PHASES
    return stack[template, 0, phase, sector], stack[template, 1, phase, sector]


@compiled(inline="always")
def _partner(stack: Integers, template: int, column: int, shift: int, state: int) -> tuple[Any, Any]:
    """The column of the moved template that the kernel laid over this one, slipped as it was."""
    code, mask = _column(stack, template, column + shift + state // 4 - SLIP)
    inward, outward = np.uint64(FILTERS * (state % 4 == 0)), np.uint64(FILTERS * (state % 4 == 2))
    return code >> inward << outward, mask >> inward << outward


@compiled(inline="always")
def _cell(words: tuple[Any, Any], ring: int) -> tuple[Any, Any]:
    place, kept = np.uint64(FILTERS * (ring & (RINGS - 1))), np.uint64(_CELL * (0 <= ring < RINGS))
    return words[0] >> place & kept, words[1] >> place & kept


@compiled(inline="always")
def _agreement(one: tuple[Any, Any], other: tuple[Any, Any]) -> tuple[int, int]:
    """Of two cells: agreeing minus disagreeing bits, and bits compared."""
    both = one[1] & other[1]
    return _ONES[both] - 2 * _ONES[(one[0] ^ other[0]) & both], _ONES[both]


@compiled()
def count_by_ring(stack: Integers, aligned: Integers, slips: Integers, counts: Floats) -> None:
    """For each row of moved, fixed and shift, add up each ring's agreement and its bits."""
    shared, differing = np.empty(COLUMNS, np.uint64), np.empty(COLUMNS, np.uint64)
    for pair in range(len(aligned)):
        moved, fixed, shift = aligned[pair, 0], aligned[pair, 1], aligned[pair, 2]
        for column in range(COLUMNS):
            code, mask = _column(stack, fixed, column)
            other_code, other_mask = _partner(stack, moved, column, shift, slips[pair, column // PHASES])
            shared[column], differing[column] = mask & other_mask, (code ^ other_code) & mask & other_mask
        for ring in range(RINGS):
            cell, bits, misses = repeat(np.uint64(_CELL) << np.uint64(FILTERS * ring)), repeat(0), repeat(0)
            for start in range(0, COLUMNS, LANES):
                bits, misses = (
                    bits + count_bits(load(shared, start) & cell),
                    misses + count_bits(load(differing, start) & cell),
                )
            counts[0, pair, ring], counts[1, pair, ring] = total(bits - misses - misses), total(bits)


@compiled(inline="always")
def _knots(column: float) -> tuple[int, int, float]:
    """The knots on either side of a column, and how far along it lies."""
    place = column * (KNOTS / COLUMNS) + 4 * KNOTS
    return int(place) & (KNOTS - 1), (int(place) + 1) & (KNOTS - 1), place - int(place)


@compiled(inline="always")
def _turn(view: Any, column: float) -> float:
    low, high, along = _knots(column)
    return view.turns[low] + (view.turns[high] - view.turns[low]) * along


@compiled(inline="always")
def _ray(view: Any, column: float) -> tuple[float, float, float]:
    """The radius at depth t, from 0 at the pupil to 1 at the limbus, is the first + t (second + t third)."""
    low, high, along = _knots(column)
    inner = view.radii[0, low] + (view.radii[0, high] - view.radii[0, low]) * along
    half = view.radii[1, low] + (view.radii[1, high] - view.radii[1, low]) * along
    outer = view.radii[2, low] + (view.radii[2, high] - view.radii[2, low]) * along
    return inner, 4 * half - 3 * inner - outer, 2 * (inner + outer) - 4 * half


@compiled(inline="always")
def _cell_at(view: Any, x: float, y: float) -> tuple[int, int]:
    """The ring and the column that were taken from a pixel."""
    x, y = x - view.origin[0], y - view.origin[1]
    ray = np.arctan2(np.float32(y), np.float32(x)) / _STEP
    column = ray - _turn(view, ray - view.turns[0] / _STEP) / _STEP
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
    ratio, agreeing, known = coarse.lattice[0] // max(fine.lattice[0], 1), _PRIOR_GRAIN, _PRIOR_GRAIN
    for row in range(coarse.lattice[1], coarse.lattice[1] + LATTICE):
        for column in range(coarse.lattice[2], coarse.lattice[2] + LATTICE):
            product = _grain_at(coarse, row, column) * _grain_at(fine, ratio * row, ratio * column)
            agreeing, known = agreeing + product, known + abs(product)
    return agreeing / known


@compiled()
def count_same_pixels(
    stack: Integers, views: Any, aligned: Integers, slips: Integers, framings: Floats, shares: Floats
) -> None:
    """For each row of moved, fixed and shift, with a view of each of the two, write three shares of agreement.

    The first is between bits from the same pixels. The second is between the moved template's bits
    from those pixels and its own bits that were matched: how alike the match makes one picture to itself.
    The third is between the grain of the two frames. A framing is the scales and the offsets that take
    the fixed view's pixels to the moved one's.
    """
    for job in range(len(aligned)):
        moved, fixed, shift = aligned[job, 0], aligned[job, 1], aligned[job, 2]
        moved_view, fixed_view = views[job, 0], views[job, 1]
        wider, taller, right, down = framings[job, 0], framings[job, 1], framings[job, 2], framings[job, 3]
        pixels = pixel_bits = itself = own_bits = overlapping = matched = 0
        for column in range(0, COLUMNS, _STRIDE):
            inner, slope, bend = _ray(fixed_view, column)
            spoke = _SPOKES[column] * np.exp(1j * _turn(fixed_view, column))
            words, laid = (
                _column(stack, fixed, column),
                _partner(stack, moved, column, shift, slips[job, column // PHASES]),
            )
            for ring in range(RINGS):
                own, partner = _cell(words, ring), _cell(laid, ring)
                bits = _ONES[own[1] & partner[1]]
                if not bits:
                    continue
                depth = (ring + 0.5) / RINGS
                at = spoke * (inner + depth * (slope + depth * bend))
                x, y = fixed_view.origin[0] + at.real, fixed_view.origin[1] + at.imag
                there = _cell_at(moved_view, x * wider + right, y * taller + down)
                beneath = _cell(_column(stack, moved, there[1]), there[0])
                matched, overlapping = matched + bits, overlapping + bits * (beneath[0] | beneath[1] != 0)
                agreement, bits = _agreement(own, beneath)
                pixels, pixel_bits = pixels + agreement, pixel_bits + bits
                agreement, bits = _agreement(partner, beneath)
                itself, own_bits = itself + agreement, own_bits + bits
        overlap = overlapping / (matched + 1)
        shares[0, job], shares[1, job] = overlap * pixels / (pixel_bits + 1), overlap * itself / (own_bits + 1)
        as_it_is = wider == taller == 1 and right == down == 0
        shares[2, job] = _shared_grain(moved_view, fixed_view) if as_it_is and min(pixels, itself) > 0 else 0
