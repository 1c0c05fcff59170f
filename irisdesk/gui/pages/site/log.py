"""Who did what and when, and whether that record has been tampered with."""

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFileDialog, QHeaderView, QWidget

from irisdesk.core.clock import local_time
from irisdesk.core.subjects import tidy
from irisdesk.gallery import Action
from irisdesk.gallery.history import LogFilter, PlacedEntry
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import tr, worded
from irisdesk.gui.pages.site.days import EVERY_DAY, DayChooser
from irisdesk.gui.pages.site.log_words import details_of
from irisdesk.gui.pages.site.section import Section
from irisdesk.gui.shell.sign_in import allowed
from irisdesk.gui.widgets.controls import Label, button, choice, column, form, row, text_box
from irisdesk.gui.widgets.paged_table import PagedModel, PagedTable
from irisdesk.gui.widgets.task_dialog import TaskDialog
from irisdesk.reports.log_table import write_log
from irisdesk.service import Gallery, Right

_WIDTHS = (168, 100, 88, 170, 96)
_SEAL_SHOWN = 16
_LONGEST_DETAIL = 300


class LogSection(Section):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__(bridge)
        self._filter: LogFilter | None = None
        self.days = DayChooser(self._list, EVERY_DAY)
        self.station = choice(tr("Station"), [(tr("Every station"), None)], lambda _: self._list())
        self.operator = choice(tr("Operator"), [(tr("Every operator"), None)], lambda _: self._list())
        actions = sorted(((worded(action), action.value) for action in Action), key=lambda one: one[0].casefold())
        self.action = choice(tr("Action"), [(tr("Every action"), None), *actions], lambda _: self._list())
        self.subject = text_box(tr("A person's ID"), tr("A person's ID"))
        self.subject.setClearButtonEnabled(True)
        self.subject.textChanged.connect(self._list)
        headings = tr("Time"), tr("Station"), tr("Operator"), tr("Action"), tr("ID"), tr("Details")
        self.model = PagedModel(bridge.jobs, headings, _cells)
        self.table = PagedTable(tr("The log"), self.model, lambda placed: placed.place)
        self.table.chosen.connect(self._show_entry)
        self.detail, self.chain = Label(role="soft"), Label()
        self.check = button(tr("Check again"), self._check)
        self.accept = button(tr("Put on record…"), self._accept)
        self.save = button(tr("Save as CSV…"), self._choose_file, keys="Ctrl+S")
        self._lay_out()
        self.accept.hide()
        # After the first page, which would otherwise wait for the whole chain.
        self.table.loaded.connect(self._check, Qt.ConnectionType.SingleShotConnection)

    def refresh(self) -> None:
        self._list()
        self._bridge.jobs.run(self._bridge.gallery.history.stations_and_operators, self._offer, key="log's names")

    def save_to(self, path: Path) -> None:
        """The entries that the filters let through."""
        gallery, wanted, notice = self._bridge.gallery, self._wanted(), self._bridge.notice
        self._bridge.jobs.run_long(
            lambda progress: write_log(gallery, wanted, path, progress),
            lambda count: notice.emit(tr("✓ Entries written to {file}: {count:,}.", file=path, count=count)),
        )

    def _lay_out(self) -> None:
        header = self.table.horizontalHeader()
        for place, width in enumerate(_WIDTHS):
            header.resizeSection(place, max(width, header.sectionSizeHint(place)))
        header.setSectionResizeMode(len(_WIDTHS), QHeaderView.ResizeMode.Stretch)
        self.table.verticalHeader().setDefaultSectionSize(26)
        filters = row(self.station, self.operator, self.action, self.subject)
        for place in range(filters.count()):
            filters.setStretch(place, 1)
        foot = row(self.chain, self.accept, self.check)
        foot.setStretchFactor(self.chain, 1)
        layout = column(row(self.days, None, self.save), filters, self.table, self.detail, foot)
        layout.setStretchFactor(self.table, 1)
        self.setLayout(layout)

    def _wanted(self) -> LogFilter:
        action, subject = self.action.currentData(), tidy(self.subject.text())
        return LogFilter(
            *self.days.days,
            self.station.currentData(),
            self.operator.currentData() or "",
            (Action(action),) if action else (),
            subject,
        )

    def _list(self) -> None:
        history, wanted = self._bridge.gallery.history, self._wanted()
        self.model.load(
            lambda last, limit: history.latest(wanted, limit, last.place if last else None), wanted == self._filter
        )
        self._filter = wanted

    def _offer(self, names: tuple[list[str], list[str]]) -> None:
        for box, listed in zip((self.station, self.operator), names, strict=True):
            _add_missing(box, listed)

    def _show_entry(self, placed: PlacedEntry | None) -> None:
        if placed is None:
            self.detail.say(tr("No entry matches these filters."))
        else:
            detail = details_of(placed.entry)[:_LONGEST_DETAIL] or worded(placed.entry.action)
            self.detail.say(tr("Entry {place:,}: {detail}", place=placed.place, detail=detail))

    def _check(self) -> None:
        log = self._bridge.gallery.log
        self.accept.hide()
        self.chain.say(tr("Checking the chain of hashes…"), "soft")
        self._bridge.jobs.run_long(lambda _: (log.seal, log.breaks()), lambda found: self._show_chain(*found))

    def _show_chain(self, seal: str, breaks: list[int]) -> None:
        self.accept.setVisible(bool(breaks))
        if breaks:
            broken = tr(
                "✕ The log has been tampered with. Breaks in its chain: {count:,}, the first at entry {place:,}.",
                count=len(breaks),
                place=breaks[0],
            )
            self.chain.say(broken, "bad")
        else:
            self.chain.say(tr("✓ The chain is unbroken, up to the seal {seal}.", seal=seal[:_SEAL_SHOWN]), "good")

    def _accept(self) -> None:
        if gallery := allowed(self, self._bridge, Right.OWN):
            AcceptBreakDialog(self, self._bridge, gallery, self._check).open()

    def _choose_file(self) -> None:
        suggested = f"log-{date.today()}.csv"
        if name := QFileDialog.getSaveFileName(self, tr("Save the log"), suggested, "CSV (*.csv)")[0]:
            self.save_to(Path(name))


class AcceptBreakDialog(TaskDialog):
    def __init__(self, parent: QWidget, bridge: StationBridge, gallery: Gallery, done: Callable[[], object]) -> None:
        super().__init__(parent, bridge.jobs, tr("Put the break on record"), tr("Put on record"))
        self._bridge, self._gallery, self._done = bridge, gallery, done
        self.reason = text_box(tr("What happened"))
        about = tr("A broken log cannot be sent. This adds an entry that says it was altered, and seals it as it is.")
        self.ask(Label(about, "soft"), form((tr("What happened"), self.reason)))

    def submit(self) -> None:
        upkeep, reason = self._gallery.upkeep, self.reason.text()
        self.run_long(lambda _: upkeep.accept_log(reason), self._accepted)

    def _accepted(self, _: bool) -> None:
        self._done()
        self._bridge.gallery_changed.emit()


def _add_missing(box: QComboBox, names: Sequence[str]) -> None:
    for place, name in enumerate(names, 1):
        if box.itemData(place) != name:
            box.insertItem(place, name or tr("Not named"), name)


def _cells(placed: PlacedEntry) -> tuple[str, ...]:
    entry = placed.entry
    return local_time(entry.at), entry.station, entry.operator, worded(entry.action), entry.subject, details_of(entry)
