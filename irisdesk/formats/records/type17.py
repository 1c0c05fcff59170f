"""ANSI/NIST-ITL Type-17 iris records, in and out."""

import math
from collections.abc import Iterator, Sequence
from datetime import datetime
from enum import IntEnum

from irisdesk.core.errors import InputError
from irisdesk.formats.history import LOSSY, ImageHistory
from irisdesk.formats.records import codes, transaction
from irisdesk.formats.records.payload import Payload, encode
from irisdesk.formats.records.picture import Circle, Picture
from irisdesk.formats.records.transaction import DATA, Fields, Values, whole_number

_TYPE = 17
_WRITTEN_COMPRESSIONS = {"raw": "NONE", "png": "PNG", "jp2": "JP2L"}
_LOSSY_COMPRESSIONS = {"JP2", "JPEGB"}
_READ_COMPRESSIONS = {*_WRITTEN_COMPRESSIONS.values(), *_LOSSY_COMPRESSIONS}
_LONGEST_COMMENT = 126
_UNKNOWN_DATE = "00000000"


class _Field(IntEnum):
    EYE = 3
    AGENCY = 4
    DATE = 5
    WIDTH = 6
    HEIGHT = 7
    SCALE_UNITS = 8
    HORIZONTAL_SCALE = 9
    VERTICAL_SCALE = 10
    COMPRESSION = 11
    DEPTH = 12
    COLOUR_SPACE = 13
    PROPERTIES = 16
    COMMENT = 21
    QUALITY = 24
    DIAMETER = 26
    IMAGE_TYPE = 32
    LIMBUS = 34


def read(data: bytes) -> Iterator[Payload]:
    for fields in transaction.read(data, _TYPE):
        if DATA in fields.values:  # the record of a missing eye has no image
            yield _payload(fields)


def _payload(fields: Fields) -> Payload:
    if (compression := fields.text(_Field.COMPRESSION)) not in _READ_COMPRESSIONS:
        raise InputError(f"the record's compression, {compression[:10]!r}, is not one that irisdesk can decode")
    channels = 3 if fields.text(_Field.COLOUR_SPACE) in ("RGB", "SRGB") else 1
    noted = ImageHistory.from_note(str(fields.values.get(_Field.COMMENT, b"")[:_LONGEST_COMMENT], "latin-1"))
    history = noted._replace(image_type=codes.image_type_from(whole_number(fields.text(_Field.IMAGE_TYPE))))
    return Payload(
        fields.values[DATA],
        codes.eye_from(fields.integer(_Field.EYE)),
        codes.flips_from(fields.integer(_Field.PROPERTIES, 0), fields.integer(_Field.PROPERTIES, 1)),
        codes.quality_from(whole_number(items[0]) for items in fields.subfields(_Field.QUALITY)),
        _date(fields.text(_Field.DATE)),
        _circle(fields.items(_Field.LIMBUS)),
        size=(fields.integer(_Field.WIDTH), fields.integer(_Field.HEIGHT)),
        raw_channels=channels if compression == "NONE" else 0,
        depth=fields.integer(_Field.DEPTH),
        history=history.after(LOSSY) if compression in _LOSSY_COMPRESSIONS else history,
    )


def _date(text: str) -> datetime | None:
    return codes.time_from([whole_number(part) for part in (text[:4], text[4:6], text[6:])])


def _circle(items: list[str]) -> Circle | None:
    """From a centre and a point on the circle. Ellipses and polygons are left unread."""
    match items[:2], [whole_number(item) for item in items[2:]]:
        case ["C", "2"], [int(x), int(y), int(edge_x), int(edge_y)]:
            return Circle(x, y, math.hypot(edge_x - x, edge_y - y))
    return None


def write(pictures: Sequence[Picture], compression: str) -> bytes:
    records = [(_values(one, compression), encode(one.pixels, compression)) for one in pictures]
    return transaction.write(_TYPE, records)


def _values(picture: Picture, compression: str) -> Values:
    height, width = picture.pixels.shape
    values: dict[int, Sequence[object]] = {
        _Field.EYE: [codes.EYE_CODES[picture.eye]],
        _Field.AGENCY: [transaction.AGENCY],
        _Field.DATE: [picture.taken_at.date().isoformat().replace("-", "") if picture.taken_at else _UNKNOWN_DATE],
        _Field.WIDTH: [width],
        _Field.HEIGHT: [height],
        _Field.SCALE_UNITS: [0],  # none, so the next two only say that pixels are square
        _Field.HORIZONTAL_SCALE: [1],
        _Field.VERTICAL_SCALE: [1],
        _Field.COMPRESSION: [_WRITTEN_COMPRESSIONS[compression]],
        _Field.DEPTH: [8],
        _Field.COLOUR_SPACE: ["GRAY"],
        _Field.PROPERTIES: [codes.UPRIGHT, codes.UPRIGHT, 0],  # the kind of scan is unknown
        _Field.IMAGE_TYPE: [int(picture.history.image_type)],
    }
    if note := picture.history.note:  # no field holds earlier compression
        values[_Field.COMMENT] = [note]
    if picture.quality is not None:
        values[_Field.QUALITY] = [picture.quality, "0000", 1]  # no registered vendor
    if picture.iris:
        x, y, radius = map(round, picture.iris)
        values[_Field.DIAMETER] = [round(2 * picture.iris.radius)]
        values[_Field.LIMBUS] = ["C", 2, x, y, x - radius if x >= radius else x + radius, y]
    return values
