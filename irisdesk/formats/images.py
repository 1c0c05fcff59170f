"""Any image file or array to 8-bit grey, once, at the edge."""

import io
import struct
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageOps, UnidentifiedImageError

from irisdesk.core.arrays import Colour, Grey, Integers
from irisdesk.core.errors import InputError, file_faults
from irisdesk.formats.foreign import foreign_kind

MAX_PIXELS = 25_000_000
MAX_FILE_BYTES = 256 * 2**20
# Written as well as read.
IMAGE_SUFFIXES = frozenset([".bmp", ".j2k", ".jp2", ".jpeg", ".jpg", ".pgm", ".png", ".pnm", ".ppm", ".tif", ".tiff"])
# Pillow's formats for photographs, the commonest first. Not EPS, for which it would run Ghostscript on the file.
_FORMATS = {
    "PNG": ".png .apng",
    "JPEG": ".jpg .jpeg .jfif .jpe .mpo",
    "BMP": ".bmp",
    "TIFF": ".tif .tiff",
    "PPM": ".pbm .pfm .pgm .pnm .ppm",
    "JPEG2000": ".j2c .j2k .jp2 .jpc .jpf .jpx",
    "WEBP": ".webp",
    "AVIF": ".avif",
    "GIF": ".gif",
    "PSD": ".psd",
    "QOI": ".qoi",
    "SGI": ".sgi",
    "SUN": ".ras",
    "PCX": ".pcx",
    "DIB": ".dib",
    "TGA": ".tga",
}
READABLE_SUFFIXES = frozenset(" ".join(_FORMATS.values()).split())
DAMAGE = (OSError, ValueError, SyntaxError, TypeError, EOFError, LookupError, RuntimeError, struct.error, cv2.error)
PNG_COMMENT = "Comment"
MIX = np.array([0.25, 0.5, 0.25])  # equal weights for red and blue make the order of the channels irrelevant
_PNG_HEADER_BYTES = 33
_PHOTOMETRIC, _WHITE_IS_ZERO = 262, 0  # a TIFF tag, and its value
_MOST_HOT = 0.01  # of all pixels
_FAINTEST_COLOUR = 8  # grey levels between two channels; less is left by compressing a grey picture
_DEPTHS = (8, 10, 12, 14, 16)
_LONGEST_SIDE = 32_766  # the most that OpenCV's remap takes

# Pillow warns of odd metadata, and of sizes that are refused here anyway. `catch_warnings` is not thread-safe.
warnings.filterwarnings("ignore", module=r"PIL\.")


def read_image(path: Path) -> Grey:
    with file_faults(path):
        return decode_image(read_bytes(path))


def read_bytes(path: Path) -> bytes:
    if path.exists() and not path.is_file():
        raise InputError("not a file")
    if path.stat().st_size > MAX_FILE_BYTES:
        raise InputError(f"larger than the limit of {MAX_FILE_BYTES // 2**20} MB")
    return path.read_bytes()


def check_size(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise InputError(f"{width}x{height} is over the limit of {MAX_PIXELS // 10**6} megapixels")
    if max(width, height) > _LONGEST_SIDE:
        raise InputError(f"{width}x{height} is over the limit of {_LONGEST_SIDE:,} pixels a side")


def decode_image(data: bytes) -> Grey:
    with opened_image(data) as image:
        return to_grey(stored_pixels(image, data))


@contextmanager
def opened_image(data: bytes) -> Iterator[Image.Image]:
    """Whatever goes wrong with it inside the block becomes an `InputError`."""
    if not data:
        raise InputError("the file is empty")
    try:
        with Image.open(io.BytesIO(data), formats=list(_FORMATS)) as image:
            check_size(*image.size)
            yield image
    except UnidentifiedImageError:
        unknown = "not a PNG, JPEG, TIFF, BMP or other known kind of image, or its header is damaged"
        raise InputError(foreign_kind(data) or unknown) from None
    except Image.DecompressionBombError:
        raise InputError(f"over the limit of {MAX_PIXELS // 10**6} megapixels") from None
    except DAMAGE as error:
        raise InputError(f"the image is damaged or cut short ({str(error).strip()})") from None


def stored_pixels(image: Image.Image, data: bytes) -> Integers:
    layout = str(image.tile[0].args) if getattr(image, "tile", None) else ""  # type: ignore[attr-defined]
    deep = ";16" in layout or "65535" in layout or image.format == "JPEG2000"
    negative = getattr(image, "tag_v2", {}).get(_PHOTOMETRIC) == _WHITE_IS_ZERO
    image.load()
    if deep and image.mode in ("RGB", "RGBA", "LA"):
        # Pillow keeps only the high byte of deep colour, which leaves 10-bit data black.
        pixels = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_ANYDEPTH | cv2.IMREAD_ANYCOLOR)
        if pixels is not None:
            return pixels
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode not in ("L", "RGB", "RGBA", "F") and not image.mode.startswith("I"):
        image = image.convert("RGB")
    pixels = np.asarray(image)
    if negative and pixels.dtype.itemsize > 1:  # Pillow turns only 8 bits or fewer the right way round
        return np.maximum(full_scale(pixels) - pixels.astype(np.float32), 0)
    return pixels


