"""Whether a JPEG 2000 file is lossy, which no flag in it says."""

import io
from struct import Struct

from PIL import Image

_START = b"\xff\x4f\xff\x51"  # of the code stream, which always opens with its sizes
_SIZES, _CODING_STYLE, _FIRST_TILE = 0xFF51, 0xFF52, 0xFF90
_SEGMENT = Struct(">HH")  # marker, length
_STYLE = Struct(">4xBBBBxB")  # colour transform, wavelet levels, width and height of a code block, reversible wavelet
_COMPONENTS_AT = 36
_PLAIN_COMPONENT = b"\x07\x01\x01"  # 8 bits, at full resolution
_MOST_SEGMENTS = 1000
# Two encoders that lose nothing differ by about a thousandth, in how they end each code block.
_LEAST_SHARE, _SLACK_BYTES = 0.99, 32


def is_lossy(data: bytes, image: Image.Image) -> bool:
    """`image` is the same file, opened.

    Many programs keep the reversible wavelet and drop the finest bits to meet a size. Such a file is smaller than
    its own pixels coded whole in the same way.
    """
    segments, coded_bytes = _main_header(data)
    colour_transform, levels, block_width, block_height, reversible = _STYLE.unpack_from(segments[_CODING_STYLE])
    if not reversible:
        return True
    if image.mode not in ("L", "RGB") or segments[_SIZES][_COMPONENTS_AT:] != _PLAIN_COMPONENT * len(image.mode):
        return False  # Pillow rescales such samples, so the sizes would not compare
    whole = io.BytesIO()
    resolutions = min(levels + 1, min(image.size).bit_length())
    blocks = 4 << block_width, 4 << block_height
    image.save(whole, "JPEG2000", num_resolutions=resolutions, codeblock_size=blocks, mct=colour_transform)
    return bool(coded_bytes < _LEAST_SHARE * _main_header(whole.getvalue())[1] - _SLACK_BYTES)


def _main_header(data: bytes) -> tuple[dict[int, bytes], int]:
    """Its segments by marker, and how many bytes follow it."""
    segments, at = {}, data.index(_START) + 2
    for _ in range(_MOST_SEGMENTS):
        marker, length = _SEGMENT.unpack_from(data, at)
        if marker == _FIRST_TILE:
            break
        segments[marker] = data[at + _SEGMENT.size : at + 2 + length]
        at += 2 + length
    return segments, len(data) - at
