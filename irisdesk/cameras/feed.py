"""The camera thread. It keeps only the newest frame, and reconnects by itself."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from irisdesk.analysis.colour import VideoGrey, in_best_grey
from irisdesk.cameras.monitor import FROZEN_AFTER_S, FrameMonitor
from irisdesk.cameras.mounting import Mounting
from irisdesk.cameras.pair import CameraPair
from irisdesk.cameras.protocol import Adjustable, Camera, Control, Fault, FaultError, Frame, Origin
from irisdesk.core.arrays import Grey
from irisdesk.core.errors import CameraError, IrisdeskError
from irisdesk.formats.history import NOT_KNOWN, ImageHistory
from irisdesk.formats.images import to_grey
from irisdesk.formats.records import Picture

STALLED_AFTER_S = 2.0
_STILLS_WAIT_S = 3.0
_RATE_OVER_FRAMES = 60
_FIRST_RETRY_S, _SLOWEST_RETRY_S = 0.1, 1.0


@dataclass(frozen=True)
class Delivery:
    """An upright, fresh, lit frame."""

    pixels: Grey
    time: float  # on the camera's clock
    arrived: float  # on `time.monotonic`
    preview: bool = False
    stills: Sequence[Picture] = ()
    history: ImageHistory = NOT_KNOWN
    of_two_cameras: bool = False  # so the left half is the right eye's, whatever it shows


class Feed:
    """Reads a camera in the background.

    Recordings and the simulator play in real time and repeat. With `every_frame` they play once,
    as fast as `take` is called, and none of their frames is dropped.
    """

    def __init__(self, camera: Camera, mounting: Mounting | None = None, *, every_frame: bool = False) -> None:
        self.camera = camera
        self.mounting = mounting or Mounting()
        self.controls: dict[str, Control] = {}
        self.refusal = ""  # why the camera did not take the last control that was set
        self.on_frame: Callable[[Delivery], None] = lambda _: None  # called on the camera's thread, for video
        self._every_frame = every_frame and camera.origin is not Origin.LIVE
        self._changed = threading.Condition()
        self._newest: Delivery | None = None
        self._error: IrisdeskError | None = None
        self._reading_since: float | None = None
        self._wanted: dict[str, float] = {}
        self._times: deque[float] = deque(maxlen=_RATE_OVER_FRAMES)
        self._earlier: list[threading.Thread] = []
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="irisdesk-camera", daemon=True)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self, after: Iterable["Feed"] = ()) -> None:
        """It lets the stopped feeds in `after` close first, since they may hold the same camera."""
        self._earlier = [feed._thread for feed in after]
        self._thread.start()

    def stop(self, wait_s: float = 0.5) -> None:
        """A read that is stuck is left behind, and closes the camera when it returns."""
        with self._changed:
            self._stopping = True
            self._changed.notify_all()
        self._thread.join(wait_s)

    @property
    def error(self) -> IrisdeskError | None:
        """What is wrong with the camera now."""
        since = self._reading_since
        if since is not None and time.monotonic() - since > STALLED_AFTER_S:
            return FaultError(self.camera.name, Fault.STALLED)
        return self._error

    @property
    def fault(self) -> Fault | None:
        error = self.error
        return error.fault if isinstance(error, FaultError) else None

    @property
    def frame_rate(self) -> float | None:
        """Fresh, lit frames a second of late, whether they were taken or not."""
        with self._changed:
            span = self._times[-1] - self._times[0] if self._times else 0
            return (len(self._times) - 1) / span if span > 0 else None

    def take(self, timeout_s: float) -> Delivery | None:
        """The newest frame that has not been taken, waiting for one if need be."""
        with self._changed:
            self._changed.wait_for(lambda: self._newest or self._stopping, timeout_s)
            newest, self._newest = self._newest, None
            self._changed.notify_all()
            return newest

    def set_control(self, name: str, value: float) -> None:
        """Applied before the next frame, and again whenever the camera reconnects."""
        with self._changed:
            self._wanted[name] = value
            if name == "auto_exposure" and value:  # the camera would refuse an exposure from now on
                self._wanted.pop("exposure", None)

    def set_controls(self, values: Mapping[str, float]) -> None:
        with self._changed:
            for name, value in values.items():
                self.set_control(name, value)

    def _run(self) -> None:
        for thread in self._earlier:
            thread.join(STALLED_AFTER_S)
        retry_s = _FIRST_RETRY_S
        while not self._stopping:
            started = time.monotonic()
            try:
                self.camera.open()
                self._play()
                if self._every_frame or self.camera.origin is Origin.LIVE:
                    self._error = FaultError(self.camera.name, Fault.ENDED)
                    return
            except IrisdeskError as error:
                self._error = error
            except Exception as error:  # noqa: BLE001 - a vendor's SDK can raise anything
                self._error = CameraError(f"{self.camera.name}: {error}")
            finally:
                self._reading_since = None
                self.camera.close()
            retry_s = _FIRST_RETRY_S if time.monotonic() - started > 1 else min(2 * retry_s, _SLOWEST_RETRY_S)
            self._sleep(max(retry_s, self._error.rest_s if isinstance(self._error, FaultError) else 0))

    def _play(self) -> None:
        watch, grey = FrameMonitor(), VideoGrey()
        applied: dict[str, float] | None = None
        clock_offset: float | None = None
        frozen_since: float | None = None
        with self._changed:
            self._times.clear()
        while not self._stopping:
            applied = self._adjust(applied)
            self._reading_since = time.monotonic()
            frame = self.camera.read()
            self._reading_since = None
            if frame is None:
                return
            if frame.preview or frame.stills:
                self._deliver_scan(frame)
                continue
            frame = Frame(grey.of(frame.pixels), frame.time, history=frame.history)
            if self.camera.origin is not Origin.LIVE and not self._every_frame:
                # A source that runs late is not hurried to catch up.
                clock_offset = max(time.monotonic() - frame.time, clock_offset or -float("inf"))
                self._sleep(frame.time + clock_offset - time.monotonic())
            good = self.camera.origin is Origin.STILLS or watch.accepts(frame)
            self._error = FaultError(self.camera.name, watch.fault) if watch.fault else None
            if good:
                self._deliver(frame)
            frozen_since = (frozen_since or frame.time) if watch.fault is Fault.FROZEN else None
            if self.camera.origin is Origin.LIVE and frozen_since and frame.time - frozen_since > FROZEN_AFTER_S:
                raise FaultError(self.camera.name, Fault.FROZEN)  # reopening often revives it

    def _deliver(self, frame: Frame) -> None:
        paired = isinstance(self.camera, CameraPair)
        pixels = self.mounting.upright(frame.pixels, paired)
        delivery = Delivery(pixels, frame.time, time.monotonic(), history=frame.history, of_two_cameras=paired)
        with self._changed:
            if self._every_frame:
                self._changed.wait_for(lambda: self._newest is None or self._stopping)
            self._newest = delivery
            self._times.append(frame.time)
            self._changed.notify_all()
        self.on_frame(delivery)

    def _deliver_scan(self, frame: Frame) -> None:
        """A scanner's preview may rightly be dark or stand still. It gives waiting stills time to be taken."""
        self._error = None
        pixels, stills = (
            to_grey(frame.pixels),
            [replace(one, pixels=in_best_grey(Picture.of(one.pixels)).pixels) for one in frame.stills],
        )
        shown = pixels if stills else self.mounting.upright(pixels)
        with self._changed:
            waiting = self._newest
            if stills or not (waiting and waiting.stills and time.monotonic() - waiting.arrived < _STILLS_WAIT_S):
                self._newest = Delivery(shown, frame.time, time.monotonic(), not stills, stills)
                self._changed.notify_all()

    def _adjust(self, applied: dict[str, float] | None) -> dict[str, float]:
        with self._changed:
            wanted = dict(self._wanted)
        if wanted != applied and isinstance(self.camera, Adjustable):
            refusals = []
            # Sorted, so that auto_exposure is off before exposure is set.
            for name, value in sorted(wanted.items() - (applied or {}).items()):
                try:
                    self.camera.set_control(name, value)
                except CameraError as error:
                    refusals.append(str(error))
            self.refusal = " ".join(refusals)
            self.controls = self.camera.controls()
        return wanted

    def _sleep(self, seconds: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._stopping, max(seconds, 0))
