"""Which camera is taken, in which mode, and what is made of its frames."""

import errno
import sys
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from irisdesk.cameras import Fault, FaultError, discovery, platforms, v4l2
from irisdesk.cameras.device import DeviceCamera
from irisdesk.cameras.discovery import default_device, find_device, list_devices
from irisdesk.cameras.modes import Mode, at_best_rate, preview_mode, ranked
from irisdesk.cameras.pixels import decode_jpeg
from irisdesk.core.errors import CameraError, InputError
from irisdesk.storage.recordings import Recording
from tests.support.eyes import PASSPHRASE, photo
from tests.support.fakes import FACE_LOGIN, IPU6, IRIS_CAMERA, WEBCAM, FakeCapture


def modes(*written):
    return [replace(Mode.parse(mode), rate=float(rate)) for mode, rate in (text.split("@") for text in written)]


def opened(source="0", mode=None):
    camera = DeviceCamera(source, mode and Mode.parse(mode))
    camera.open()
    return camera


@pytest.mark.parametrize(
    "best_first",
    [
        ["1920x1080:MJPG@30", "640x480:YUYV@30", "640x480:MJPG@30", "1920x1080:YUYV@5"],
        ["2592x1944:MJPG@15", "1920x1080:MJPG@30", "2592x1944:YUYV@2"],
        ["1280x800:GREY@30", "1280x800:Y16@30", "1280x800:UYVY@30", "1280x800:NV12@30", "1280x800:MJPG@30"],
        ["1920x1080:MJPG@30", "1920x1080:NV12@15"],
        ["1280x720:MJPG@30", "1280x960:MJPG@15", "800x600:MJPG@30"],  # a crop shows the iris no smaller
        ["1920x1080:MJPG@30", "1280x1024:MJPG@30", "1280x720:MJPG@30"],
        ["1920x1080:MJPG@30", "4656x3496:MJPG@30"],
        ["1280x960:Y16@9", "2592x1944:Y16@3"],
    ],
)
def test_the_mode_with_most_iris_at_a_usable_rate_comes_first(best_first):
    assert ranked(modes(*best_first[::-1], "1920x1080:H264@30")) == modes(*best_first)


@pytest.mark.parametrize(("rates", "best"), [([120, 60, 30, 5], 30), ([5, 15], 15), ([120, 10], 120), ([], 0)])
def test_the_rate_is_no_higher_than_needed(rates, best):
    assert at_best_rate(Mode(640, 480), rates).rate == best


def test_a_preview_is_small_but_can_be_made_out():
    assert preview_mode(modes("160x120:YUYV@30", "320x240:YUYV@30", "1920x1080:MJPG@30")).size == (320, 240)


@given(st.text("0123456789xX:mjpgY٣ -", max_size=16) | st.from_regex(r"\d{1,6}x\d{1,6}(:\w{0,5})?", fullmatch=True))
def test_a_written_mode_reads_back_or_is_refused(text):
    try:
        mode = Mode.parse(text)
    except InputError:
        return
    assert str(mode).casefold() == text.strip().casefold()


def test_a_1080p_camera_opens_at_1080p_unless_another_mode_is_wanted(linux):
    linux.plug("1-1", 0, modes=WEBCAM)
    assert opened().mode == Mode(1920, 1080, "MJPG", 30)
    assert opened().read().pixels.shape == (1080, 1920)
    assert opened(mode="640x480").mode == Mode(640, 480, "YUYV", 30)
    assert opened(mode="1920x1080:yuyv").mode == Mode(1920, 1080, "YUYV", 5)
    with pytest.raises(CameraError, match="no readable mode 800x600; its best is 1920x1080:MJPG"):
        opened(mode="800x600")


def test_a_mode_with_padded_rows_is_passed_over_since_opencv_would_shear_it(linux, monkeypatch):
    linux.plug("1-1", 0, modes=IRIS_CAMERA)
    monkeypatch.setattr(v4l2, "row_bytes", lambda node: 704)
    assert str(opened().mode) == "640x480:YUYV"
    with pytest.raises(FaultError) as raised:
        opened(mode="640x480:GREY")
    assert raised.value.fault is Fault.UNREADABLE


