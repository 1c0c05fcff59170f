"""The client of MOSIP's device interface, against a service on a port that the test opens."""

import hashlib
import re
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from cryptography.hazmat.primitives.serialization import Encoding
from hypothesis import given
from hypothesis import strategies as st

from irisdesk import Eye
from irisdesk.cameras import Fault, FaultError, Feed, Mounting, camera_from
from irisdesk.cameras.sbi import camera as sbi
from irisdesk.cameras.sbi.signatures import ScannerError, verified
from irisdesk.core.errors import InputError
from irisdesk.formats.history import LOSSY
from irisdesk.formats.records import Picture, write_record
from irisdesk.storage.recordings import Recording
from tests.support.eyes import LEFT, PASSPHRASE, RIGHT, photo
from tests.support.servers import MjpegServer, SbiServer, certificate, signed
from tests.support.waiting import eventually


@pytest.fixture
def scanner(sbi_server):
    with closing(camera_from(f"sbi:{sbi_server.port}")) as camera:
        yield camera


def eyes_from(scanner):
    scanner.open()
    return [still.eye for still in eventually(lambda: scanner.read().stills)]


def fault_of(scanner):
    with pytest.raises(FaultError) as refused:
        eyes_from(scanner)
    return refused.value.fault


def test_a_preview_comes_first_and_then_both_eyes_as_they_were_sent(sbi_server, scanner):
    still, sbi_server.still = sbi_server.still, None
    sbi_server.record = lambda pixels, eye: write_record(
        [Picture(pixels, eye, history=LOSSY)], ".iso", compression="jp2"
    )
    with Feed(scanner, Mounting(90)) as feed:
        preview = feed.take(30)
        assert (preview.preview, preview.stills, preview.pixels.shape) == (True, [], (640, 480))
        sbi_server.still = still
        stills = eventually(lambda: feed.take(30).stills)
    assert [(still.eye, still.history) for still in stills] == [(LEFT, LOSSY), (RIGHT, LOSSY)]
    assert all(np.array_equal(still.pixels, photo(1, still.eye)) for still in stills)
    assert scanner.name == "Acme Iris 2 0042"


def test_the_request_is_as_the_specification_has_it(sbi_server, scanner):
    eyes_from(scanner)
    eyes_from(scanner)
    first, second = sbi_server.captures
    assert first["transactionId"] != second["transactionId"]
    assert re.fullmatch(r"[a-zA-Z0-9-]{4,50}", first.pop("transactionId"))
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", first.pop("captureTime"))
    bio = {
        "type": "Iris",
        "count": "2",
        "bioSubType": ["Left", "Right"],
        "exception": [],
        "requestedScore": "40",
        "deviceId": "7",
        "deviceSubId": "3",
        "previousHash": hashlib.sha256(b"").hexdigest().upper(),
    }
    assert first == {
        "env": "Staging",
        "purpose": "Registration",
        "specVersion": "0.9.5",
        "timeout": "10000",
        "bio": [bio],
    }


@pytest.mark.parametrize(
    ("sub_ids", "wanted", "asked", "got"),
    [
        ("123", [RIGHT], ("2", "1", []), [RIGHT]),
        ("3", [RIGHT], ("3", "1", ["Left"]), [RIGHT]),
        ("12", [LEFT, RIGHT], ("1", "1", []), [LEFT]),
        ("0", [RIGHT], ("0", "1", []), [RIGHT]),
        ("0", [LEFT, RIGHT], ("0", "1", []), [Eye.UNKNOWN]),
    ],
)
def test_each_kind_of_scanner_is_asked_for_what_it_can_give(sbi_server, scanner, sub_ids, wanted, asked, got):
    sbi_server.sub_ids = list(sub_ids)
    scanner.ask_for(wanted)
    assert eyes_from(scanner) == got
    (bio,) = sbi_server.captures[0]["bio"]
    assert (bio["deviceSubId"], bio["count"], bio["exception"]) == asked


def test_one_eye_of_two_is_enough_and_so_is_no_preview(sbi_server, scanner):
    sbi_server.has_preview = False
    sbi_server.still = lambda eye, _: photo() if eye is RIGHT else None
    assert eyes_from(scanner) == [RIGHT]


def test_a_capture_that_is_no_longer_wanted_is_given_up(sbi_server, scanner):
    still, sbi_server.still = sbi_server.still, None
    with Feed(scanner) as feed:
        eventually(lambda: sbi_server.captures)
        scanner.ask_for([RIGHT])
        eventually(lambda: len(sbi_server.captures) == 2)
        sbi_server.still = still
        assert [still.eye for still in eventually(lambda: feed.take(30).stills)] == [RIGHT]


def with_other_payload(data):
    head, _, signature = signed(data).split(".")
    return ".".join([head, signed(data | {"qualityScore": "99"}).split(".")[1], signature])


