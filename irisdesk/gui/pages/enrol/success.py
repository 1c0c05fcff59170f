"""The banner that says that somebody is enrolled."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from irisdesk.gui.language import tr, worded
from irisdesk.gui.pages.enrol.arrangements import Arrangements
from irisdesk.gui.widgets.controls import MARKS, Label, button, column, panel, row
from irisdesk.station.enrolment import EnrolmentState


class SuccessBanner(QFrame):
    def __init__(self, print_receipt: Callable[[], object], save_receipt: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("role", "success")
        self.setContentsMargins(14, 8, 14, 10)
        self.headline, self.text = Label(role="verdict"), Label()
        self.print_receipt = button(tr("Print a receipt"), print_receipt, keys="Ctrl+P")
        self.save_receipt = button(tr("PDF…"), save_receipt)
        self._receipts = panel(row(self.print_receipt, self.save_receipt, None))
        self.setLayout(column(self.headline, self.text, self._receipts, spacing=4))

    def announce(self, state: EnrolmentState, site: Arrangements) -> None:
        self._receipts.setVisible(site.gives_receipts)
        self.setVisible(bool(state.saved))
        self.headline.say(f"{MARKS[True]} {state.saved_name or state.saved}" if state.saved else "")
        lines = [worded(state.message), tr("Ready for the next person.")] if state.saved and state.message else []
        if state.has_exception and not site.may_approve:
            lines.insert(1, tr("A supervisor will be asked to approve the exception; the person need not wait."))
        self.text.say(" ".join(lines))
