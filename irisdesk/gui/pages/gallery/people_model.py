"""The gallery's people as a table that loads a page at a time."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal

from irisdesk.gallery import Subject
from irisdesk.gui.bridge import StationBridge

_PAGE = 200
_HEADINGS = ("ID", "Name", "Eyes", "Enrolled", "Operator")
_ROOT = QModelIndex()
Index = QModelIndex | QPersistentModelIndex


class PeopleModel(QAbstractTableModel):
    loaded = Signal()

    def __init__(self, bridge: StationBridge) -> None:
        super().__init__(bridge)
        self.people: list[Subject] = []
        self._bridge, self._text, self._more = bridge, "", False

    def search(self, text: str) -> None:
        self._text = text
        self._load("")

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.people)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(_HEADINGS)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        return (
            _HEADINGS[section]
            if role == Qt.ItemDataRole.DisplayRole and orientation is Qt.Orientation.Horizontal
            else None
        )

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        person = self.people[index.row()]
        return (person.id, person.name, ", ".join(person.eyes), person.enrolled_at[:10], person.operator)[
            index.column()
        ]

    def canFetchMore(self, parent: Index) -> bool:
        return self._more

    def fetchMore(self, parent: Index) -> None:
        self._load(self.people[-1].id)

    def _load(self, after: str) -> None:
        people, text, self._more = self._bridge.gallery.people, self._text, False
        self._bridge.jobs.run(
            lambda: people.search(text, after=after, limit=_PAGE),
            self._append if after else self._replace,
            key="people",
        )

    def _replace(self, page: list[Subject]) -> None:
        self.beginResetModel()
        self.people, self._more = page, len(page) == _PAGE
        self.endResetModel()
        self.loaded.emit()

    def _append(self, page: list[Subject]) -> None:
        if page:
            self.beginInsertRows(_ROOT, len(self.people), len(self.people) + len(page) - 1)
            self.people += page
            self._more = len(page) == _PAGE
            self.endInsertRows()
