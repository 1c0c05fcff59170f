"""The board's two charts."""

from dataclasses import dataclass, field

import numpy as np
from PySide6.QtCore import QRectF, Qt

from irisdesk.gallery.scores import Scores
from irisdesk.gui.language import tr
from irisdesk.gui.widgets.canvas import MIDDLE, Canvas
from irisdesk.gui.widgets.theme import colour
from irisdesk.recognition import Risk
from irisdesk.station.explaining import Explanation, errors_at

FARTHEST = 0.5
_EDGES = np.linspace(0, FARTHEST, 51)
# Each count stays under its heap, also in a language that runs from right to left.
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute
_AXIS, _LINE = 22, 24  # the room for a row of ticks, and for a line of text


def rotations(canvas: Canvas, area: QRectF, shown: Explanation | None) -> None:
    area = canvas.titled(area, tr("Distance at each turn"))
    if not (shown and shown.rotations and shown.comparison):
        canvas.blank(area)
        return
    (degrees, distances), comparison = shown.rotations, shown.comparison
    plot = area.adjusted(36, 10, -8, -_AXIS)
    xs = np.interp(degrees, degrees[[0, -1]], (plot.left(), plot.right()))

    def height_of(distance: float) -> float:
        return plot.bottom() - plot.height() * distance / FARTHEST

    for distance in (0, FARTHEST):
        canvas.line([plot.left(), plot.right()], [height_of(distance)] * 2, "line", 1.5)
        canvas.text(QRectF(area.left(), height_of(distance) - 11, 32, 22), f"{distance:g}", 16, "soft", MIDDLE)
    for tick in (-45, 0, 45):
        label = QRectF(float(np.interp(tick, degrees, xs)) - 30, plot.bottom() + 2, 60, _AXIS)
        canvas.text(label, f"\N{LEFT-TO-RIGHT MARK}{tick}°", 16, "soft", MIDDLE)
    canvas.line([plot.left(), plot.right()], [height_of(comparison.threshold)] * 2, "soft", 2, dashed=True)
    canvas.line(xs, [height_of(distance) for distance in distances.tolist()], "ink", 3.5)
    turn = comparison.rotation_deg or 0
    x, y = float(np.interp(turn, degrees, xs)), height_of(float(np.interp(turn, degrees, distances)))
    canvas.dot(x, y, "good" if comparison.match else "bad", 9)


@dataclass
class Distributions:
    """The gallery's distances, and a threshold to play with. It knows nothing of the station's settings."""

    scores: Scores = field(default_factory=lambda: Scores(np.empty(0), np.empty(0)))
    own: float = field(default_factory=lambda: Risk().threshold)  # the station's
    dragged: float | None = None
    plot: QRectF = field(default_factory=QRectF)  # where it was last drawn

    @property
    def threshold(self) -> float:
        return self.own if self.dragged is None else self.dragged

    @property
    def errors(self) -> tuple[str, str]:
        genuine, impostor = self.scores.genuine, self.scores.impostor
        false_matches, misses = errors_at(self.threshold, genuine, impostor)
        return (
            tr("Misses: {count:,} of {pairs:,}", count=misses, pairs=len(genuine)),
            tr("False matches: {count:,} of {pairs:,}", count=false_matches, pairs=len(impostor)),
        )

    def move_to(self, threshold: float) -> None:
        self.dragged = round(min(max(threshold, 0), FARTHEST), 3)

    def drag_to(self, x: float) -> None:
        self.move_to(FARTHEST * (x - self.plot.left()) / self.plot.width())

    def draw(self, canvas: Canvas, area: QRectF, shown: Explanation | None) -> None:
        if self.dragged is None:
            aside = tr("Threshold {threshold:.3f}: drag it", threshold=self.own)
        else:
            aside = tr("Trying {tried:.3f}. The station keeps {own:.3f}", tried=self.dragged, own=self.own)
        area = canvas.titled(area, tr("Where it lands"), aside, "soft" if self.dragged is None else "warn")
        plot = self.plot = area.adjusted(14, 6, -14, -_AXIS - _LINE - 2)
        self._draw_heaps(canvas)
        canvas.line([plot.left(), plot.right()], [plot.bottom()] * 2, "line", 1.5)
        for tick in range(6):
            label = QRectF(self._across(tick / 10) - 20, plot.bottom() + 2, 40, _AXIS)
            canvas.text(label, f"{tick / 10:g}", 16, "soft", MIDDLE)

        ends = [plot.top() + _LINE, plot.bottom()]
        if self.dragged is not None:
            canvas.line([self._across(self.own)] * 2, ends, "soft", 1.5, dashed=True)
        canvas.line([self._across(self.threshold)] * 2, ends, "ink", 3, dashed=True)
        handle = QRectF(self._across(self.threshold) - 17, plot.center().y(), 34, 26)
        canvas.painter.fillRect(handle, colour("ink"))
        canvas.text(handle, "↔", 20, "card", MIDDLE, bold=True)
        if shown and shown.comparison and (distance := shown.comparison.distance) is not None:
            x, y, tone = (
                self._across(distance),
                plot.top() + _LINE + 14,
                "good" if distance <= self.threshold else "bad",
            )
            canvas.line([x, x], [y, plot.bottom()], "ink", 3)
            canvas.dot(x, y, tone, 11)

        foot = QRectF(area.left(), area.bottom() - _LINE, area.width(), _LINE)
        misses, false_matches = self.errors
        canvas.text(foot.adjusted(0, 0, -0.58 * foot.width(), 0), misses, 20, "good", _LEFT, bold=True)
        canvas.text(foot.adjusted(0.42 * foot.width(), 0, 0, 0), false_matches, 20, "warn", _RIGHT, bold=True)

    def _across(self, distance: float) -> float:
        return self.plot.left() + self.plot.width() * distance / FARTHEST

    def _draw_heaps(self, canvas: Canvas) -> None:
        """Each is scaled to its own tallest bar. Bars on the wrong side of the threshold are red."""
        plot = self.plot
        room, width = plot.height() - _LINE - 4, plot.width() / (len(_EDGES) - 1)
        if not len(self.scores.genuine) + len(self.scores.impostor):
            note = tr("The gallery has no pairs yet. The demo brings some.")
            canvas.text(QRectF(plot.left(), plot.top(), 0.6 * plot.width(), _LINE), note, 17, "soft")
            return
        for distances, tone, name, middle, should_match in (
            (self.scores.genuine, "good", tr("Same eye"), 0.08, True),
            (self.scores.impostor, "warn", tr("Different eyes"), 0.44, False),
        ):
            counts = np.histogram(distances, _EDGES)[0]
            wrong = np.histogram(distances[(distances <= self.threshold) != should_match], _EDGES)[0]
            for heap, fill in ((counts, colour(tone, 190)), (wrong, colour("bad"))):
                for index in np.flatnonzero(heap).tolist():
                    height = max(room * heap[index] / counts.max(), 3)
                    bar = QRectF(plot.left() + index * width, plot.bottom() - height, width - 1, height)
                    canvas.painter.fillRect(bar, fill)
            label = QRectF(self._across(middle) - 0.15 * plot.width(), plot.top(), 0.3 * plot.width(), _LINE)
            canvas.text(label, name, 18, tone, MIDDLE)
