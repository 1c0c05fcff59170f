"""The site's list as a table that loads a page at a time."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTableView

from irisdesk.gallery.roster import ListedPerson, RosterCounts
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import isolated, tr
from irisdesk.gui.widgets.tables import style_as_list

_PAGE = 200
_ROOT = QModelIndex()
Index = QModelIndex | QPersistentModelIndex


def progress_words(counts: RosterCounts) -> str:
    said = tr("Still to come: {to_come:,} of {listed:,}.", to_come=counts.to_come, listed=counts.listed)
    without_eyes = tr("Came without an eye to enrol: {count:,}.", count=counts.without_eyes)
    return f"{said} {without_eyes}" if counts.without_eyes else said


def fields_words(fields: dict[str, str]) -> str:
    return " · ".join(isolated(f"{title}: {value}") for title, value in fields.items())


class RosterModel(QAbstractTableModel):
    loaded = Signal()

    def __init__(self, bridge: StationBridge, parent: QTableView) -> None:
        super().__init__(parent)
        self.people: list[ListedPerson] = []
        self._bridge, self._text, self._to_come, self._more = bridge, "", False, False
        self._headings = tr("ID"), tr("Name"), tr("Status"), tr("Fields")
        self.job_key = f"roster {id(self)}"

    def search(self, text: str, to_come: bool) -> None:
        self._text, self._to_come = text, to_come
        self._load("")

    def show(self, people: list[ListedPerson], more: bool = False) -> None:
        self.beginResetModel()
        self.people, self._more = people, more
        self.endResetModel()
        self.loaded.emit()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.people)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._headings)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        is_heading = role == Qt.ItemDataRole.DisplayRole and orientation is Qt.Orientation.Horizontal
        return self._headings[section] if is_heading else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        one = self.people[index.row()]
        status = tr("Enrolled") if one.enrolled else tr("No eyes") if one.without_eyes else tr("To come")
        return (isolated(one.id), one.name, status, fields_words(one.fields))[index.column()]

    def canFetchMore(self, parent: Index) -> bool:
        return self._more

    def fetchMore(self, parent: Index) -> None:
        self._load(self.people[-1].id)

    def _load(self, after: str) -> None:
        roster, text, to_come, self._more = self._bridge.gallery.roster, self._text, self._to_come, False
        self._bridge.jobs.run(
            lambda: roster.search(text, to_come=to_come, after=after, limit=_PAGE),
            self._append if after else lambda page: self.show(page, len(page) == _PAGE),
            key=self.job_key,
        )

    def _append(self, page: list[ListedPerson]) -> None:
        if page:
            self.beginInsertRows(_ROOT, len(self.people), len(self.people) + len(page) - 1)
            self.people += page
            self._more = len(page) == _PAGE
            self.endInsertRows()


class RosterTable(QTableView):
    def __init__(self, bridge: StationBridge, with_fields: bool) -> None:
        super().__init__()
        style_as_list(self, tr("The list"))
        self.rows = RosterModel(bridge, self)
        self.setModel(self.rows)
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
        return self.rows.people[selected[0].row()] if selected else None
