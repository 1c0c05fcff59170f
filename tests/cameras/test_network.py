import json
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from irisdesk import analyse, compare
from irisdesk.cameras import Fault, FaultError, Feed, camera_from, mjpeg, network
from irisdesk.cameras.addresses import Address
from irisdesk.core.errors import CameraError, InputError
from irisdesk.storage.recordings import Recording
from tests.support.eyes import PASSPHRASE, photo, seen
from tests.support.servers import MjpegServer, jpeg
from tests.support.waiting import eventually

PROJECT = Path(__file__).parents[2]
MEDIAMTX = shutil.which("mediamtx", path=PROJECT / "build/mediamtx/bin") or shutil.which("mediamtx")
SECRET = "s3cret"


def fault_of(source):
    with closing(camera_from(source)) as camera, pytest.raises(FaultError) as refused:
        camera.open()
    assert SECRET not in str(refused.value)
    return refused.value.fault


def shows_the_eye(feed):
    return compare(analyse(feed.take(30).pixels).template, seen().template).match


@pytest.mark.parametrize(
    ("typed", "name", "saved"),
    [
        ("http://cam.test:8080/?action=stream", "http://cam.test:8080/?action=stream", None),
        ("rtsp://ann@cam.test/live?channel=1&subtype=0", "rtsp://cam.test/live?channel=1&subtype=0", None),
        ("rtsp://ann:s3cret@[::1]:8554/live", "rtsp://[::1]:8554/live", "rtsp://ann:***@[::1]:8554/live"),
        ("RTSP://ann:a@b:#s3cret@cam.test", "rtsp://cam.test", "rtsp://ann:***@cam.test"),
        ("http://cam.test/v.cgi?fps=9&pwd=a&s3cret", *["http://cam.test/v.cgi?fps=9&***"] * 2),
        ("http://cam.test/v?s3cret", *["http://cam.test/v?***"] * 2),
        ("http://cam.test/v?channel=1_pass=s3cret", *["http://cam.test/v?***"] * 2),
        ("rtsp://cam.test/user=ann_password=s3cret_channel=1.sdp", *["rtsp://cam.test/user=***"] * 2),
    ],
)
def test_an_address_is_shown_and_saved_without_its_secrets(typed, name, saved):
    address = Address(typed)
    assert (address.name, address.source) == (name, saved or typed)
    assert Address(address.source).source == address.source
    assert (SECRET in address.url(login=True)) == (SECRET in typed)


@given(st.text(), st.text(), st.sampled_from(["rtsp://", "https://", "rtps://", "rtsp:/", "rtsp:", "", "sbi:"]))
def test_no_password_is_repeated_however_the_address_is_mistyped(before, after, start):
    try:
        camera = camera_from(f"{start}ann:{before}{SECRET}{after}@cam.test/live")  # which opens nothing
        shown = f"{camera.name} {camera.saved_source} {camera.address!r}"
        assert camera.address.host == "cam.test"
    except CameraError as error:
        shown = str(error)
    assert SECRET not in shown


def test_a_port_that_was_left_empty_is_not_taken_for_the_usual_one():
    with pytest.raises(CameraError, match="not a valid address"):
        Address("http://cam.test:/video")


def test_an_address_without_its_scheme_is_not_repeated_whole():
    with pytest.raises(FaultError, match=r"^cam\.test/video\?\*\*\*: No such camera"):
        camera_from(f"cam.test/video?pwd={SECRET}")


_SMALL = [jpeg(photo()[:64, :64]), jpeg(photo()[200:264, 300:364], cv2.IMWRITE_JPEG_RST_INTERVAL, 2)]
_WITH_THUMBNAIL = _SMALL[0][:2] + b"\xff\xe1" + (len(_SMALL[1]) + 2).to_bytes(2) + _SMALL[1] + _SMALL[0][2:]
_PROGRESSIVE = jpeg(photo()[200:264, 300:364], cv2.IMWRITE_JPEG_PROGRESSIVE, 1)


@given(
    st.lists(st.sampled_from([*_SMALL, _WITH_THUMBNAIL, _PROGRESSIVE]), max_size=4),
    st.sampled_from([b"", b"\r\n--x\r\nContent-Length: 1\r\n\r\n", b"\0\xff", _SMALL[1][:-40]]),
    st.sampled_from([1, 2, 3, 7, 1000, 10**6]),
)
def test_pictures_are_found_whatever_lies_between_them_and_however_they_arrive(pictures, between, size):
    stream, splitter = b"".join(between + one for one in pictures), mjpeg.JpegSplitter()
    assert [one for at in range(0, len(stream), size) for one in splitter.feed(stream[at : at + size])] == pictures


@pytest.mark.parametrize("start", [b"", b"\xff\xd8"])
def test_a_stream_with_no_picture_is_given_up(start, monkeypatch):
    monkeypatch.setattr(mjpeg, "LARGEST_JPEG", 2**20)
    first = iter([start + b"x"])
    with pytest.raises(InputError, match="no picture in 1 MB"):
        next(mjpeg.pictures(lambda _: next(first, bytes(2**16))))


def test_only_the_newest_of_a_backlog_is_decoded():
    backlog = iter([b"".join(jpeg(np.full((8, 8), level, np.uint8)) for level in (10, 20, 30)), b""])
    assert [pixels.max() for pixels in mjpeg.pictures(lambda _: next(backlog))] == [30]


