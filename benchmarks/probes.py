"""What `targets` measures from inside a process. Each prints its figures, and works with version 0.1.0 too."""

import itertools
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

_SETTLING_S, _WATCHED_S = 5, 8


def analysis(*paths: str) -> None:
    """CPU milliseconds an image, of all threads."""
    import numpy as np
    from PIL import Image

    import irisdesk

    frames = [np.asarray(Image.open(path).convert("L")) for path in paths]
    irisdesk.analyse(frames[0])
    time.sleep(0.5)  # BLAS's threads spin for a moment after loading
    started = time.process_time()
    for frame in frames:
        irisdesk.analyse(frame)
    print(1000 * (time.process_time() - started) / len(frames))


def gallery(path: str, eyes: str, portrait: str) -> None:
    """Made-up eyes, and the person in the video."""
    import irisdesk.cli
    from benchmarks.made_up import filled

    filled(Path(path), int(eyes))
    irisdesk.cli.main(["enroll", portrait, "--subject", "filmed", "--eye", "left", "--gallery", path])


def _watch_video(painted: Callable[[float, float], None]) -> None:
    """After each painting, pass on when its picture arrived, and when the frame behind its outlines did."""
    from PySide6.QtCore import QEvent, QObject, QTimer
    from PySide6.QtWidgets import QApplication

    class Watcher(QObject):
        live: Any = None
        last: Any = None

        def eventFilter(self, watched: QObject, event: QEvent) -> bool:
            if event.type() is QEvent.Type.Paint and (view := self.live.view) and view is not self.last:
                self.last, frame = view, view.analysed if hasattr(view, "analysed") else view.sight
                QTimer.singleShot(
                    0, lambda: painted(frame.shown[1] if hasattr(frame, "shown") else frame.time, frame.time)
                )
            return False

    def run_watched(_: QApplication) -> int:
        watcher = Watcher()
        (watcher.live,) = (window.live for window in QApplication.topLevelWidgets() if hasattr(window, "live"))
        watcher.live.video.installEventFilter(watcher)
        return run()

    run = QApplication.exec
    QApplication.exec = run_watched  # type: ignore[method-assign, assignment]


def _end(*figures: float) -> None:
    print(*figures, flush=True)
    os._exit(0)


def demo() -> None:
    """The monotonic clock's time at the first painted frame, and at the tenth."""
    import irisdesk.cli

    times = []

    def painted(*_: float) -> None:
        times.append(time.monotonic())
        if len(times) == 10:
            _end(times[0], times[-1])

    _watch_video(painted)
    irisdesk.cli.main(["demo"])


def video(film: str, rate: str, gallery_path: str) -> None:
    """While recognising: for pictures and then outlines, how many are painted a second and their delay; and CPU use."""
    import numpy as np

    from irisdesk.cameras import Frame, Origin
    from irisdesk.gui import open_station

    frames, starts = itertools.cycle(np.load(film)), list[float]()
    delays: tuple[dict[float, float], ...] = {}, {}  # by the time of arrival

    class Film:
        name, origin = "Film", Origin.LIVE

        def open(self) -> None:
            """Nothing to open."""

        def close(self) -> None:
            """Nothing to close."""

        def read(self) -> Frame:
            time.sleep(-time.monotonic() % (1 / int(rate)))
            return Frame(next(frames), time.monotonic())

    def painted(*arrivals: float) -> None:
        now = time.monotonic()
        starts[:] = starts or [now + _SETTLING_S]
        if now < starts[0]:
            starts[1:] = [time.process_time()]
        elif now < starts[0] + _WATCHED_S:
            for first_seen, arrived in zip(delays, arrivals, strict=True):
                first_seen.setdefault(arrived, 1000 * (now - arrived))
        else:
            figures = [(len(one) / _WATCHED_S, float(np.percentile([*one.values()], 95))) for one in delays]
            _end(*figures[0], *figures[1], (time.process_time() - starts[1]) / _WATCHED_S)

    _watch_video(painted)
    open_station(Film(), Path(gallery_path))


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
