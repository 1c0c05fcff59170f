"""Everyone who is enrolled."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QWidget

from irisdesk.core.clock import local_time
from irisdesk.gallery import Subject
from irisdesk.gallery.events import Tally
from irisdesk.gallery.listing import Listing, Only, Order
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import marked, tr, worded
from irisdesk.gui.pages.gallery.person_card import PersonCard
from irisdesk.gui.pages.gallery.upkeep import BackupDialog, ExportDialog, RestoreDialog
from irisdesk.gui.pages.gallery.words import side_name
from irisdesk.gui.shell.sign_in import allowed
from irisdesk.gui.widgets.controls import Card, Label, button, choice, column, row, select, text_box
from irisdesk.gui.widgets.paged_table import PagedModel, PagedTable
from irisdesk.service import Right

_CARD_WIDTH = 380
_COLUMNS = {
    Order.ID: (marked("ID"), 110),
    Order.NAME: (marked("Name"), 0),
    Order.EYES: (marked("Eyes"), 116),
    Order.ENROLLED: (marked("Enrolled"), 104),
    Order.OPERATOR: (marked("Operator"), 96),
}


class GalleryPage(QWidget):
    def __init__(self, bridge: StationBridge, re_enrol: Callable[[Subject], object]) -> None:
        super().__init__()
        self._bridge = bridge
        self._listing: Listing | None = None
        self.search = text_box(tr("Search"))
        self.search.setClearButtonEnabled(True)
        self.field = choice(tr("Where to search"), [(tr("Anywhere"), "")], lambda _: self._list())
        self.only = choice(tr("Whom to list"), [(worded(only), only.value) for only in Only], lambda _: self._list())
        self.only.setMinimumContentsLength(16)
        self.field.setMinimumContentsLength(9)
        self.model = PagedModel(bridge.jobs, [tr(name) for name, _ in _COLUMNS.values()], _cells)
        self.table = PagedTable(tr("Enrolled people"), self.model, lambda person: person.id)
        self.empty, self.totals = Label(role="title"), Label(role="soft")
        self.card = PersonCard(bridge, re_enrol)
        self.backup = button(tr("Back up…"), self._back_up)
        self.restore = button(tr("Restore…"), self._restore)
        self.export = button(tr("Export…"), self._export)
        self.run_a_site = button(tr("Run a site"), self._turn_on_site)
        self.run_a_site.setToolTip(tr("Adds a Site tab, for a list of people, accounts, reports and more stations."))
        self._lay_out()
        self.search.textChanged.connect(self._list)
        self.table.horizontalHeader().sortIndicatorChanged.connect(self._list)
        self.table.chosen.connect(self.card.show_person)
        self.table.loaded.connect(self._loaded)
        self.card.corrected.connect(self.table.prefer)
        bridge.gallery_changed.connect(self._reload)
        bridge.standing_changed.connect(self._show_standing)
        self._show_standing()

    def activate(self) -> None:
        self._bridge.station.rest()
        self._reload()
        self.search.setFocus()

    def _lay_out(self) -> None:
        header = self.table.horizontalHeader()
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        for place, (_, width) in enumerate(_COLUMNS.values()):
            header.resizeSection(place, max(width, header.sectionSizeHint(place)))
            if not width:
                header.setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.card.setFixedWidth(_CARD_WIDTH)
        upkeep = row(self.backup, self.restore, self.export, None, self.run_a_site)
        listing = column(row(self.search, self.field, self.only), self.table, self.empty, self.totals, upkeep)
        listing.setStretchFactor(self.empty, 1)
        self.setLayout(row(Card(listing), self.card, spacing=12))
        self.field.hide()

    def _show_standing(self) -> None:
        is_site = self._bridge.standing.is_site
        self.run_a_site.setVisible(not is_site)
        self.search.setPlaceholderText(tr("Search by ID, name or field") if is_site else tr("Search by ID or name"))

    def _reload(self) -> None:
        gallery = self._bridge.gallery
        if self.isVisibleTo(self.window()):
            self._list()
            self._bridge.jobs.run(
                lambda: (len(gallery.people), gallery.log.counts(), gallery.people.field_names()),
                lambda found: self._show_totals(*found),
                key="totals",
            )

    def _list(self) -> None:
        header = self.table.horizontalHeader()
        listing = Listing(
            self.search.text(),
            self.field.currentData(),
            Only(self.only.currentData()),
            list(_COLUMNS)[header.sortIndicatorSection()],
            header.sortIndicatorOrder() is Qt.SortOrder.DescendingOrder,
        )
        self.model.load(partial(self._bridge.gallery.people.listed, listing), again=listing == self._listing)
        self._listing = listing

    def _show_totals(self, people: int, counts: dict[str, int], fields: list[str]) -> None:
        self.totals.say(
            tr(
                "People: {people:,}  ·  Eyes: {eyes:,}  ·  "
                "Failures to capture {capture:,}, extract {extract:,}, enrol {enrol:,}, acquire {acquire:,}",
                people=people,
                eyes=counts["eyes"],
                capture=counts.get(Tally.FAILURE_TO_CAPTURE, 0),
                extract=counts.get(Tally.FAILURE_TO_EXTRACT, 0),
                enrol=counts.get(Tally.FAILURE_TO_ENROL, 0),
                acquire=counts.get(Tally.FAILURE_TO_ACQUIRE, 0),
            )
        )
        chosen = self.field.currentData()
        self.field.clear()
        self.field.addItem(tr("Anywhere"), "")
        for name in fields:
            self.field.addItem(name, name)
        select(self.field, chosen if chosen in fields else "")
        self.field.setVisible(bool(fields))
        if chosen != self.field.currentData():
            self._list()

    def _loaded(self) -> None:
        self.table.setVisible(bool(self.model.rows))
        self.empty.setVisible(not self.model.rows)
        is_narrowed = self.search.text() or self.only.currentData() != Only.EVERYONE
        self.empty.say(
            tr("Nobody matches that search.")
            if is_narrowed
            else tr("Nobody is enrolled yet.\nOpen Enrol (Ctrl+2) to add the first person."),
            "soft",
        )

    def _back_up(self) -> None:
        if gallery := allowed(self, self._bridge, Right.EXPORT):
            BackupDialog(self, self._bridge, gallery).open()

    def _restore(self) -> None:
        if gallery := allowed(self, self._bridge, Right.MANAGE):
            RestoreDialog(self, self._bridge, gallery).open()

    def _export(self) -> None:
        if gallery := allowed(self, self._bridge, Right.EXPORT):
            ExportDialog(self, self._bridge, gallery, self.card.person.id if self.card.person else "").open()

    def _turn_on_site(self) -> None:
        def turned_on(_: None) -> None:
            self._bridge.notice.emit(tr("✓ The Site tab is on (Ctrl+9)."))
            self._bridge.gallery_changed.emit()

        self._bridge.jobs.run(self._bridge.gallery.site.turn_on, turned_on)


def _cells(person: Subject) -> tuple[str, ...]:
    eyes = tr("⚠ Held") if person.held else ", ".join(map(side_name, person.eyes))
    return person.id, person.name, eyes, local_time(person.enrolled_at)[:10], person.operator
