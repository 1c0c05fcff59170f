"""Carrying people to another station, and taking in theirs."""

from collections import Counter
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from irisdesk.exchange.exporting import folder_name
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import tr, worded
from irisdesk.gui.pages.site.days import EVERY_DAY, DayChooser
from irisdesk.gui.pages.site.section import Section
from irisdesk.gui.shell.sign_in import allowed
from irisdesk.gui.widgets.controls import Label, button, column, form, row
from irisdesk.gui.widgets.tables import TextTable
from irisdesk.gui.widgets.task_dialog import PathField, TaskDialog, as_sentence, secret_box, typed_twice
from irisdesk.runtime.progress import Progress
from irisdesk.service import Gallery, Right
from irisdesk.service.bundles import BUNDLE_SUFFIX, Arrival, Received

_MOST_LISTED = 1000
_FIRST_LISTED = (Arrival.CONFLICT, Arrival.ERASED, Arrival.ADDED, Arrival.UPDATED)


class BundlesSection(Section):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__(bridge)
        self.send = button(tr("Send…"), self._send, "primary")
        self.receive = button(tr("Receive…"), self._receive, "primary")
        self.summary, self.waiting = Label(), Label()
        self.table = TextTable(tr("Who was received"), (tr("ID"), tr("Outcome")), wide=(0, 1))
        about = tr(
            "A bundle is one encrypted file that carries this station's people, erasures, cases and log to another, "
            "such as on a USB stick. Send one from each station, and receive it at the others. "
            "The order does not matter, and receiving one twice does no harm."
        )
        layout = column(
            Label(tr("Send and receive"), "title"),
            Label(about, "soft"),
            row(self.send, self.receive, None),
            self.summary,
            self.waiting,
            self.table,
            None,
            spacing=12,
        )
        layout.setStretchFactor(self.table, 100)
        self.setLayout(layout)
        self._tell("")

    def refresh(self) -> None:
        cases = self._bridge.gallery.cases
        self._bridge.jobs.run(lambda: len(cases.open()), self._show_waiting, key="cases waiting")

    def _show_waiting(self, count: int) -> None:
        self.waiting.say(tr("⚠ Cases that wait for a supervisor: {count:,}", count=count) if count else "", "warn")

    def _send(self) -> None:
        if gallery := allowed(self, self._bridge, Right.EXPORT):
            SendDialog(self, self._bridge, gallery, self._tell).open()

    def _receive(self) -> None:
        if gallery := allowed(self, self._bridge, Right.MANAGE):
            ReceiveDialog(self, self._bridge, gallery, self._received).open()

    def _tell(self, summary: str) -> None:
        self.summary.say(summary, "good")
        self.table.hide()

    def _received(self, people: list[Received]) -> None:
        counts = Counter(person.outcome for person in people)
        self._tell(
            tr(
                "✓ The bundle is received. People added: {added:,}, updated: {updated:,}, unchanged: {unchanged:,}, "
                "erased: {erased:,}, in conflict: {conflict:,}.",
                **{outcome.value: counts[outcome] for outcome in Arrival},
            )
        )
        listed = [person for outcome in _FIRST_LISTED for person in people if person.outcome is outcome]
        self.table.fill([(subject, as_sentence(worded(outcome))) for subject, outcome in listed[:_MOST_LISTED]])
        self.table.setVisible(bool(listed))


class SendDialog(TaskDialog):
    def __init__(self, parent: QWidget, bridge: StationBridge, gallery: Gallery, sent: Callable[[str], object]) -> None:
        super().__init__(parent, bridge.jobs, tr("Send a bundle"), tr("Send"))
        self._gallery, self._sent = gallery, sent
        name = f"{folder_name(bridge.standing.station)}-{datetime.now():%Y-%m-%d-%H%M}{BUNDLE_SUFFIX}"
        self.file = PathField(
            tr("File"),
            lambda parent: QFileDialog.getSaveFileName(parent, self.title.text(), name, _file_filter())[0],
            str(Path.home() / name),
        )
        self.days = DayChooser(lambda: None, EVERY_DAY, up_to_today=True)
        self.passphrase = secret_box(tr("Bundle's passphrase"), tr("At least 8 characters"))
        self.repeat = secret_box(tr("The same again"))
        questions = form(
            (tr("File"), self.file),
            (tr("People changed on"), self.days),
            (tr("Bundle's passphrase"), self.passphrase),
            (tr("The same again"), self.repeat),
        )
        self.ask(
            Label(tr("Whoever receives it needs this passphrase. Never put that on the stick."), "soft"), questions
        )

    def submit(self) -> None:
        path, passphrase, (since, _) = self.file.path, typed_twice(self.passphrase, self.repeat), self.days.days
        bundles = self._gallery.bundles
        self.run_long(
            lambda progress: bundles.send(path, passphrase, since=since, progress=progress),
            lambda count: self._sent(tr("✓ The bundle is in {file}. People in it: {count:,}.", file=path, count=count)),
        )


class ReceiveDialog(TaskDialog):
    def __init__(
        self, parent: QWidget, bridge: StationBridge, gallery: Gallery, received: Callable[[list[Received]], object]
    ) -> None:
        super().__init__(parent, bridge.jobs, tr("Receive a bundle"), tr("Receive"))
        self._bridge, self._gallery, self._received = bridge, gallery, received
        self.file = PathField(
            tr("File"), lambda parent: QFileDialog.getOpenFileName(parent, self.title.text(), "", _file_filter())[0]
        )
        self.passphrase = secret_box(tr("Bundle's passphrase"))
        about = tr("Each newcomer is searched for. If it is interrupted, receive the same bundle again to finish.")
        self.ask(Label(about, "soft"), form((tr("File"), self.file), (tr("Bundle's passphrase"), self.passphrase)))

    def submit(self) -> None:
        path, passphrase, bridge, bundles = self.file.path, self.passphrase.text(), self._bridge, self._gallery.bundles

        def work(progress: Progress) -> list[Received]:
            try:
                return bundles.receive(path, passphrase, progress=progress)
            finally:
                bridge.gallery_changed.emit()  # one that was interrupted has changed it too

        self.run_long(work, self._done)

    def _done(self, people: list[Received]) -> None:
        self._bridge.forget([person.subject for person in people if person.outcome is Arrival.ERASED])
        self._received(people)


def _file_filter() -> str:
    return f"{tr('Bundles')} (*{BUNDLE_SUFFIX})"
