"""Choosing a camera, and setting it up."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFileDialog, QWidget

from irisdesk.cameras import SimulatedCamera
from irisdesk.cameras.device import DeviceCamera
from irisdesk.cameras.discovery import Device, list_devices
from irisdesk.cameras.metering import METERED_CONTROLS
from irisdesk.cameras.modes import Mode, choices
from irisdesk.cameras.mounting import ROTATIONS
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import marked, tr
from irisdesk.gui.pages.setup.connecting import ask_for_source
from irisdesk.gui.pages.setup.picker import PickerDialog, mode_in_words
from irisdesk.gui.widgets.controls import Label, button, check_box, choice, column, form, row, section, select, slider

_VIDEO, _FOLDER, _IN_USE = "video", "folder", "in use"
_OTHER = "other"
_CONTROLS = {"exposure": marked("Exposure"), "gain": marked("Gain"), "focus": marked("Focus")}
_LOOK_EVERY_MS = 1500


class CameraSetup(QWidget):
    def __init__(self, bridge: StationBridge, start_guide: Callable[[], None]) -> None:
        super().__init__()
        self._bridge = bridge
        self._devices: list[Device] = []
        self.source = choice(tr("Camera"), [], self._choose)
        self.mode = choice(tr("Mode"), [], bridge.station.choose_mode)
        self.given, self.refusal = Label(role="soft"), Label()
        self.pick, self.test = button(tr("Show the cameras…"), self._ask), button(tr("Test this camera"), start_guide)
        self.picker: PickerDialog | None = None
        self.rotation = choice(
            tr("Rotation"),
            [(tr("{angle}° clockwise", angle=angle) if angle else tr("Not turned"), angle) for angle in ROTATIONS],
            partial(self._set, "rotation_deg"),
        )
        self.mirrored = check_box(tr("The camera gives a mirror image"), partial(self._set, "mirrored"))
        self.swapped = check_box(tr("It shows two eyes, in the opposite order"), partial(self._set, "swapped"))
        self.metering = check_box(tr("Meter exposure on the eye"), partial(self._set, "meter_on_eye"))
        self.sliders = {name: slider(tr(_CONTROLS[name]), 0, 1, partial(self._set_control, name)) for name in _CONTROLS}
        self._controls = form(*((tr(_CONTROLS[name]), control) for name, control in self.sliders.items()))
        self._fields = form((tr("Source"), self.source), (tr("Mode"), self.mode), (tr("Rotation"), self.rotation))
        adjustments = self.mirrored, self.swapped, self.metering, self._controls, self.refusal
        self.setLayout(
            column(
                section(tr("Camera")),
                self._fields,
                self.given,
                *adjustments,
                row(self.test, None),
                row(self.pick, None),
            )
        )
        bridge.camera_changed.connect(self._show_source)
        timer = QTimer(self)
        timer.timeout.connect(self.look)
        timer.start(_LOOK_EVERY_MS)

    def look(self) -> None:
        """Look for cameras, while this is on screen or the station has none."""
        if self.isVisible() or self._bridge.station.camera is None:
            self._bridge.jobs.run(list_devices, self._found, key="devices")
            self._show_controls()

    def _found(self, devices: list[Device]) -> None:
        if devices != self._devices:
            self._devices = devices
            self._show_source()
        if self._bridge.station.offer_devices(devices):
            self._ask()

    def _ask(self) -> None:
        self.picker = PickerDialog(self.window(), self._bridge.station, self._devices)
        self.picker.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.picker.open()

    def _show_source(self) -> None:
        camera, saved = self._bridge.station.camera, self._bridge.station.camera_settings
        self.source.clear()
        for device in self._devices:
            self.source.addItem(device.label, device.identity)
        for text, source in (
            (tr("A scanner, or a network, industrial or Pi camera…"), _OTHER),
            (tr("Simulated camera"), "sim"),
            (tr("A video or recording…"), _VIDEO),
            (tr("A folder of images…"), _FOLDER),
        ):
            self.source.addItem(text, source)
        index = (
            self.source.findData(camera.source)
            if isinstance(camera, DeviceCamera)
            else self.source.findData("sim" if isinstance(camera, SimulatedCamera) else _IN_USE)
        )
        if index < 0:
            self.source.insertItem(
                0, camera.name if camera else tr("None chosen") if self._devices else tr("No camera found"), _IN_USE
            )
        self.source.setCurrentIndex(max(index, 0))
        select(self.rotation, saved.rotation_deg)
        self.mirrored.setChecked(saved.mirrored)
        self.swapped.setChecked(saved.swapped)
        self.pick.setVisible(bool(self._devices))
        self.test.setEnabled(camera is not None)
        self._show_modes()
        self._show_controls()

    def _show_modes(self) -> None:
        in_use = {camera.source for camera in self._bridge.station.usb_cameras}
        device = next((device for device in self._devices if device.identity in in_use), None)
        self._fields.setRowVisible(self.mode, device is not None)
        self.mode.clear()
        self.mode.addItem(tr("Automatic: the most iris"), "")
        for mode in choices(device.modes) if device else ():
            self.mode.addItem(mode_in_words(mode), str(mode))
        if (saved := self._bridge.station.camera_settings.mode) and self.mode.findData(saved) < 0:
            self.mode.insertItem(1, mode_in_words(Mode.parse(saved)), saved)
        select(self.mode, saved)

    def _show_controls(self) -> None:
        feed, camera, metering = (
            self._bridge.pipeline.feed,
            self._bridge.station.camera,
            self._bridge.station.camera_settings.meter_on_eye,
        )
        controls = feed.controls if feed else {}
        for name, control in self.sliders.items():
            self._controls.setRowVisible(control, name in controls)
            if name in controls and not control.isSliderDown():
                control.setRange(round(controls[name].minimum), round(controls[name].maximum))
                control.setValue(round(controls[name].value))
        for name in METERED_CONTROLS:
            self.sliders[name].setEnabled(not (metering and "exposure" in controls))
        self.metering.setChecked(metering)
        self.metering.setVisible("exposure" in controls)
        for label, text, tone in (
            (
                self.given,
                tr("The driver gives {mode}.", mode=mode_in_words(camera.mode))
                if isinstance(camera, DeviceCamera) and camera.mode
                else "",
                "",
            ),
            (self.refusal, f"⚠ {feed.refusal}" if feed and feed.refusal else "", "warn"),
        ):
            label.say(text, tone)
            label.setVisible(bool(text))

    def _choose(self, source: str) -> None:
        if source == _VIDEO:
            source = QFileDialog.getOpenFileName(self, tr("Play a video"))[0]
        elif source == _FOLDER:
            source = QFileDialog.getExistingDirectory(self, tr("Play a folder of images"))
        elif source == _OTHER:
            source = ask_for_source(self)
        self._show_source()
        if source and source != _IN_USE:
            self._bridge.jobs.run(
                partial(self._bridge.station.camera_from, source),
                self._bridge.station.use_camera,
                key="camera",
            )

    def _set(self, setting: str, value: object) -> None:
        setattr(self._bridge.station.camera_settings, setting, value)
        self._bridge.apply_settings()
        self._show_controls()

    def _set_control(self, name: str, value: int) -> None:
        self._bridge.station.set_control(name, value)
        self._bridge.apply_settings()