@pytest.mark.parametrize("digest", [False, True])
def test_a_password_is_sent_and_a_wrong_one_only_once(digest, monkeypatch):
    with MjpegServer(("ann", f"{SECRET}/@ é"), digest) as server:
        place = f"127.0.0.1:{server.port}/video?x=1"
        with Feed(camera_from(f"http://ann:{SECRET}%2F@ é@{place}")) as feed:
            assert shows_the_eye(feed)
        with Feed(camera_from(f"http://ann:{SECRET}@{place}")) as feed:
            eventually(lambda: feed.fault is Fault.WRONG_PASSWORD)
            assert feed.take(0.4) is None
        assert server.logins_refused == 1
        assert fault_of(f"http://{place}") is Fault.WRONG_PASSWORD
        assert fault_of(f"http://ann:***@{place}") is Fault.NO_PASSWORD
        monkeypatch.setenv("IRISDESK_CAMERA_PASSWORD", server.login[1])
        with Feed(camera_from(f"http://ann@{place}")) as feed:
            assert feed.take(30)


def test_each_fault_of_an_http_camera_is_named():
    with MjpegServer() as server:
        place = f"ann:{SECRET}@127.0.0.1:{server.port}"
        for path in ("/", "/snapshot", "/nowhere", "/moved"):
            assert fault_of(f"http://{place}{path}") is Fault.NOT_A_STREAM
        assert fault_of(f"http://{place}/full") is Fault.BUSY
        assert fault_of(f"rtsp://{place}/video") is Fault.NOT_A_STREAM
        server.picture = lambda _: b"\xff\xd8 not a picture \xff\xd9"
        assert fault_of(f"http://{place}/video") is Fault.UNREADABLE
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for scheme in ("http", "rtsp"):
            assert fault_of(f"{scheme}://ann:{SECRET}@127.0.0.1:{deaf.getsockname()[1]}/") is Fault.MISSING


def test_an_http_camera_that_stalls_or_goes_away_is_reconnected(monkeypatch):
    monkeypatch.setattr(network, "TIMEOUT_S", 0.5)
    with MjpegServer() as server, Feed(camera_from(f"http://127.0.0.1:{server.port}/video")) as feed:
        assert feed.take(30)
        picture, server.picture = server.picture, lambda _: None
        eventually(lambda: feed.fault is Fault.STALLED)
        server.picture, server.down = picture, True
        eventually(lambda: feed.fault is Fault.UNPLUGGED)
        server.down = False
        eventually(lambda: feed.take(0.1) and feed.error is None)


def test_capture_keeps_the_password_out_of_all_that_it_writes(cli, tmp_path):
    with MjpegServer(("ann", SECRET)) as server:
        place = f"127.0.0.1:{server.port}/video"
        ran = cli(
            "capture", "--camera", f"http://ann:{SECRET}@{place}?key={SECRET}", "--seconds=.5", "--out=o", "--json"
        )
        refused = cli("capture", "--camera", f"http://bob:{SECRET}@{place}", "--out=o")
    assert refused.is_one_line_fault(f"http://{place}", "refused the user name or password")
    with Recording(Path(ran.row["session"]), PASSPHRASE) as recording:
        events = repr(list(recording.events()))
    assert f"http://{place}?***" in events
    assert SECRET not in events + ran.out + ran.err + refused.err
    assert not any(SECRET.encode() in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def running(*command):
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def broadcasting(url):
    np.save("eye.npy", photo())
    return running(sys.executable, "-P", PROJECT / "tests/support/broadcast.py", "eye.npy", url)


def test_ffmpegs_own_mjpeg_server_is_read():
    url = f"http://127.0.0.1:{free_port()}/eye"
    with broadcasting(url), Feed(camera_from(url)) as feed:
        assert shows_the_eye(feed)


@pytest.mark.skipif(MEDIAMTX is None, reason="needs the RTSP server mediamtx, which .ci/run installs")
def test_h264_from_a_real_rtsp_server():
    place = f"127.0.0.1:{free_port()}"
    users = [("ann", f"{SECRET}#@", "read"), ("sender", "sender", "publish")]
    settings = dict.fromkeys(["rtmp", "hls", "webrtc", "srt"], False) | {
        "rtspAddress": place,
        "rtspTransports": ["tcp"],
        "rtspAuthMethods": ["digest"],
        "authInternalUsers": [{"user": u, "pass": p, "permissions": [{"action": a}]} for u, p, a in users],
        "paths": {"eye": {}},
    }
    Path("mediamtx.yml").write_text(json.dumps(settings))

    def send(stack):
        assert stack.enter_context(broadcasting(f"rtsp://sender:sender@{place}/eye")).stdout.readline()

    with running(MEDIAMTX, "mediamtx.yml") as server, ExitStack() as sender:
        assert any("listener opened" in line for line in server.stdout)
        assert fault_of(f"rtsp://ann:{SECRET}#@@{place}/eye") is Fault.NOT_A_STREAM
        send(sender)
        with Feed(camera_from(f"rtsp://ann:{SECRET}#@@{place}/eye")) as feed:
            assert shows_the_eye(feed)
            sender.close()
            eventually(lambda: feed.fault is Fault.UNPLUGGED)
            send(sender)
            eventually(lambda: feed.take(0.1) and feed.error is None)
        assert fault_of(f"rtsp://{place}/eye") is Fault.WRONG_PASSWORD
        assert fault_of(f"rtsp://ann:{SECRET}@{place}/eye") is Fault.WRONG_PASSWORD
