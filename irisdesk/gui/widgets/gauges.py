"""Quality measures as bars, each with its limit."""

import math
from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from irisdesk.gui.language import isolated, marked, tr
from irisdesk.gui.widgets.controls import MARKS, TONES
from irisdesk.gui.widgets.theme import colour
from irisdesk.quality import MEASURES, SCORE, Quality, Reading
from irisdesk.quality.catalogue import Limit, Measure

LIVE = ("score", "focus", "usable_iris_area", "iris_diameter", "gaze", "brightness", "motion_blur", "pupil_dilation")
EVERY = ("score", *MEASURES)
_TEXT_PIXELS, _SMALL_PIXELS, _GAP = 12, 10, 6
_SHORT_UNITS = {
    "px": marked("{value} px"),
    "°": marked("{value}°"),
    "%": marked("{value}%"),
    "% of diameter": marked("{value}%"),
    "bits": marked("{value} bits"),
}
_DIRECTIONS = {
    "higher": marked("{measure}, in {unit}; higher is better"),
    "lower": marked("{measure}, in {unit}; lower is better"),
    "middle": marked("{measure}, in {unit}; the middle is best"),
}
_GRADES = {
    "good": marked("good"),
    "acceptable": marked("acceptable"),
    "marginal": marked("marginal"),
    "too_small": marked("too small"),
}


def _needs(limit: Limit) -> str:
    if math.isfinite(limit.minimum) and math.isfinite(limit.maximum):
        return tr("needs {minimum:g} to {maximum:g}", minimum=limit.minimum, maximum=limit.maximum)
    if math.isfinite(limit.minimum):
        return tr("needs ≥ {minimum:g}", minimum=limit.minimum)
    return tr("needs ≤ {maximum:g}", maximum=limit.maximum) if math.isfinite(limit.maximum) else ""


def _bare(limit: Limit) -> str:
    is_range = math.isfinite(limit.minimum) and math.isfinite(limit.maximum)
    return isolated(f"{limit.minimum:g}\N{EN DASH}{limit.maximum:g}" if is_range else str(limit))


class Gauge(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.reading: Reading | None = None
        self._note = ""
        self.setFixedHeight(42)
        self.setMinimumWidth(120)

    def read(self, reading: Reading, note: str = "") -> None:
        if reading == self.reading:
            return
        measure = reading.measure
        if self.reading is None or self.reading.measure is not measure:
            self.setAccessibleName(tr(measure.label))
            self.setToolTip(tr(_DIRECTIONS[measure.direction], measure=tr(measure.label), unit=tr(measure.unit)))
        self.reading, self._note = reading, note
        self.setAccessibleDescription(f"{self._value_text(reading)}, {_needs(reading.limit)}")
        self.update()

    def has_room_for(self, measure: Measure) -> bool:
        """Whether its name can be written whole, if only in small letters."""
        return self._advance(tr(measure.label), _SMALL_PIXELS) <= self.width()

    @staticmethod
    def _value_text(reading: Reading) -> str:
        if reading.value is None:
            return MARKS[None]
        digits = 1 if reading.measure.span[1] <= 20 else 0
        value, unit = f"{reading.value:.{digits}f}", _SHORT_UNITS.get(reading.measure.unit)
        return f"{tr(unit, value=value) if unit else value} {MARKS[reading.passed]}"

    def paintEvent(self, _: QPaintEvent) -> None:
        if (reading := self.reading) is None:
            return
        low, high = reading.measure.span
        width, tone = self.width(), colour(TONES[reading.passed])

        def across(value: float) -> float:
            return (width - 4) * min(max((value - low) / (high - low), 0), 1)

        with QPainter(self) as painter:
            start, end = across(reading.limit.minimum), across(reading.limit.maximum) + 4
            painter.fillRect(QRectF(0, 19, width, 4), colour("line"))
            painter.fillRect(QRectF(start, 19, end - start, 4), colour("good", 120))
            if reading.value is not None:
                painter.fillRect(QRectF(across(reading.value), 16, 4, 10), tone)
            painter.setLayoutDirection(self.layoutDirection())
            label, value = tr(reading.measure.label), self._value_text(reading)
            room = width - self._write(painter, 0, Qt.AlignmentFlag.AlignLeft, label, colour("ink"), _TEXT_PIXELS)
            if self._advance(self._note, _SMALL_PIXELS) <= room:
                self._write(painter, 0, Qt.AlignmentFlag.AlignRight, self._note, colour("soft"), _SMALL_PIXELS)
            room = width - self._write(painter, 25, Qt.AlignmentFlag.AlignLeft, value, tone, _TEXT_PIXELS)
            needs = _needs(reading.limit)
            limit = needs if self._advance(needs, _SMALL_PIXELS) <= room else _bare(reading.limit)
            self._write(painter, 25, Qt.AlignmentFlag.AlignRight, limit, colour("soft"), _SMALL_PIXELS)

    def _font(self, pixels: int) -> QFont:
        font = self.font()
        font.setPixelSize(pixels)
        return font

    def _advance(self, text: str, pixels: int) -> int:
        return QFontMetrics(self._font(pixels)).horizontalAdvance(text)

    def _write(self, painter: QPainter, top: int, side: Qt.AlignmentFlag, text: str, ink: QColor, pixels: int) -> int:
        """A text that is too long gets smaller letters. Returns the width taken, with a gap."""
        if self._advance(text, pixels) > self.width():
            pixels = _SMALL_PIXELS
        painter.setFont(self._font(pixels))
        painter.setPen(ink)
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, self.width())
        painter.drawText(0, top, self.width(), 16, side | Qt.AlignmentFlag.AlignVCenter, text)
        return self._advance(text, pixels) + _GAP


class Gauges(QWidget):
    """If a measure that is not among `names` fails, it takes the place of the last one that does not."""

    def __init__(self, names: tuple[str, ...], columns: int) -> None:
        super().__init__()
        self._names = names
        self.gauges = [Gauge() for _ in names]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(20)
        grid.setVerticalSpacing(4)
        for index, gauge in enumerate(self.gauges):
            grid.addWidget(gauge, *divmod(index, columns))

    def read(self, quality: Quality) -> None:
        score = Reading(SCORE, quality.score, quality.policy.limits["score"])
        readings = {"score": score if quality.has_iris else replace(score, value=None), **quality.measures}
        failing = [name for name, reading in readings.items() if reading.passed is False]
        names = list(self._names)
        if hidden := next((name for name in failing if name not in names), None):
            names[max((index for index, name in enumerate(names) if name not in failing), default=-1)] = hidden
        for gauge, name in zip(self.gauges, names, strict=True):
            grade = quality.diameter_grade if name == "iris_diameter" else None
            gauge.read(readings[name], tr(_GRADES[grade]) if grade else "")
