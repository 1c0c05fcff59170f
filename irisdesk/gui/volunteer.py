"""Presenter mode's one-step erasure."""

from datetime import UTC, datetime, timedelta

from PySide6.QtWidgets import QWidget

from irisdesk.gallery import Subject
from irisdesk.gui.desk import Desk
from irisdesk.gui.widgets import button, row
from irisdesk.station.enrolment import EnrolmentState
from irisdesk.station.recognition import Outcome, Verdict

# There is no question before erasing, so it must not reach somebody of long standing.
_VOLUNTEER_FOR = timedelta(days=1)


class VolunteerEraser(QWidget):
    """Erases the last person enrolled or recognised, if they were enrolled within a day."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._last = desk, ""
        self._volunteer: Subject | None = None
        self.button = button("Erase the last volunteer", self._erase, "danger", "Ctrl+E")
        self.button.setEnabled(False)
        self.setLayout(row(self.button))
        desk.state_changed.connect(self._take)

    def _take(self, state: object) -> None:
        subject = state.saved if isinstance(state, EnrolmentState) else ""
        if isinstance(state, Verdict) and state.outcome is Outcome.RECOGNISED:
            subject = state.subject or ""
        if subject and subject != self._last:
            self._last = subject
            self._offer(None)
            self._desk.jobs.run(lambda: self._desk.gallery.people.find(subject), self._offer, key="volunteer")

    def _offer(self, person: Subject | None) -> None:
        recent = person and datetime.now(UTC) - datetime.fromisoformat(person.enrolled_at) < _VOLUNTEER_FOR
        self._volunteer = person if recent else None
        self.button.setEnabled(bool(recent))

    def _erase(self) -> None:
        if self._volunteer:
            self._desk.erase(self._volunteer.id)
            self._last = ""
            self._offer(None)
