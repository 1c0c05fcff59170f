"""Cameras on loopback ports that the tests open themselves."""

import base64
import hashlib
import json
import threading
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count

import cv2
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import padding, rsa

from irisdesk import Eye
from irisdesk.formats.records import Picture, write_record
from tests.support.eyes import photo
from tests.support.fakes import fresh


def jpeg(pixels, *options):
    return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 92, *options])[1].tobytes()


class LoopbackServer:
    """It keeps its port while it is `down`, and then hangs up on everyone, so that no other program can take it."""

    def __init__(self):
        self.down, self.requests, self._closing = False, [], False
        served = self

        class Handler(BaseHTTPRequestHandler):
            def __getattr__(self, name):
                if not name.startswith("do_"):
                    raise AttributeError(name)
                return lambda: served._serve(self)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.port = self._server.server_port

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing = True
        self._server.shutdown()
        self._server.server_close()

    @property
    def running(self):
        return not (self.down or self._closing)

    def _serve(self, handler):
        body = handler.rfile.read(int(handler.headers.get("Content-Length", 0)))
        with suppress(ConnectionError):
            if self.running:
                self.requests.append((handler.command, handler.path, json.loads(body or "null")))
                self.answer(handler, self.requests[-1][2])

    def reply(self, handler, content_type, body=b"", status=200, headers=()):
        handler.send_response(status)
        for name, value in (("Content-Type", content_type), *headers):
            handler.send_header(name, value)
        handler.end_headers()
        handler.wfile.write(body)

    def stream(self, handler, picture, going=lambda: True):
        """`picture` gives a JPEG for each frame's number, or None to send nothing for now."""
        self.reply(handler, "multipart/x-mixed-replace; boundary=--frame")
        for number in count():
            if not (self.running and going()):
                return
            if data := picture(number):
                handler.wfile.write(b"--frame\r\nContent-Length: %d\r\n\r\n%b\r\n" % (len(data), data))
            time.sleep(0.02)


class MjpegServer(LoopbackServer):
    def __init__(self, login=None, digest=False):
        super().__init__()
        self.login, self.digest, self.logins_refused = login, digest, 0
        self.picture = lambda number: jpeg(fresh(photo(), 2654435761 * number % 2**32))

    def answer(self, handler, _):
        if self.login and not self._admits(handler):
            self.logins_refused += "Authorization" in handler.headers
            challenge = 'Digest realm="cam", nonce="n1", qop="auth"' if self.digest else 'Basic realm="cam"'
            self.reply(handler, "text/html", status=401, headers=[("WWW-Authenticate", challenge)])
        elif handler.path.startswith("/video"):
            self.stream(handler, lambda number: self.picture(number))
        elif handler.path == "/moved":
            self.reply(handler, "text/html", status=302, headers=[("Location", "/video")])
        elif handler.path == "/snapshot":
            self.reply(handler, "image/jpeg", jpeg(photo()))
        else:
            self.reply(handler, "text/html", b"<p>Welcome</p>", {"/": 200, "/full": 503}.get(handler.path, 404))

    def _admits(self, handler):
        (user, password), given = self.login, handler.headers.get("Authorization", "")
        if not self.digest:
            return given == "Basic " + base64.b64encode(f"{user}:{password}".encode()).decode()

        def md5(*parts):
            return hashlib.md5(":".join(parts).encode()).hexdigest()

        fields = {name: value.strip('"') for name, _, value in (one.partition("=") for one in given[7:].split(", "))}
        exchange = "n1", fields.get("nc", ""), fields.get("cnonce", ""), "auth"
        return fields.get("response") == md5(md5(user, "cam", password), *exchange, md5("GET", handler.path))


