"""Small builders that keep every screen alike, and users' text plain."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSlider,
    QVBoxLayout,
    QWidget,
)

from irisdesk.core.subjects import MAX_TEXT
from irisdesk.gui.language import isolated

Part = QWidget | QLayout | None  # None is a stretch
Box = TypeVar("Box", bound=QBoxLayout)
Control = TypeVar("Control", bound=QWidget)
SIDE_WIDTH = 440
MARKS = {True: "✓", False: "✕", None: "·"}
TONES = {True: "good", False: "bad", None: "soft"}


class Label(QLabel):
    """Never reads its text as HTML."""

    def __init__(self, text: str = "", role: str = "", wrap: bool = True) -> None:
        super().__init__(text)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        if QGuiApplication.isRightToLeft():  # or Qt would push a Latin name to the far side
            self.setAlignment(
                Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
            )
        if wrap:  # so that a long unbroken name cannot widen the window
            self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def say(self, text: str, tone: str = "") -> None:
        self.setText(text)
        if tone != (self.property("tone") or ""):
            self.setProperty("tone", tone)
            self.style().polish(self)


def unmirrored(widget: Control) -> Control:
    """Keeps left on the left in every language, as pictures, plots and a pair of eyes must."""
    widget.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    return widget


class _WheelGuard(QObject):
    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() is not QEvent.Type.Wheel:
            return False
        event.ignore()  # which passes it on to whatever scrolls
        return True


def without_wheel(control: Control) -> Control:
    """The wheel scrolls the panel, and never changes a control that happens to pass under the pointer."""
    if not control.findChild(_WheelGuard):
        control.installEventFilter(_WheelGuard(control))
    if control.focusPolicy() is Qt.FocusPolicy.WheelFocus:
        control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    return control


def ignore_wheel_in(window: QWidget) -> None:
    """For controls that were not made by the builders here."""
    for control in window.findChildren(QWidget):
        if isinstance(control, QAbstractSpinBox | QComboBox | QSlider):
            without_wheel(control)


def section(title: str) -> Label:
    return Label(title.upper(), "section", wrap=False)


def button(text: str, action: Callable[[], object], role: str = "", keys: str = "") -> QPushButton:
    made = QPushButton(text)
    made.setProperty("role", role)
    made.setAccessibleName(text)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # or its key would pull the focus out of a box being typed in
    made.clicked.connect(lambda: action())
    made.setToolTip(keys)
    made.setShortcut(QKeySequence(keys))
    if "Return" in keys:  # to Qt, the keypad's Enter is another key
        QShortcut(QKeySequence(keys.replace("Return", "Enter")), made, made.animateClick)
    relabel(made, text)
    return made


def relabel(control: QPushButton, text: str) -> None:
    """A button shows its key, and keeps it, which `setText` alone would not."""
    keys = control.shortcut()
    shown = not keys.isEmpty() and control.property("role") != "tab" and not control.property("terse")
    control.setText(text + key_hint(control) if shown else text)
    control.setShortcut(keys)


def key_hint(control: QPushButton) -> str:
    return f"  ({isolated(control.shortcut().toString().replace('Return', 'Enter'))})"


def agrees(parent: QWidget, question: str) -> bool:
    """Enter and Esc both mean no. Qt may read `question` as HTML, so keep users' text out of it."""
    yes, no = QMessageBox.StandardButton.Yes, QMessageBox.StandardButton.No
    return QMessageBox.question(parent, "irisdesk", question, yes | no, no) == yes


class _EnteredBox(QLineEdit):
    """It has its own use for Enter, so keeps that key from the page's buttons."""

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() is QEvent.Type.ShortcutOverride
            and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        ):
            event.accept()
            return True
        return super().event(event)


def text_box(name: str, placeholder: str = "", entered: Callable[[], object] | None = None) -> QLineEdit:
    box = _EnteredBox() if entered else QLineEdit()
    if entered:
        box.returnPressed.connect(entered)
    box.setAccessibleName(name)
    box.setPlaceholderText(placeholder)
    box.setMaxLength(MAX_TEXT)
    return box


def check_box(text: str, changed: Callable[[bool], object] | None = None, checked: bool = False) -> QCheckBox:
    box = QCheckBox(text)
    box.setAccessibleName(text)
    box.setChecked(checked)
    if changed:
        box.clicked.connect(lambda: changed(box.isChecked()))
    return box


def choice(name: str, options: Iterable[tuple[str, Any]], chosen: Callable[[Any], object] | None = None) -> QComboBox:
    box = without_wheel(QComboBox())
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(6)
    for text, value in options:
        box.addItem(isolated(text), value)
    if chosen:
        box.activated.connect(lambda index: chosen(box.itemData(index)))
    return box


def select(box: QComboBox, value: object) -> None:
    box.setCurrentIndex(box.findData(value))


def slider(name: str, low: int, high: int, moved: Callable[[int], object]) -> QSlider:
    """`moved` hears only of the user's changes, not of `setValue`."""
    made = without_wheel(QSlider(Qt.Orientation.Horizontal))
    made.setAccessibleName(name)
    made.setRange(low, high)
    made.actionTriggered.connect(lambda: moved(made.sliderPosition()))
    return made


def _filled(box: Box, parts: Iterable[Part], spacing: int) -> Box:
    box.setContentsMargins(0, 0, 0, 0)
    box.setSpacing(spacing)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box


def row(*parts: Part, spacing: int = 8) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing)


def column(*parts: Part, spacing: int = 8) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing)


def form(*rows: tuple[str, QWidget]) -> QFormLayout:
    layout = QFormLayout()
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    layout.setLabelAlignment(Qt.AlignmentFlag.AlignVCenter)
    for name, field in rows:
        layout.addRow(Label(name, "soft", wrap=False), field)
    return layout


def panel(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    gap = 6  # beside the scroll bar
    layout.setContentsMargins(*((gap, 0, 0, 0) if area.isRightToLeft() else (0, 0, gap, 0)))
    area.setWidget(panel(layout))
    return area


class Card(QFrame):
    def __init__(self, layout: QLayout | None = None, padding: int = 16) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setContentsMargins(padding, padding, padding, padding)
        if layout is not None:
            self.setLayout(layout)
