"""Choosing a camera, and setting it up."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFileDialog, QWidget

from irisdesk.cameras.device import DeviceCamera
from irisdesk.cameras.discovery import Device, list_devices
from irisdesk.cameras.mounting import ROTATIONS
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.pages.setup.connecting import ask_for_source
from irisdesk.gui.widgets.controls import Label, check_box, choice, column, form, section, select, slider

_VIDEO, _FOLDER, _IN_USE = "video", "folder", "in use"
_OTHER = "other"
_CONTROLS = ("exposure", "gain", "focus")
_LOOK_EVERY_MS = 1500


class CameraSetup(QWidget):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._devices: list[Device] = []
        self.source = choice("Camera", [], self._choose)
        self.mode, self.refusal = Label(role="soft"), Label()
        self.rotation = choice(
            "Rotation",
            [(f"{angle}° clockwise" if angle else "None", angle) for angle in ROTATIONS],
            partial(self._set, "rotation_deg"),
        )
        self.mirrored = check_box("The camera gives a mirror image", partial(self._set, "mirrored"))
        self.metering = check_box("Meter exposure on the eye", partial(self._set, "meter_on_eye"))
        self.sliders = {name: slider(name.title(), 0, 1, partial(self._set_control, name)) for name in _CONTROLS}
        self._controls = form(*((name.title(), control) for name, control in self.sliders.items()))
        fields = form(("Source", self.source), ("Rotation", self.rotation))
        self.setLayout(
            column(section("Camera"), fields, self.mode, self.mirrored, self.metering, self._controls, self.refusal)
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
        self._bridge.station.offer_devices(devices)

    def _show_source(self) -> None:
        camera, saved = self._bridge.station.camera, self._bridge.station.camera_settings
        self.source.clear()
        for device in self._devices:
            self.source.addItem(
                f"{device.name} (port {device.port})" if device.has_twin else device.name, device.identity
            )
        for text, source in (
            ("A scanner, or a network, industrial or Pi camera…", _OTHER),
            ("Simulated camera", "sim"),
            ("A video or recording…", _VIDEO),
            ("A folder of images…", _FOLDER),
        ):
            self.source.addItem(text, source)
        index = (
            self.source.findData(camera.source)
            if isinstance(camera, DeviceCamera)
            else self.source.findText(camera.name if camera else "")
        )
        if index < 0:
            self.source.insertItem(0, camera.name if camera else "No camera found", _IN_USE)
        self.source.setCurrentIndex(max(index, 0))
        select(self.rotation, saved.rotation_deg)
        self.mirrored.setChecked(saved.mirrored)
        self._show_controls()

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
        self.sliders["exposure"].setEnabled(not metering)
        self.metering.setChecked(metering)
        self.metering.setVisible("exposure" in controls)
        for label, text, tone in (
            (
                self.mode,
                f"The driver gives {camera.mode}." if isinstance(camera, DeviceCamera) and camera.mode else "",
                "",
            ),
            (self.refusal, f"⚠ {feed.refusal}" if feed and feed.refusal else "", "warn"),
        ):
            label.say(text, tone)
            label.setVisible(bool(text))

    def _choose(self, source: str) -> None:
        if source == _VIDEO:
            source = QFileDialog.getOpenFileName(self, "Play a video")[0]
        elif source == _FOLDER:
            source = QFileDialog.getExistingDirectory(self, "Play a folder of images")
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
