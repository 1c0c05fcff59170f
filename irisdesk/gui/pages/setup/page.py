"""The camera, how strict the station is, and how it looks."""

from PySide6.QtGui import QHideEvent

from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.live.panel import LivePanel
from irisdesk.gui.pages.setup.camera import CameraSetup
from irisdesk.gui.pages.setup.guide import GuidePanel
from irisdesk.gui.pages.setup.presentation import PresentationSetup
from irisdesk.gui.pages.setup.strictness import StrictnessSetup
from irisdesk.gui.widgets.controls import Card, column, scrolling


class SetupPage(Card):
    def __init__(self, bridge: StationBridge, live: LivePanel) -> None:
        super().__init__()
        self._bridge, self._live = bridge, live
        self.camera, self.guide = CameraSetup(bridge, self._start_guide), GuidePanel(bridge, live, self._leave_guide)
        self.presentation, self.strictness = PresentationSetup(bridge), StrictnessSetup(bridge)
        self._settings = scrolling(column(self.camera, self.presentation, self.strictness, None, spacing=20))
        self.setLayout(column(self._settings, self.guide))
        self.guide.hide()

    def activate(self) -> None:
        self._bridge.station.rest()
        self.camera.look()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # minimising the window keeps the report
            self._leave_guide()

    def _start_guide(self) -> None:
        self._settings.hide()
        self.guide.show()
        self.guide.start()

    def _leave_guide(self) -> None:
        if not self.guide.isHidden():
            self._bridge.station.stop_guide()
            self._live.instruct("")
            self.guide.hide()
            self._settings.show()
