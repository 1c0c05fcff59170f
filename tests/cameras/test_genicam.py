"""On the fake camera inside Aravis. Nothing here looks for a real one, which would broadcast."""

import ctypes
from contextlib import closing

import numpy as np
import pytest

from irisdesk.cameras import Fault, FaultError, Feed, aravis, camera_from, genicam
from irisdesk.core.errors import CameraError
from tests.support.waiting import eventually


@pytest.fixture(autouse=True)
def only_the_fake_interface():
    try:
        library = ctypes.CDLL("libaravis-0.8.so.0")
    except OSError:
        pytest.skip("needs libaravis-0.8-0, which .ci/run installs")
    for index in range(library.arv_get_n_interfaces()):
        library.arv_get_interface_id.restype = ctypes.c_char_p
        library.arv_disable_interface(library.arv_get_interface_id(index))


@pytest.fixture
def camera():
    with closing(camera_from("genicam:Fake_1")) as fake:
        yield fake


def intercept(monkeypatch, function, replacement):
    monkeypatch.setattr(
        genicam, "call", lambda name, *rest: replacement() if name == function else aravis.call(name, *rest)
    )


def test_it_streams_and_takes_an_exposure(camera):
    with Feed(camera) as feed:
        first, second = feed.take(30), feed.take(30)
        assert first.pixels.shape == (512, 512)
        assert (first.pixels != second.pixels).any()
        assert feed.controls["exposure"].value == 100  # 10 ms
        feed.set_control("exposure", 20)
        eventually(lambda: feed.take(1).pixels.max() < first.pixels.max() / 2)
        feed.set_control("exposure", 10**6)
        eventually(lambda: "refused to set exposure" in feed.refusal)


def test_sixteen_bits_give_the_same_picture(camera, monkeypatch):
    camera.open()
    shallow = camera.read().pixels
    camera.close()
    monkeypatch.delitem(genicam._FORMAT_BITS, "Mono8")
    camera.open()
    assert np.median(abs(camera.read().pixels.astype(int) - shallow)) <= 2
    camera.close()
    monkeypatch.delitem(genicam._FORMAT_BITS, "Mono16")
    with pytest.raises(FaultError, match="cannot be read"):
        camera.open()


def test_controls_are_put_back(camera):
    camera.open()
    found = camera.controls()
    camera.set_control("exposure", 30)
    camera.set_control("gain", 3)
    assert (camera.controls()["exposure"].value, camera.controls()["gain"].value) == (30, 3)
    camera._stop()  # each opening makes a new fake, so it is read before it is let go
    assert camera.controls() == found


@pytest.mark.parametrize("source", ["genicam:Fake_2", "genicam:Acme-1", "genicam"])
def test_a_missing_camera_is_named(source, cli):
    assert cli("capture", "--camera", source, "--out", "out").is_one_line_fault(source, "No such camera")


@pytest.mark.parametrize(
    ("function", "result", "fault"),
    [("arv_stream_timeout_pop_buffer", None, Fault.STALLED), ("arv_buffer_get_status", 3, Fault.LOSING_PACKETS)],
)
def test_it_is_reopened_after_a_fault(camera, monkeypatch, function, result, fault):
    monkeypatch.setattr(genicam, "_BAD_FRAMES_TOLERATED", 3)
    intercept(monkeypatch, function, lambda: result)
    with Feed(camera) as feed:
        eventually(lambda: feed.fault is fault)
        assert feed.take(0) is None
        monkeypatch.setattr(genicam, "call", aravis.call)
        assert feed.take(30)


def test_a_camera_that_another_program_controls_is_busy(camera, monkeypatch):
    def refuse():
        raise aravis.AravisError("Controller privilege required for streaming control", 10)

    intercept(monkeypatch, "arv_camera_create_stream", refuse)
    with pytest.raises(FaultError, match="Another program"):
        camera.open()


def test_without_the_library_it_says_what_to_install(camera, monkeypatch):
    monkeypatch.setitem(aravis._LIBRARIES, "linux", ["libaravis-absent.so"])
    monkeypatch.setattr(aravis, "_functions", aravis._functions.__wrapped__)
    with pytest.raises(CameraError, match="install libaravis"):
        camera.open()