def test_only_a_lone_camera_that_could_show_an_iris_is_taken_unasked(linux):
    linux.plug("1-1", 0, "A", capabilities=IPU6)
    assert (list_devices(), find_device("/dev/video0").index) == ([], 0)
    linux.plug("1-2", 2, "B", modes=FACE_LOGIN)
    linux.plug("1-3", 4, "C", modes=(Mode(1920, 1080, "H264", 30),))
    linux.plug("1-4", 6, "D")
    face_login, compressed, iris = list_devices()
    assert [default_device([one]) for one in (face_login, compressed, iris)] == [None, None, iris]
    assert default_device([face_login, iris]) is None


def jpeg(restarts=False):
    options = [cv2.IMWRITE_JPEG_RST_INTERVAL, 40] if restarts else []
    return cv2.imencode(".jpg", np.dstack([photo()] * 3), options)[1].tobytes()


def padded(data):
    """As some webcams pad every frame."""
    return data.replace(b"\xff\xd1", bytes(8) + b"\xff\xd1")[:-2] + bytes(40) + b"\xff\xd9" + bytes(100)


@pytest.mark.parametrize("restarts", [False, True])
@given(st.floats(0, 1), st.sampled_from([1012, 3060]))
def test_a_jpeg_that_lost_a_packet_is_refused(restarts, place, packet):
    whole = jpeg(restarts)
    start = 700 + int(place * (len(whole) - 4000))
    assert np.abs(decode_jpeg(whole).astype(int) - photo()).mean() < 1.5
    with pytest.raises(InputError, match="torn"):
        decode_jpeg(whole[:start] + whole[start + packet :])


@pytest.mark.parametrize("restarts", [False, True])
def test_padding_is_no_tear_and_does_not_hide_one(restarts):
    whole = padded(jpeg(restarts))
    assert (decode_jpeg(whole) == decode_jpeg(jpeg(restarts))).all()
    for torn in (whole[:30_000] + whole[36_000:], whole[:30_000], b"", b"no picture"):
        with pytest.raises(InputError, match="torn"):
            decode_jpeg(torn)


def test_torn_frames_are_dropped_and_counted(linux):
    linux.plug("1-1", 0)
    whole = np.frombuffer(jpeg(), np.uint8)
    torn = np.delete(whole, slice(20_000, 21_000))
    linux.format, linux.raw = "MJPG", lambda number: (torn if number % 3 else whole)[None]
    camera = opened()
    assert all((camera.read().pixels == decode_jpeg(jpeg())).all() for _ in range(2))
    assert (camera.whole_frames, camera.torn_frames) == (2, 4)


def test_a_full_usb_bus_is_named(linux, monkeypatch):
    linux.plug("1-1", 0)
    monkeypatch.setattr(FakeCapture, "read", lambda _: (False, None))
    monkeypatch.setattr(v4l2, "is_bus_full", lambda path: True)
    with pytest.raises(FaultError, match="USB bus is full"):
        opened().read()


@pytest.mark.parametrize(("number", "is_full"), [(errno.ENOSPC, True), (errno.EIO, False)])
def test_only_a_stream_refused_for_want_of_space_means_a_full_bus(tmp_path, monkeypatch, number, is_full):
    def refuse(*_):
        raise OSError(number, "")

    (tmp_path / "node").touch()
    monkeypatch.setattr(v4l2, "_ioctl", refuse)
    assert v4l2.is_bus_full(str(tmp_path / "node")) is is_full


@pytest.fixture
def elsewhere(linux, monkeypatch):
    """Plugs in a camera under another system's back end."""

    def plug(backend, listed=()):
        linux.plug("1-1", 0)
        device = replace(find_device("0"), backend=backend, modes=listed)
        monkeypatch.setattr(discovery, "list_platform_devices", lambda: [device])

    return plug


