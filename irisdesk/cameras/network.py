"""Network cameras: motion JPEG over HTTP, and RTSP."""

import base64
import hashlib
import socket
import ssl
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from http import HTTPStatus
from http.client import HTTPException, parse_headers
from itertools import chain
from urllib import request
from urllib.error import HTTPError, URLError

import cv2

from irisdesk.analysis.colour import VideoGrey
from irisdesk.cameras import mjpeg
from irisdesk.cameras.addresses import Address
from irisdesk.cameras.protocol import Fault, FaultError, Frame, Origin
from irisdesk.core.arrays import Grey
from irisdesk.core.errors import CameraError, InputError
from irisdesk.formats.history import LOSSY

TIMEOUT_S = 5.0
_REST_AFTER_REFUSAL_S = 60.0  # cameras lock an account after a few quick tries
_STATUS_FAULTS: dict[int, Fault] = {
    HTTPStatus.UNAUTHORIZED: Fault.WRONG_PASSWORD,
    HTTPStatus.FORBIDDEN: Fault.WRONG_PASSWORD,
    HTTPStatus.SERVICE_UNAVAILABLE: Fault.BUSY,
    HTTPStatus.TOO_MANY_REQUESTS: Fault.BUSY,
    453: Fault.BUSY,  # RTSP's "not enough bandwidth"
}


class NetworkCamera(ABC):
    origin = Origin.LIVE

    def __init__(self, address: Address) -> None:
        self.address, self.name, self.saved_source = address, address.name, address.source
        self._pictures: Iterator[Grey] = iter(())
        self._held = ExitStack()
        self._was_reached = False

    def open(self) -> None:
        """It waits for a first picture, since only that shows that the address is a stream's."""
        if (address := self.address.completed()) is None:
            raise self._error(Fault.NO_PASSWORD)
        self.address = address
        pictures = self._guarded(address)
        if (first := next(pictures, None)) is None:
            raise self._error(Fault.NOT_A_STREAM)
        self._pictures, self._was_reached = chain([first], pictures), True

    def read(self) -> Frame:
        if (pixels := next(self._pictures, None)) is None:
            raise self._error(Fault.UNPLUGGED)
        return Frame(pixels, time.monotonic(), history=LOSSY)

    def close(self) -> None:
        self._pictures = iter(())
        self._held.close()

    @abstractmethod
    def _stream(self, address: Address) -> Iterator[Grey]: ...

    def _guarded(self, address: Address) -> Iterator[Grey]:
        """The libraries' own messages may repeat the address, so none is passed on."""
        try:
            yield from self._stream(address)
        except HTTPError as error:
            error.close()
            raise self._refusal(error.code) from None
        except InputError:
            raise self._error(Fault.UNREADABLE) from None
        except TimeoutError:
            raise self._error(Fault.STALLED) from None
        except OSError as error:
            if isinstance(error, URLError) and isinstance(error.reason, ssl.SSLCertVerificationError):
                raise CameraError(f"{self.name}: its certificate is refused: {error.reason.verify_message}") from None
            raise self._error(Fault.UNPLUGGED if self._was_reached else Fault.MISSING) from None
        except (HTTPException, ValueError):
            raise self._error(Fault.UNPLUGGED if self._was_reached else Fault.NOT_A_STREAM) from None

    def _refusal(self, status: int) -> FaultError:
        return self._error(_STATUS_FAULTS.get(status, Fault.UNPLUGGED if self._was_reached else Fault.NOT_A_STREAM))

    def _error(self, fault: Fault) -> FaultError:
        refused = fault in (Fault.WRONG_PASSWORD, Fault.NO_PASSWORD)
        return FaultError(self.name, fault, _REST_AFTER_REFUSAL_S if refused else 0)


class _OneTry(request.HTTPPasswordMgrWithDefaultRealm):
    """urllib would send a wrong password six times, which is enough to lock a camera's account."""

    tried = False

    def find_user_password(self, realm: str | None, authuri: str) -> tuple[str | None, str | None]:
        if self.tried:
            raise HTTPError("", HTTPStatus.UNAUTHORIZED, "", None, None)  # type: ignore[arg-type]
        self.tried = True
        return super().find_user_password(realm, authuri)


class _Digest(request.HTTPDigestAuthHandler):
    """urllib's own takes only ASCII passwords, and lacks SHA-256."""

    def get_algorithm_impls(self, algorithm: str) -> tuple[Callable[[str], str], Callable[[str, str], str]]:
        def digest(text: str) -> str:
            return hashlib.new(algorithm.replace("-", "").lower(), text.encode()).hexdigest()

        return digest, lambda secret, text: digest(f"{secret}:{text}")


