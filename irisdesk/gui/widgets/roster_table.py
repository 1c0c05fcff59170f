"""The site's list as a table that loads a page at a time."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from irisdesk.gallery.roster import ListedPerson, RosterCounts
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import isolated, tr
from irisdesk.gui.widgets.paged_table import PagedModel
from irisdesk.gui.widgets.tables import style_as_list


def progress_words(counts: RosterCounts) -> str:
    said = tr("Still to come: {to_come:,} of {listed:,}.", to_come=counts.to_come, listed=counts.listed)
    without_eyes = tr("Came without an eye to enrol: {count:,}.", count=counts.without_eyes)
    return f"{said} {without_eyes}" if counts.without_eyes else said


def fields_words(fields: dict[str, str]) -> str:
    return " · ".join(isolated(f"{title}: {value}") for title, value in fields.items())


def _cells(one: ListedPerson) -> tuple[str, ...]:
    status = tr("Enrolled") if one.enrolled else tr("No eyes") if one.without_eyes else tr("To come")
    return isolated(one.id), one.name, status, fields_words(one.fields)


class RosterModel(PagedModel[ListedPerson]):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__(bridge.jobs, (tr("ID"), tr("Name"), tr("Status"), tr("Fields")), _cells)
        self._bridge = bridge

    def search(self, text: str, to_come: bool) -> None:
        roster = self._bridge.gallery.roster
        self.load(lambda last, limit: roster.search(text, to_come=to_come, after=last.id if last else "", limit=limit))

    def show(self, people: list[ListedPerson]) -> None:
        self._replace(people, limit=-1)


class RosterTable(QTableView):
    def __init__(self, bridge: StationBridge, with_fields: bool) -> None:
        super().__init__()
        style_as_list(self, tr("The list"))
        self.listed = RosterModel(bridge)
        self.setModel(self.listed)
        self.verticalHeader().setDefaultSectionSize(26)
        self.setColumnHidden(3, not with_fields)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        header = self.horizontalHeader()
        header.setResizeContentsPrecision(20)
        header.setMaximumSectionSize(720 if with_fields else 220)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(3 if with_fields else 1, QHeaderView.ResizeMode.Stretch)

    @property
    def chosen(self) -> ListedPerson | None:
        selected = self.selectionModel().selectedRows()
        return self.listed.rows[selected[0].row()] if selected else None
