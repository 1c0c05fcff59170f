"""The station as Qt signals, with its slow calls moved off the window's thread. It decides nothing."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from irisdesk.core.errors import IrisdeskError
from irisdesk.gallery import LogEntry
from irisdesk.gui.jobs import Jobs
from irisdesk.gui.language import explained, marked, tr, worded
from irisdesk.gui.widgets.images import LiveView
from irisdesk.liveness import Challenge
from irisdesk.quality import Advice
from irisdesk.runtime.diagnostics import reported
from irisdesk.service import Gallery, Right
from irisdesk.station.frames import AnalysedFrame
from irisdesk.station.service import Station
from irisdesk.station.settings import Settings
from irisdesk.station.standing import News, OutsideChanges, Standing

_LOOK_EVERY_MS = 1000

_ERASED = marked("✓ Erased {subject} (templates: {templates}; images: {images}; recorded frames: {recorded_frames}).")


class StationBridge(QObject):
    view_ready = Signal(LiveView)
    state_changed = Signal(object)
    problem = Signal(str)
    notice = Signal(str)
    erasing = Signal(str)  # whom; nobody once it is over
    erased = Signal(str)
    gallery_changed = Signal()
    operator_changed = Signal()
    standing_changed = Signal()
    camera_changed = Signal()
    presenting_changed = Signal()
    challenge_changed = Signal()
    recording_changed = Signal()
    closing = Signal()
    _frame_waiting = Signal()

    def __init__(self, parent: QObject, gallery: Gallery, settings_path: Path | None) -> None:
        """Without a `settings_path`, it is the demo."""
        super().__init__(parent)
        self.settings = Settings.load(settings_path) if settings_path else Settings()
        self.is_demo, self.presenting = settings_path is None, False
        self.jobs = Jobs(self)
        self.jobs.failed.connect(self.problem)
        self._waiting: list[LiveView] = []
        self._frame_waiting.connect(self._take_view, Qt.ConnectionType.QueuedConnection)
        self.station = Station(gallery, self.settings, settings_path, self)
        self.pipeline = self.station.pipeline
        self._challenge = self.pipeline.challenge
        self.camera_changed.connect(self._save_settings)
        self.standing, self._outside = Standing.of(gallery), OutsideChanges(gallery)
        self.gallery_changed.connect(self._read_standing)
        self._watch = QTimer(self, singleShot=True, interval=_LOOK_EVERY_MS)
        self._watch.timeout.connect(lambda: self.jobs.run(self._look_outside, self._take_news))
        self._watch.start()
        self.camera_changed.connect(self._note_challenge)

    @property
    def gallery(self) -> Gallery:
        return self.station.gallery

    def may(self, right: Right) -> bool:
        """For showing controls, without waiting for the gallery. That still has the last word."""
        return self.standing.may(right)

    def act_as(self, gallery: Gallery, standing: Standing | None = None) -> None:
        """Give the `standing` if it may differ, as when someone signs in."""
        self.station.act_as(gallery)
        self._take_standing(gallery, standing or self.standing)
        self.operator_changed.emit()

    def apply_settings(self) -> None:
        """Put the settings into effect, and store them. A change that is refused is undone, and shown as a problem."""
        try:
            self.station.apply_settings()
        except IrisdeskError as error:
            self.problem.emit(explained(error))
        self._note_challenge()
        self._save_settings()

    def try_challenge(self, challenge: Challenge) -> None:
        """A presenter's. It is not stored, and never takes the place of the station's own."""
        if self.settings.challenge == Challenge.NONE:
            self.pipeline.challenge = challenge
            self._note_challenge()

    def erase(self, subject: str, gallery: Gallery | None = None) -> None:
        """`gallery` is that of a supervisor who has stepped in."""

        def over(_: None) -> None:
            self.erasing.emit("")
            self.gallery_changed.emit()

        def erased(receipt: LogEntry) -> None:
            self.notice.emit(_told_of_erasure(receipt))
            self.erased.emit(receipt.subject)

        self.notice.emit("")
        self.erasing.emit(subject)
        self.jobs.run(partial(self.station.erase, subject, gallery or self.gallery), erased)
        self.jobs.run(lambda: None, over)  # whether it was finished or not

    def forget(self, subjects: Sequence[str]) -> None:
        """They were erased by another program, or by a bundle."""
        if subjects:
            self.jobs.run(partial(self.station.forget, subjects))
        for subject in subjects:
            self.erased.emit(subject)

    def record(self, wanted: bool) -> None:
        self.jobs.run(partial(self.station.record, wanted))

    def present(self, presenting: bool) -> None:
        self.presenting = presenting
        self.try_challenge(Challenge.NONE)
        self.presenting_changed.emit()

    def close(self) -> None:
        self.closing.emit()
        self.jobs.close()
        try:
            self.station.close()
        except IrisdeskError as error:  # the window closes all the same
            reported(error)

    def saw(self, analysed: AnalysedFrame, advice: Advice) -> None:
        # The window pulls only the newest view, so a busy window builds no queue of frames.
        self._waiting[:] = [LiveView.of(analysed, advice)]
        self._frame_waiting.emit()

    def changed(self, state: object) -> None:
        self.state_changed.emit(state)

    def failed(self, message: str) -> None:
        self.problem.emit(worded(message))

    def camera_switched(self) -> None:
        self.camera_changed.emit()

    def recording_switched(self) -> None:
        self.recording_changed.emit()

    def _note_challenge(self) -> None:
        if self._challenge is not self.pipeline.challenge:
            self._challenge = self.pipeline.challenge
            self.challenge_changed.emit()

    def _look_outside(self) -> News | None:
        with suppress(IrisdeskError):  # whatever the operator does next reports it, and not every second
            return self._outside.look()
        return None

    def _take_news(self, news: News | None) -> None:
        self._watch.start()
        if news:
            self.forget(news.erased)
            self.gallery_changed.emit()

    def _read_standing(self) -> None:
        gallery = self.gallery
        self.jobs.run(partial(Standing.of, gallery), partial(self._take_standing, gallery), key="standing")

    def _take_standing(self, gallery: Gallery, standing: Standing) -> None:
        if gallery is self.gallery and standing != self.standing:
            self.standing = standing
            self.standing_changed.emit()

    def _save_settings(self) -> None:
        self.jobs.run(self.station.save_settings, key="settings")

    def _take_view(self) -> None:
        if self._waiting:
            self.view_ready.emit(self._waiting.pop())


def _told_of_erasure(receipt: LogEntry) -> str:
    lines = [tr(_ERASED, subject=receipt.subject, **receipt.facts)]
    if receipt.facts.get("recordings_searched"):
        lines.append(tr("Recordings were searched by ID only."))
    if others := receipt.facts.get("also_enrolled_as"):
        lines.append(tr("The same eyes are also enrolled as: {people}.", people=", ".join(others)))
    return " ".join(lines)