class HttpCamera(NetworkCamera):
    def _stream(self, address: Address) -> Iterator[Grey]:
        passwords, opener = _OneTry(), request.OpenerDirector()
        # No proxy and no redirection: eyes and passwords go to and from the named host only.
        handlers: list[request.BaseHandler] = [
            request.HTTPSHandler() if address.scheme == "https" else request.HTTPHandler(),
            request.HTTPErrorProcessor(),
            request.HTTPDefaultErrorHandler(),
        ]
        if address.user:
            passwords.add_password(None, address.url(), address.user, address.password)
            handlers += [_Digest(passwords), request.HTTPBasicAuthHandler(passwords)]
        for handler in handlers:
            opener.add_handler(handler)
        response = self._held.enter_context(opener.open(address.url(), timeout=TIMEOUT_S))
        if not response.headers.get("Content-Type", "").startswith("image/"):  # which is a single snapshot
            yield from mjpeg.pictures(response.read1)


class RtspCamera(NetworkCamera):
    """OpenCV's FFmpeg asks for TCP first, so a lost packet does not smear the picture."""

    def _stream(self, address: Address) -> Iterator[Grey]:
        capture, timeout_ms = cv2.VideoCapture(), round(1000 * TIMEOUT_S)
        self._held.callback(capture.release)
        options = {
            cv2.CAP_PROP_OPEN_TIMEOUT_MSEC: 2 * timeout_ms,  # it waits for a key frame
            cv2.CAP_PROP_READ_TIMEOUT_MSEC: timeout_ms,
            cv2.CAP_PROP_N_THREADS: 1,  # each further thread holds a frame back
        }
        # OpenCV does not say why it fails, and waits under a lock that videos share. So the camera is asked first.
        status = _describe(address)
        if status not in (HTTPStatus.OK, HTTPStatus.UNAUTHORIZED, HTTPStatus.MOVED_PERMANENTLY, HTTPStatus.FOUND):
            raise self._refusal(status)
        if not capture.open(address.url(login=True), cv2.CAP_FFMPEG, list(chain(*options.items()))):
            status = _describe(address, log_in=True)
            raise self._error(Fault.UNREADABLE) if status == HTTPStatus.OK else self._refusal(status)
        grey = VideoGrey()
        while True:
            asked = time.monotonic()
            found, pixels = capture.read()
            if time.monotonic() - asked >= TIMEOUT_S:  # FFmpeg then hands over an old frame that it had held back
                raise self._error(Fault.STALLED)
            if not found:
                raise self._error(Fault.UNPLUGGED)
            yield grey.of(pixels)


def _describe(address: Address, log_in: bool = False) -> int:
    """The status of an RTSP DESCRIBE request."""
    with socket.create_connection((address.host, address.port), TIMEOUT_S) as link, link.makefile("rb") as answer:

        def ask(*lines: str) -> int:
            head = f"DESCRIBE {address.url()} RTSP/1.0", "Accept: application/sdp", *lines
            link.sendall(("\r\n".join(head) + "\r\n\r\n").encode())
            protocol, status, *_ = answer.readline(1024).split()
            return int(status) if protocol.startswith(b"RTSP/") else HTTPStatus.NOT_FOUND

        if (status := ask("CSeq: 1")) != HTTPStatus.UNAUTHORIZED or not (log_in and address.user):
            return status
        with suppress(OSError, ValueError, HTTPException):  # some hang up at this point
            headers = parse_headers(answer)
            answer.read(min(int(headers.get("Content-Length", 0)), 2**16))
            return ask("CSeq: 2", f"Authorization: {_authorization(address, headers.get_all('WWW-Authenticate', []))}")
        return status


def _authorization(address: Address, challenges: list[str]) -> str:
    digest = next((one.partition(" ")[2] for one in challenges if one.lower().startswith("digest ")), None)
    if digest is None:
        return "Basic " + base64.b64encode(f"{address.user}:{address.password}".encode()).decode()
    passwords, asked = _OneTry(), request.Request(address.url(), method="DESCRIBE")
    passwords.add_password(None, address.url(), address.user, address.password)
    asked.selector = address.url()
    fields = request.parse_keqv_list(request.parse_http_list(digest))
    return f"Digest {_Digest(passwords).get_authorization(asked, fields)}"


def network_camera(text: str) -> NetworkCamera:
    address = Address(text)
    return RtspCamera(address) if address.scheme == "rtsp" else HttpCamera(address)
