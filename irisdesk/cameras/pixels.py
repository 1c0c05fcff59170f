"""Decodes what drivers hand over into 8-bit grey."""

import numpy as np

from irisdesk.core.arrays import Grey, Integers
from irisdesk.core.errors import InputError
from irisdesk.formats.images import decode_image, full_scale, to_8_bits, to_grey

# Best first. Eight mono bits are all the engine uses, and leave the most room for frame rate.
MONO_FORMATS = ("GREY", "Y800", "Y10", "Y12", "Y16")
PREFERRED_FORMATS = (*MONO_FORMATS, "YUYV", "MJPG")
_BYTES_A_PIXEL = {"GREY": 1, "Y800": 1, "Y10": 2, "Y12": 2, "Y16": 2, "YUYV": 2}


class Decoder:
    def __init__(self, format_code: str, width: int, height: int) -> None:
        self.format_code, self.width, self.height = format_code, width, height
        # Y16 often carries only 10 or 12 bits. The scale only ever grows, so that it cannot flicker.
        self._white = 4095 if format_code == "Y12" else 1023

    @property
    def row_bytes(self) -> int:
        """0 for a compressed or unknown format."""
        return self.width * _BYTES_A_PIXEL.get(self.format_code, 0)

    def decode(self, raw: Integers) -> Grey:
        if raw.ndim == 3 and raw.shape[2] >= 3:  # the back end converted it after all
            return to_grey(raw)
        if raw.dtype == np.uint8 and raw.shape == (self.height, self.width):  # DirectShow may misname a mono format
            return raw.copy()
        if self.format_code == "MJPG":
            return decode_image(raw.tobytes())
        data = np.ascontiguousarray(raw).reshape(-1).view(np.uint8)
        if data.size != self.height * self.row_bytes:
            raise InputError(f"{data.size} bytes are not a {self.width}x{self.height} {self.format_code} frame")
        rows = data.reshape(self.height, -1)
        if not self.format_code.startswith("Y1"):
            return rows[:, :: _BYTES_A_PIXEL[self.format_code]].copy()
        deep = rows.view("<u2")
        self._white = max(self._white, full_scale(deep))
        return to_8_bits(deep, self._white)
