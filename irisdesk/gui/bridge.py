"""What every screen shares: the gallery, the settings, and the station's threads as Qt signals."""

from PySide6.QtCore import QObject, Qt, Signal

from irisdesk.cameras import Camera
from irisdesk.cameras.device import DeviceCamera
from irisdesk.gallery import Gallery
from irisdesk.gallery.records import LogEntry
from irisdesk.gui.jobs import Jobs
from irisdesk.gui.widgets.images import LiveView
from irisdesk.liveness import Challenge
from irisdesk.quality import Advice
from irisdesk.station.frames import AnalysedFrame
from irisdesk.station.pipeline import Pipeline
from irisdesk.station.recorder import Recorder
from irisdesk.station.settings import CameraSettings, Settings


class StationBridge(QObject):
    view_ready = Signal(LiveView)
    state_changed = Signal(object)
    problem = Signal(str)
    notice = Signal(str)
    erased = Signal(str)
    gallery_changed = Signal()
    camera_changed = Signal()
    presenting_changed = Signal()
    recording_changed = Signal()
    _frame_waiting = Signal()

    def __init__(self, parent: QObject, gallery: Gallery, settings: Settings, is_demo: bool = False) -> None:
        super().__init__(parent)
        self.gallery, self.settings, self.is_demo = gallery, settings, is_demo
        self.presenting = False
        self.camera_settings = CameraSettings()
        self.jobs = Jobs(self)
        self.jobs.failed.connect(self.problem)
        self._waiting: list[LiveView] = []
        self._frame_waiting.connect(self._take_view, Qt.ConnectionType.QueuedConnection)
        self.pipeline = Pipeline(self)
        self.pipeline.policy = settings.policy

    @property
    def camera(self) -> Camera | None:
        return self.pipeline.feed.camera if self.pipeline.feed else None

    def use_camera(self, camera: Camera | None) -> None:
        self.camera_settings = CameraSettings()
        if isinstance(camera, DeviceCamera):
            self.settings.camera = camera.source
            self.camera_settings = self.settings.cameras.setdefault(camera.source, self.camera_settings)
        self.pipeline.use_camera(camera, self.camera_settings.mounting)
        self.apply_settings()
        self.camera_changed.emit()

    def apply_settings(self) -> None:
        """Put the settings into effect, and store them."""
        self.pipeline.policy = self.settings.policy
        self.pipeline.challenge = Challenge(self.settings.challenge)
        self.pipeline.meter_on_eye = self.camera_settings.meter_on_eye
        if feed := self.pipeline.feed:
            feed.mounting = self.camera_settings.mounting
            for name, value in self.camera_settings.controls.items():
                if name != "exposure" or not self.camera_settings.meter_on_eye:
                    feed.set_control(name, value)
        self.jobs.run(self.settings.save, key="settings")

    def erase(self, subject: str) -> None:
        def erased(receipt: LogEntry) -> None:
            self.notice.emit(f"✓ Erased {receipt.subject} ({receipt.detail}).")
            self.erased.emit(receipt.subject)
            self.gallery_changed.emit()

        def work() -> LogEntry:
            if recording := self.pipeline.recording:
                recording.flush()
            return self.gallery.people.erase(subject)

        self.notice.emit(f"Erasing {subject}…")
        self.jobs.run(work, erased)

    def record(self, wanted: bool) -> None:
        def work() -> None:
            log = self.gallery.log
            log.add("recording started" if wanted else "recording stopped")
            self.pipeline.record(
                Recorder(self.gallery.recordings.start(), log.operator, self.failed) if wanted else None
            )

        self.jobs.run(work)
        self.jobs.run(lambda: None, lambda _: self.recording_changed.emit())

    def present(self, presenting: bool) -> None:
        self.presenting = presenting
        self.presenting_changed.emit()

    def close(self) -> None:
        if self.pipeline.recording:
            self.record(False)
        self.jobs.close()
        self.pipeline.stop()

    def saw(self, analysed: AnalysedFrame, advice: Advice) -> None:
        # The window pulls only the newest view, so a busy window builds no queue of frames.
        self._waiting[:] = [LiveView.of(analysed, advice)]
        self._frame_waiting.emit()

    def changed(self, state: object) -> None:
        self.state_changed.emit(state)

    def failed(self, message: str) -> None:
        self.problem.emit(message)

    def _take_view(self) -> None:
        if self._waiting:
            self.view_ready.emit(self._waiting.pop())