def test_directshow_misnames_mono_formats_and_reads_missing_controls_as_minus_one(linux, elsewhere):
    elsewhere(cv2.CAP_DSHOW)
    linux.format, linux.accepted = "????", {}
    linux.values |= dict.fromkeys((cv2.CAP_PROP_AUTO_EXPOSURE, cv2.CAP_PROP_FOCUS), -1)
    camera = opened()
    camera.set_control("auto_exposure", 0)
    controls = camera.controls()
    assert (camera.read().pixels.shape, set(controls)) == ((480, 640), {"auto_exposure", "exposure", "gain"})
    assert (controls["auto_exposure"].value, controls["exposure"].motion_limit // 1) == (0, -6)


def test_directshow_is_asked_for_1080p_when_it_lists_nothing_and_is_told_the_format_last(linux, elsewhere):
    elsewhere(cv2.CAP_DSHOW)
    assert str(opened().mode) == "1920x1080:MJPG"
    assert linux.asked.index(cv2.CAP_PROP_FOURCC) > linux.asked.index(cv2.CAP_PROP_FRAME_HEIGHT)
    assert opened(mode="800x600").mode.size == (800, 600)


def test_macos_takes_a_size_and_names_a_denied_permission(elsewhere, monkeypatch):
    elsewhere(cv2.CAP_AVFOUNDATION, (Mode(640, 480, "", 30), Mode(1280, 720, "", 30)))
    assert [opened(mode=mode).mode.size for mode in (None, "640x480:MJPG")] == [(1280, 720), (640, 480)]
    monkeypatch.setattr(FakeCapture, "open", lambda *_: False)
    with pytest.raises(FaultError, match="Privacy & Security"):
        opened()


def test_directshows_list_is_read_and_a_driver_that_fails_lists_nothing(monkeypatch):
    names = {}

    def offers():
        mono = names["{30303859-0000-0010-8000-00AA00389B71}"]
        common = {"width": 1280, "height": -960, "media_type_str": mono}
        return [common | {"min_framerate": rate, "max_framerate": 5} for rate in (60, 30)]

    graph = SimpleNamespace(
        add_video_input_device=lambda index: 1 / index, get_input_device=lambda: SimpleNamespace(get_formats=offers)
    )
    monkeypatch.setitem(sys.modules, "comtypes", SimpleNamespace(CoInitialize=list))
    monkeypatch.setitem(sys.modules, "pygrabber.dshow_graph", SimpleNamespace(FilterGraph=lambda: graph))
    monkeypatch.setitem(sys.modules, "pygrabber.dshow_ids", SimpleNamespace(subtypes=names))
    assert platforms.directshow_modes.__wrapped__(1, "") == (Mode(1280, 960, "Y800", 30),)
    assert platforms.directshow_modes.__wrapped__(0, "") == ()


def test_avfoundations_list_has_each_size_once(monkeypatch):
    def offer(size, rate):
        spans = [SimpleNamespace(maxFrameRate=lambda: rate)]
        return SimpleNamespace(formatDescription=lambda: size, videoSupportedFrameRateRanges=lambda: spans)

    devices = {"id": SimpleNamespace(formats=lambda: [offer((1920, 1080), 5), offer((1920, 1080), 30)])}
    finder = SimpleNamespace(deviceWithUniqueID_=devices.get)
    monkeypatch.setitem(sys.modules, "AVFoundation", SimpleNamespace(AVCaptureDevice=finder))
    monkeypatch.setitem(sys.modules, "CoreMedia", SimpleNamespace(CMVideoFormatDescriptionGetDimensions=tuple))
    assert [platforms.avfoundation_modes(one) for one in ("id", "gone")] == [(Mode(1920, 1080, "", 30),), ()]


def test_the_commands_list_modes_and_take_one(linux, cli):
    linux.plug("1-1", 0, modes=WEBCAM)
    row = cli("cameras", "--json").row
    assert row["formats"] == {"YUYV": ["640x480", "1920x1080"], "MJPG": ["640x480", "1920x1080"]}
    assert row["modes"][0] == {"mode": "1920x1080:MJPG", "rate": 30}
    assert [len(cli("cameras", *more).out.splitlines()) for more in ([], ["--modes"])] == [1, 5]
    capture = "capture", "--out", "out", "--seconds", "0.5", "--camera"
    with Recording(Path(cli(*capture, "0", "--mode", "640x480", "--json").row["session"]), PASSPHRASE) as recording:
        assert recording.image(recording.frames()[0].id).shape == (480, 640)
    assert cli(*capture, "0", "--mode", "big").is_one_line_fault("'big' is not a camera mode")
    assert cli(*capture, "0", "--mode", "800x600").is_one_line_fault("no readable mode 800x600")
    assert cli(*capture, "sim", "--mode", "640x480").is_one_line_fault("USB cameras only")
    assert cli("--camera", "0", "--mode", "800x600").is_one_line_fault("no readable mode")
    assert cli("demo", "--camera", "0", "--mode", "800x600").is_one_line_fault("no readable mode")
    assert cli("--mode", "640x480").is_one_line_fault("--camera")
    linux.format = "YUYV"
    assert "the driver gives 640x480:YUYV" in cli(*capture, "0", "--mode", "1920x1080").err