def to_grey(array: ArrayLike) -> Grey:
    """Whatever `to_pixels` takes, with its colours mixed. `analysis.colour` looks for a better grey."""
    pixels = to_pixels(array)
    return pixels if pixels.ndim == 2 else cv2.transform(pixels, MIX[None])


def colour_of(pixels: Grey | Colour) -> Colour | None:
    """None for a grey picture, also if it comes in three channels."""
    if pixels.ndim == 2:
        return None
    first, middle, last = cv2.split(pixels[::8, ::8])
    return pixels if max(cv2.norm(outer, middle, cv2.NORM_INF) for outer in (first, last)) > _FAINTEST_COLOUR else None


def to_pixels(array: ArrayLike) -> Grey | Colour:
    """Grey, RGB, BGR or either with alpha; integers of 8 to 16 bits, or floats from 0 to 1."""
    pixels = np.asarray(array)
    channels = pixels.shape[2] if pixels.ndim == 3 else 1
    if pixels.ndim not in (2, 3) or channels > 4 or not pixels.size or pixels.dtype.kind not in "uif":
        raise InputError(f"an array of shape {pixels.shape} and type {pixels.dtype} is not an image")
    check_size(*pixels.shape[1::-1])
    if pixels.ndim == 3:
        pixels = pixels[..., 0] if channels < 3 else pixels[..., :3]
    if pixels.dtype != np.uint8:
        pixels = to_8_bits(pixels, full_scale(pixels))
    return np.ascontiguousarray(pixels)


def full_scale(pixels: Integers) -> int:
    """White, for pixels that may use only the low bits of their type."""
    darkest, brightest = pixels.min(), pixels.max()
    if not 0 <= darkest <= brightest < 2 ** _DEPTHS[-1]:
        raise InputError("pixel values must lie between 0 and 65535")
    white = _white_above(brightest, pixels)
    if pixels.ndim < 2 or min(pixels.shape[:2]) < 3:
        return white
    # A hot pixel or a stuck line says nothing of the depth. Unlike a reflection, it fills no square of three by three.
    rows = np.minimum(np.minimum(pixels[:-2], pixels[1:-1]), pixels[2:])
    lower = _white_above(np.minimum(np.minimum(rows[:, :-2], rows[:, 1:-1]), rows[:, 2:]).max(), pixels)
    return lower if lower < white and np.count_nonzero(pixels > lower) <= _MOST_HOT * pixels.size else white


def _white_above(brightest: float, pixels: Integers) -> int:
    if pixels.dtype.kind == "f" and brightest <= 1:
        return 1
    return next(2**depth - 1 for depth in _DEPTHS if brightest < 2**depth)


def to_8_bits(pixels: Integers, white: int) -> Grey:
    return cv2.convertScaleAbs(pixels.astype(np.float32), alpha=255 / white)


def encode_png(pixels: Grey, photograph: bool = False, comment: str = "") -> bytes:
    """Grey or BGR pixels as a PNG file. A photograph has no runs, so it is quicker not to look for any."""
    options = [cv2.IMWRITE_PNG_STRATEGY, cv2.IMWRITE_PNG_STRATEGY_HUFFMAN_ONLY] if photograph else []
    png = cv2.imencode(".png", pixels, options)[1].tobytes()
    if not comment:
        return png
    text = f"{PNG_COMMENT}\0{comment}".encode("latin-1")
    chunk = len(text).to_bytes(4) + b"tEXt" + text + zlib.crc32(b"tEXt" + text).to_bytes(4)
    return png[:_PNG_HEADER_BYTES] + chunk + png[_PNG_HEADER_BYTES:]
