"""The signed tokens (RFC 7515, RS256) in a scanner's answers."""

import base64
import os
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import msgspec
from cryptography import x509
from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import padding, rsa

from irisdesk.cameras.protocol import Fault
from irisdesk.core.errors import InputError, file_faults

ISSUERS_VARIABLE = "IRISDESK_SBI_ISSUERS"
_FEWEST_KEY_BITS = 2048


class ScannerError(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class _Header(msgspec.Struct):
    alg: str
    x5c: list[str]


def from_base64url(text: str) -> bytes:
    """Scanners differ on whether they pad it."""
    return base64.urlsafe_b64decode(text + "==")


def verified(token: str) -> tuple[bytes, x509.Certificate]:
    """A token's payload, and the certificate in its header, whose key signed it."""
    try:
        head, payload, signature = token.split(".")
        header = msgspec.json.decode(from_base64url(head), type=_Header)
        certificate = x509.load_der_x509_certificate(base64.b64decode(header.x5c[0]))
        key = certificate.public_key()
        if header.alg != "RS256" or not isinstance(key, rsa.RSAPublicKey) or key.key_size < _FEWEST_KEY_BITS:
            raise InvalidSignature
        key.verify(from_base64url(signature), f"{head}.{payload}".encode(), padding.PKCS1v15(), hashes.SHA256())
        content = from_base64url(payload)
    except (ValueError, IndexError, msgspec.MsgspecError, InvalidSignature, UnsupportedAlgorithm, x509.InvalidVersion):
        raise ScannerError(Fault.BAD_SIGNATURE) from None
    if not _is_current(certificate):
        raise ScannerError(Fault.EXPIRED)
    return content, certificate


def trusted_issuers() -> list[x509.Certificate]:
    """None, unless the user names a file of them."""
    if not (name := os.environ.get(ISSUERS_VARIABLE)):
        return []
    with file_faults(name):
        try:
            return x509.load_pem_x509_certificates(Path(name).read_bytes())
        except ValueError:
            raise InputError(f"{ISSUERS_VARIABLE} must name a file of PEM certificates") from None


def check_issuer(certificate: x509.Certificate, issuers: Sequence[x509.Certificate]) -> None:
    """It must be one of these, or come directly from one, as a device's does from its provider's."""
    for issuer in filter(_is_current, issuers):
        with suppress(ValueError, TypeError, InvalidSignature):
            if certificate != issuer:
                certificate.verify_directly_issued_by(issuer)
            return
    raise ScannerError(Fault.UNTRUSTED)


def _is_current(certificate: x509.Certificate) -> bool:
    return certificate.not_valid_before_utc <= datetime.now(UTC) <= certificate.not_valid_after_utc
