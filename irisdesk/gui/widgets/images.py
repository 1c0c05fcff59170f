"""A frame and its overlay, made ready to paint. This runs off the window's thread."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter
from typing import Self

import cv2
import numpy as np
from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QImage, QPolygonF

from irisdesk.analysis import Analysis
from irisdesk.core.arrays import Grey
from irisdesk.liveness import State
from irisdesk.quality import Advice
from irisdesk.station.frames import AnalysedFrame
from irisdesk.vision import Contour, Segmentation
from irisdesk.vision.resample import shrink

_LARGEST_PREVIEW = 1280
_ONE_EYE_ASPECT = 4 / 3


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
    """In the frame's pixels. It is only outlines, so that nothing covers the iris's texture."""

    pupil: QPolygonF
    iris: QPolygonF
    usable: bool
    fake: bool = False

    @classmethod
    def of(cls, found: Segmentation, usable: bool, fake: bool = False) -> Self:
        return cls(_polygon(found.pupil), _polygon(found.iris), usable, fake)


@dataclass(frozen=True)
class DisplayImage:
    image: QImage
    size: QSize  # of the frame, which the image may be a smaller copy of
    outlines: tuple[Overlay, ...] = ()

    @classmethod
    def of(
        cls, pixels: Grey, eyes: tuple[Analysis, ...] = (), is_fake: Callable[[Analysis], bool] = attrgetter("suspect")
    ) -> Self:
        outlines = tuple(
            Overlay.of(eye.segmentation, eye.quality.usable, is_fake(eye)) for eye in eyes if eye.segmentation
        )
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
        def is_fake(eye: Analysis) -> bool:
            liveness = analysed.liveness_of(eye)
            return liveness.state is State.SUSPECT and not liveness.override

        pixels = analysed.best.image  # a scanner gives each eye a picture of its own
        eyes = tuple(eye for eye in analysed.eyes if eye.image is pixels)
        return cls(analysed, advice, DisplayImage.of(analysed.shown[0], eyes, is_fake))
