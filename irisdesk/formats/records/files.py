"""Choosing the standard: by content to read, by suffix to write."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC
from pathlib import Path

from irisdesk.core.errors import InputError, file_faults
from irisdesk.formats.images import MAX_PIXELS, decode_image, read_bytes, to_grey
from irisdesk.formats.records import iso2005, iso2011, iso39794, type17
from irisdesk.formats.records.codes import QUALITIES
from irisdesk.formats.records.framing import frame
from irisdesk.formats.records.payload import COMPRESSIONS, Payload
from irisdesk.formats.records.picture import Picture

RECORD_SUFFIXES = frozenset([".an2", ".der", ".iir", ".iso", ".iso2011", ".raw"])
MAX_IMAGES = 99  # ANSI/NIST numbers them with two digits
MAX_RECORD_PIXELS = 2 * MAX_PIXELS

_READERS: dict[re.Pattern[bytes], Callable[[bytes], Iterator[Payload]]] = {
    re.compile(rb"IIR\x0001"): iso2005.read,
    re.compile(rb"IIR\x00"): iso2011.read,  # which names any edition that it does not know
    re.compile(rb"1\.0{0,8}1:[0-9]"): type17.read,
    # The root's tag, its length, and the tag of the version block.
    re.compile(rb"\x66([\x00-\x7f]|\x81.|\x82..|\x83...|\x84....)\xa0", re.DOTALL): iso39794.read,
}
_WRITERS = {".iir": iso2011.write, ".iso": iso2011.write, ".an2": type17.write}
_NOT_A_RECORD = "not an ISO/IEC 19794-6, ISO/IEC 39794-6 or ANSI/NIST-ITL iris record"


def is_record(data: bytes) -> bool:
    """Whether `data` starts like a record. It may still prove to be damaged."""
    return any(signature.match(data) for signature in _READERS)


def read_record(data: bytes) -> list[Picture]:
    """Every iris image in a record, in its order. There is at least one."""
    read = next((read for signature, read in _READERS.items() if signature.match(data)), None)
    if read is None:
        raise InputError(_NOT_A_RECORD)
    pictures: list[Picture] = []
    for number, payload in enumerate(read(data), 1):
        try:
            pictures.append(payload.decode())
        except InputError as error:
            raise InputError(f"image {number}: {error}") from None
        _check_limits(pictures)
    if not pictures:
        raise InputError("the record holds no iris image")
    return pictures


def read_pictures(path: Path) -> list[Picture]:
    """The images of a record, or the one of a plain image file."""
    with file_faults(path):
        data = read_bytes(path)
        if is_record(data):
            return read_record(data)
        try:
            return [Picture(decode_image(data))]
        except InputError:
            if data and path.suffix.lower() in RECORD_SUFFIXES:
                raise InputError(_NOT_A_RECORD) from None
            raise


def check_writable(suffix: str, compression: str) -> None:
    if suffix.lower() not in _WRITERS:
        raise InputError(f"{suffix!r} records cannot be written: choose one of {', '.join(_WRITERS)}")
    if compression not in COMPRESSIONS:
        raise InputError(f"{compression!r} is not a compression: choose one of {', '.join(COMPRESSIONS)}")


def write_record(pictures: Sequence[Picture], suffix: str, image_type: int = 1, compression: str = "png") -> bytes:
    """Image types are 1 (whole), 2 (VGA), 3 (cropped) and 7 (cropped and masked). No compression loses a pixel."""
    check_writable(suffix, compression)
    if not pictures:
        raise InputError("a record needs at least one image")
    framed: list[Picture] = []
    for picture in pictures:
        framed.append(frame(_normalised(picture), image_type))
        _check_limits(framed)
    return _WRITERS[suffix.lower()](framed, image_type, compression)


def _normalised(picture: Picture) -> Picture:
    if picture.quality is not None and picture.quality not in QUALITIES:
        raise InputError(f"quality must be a whole number from 0 to 100, not {picture.quality}")
    return replace(
        picture,
        pixels=to_grey(picture.pixels),
        quality=None if picture.quality is None else int(picture.quality),
        taken_at=picture.taken_at.astimezone(UTC) if picture.taken_at else None,
    )


def _check_limits(pictures: list[Picture]) -> None:
    if len(pictures) > MAX_IMAGES:
        raise InputError(f"over the limit of {MAX_IMAGES} images in one record")
    if sum(picture.pixels.size for picture in pictures) > MAX_RECORD_PIXELS:
        raise InputError(f"over the limit of {MAX_RECORD_PIXELS // 10**6} megapixels in one record")
