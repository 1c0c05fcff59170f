"""How large each movement must be to count. `python -m training motion` fits them."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files


@dataclass(frozen=True)
class Thresholds:
    gaze: float  # of the iris against the lids, in iris radii
    dilation: float  # the change in the pupil's radius, in iris radii
    blink: float  # the lid's travel, in iris radii
    glint: float  # grey levels by which a glint must stand out where there was none
    lens_give: float  # the most that a pattern can follow the pupil and be taken for print


@cache
def fitted() -> Thresholds:
    return Thresholds(**json.loads((files("irisdesk") / "resources" / "motion.json").read_bytes()))
