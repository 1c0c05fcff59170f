"""Lays the figures out, all at once or a step at a time."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPaintDevice, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from irisdesk.gui.language import marked, tr
from irisdesk.gui.pages.explain import charts, pictures
from irisdesk.gui.pages.recognise.words import Headline
from irisdesk.gui.widgets.canvas import END, Canvas
from irisdesk.gui.widgets.theme import colour
from irisdesk.station.explaining import Explanation

Figure = Callable[[Canvas, QRectF, Explanation | None], None]
Place = tuple[float, float, float, float]  # left, top, right and bottom, as shares of the room for figures
_UNITS = QSize(1000, 540)  # the least that the board is drawn in, whatever its size in pixels
_SAVED = QSize(1920, 1080)
_MARGIN, _GAP, _HEADLINE, _SUBLINE = 12, 5, 44, 30
_KEY_STEP = 0.01


class Step(NamedTuple):
    title: str
    story: str
    places: dict[str, Place]


def _stacked(*names: str) -> dict[str, Place]:
    return {name: (0, index / len(names), 1, (index + 1) / len(names)) for index, name in enumerate(names)}


_BANDS = ("strip", "code", "other_code", "differences")
_EVERYTHING: dict[str, Place] = {
    "eye": (0, 0, 0.31, 0.62),
    **{name: (0.32, 0.155 * index, 1, 0.155 * (index + 1)) for index, name in enumerate(_BANDS)},
    "rotations": (0, 0.62, 0.31, 1),
    "distributions": (0.32, 0.62, 1, 1),
}
STEPS = (
    Step("", "", _EVERYTHING),
    Step(
        marked("Find the iris"),
        marked("The iris lies between two outlines. In infrared light, even a dark one shows its pattern."),
        {"eye": (0.1, 0, 0.9, 1)},
    ),
    Step(
        marked("Unwrap it"),
        marked("The ring becomes a strip of one size, however wide the pupil is. Lids, lashes and glints are masked."),
        {"eye": (0.25, 0, 0.75, 0.58), "strip": (0, 0.58, 1, 1)},
    ),
    Step(
        marked("Turn it into bits"),
        marked(
            "Each bit says which way the pattern ripples there. Fragile bits could go either way, and are left out."
        ),
        _stacked("strip", "code"),
    ),
    Step(
        marked("Fetch the other code"),
        marked("It was made in the same way from another picture, and is turned to line up with this one."),
        _stacked("code", "other_code"),
    ),
    Step(
        marked("Count the bits that differ"),
        marked("Two pictures of one eye differ in few bits. Two different eyes differ in nearly half."),
        _stacked("code", "other_code", "differences"),
    ),
    Step(
        marked("Try every turn"),
        marked("A head may be tilted. The same eye fits sharply at one angle, and a different eye fits at none."),
        {"differences": (0, 0, 1, 0.3), "rotations": (0, 0.3, 1, 1)},
    ),
    Step(
        marked("Decide"),
        marked(
            "The dot is this comparison. Drag the threshold right and strangers match; left, and people are missed."
        ),
        _stacked("distributions"),
    ),
)


class Board(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.shown: Explanation | None = None
        self.headline, self.tag, self.step = Headline("", "", ""), "", 0
        self.kept_clear = 0.0  # the share of the heading's width that another widget covers
        self.distributions = charts.Distributions()
        self._figures: dict[str, Figure] = {
            "eye": pictures.eye,
            "strip": pictures.strip,
            "code": pictures.code,
            "other_code": pictures.other_code,
            "differences": pictures.differences,
            "rotations": charts.rotations,
            "distributions": self.distributions.draw,
        }
        self._dragging = False
        self.setAccessibleName(tr("How the comparison is made"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)

    def png(self) -> bytes:
        image, buffer = QImage(_SAVED, QImage.Format.Format_RGB32), QBuffer()
        image.fill(colour("card"))
        on_screen = self.distributions.plot
        self._draw(image, _SAVED)
        self.distributions.plot = on_screen
        image.save(buffer, "PNG")  # type: ignore[call-overload]  # Qt's hints ask for bytes, which it then refuses
        return bytes(buffer.data().data())

    def paintEvent(self, _: QPaintEvent) -> None:
        self._draw(self, self.size())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._dragging = self._is_on_the_chart(event)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.setCursor(Qt.CursorShape.SizeHorCursor if self._is_on_the_chart(event) else Qt.CursorShape.ArrowCursor)
        if self._dragging:
            self.distributions.drag_to(self._in_units(event).x())
            self.update()

    def mouseReleaseEvent(self, _: QMouseEvent) -> None:
        self._dragging = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            step = _KEY_STEP if event.key() == Qt.Key.Key_Right else -_KEY_STEP
            self.distributions.move_to(self.distributions.threshold + step)
        elif event.key() == Qt.Key.Key_Home:
            self.distributions.dragged = None
        else:
            super().keyPressEvent(event)
        self.update()

    def _in_units(self, event: QMouseEvent) -> QPointF:
        return event.position() / scale_of(self.size())

    def _is_on_the_chart(self, event: QMouseEvent) -> bool:
        return "distributions" in STEPS[self.step].places and self.distributions.plot.contains(self._in_units(event))

    def _draw(self, device: QPaintDevice, size: QSize) -> None:
        scale, step = scale_of(size), STEPS[self.step]
        whole = QRectF(0, 0, size.width() / scale, size.height() / scale)
        with QPainter(device) as painter:
            painter.setLayoutDirection(self.layoutDirection())
            painter.setFont(self.font())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            painter.setPen(colour("line"))
            painter.setBrush(colour("card"))
            painter.drawRoundedRect(whole.adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
            canvas = Canvas(painter)
            room = self._draw_heading(canvas, whole.adjusted(_MARGIN, _GAP, -_MARGIN, -_GAP))
            for name, (left, top, right, bottom) in step.places.items():
                area = QRectF(
                    room.x() + left * room.width(),
                    room.y() + top * room.height(),
                    (right - left) * room.width(),
                    (bottom - top) * room.height() - _GAP,
                )
                self._figures[name](canvas, area, self.shown)

    def _draw_heading(self, canvas: Canvas, room: QRectF) -> QRectF:
        """Returns the room that is left."""
        step, (verdict, tone, subline) = STEPS[self.step], self.headline
        width = room.width() * (1 - self.kept_clear)
        top = canvas.trimmed(QRectF(room.x(), room.y(), room.width(), _HEADLINE), 0, room.width() - width)
        below = top.translated(0, _HEADLINE)
        if self.step:
            title = tr("{number}. {title}", number=self.step, title=tr(step.title))
            taken = canvas.text(canvas.trimmed(top, 0, 0.35 * width), title, 36, bold=True)
            canvas.text(
                canvas.trimmed(top, taken + 20, 0),
                " · ".join(filter(None, (verdict, self.tag))),
                20,
                tone or "ink",
                END,
            )
            below.setHeight(2 * _SUBLINE + _GAP)
            canvas.text(below, tr(step.story), 24)
        else:
            taken = canvas.text(canvas.trimmed(top, 0, 0.25 * width), verdict, 36, tone or "ink", bold=True)
            canvas.text(canvas.trimmed(top, taken + 20, 0), self.tag, 18, "soft", END)
            below.setHeight(_SUBLINE)
            canvas.text(below, subline, 22)
        return room.adjusted(0, _HEADLINE + below.height() + _GAP, 0, 0)


def scale_of(size: QSize) -> float:
    return max(min(size.width() / _UNITS.width(), size.height() / _UNITS.height()), 0.1)
