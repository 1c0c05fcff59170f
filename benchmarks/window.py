"""The window's frame rate, latency and endurance: `python -m benchmarks.window [--soak MINUTES]`.

It needs a display, and uses simulated eyes.
"""

import argparse
import itertools
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication

from benchmarks.made_up import made_up_templates
from benchmarks.tables import print_table
from irisdesk import Eye
from irisdesk.cameras import Frame, Origin, SimulatedCamera
from irisdesk.cameras.simulated import Scene
from irisdesk.gui.settings import Settings
from irisdesk.gui.view import View
from irisdesk.gui.window import Window
from irisdesk.station import demo
from irisdesk.station.enrolment import Details, Step
from irisdesk.station.recognition import Outcome

_PEOPLE = 100_000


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
        self._last: View | None = None
        window.live.video.installEventFilter(self)
        self._timer = QTimer(self, interval=5)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Paint and (view := self._live.view) and view is not self._last:
            self._last = view
            QTimer.singleShot(0, lambda: self.delays.append(time.monotonic() - view.sight.time))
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


def until(condition: Callable[[], object]) -> float:
    started = time.monotonic()
    while not condition():
        assert time.monotonic() - started < 60
        pause(0.003)
    return time.monotonic() - started


def demo_start() -> float:
    """Seconds from starting `irisdesk demo` to its first painted frame."""
    code = """if True:
        import os, irisdesk.cli
        os.environ |= irisdesk.cli.NATIVE_SETTINGS
        from irisdesk.gui.video import PictureBox
        PictureBox._paint_picture = lambda *_: os._exit(0)
        irisdesk.cli.main(["demo"])
    """
    started = time.monotonic()
    subprocess.run([sys.executable, "-c", code], check=True)
    return time.monotonic() - started


def timings(window: Window) -> list[list[str]]:
    camera, watch, enrol = Loop(60), Stopwatch(window), window.enrol
    demo.enrol_simulated_people(window.desk.gallery)
    window.desk.use_camera(camera)
    pause(2)
    watch.reset()
    started = time.monotonic()
    pause(10)
    rows = [
        [
            "Frames painted a second, of 60, while recognising",
            f"{len(watch.delays) / (time.monotonic() - started):.1f}",
        ],
        ["Frame to screen, 95th percentile", f"{1000 * np.percentile(watch.delays, 95):.1f} ms"],
    ]
    camera.rate, candidate, named, captured = 30, [], [], []
    for _ in range(7):
        camera.present = False
        until(lambda: window.recognise.verdict.outcome is Outcome.NOBODY)
        camera.present = True
        candidate.append(until(lambda: window.recognise.verdict.subject))
        named.append(candidate[-1] + until(lambda: window.recognise.verdict.outcome is Outcome.RECOGNISED))
    window.open(enrol)
    enrol.form.submit(Details("Benchmark", "new", "", "simulated"))
    until(lambda: enrol.state.step is Step.REVIEW)
    for _ in range(7):
        enrol.retry.click()
        captured.append(
            until(lambda: enrol.state.step is Step.CAPTURE) + until(lambda: enrol.state.step is Step.REVIEW)
        )
    rows += [
        [name, f"{np.median(times):.2f} s"]
        for name, times in (
            ("Eye in view to its candidate", candidate),
            ("Eye in view to a name, with liveness", named),
            ("A live, good eye to its capture", captured),
        )
    ]

    camera.present, gallery = False, window.desk.gallery
    gallery.add_templates((f"{number:06}", Eye.LEFT, one) for number, one in enumerate(made_up_templates(_PEOPLE)))
    window.desk.jobs.run_long(gallery.templates.load_index)
    actions: list[Callable[[], None]] = [partial(window.open, page) for page in (*window.tabs, window.people)]
    actions += [window.people.table.scrollToBottom] * 5 + [
        partial(window.people.search.setText, text) for text in ("9", "09999", "nobody", "")
    ]
    watch.reset()
    for action in actions:
        action()
        pause(0.3)
    rows.append(
        [f"Longest freeze: every tab, scrolling and searching {_PEOPLE:,} people", f"{1000 * watch.longest_gap:.0f} ms"]
    )
    watch.stop()
    window.open(window.recognise)
    pause(2)
    used, started = time.process_time(), time.monotonic()
    pause(8)
    share = (time.process_time() - used) / (time.monotonic() - started)
    return [
        *rows,
        ["CPU with nobody there, at 30 frames a second", f"{share:.0%} of a core"],
    ]


def soak(window: Window, minutes: float, enrolments: int = 200) -> list[list[str]]:
    """Enrols and recognises one simulated person after another."""
    camera, enrol, started, rows = SimulatedCamera(), window.enrol, time.monotonic(), []
    window.desk.use_camera(camera)
    for person in range(1, enrolments + 1):
        camera.direct(person=100 + person)
        window.open(enrol)
        enrol.form.submit(Details("Benchmark", str(person), "", "simulated"))
        until(lambda: enrol.state.details)
        while enrol.state.details:
            state = enrol.state
            {Step.REVIEW: enrol.accept, Step.TIMED_OUT: enrol.cancel, Step.NOT_CONFIRMED: enrol.cancel}.get(
                state.step, enrol.overrule
            ).click()
            pause(0.05)
        window.open(window.recognise)
        pause(max(1, started + 60 * minutes * person / enrolments - time.monotonic()))
        if person % (enrolments // 10) == 0:
            resident = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
            rows.append(
                [
                    f"{(time.monotonic() - started) / 60:.0f}",
                    f"{len(window.desk.gallery.people)}",
                    f"{resident:.0f}",
                    f"{threading.active_count()}",
                ]
            )
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--soak", type=float, metavar="MINUTES", help="enrol 200 people over this long (Linux)")
    minutes = parser.parse_args().soak
    start = (
        [] if minutes else [["`irisdesk demo` to live video", f"{np.median([demo_start() for _ in range(3)]):.2f} s"]]
    )
    application = QApplication([])
    with demo.throwaway_folder() as folder, demo.throwaway_gallery(folder) as gallery:
        window = Window(gallery, Settings(folder / "settings.json"), SimulatedCamera(Scene(person=None)))
        window.show()
        if minutes:
            print_table(["Minutes", "People enrolled", "Resident MB", "Threads"], soak(window, minutes))
        else:
            print_table(["In the window", "Measured"], start + timings(window))
        window.close()
    application.quit()


if __name__ == "__main__":
    main()
