"""Tables of plain, read-only rows."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QTableView, QTableWidget, QTableWidgetItem

from irisdesk.gui.language import isolated


class _InOwnDirection(QStyledItemDelegate):
    def displayText(self, value: object, locale: QLocale | QLocale.Language) -> str:
        return isolated(super().displayText(value, locale))


def style_as_list(table: QTableView, name: str) -> None:
    table.setAccessibleName(name)
    table.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
    table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    for option in (table.setShowGrid, table.setWordWrap, table.setTabKeyNavigation):
        option(False)
    table.verticalHeader().hide()
    if table.isRightToLeft():
        table.setItemDelegate(_InOwnDirection(table))
    table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)


class TextTable(QTableWidget):
    """The columns in `wide` share the spare room."""

    def __init__(self, name: str, headings: Sequence[str], wide: Sequence[int] = (0,)) -> None:
        super().__init__(0, len(headings))
        style_as_list(self, name)
        self.setHorizontalHeaderLabels(list(headings))
        self.setTextElideMode(Qt.TextElideMode.ElideLeft)
        self.verticalHeader().setDefaultSectionSize(26)
        for index in range(len(headings)):
            mode = QHeaderView.ResizeMode.Stretch if index in wide else QHeaderView.ResizeMode.ResizeToContents
            self.horizontalHeader().setSectionResizeMode(index, mode)

    def fill(self, rows: Sequence[Sequence[str]]) -> None:
        self.setRowCount(0)
        self.setRowCount(len(rows))
        for number, cells in enumerate(rows):
            for index, text in enumerate(cells):
                self.setItem(number, index, QTableWidgetItem(text))