def base64url(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


@cache
def _key(name):
    return rsa.generate_private_key(65537, 2048)


@cache
def certificate(name, issuer="provider", days_left=30):
    subject, signer = (x509.Name.from_rfc4514_string(f"CN={one}") for one in (name, issuer))
    ends = datetime.now(UTC) + timedelta(days_left)
    builder = x509.CertificateBuilder(signer, subject, _key(name).public_key(), 1, ends - timedelta(365), ends)
    return builder.sign(_key(issuer), hashes.SHA256())


def signed(payload, name="device", days_left=30, alg="RS256"):
    chain = [base64.b64encode(certificate(name, days_left=days_left).public_bytes(serialization.Encoding.DER)).decode()]
    text = ".".join(base64url(json.dumps(one).encode()) for one in ({"alg": alg, "typ": "JWT", "x5c": chain}, payload))
    return f"{text}.{base64url(_key(name).sign(text.encode(), padding.PKCS1v15(), hashes.SHA256()))}"


def error(code):
    return {"errorCode": code, "errorInfo": "Success" if code == "0" else "Failed"}


class SbiServer(LoopbackServer):
    """A scanner's service. Like MOSIP's reference device, it ends the preview after each capture."""

    def __init__(self, sub_ids=("1", "2", "3")):
        super().__init__()
        self.sub_ids, self.status, self.purpose, self.days_left = list(sub_ids), "Ready", "Registration", 30
        self.code = "0"  # of captures
        self.has_preview = True
        self.still = lambda eye, take: photo(1, eye, take % 3)  # None while nobody is there
        self.record = lambda pixels, eye: write_record([Picture(pixels, eye)], ".iso", compression="raw")
        self.sign = signed  # a capture's payload
        self.alter = lambda biometrics: biometrics
        self._takes = 0

    @property
    def captures(self):
        return [body for verb, _, body in self.requests if verb == "RCAPTURE"]

    def answer(self, handler, body):
        request, takes = (handler.command, handler.path), self._takes
        if request == ("STREAM", "/stream") and self.has_preview:
            preview = jpeg(photo(2))  # of somebody else, which shows if it is ever analysed
            self.stream(handler, lambda _: preview, lambda: self._takes == takes)
            return
        answers = {
            ("MOSIPDISC", "/device"): lambda: [self._info() | {"error": error("0")}],
            ("MOSIPDINFO", "/info"): self._signed_info,
            ("STREAM", "/stream"): lambda: {"error": error("610")},
            ("RCAPTURE", "/capture"): lambda: {"biometrics": self._capture(body)},
        }
        self.reply(handler, "application/json", json.dumps(answers[request]()).encode())

    def _info(self):
        label = {"make": "Acme", "model": "Iris 2", "serialNo": "0042", "type": "Iris"}
        return {
            "deviceId": "7",
            "deviceStatus": self.status,
            "deviceSubId": self.sub_ids,
            "purpose": self.purpose,
            "env": "Staging",
            "digitalId": signed(label, "trust module"),
            "callbackId": f"http://127.0.0.1:{self.port}/",
            "specVersion": ["0.9.5"],
        }

    def _signed_info(self):
        fingers = {"deviceInfo": base64url(b'{"deviceId": "3"}'), "error": error("100")}
        return [fingers, {"deviceInfo": signed(self._info(), days_left=self.days_left), "error": error("0")}]

    def _capture(self, request):
        (bio,), items = request["bio"], []
        if self.code != "0":
            return [{"data": "", "hash": "", "error": error(self.code)}]
        while self.running and self.still is None:
            time.sleep(0.01)
        chain = bytes.fromhex(bio["previousHash"])
        for side in bio["bioSubType"] if self.running else []:
            eye = Eye(side.lower())
            if (pixels := self.still(Eye.LEFT if eye is Eye.UNKNOWN else eye, self._takes)) is None:
                items.append({"data": "", "hash": "", "error": error("101")})
                continue
            record = self.record(pixels, eye)
            chain = hashlib.sha256(chain + hashlib.sha256(record).digest()).digest()
            data = {"bioSubType": side, "bioValue": base64url(record), "transactionId": request["transactionId"]}
            items.append({"data": self.sign(data), "hash": chain.hex().upper(), "error": error("0")})
        self._takes += 1
        return self.alter(items)
