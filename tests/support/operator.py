"""Drives the window as an operator would."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel

from irisdesk.gui.shell.window import Window
from irisdesk.station.enrolment import Step
from tests.support.eyes import LEFT, RIGHT

KEY, CTRL, SHIFT = Qt.Key, Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


class Operator:
    def __init__(self, qtbot, gallery, settings_path):
        self.qtbot, self.gallery, self.settings_path = qtbot, gallery, settings_path

    def open(self, camera=None, window=None):
        self.window = window or Window(self.gallery, self.settings_path, camera)
        self.qtbot.addWidget(self.window)
        self.window.resize(1366, 700)
        self.window.show()
        self.window.activateWindow()
        self.until(lambda: self.window.isActiveWindow() or QApplication.activeModalWidget())
        return self.window

    def until(self, condition):
        try:
            self.qtbot.waitUntil(lambda: bool(condition()), timeout=40_000)
        except self.qtbot.TimeoutError as error:
            if hasattr(self, "window"):
                error.add_note(f"The window shows: {self.visible_text()}")
            raise

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.qtbot.keyClick(QApplication.focusWidget() or self.window, key, modifier)

    def type(self, text):
        self.qtbot.keyClicks(QApplication.focusWidget(), text)

    def until_step(self, step, eye=None):
        self.until(lambda: self.window.enrol.state.step is step and eye in (None, self.window.enrol.state.eye))

    def until_verdict(self, outcome):
        self.until(lambda: self.window.recognise.verdict.outcome is outcome)

    def begin_enrolment(self, subject, name=""):
        self.press(KEY.Key_2, CTRL)
        self.until(self.window.enrol.isVisible)
        self.window.enrol.form.operator.setText("Op")
        for text in (subject, name):
            self.type(text)
            self.press(KEY.Key_Tab)
        self.press(KEY.Key_C, Qt.KeyboardModifier.AltModifier)
        self.until(self.window.enrol.form.start.isEnabled)
        self.press(KEY.Key_Return)

    def accept_both_eyes(self):
        for eye in (LEFT, RIGHT):
            self.until_step(Step.REVIEW, eye)
            self.press(KEY.Key_Return)

    def visible_text(self):
        return " ".join(label.text() for label in self.window.findChildren(QLabel) if label.isVisible())
