"""Quality measures as bars, each with its limit."""

from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from irisdesk.gui.widgets.controls import MARKS, TONES
from irisdesk.gui.widgets.theme import colour
from irisdesk.quality import MEASURES, SCORE, Quality, Reading

LIVE = ("score", "focus", "usable_iris_area", "iris_diameter", "gaze", "brightness", "motion_blur", "pupil_dilation")
EVERY = ("score", *MEASURES)
_SHORT_UNITS = {"px": " px", "°": "°", "%": "%", "% of diameter": "%", "bits": " bits"}


class Gauge(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.reading: Reading | None = None
        self._note = ""
        self.setFixedHeight(40)
        self.setMinimumWidth(120)

    def read(self, reading: Reading, note: str = "") -> None:
        if reading == self.reading:
            return
        measure = reading.measure
        if self.reading is None or self.reading.measure is not measure:
            self.setAccessibleName(measure.label)
            self.setToolTip(f"{measure.label}, in {measure.unit}; {measure.direction} is better")
        self.reading, self._note = reading, note
        self.setAccessibleDescription(f"{self._value_text(reading)}, limit {reading.limit}")
        self.update()

    @staticmethod
    def _value_text(reading: Reading) -> str:
        if reading.value is None:
            return MARKS[None]
        digits = 1 if reading.measure.span[1] <= 20 else 0
        return f"{reading.value:.{digits}f}{_SHORT_UNITS.get(reading.measure.unit, '')} {MARKS[reading.passed]}"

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
            font = self.font()
            font.setPixelSize(12)
            painter.setFont(font)
            value = self._value_text(reading)
            painter.setPen(tone)
            painter.drawText(0, 0, width, 16, Qt.AlignmentFlag.AlignRight, value)
            painter.setPen(colour("ink"))
            room = width - painter.fontMetrics().horizontalAdvance(value) - 4
            painter.drawText(
                0,
                0,
                width,
                16,
                0,
                painter.fontMetrics().elidedText(reading.measure.label, Qt.TextElideMode.ElideRight, room),
            )
            font.setPixelSize(10)
            painter.setFont(font)
            painter.setPen(colour("soft"))
            painter.drawText(0, 26, width, 14, 0, f"needs {reading.limit}")
            painter.drawText(0, 26, width, 14, Qt.AlignmentFlag.AlignRight, self._note)


class Gauges(QWidget):
    """If a measure that is not among `names` fails, it takes the last place."""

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
        hidden = (name for name, reading in readings.items() if reading.passed is False and name not in self._names)
        for gauge, name in zip(self.gauges, (*self._names[:-1], next(hidden, self._names[-1])), strict=True):
            grade = quality.diameter_grade if name == "iris_diameter" else None
            gauge.read(readings[name], (grade or "").replace("_", " "))
