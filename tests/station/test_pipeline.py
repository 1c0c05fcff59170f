import queue
from concurrent.futures import Future
from types import SimpleNamespace

import pytest

from irisdesk.cameras.feed import Delivery
from irisdesk.station import analyser, pipeline
from irisdesk.station.activity import Activity
from tests.support.eyes import seen
from tests.support.fakes import ScriptedCamera


@pytest.fixture
def station(monkeypatch):
    """A pipeline whose frames are handed to it one at a time, and whose kernels load when the test says so."""
    kernels, frames, shown, judged = Future(), queue.Queue(), queue.Queue(), []
    monkeypatch.setattr(pipeline, "load_kernels", lambda: kernels)
    monkeypatch.setattr(analyser, "analyse_picture", lambda *_: [seen()])
    listener = SimpleNamespace(saw=lambda frame, _: shown.put(frame), changed=lambda _: None, failed=shown.put)
    running = pipeline.Pipeline(listener)
    running.run(SimpleNamespace(state=SimpleNamespace(activity=Activity()), see=judged.append, wait=lambda _: None))

    def take(timeout_s):
        try:
            return frames.get(timeout=timeout_s)
        except queue.Empty:
            return None

    def show(arrived, clock=None):
        frames.put(Delivery(seen().image.copy(), arrived if clock is None else clock, arrived))
        return shown.get(timeout=60)

    running.feed = SimpleNamespace(camera=ScriptedCamera(), take=take, stop=lambda: None)
    yield SimpleNamespace(show=show, kernels=kernels, judged=judged)
    running.stop()


def test_video_does_not_wait_for_the_kernels_and_decides_nothing_without_them(station):
    early = [station.show(number / 30) for number in range(3)]
    assert all(frame.best.segmentation and not frame.trusts(frame.best) for frame in early)
    assert not station.judged
    station.kernels.set_result(None)
    station.show(1)
    assert station.show(2).liveness


@pytest.mark.parametrize(("rate", "has_clock"), [(30, True), (45, True), (60, True), (120, True), (60, False)])
def test_every_frame_is_shown_and_thirty_a_second_are_analysed(station, rate, has_clock):
    station.kernels.set_result(None)
    station.show(-1)
    times = [number / rate + 0.003 * (number % 2) for number in range(rate)]
    frames = [station.show(time, None if has_clock else 0) for time in times]
    assert [frame.shown[1] for frame in frames] == times
    analysed = [frame for frame in frames if frame.newer is None]
    assert 30 <= len(analysed) <= 34
    assert all(frame.newer is None for frame in station.judged)
