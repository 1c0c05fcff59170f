"""Decodes what drivers hand over into 8-bit grey."""

import math
import re

import cv2
import numpy as np
import simplejpeg

from irisdesk.analysis.colour import VideoGrey
from irisdesk.core.arrays import Colour, Grey, Integers
from irisdesk.core.errors import InputError
from irisdesk.formats.images import check_size, full_scale, to_8_bits

# Best first. Eight mono bits are all the engine uses, and leave the most room for frame rate.
MONO_FORMATS = ("GREY", "Y800", "Y10", "Y12", "Y16")
RAW_FORMATS = (*MONO_FORMATS, "YUYV", "UYVY", "NV12", "MJPG")
# OpenCV converts the others. YUY2 is DirectShow's name for YUYV.
READABLE_FORMATS = (*RAW_FORMATS[:-1], "YUY2", "NV21", "YU12", "YV12", "I420", "BGR3", "RGB3", "MJPG", "JPEG")
_BYTES_A_PIXEL = {"GREY": 1, "Y800": 1, "Y10": 2, "Y12": 2, "Y16": 2, "YUYV": 2, "UYVY": 2, "NV12": 1}
_TO_COLOUR = {"YUYV": cv2.COLOR_YUV2BGR_YUYV, "UYVY": cv2.COLOR_YUV2BGR_UYVY, "NV12": cv2.COLOR_YUV2BGR_NV12}
# Many cameras pad every frame before its end, or by a few bytes before each restart marker. libjpeg's warnings
# have no numbers, so its words have to be read.
_ONLY_PADDED = re.compile(r" \d extraneous bytes before marker| extraneous bytes before marker 0xd9")
_RESTART_MARKER = re.compile(rb"\xff[\xd0-\xd7]")
_START_OF_SCAN, _END_OF_IMAGE, _RESTART_INTERVAL = b"\xff\xda", b"\xff\xd9", b"\xff\xdd\x00\x04"
_BLOCK_SIZES = {"420": (16, 16), "422": (16, 8), "440": (8, 16), "411": (32, 8)}  # by subsampling; otherwise 8 by 8


def decode_jpeg(data: bytes) -> Grey:
    """Refuses a frame that lost a packet, which most decoders would fill in without a word."""
    try:
        height, width, _, subsampling = simplejpeg.decode_jpeg_header(data)
        check_size(width, height)
        try:
            return simplejpeg.decode_jpeg(data, "GRAY", strict=True)[..., 0]
        except ValueError as warning:
            if not (_ONLY_PADDED.search(str(warning)) and _has_every_marker(data, width, height, subsampling)):
                raise
            return simplejpeg.decode_jpeg(data, "GRAY", strict=False)[..., 0]
    except (ValueError, KeyError) as error:  # it has no name for some kinds of subsampling
        raise InputError(f"the frame is torn or not a JPEG ({error})") from None


def grey_of_jpeg(data: bytes, grey: VideoGrey) -> Grey:
    brightness = decode_jpeg(data)  # always, since it shows a tear
    return grey.of_lazy(lambda: brightness, lambda: simplejpeg.decode_jpeg(data, "BGR", strict=False))


def _has_every_marker(data: bytes, width: int, height: int, subsampling: str) -> bool:
    """libjpeg tells only its first warning, so padding would hide a tear further on."""
    header, _, rest = data.partition(_START_OF_SCAN)
    scan, end, _ = rest.partition(_END_OF_IMAGE)
    across, down = _BLOCK_SIZES.get(subsampling, (8, 8))
    blocks = math.ceil(width / across) * math.ceil(height / down)
    interval = int.from_bytes(header.partition(_RESTART_INTERVAL)[2][:2]) or blocks
    return bool(end) and len(_RESTART_MARKER.findall(scan)) == (blocks - 1) // interval


def colourfulness(bgr: Grey) -> float:
    """In grey levels. A tint that follows brightness does not count, since a colour sensor shows infrared so."""
    small = cv2.resize(bgr, (64, 48), interpolation=cv2.INTER_AREA)
    luma, *chroma = cv2.cvtColor(small, cv2.COLOR_BGR2YCrCb).reshape(-1, 3).T.astype(np.float64)
    curves, colours = np.vander(luma / 255, 4), np.transpose(chroma)
    return float(np.sqrt(2 * np.mean(np.square(colours - curves @ np.linalg.lstsq(curves, colours)[0]))))


class Decoder:
    def __init__(self, format_code: str, width: int, height: int) -> None:
        self.format_code, self.width, self.height = format_code, width, height
        # Y16 often carries only 10 or 12 bits. The scale only ever grows, so that it cannot flicker.
        self._white = 4095 if format_code == "Y12" else 1023
        self._grey = VideoGrey()

    @property
    def row_bytes(self) -> int:
        """0 for a compressed or unknown format."""
        return self.width * _BYTES_A_PIXEL.get(self.format_code, 0)

    def decode(self, raw: Integers) -> Grey:
        if raw.ndim == 3 and raw.shape[2] >= 3:  # the back end converted it after all
            return self._grey.of(raw)
        if raw.dtype == np.uint8 and raw.shape == (self.height, self.width):  # DirectShow may misname a mono format
            return raw.copy()
        if self.format_code == "MJPG":
            return grey_of_jpeg(raw.tobytes(), self._grey)
        data = np.ascontiguousarray(raw).reshape(-1).view(np.uint8)
        row_count = self.height * 3 // 2 if self.format_code == "NV12" else self.height  # its colour comes last
        if data.size != row_count * self.row_bytes:
            raise InputError(f"{data.size} bytes are not a {self.width}x{self.height} {self.format_code} frame")
        rows = data.reshape(row_count, -1)[: self.height]
        if not self.format_code.startswith("Y1"):
            first_luma = 1 if self.format_code == "UYVY" else 0
            luma = rows[:, first_luma :: _BYTES_A_PIXEL[self.format_code]]
            in_colour = self.format_code in _TO_COLOUR
            return self._grey.of_lazy(luma.copy, lambda: self._colours(data)) if in_colour else luma.copy()
        deep = rows.view("<u2")
        self._white = max(self._white, full_scale(deep))
        return to_8_bits(deep, self._white)

    def colourfulness(self, raw: Integers) -> float:
        """Of a frame that `decode` has taken."""
        if raw.ndim == 3 and raw.shape[2] >= 3:
            return colourfulness(np.ascontiguousarray(raw[..., :3]))
        if raw.shape == (self.height, self.width) or self.format_code in MONO_FORMATS:
            return 0.0
        if self.format_code == "MJPG":
            return colourfulness(simplejpeg.decode_jpeg(raw.tobytes(), "BGR", min_width=64, strict=False))
        return colourfulness(self._colours(raw))

    def _colours(self, raw: Integers) -> Colour:
        planes = raw.reshape(-1, self.width, _BYTES_A_PIXEL[self.format_code])
        return cv2.cvtColor(planes, _TO_COLOUR[self.format_code])
