"""The one definition of how far apart two templates are.

Agreement is counted as a z-score: agreeing minus disagreeing bits, over the spread that chance
gives so many bits of that redundancy. A quick rigid search finds the rotation. Then each sector
may slip a little around and across the iris, paying for every step away from its neighbour.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba import njit

from irisdesk.core.arrays import Floats, Integers
from irisdesk.recognition.lanes import count_bits, count_quarters, load, prefetch, repeat, store, total
from irisdesk.recognition.search_space import (
    COST_ACROSS,
    COST_AROUND,
    FIRST_SECTOR,
    FREE_SHIFT,
    MARGIN,
    ROLL_COST,
    SLIP,
    STATES,
    Z_AT_ZERO,
)
from irisdesk.recognition.template import COLUMNS, FEWEST_BITS, FILTERS, PHASES, SECTORS

_PULL_TO_REST = 0.03
# What a bit counts for in each four rings, from the pupil outwards. The outer ones are fainter, lie under more
# lashes, and move with every error in the limbus.
_BAND_WEIGHTS = 9, 9, 7, 5  # their squares add up to under 256, so that no sum overflows its quarter
_EVENLY, _WEIGHTS, _SQUARED_WEIGHTS = (
    np.uint64(sum(weight**power << 16 * (3 - band) for band, weight in enumerate(_BAND_WEIGHTS))) for power in range(3)
)
# The more of the iris that shows, the more sectors can slip to a chance agreement.
_Z_BY_LOG_BITS, _USUAL_BITS = 0.4, 5400
_RIGID_STRIDE = 4
_RING = 3 * SECTORS  # a phase's sectors three times over, so that any shift reads a plain run
_RING_MASK = PHASES * _RING


def compiled(**options: Any) -> Callable[[Any], Any]:
    """Compiled on first use, and cached beside the source or, failing that, in the user's cache folder."""
    options |= {"nogil": True, "error_model": "numpy", "fastmath": {"nnan", "nsz", "arcp", "contract"}}

    def decorate(function: Any) -> Any:
        try:
            return njit(cache=True, **options)(function)
        except RuntimeError:  # nowhere is writable
            return njit(**options)(function)

    return decorate


@compiled(inline="always")
def roll_cost(shift: int) -> float:
    return ROLL_COST * max(abs(shift) - FREE_SHIFT, 0)


@compiled(inline="always")
def tally(code: Any, mask: Any, other_code: Any, other_mask: Any, shared: Any, differing: Any) -> tuple[Any, Any]:
    both = mask & other_mask
    return shared + count_bits(both), differing + count_bits((code ^ other_code) & both)


@compiled(inline="always")
def _tally_bands(code: Any, mask: Any, other_code: Any, other_mask: Any, counts: Any) -> tuple[Any, Any]:
    both = mask & other_mask
    return counts[0] + count_quarters(both), counts[1] + count_quarters((code ^ other_code) & both)


@compiled(inline="always")
def _weighed(counts: Any, weights: Any) -> Any:
    """One multiplication leaves the weighted sum of a word's four counts in its top quarter."""
    return counts * repeat(weights) >> repeat(48)


@compiled(inline="always")
def _agreement(counts: Any) -> Any:
    return _weighed(counts[0], _WEIGHTS) - (_weighed(counts[1], _WEIGHTS) << repeat(1))


@compiled(inline="always")
def _ring_index(column: int) -> int:
    return (column & (PHASES - 1)) * _RING + SECTORS + (column >> 4)


@compiled(inline="always")
def _best_shift(ring: Integers, fixed: Integers, start: int, most_shift: int, scale: float) -> int:
    best, best_shift = -1e9, 0
    for shift in range(-most_shift, most_shift + 1):
        shared = differing = repeat(0)
        for phase in range(0, PHASES, _RIGID_STRIDE):
            at, own = _ring_index(phase + shift), start + phase * SECTORS
            shared, differing = tally(
                load(ring, at),
                load(ring, at + _RING_MASK),
                load(fixed, own),
                load(fixed, own + COLUMNS),
                shared,
                differing,
            )
        counts = total(shared + (differing << repeat(32)))
        bits = counts & 0xFFFFFFFF
        z = (bits - 2 * (counts >> 32)) * scale / np.sqrt(np.float32(bits + 1)) - roll_cost(shift)
        if z > best:
            best, best_shift = z, shift
    return best_shift


@compiled(inline="always")
def _tally_slips(
    ring: Integers, fixed: Integers, start: int, shift: int, agreement: Integers, upcoming: int
) -> tuple[int, int]:
    """Weighted agreement for each state and sector. Returns the bits compared at rest, and their squared weights."""
    bits, variance, one_ring = 0, 0, repeat(FILTERS)
    for around in range(2 * SLIP + 1):
        inward = level = outward = (repeat(0), repeat(0))
        for phase in range(PHASES):
            at, own = _ring_index(phase + shift + around - SLIP), start + phase * SECTORS
            prefetch(fixed, upcoming + (around * PHASES + phase) * 5)  # by the end, the whole of the next template
            code, mask = load(ring, at), load(ring, at + _RING_MASK)
            own_code, own_mask = load(fixed, own), load(fixed, own + COLUMNS)
            inward = _tally_bands(code >> one_ring, mask >> one_ring, own_code, own_mask, inward)
            level = _tally_bands(code, mask, own_code, own_mask, level)
            outward = _tally_bands(code << one_ring, mask << one_ring, own_code, own_mask, outward)
        store(agreement, 4 * around * SECTORS, _agreement(inward))
        store(agreement, (4 * around + 1) * SECTORS, _agreement(level))
        store(agreement, (4 * around + 2) * SECTORS, _agreement(outward))
        if around == SLIP:
            bits, variance = total(_weighed(level[0], _EVENLY)), total(_weighed(level[0], _SQUARED_WEIGHTS))
    return bits, variance


