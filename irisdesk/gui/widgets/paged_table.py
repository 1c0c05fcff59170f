"""A table of any length, read a page at a time and off the window's thread."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QTableView

from irisdesk.gui.jobs import Jobs
from irisdesk.gui.widgets.tables import style_as_list

PAGE = 200
_ROOT = QModelIndex()
Row = TypeVar("Row")
Index = QModelIndex | QPersistentModelIndex
Reader = Callable[[Row | None, int], list[Row]]  # the row to go on after, and how many to read


class PagedModel(QAbstractTableModel, Generic[Row]):
    def __init__(self, jobs: Jobs, headings: Sequence[str], cells: Callable[[Row], Sequence[str]]) -> None:
        super().__init__(jobs)
        self.rows: list[Row] = []
        self._jobs, self._headings, self._cells = jobs, headings, cells
        self._read: Reader[Row] = lambda after, limit: []
        self._more = self.is_same_list = False

    def load(self, read: Reader[Row], again: bool = False) -> None:
        """A list that is read `again` is read as far as it had been."""
        self._read, self._more, self.is_same_list = read, False, again
        limit = max(len(self.rows), PAGE) if again else PAGE
        self._jobs.run(lambda: read(None, limit), lambda rows: self._replace(rows, limit), key=str(id(self)))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._headings)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        is_heading = role == Qt.ItemDataRole.DisplayRole and orientation is Qt.Orientation.Horizontal
        return self._headings[section] if is_heading else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        return self._cells(self.rows[index.row()])[index.column()] if role == Qt.ItemDataRole.DisplayRole else None

    def canFetchMore(self, parent: Index) -> bool:
        return self._more

    def fetchMore(self, parent: Index) -> None:
        read, last, self._more = self._read, self.rows[-1], False
        self._jobs.run(lambda: read(last, PAGE), self._append, key=str(id(self)))

    def _replace(self, rows: list[Row], limit: int) -> None:
        self.beginResetModel()
        self.rows, self._more = rows, len(rows) == limit
        self.endResetModel()

    def _append(self, page: list[Row]) -> None:
        if page:
            self.beginInsertRows(_ROOT, len(self.rows), len(self.rows) + len(page) - 1)
            self.rows += page
            self._more = len(page) == PAGE
            self.endInsertRows()


class PagedTable(QTableView, Generic[Row]):
    """When it is read again, it stays where it was scrolled to, and on the row with the same `key`."""

    loaded = Signal()
    chosen = Signal(object)  # the row, or None if there is none

    def __init__(self, name: str, model: PagedModel[Row], key: Callable[[Row], Hashable]) -> None:
        super().__init__()
        style_as_list(self, name)
        self.setModel(model)
        self.horizontalHeader().setHighlightSections(False)
        self._model, self._key = model, key
        self._chosen_key: Hashable = None
        self._scrolled_to = 0
        self.selectionModel().currentRowChanged.connect(self._choose)
        model.modelAboutToBeReset.connect(self._note_place)
        model.modelReset.connect(self._go_back)

    def prefer(self, key: Hashable) -> None:
        """Choose this row once the table has been read again."""
        self._chosen_key = key

    def _note_place(self) -> None:
        self._scrolled_to = self.verticalScrollBar().value() if self._model.is_same_list else 0

    def _go_back(self) -> None:
        keys = [self._key(row) for row in self._model.rows]
        self.loaded.emit()
        if not keys:
            self.chosen.emit(None)
            return
        place = keys.index(self._chosen_key) if self._chosen_key in keys else min(self._scrolled_to, len(keys) - 1)
        self.setCurrentIndex(self._model.index(place, 0))  # right to left, `selectRow` can miss every column
        self.doItemsLayout()
        self.verticalScrollBar().setValue(self._scrolled_to)

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            row = self._model.rows[index.row()]
            self._chosen_key = self._key(row)
            self.chosen.emit(row)
