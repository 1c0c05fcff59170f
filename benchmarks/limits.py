"""What one core can count and read, to hold the search against: `python -m benchmarks.limits`."""

import time
from collections.abc import Callable

from numba import njit

from irisdesk.core.arrays import LANES, Integers, aligned_words
from irisdesk.recognition.lanes import count_bits, load, repeat, total


@njit
def count(words: Integers, rounds: int) -> int:
    first = second = repeat(0)
    for _ in range(rounds):
        for at in range(0, len(words), 2 * LANES):
            first, second = first + count_bits(load(words, at)), second + count_bits(load(words, at + LANES))
    return total(first + second)


def fastest(work: Callable[[], object]) -> float:
    times = []
    for _ in range(3):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return min(times)


if __name__ == "__main__":
    cached, large, rounds = aligned_words(2048), aligned_words(2**27), 400_000
    large[:] = 1
    print(
        f"{len(cached) / 8 * rounds / fastest(lambda: count(cached, rounds)) / 1e9:.1f} billion 512-bit counts a second"
    )
    print(f"{large.nbytes / fastest(lambda: count(large, 1)) / 1e9:.0f} GB a second from memory")
