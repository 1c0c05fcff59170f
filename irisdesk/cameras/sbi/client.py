"""The four requests of the interface, and the checks on their answers."""

import hashlib
import socket
import threading
import uuid
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from http.client import HTTPConnection, HTTPException, HTTPResponse
from typing import Any, TypeVar

import msgspec
from cryptography import x509

from irisdesk.cameras import mjpeg
from irisdesk.cameras.protocol import Fault
from irisdesk.cameras.sbi.signatures import ScannerError, check_issuer, from_base64url, verified
from irisdesk.core.arrays import Grey
from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.formats.records import Picture, read_record

HOST = "127.0.0.1"
CAPTURE_S = 10.0  # after which a scanner gives the best that it has seen
ANSWER_S = 5.0
_CONNECT_S = 0.1  # Windows would take two seconds over each closed port
_PREVIEW_MS = 300_000
_LARGEST_ANSWER = 32 * 2**20
_PURPOSE, _VERSION = "Registration", "0.9.5"
_REQUESTED_SCORE = 40  # on the maker's own scale. It is low because irisdesk judges the still itself
_EMPTY_HASH = hashlib.sha256().digest()
_SIDES = {"Left": Eye.LEFT, "Right": Eye.RIGHT, "UNKNOWN": Eye.UNKNOWN}
_ANY, _BOTH, _ONE_EYE = "0", "3", {"Left": "1", "Right": "2"}  # sub-IDs

# Codes above 499 are the maker's own. These are those of MOSIP's reference device, and others count as not ready.
_SUCCESS = "0"
_NO_EYE = {"101", "102", "105", "700", "701"}
_CODE_FAULTS = {
    "100": Fault.NOT_REGISTERED,
    "106": Fault.UNPLUGGED,
    "107": Fault.EXPIRED,
    "111": Fault.BUSY,
    "202": Fault.UNPLUGGED,
    "703": Fault.BUSY,
}
_STATUS_FAULTS = {"Busy": Fault.BUSY, "Not Ready": Fault.NOT_READY, "Not Registered": Fault.NOT_REGISTERED}
Answer = TypeVar("Answer")


class _Error(msgspec.Struct, rename="camel"):
    error_code: str | int | None = None


class _Reply(msgspec.Struct, rename="camel"):
    error: _Error | None = None

    @property
    def code(self) -> str:
        return str(self.error.error_code or _SUCCESS) if self.error else _SUCCESS

    def check(self) -> None:
        if self.code != _SUCCESS:
            raise ScannerError(_CODE_FAULTS.get(self.code, Fault.NOT_READY))


class _Discovered(_Reply):
    device_id: str | None = None
    device_status: str | None = None
    purpose: str | None = None


class _SignedInfo(_Reply):
    device_info: str | None = None


class _Info(msgspec.Struct, rename="camel"):
    device_id: str
    device_sub_id: list[str | int]
    digital_id: str
    env: str


class _DigitalId(msgspec.Struct, rename="camel"):
    make: str = "Scanner"
    model: str = ""
    serial_no: str = ""


class _Biometric(_Reply):
    data: str | None = None
    hash: str | None = None


class _Captured(_Reply):
    biometrics: list[_Biometric] | None = None


class _Data(msgspec.Struct, rename="camel"):
    bio_sub_type: str
    bio_value: str
    transaction_id: str


class Link:
    """Requests to one port. Another thread can hang up on them, which is the only way to cancel a capture."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.hung_up = threading.Event()
        self._sockets: set[socket.socket] = set()

    def hang_up(self) -> None:
        self.hung_up.set()
        for one in list(self._sockets):
            with suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)

    @contextmanager
    def request(self, verb: str, path: str, body: object, timeout_s: float) -> Iterator[HTTPResponse]:
        """Only ever to this machine: an answer's `callbackId` and `Location` are not followed."""
        connection = HTTPConnection(HOST, self.port, _CONNECT_S)
        try:
            connection.connect()
        except OSError:
            raise ScannerError(Fault.UNPLUGGED) from None
        self._sockets.add(link := connection.sock)
        try:
            if self.hung_up.is_set():
                raise ConnectionAbortedError
            link.settimeout(timeout_s)
            content = b"" if body is None else msgspec.json.encode(body)
            connection.request(verb, path, content, {"Content-Type": "application/json", "EXT": "irisdesk"})
            with connection.getresponse() as response:
                yield response
        except TimeoutError:
            raise ScannerError(Fault.STALLED) from None
        except (OSError, HTTPException):
            raise ScannerError(Fault.UNPLUGGED) from None
        except InputError:
            raise ScannerError(Fault.UNREADABLE) from None
        finally:
            self._sockets.discard(link)
            connection.close()

    def ask(self, verb: str, path: str, body: object, kind: type[Answer], timeout_s: float = ANSWER_S) -> Answer:
        with self.request(verb, path, body, timeout_s) as response:
            return _decoded(response.read(_LARGEST_ANSWER), kind)


