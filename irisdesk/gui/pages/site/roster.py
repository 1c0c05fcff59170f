"""The list of people who are expected, and importing one."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QFileDialog, QTextEdit, QWidget

from irisdesk.formats.labelling import Labelling
from irisdesk.formats.roster import RosterFile, read_roster, read_titles
from irisdesk.gallery.roster import RosterCounts
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import tr, worded
from irisdesk.gui.pages.site.section import Section
from irisdesk.gui.receipts import offer_receipt
from irisdesk.gui.shell.sign_in import allowed
from irisdesk.gui.widgets.controls import Label, agrees, button, check_box, choice, column, form, row, text_box
from irisdesk.gui.widgets.roster_table import RosterTable, progress_words
from irisdesk.gui.widgets.task_dialog import TaskDialog
from irisdesk.service import Gallery, Right
from irisdesk.service.roster import RosterImport, RowOutcome

_MOST_ROWS_NAMED = 1000


class RosterSection(Section):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__(bridge)
        self.progress = Label(role="title")
        self.search = text_box(tr("Search the list"), tr("Search IDs, names and fields"))
        self.to_come = check_box(tr("Only those still to come"), lambda _: self._search())
        self.table = RosterTable(bridge, with_fields=True)
        self.outcome = QTextEdit(acceptRichText=False, readOnly=True, tabChangesFocus=True)
        self.outcome.setAccessibleName(tr("What became of the import"))
        self.outcome.setMaximumHeight(140)
        self.bring_in = button(tr("Import a list…"), self._choose_file, "primary", "Ctrl+I")
        self.receipt = button(tr("Print a receipt"), self._receipt)
        self.remove = button(tr("Take off the list"), self._remove)
        self.empty = button(tr("Empty the list…"), self._empty, "danger")
        top = row(self.progress, self.bring_in)
        top.setStretchFactor(self.progress, 1)
        actions = row(self.receipt, self.remove, None, self.empty)
        self.setLayout(column(top, self.outcome, row(self.search, self.to_come), self.table, actions, spacing=12))
        self.outcome.hide()
        self.search.textChanged.connect(self._search)
        self.table.listed.modelReset.connect(self._enable)
        self.table.selectionModel().selectionChanged.connect(self._enable)
        for stale in (bridge.erased, bridge.operator_changed):  # it names people
            stale.connect(self._forget_outcome)
        self._enable()

    def refresh(self) -> None:
        self._search()
        self._bridge.jobs.run(self._bridge.gallery.roster.counts, self._show_counts, key="site's roster")

    def import_file(self, path: Path) -> "ImportDialog | None":
        if (gallery := allowed(self, self._bridge, Right.MANAGE)) is None:
            return None
        dialog = ImportDialog(self, self._bridge, gallery, path, self._show_outcome)
        dialog.open()
        return dialog

    def _choose_file(self) -> None:
        kinds = f"{tr('Tables')} (*.csv *.xlsx *.xlsm *.tsv *.txt)"
        if name := QFileDialog.getOpenFileName(self, tr("Import a list"), "", kinds)[0]:
            self.import_file(Path(name))

    def _search(self) -> None:
        self.table.listed.search(self.search.text(), self.to_come.isChecked())

    def _show_counts(self, counts: RosterCounts) -> None:
        self.progress.say(progress_words(counts) if counts.listed else tr("There is no list yet."))
        self.empty.setEnabled(counts.listed > 0)

    def _show_outcome(self, listed: RosterFile, done: RosterImport) -> None:
        tally = done.tally
        lines = [
            tr(
                "Added: {added:,}. Updated: {updated:,}. Unchanged: {unchanged:,}. Left out: {refused:,}.",
                **{outcome.value: tally[outcome] for outcome in RowOutcome},
            )
        ]
        if done.removed:
            lines.append(tr("Taken off the list: {count:,}.", count=done.removed))
        lines += map(worded, listed.remarks)
        named = [one for one in done.rows if one.reason]
        for line, subject, outcome, reason in named[:_MOST_ROWS_NAMED]:
            facts = {"line": line, "subject": subject, "reason": reason}
            if outcome is RowOutcome.REFUSED:
                lines.append(tr("Line {line}, “{subject}”, is left out: {reason}.", **facts))
            else:
                lines.append(tr("Line {line}, “{subject}”: {reason}.", **facts))
        if len(named) > _MOST_ROWS_NAMED:
            lines.append(tr("Further lines of these kinds: {count:,}.", count=len(named) - _MOST_ROWS_NAMED))
        self.outcome.setPlainText("\n".join(lines))
        self.outcome.show()
        self._bridge.gallery_changed.emit()

    def _forget_outcome(self) -> None:
        self.outcome.clear()
        self.outcome.hide()

    def _enable(self) -> None:
        chosen = self.table.chosen
        self.receipt.setEnabled(bool(chosen and chosen.enrolled))
        self.remove.setEnabled(chosen is not None)

    def _receipt(self) -> None:
        if chosen := self.table.chosen:
            offer_receipt(self, self._bridge, chosen.id)

    def _remove(self) -> None:
        if chosen := self.table.chosen:
            self._take_off([chosen.id])

    def _empty(self) -> None:
        if agrees(self, tr("Take everyone off the list? Those who are enrolled stay enrolled.")):
            self._forget_outcome()
            self._take_off(None)

    def _take_off(self, subjects: list[str] | None) -> None:
        if gallery := allowed(self, self._bridge, Right.MANAGE):
            self._bridge.jobs.run(
                partial(gallery.roster.remove, subjects), lambda _: self._bridge.gallery_changed.emit()
            )


class ImportDialog(TaskDialog):
    """Asks which sheet and columns to read. Those whose headers are plain need no answer."""

    def __init__(
        self,
        parent: QWidget,
        bridge: StationBridge,
        gallery: Gallery,
        path: Path,
        then: Callable[[RosterFile, RosterImport], object],
    ) -> None:
        super().__init__(parent, bridge.jobs, tr("Import a list"), tr("Import"))
        self._gallery, self._path, self._then = gallery, path, then
        self.sheet = choice(tr("Sheet"), [], lambda _: self._read_titles())
        self.subject, self.name = choice(tr("The column of IDs"), []), choice(tr("The column of names"), [])
        self.replace = check_box(tr("Take everyone else off the list"))
        self.update_enrolled = check_box(tr("Also overwrite the names and fields of enrolled people"))
        self._questions = form((tr("Sheet"), self.sheet), (tr("IDs"), self.subject), (tr("Names"), self.name))
        about = Label(tr("Every other column is kept with the person, so take out any that you do not need."), "soft")
        self.ask(Label(path.name), self._questions, about, self.replace, self.update_enrolled)
        self._questions.setRowVisible(self.sheet, False)
        self._offer(([], []))
        self._read_titles()

    def submit(self) -> None:
        boxes = {"subject": self.subject, "name": self.name}
        labelling = Labelling(
            {field: box.currentData() for field, box in boxes.items() if box.currentIndex()},
            sheet=self.sheet.currentText(),
        )
        add = partial(
            self._gallery.roster.add, replace=self.replace.isChecked(), update_enrolled=self.update_enrolled.isChecked()
        )
        path = self._path
        self.run_long(lambda _: (listed := read_roster(path, labelling), add(listed)), lambda done: self._then(*done))

    def refuse(self, fault: str) -> None:
        """The boxes here do what the options of the command would."""
        cause = fault.removeprefix(f"{self._path}: ")
        super().refuse(re.sub(r";[^;]*--column.*", lambda _: f". {tr('Choose the columns above.')}", cause))

    def _read_titles(self) -> None:
        self._jobs.run(partial(read_titles, self._path, self.sheet.currentText()), self._offer, key="titles")

    def _offer(self, found: tuple[list[str], list[str]]) -> None:
        if self._is_over:
            return
        titles, sheets = found
        if len(sheets) > 1 and not self.sheet.count():
            self.sheet.addItems(sheets)
            self._questions.setRowVisible(self.sheet, True)
        _fill(self.subject, titles)
        _fill(self.name, titles)
        self.name.addItem(tr("There is none"), "")


def _fill(box: QComboBox, titles: list[str]) -> None:
    box.clear()
    box.addItem(tr("By the header"))
    for title in titles:
        box.addItem(title, title)
