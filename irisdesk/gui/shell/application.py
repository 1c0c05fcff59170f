"""Starts Qt, and runs the window until it closes."""

import gc
import os
import signal
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, Qt, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from irisdesk.cameras import Camera
from irisdesk.gui import language
from irisdesk.gui.shell.unlock import unlock
from irisdesk.gui.shell.window import Window
from irisdesk.gui.widgets import theme
from irisdesk.service import Gallery, default_gallery_path
from irisdesk.station import demo
from irisdesk.station.settings import Settings, default_settings_path

_SIGNAL_CHECK_MS = 300
_LONGEST_WAIT_FOR_VIDEO_MS, _FIRST_PAINT_MS = 3000, 100
_OBJECTS_BETWEEN_SWEEPS = 700  # a full one comes after about a hundred times as many


def _report(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
    if kind is QtMsgType.QtFatalMsg:
        print(f"irisdesk: the window cannot open; check the display ({message.splitlines()[0]})", file=sys.stderr)
        os._exit(2)


def _keep_sweeps_short() -> None:
    """A full sweep of the garbage collector stops every thread, for longer the more objects there are.

    So whatever survives one is left out of the next. It is still freed when its last reference goes.
    """
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    gc.callbacks.append(lambda phase, sweep: gc.freeze() if phase == "stop" and sweep["generation"] == 2 else None)


def start_qt() -> QApplication:
    _keep_sweeps_short()
    qInstallMessageHandler(_report)
    application = QApplication(["irisdesk"])
    qInstallMessageHandler(None)
    application.setWindowIcon(theme.icon())
    return application


def _show(application: QApplication, window: Window) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: window.close())
    # Python handles signals only while it runs, which an idle Qt loop would never let it.
    heartbeat = QTimer(window)
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start(_SIGNAL_CHECK_MS)
    window.show()
    application.exec()


def run_station(camera: Camera | None, gallery_file: Path | None) -> None:
    settings, application = Settings.load(default_settings_path()), start_qt()
    language.install(settings.language)
    theme.apply(settings.theme)
    if gallery := unlock(gallery_file or default_gallery_path()):
        with gallery:
            _show(application, Window(gallery, default_settings_path(), camera))


def demo_window(gallery: Gallery, camera: Camera) -> Window:
    window = Window(gallery, None, camera)
    bridge = window.bridge

    def enrol() -> None:
        for people in (demo.ENROLLED, demo.CROWD):
            work = partial(demo.enrol_simulated_people, gallery, people=people)
            bridge.jobs.run_long(work, lambda _: bridge.gallery_changed.emit())

    # Drawing people would slow the start, so the video comes first, unless the camera has none to give.
    waiting = QTimer(window, singleShot=True)
    waiting.timeout.connect(enrol)
    waiting.start(_LONGEST_WAIT_FOR_VIDEO_MS)
    bridge.view_ready.connect(
        lambda: waiting.start(_FIRST_PAINT_MS) if waiting.isActive() else None, Qt.ConnectionType.SingleShotConnection
    )
    return window


def run_demo(camera: Camera) -> None:
    application = start_qt()
    language.install("")
    with Gallery.throwaway() as gallery:
        _show(application, demo_window(gallery, camera))
