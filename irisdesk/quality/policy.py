"""Which limits make an image `usable`."""

import math
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from irisdesk.core.errors import InputError, file_faults
from irisdesk.formats.images import read_bytes
from irisdesk.quality.catalogue import MEASURES, SCORE, Limit

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Policy:
    name: str
    limits: Mapping[str, Limit]  # for every measure, and for "score"
    detector: str = "default"  # of fakes

    def with_limit(self, measure: str, limit: Limit) -> "Policy":
        if measure not in self.limits:
            raise InputError(f"{measure!r} is not a measure; choose from {', '.join(self.limits)}")
        if not limit.minimum <= limit.maximum:
            raise InputError(f"{measure}: no value lies between {limit.minimum:g} and {limit.maximum:g}")
        return replace(self, name="custom", limits={**self.limits, measure: limit})


STATION = Policy(
    "station", {SCORE.name: SCORE.station, **{name: measure.station for name, measure in MEASURES.items()}}
)
ISO = Policy("iso", {**STATION.limits, **{name: measure.iso for name, measure in MEASURES.items() if measure.iso}})
_BUILT_IN = {policy.name: policy for policy in (STATION, ISO)}


def load_policy(name: str) -> Policy:
    """`station`, `iso`, or the path of a TOML file of limits."""
    if built_in := _BUILT_IN.get(name.casefold()):
        return built_in
    with file_faults(name):
        try:
            table = tomllib.loads(read_bytes(Path(name)).decode("utf-8-sig"))
        except (ValueError, RecursionError) as error:
            raise InputError(f"not a UTF-8 TOML file ({error})") from None
        return replace(_from_table({key.casefold(): value for key, value in table.items()}), name=name)


def _from_table(table: dict[str, object]) -> Policy:
    if table.pop("version", FORMAT_VERSION) != FORMAT_VERSION:
        raise InputError(f"only version {FORMAT_VERSION} of the policy format is known; upgrade irisdesk")
    policy = _BUILT_IN.get(str(table.pop("base", STATION.name)).casefold())
    if policy is None:
        raise InputError("base must be 'station' or 'iso'")
    policy = replace(policy, detector=str(table.pop("detector", policy.detector)))
    for measure, bounds in table.items():
        numbers = isinstance(bounds, dict) and all(
            type(value) in (int, float) and not math.isnan(value) for value in bounds.values()
        )
        if not isinstance(bounds, dict) or not numbers or not bounds.keys() <= {"minimum", "maximum"}:
            raise InputError(f"write a limit as {measure} = {{ minimum = 10, maximum = 90 }}; either may be left out")
        policy = policy.with_limit(measure, replace(policy.limits.get(measure, Limit()), **bounds))
    return policy