@dataclass(frozen=True)
class Device:
    port: int
    name: str
    id: str
    sub_ids: frozenset[str]
    environment: str
    certificate: x509.Certificate

    def preview(self, link: Link, eyes: Collection[Eye]) -> Iterator[Grey]:
        """Until the scanner ends it, as many do after a capture. It may pause during one."""
        body = {"deviceId": self.id, "deviceSubId": self._bio(eyes)["deviceSubId"], "timeout": str(_PREVIEW_MS)}
        with link.request("STREAM", "/stream", body, CAPTURE_S + ANSWER_S) as response:
            if "json" in response.headers.get("Content-Type", ""):
                _decoded(response.read(_LARGEST_ANSWER), _Reply).check()
            yield from mjpeg.pictures(response.read1)

    def capture(self, link: Link, eyes: Collection[Eye]) -> list[Picture]:
        """The stills that the scanner chose, or none if it saw no eye in time."""
        bio, transaction = self._bio(eyes), str(uuid.uuid4())
        body = {
            "env": self.environment,
            "purpose": _PURPOSE,
            "specVersion": _VERSION,
            "timeout": str(round(1000 * CAPTURE_S)),
            "captureTime": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
            "transactionId": transaction,
            "bio": [bio],
        }
        answer = link.ask("RCAPTURE", "/capture", body, _Captured, CAPTURE_S + ANSWER_S)
        if answer.code not in _NO_EYE:
            answer.check()
        stills: list[Picture] = []
        chain = _EMPTY_HASH
        for item in answer.biometrics or []:
            if item.code in _NO_EYE and not item.data:
                continue
            if item.code not in _NO_EYE:
                item.check()
            data, record = self._opened(item.data or "", transaction)
            chain = hashlib.sha256(chain + hashlib.sha256(record).digest()).digest()
            if (item.hash or "").lower() != chain.hex():
                raise ScannerError(Fault.BROKEN_CHAIN)
            if item.code == _SUCCESS:
                still = _still(record, data.bio_sub_type, bio["bioSubType"])
                if any(earlier.eye is still.eye for earlier in stills):
                    raise ScannerError(Fault.WRONG_EYE)
                stills.append(still)
        return stills

    def _opened(self, token: str, transaction: str) -> tuple[_Data, bytes]:
        payload, certificate = verified(token)
        if certificate.public_key() != self.certificate.public_key():
            raise ScannerError(Fault.BAD_SIGNATURE)
        data = _decoded(payload, _Data)
        if data.transaction_id != transaction:
            raise ScannerError(Fault.WRONG_TRANSACTION)
        try:
            return data, from_base64url(data.bio_value)
        except ValueError:
            raise ScannerError(Fault.UNREADABLE) from None

    def _bio(self, eyes: Collection[Eye]) -> dict[str, Any]:
        """As much of what is wanted as this scanner takes at once. No side at all means either or both."""
        sides = [side for side in _ONE_EYE if _SIDES[side] in eyes] or list(_ONE_EYE)
        alone = next((side for side in sides if _ONE_EYE[side] in self.sub_ids), None)
        left_out: list[str] = []
        if _BOTH in self.sub_ids and (len(sides) > 1 or not alone):
            sub_id, left_out = _BOTH, [side for side in _ONE_EYE if side not in sides]
        elif alone and (len(sides) == 1 or _ANY not in self.sub_ids):
            sub_id, sides = _ONE_EYE[alone], [alone]
        else:
            sub_id, sides = _ANY, sides if len(sides) == 1 else ["UNKNOWN"]
        return {
            "type": "Iris",
            "count": str(len(sides)),
            "bioSubType": sides,
            "exception": left_out,
            "requestedScore": str(_REQUESTED_SCORE),
            "deviceId": self.id,
            "deviceSubId": sub_id,
            "previousHash": _EMPTY_HASH.hex().upper(),
        }


def find_device(ports: Sequence[int], issuers: Sequence[x509.Certificate]) -> Device:
    """The first iris scanner that can be used. Failing that, it raises what was wrong with the first one seen."""
    faults: list[Fault] = []
    for link in map(Link, ports):
        try:
            found = link.ask("MOSIPDISC", "/device", {"type": "Iris"}, list[_Discovered])
        except ScannerError:
            continue  # nothing is there, or some other program
        for one in (one for one in found if one.device_id):
            try:
                return _described(link, one, issuers)
            except ScannerError as error:
                faults.append(error.fault)
    raise ScannerError(faults[0] if faults else Fault.MISSING)


def _described(link: Link, found: _Discovered, issuers: Sequence[x509.Certificate]) -> Device:
    if fault := _STATUS_FAULTS.get(found.device_status or ""):
        raise ScannerError(fault)
    found.check()
    if found.purpose != _PURPOSE:  # the others encrypt their images for MOSIP's servers
        raise ScannerError(Fault.NOT_REGISTERED)
    fault = Fault.NOT_READY
    for item in link.ask("MOSIPDINFO", "/info", None, list[_SignedInfo]):
        try:
            item.check()
            payload, certificate = verified(item.device_info or "")
            info = _decoded(payload, _Info)
        except ScannerError as error:  # it may be about a fingerprint reader on the same service
            fault = error.fault
            continue
        if info.device_id == found.device_id:
            if issuers:
                check_issuer(certificate, issuers)
            label = _decoded(verified(info.digital_id)[0], _DigitalId)
            name = " ".join(f"{label.make} {label.model} {label.serial_no}".split())
            return Device(
                link.port, name, info.device_id, frozenset(map(str, info.device_sub_id)), info.env, certificate
            )
    raise ScannerError(fault)


def _still(record: bytes, side: str, asked: Sequence[str]) -> Picture:
    """What was asked for, what the answer says and what its record says must not contradict each other."""
    try:
        picture = read_record(record)[0]
    except InputError:
        raise ScannerError(Fault.UNREADABLE) from None
    named = {_SIDES.get(side, Eye.UNKNOWN), picture.eye} - {Eye.UNKNOWN}
    allowed = {Eye.LEFT, Eye.RIGHT} if "UNKNOWN" in asked else {_SIDES[one] for one in asked}
    if len(named) > 1 or not named <= allowed:
        raise ScannerError(Fault.WRONG_EYE)
    return replace(picture, eye=next(iter(named), Eye.UNKNOWN))


def _decoded(data: bytes, kind: type[Answer]) -> Answer:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.MsgspecError, ValueError, RecursionError):
        raise ScannerError(Fault.UNREADABLE) from None
