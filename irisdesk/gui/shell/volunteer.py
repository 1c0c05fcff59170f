"""Presenter mode's one-step erasure."""

from PySide6.QtWidgets import QWidget

from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.widgets.controls import button, row
from irisdesk.station.enrolment import EnrolmentState
from irisdesk.station.recognition import Outcome, Verdict


class VolunteerEraser(QWidget):
    """Erases the volunteer who was last enrolled or recognised.

    It asks no question, so only people first enrolled in this window count as volunteers.
    """

    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge, self._last, self._is_new = bridge, "", False
        self._volunteers: set[str] = set()
        self.button = button("Erase the last volunteer", lambda: bridge.erase(self._last), "danger", "Ctrl+Shift+E")
        self.button.setEnabled(False)
        self.setLayout(row(self.button))
        bridge.state_changed.connect(self._take)
        bridge.erased.connect(self._forget)

    def _take(self, state: object) -> None:
        if isinstance(state, EnrolmentState):
            if state.saved and self._is_new:
                self._volunteers.add(state.saved)
                self._offer(state.saved)
            self._is_new = state.details is not None and not state.details.replacing
        elif isinstance(state, Verdict) and state.outcome is Outcome.RECOGNISED:
            self._offer(state.subject or "")

    def _forget(self, subject: str) -> None:
        self._volunteers.discard(subject)
        self._offer(self._last)

    def _offer(self, subject: str) -> None:
        self._last = subject
        self.button.setEnabled(subject in self._volunteers)
