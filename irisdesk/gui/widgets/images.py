"""A frame and its overlay, made ready to paint. This runs off the window's thread."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPolygonF

from irisdesk.analysis import Analysis
from irisdesk.core.arrays import Grey
from irisdesk.quality import Advice
from irisdesk.station.frames import AnalysedFrame
from irisdesk.vision import Contour, Segmentation
from irisdesk.vision.resample import shrink

_LARGEST_PREVIEW = 1280
_ONE_EYE_ASPECT = 4 / 3
_TINT_SIZE = 72
_TINT = np.array([[0, 0, 0, 0], [38, 45, 12, 56]], np.uint8)  # premultiplied blue, green, red, alpha


def to_qimage(pixels: Grey) -> QImage:
    """From grey or BGR, at no more than preview size."""
    if (scale := _LARGEST_PREVIEW / max(pixels.shape)) < 1:
        pixels = shrink(pixels, (max(1, round(pixels.shape[0] * scale)), max(1, round(pixels.shape[1] * scale))))
    image = QImage(pixels.shape[1], pixels.shape[0], QImage.Format.Format_RGB32)
    target = np.frombuffer(image.bits(), np.uint8).reshape(*pixels.shape[:2], 4)
    cv2.cvtColor(pixels, cv2.COLOR_GRAY2BGRA if pixels.ndim == 2 else cv2.COLOR_BGR2BGRA, target)
    return image


def _polygon(contour: Contour) -> QPolygonF:
    return QPolygonF([QPointF(point.real + 0.5, point.imag + 0.5) for point in contour.points(64).tolist()])


@dataclass(frozen=True)
class Overlay:
    """In the frame's pixels."""

    pupil: QPolygonF
    iris: QPolygonF
    tint: QImage  # over the usable iris
    area: QRectF
    usable: bool

    @classmethod
    def of(cls, found: Segmentation, usable: bool) -> Self:
        reach, centre = 1.12 * found.iris.radius, found.iris.centre
        axis = ((np.arange(_TINT_SIZE) + 0.5) * 2 / _TINT_SIZE - 1) * reach
        pixels = _TINT[found.covers(centre + axis + 1j * axis[:, None]).view(np.uint8)]
        tint = QImage(pixels.data, _TINT_SIZE, _TINT_SIZE, QImage.Format.Format_ARGB32_Premultiplied).copy()
        area = QRectF(centre.real + 0.5 - reach, centre.imag + 0.5 - reach, 2 * reach, 2 * reach)
        return cls(_polygon(found.pupil), _polygon(found.iris), tint, area, usable)


@dataclass(frozen=True)
class DisplayImage:
    image: QImage
    size: QSize  # of the frame, which the image may be a smaller copy of
    outlines: tuple[Overlay, ...] = ()

    @classmethod
    def of(cls, pixels: Grey, eyes: tuple[Analysis, ...] = ()) -> Self:
        outlines = tuple(Overlay.of(eye.segmentation, eye.quality.usable) for eye in eyes if eye.segmentation)
        return cls(to_qimage(pixels), QSize(pixels.shape[1], pixels.shape[0]), outlines)

    @classmethod
    def around(cls, pixels: Grey, centre: complex) -> Self:
        """A wide frame may show two eyes, so it is cut down to the one at `centre`."""
        width = min(pixels.shape[1], round(_ONE_EYE_ASPECT * len(pixels)))
        left = int(np.clip(centre.real - width / 2, 0, pixels.shape[1] - width))
        return cls.of(np.ascontiguousarray(pixels[:, left : left + width]))


@dataclass(frozen=True)
class LiveView:
    analysed: AnalysedFrame
    advice: Advice
    picture: DisplayImage

    @classmethod
    def of(cls, analysed: AnalysedFrame, advice: Advice) -> Self:
        pixels = analysed.best.image  # a scanner gives each eye a picture of its own
        return cls(
            analysed, advice, DisplayImage.of(pixels, tuple(eye for eye in analysed.eyes if eye.image is pixels))
        )
