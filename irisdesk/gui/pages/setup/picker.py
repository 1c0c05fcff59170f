"""Asks which camera to use, with the picture of each."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QGridLayout, QPushButton, QWidget

from irisdesk.cameras.discovery import Device
from irisdesk.cameras.modes import Mode, ranked
from irisdesk.gui.language import isolated, marked, tr
from irisdesk.gui.widgets.controls import Card, Label, button, column, row
from irisdesk.gui.widgets.image_box import ImageBox
from irisdesk.gui.widgets.images import DisplayImage
from irisdesk.station.service import Station

_COLUMNS = 3
_PICTURE_SIZE = 300, 200
_REFRESH_MS = 100
_HINT = marked("Wave a hand in front of the camera that you mean. You can change it later under Setup.")
_COARSE = marked("Too coarse: probably for face login.")


def mode_in_words(mode: Mode) -> str:
    size = f"{mode.width}x{mode.height} {mode.format}".strip()
    return tr("{size}, {rate:g} frames a second", size=size, rate=round(mode.rate, 1)) if mode.rate else isolated(size)


class PickerDialog(QDialog):
    def __init__(self, parent: QWidget, station: Station, devices: Sequence[Device]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Choose a camera"))
        self._station, self._picker = station, station.open_picker(devices)
        self._chosen: Device | None = None
        self.pictures: dict[Device, ImageBox] = {}
        self.buttons: dict[Device, QPushButton] = {}
        grid = QGridLayout()
        grid.setSpacing(12)
        for index, device in enumerate(self._picker.devices):
            grid.addWidget(self._card(device), *divmod(index, _COLUMNS))
        later = button(tr("Not now"), self.reject)
        for control in (*self.buttons.values(), later):
            control.setAutoDefault(False)
        heading = Label(tr("Which camera looks at the eye?"), "title")
        self.setLayout(whole := column(heading, Label(tr(_HINT), "soft"), grid, row(None, later), spacing=12))
        whole.setContentsMargins(16, 16, 16, 16)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._refresh)
        self._timer.start(_REFRESH_MS)

    def done(self, result: int) -> None:
        self._timer.stop()
        self._station.close_picker(self._chosen)
        super().done(result)

    def _card(self, device: Device) -> Card:
        picture = self.pictures[device] = ImageBox(tr("Picture of {camera}", camera=device.label))
        picture.setMinimumSize(*_PICTURE_SIZE)
        picture.display(None, tr("Starting the camera…"), "soft")
        note = Label(role="soft")
        if device.is_coarse:
            note.say(tr(_COARSE), "warn")
        elif modes := ranked(device.modes):
            note.say(mode_in_words(modes[0]))
        use = self.buttons[device] = button(tr("Use this camera"), partial(self._choose, device))
        use.setAccessibleName(tr("Use {camera}", camera=device.label))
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