@pytest.mark.parametrize(
    ("part", "replacement", "fault"),
    [
        ("sign", with_other_payload, Fault.BAD_SIGNATURE),
        ("sign", lambda data: signed(data, "provider"), Fault.BAD_SIGNATURE),
        ("sign", lambda data: signed(data, alg="none"), Fault.BAD_SIGNATURE),
        ("sign", lambda data: signed(data).rpartition(".")[0] + ".", Fault.BAD_SIGNATURE),
        ("sign", lambda data: signed(data | {"transactionId": "an-earlier-one"}), Fault.WRONG_TRANSACTION),
        ("sign", lambda data: signed(data | {"bioSubType": "Left"}), Fault.WRONG_EYE),
        ("sign", lambda data: signed({}), Fault.UNREADABLE),
        ("alter", lambda items: items[::-1], Fault.BROKEN_CHAIN),
        ("alter", lambda items: items[1:], Fault.BROKEN_CHAIN),
        ("alter", lambda items: [items[0], items[1] | {"hash": None}], Fault.BROKEN_CHAIN),
        ("alter", lambda items: "nothing", Fault.UNREADABLE),
        ("record", lambda pixels, eye: b"IIR\x00020\x00 cut short", Fault.UNREADABLE),
        ("days_left", -1, Fault.EXPIRED),
        ("status", "Busy", Fault.BUSY),
        ("status", "Not Ready", Fault.NOT_READY),
        ("status", "Not Registered", Fault.NOT_REGISTERED),
        ("purpose", "Auth", Fault.NOT_REGISTERED),
        ("code", "107", Fault.EXPIRED),
        ("code", "111", Fault.BUSY),
        ("code", "202", Fault.UNPLUGGED),
        ("code", "999", Fault.NOT_READY),
        ("down", True, Fault.MISSING),
    ],
)
def test_what_is_wrong_is_named_and_gives_no_still(sbi_server, scanner, part, replacement, fault):
    setattr(sbi_server, part, replacement)
    assert fault_of(scanner) is fault


@given(st.data())
def test_a_token_with_any_one_change_is_refused_or_says_the_same(data):
    token = signed({"bioValue": "abc"})
    at = data.draw(st.integers(0, len(token) - 1))
    try:
        payload, _ = verified(token[:at] + data.draw(st.text(max_size=2)) + token[at + 1 :])
    except ScannerError:
        return
    assert payload == b'{"bioValue": "abc"}'


@pytest.mark.parametrize(("trusted", "accepted"), [("provider", True), ("device", True), ("trust module", False)])
def test_with_a_file_of_issuers_only_their_scanners_are_used(scanner, monkeypatch, trusted, accepted):
    monkeypatch.setenv("IRISDESK_SBI_ISSUERS", "issuers.pem")
    Path("issuers.pem").write_text("")
    with pytest.raises(InputError, match=r"issuers\.pem.*PEM"):
        scanner.open()
    Path("issuers.pem").write_bytes(certificate(trusted, days_left=30).public_bytes(Encoding.PEM))
    assert eyes_from(scanner) if accepted else fault_of(scanner) is Fault.UNTRUSTED


def test_the_search_passes_over_other_programs_and_busy_scanners(sbi_server, monkeypatch):
    with MjpegServer() as other, SbiServer() as busy:
        busy.status = "Busy"
        monkeypatch.setattr(sbi, "PORTS", [other.port, busy.port, sbi_server.port])
        with closing(camera_from("sbi")) as scanner:
            assert eyes_from(scanner)
    assert sbi_server.captures


def test_it_waits_for_an_eye_and_for_a_service_that_restarts(sbi_server, scanner):
    sbi_server.code = "101"
    with Feed(scanner) as feed:
        eventually(lambda: len(sbi_server.captures) > 1)
        assert feed.error is None
        sbi_server.down = True
        eventually(lambda: feed.fault is Fault.UNPLUGGED)
        sbi_server.code, sbi_server.down = "0", False
        eventually(lambda: feed.take(30).stills)


def test_capture_records_the_stills_and_never_the_preview(sbi_server, cli):
    command = "capture", "--camera", f"sbi:{sbi_server.port}", "--out", "out", "--json"
    sbi_server.still = lambda eye, take: None if take else photo(1, eye)
    row = cli(*command, "--seconds", 1.5).row
    assert (row["captured"] > 0, row["frames"], row["liveness"]) == (True, 1, "unknown")
    with Recording(Path(row["session"]), PASSPHRASE) as recording:
        images = {recording.image(frame.id).tobytes() for frame in recording.frames()}
    assert images == {photo(1, eye).tobytes() for eye in (LEFT, RIGHT)}
    sbi_server.still, sbi_server.sign = lambda eye, _: photo(1, eye), with_other_payload
    refused = cli(*command)
    assert (refused.status, refused.out) == (2, "")
    assert refused.err.endswith(f"Acme Iris 2 0042: {Fault.BAD_SIGNATURE.english}\n")
    assert cli("capture", "--camera", "sbi:70000", "--out", "out").is_one_line_fault("sbi:PORT")
