"""Choosing the standard: by content to read, by suffix to write."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from irisdesk.core.errors import InputError, file_faults
from irisdesk.formats.imagefiles import decode_file
from irisdesk.formats.images import MAX_PIXELS, read_bytes, to_grey
from irisdesk.formats.records import cbeff, iso2011, passport, type17
from irisdesk.formats.records.blocks import ISO_READERS, Readers, reader_of
from irisdesk.formats.records.codes import QUALITIES
from irisdesk.formats.records.framing import frame
from irisdesk.formats.records.payload import COMPRESSIONS
from irisdesk.formats.records.picture import Picture

RECORD_SUFFIXES = frozenset([".an2", ".cbeff", ".der", ".dg4", ".iir", ".iso", ".iso2011", ".raw"])
_SHARED_SUFFIXES = frozenset([".bin", ".xml"])  # usual for a passport's files and for CBEFF, and for much else
MAX_IMAGES = 99  # ANSI/NIST numbers them with two digits
MAX_RECORD_PIXELS = 2 * MAX_PIXELS

_READERS: Readers = {
    **ISO_READERS,
    re.compile(rb"1\.0{0,8}1:[0-9]"): type17.read,
    passport.SIGNATURE: passport.read,
    cbeff.SIGNATURE: cbeff.read,
}
_WRITERS = {".iir": iso2011.write, ".iso": iso2011.write, ".an2": type17.write}
_NOT_A_RECORD = "not an ISO/IEC 19794-6, ISO/IEC 39794-6, ANSI/NIST-ITL, passport DG4 or CBEFF XML iris record"


def is_record(data: bytes) -> bool:
    """Whether `data` starts like a record. It may still prove to be damaged."""
    return reader_of(data, _READERS) is not None


def is_unmarked_record(path: Path) -> bool:
    """Whether a file in a folder is a record although its suffix does not say so."""
    if path.suffix.lower() not in _SHARED_SUFFIXES or not path.is_file():
        return False
    try:
        with path.open("rb") as file:
            return is_record(file.read(cbeff.HEAD_BYTES))
    except OSError:
        return False


def read_record(data: bytes) -> list[Picture]:
    """Every iris image in a record, in its order. There is at least one."""
    if (read := reader_of(data, _READERS)) is None:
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
            image = decode_file(data)
        except InputError:
            if data and path.suffix.lower() in RECORD_SUFFIXES | _SHARED_SUFFIXES:
                raise InputError(_NOT_A_RECORD) from None
            raise
    return [Picture.of(image.pixels, taken_at=image.taken_at, history=image.history)]


def check_writable(suffix: str, compression: str) -> None:
    if suffix.lower() not in _WRITERS:
        raise InputError(f"{suffix!r} records cannot be written: choose one of {', '.join(_WRITERS)}")
    if compression not in COMPRESSIONS:
        raise InputError(f"{compression!r} is not a compression: choose one of {', '.join(COMPRESSIONS)}")


def write_record(
    pictures: Sequence[Picture], suffix: str, image_type: int | None = None, compression: str = "png"
) -> bytes:
    """Encode pictures as one record, which states each one's history.

    Args:
        pictures: From 1 to 99 of them.
        suffix: `.iso` or `.iir` for ISO/IEC 19794-6:2011, or `.an2` for ANSI/NIST-ITL.
        image_type: 1 (whole), 2 (VGA), 3 (cropped) or 7 (cropped and masked). By default each picture keeps its own.
        compression: `raw`, `png` or `jp2`. None of them loses a pixel.

    Raises:
        InputError: A picture cannot truly be of that type, such as a cropped one as type 1.
    """
    check_writable(suffix, compression)
    if not pictures:
        raise InputError("a record needs at least one image")
    framed: list[Picture] = []
    for picture in pictures:
        framed.append(frame(_normalised(picture), image_type))
        _check_limits(framed)
    return _WRITERS[suffix.lower()](framed, compression)


def _normalised(picture: Picture) -> Picture:
    if picture.quality is not None and picture.quality not in QUALITIES:
        raise InputError(f"quality must be a whole number from 0 to 100, not {picture.quality}")
    return replace(
        picture,
        pixels=to_grey(picture.pixels),
        quality=None if picture.quality is None else int(picture.quality),
    )


def _check_limits(pictures: list[Picture]) -> None:
    if len(pictures) > MAX_IMAGES:
        raise InputError(f"over the limit of {MAX_IMAGES} images in one record")
    if sum(picture.pixels.size for picture in pictures) > MAX_RECORD_PIXELS:
        raise InputError(f"over the limit of {MAX_RECORD_PIXELS // 10**6} megapixels in one record")
