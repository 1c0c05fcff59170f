"""Sends a live camera's frames to the screen as they arrive. The outlines follow as soon as they are known."""

import threading
from collections.abc import Callable
from dataclasses import replace

from irisdesk.cameras.feed import Delivery
from irisdesk.quality import Advice
from irisdesk.station.frames import AnalysedFrame

_OUTLINES_LAST_S = 0.15  # older ones would be wrong, so the video then waits for the analysis


class Viewfinder:
    """The camera's thread and the analysis's both call it, and the picture never steps back."""

    def __init__(self, show: Callable[[AnalysedFrame, Advice], None]) -> None:
        self._show = show
        self._lock = threading.Lock()
        self._result: tuple[AnalysedFrame, Advice] | None = None
        self._newest: Delivery | None = None

    def filmed(self, delivery: Delivery) -> None:
        with self._lock:
            if self._result and 0 < delivery.arrived - self._result[0].time < _OUTLINES_LAST_S:
                self._newest = delivery
                self._show(replace(self._result[0], newer=delivery), self._result[1])

    def analysed(self, frame: AnalysedFrame, advice: Advice) -> None:
        with self._lock:
            self._result = frame, advice
            is_behind = self._newest and self._newest.arrived > frame.time
            self._show(replace(frame, newer=self._newest) if is_behind else frame, advice)
