import math
from dataclasses import replace

import cv2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from irisdesk.cameras import Control, Feed
from irisdesk.cameras.device import DeviceCamera
from irisdesk.cameras.metering import HANDS_BACK_AFTER_S, ExposureMeter
from tests.support.waiting import eventually

V4L2 = Control(300, 1, 5000, 1, 10_000 / 60)
# Each exposure control, the value that it keeps of one it is given, and the 100 µs units that this really lasts.
KINDS = {
    "fine": (V4L2, round, float),
    "stops": (Control(-5, -13, -1, 1, math.log2(1 / 60)), round, lambda value: 10_000 * 2.0**value),
    "wide steps": (replace(V4L2, value=301, step=50), round, float),
    "rounds unannounced": (V4L2, lambda value: max(value // 40 * 40, 10), float),
    "rounds up unannounced": (V4L2, lambda value: -(-value // 30) * 30, float),
    "acts in stops unannounced": (V4L2, round, lambda value: 2 ** math.floor(math.log2(value))),
}


class Rig:
    """A meter and a camera, whose changes take four frames to show, at 15 frames a second."""

    def __init__(self, kind, light, gain=None):
        exposure, self.keep, self.lasts = KINDS[kind]
        self.controls = {"exposure": exposure, "auto_exposure": Control(1, 0, 1)} | ({"gain": gain} if gain else {})
        self.light, self.meter, self.now = light, ExposureMeter(), 0.0
        self.history = [self.values] * 4

    @property
    def values(self):
        return {name: control.value for name, control in self.controls.items()}

    @property
    def level(self):
        shown = self.history[-4]
        return min(self.light * self.lasts(shown["exposure"]) * (1 + shown.get("gain", 0) / 16), 255)

    def run(self, seconds, iris=True):
        for _ in range(round(15 * seconds)):
            self.now += 1 / 15
            for name, value in self.meter.see(self.controls, self.level if iris else None, self.now).items():
                kept = self.keep(value) if name == "exposure" else value
                self.controls[name] = replace(self.controls[name], value=kept)
            self.history.append(self.values)

    def is_still(self):
        before = self.values
        self.run(4)
        return all(values == before for values in self.history[-60:])


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("gain", [None, Control(0, 0, 255)], ids=["no gain", "gain"])
@given(st.floats(-1.5, 0.3), st.floats(-1.5, 0.3))
def test_it_settles_on_any_step_size_and_again_when_the_light_changes(kind, gain, first, second):
    rig = Rig(kind, 0, gain)
    for light in (first, second):
        rig.light = 10**light
        rig.run(12)
        assert rig.is_still()
        assert rig.lasts(rig.values["exposure"]) <= 10_000 / 60
        if gain or light > 0:
            assert 105 / 1.75 < rig.level < 105 * 1.75  # half a stop, and a change of light too small to act on


def test_a_long_exposure_is_traded_for_gain_although_the_level_was_right():
    rig = Rig("fine", 105 / 300, Control(0, 0, 100))
    rig.run(3)
    assert (rig.values["auto_exposure"], rig.values["exposure"]) == (0, 166)
    assert 105 / 1.2 < rig.level < 105 * 1.2
    rig.light = 1.5
    rig.run(4)
    assert rig.values["gain"] == 0


def test_with_no_iris_for_a_while_the_camera_meters_for_itself_again():
    rig = Rig("fine", 0.2, Control(4, 0, 100))
    rig.run(4)
    metered = rig.values
    rig.run(HANDS_BACK_AFTER_S - 1, iris=False)
    assert rig.values == metered
    rig.run(2, iris=False)
    assert (rig.values["auto_exposure"], rig.values["gain"]) == (1, 4) != (metered["auto_exposure"], metered["gain"])


@pytest.mark.parametrize("automatic_at_the_end", [0, 1])
def test_controls_are_given_back_as_they_were_found(linux, automatic_at_the_end):
    linux.plug("1-1", 0)
    linux.ranges["focus"] = (0, 250, 5)
    linux.values |= {cv2.CAP_PROP_AUTOFOCUS: 1, cv2.CAP_PROP_FOCUS: 20}
    linux.accepted |= {cv2.CAP_PROP_AUTOFOCUS: (0, 1), cv2.CAP_PROP_FOCUS: range(251)}
    found = dict(linux.values)
    with Feed(DeviceCamera("0")) as feed:
        for name, value in {"auto_exposure": 0, "exposure": 60, "focus": 90}.items():
            feed.set_control(name, value)
        eventually(lambda: all(linux.values[name] != value for name, value in found.items()))
        feed.set_control("auto_exposure", automatic_at_the_end)
        eventually(lambda: feed.controls and feed.controls["auto_exposure"].value == automatic_at_the_end)
        assert feed.refusal == ""
    eventually(lambda: linux.values == found)
