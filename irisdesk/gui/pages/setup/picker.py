"""Asks which camera to use, with the picture of each."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QGridLayout, QPushButton, QWidget

from irisdesk.cameras.discovery import Device
from irisdesk.cameras.modes import ranked
from irisdesk.gui.widgets.controls import Card, Label, button, column, row
from irisdesk.gui.widgets.image_box import ImageBox
from irisdesk.gui.widgets.images import DisplayImage
from irisdesk.station.service import Station

_COLUMNS = 3
_PICTURE_SIZE = 300, 200
_REFRESH_MS = 100
_HINT = "Wave a hand in front of the camera that you mean. You can change it later under Setup."
_COARSE = "Too coarse: probably for face login."


class PickerDialog(QDialog):
    def __init__(self, parent: QWidget, station: Station, devices: Sequence[Device]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Choose a camera")
        self._station, self._picker = station, station.open_picker(devices)
        self._chosen: Device | None = None
        self.pictures: dict[Device, ImageBox] = {}
        self.buttons: dict[Device, QPushButton] = {}
        grid = QGridLayout()
        grid.setSpacing(12)
        for index, device in enumerate(self._picker.devices):
            grid.addWidget(self._card(device), *divmod(index, _COLUMNS))
        later = button("Not now", self.reject)
        for control in (*self.buttons.values(), later):
            control.setAutoDefault(False)
        heading = Label("Which camera looks at the eye?", "title")
        self.setLayout(whole := column(heading, Label(_HINT, "soft"), grid, row(None, later), spacing=12))
        whole.setContentsMargins(16, 16, 16, 16)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._refresh)
        self._timer.start(_REFRESH_MS)

    def done(self, result: int) -> None:
        self._timer.stop()
        self._station.close_picker(self._chosen)
        super().done(result)

    def _card(self, device: Device) -> Card:
        picture = self.pictures[device] = ImageBox(f"Picture of {device.label}")
        picture.setMinimumSize(*_PICTURE_SIZE)
        picture.display(None, "Starting the camera…", "soft")
        note = Label(role="soft")
        if device.is_coarse:
            note.say(_COARSE, "warn")
        elif modes := ranked(device.modes):
            note.say(modes[0].description)
        use = self.buttons[device] = button("Use this camera", partial(self._choose, device))
        use.setAccessibleName(f"Use {device.label}")
        return Card(column(picture, Label(device.label), note, use), padding=10)

    def _choose(self, device: Device) -> None:
        self._chosen = device
        self.accept()

    def _refresh(self) -> None:
        for preview in self._picker.previews():
            if preview.problem:
                self.pictures[preview.device].display(None, preview.problem, "warn")
            elif preview.pixels is not None:
                self.pictures[preview.device].display(DisplayImage.of(preview.pixels))
