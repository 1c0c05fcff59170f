"""A moving picture for each prompt, drawn in a square from -100 to 100.

They are seen as in a mirror, so the person's left is the screen's left in every language.
"""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from irisdesk.core.eyes import Eye
from irisdesk.gui.widgets.theme import ON_VIDEO
from irisdesk.station.subject.prompts import SubjectPrompt

BACKGROUND = QColor("#05080b")
_INK, _SOFT, _ACTION, _GOOD = (ON_VIDEO[name] for name in ("ink", "soft", "warn", "good"))
_PERIOD_S = 1.8
_ACROSS = {Eye.LEFT: -1, Eye.RIGHT: 1}


def paint_pictogram(painter: QPainter, area: QRectF, prompt: SubjectPrompt, seconds: float) -> None:
    """`seconds` counts from when the prompt appeared."""
    phase = min(seconds / _PERIOD_S, 1) if prompt is SubjectPrompt.DONE else seconds / _PERIOD_S % 1
    _paint_in(painter, area, partial(_DRAWINGS[prompt], phase=phase))


def paint_wanted_eye(painter: QPainter, area: QRectF, eye: Eye) -> None:
    _paint_in(painter, area, partial(_one_eye, phase=1.0, side=_ACROSS[eye]))


def _paint_in(painter: QPainter, area: QRectF, draw: Callable[[QPainter], None]) -> None:
    painter.save()
    painter.translate(area.center())
    painter.scale(*[min(area.width(), area.height()) / 200] * 2)
    draw(painter)
    painter.restore()


def _eased(phase: float) -> float:
    """From 0 to 1 and then a rest, so that a movement is seen to go one way only."""
    return (1 - math.cos(math.pi * min(phase / 0.65, 1))) / 2


