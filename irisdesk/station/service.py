"""A running station, without Qt: its camera, settings, workflows and recording, wired to one gallery."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import Protocol

from irisdesk.cameras import Camera, Feed, camera_from
from irisdesk.cameras.device import DeviceCamera
from irisdesk.cameras.discovery import Device, default_device
from irisdesk.cameras.network import NetworkCamera
from irisdesk.cameras.pair import cameras_in
from irisdesk.cameras.replay import RecordingReplay
from irisdesk.cameras.sources import remembered_camera, saved_source
from irisdesk.core.errors import CameraError, InputError, IrisdeskError, RoleError
from irisdesk.core.faults import FileFault
from irisdesk.core.subjects import subject_key
from irisdesk.enrolment import EnrolmentRequest
from irisdesk.gallery import LogEntry
from irisdesk.liveness import Challenge
from irisdesk.quality import Advice
from irisdesk.runtime.diagnostics import reported
from irisdesk.runtime.threads import Result
from irisdesk.service import Gallery, Right, Unlocker
from irisdesk.station.enrolment import EnrolmentState, EnrolmentWorkflow
from irisdesk.station.fitness.guide import CameraGuide
from irisdesk.station.frames import AnalysedFrame
from irisdesk.station.picker import CameraPicker
from irisdesk.station.pipeline import Listener, Pipeline
from irisdesk.station.recognition import Outcome, RecognitionWorkflow, Verdict
from irisdesk.station.recorder import Recorder
from irisdesk.station.settings import CameraSettings, Settings

_CLOSING_WAIT_S = 0.5


class StationListener(Listener, Protocol):
    """Called on any thread."""

    def camera_switched(self) -> None: ...

    def recording_switched(self) -> None: ...


class Station:
    """Methods that say so wait for the disk, and belong on another thread than a window's."""

    def __init__(
        self, gallery: Gallery, settings: Settings, settings_path: Path | None, listener: StationListener
    ) -> None:
        """Without a `settings_path`, changes to the settings are not kept."""
        self.gallery, self.settings = gallery, settings
        self.camera_settings = CameraSettings()
        self.enrolment = EnrolmentWorkflow(lambda: self.gallery)
        self._settings_path, self._listener = settings_path, listener
        self._logged = settings.strictness
        self._volunteers: set[str] = set()
        self.claim: str | None = None  # while recognising; empty if everyone is searched
        self._last_seen = ""
        self._picker: CameraPicker | None = None
        self._lent = False  # whether the picker took over the camera
        self._asked_about: set[str] = set()
        self._guide: CameraGuide | None = None
        self.pipeline = Pipeline(self)
        self.pipeline.policy = settings.policy

    @property
    def camera(self) -> Camera | None:
        return self.pipeline.feed.camera if self.pipeline.feed else None

    @property
    def usb_cameras(self) -> list[DeviceCamera]:
        """The camera if it is one, or those in a pair."""
        return [one for one in cameras_in(self.camera) if isinstance(one, DeviceCamera)]

    @property
    def is_recording(self) -> bool:
        return self.pipeline.recorder is not None

    @property
    def volunteer(self) -> str | None:
        """Whoever was last enrolled or recognised, if they were first enrolled since the station started.

        Only they may be erased without a question.
        """
        return self._last_seen if self._last_seen in self._volunteers else None

    @property
    def may_change_limits(self) -> bool:
        return self.gallery.may(Right.CHANGE_LIMITS)

    def act_as(self, gallery: Gallery) -> None:
        """The same open gallery, as whoever the log names from now on. It is not remembered."""
        self.gallery = gallery

    def lock(self) -> None:
        """Nobody is seen, recognised, recorded or enrolled until `unlock`, whatever is asked meanwhile."""
        self.pipeline.is_locked = True
        self.rest()

    def unlock(self) -> None:
        self.pipeline.is_locked = False

    def leave_desk(self) -> None:
        """An enrolment is one operator's from start to end, so theirs is cancelled, under their name."""
        leaving = self.gallery

        def cancel() -> None:
            with suppress(RoleError):  # their account may have been removed
                self.enrolment.cancel(leaving)

        self.pipeline.do(cancel)

    def unlocker(self, passphrase: str = "") -> Unlocker:
        """For files that the operator names. The gallery's own need no passphrase, and others are tried with its."""
        return Unlocker(lambda _: passphrase or self.gallery.passphrase, self.gallery)

    def camera_from(self, source: str) -> Camera:
        return camera_from(source, self.unlocker().recording)

    def start_camera(self, camera: Camera | None, after: Sequence[Feed] = ()) -> None:
        """This one, or else the one that is remembered."""
        if camera is None and (source := self.settings.camera):
            try:
                camera = remembered_camera(source)
            except CameraError as error:  # the station still opens, so that another can be chosen
                self._listener.failed(reported(error))
        self.use_camera(camera, after)

    def offer_devices(self, devices: Sequence[Device]) -> bool:
        """A station with no camera takes a lone one. Returns whether to ask, which it does once about each camera."""
        if self.camera or self._picker:
            return False
        if device := default_device(devices):
            self.use_camera(DeviceCamera(device.identity))
            return False
        return any(device.identity not in self._asked_about for device in devices)

    def open_picker(self, devices: Sequence[Device]) -> CameraPicker:
        """A USB camera that is in use goes to the picker too, until `close_picker`."""
        self._asked_about.update(device.identity for device in devices)
        feed, self._lent = self.pipeline.feed, bool(self.usb_cameras and saved_source(self.camera))
        if self._lent:
            self.use_camera(None)
        self._picker = CameraPicker(devices, [feed] if feed and self._lent else [])
        return self._picker

    def close_picker(self, chosen: Device | None) -> None:
        picker, self._picker = self._picker, None
        if picker:
            picker.close()
            if chosen or self._lent:
                self.start_camera(DeviceCamera(chosen.identity) if chosen else None, picker.feeds)

    def choose_mode(self, mode: str) -> None:
        """Opens the USB camera again in `WxH[:FORMAT]`, or in its best mode if that is empty."""
        if self.usb_cameras and saved_source(self.camera):
            self.camera_settings.mode = mode
            self.start_camera(None)

    def use_camera(self, camera: Camera | None, after: Sequence[Feed] = ()) -> None:
        """A USB camera gets the mode that is remembered for it, unless it comes with one to remember."""
        self.camera_settings = CameraSettings()
        if source := saved_source(camera):
            self.settings.camera = source
            self.camera_settings = self.settings.cameras.setdefault(self.settings.camera, self.camera_settings)
        for device in (one for one in cameras_in(camera) if isinstance(one, DeviceCamera)):
            if device.wanted_mode:
                self.camera_settings.mode = str(device.wanted_mode)
            device.wanted_mode = self.camera_settings.wanted_mode
        self.pipeline.use_camera(camera, self.camera_settings.mounting, after)
        self.apply_settings()
        self._listener.camera_switched()

    def set_control(self, name: str, value: float) -> None:
        controls, feed = self.camera_settings.controls, self.pipeline.feed
        if name == "exposure" and feed and "auto_exposure" in feed.controls:
            controls["auto_exposure"] = 0
        controls[name] = value

    def apply_settings(self) -> None:
        """A change to who is accepted is logged first, which waits for the disk. If that is refused, it is undone."""
        if changes := self.settings.strictness.changes_from(self._logged):
            try:
                self.gallery.site.log_settings(changes)
            except IrisdeskError:
                self.settings.strictness = self._logged
                raise
            self._logged = self.settings.strictness
        self.pipeline.policy, self.pipeline.challenge = self.settings.policy, Challenge(self.settings.challenge)
        self.pipeline.chosen_controls = dict(self.camera_settings.controls)
        self.pipeline.meter_on_eye = self.camera_settings.meter_on_eye
        if feed := self.pipeline.feed:
            feed.mounting = self.camera_settings.mounting
            for name, value in self.camera_settings.controls.items():
                if name not in ("auto_exposure", "exposure") or not self.camera_settings.meter_on_eye:
                    feed.set_control(name, value)

    def save_settings(self) -> None:
        """It waits for the disk."""
        if self._settings_path:
            self.settings.save(self._settings_path)
            for camera in cameras_in(self.camera):
                if isinstance(camera, NetworkCamera):
                    camera.address.keep_secrets()

    def recognise(self, claim: str = "", supervisor: Gallery | None = None) -> None:
        """A `supervisor` has stepped in, to let the check for fakes be overridden."""
        gallery, self.claim = self.gallery.approved_by(supervisor) if supervisor else self.gallery, claim
        self.pipeline.start(partial(RecognitionWorkflow, gallery, self.settings.fmr, claim))

    def enrol(self) -> None:
        self.claim = None
        self.pipeline.do(self.enrolment.resume)
        self.pipeline.run(self.enrolment)

    def start_guide(self) -> None:
        """Tests the camera. The guide's states come as any workflow's do."""
        self.stop_guide()
        if feed := self.pipeline.feed:
            self.pipeline.start(partial(self._new_guide, feed))

    def stop_guide(self) -> None:
        self.pipeline.do(self._drop_guide)

    def rest(self) -> None:
        self.claim = None
        self.pipeline.run(None)

    def refresh(self, request: EnrolmentRequest) -> None:
        """It waits for the disk."""
        if objection := self.gallery.enroller.submit(request).objection:
            raise InputError(f"{request.subject} is not refreshed: {objection.message.english}")

    def erase(self, subject: str, gallery: Gallery | None = None) -> LogEntry:
        """It waits for the disk. `gallery` is that of a supervisor who has stepped in."""
        return self.erase_by(partial((gallery or self.gallery).people.erase, subject), subject)

    def erase_by(self, erasure: Callable[[], Result], *subjects: str) -> Result:
        """It waits for the disk. Frames of theirs that are still on their way into the recording go too."""

        def work() -> Result:
            with recorder.paused() if (recorder := self.pipeline.recorder) else nullcontext():
                receipt = erasure()
                for subject in subjects:
                    self._volunteers = {one for one in self._volunteers if subject_key(one) != subject_key(subject)}
                    self.enrolment.forget(subject)
                    self.pipeline.forget(subject)
            self._listener.changed(self.enrolment.state)
            return receipt

        return self.pipeline.call(work)

    def forget(self, subjects: Sequence[str]) -> None:
        """They were erased by another program, or by a bundle. It waits for the workflow."""
        self.erase_by(lambda: None, *subjects)

    def record(self, wanted: bool) -> None:
        """It waits for the disk. Stopping always works, even if the gallery can no longer log it."""
        try:
            if wanted and not self.is_recording:
                self.pipeline.record(
                    Recorder(self.gallery.recordings.start(), self.gallery.operator, self._not_recorded)
                )
            elif self.is_recording and not wanted:
                self.pipeline.record(None)
                self.gallery.recordings.log_stop()
        finally:
            self._listener.recording_switched()

    def delete_recording(self, path: Path, gallery: Gallery | None = None) -> None:
        """It waits for the disk. If the recording is playing as the camera, the usual camera comes back first."""
        if (recorder := self.pipeline.recorder) and recorder.path == path:
            raise InputError("Stop recording first.")
        if isinstance(camera := self.camera, RecordingReplay) and path.resolve() in map(Path.resolve, camera.paths):
            self.start_camera(None)
        (gallery or self.gallery).recordings.delete(path)

    def close(self) -> None:
        picker, self._picker = self._picker, None
        if picker:
            picker.close(_CLOSING_WAIT_S)
        try:
            self.record(False)
        finally:
            self.pipeline.stop()
            self.enrolment.cancel()

    def saw(self, analysed: AnalysedFrame, advice: Advice) -> None:
        self._listener.saw(analysed, advice)

    def changed(self, state: object) -> None:
        if isinstance(state, EnrolmentState) and state.is_new:
            self._volunteers.add(state.saved)
            self._last_seen = state.saved
        elif isinstance(state, Verdict) and state.outcome is Outcome.RECOGNISED:
            self._last_seen = state.subject or ""
        self._listener.changed(state)

    def failed(self, message: str) -> None:
        self._listener.failed(message)

    def _new_guide(self, feed: Feed) -> CameraGuide:
        self._guide = CameraGuide(feed)
        return self._guide

    def _drop_guide(self) -> None:
        guide, self._guide = self._guide, None
        if guide:
            guide.cancel()

    def _not_recorded(self, message: str) -> None:
        """A recording that has lost frames stops, so that nobody goes on trusting it."""
        self.pipeline.do(partial(self.record, False))
        self._listener.failed(FileFault.RECORDING_STOPPED.said(cause=message))
