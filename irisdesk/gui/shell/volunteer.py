"""Presenter mode's one-step erasure."""

from PySide6.QtWidgets import QWidget

from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import tr
from irisdesk.gui.shell.sign_in import allowed
from irisdesk.gui.widgets.controls import button, row
from irisdesk.service import Right


class VolunteerEraser(QWidget):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.button = button(tr("Erase the last volunteer"), self._erase, "danger", "Ctrl+Shift+E")
        self.setLayout(row(self.button))
        bridge.state_changed.connect(self._refresh)
        self._refresh()

    def _erase(self) -> None:
        if (volunteer := self._bridge.station.volunteer) and (gallery := allowed(self, self._bridge, Right.ERASE)):
            self._bridge.erase(volunteer, gallery)

    def _refresh(self) -> None:
        self.button.setEnabled(self._bridge.station.volunteer is not None)