def _stroke(painter: QPainter, colour: QColor, width: float = 6, fill: QColor | None = None) -> None:
    painter.setPen(QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(fill or Qt.BrushStyle.NoBrush)


def _point(place: complex) -> QPointF:
    return QPointF(place.real, place.imag)


def _line(painter: QPainter, *places: complex) -> None:
    painter.drawPolyline(QPolygonF([_point(place) for place in places]))


def _circle(painter: QPainter, centre: complex, radius: float) -> None:
    painter.drawEllipse(_point(centre), radius, radius)


def _arrow(painter: QPainter, tail: complex, tip: complex) -> None:
    back = 16 * (tail - tip) / abs(tail - tip)
    _stroke(painter, _ACTION, 9)
    _line(painter, tail, tip)
    _line(painter, tip + back * (1 + 0.9j), tip, tip + back * (1 - 0.9j))


def _eye(painter: QPainter, centre: complex, reach: float, openness: float = 1, gaze: float = 0) -> None:
    """`reach` is half its width."""
    lids = QPainterPath(_point(centre - reach))
    lids.quadTo(_point(centre + reach * (0.55j - 1.6j * openness)), _point(centre + reach))
    lids.quadTo(_point(centre + reach * (0.55j + 0.45j * openness)), _point(centre - reach))
    painter.save()
    painter.setClipPath(lids, Qt.ClipOperation.IntersectClip)
    painter.fillPath(lids, _INK)
    for colour, radius in ((_GOOD, 0.42), (BACKGROUND, 0.18)):
        _stroke(painter, colour, 0.1, colour)
        _circle(painter, centre + 0.45 * reach * gaze, radius * reach)
    painter.restore()
    _stroke(painter, _INK, max(reach / 12, 3))
    painter.drawPath(lids)


def _face(painter: QPainter, centre: complex = 0, size: float = 1) -> None:
    _stroke(painter, _INK, 5)
    painter.drawEllipse(_point(centre), 72 * size, 90 * size)
    _line(painter, *(centre + size * place for place in (2j, -6 + 24j, 4 + 26j)))
    painter.drawArc(
        QRectF(_point(centre + size * (-24 + 30j)), _point(centre + size * (24 + 58j))), -30 * 16, -120 * 16
    )
    for side in (-1, 1):
        _eye(painter, centre + size * (33 * side - 16j), 21 * size)


def _profile(painter: QPainter, across: float) -> None:
    """A head that faces the camera, which stands on the right."""
    head = QPainterPath(QPointF(across - 16, 36))
    head.cubicTo(across - 16, 14, across - 32, 6, across - 32, -22)
    head.cubicTo(across - 32, -64, across + 26, -66, across + 26, -26)
    for x, y in ((35, -6), (26, -3), (25, 17), (10, 20), (10, 36)):
        head.lineTo(across + x, y)
    _stroke(painter, _INK, 5)
    painter.drawPath(head)
    _stroke(painter, _GOOD, 1, _GOOD)
    _circle(painter, across + 13 - 23j, 5)
    _stroke(painter, _SOFT, 5, _SOFT)
    painter.drawRoundedRect(QRectF(72, -40, 24, 34), 3, 3)
    painter.drawRect(QRectF(62, -30, 10, 14))
    _line(painter, 84 - 6j, 84 + 36j)
    _line(painter, 72 + 36j, 96 + 36j)


def _distance(painter: QPainter, phase: float, way: int) -> None:
    travelled = way * (_eased(phase) - 0.5)
    _profile(painter, -23 + 76 * travelled)
    _arrow(painter, -15 - 45 * way + 70j, -15 + 45 * way + 70j)


def _find_focus(painter: QPainter, phase: float) -> None:
    _profile(painter, -20 + 16 * math.sin(2 * math.pi * phase))
    for way in (-1, 1):
        _arrow(painter, -15 + 70j, -15 + 50 * way + 70j)


def _look_here(painter: QPainter, phase: float) -> None:
    _profile(painter, -58)
    _arrow(painter, -12 - 23j, 10 + 36 * _eased(phase) - 23j)


def _centre(painter: QPainter, phase: float) -> None:
    _eye(painter, (1 - _eased(phase)) * (-48 + 52j), 46)
    _stroke(painter, _ACTION, 7)
    _circle(painter, 0, 62)


def _open_wide(painter: QPainter, phase: float) -> None:
    opened = _eased(phase)
    _eye(painter, 0, 76, 0.5 + 0.65 * opened)
    for way in (-1j, 1j):
        _arrow(painter, way * (52 + 8 * opened), way * (82 + 12 * opened))


def _blink(painter: QPainter, phase: float) -> None:
    openness = min(abs(phase - 0.5) * 7 - 0.5, 1)
    _eye(painter, 0, 80, max(openness, 0))
    _stroke(painter, _ACTION, 6)
    for along in (-0.7, -0.35, 0, 0.35, 0.7):
        root = 80 * complex(along, (1 - along**2) * (0.275 - 0.8 * max(openness, 0)))
        _line(painter, root, root + 22 * complex(0.7 * along, -1 if openness > 0.3 else 1))


def _hold_still(painter: QPainter, phase: float) -> None:
    _face(painter, 0, 0.75)
    _stroke(painter, _GOOD, 8)
    reach = 94 - 10 * _eased(phase)
    for x, y in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
        corner = reach * complex(x, y)
        _line(painter, corner - 30 * x, corner, corner - 30j * y)


def _glasses_off(painter: QPainter, phase: float) -> None:
    _face(painter, -14 + 24j, 0.8)
    bridge = -14 + 11j - 84j * _eased(phase)
    _stroke(painter, _ACTION, 6)
    _line(painter, bridge - 5, bridge + 5)
    for side in (-1, 1):
        _circle(painter, bridge + 28 * side, 22)
        _line(painter, bridge + 50 * side, bridge + 62 * side - 6j)
    _arrow(painter, 80 + 20j, 80 - 60j)


def _look_aside(painter: QPainter, phase: float, side: int) -> None:
    _eye(painter, -26j, 76, gaze=side * _eased(min(3 * phase, 1)))
    _arrow(painter, -65 * side + 58j, 65 * side + 58j)


def _one_eye(painter: QPainter, phase: float, side: float) -> None:
    _face(painter)
    _stroke(painter, _ACTION, 8)
    _circle(painter, 33 * side - 16j, 46 - 15 * _eased(phase))


def _other_eye(painter: QPainter, phase: float) -> None:
    _face(painter, -18j, 0.85)
    _stroke(painter, _ACTION, 7)
    _circle(painter, 28 * max(-1, min(1, 2 * math.cos(2 * math.pi * phase))) - 32j, 27)
    for way in (-1, 1):
        _arrow(painter, 80j, 50 * way + 80j)


def _step_away(painter: QPainter, phase: float) -> None:
    _stroke(painter, _SOFT, 6)
    _circle(painter, -48 - 18j, 46)
    _face(painter, -48 - 18j + 108 * _eased(phase), 0.45)
    _arrow(painter, -45 + 66j, 55 + 66j)


def _move_about(painter: QPainter, phase: float) -> None:
    _face(painter, 10 * 1j ** (4 * phase), 0.5)
    for way in (1, 1j, -1, -1j):
        _arrow(painter, 66 * way, 94 * way)


def _wait(painter: QPainter, phase: float) -> None:
    _stroke(painter, _SOFT, 8)
    _circle(painter, 0, 76)
    _line(painter, 30 + 18j, 0, -54j * 1j ** (4 * phase))


def _see_operator(painter: QPainter, phase: float) -> None:
    for across, colour in ((-54, _INK), (54, _GOOD)):
        _stroke(painter, colour, 6)
        _circle(painter, across + 14j, 22)
        painter.drawArc(QRectF(across - 38, 46, 76, 84), 0, 180 * 16)
    _stroke(painter, _ACTION, 6)
    painter.drawRoundedRect(QRectF(-46, -86, 92, 52), 16, 16)
    _line(painter, -18 - 34j, -32 - 16j)
    for dot in range(1 + int(3 * phase)):
        _circle(painter, 22 * (dot - 1) - 60j, 3)


def _done(painter: QPainter, phase: float) -> None:
    _stroke(painter, _GOOD, 1, _GOOD)
    _circle(painter, 0, 70 + 22 * _eased(min(4 * phase, 1)))
    _stroke(painter, BACKGROUND, 18)
    _line(painter, -42 + 2j, -12 + 34j, 44 - 32j)


_DRAWINGS: dict[SubjectPrompt, Callable[..., None]] = {
    SubjectPrompt.WAIT: _wait,
    SubjectPrompt.LOOK_HERE: _look_here,
    SubjectPrompt.LEFT_EYE: partial(_one_eye, side=_ACROSS[Eye.LEFT]),
    SubjectPrompt.RIGHT_EYE: partial(_one_eye, side=_ACROSS[Eye.RIGHT]),
    SubjectPrompt.OTHER_EYE: _other_eye,
    SubjectPrompt.CLOSER: partial(_distance, way=1),
    SubjectPrompt.FURTHER: partial(_distance, way=-1),
    SubjectPrompt.FIND_FOCUS: _find_focus,
    SubjectPrompt.CENTRE: _centre,
    SubjectPrompt.OPEN_WIDE: _open_wide,
    SubjectPrompt.HOLD_STILL: _hold_still,
    SubjectPrompt.BLINK: _blink,
    SubjectPrompt.GLASSES_OFF: _glasses_off,
    SubjectPrompt.LOOK_LEFT: partial(_look_aside, side=_ACROSS[Eye.LEFT]),
    SubjectPrompt.LOOK_RIGHT: partial(_look_aside, side=_ACROSS[Eye.RIGHT]),
    SubjectPrompt.STEP_AWAY: _step_away,
    SubjectPrompt.MOVE_ABOUT: _move_about,
    SubjectPrompt.SEE_OPERATOR: _see_operator,
    SubjectPrompt.DONE: _done,
}
