"""Controls under the video for the sources that have any: the simulator, and a folder of stills."""

from collections.abc import Callable, Collection

from PySide6.QtWidgets import QGridLayout, QSlider, QWidget

from irisdesk.cameras import SimulatedCamera, Stills
from irisdesk.cameras.simulated import Scene
from irisdesk.core.eyes import Eye
from irisdesk.gui.language import isolated, marked, tr
from irisdesk.gui.widgets.controls import (
    Label,
    button,
    check_box,
    choice,
    column,
    row,
    section,
    select,
    slider,
    unmirrored,
)
from irisdesk.station import demo

# Field of the scene: label, and range in hundredths.
_SLIDERS = {
    "distance": (marked("Distance"), 34, 300),
    "defocus": (marked("Blur"), 0, 700),
    "gaze_deg": (marked("Gaze"), -5000, 5000),
    "openness": (marked("Lids"), 0, 120),
    "light": (marked("Light"), 10, 280),
}
_NOBODY, _BOTH = -1, "both"


class SimulatorControls(QWidget):
    def __init__(self, camera: SimulatedCamera, enrolled: Collection[int]) -> None:
        super().__init__()
        self._camera = camera
        numbers = dict.fromkeys([*demo.ENROLLED, *demo.STRANGERS, camera.scene.person or 1])
        people = [
            (tr("Person {number} (enrolled)" if number in enrolled else "Person {number}", number=number), number)
            for number in numbers
        ]
        self._person = choice(tr("Simulated person"), [*people, (tr("Nobody"), _NOBODY)], self._show_person)
        self._person.setMinimumContentsLength(12)
        self._eye = choice(
            tr("Simulated eye"),
            [(tr("Left eye"), Eye.LEFT.value), (tr("Right eye"), Eye.RIGHT.value), (tr("Both eyes"), _BOTH)],
            lambda side: camera.direct(both=True) if side == _BOTH else camera.direct(both=False, eye=Eye(side)),
        )
        shown = [
            (tr("A real eye"), ""),
            (tr("A print"), "print"),
            (tr("A screen"), "screen"),
            (tr("A textured lens"), "lens"),
        ]
        self.attack = choice(tr("What is shown"), shown, lambda attack: camera.direct(attack=attack))
        self.attack.setMinimumContentsLength(8)
        self._glasses = check_box(tr("Glasses"), lambda worn: camera.direct(spectacles=worn))
        self._sliders: dict[str, QSlider] = {}
        grid = QGridLayout()
        grid.setHorizontalSpacing(12)
        for index, (field, (name, low, high)) in enumerate(_SLIDERS.items()):
            self._sliders[field] = unmirrored(slider(tr(name), low, high, self._director(field)))
            self._sliders[field].setSingleStep((high - low) // 40)
            self._sliders[field].setPageStep((high - low) // 8)
            grid.addLayout(column(Label(tr(name), "soft"), self._sliders[field], spacing=0), 0, index)
            grid.setColumnStretch(index, 1)
        grid.addWidget(button(tr("Reset"), self._reset), 0, len(_SLIDERS))
        choosers = row(self._person, self._eye, self.attack, self._glasses)
        for chooser, share in ((self._person, 4), (self._eye, 3), (self.attack, 3)):
            choosers.setStretchFactor(chooser, share)
        self.setLayout(column(choosers, grid, spacing=4))
        self.refresh()

    def refresh(self) -> None:
        scene = self._camera.scene
        select(self._person, _NOBODY if scene.person is None else scene.person)
        select(self._eye, _BOTH if scene.both else scene.eye.value)
        select(self.attack, scene.attack)
        self._glasses.setChecked(scene.spectacles)
        for field, control in self._sliders.items():
            control.setValue(round(100 * getattr(scene, field)))

    def _director(self, field: str) -> Callable[[int], None]:
        return lambda value: self._camera.direct(**{field: value / 100})

    def _show_person(self, number: int) -> None:
        self._camera.direct(person=None if number == _NOBODY else number)

    def _reset(self) -> None:
        self._camera.scene = Scene(self._camera.scene.person, self._camera.scene.eye, self._camera.scene.both)
        self.refresh()


class StillsControls(QWidget):
    def __init__(self, camera: Stills) -> None:
        super().__init__()
        self._camera = camera
        self._pause = check_box(tr("Pause"), lambda paused: setattr(camera, "paused", paused), camera.paused)
        self._position = slider(tr("Image"), 0, len(camera.entries) - 1, self._seek)
        self._name = Label(role="soft")
        back = button(tr("Back"), lambda: self._seek(camera.showing - 1), keys="F7")
        forward = button(tr("Next"), lambda: self._seek(camera.showing + 1), keys="F8")
        self.setLayout(
            column(row(section(tr("Stills")), self._pause, back, forward, self._position), self._name, spacing=4)
        )

    def _seek(self, index: int) -> None:
        self._camera.paused = True
        self._pause.setChecked(True)
        self._camera.seek(index)

    def refresh(self) -> None:
        camera = self._camera
        if not self._position.isSliderDown():
            self._position.setValue(camera.showing)
        parts = (
            tr("{number} of {count}", number=camera.showing + 1, count=len(camera.entries)),
            isolated(camera.entries[camera.showing].path.name),
            tr("Unreadable: {count}", count=len(camera.skipped)) if camera.skipped else "",
        )
        self._name.say(" · ".join(filter(None, parts)))
