"""Drives the window, and watches it."""

import itertools
import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer

from irisdesk.cameras import Frame, Origin, SimulatedCamera
from irisdesk.cameras.simulated import Scene
from irisdesk.gui.shell.window import Window


class Loop:
    """Frames drawn beforehand, so that drawing them does not count against the station."""

    name, origin = "Loop", Origin.LIVE

    def __init__(self, rate: int) -> None:
        self.rate, self.present = rate, True
        cameras = SimulatedCamera(Scene(person=None), 0), SimulatedCamera(seed=3)
        self._frames = [itertools.cycle([camera.read().pixels for _ in range(100)]) for camera in cameras]

    def open(self) -> None:
        """Nothing to open."""

    def close(self) -> None:
        """Nothing to close."""

    def read(self) -> Frame:
        time.sleep(-time.monotonic() % (1 / self.rate))
        return Frame(next(self._frames[self.present]), time.monotonic())


class Stopwatch(QObject):
    """Notes when each frame has been painted, and the longest that the window went unanswered."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.delays: list[float] = []
        self.longest_gap, self._beat = 0.0, time.monotonic()
        self._live = window.live
        self._last = 0.0
        window.live.video.installEventFilter(self)
        self._timer = QTimer(self, interval=5)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            event.type() is QEvent.Type.Paint
            and (view := self._live.view)
            and (arrived := view.analysed.shown[1]) != self._last
        ):
            self._last = arrived
            QTimer.singleShot(0, lambda: self.delays.append(time.monotonic() - arrived))
        return False

    def _tick(self) -> None:
        self.longest_gap, self._beat = max(self.longest_gap, time.monotonic() - self._beat), time.monotonic()

    def reset(self) -> None:
        self.delays, self.longest_gap, self._beat = [], 0, time.monotonic()

    def stop(self) -> None:
        self._timer.stop()


def pause(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def until(condition: Callable[[], object], most_seconds: float = 60) -> float:
    started = time.monotonic()
    while not condition():
        assert time.monotonic() - started < most_seconds
        pause(0.003)
    return time.monotonic() - started
