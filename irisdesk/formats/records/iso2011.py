"""ISO/IEC 19794-6:2011, in and out."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from struct import Struct

from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.formats.history import ImageType
from irisdesk.formats.records import codes
from irisdesk.formats.records.cursor import Cursor, check_length
from irisdesk.formats.records.payload import Payload, encode
from irisdesk.formats.records.picture import Picture

_MAGIC, _VERSION = b"IIR\0", b"020\0"
_HEADER = Struct(">4s4sIHxB")  # magic, version, length, images, (certification), eyes
_CAPTURE = Struct(">IH5BH5xB")  # length, year to millisecond, (device), quality blocks
_QUALITY = Struct(">B4x")  # score, (its vendor and algorithm)
_IMAGE = Struct(">H4BHHB2x")  # number, eye, type, format, properties, width, height, depth, (range)
_GEOMETRY = Struct(">8HI")  # roll, its uncertainty, bounds of the iris, length of the image

_FORMAT_CODES = {"raw": 2, "jp2": 10, "png": 14}
_UNKNOWN_TIME = (0xFFFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFFFF)
_UNKNOWN_ROLL = (0xFFFF, 0xFFFF)
_HISTORY_SHIFT = 6  # in the properties
_LARGEST = 0xFFFF


def read(data: bytes) -> Iterator[Payload]:
    cursor = Cursor(data)
    _, version, length, count, _ = cursor.unpack(_HEADER, "the header")
    if version != _VERSION:
        raise InputError(f"{version[:3].decode('latin-1')!r} is not a known version of ISO/IEC 19794-6")
    check_length(length, data)
    for number in range(1, count + 1):
        yield _read_image(cursor, f"image {number}")
    cursor.finish()


def _read_image(cursor: Cursor, name: str) -> Payload:
    before, header = len(cursor.rest), f"the header of {name}"
    length, *time, blocks = cursor.unpack(_CAPTURE, header)
    scores = [cursor.unpack(_QUALITY, header)[0] for _ in range(blocks)]
    _, eye, image_type, image_format, properties, width, height, depth = cursor.unpack(_IMAGE, header)
    _, _, *bounds, image_length = cursor.unpack(_GEOMETRY, header)
    image = cursor.take(image_length, name)
    used = before - len(cursor.rest)
    # NIST's own sample leaves a quality block out of the count.
    if not used - blocks * _QUALITY.size <= length <= used:
        raise InputError(f"the record is inconsistent: {name} states {length} bytes and has {used}")
    codes.look_up({kind: kind for kind in ImageType}, image_type, "image type")
    compression = codes.look_up({code: name for name, code in _FORMAT_CODES.items()}, image_format, "image format")
    known_time = [None if part == unknown else part for part, unknown in zip(time, _UNKNOWN_TIME, strict=True)]
    return Payload(
        image,
        codes.eye_from(eye),
        codes.flips_from_bits(properties),
        codes.quality_from(scores),
        codes.time_from(known_time),
        codes.circle_from(bounds),
        size=(width, height),
        raw_channels=int(compression == "raw"),
        depth=depth,
        history=codes.history_from(properties >> _HISTORY_SHIFT, image_type),
    )


def write(pictures: Sequence[Picture], compression: str) -> bytes:
    body = b"".join(_image(picture, number, compression) for number, picture in enumerate(pictures, 1))
    eyes = {picture.eye for picture in pictures}
    eye_count = 0 if Eye.UNKNOWN in eyes else len(eyes)
    return _HEADER.pack(_MAGIC, _VERSION, _HEADER.size + len(body), len(pictures), eye_count) + body


def _image(picture: Picture, number: int, compression: str) -> bytes:
    height, width = picture.pixels.shape
    image = encode(picture.pixels, compression)
    scores = [] if picture.quality is None else [picture.quality]
    x, y, radius = picture.iris or (0, 0, 0)
    bounds = [min(round(value), _LARGEST) for value in (x, x, y, y, 2 * radius, 2 * radius)]
    earlier, image_type = picture.history
    properties = codes.UPRIGHT | codes.UPRIGHT << 2 | codes.HISTORY_CODES[earlier] << _HISTORY_SHIFT
    eye, image_format = codes.EYE_CODES[picture.eye], _FORMAT_CODES[compression]
    rest = (
        b"".join(map(_QUALITY.pack, scores))
        + _IMAGE.pack(number, eye, image_type, image_format, properties, width, height, 8)
        + _GEOMETRY.pack(*_UNKNOWN_ROLL, *bounds, len(image))
        + image
    )
    return _CAPTURE.pack(_CAPTURE.size + len(rest), *_time_parts(picture.taken_at), len(scores)) + rest


def _time_parts(time: datetime | None) -> tuple[int, ...]:
    if time is None:
        return _UNKNOWN_TIME
    utc = time.astimezone(UTC)
    return (*utc.timetuple()[:6], utc.microsecond // 1000)