@compiled(inline="always")
def chain_space() -> tuple[Integers, Floats, Floats, Floats]:
    """The arrays that `best_chain` works in."""
    chain = np.empty((SECTORS + 1, STATES + 2 * MARGIN), np.float32)
    agreement = np.empty((STATES, SECTORS), np.int64)
    gains, rest = np.empty((SECTORS, STATES), np.float32), np.empty(STATES, np.float32)
    for state in range(STATES):
        around, across = state // 4 - SLIP, state % 4 - 1
        rest[state] = (
            1e6
            if across == 2 or around > SLIP
            else _PULL_TO_REST * (COST_AROUND * around * around + COST_ACROSS * across * across)
        )
        store(agreement, state * SECTORS, repeat(0))
    for sector in range(SECTORS + 1):
        for state in range(STATES + 2 * MARGIN):
            chain[sector, state] = 0 if sector == 0 else -1e6
    return agreement, gains, rest, chain


@compiled(inline="always")
def best_chain(agreement: Integers, to_z: float, gains: Floats, rest: Floats, chain: Floats) -> float:
    """The highest score of any choice of states, by dynamic programming along the sectors."""
    for state in range(STATES):
        for sector in range(SECTORS):
            gains[sector, state] = np.float32(agreement[state, sector]) * to_z - rest[state]
    for step in range(SECTORS):
        sector = (FIRST_SECTOR + step) & (SECTORS - 1)
        for state in range(STATES):
            at = state + MARGIN
            level = max(chain[step, at], max(chain[step, at - 1], chain[step, at + 1]) - COST_ACROSS)
            back = max(chain[step, at - 4], max(chain[step, at - 5], chain[step, at - 3]) - COST_ACROSS)
            ahead = max(chain[step, at + 4], max(chain[step, at + 3], chain[step, at + 5]) - COST_ACROSS)
            gains[sector, state] += max(level, max(back, ahead) - COST_AROUND)
        for state in range(STATES):
            chain[step + 1, state + MARGIN] = gains[sector, state]
    best = np.float32(0)
    for state in range(STATES):
        best = max(best, chain[SECTORS, state + MARGIN])
    return float(best)


@compiled(inline="always")
def _trace_back(chain: Floats, slips: Integers, pair: int) -> None:
    """Each sector's state in the best chain."""
    after = -1
    for step in range(SECTORS, 0, -1):
        best, best_state = -np.float32(1e9), 0
        for state in range(STATES):
            around, across = (abs(state // 4 - after // 4), abs(state % 4 - after % 4)) if after >= 0 else (0, 0)
            score = np.float32(chain[step, state + MARGIN] - COST_AROUND * around - COST_ACROSS * across)
            if around <= 1 and across <= 1 and score > best:
                best, best_state = score, state
        slips[pair, (FIRST_SECTOR + step - 1) & (SECTORS - 1)] = after = best_state


@compiled()
def measure(
    stack: Integers, redundancy: Floats, pairs: Integers, most_shift: int, near: float, results: Floats, slips: Integers
) -> None:
    """For each pair of indices into `stack`, write distance, shift in columns and bits compared.

    A pair whose distance is within `near` also gets a row of `slips`: the state of each sector.
    """
    ring = np.empty(2 * _RING_MASK, np.uint64)
    agreement, gains, rest, chain = chain_space()
    for pair in range(len(pairs)):
        moved, fixed, sign = pairs[pair, 0], pairs[pair, 1], 1
        # Sectors belong to one of the two, so a fixed order makes the distance symmetric.
        if redundancy[moved] > redundancy[fixed]:
            moved, fixed, sign = fixed, moved, -1
        for row in range(2 * PHASES):
            words = load(stack, (moved * 2 * PHASES + row) * SECTORS)
            for copy in range(3):
                store(ring, row * _RING + copy * SECTORS, words)
        start = fixed * 2 * COLUMNS
        scale = 1 / np.sqrt(np.sqrt(redundancy[moved] * redundancy[fixed]))
        shift = _best_shift(ring, stack, start, most_shift, scale)

        upcoming = pairs[min(pair + 1, len(pairs) - 1), 1] * 2 * COLUMNS
        bits, variance = _tally_slips(ring, stack, start, shift, agreement, upcoming)
        z = best_chain(agreement, np.float32(scale / np.sqrt(variance + 1.0)), gains, rest, chain)
        z -= roll_cost(shift) + _Z_BY_LOG_BITS * np.log((bits + 1) / _USUAL_BITS)
        evidence = min(max(z, 0.0) / Z_AT_ZERO, 1.0) if bits >= FEWEST_BITS else 0.0
        results[pair, 0] = 0.5 * (1 - evidence) * (1 - evidence)
        results[pair, 1] = sign * shift
        results[pair, 2] = bits
        if results[pair, 0] <= near:
            _trace_back(chain, slips, pair)
