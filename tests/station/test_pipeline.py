import queue
from concurrent.futures import Future
from types import SimpleNamespace

import pytest

from irisdesk.cameras.feed import Delivery
from irisdesk.quality import Advice
from irisdesk.station import analyser, pipeline
from irisdesk.station.activity import Activity
from irisdesk.station.viewfinder import Viewfinder
from tests.support.eyes import frame_of, seen
from tests.support.fakes import ScriptedCamera
from tests.support.waiting import eventually


@pytest.fixture
def station(monkeypatch):
    """A pipeline whose frames are handed to it one at a time, and whose kernels load when the test says so."""
    kernels, frames, shown, judged = Future(), queue.Queue(), [], []
    monkeypatch.setattr(pipeline, "load_kernels", lambda: kernels)
    monkeypatch.setattr(analyser, "analyse_picture", lambda *_: [seen()])
    listener = SimpleNamespace(saw=lambda frame, _: shown.append(frame), changed=lambda _: None, failed=shown.append)
    running = pipeline.Pipeline(listener)
    running.run(SimpleNamespace(state=SimpleNamespace(activity=Activity()), see=judged.append, wait=lambda _: None))

    def take(timeout_s):
        try:
            delivery = frames.get(timeout=timeout_s)
        except queue.Empty:
            return None
        frames.task_done()
        return delivery

    def play(times, has_clock=True):
        shown.clear()
        for time in times:
            frames.put(Delivery(seen().image, time if has_clock else 0, time))
        frames.put(None)  # once it is taken, the last frame has been dealt with
        frames.join()
        return list(shown)

    running.feed = SimpleNamespace(camera=ScriptedCamera(), take=take, stop=lambda: None)
    yield SimpleNamespace(play=play, kernels=kernels, judged=judged)
    running.stop()


def test_video_does_not_wait_for_the_kernels_and_decides_nothing_without_them(station):
    early = station.play([1, 2, 3])
    assert [(bool(frame.best.segmentation), frame.trusts(frame.best)) for frame in early] == [(True, False)] * 3
    assert not station.judged
    station.kernels.set_result(None)
    assert station.play([4, 5])[-1].liveness
    eventually(lambda: station.judged)


@pytest.mark.parametrize(("rate", "has_clock"), [(30, True), (45, True), (60, True), (120, True), (60, False)])
def test_thirty_frames_a_second_are_analysed_however_fast_the_camera(station, rate, has_clock):
    station.kernels.set_result(None)
    station.play([1])
    assert (
        30 <= len(station.play([2 + number / rate + 0.003 * (number % 2) for number in range(rate)], has_clock)) <= 34
    )


def test_a_picture_is_shown_at_once_never_steps_back_and_never_wears_stale_outlines():
    shown = []
    viewfinder = Viewfinder(lambda frame, _: shown.append((frame.shown[1], frame.time)))
    viewfinder.analysed(frame_of([seen()], 1.0), Advice.GOOD)
    for time in (1.02, 1.04):
        viewfinder.filmed(Delivery(seen().image, time, time))
    viewfinder.analysed(frame_of([seen()], 1.02), Advice.GOOD)
    viewfinder.filmed(Delivery(seen().image, 1.5, 1.5))
    assert shown == [(1.0, 1.0), (1.02, 1.0), (1.04, 1.0), (1.04, 1.02)]
