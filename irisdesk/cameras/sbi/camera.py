"""A scanner as a camera: its preview runs while it is asked, again and again, for the eyes that are wanted."""

import math
import queue
import threading
import time
from collections.abc import Callable, Collection, Sequence

import numpy as np

from irisdesk.cameras.protocol import Fault, FaultError, Frame, Origin
from irisdesk.cameras.sbi import client
from irisdesk.cameras.sbi.client import Device, Link
from irisdesk.cameras.sbi.signatures import ScannerError, trusted_issuers
from irisdesk.core.arrays import Grey
from irisdesk.core.eyes import Eye
from irisdesk.formats.records import Picture

PORTS: Sequence[int] = range(4501, 4601)
REST_S = 1.0  # after stills, which stay on show while the station decides what it wants next
_RETRY_S = 0.2
_PREVIEW_FIRST_S = 1.0  # some scanners refuse a preview once a capture has begun
_REPEAT_PREVIEW_S = 0.25
_SHOW_FAULT_S = 3.0  # or the next preview would wipe the message away at once
_PASSING = (Fault.BUSY, Fault.MISSING, Fault.UNPLUGGED, Fault.STALLED)


class _Round:
    """One preview and at most one capture, each on a thread, since either may block for many seconds."""

    def __init__(self, device: Device, eyes: frozenset[Eye]) -> None:
        self.eyes, self.link = eyes, Link(device.port)
        self.events: queue.SimpleQueue[Grey | list[Picture] | Exception] = queue.SimpleQueue()
        self._device = device
        self._previewing = threading.Event()
        for work in (self._preview, self._capture) if eyes else (self._preview,):
            threading.Thread(target=self._run, args=[work], name="irisdesk-scanner", daemon=True).start()

    def _run(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Exception as error:  # noqa: BLE001 - it is raised again on the camera's thread
            self.events.put(error)

    def _preview(self) -> None:
        try:
            for pixels in self._device.preview(self.link, self.eyes):
                self._previewing.set()
                if self.events.empty():
                    self.events.put(pixels)
        except ScannerError:
            if not self.eyes:  # otherwise the capture decides, and a scanner with no preview still works
                raise
        finally:
            self._previewing.set()
        if not self.eyes:
            self.events.put([])

    def _capture(self) -> None:
        self._previewing.wait(_PREVIEW_FIRST_S)
        self.events.put(self._device.capture(self.link, self.eyes))


class SbiScanner:
    origin = Origin.LIVE

    def __init__(self, port: int | None = None) -> None:
        """Without a port, it looks on all those that the specification names."""
        self.name = self.saved_source = "sbi" if port is None else f"sbi:{port}"
        self._ports = PORTS if port is None else [port]
        self._wanted = frozenset([Eye.LEFT, Eye.RIGHT])
        self._device: Device | None = None
        self._round: _Round | None = None
        self._preview: Grey = np.zeros((480, 640), np.uint8)
        self._rest_until = self._ours_until = -math.inf

    def ask_for(self, eyes: Collection[Eye]) -> None:
        self._wanted = frozenset(eyes)

    def open(self) -> None:
        try:
            self._device = client.find_device(self._ports, trusted_issuers())
        except ScannerError as error:
            gone = error.fault is Fault.MISSING and self._device
            raise FaultError(self.name, Fault.UNPLUGGED if gone else error.fault) from None
        self.name = self._device.name

    def read(self) -> Frame:
        """It never blocks for long: while the scanner sends nothing, the last preview is repeated."""
        assert self._device is not None
        if self._round and self._round.eyes != self._wanted:
            self._end_round(_RETRY_S, abandoned=True)
        if self._round is None:
            time.sleep(max(self._rest_until - time.monotonic(), 0))
            self._round = _Round(self._device, self._wanted)
        try:
            event = self._round.events.get(timeout=_REPEAT_PREVIEW_S)
        except queue.Empty:
            event = self._preview
        if isinstance(event, Exception):
            self._fail(event)
        elif isinstance(event, list):
            still_wanted = self._round.eyes == self._wanted
            self._end_round(REST_S if event else _RETRY_S)
            if event and still_wanted:
                return Frame(event[0].pixels, time.monotonic(), stills=event)
        else:
            self._preview = event
        return Frame(self._preview, time.monotonic(), preview=True)

    def close(self) -> None:
        if self._round:
            self._end_round(0, abandoned=True)

    def _end_round(self, rest_s: float, abandoned: bool = False) -> None:
        """The scanner may stay busy with our own request for a while, which is no fault."""
        assert self._round is not None
        now, capturing = time.monotonic(), abandoned and bool(self._round.eyes)
        self._ours_until = max(self._ours_until, now + client.ANSWER_S + (client.CAPTURE_S if capturing else 0))
        self._round.link.hang_up()
        self._round, self._rest_until = None, now + rest_s

    def _fail(self, error: Exception) -> None:
        assert self._round is not None
        self._round.link.hang_up()
        self._round, self._rest_until = None, time.monotonic() + _RETRY_S
        if not isinstance(error, ScannerError):
            raise error
        if error.fault is not Fault.BUSY or time.monotonic() > self._ours_until:
            raise FaultError(self.name, error.fault, 0 if error.fault in _PASSING else _SHOW_FAULT_S)
