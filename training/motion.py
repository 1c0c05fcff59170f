"""The thresholds of the evidence over time, set between honest and cheating subjects who get equal time."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

import numpy as np
from numpy.random import Generator

from irisdesk import analyse, compare
from irisdesk.core.arrays import Grey
from irisdesk.liveness import Sign
from irisdesk.liveness.evidence import LifeSigns
from irisdesk.liveness.motion import EyePose
from irisdesk.liveness.thresholds import Thresholds
from irisdesk.synthetic.subjects import cheating, living

_SUBJECTS, _SECONDS = 30, 6
_HONEST_PASSING = 0.75  # for each sign alone; any one sign is enough
_HALVINGS = 6
# The values searched, from the one that gives the sign most readily to the one that gives it least.
_SEARCHED = {
    "gaze": (Sign.GAZE, 0.15, 1.0),
    "dilation": (Sign.PUPIL, 0.025, 0.2),
    "blink": (Sign.BLINK, 0.15, 1.2),
    "glint": (Sign.GLINTS, 5.0, 200.0),
    "lens_give": (Sign.LENS, 0.08, 0.005),  # some real irises give less than any rendered one
}
Track = list[tuple[float, EyePose, bool]]


def _track(frames: Iterable[tuple[float, Grey]]) -> Track:
    track, first, roll = [], None, 0.0
    for time, pixels in frames:
        seen = analyse(pixels)
        if seen.segmentation and seen.template:
            first = first or seen.template
            if (turned := compare(first, seen.template)).match:
                roll = -float(np.radians(turned.rotation_deg or 0))
            track.append((time, EyePose.of(pixels, seen.segmentation, roll), seen.quality.usable))
    return track


def _reach(track: Track, names: list[str], others: dict[str, float]) -> dict[str, float]:
    """For each threshold, how far along its range the subject still gives the sign, from 0 to 1."""
    reach = dict.fromkeys(names, 0.0)
    for step in 0.5 ** np.arange(1, _HALVINGS + 1):
        evidence = LifeSigns(Thresholds(**others | {name: _value(name, reach[name] + step) for name in names}))
        signs = {sign for moment in track for sign in evidence.add(*moment)}
        reach = {name: share + step * (_SEARCHED[name][0] in signs) for name, share in reach.items()}
    return reach


def _value(name: str, share: float) -> float:
    _, loosest, strictest = _SEARCHED[name]
    return float(loosest * (strictest / loosest) ** share)


def _between(name: str, wanted: list[dict[str, float]], unwanted: list[dict[str, float]]) -> float:
    """Halfway from the furthest that any unwanted subject reaches to where most wanted ones do, and never short."""
    worst = max(one[name] for one in unwanted) + 0.5**_HALVINGS
    most = float(np.quantile([one[name] for one in wanted], 1 - _HONEST_PASSING))
    print(f"{name}: wrongly given up to {_value(name, worst):.3g}, rightly up to {_value(name, most):.3g}", flush=True)
    return float(f"{_value(name, max(worst, (worst + most) / 2)):.2g}")


def train(rng: Generator, effort: float, path: Path) -> None:
    seeds = rng.integers(1000, 10**6, max(2, int(_SUBJECTS * effort))).tolist()
    of_life, no_lens = [name for name in _SEARCHED if name != "lens_give"], {"lens_give": 0.0}
    honest = [_track(living(seed, _SECONDS)) for seed in seeds]
    passing = [_reach(track, of_life, no_lens) for track in honest]
    cheats = [_reach(_track(cheating(seed, _SECONDS)), of_life, no_lens) for seed in seeds]
    values = {name: _between(name, passing, cheats) for name in of_life}
    bare = [_reach(track, ["lens_give"], values) for track in honest]
    worn = [_reach(_track(living(seed, _SECONDS, lens=True)), ["lens_give"], values) for seed in seeds]
    thresholds = Thresholds(**values, lens_give=_between("lens_give", worn, bare))
    path.with_suffix(".json").write_text(json.dumps(asdict(thresholds), indent=2) + "\n")
