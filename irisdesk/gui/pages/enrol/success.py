"""The banner that says that somebody is enrolled."""

from PySide6.QtWidgets import QFrame

from irisdesk.gui.language import tr, worded
from irisdesk.gui.widgets.controls import MARKS, Label, column
from irisdesk.station.enrolment import EnrolmentState


class SuccessBanner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "success")
        self.setContentsMargins(14, 8, 14, 10)
        self.headline, self.text = Label(role="verdict"), Label()
        self.setLayout(column(self.headline, self.text, spacing=2))

    def announce(self, state: EnrolmentState) -> None:
        self.setVisible(bool(state.saved))
        self.headline.say(f"{MARKS[True]} {state.saved_name or state.saved}" if state.saved else "")
        lines = [worded(state.message), tr("Ready for the next person.")] if state.saved and state.message else []
        self.text.say(" ".join(lines))
