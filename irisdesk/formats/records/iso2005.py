"""Reading ISO/IEC 19794-6:2005, which shares little but its first four bytes with the 2011 edition."""

from collections.abc import Iterator
from struct import Struct

from irisdesk.core.errors import InputError
from irisdesk.formats.records import codes
from irisdesk.formats.records.cursor import Cursor, check_length
from irisdesk.formats.records.payload import Payload

# (magic, version), length, (device), eyes, header length, properties, (diameter), format, width, height, depth,
# polar transform, (device id)
_HEADER = Struct(">8xI2xBHH2xHHHBB16x")
_EYE = Struct(">BH")  # label, images
_IMAGE = Struct(">2xB4xI")  # (number), quality, (rotation and its uncertainty), length

_RAW_CHANNELS = {2: 1, 4: 3, 6: 0, 8: 0, 14: 0, 16: 0}  # raw, JPEG and JPEG 2000, each as grey and as RGB
_JPEG_LS = (10, 12)


def read(data: bytes) -> Iterator[Payload]:
    cursor = Cursor(data)
    length, eyes, header_length, properties, form, width, height, depth, polar = cursor.unpack(_HEADER, "the header")
    check_length(length, data)
    if header_length != _HEADER.size:
        raise InputError(f"the header states {header_length} bytes, where the 2005 edition has {_HEADER.size}")
    if polar:
        raise InputError("the record holds unwrapped (polar) images; irisdesk needs the picture of the eye")
    if form in _JPEG_LS:
        raise InputError("the record holds JPEG-LS images, which irisdesk cannot decode")
    raw_channels = codes.look_up(_RAW_CHANNELS, form, "image format")
    for _ in range(eyes):
        eye, images = cursor.unpack(_EYE, "the header of an eye")
        for _ in range(images):
            quality, image_length = cursor.unpack(_IMAGE, "the header of an image")
            yield Payload(
                cursor.take(image_length, "an image"),
                codes.eye_from(eye),
                codes.flips_from_bits(properties),
                codes.quality_from([quality]),
                size=(width, height),
                raw_channels=raw_channels,
                depth=depth,
            )
    cursor.finish()
