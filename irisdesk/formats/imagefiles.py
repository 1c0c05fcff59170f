"""An image file with what it says of its pixels: their history, and when they were taken."""

import io
import re
from datetime import datetime
from typing import Any, NamedTuple

from PIL import Image
from PIL.ExifTags import IFD, Base

from irisdesk.core.arrays import Colour, Grey
from irisdesk.formats import jpeg2000
from irisdesk.formats.history import LOSSY, NOT_KNOWN, UNTOUCHED, ImageHistory
from irisdesk.formats.images import DAMAGE, PNG_COMMENT, encode_png, opened_image, stored_pixels, to_pixels

NOTED_SUFFIXES = frozenset([".j2k", ".jp2", ".jpeg", ".jpg", ".png", ".tif", ".tiff"])  # they have room for a comment
_LOSSY_TIFF = {"jpeg", "tiff_jpeg", "webp"}
_JPEG_QUALITY = 95
_EXIF_TIME = re.compile(r"(\d{4}):(\d\d):(\d\d) (\d\d:\d\d:\d\d)")
_MOST_CHUNKS = 8  # of a WebP file, before its pixels


class ImageFile(NamedTuple):
    pixels: Grey | Colour
    history: ImageHistory
    taken_at: datetime | None


def decode_file(data: bytes) -> ImageFile:
    """A lossless file counts as never compressed, unless irisdesk wrote it with a comment that says otherwise."""
    with opened_image(data) as image:
        pixels = to_pixels(stored_pixels(image, data))
        history = ImageHistory.from_note(_comment(image)).after(_coding(image, data))
        return ImageFile(pixels, history, _taken_at(image))


def encode_file(pixels: Grey, suffix: str, history: ImageHistory) -> bytes:
    """Only JPEG loses anything."""
    if suffix == ".png":
        return encode_png(pixels, comment=history.note)
    options: dict[str, Any] = {}
    if suffix in (".jpg", ".jpeg"):
        options["quality"], history = _JPEG_QUALITY, history.after(LOSSY)
    if history.note:
        options["description" if suffix in (".tif", ".tiff") else "comment"] = history.note
    buffer = io.BytesIO()
    buffer.name = f"picture{suffix}"
    Image.fromarray(pixels).save(buffer, None, **options)
    return buffer.getvalue()


def _comment(image: Image.Image) -> str:
    described = getattr(image, "tag_v2", {}).get(Base.ImageDescription)
    return str(described or image.info.get(PNG_COMMENT) or image.info.get("comment") or "")


def _coding(image: Image.Image, data: bytes) -> ImageHistory:
    match image.format:
        case "JPEG" | "MPO":
            return LOSSY
        case "TIFF":
            return LOSSY if image.info.get("compression") in _LOSSY_TIFF else UNTOUCHED
        case "JPEG2000":
            try:
                return LOSSY if jpeg2000.is_lossy(data, image) else UNTOUCHED
            except DAMAGE:
                return NOT_KNOWN
        case "WEBP":
            return _webp_coding(data)
        case "AVIF":  # nearly always lossy, but only its frame headers tell
            return NOT_KNOWN
    return UNTOUCHED


def _webp_coding(data: bytes) -> ImageHistory:
    at = 12
    for _ in range(_MOST_CHUNKS):
        name, length = data[at : at + 4], int.from_bytes(data[at + 4 : at + 8], "little")
        if name in (b"VP8 ", b"VP8L"):
            return LOSSY if name == b"VP8 " else UNTOUCHED
        at += 8 + length + length % 2
    return NOT_KNOWN


def _taken_at(image: Image.Image) -> datetime | None:
    """A camera that names no time zone is taken to have been in ours."""
    try:
        tags = image.getexif().get_ifd(IFD.Exif)
        if not (found := _EXIF_TIME.match(str(tags.get(Base.DateTimeOriginal)))):
            return None
        zone = str(tags.get(Base.OffsetTimeOriginal, "")).strip(" :\0")
        time = datetime.fromisoformat(f"{found[1]}-{found[2]}-{found[3]}T{found[4]}{zone}")
        return time if time.tzinfo else time.astimezone()
    except (*DAMAGE, OverflowError):
        return None  # a wrong clock is no reason to refuse an image
