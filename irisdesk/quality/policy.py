"""Which limits make an image `usable`."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Literal, TypeVar

from irisdesk.core.errors import InputError, file_faults
from irisdesk.formats.images import read_bytes
from irisdesk.quality.catalogue import MEASURES, SCORE, Limit

FORMAT_VERSION = 1
_MADE_UP_FOR = "glare", "clarity"  # glare is masked, and noise cancels over frames
Value = TypeVar("Value")


@dataclass(frozen=True)
class Policy:
    name: str
    limits: Mapping[str, Limit]  # for every measure, and for "score"
    detector: str = "default"  # of fakes

    def limit_of(self, measure: str) -> Limit:
        if measure not in self.limits:
            raise InputError(f"{measure!r} is not a measure; choose from {', '.join(self.limits)}")
        return self.limits[measure]

    def raised_to(self, minima: Mapping[str, float]) -> "Policy":
        """With higher limits. A limit that someone has put below its default stays there."""
        raised = {
            name: replace(limit, minimum=least)
            for name, least in minima.items()
            if STATION.limits[name].minimum <= (limit := self.limits[name]).minimum < least <= limit.maximum
        }
        return replace(self, limits={**self.limits, **raised})

    @cached_property
    def for_trying(self) -> "Policy":
        """Without the limits that a run of frames can make up for, unless someone has set them."""
        waived = {name: Limit() for name in _MADE_UP_FOR if self.limits[name] == STATION.limits[name]}
        return replace(self, limits={**self.limits, **waived})

    def with_limit(self, measure: str, limit: Limit) -> "Policy":
        self.limit_of(measure)
        if not limit.minimum <= limit.maximum:
            raise InputError(f"{measure}: no value lies between {limit.minimum:g} and {limit.maximum:g}")
        return replace(self, name="custom", limits={**self.limits, measure: limit})


STATION = Policy(
    "station", {SCORE.name: SCORE.station, **{name: measure.station for name, measure in MEASURES.items()}}
)
ISO = Policy("iso", {**STATION.limits, **{name: measure.iso for name, measure in MEASURES.items() if measure.iso}})
# MOSIP's biometric specification for registration: ISO's image, with a larger iris.
MOSIP = Policy("mosip", {**ISO.limits, "iris_diameter": Limit(210)})
BUILT_IN = {policy.name: policy for policy in (STATION, ISO, MOSIP)}


def load_policy(name: str) -> Policy:
    """Get the limits that make an image usable, for `analyse` or an audit.

    Args:
        name: `"station"` (what the matcher handles well), `"iso"` (ISO/IEC 29794-6), `"mosip"`, or the path of a
            TOML file of limits.

    Raises:
        IrisdeskError: The file cannot be read, or names something that is not a measure.
    """
    if built_in := BUILT_IN.get(name.casefold()):
        return built_in
    with file_faults(name):
        try:
            table = tomllib.loads(read_bytes(Path(name)).decode("utf-8-sig"))
        except (ValueError, RecursionError) as error:
            raise InputError(f"not a UTF-8 TOML file ({error})") from None
        return replace(_from_table({key.casefold(): value for key, value in table.items()}), name=name)


def _from_table(table: dict[str, object]) -> Policy:
    # Imported here, since the built-in policies do not need it.
    from msgspec import ValidationError, convert

    def checked(key: str, value: object, kind: type[Value], example: str) -> Value:
        try:
            return convert(value, kind)
        except ValidationError:
            raise InputError(f"write {key} = {example}") from None

    version = checked("version", table.pop("version", FORMAT_VERSION), float, f"{FORMAT_VERSION}, without quotes")
    if version != FORMAT_VERSION:
        fix = "upgrade irisdesk" if version > FORMAT_VERSION else f"write version = {FORMAT_VERSION}"
        raise InputError(f"only version {FORMAT_VERSION} of the policy format is known, not {version:g}; {fix}")
    policy = BUILT_IN.get(checked("base", table.pop("base", STATION.name), str, '"station" or "iso"').casefold())
    if policy is None:
        raise InputError("base must be 'station', 'iso' or 'mosip'")
    policy = replace(policy, detector=checked("detector", table.pop("detector", policy.detector), str, '"default"'))
    for measure, value in table.items():
        limit = policy.limit_of(measure)
        example = "{ minimum = 10, maximum = 90 }, with numbers and no quotes; either may be left out"
        bounds = checked(measure, value, dict[Literal["minimum", "maximum"], float], example)
        policy = policy.with_limit(measure, replace(limit, **{str(end): bound for end, bound in bounds.items()}))
    return policy
