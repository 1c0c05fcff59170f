"""Work that must not run on the window's thread."""

import threading
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from irisdesk.gui.language import explained
from irisdesk.runtime.progress import Progress, Step

Result = TypeVar("Result")


class CancelledError(Exception):
    pass


class Jobs(QObject):
    """Short jobs run in order on one thread, and long ones on another. Results come back on the window's."""

    failed = Signal(str)
    progressed = Signal(str, int, int)  # label, done, total; an empty label when it is over
    _finished = Signal(object, object, object)

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self._short = ThreadPoolExecutor(1, "irisdesk-job")
        self._long = ThreadPoolExecutor(1, "irisdesk-long-job")
        self._newest: dict[str, Future[Any]] = {}
        self._cancelled = threading.Event()
        self._closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(self, work: Callable[[], Result], then: Callable[[Result], object] | None = None, key: str = "") -> None:
        """A job supersedes any earlier one with the same `key`."""
        self._submit(self._short, work, then, key)

    def run_long(self, work: Callable[[Progress], Result], then: Callable[[Result], object] | None = None) -> None:
        def tracked() -> Result:
            self._cancelled.clear()
            try:
                return work(self._track)
            finally:
                self.progressed.emit("", 0, 0)

        self._submit(self._long, tracked, then, "")

    def cancel(self) -> None:
        self._cancelled.set()

    def close(self) -> None:
        self._closed = True
        self._long.shutdown(cancel_futures=True)
        self._short.shutdown()  # an erasure that was asked for still happens

    def _submit(self, pool: ThreadPoolExecutor, work: Callable[[], Any], then: object, key: str) -> None:
        if self._closed:
            return
        future = pool.submit(work)
        if key:
            if earlier := self._newest.get(key):
                earlier.cancel()
            self._newest[key] = future
        future.add_done_callback(lambda done: self._finished.emit(done, then, key))

    def _track(self, steps: Iterable[Step], total: int, label: str) -> Iterable[Step]:
        for done, step in enumerate(steps):
            if self._closed or self._cancelled.is_set():
                if isinstance(steps, Generator):  # or its threads live as long as the fault's traceback
                    steps.close()
                raise CancelledError
            self.progressed.emit(label, done, total)
            yield step

    def _deliver(self, future: Future[Any], then: Callable[[Any], object] | None, key: str) -> None:
        if self._closed or (key and self._newest.get(key) is not future):
            return
        self._newest.pop(key, None)
        if isinstance(error := future.exception(), Exception):
            if not isinstance(error, CancelledError):
                self.failed.emit(explained(error))
            return
        if then:
            then(future.result())
