"""From a false match rate to a threshold, and from a distance back to a risk."""

import math
from dataclasses import dataclass
from functools import cached_property

from irisdesk.core.errors import InputError
from irisdesk.recognition.search_space import Z_AT_ZERO

DEFAULT_FMR = 1e-6
FALSE_ALARM_RATE = 1e-3  # strangers who may be given somebody's name
SAFETY_MARGIN = 10
AGREEING_FRAMES = 3
FMR_RANGE = (1e-15, 1e-2)

# Impostors' z-scores have a Gaussian tail, so each decade of rarity adds as much to the square.
# `benchmarks/calibration.py` fits it to real eyes, and `benchmarks/far_tail.py` tries its far end on simulated ones.
Z_AT_ONE_IN_A_MILLION = 7.92
Z_SQUARED_PER_DECADE = 7.7
# None of 7.4 million real impostor pairs matches, which shows a rate below this and no more.
LOWEST_MEASURED_RATE = 1e-6

# Frame k of a visit gets the share k ** -1.25 / zeta(1.25) of the visit's risk. The shares add
# up to 1 however long the visit lasts.
_SPENDING_POWER, _SPENDING_TOTAL = 1.25, 4.6


def z_score(distance: float) -> float:
    return Z_AT_ZERO * (1 - math.sqrt(2 * min(max(distance, 0), 0.5)))


def _decades(distance: float) -> float:
    """Minus the logarithm of the false match rate. The rate itself is too small for a float at a close match."""
    return max(0.0, 6 + (z_score(distance) ** 2 - Z_AT_ONE_IN_A_MILLION**2) / Z_SQUARED_PER_DECADE)


def _distance(decades: float) -> float:
    z = math.sqrt(Z_AT_ONE_IN_A_MILLION**2 + (decades - 6) * Z_SQUARED_PER_DECADE)
    return 0.5 * max(1 - z / Z_AT_ZERO, 0) ** 2


def false_match_rate(distance: float) -> float:
    """The fitted chance that two different eyes come this close."""
    return 10 ** -_decades(distance)


def distance_at(rate: float) -> float:
    return _distance(-math.log10(rate))


def joint_distance(first: float, second: float) -> float:
    """The one distance that is as unlikely by chance as two independent ones, by Fisher's method."""
    decades = _decades(first) + _decades(second)
    return _distance(decades - math.log10(1 + decades * math.log(10))) if decades else min(first, second)


@dataclass(frozen=True)
class Risk:
    """How much chance of a false match one decision may take. `threshold` is the distance that follows from it.

    Attributes:
        fmr: The false match rate of one comparison, from 1e-15 to 0.01.
        gallery_size: How many eyes are searched. A large number tightens the threshold, so that at most one stranger
            in a thousand is given a name.
        frame: Live, which frame of the visit this is, from 1. Later frames get less of the visit's risk.

    Example:
        >>> Risk(fmr=1e-8).threshold < Risk().threshold
        True
    """

    fmr: float = DEFAULT_FMR
    gallery_size: int = 1
    frame: int | None = None

    def __post_init__(self) -> None:
        if not FMR_RANGE[0] <= self.fmr <= FMR_RANGE[1]:
            raise InputError(
                f"the false match rate must lie between {FMR_RANGE[0]:g} and {FMR_RANGE[1]:g}, not {self.fmr:g}"
            )

    @classmethod
    def allowing(cls, fmr: float | None) -> "Risk":
        return cls() if fmr is None else cls(fmr)

    @cached_property
    def threshold(self) -> float:
        rate = min(self.fmr, FALSE_ALARM_RATE / max(self.gallery_size, 1))
        if self.frame is not None:
            # By Markov's inequality, needing n frames divides a visit's risk by n even if they are all alike.
            rate *= min(1, AGREEING_FRAMES / (_SPENDING_TOTAL * self.frame**_SPENDING_POWER))
        return distance_at(rate / SAFETY_MARGIN)

    def of(self, distance: float) -> float:
        """The chance that a stranger comes this close to any eye searched, but never less than has been measured."""
        return min(1.0, max(false_match_rate(distance), LOWEST_MEASURED_RATE) * max(self.gallery_size, 1))
