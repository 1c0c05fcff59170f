"""Exposure metered on the iris, not on the whole frame."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from irisdesk.cameras.protocol import Control

# An eye that sways at 20 mm a second moves 3% of its iris in this time, which is within the limit on motion blur.
LONGEST_EXPOSURE_S = 1 / 60
SETTLE_S = 0.35  # a new exposure takes up to five frames to show, at 15 a second
HANDS_BACK_AFTER_S = 10.0
METERED_CONTROLS = ("exposure", "gain")
_TARGET_LEVEL = 105
_DEAD_BAND = 1.2
_LARGEST_STEP = 1.4
_GAIN_STEPS = 12  # gain has no usual unit, so it moves by a share of its range
_MOST_HALVINGS = 3


class _Trial(NamedTuple):
    value: float
    level: float


def _ratio(level: float, other: float) -> float:
    return max(level / other, other / level)


class ExposureMeter:
    """Brings the iris to a middle grey: by exposure for as long as that freezes a moving eye, and then by gain.

    A control's steps may be wider than the levels that count as right, and drivers misreport them. So once
    one value is too dark and another too bright, the search closes in between them, and then holds the better
    until the light changes.
    """

    def __init__(self) -> None:
        self._found: dict[str, float] = {}  # the controls before it changed any
        self._longest = math.inf  # the longest exposure that this camera really takes, within the limit
        self._asked: dict[str, float] = {}
        self._last_metered = self._last_iris = -math.inf
        self._start_search()

    def see(self, controls: Mapping[str, Control], iris_level: float | None, now: float) -> dict[str, float]:
        """The controls to set. With no iris for a while, they go back: its own settings may be what hides the eye."""
        if iris_level is None or "exposure" not in controls:
            return self.hand_back() if now - self._last_iris > HANDS_BACK_AFTER_S else {}
        self._last_iris = now
        if now - self._last_metered <= SETTLE_S:
            return {}
        self._last_metered = now
        if not self._found:
            self._found = {
                name: controls[name].value for name in controls.keys() & {"auto_exposure", *METERED_CONTROLS}
            }
            if self._found.get("auto_exposure"):  # until it is off, the exposure that a camera reports is stale
                return {"auto_exposure": 0}
        exposure = controls["exposure"]
        self._learn_longest(exposure)
        too_long = exposure.value > self._longest
        self._asked = {"exposure": self._longest} if too_long else self._search(controls, max(iris_level, 1))
        return self._asked

    def hand_back(self) -> dict[str, float]:
        """The controls to set, to undo its changes."""
        found, self._found, self._asked, self._longest = self._found, {}, {}, math.inf
        self._start_search()
        if found.get("auto_exposure"):
            del found["exposure"]
        return found

    def _learn_longest(self, exposure: Control) -> None:
        longest = min(exposure.maximum, exposure.motion_limit, self._longest)
        if self._asked.get("exposure") == longest:  # which the camera may have rounded either way
            too_long = exposure.value > exposure.motion_limit
            longest = longest - max(exposure.step, longest / 8) if too_long else exposure.value
        self._longest = exposure.minimum + max(longest - exposure.minimum, 0) // exposure.step * exposure.step

    def _start_search(self) -> None:
        self._name = ""
        self._dark: _Trial | None = None
        self._bright: _Trial | None = None
        self._held_level: float | None = None
        self._stride, self._halvings, self._rechecked = 1, 0, False

    def _search(self, controls: Mapping[str, Control], level: float) -> dict[str, float]:
        if self._held_level and _ratio(level, self._held_level) < _DEAD_BAND:
            return {}
        is_right, too_dark = _ratio(level, _TARGET_LEVEL) < _DEAD_BAND, level < _TARGET_LEVEL
        if is_right or self._held_level:
            self._start_search()
        if is_right:
            return {}
        overshot = self._bright if too_dark else self._dark
        name, bound = self._control_to_move(controls, too_dark)
        if not overshot and name != self._name:
            self._start_search()
            self._name = name
        control, earlier = controls[self._name], self._dark if too_dark else self._bright
        trial = _Trial(control.value, level)
        self._dark, self._bright = (trial, self._bright) if too_dark else (self._dark, trial)
        if self._dark and self._bright:
            return self._close_in(self._dark, self._bright, control)
        if control.value == bound:
            self._start_search()
            return {}
        if earlier and earlier.value == control.value:  # the camera rounded the last step away
            self._stride = min(2 * self._stride, 2**16)
        factor = min(max(_TARGET_LEVEL / level, 1 / _LARGEST_STEP), _LARGEST_STEP)
        if name == "gain":
            change = (control.maximum - control.minimum) / _GAIN_STEPS
        else:  # an exposure in stops is negative, and moves by one
            change = max(control.value, 0) * abs(factor - 1)
        change = self._stride * control.step * max(1, round(change / control.step))
        return {name: min(control.value + change, bound) if too_dark else max(control.value - change, bound)}

    def _control_to_move(self, controls: Mapping[str, Control], too_dark: bool) -> tuple[str, float]:
        """And how far it may go. Gain adds noise, so it rises last and falls first."""
        exposure, gain = controls["exposure"], controls.get("gain")
        if too_dark:
            spent = exposure.value >= self._longest
            return ("gain", gain.maximum) if gain and spent else ("exposure", self._longest)
        if gain and gain.value > self._found.get("gain", gain.value):
            return "gain", self._found["gain"]
        return ("gain", gain.minimum) if gain and exposure.value <= exposure.minimum else ("exposure", exposure.minimum)

    def _close_in(self, dark: _Trial, bright: _Trial, control: Control) -> dict[str, float]:
        steps_apart = round((bright.value - dark.value) / control.step)
        if steps_apart < 1:  # the light changed during the search
            self._start_search()
            return {}
        if steps_apart > 1 and self._halvings < _MOST_HALVINGS:
            self._halvings += 1
            return {self._name: dark.value + steps_apart // 2 * control.step}
        if not self._rechecked:  # the older of the two may be from before such a change
            self._rechecked = True
            return {self._name: bright.value if control.value == dark.value else dark.value}
        better = min(dark, bright, key=lambda trial: _ratio(trial.level, _TARGET_LEVEL))
        self._held_level = better.level
        return {self._name: better.value}
