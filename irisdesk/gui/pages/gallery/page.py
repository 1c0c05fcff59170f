"""Everyone who is enrolled."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from irisdesk.gallery import Subject
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.pages.gallery.people_model import PeopleModel
from irisdesk.gui.pages.gallery.person_card import PersonCard
from irisdesk.gui.widgets.controls import SIDE_WIDTH, Card, Label, column, row, text_box
from irisdesk.gui.widgets.tables import style_as_list

_FAILURES = ("capture", "extract", "enrol", "acquire")


class GalleryPage(QWidget):
    def __init__(self, bridge: StationBridge, re_enrol: Callable[[Subject], object]) -> None:
        super().__init__()
        self._bridge = bridge
        self.model = PeopleModel(bridge)
        self.search = text_box("Search", "Search by ID or name")
        self.search.setClearButtonEnabled(True)
        self.search.textChanged.connect(self.model.search)
        self.table = QTableView()
        style_as_list(self.table, "Enrolled people")
        self.table.setModel(self.model)
        header = self.table.horizontalHeader()
        header.setDefaultSectionSize(130)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.empty, self.totals = Label(role="title"), Label(role="soft")
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.card = PersonCard(bridge, re_enrol)
        self.card.setFixedWidth(SIDE_WIDTH)
        listing = column(self.search, self.table, self.empty, self.totals)
        listing.setStretchFactor(self.empty, 1)
        self.setLayout(row(Card(listing), self.card, spacing=12))
        self.table.selectionModel().currentRowChanged.connect(self._select)
        self.model.loaded.connect(self._loaded)
        bridge.gallery_changed.connect(self._reload)

    def activate(self) -> None:
        self._bridge.station.rest()
        self._reload()
        self.search.setFocus()

    def _reload(self) -> None:
        gallery = self._bridge.gallery
        if self.isVisibleTo(self.window()):
            self.model.search(self.search.text())
            self._bridge.jobs.run(lambda: (len(gallery.people), gallery.log.counts()), self._show_totals, key="totals")

    def _show_totals(self, totals: tuple[int, dict[str, int]]) -> None:
        people, counts = totals
        failures = ", ".join(f"{kind} {counts.get(f'failure_to_{kind}', 0):,}" for kind in _FAILURES)
        self.totals.say(f"People: {people:,}  ·  Eyes: {counts['eyes']:,}  ·  Failures to {failures}")

    def _loaded(self) -> None:
        people, shown = self.model.people, self.card.person
        self.table.setVisible(bool(people))
        self.empty.setVisible(not people)
        self.empty.say(
            "Nobody matches that search."
            if self.search.text()
            else "Nobody is enrolled yet.\nOpen Enrol (Ctrl+2) to add the first person.",
            "soft",
        )
        if people:
            self.table.selectRow(
                next((index for index, person in enumerate(people) if shown and person.id == shown.id), 0)
            )
        else:
            self.card.show_person(None)

    def _select(self, index: QModelIndex) -> None:
        if index.isValid():
            self.card.show_person(self.model.people[index.row()])
