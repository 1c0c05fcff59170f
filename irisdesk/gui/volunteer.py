"""Presenter mode's one-step erasure."""

from PySide6.QtWidgets import QWidget

from irisdesk.gui.desk import Desk
from irisdesk.gui.widgets import button, row
from irisdesk.station.enrolment import EnrolmentState
from irisdesk.station.recognition import Outcome, Verdict


class VolunteerEraser(QWidget):
    """Erases the volunteer who was last enrolled or recognised.

    It asks no question, so only people first enrolled in this window count as volunteers.
    """

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._last, self._is_new = desk, "", False
        self._volunteers: set[str] = set()
        self.button = button("Erase the last volunteer", lambda: desk.erase(self._last), "danger", "Ctrl+Shift+E")
        self.button.setEnabled(False)
        self.setLayout(row(self.button))
        desk.state_changed.connect(self._take)
        desk.erased.connect(self._forget)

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
