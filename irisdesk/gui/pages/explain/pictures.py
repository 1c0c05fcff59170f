"""The eye, its strip and its bits. Each function draws one figure of the board."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPen, QPolygonF

from irisdesk.analysis import Analysis
from irisdesk.core.arrays import Grey
from irisdesk.gui.language import tr, worded
from irisdesk.gui.widgets.canvas import Canvas
from irisdesk.gui.widgets.theme import ON_VIDEO
from irisdesk.recognition import Template
from irisdesk.station.explaining import Explanation
from irisdesk.vision.resample import Patch

# Blue, green, red. They differ in lightness as well as in hue.
_ONE, _ZERO, _FRAGILE, _HIDDEN = (245, 245, 245), (16, 12, 10), (40, 150, 225), (150, 90, 50)
_AGREES, _DIFFERS, _NOT_COMPARED = (52, 66, 12), (150, 140, 255), (62, 56, 52)
_AROUND_THE_IRIS = 2.7  # radii
_EYE_PIXELS = 480
_LAYER = 0  # of the code's filters; one of them is as much as can be seen from afar


def eye(canvas: Canvas, area: QRectF, shown: Explanation | None) -> None:
    if shown and shown.second:
        across = area.width() > 1.3 * area.height()
        first = QRectF(area)
        first.setWidth(area.width() / 2 - 4) if across else first.setHeight(area.height() / 2 - 2)
        second = QRectF(first)
        second.moveBottomRight(area.bottomRight())
        _outlined(canvas, canvas.titled(first, tr("The first eye")), shown.probe)
        _outlined(canvas, canvas.titled(second, tr("The second eye")), shown.second)
    else:
        _outlined(canvas, canvas.titled(area, tr("The eye")), shown.probe if shown else None)


def _outlined(canvas: Canvas, area: QRectF, eye: Analysis | None) -> None:
    if eye is None:
        canvas.blank(area)
        return
    painter, found, (height, width) = canvas.painter, eye.segmentation, eye.image.shape
    centre = found.iris.centre if found else complex(width, height) / 2
    scale = min(area.width(), area.height()) / (_AROUND_THE_IRIS * found.iris.radius if found else min(height, width))
    side = max(area.width(), area.height())
    square = QRectF(0, 0, side, side)
    square.moveCenter(area.center())
    painter.save()
    painter.setClipRect(area)
    canvas.pixels(square, Patch.cut(eye.image, centre, side / scale, _EYE_PIXELS).pixels, smooth=True)
    painter.setPen(QPen(ON_VIDEO["bad" if eye.suspect else "good"], 4))
    for contour in (found.pupil, found.iris) if found else ():
        points = ((contour.points(96) - centre) * scale).tolist()
        outline = [area.center() + QPointF(point.real, point.imag) for point in points]
        painter.drawPolyline(QPolygonF([*outline, outline[0]]))
    painter.restore()


def strip(canvas: Canvas, area: QRectF, shown: Explanation | None) -> None:
    area = canvas.titled(area, tr("The iris, unwrapped"), tr("Blue: masked"))
    if not (shown and shown.probe.segmentation):
        canvas.blank(area, tr("No iris is found.") if shown else "")
        return
    unwrapped = shown.probe.segmentation.strip
    levels = unwrapped.intensity[unwrapped.usable] if unwrapped.usable.any() else unwrapped.intensity
    low, high = np.percentile(levels, (1, 99))  # a projector has little contrast to spare
    grey = np.clip((unwrapped.intensity - low) / max(high - low, 1), 0, 1)[..., None] * 255
    pixels = np.where(unwrapped.usable[..., None], grey, 0.15 * grey + 0.85 * np.array(_HIDDEN))
    canvas.pixels(area, pixels.astype(np.uint8), smooth=True)


def code(canvas: Canvas, area: QRectF, shown: Explanation | None) -> None:
    area = canvas.titled(area, tr("Its code"), tr("Orange: fragile bits"))
    if shown and shown.probe.template:
        canvas.pixels(area, _bits(shown.probe.template), smooth=False)
    else:
        canvas.blank(area)


def other_code(canvas: Canvas, area: QRectF, shown: Explanation | None) -> None:
    title = tr("The second eye's code") if shown and shown.second else tr("The enrolled code")
    area = canvas.titled(area, title, shown.owner if shown else "")
    if shown and shown.other:
        canvas.pixels(area, _bits(shown.other), smooth=False)
    else:
        canvas.blank(area, worded(shown.withheld) if shown and shown.withheld else "")


def differences(canvas: Canvas, area: QRectF, shown: Explanation | None) -> None:
    title = tr("Bits that differ")
    if not (shown and (bits := shown.bits())):
        canvas.blank(canvas.titled(area, title))
        return
    compared, differing = bits
    count = int(compared.sum())
    share = tr("Pink: {share:.1%} of {bits:,}", share=differing.sum() / max(count, 1), bits=count)
    kinds = compared[:, _LAYER].astype(int) + differing[:, _LAYER]
    pixels = np.array([_NOT_COMPARED, _AGREES, _DIFFERS], np.uint8)[kinds]
    canvas.pixels(canvas.titled(area, title, share, "ink"), pixels, smooth=False)


def _bits(template: Template) -> Grey:
    positive, stable, visible = (plane[:, _LAYER].astype(int) for plane in template.planes())
    return np.array([_HIDDEN, _FRAGILE, _ZERO, _ONE], np.uint8)[visible + stable + positive]
