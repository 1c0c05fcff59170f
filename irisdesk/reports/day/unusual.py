"""Which groups have a rate so much above the others' that chance does not explain it."""

from collections.abc import Hashable, Mapping, Sequence
from math import exp, lgamma
from typing import NamedTuple, TypeVar

FALSE_ALARM_RATE = 0.05  # of a whole report, however many groups and rates it holds
LEAST_RATIO = 1.5  # with thousands of people, any small difference would pass the test
Key = TypeVar("Key", bound=Hashable)


class Share(NamedTuple):
    events: int
    of: int

    @property
    def rate(self) -> float | None:
        return self.events / self.of if self.of else None


class Excess(NamedTuple):
    own: Share
    others: Share
    p_value: float


def chance_of_as_many(own: Share, others: Share) -> float:
    """Fisher's exact test, one-sided: the chance that `own` gets this many of the events if all are alike."""
    events, everyone = own.events + others.events, own.of + others.of
    all_ways = _log_ways(everyone, events)
    counts = range(own.events, min(events, own.of) + 1)
    return min(1.0, sum(exp(_log_ways(own.of, n) + _log_ways(others.of, events - n) - all_ways) for n in counts))


def unusual(comparisons: Sequence[Mapping[Key, Share]]) -> dict[Key, Excess]:
    """Sets each share against the rest of its comparison, and allows for the number of tests by Holm's method."""
    tests = []
    for shares in comparisons:
        count, of = sum(one.events for one in shares.values()), sum(one.of for one in shares.values())
        for key, own in shares.items():
            if 0 < own.of < of:
                others = Share(count - own.events, of - own.of)
                tests.append((key, Excess(own, others, chance_of_as_many(own, others))))
    found = {}
    for rank, (key, excess) in enumerate(sorted(tests, key=lambda test: test[1].p_value)):
        own, others, p_value = excess
        if p_value > FALSE_ALARM_RATE / (len(tests) - rank):
            break
        if own.events / own.of >= LEAST_RATIO * others.events / others.of:
            found[key] = excess
    return found


def _log_ways(total: int, chosen: int) -> float:
    return lgamma(total + 1) - lgamma(chosen + 1) - lgamma(total - chosen + 1)
