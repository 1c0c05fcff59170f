"""A table of image pairs beside the two pictures of the one selected."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from irisdesk.evaluation.inspection import inspect_pair
from irisdesk.formats.manifest import Entry
from irisdesk.gui.desk import Desk
from irisdesk.gui.video import PictureBox
from irisdesk.gui.view import Picture
from irisdesk.gui.widgets import Label, column, row

_TAG_LENGTH = 30


class TextTable(QTableWidget):
    """Read-only rows of plain text. The columns in `wide` share the spare room."""

    def __init__(self, name: str, headings: Sequence[str], wide: Sequence[int] = (0,)) -> None:
        super().__init__(0, len(headings))
        self.setAccessibleName(name)
        self.setHorizontalHeaderLabels(list(headings))
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setTextElideMode(Qt.TextElideMode.ElideLeft)
        for option in (self.setShowGrid, self.setWordWrap, self.setTabKeyNavigation):
            option(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(26)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        for index in range(len(headings)):
            mode = QHeaderView.ResizeMode.Stretch if index in wide else QHeaderView.ResizeMode.ResizeToContents
            self.horizontalHeader().setSectionResizeMode(index, mode)

    def fill(self, rows: Sequence[Sequence[str]]) -> None:
        self.setRowCount(0)
        self.setRowCount(len(rows))
        for number, cells in enumerate(rows):
            for index, text in enumerate(cells):
                self.setItem(number, index, QTableWidgetItem(text))


class PairBrowser(QWidget):
    def __init__(self, desk: Desk, table: TextTable) -> None:
        super().__init__()
        self._desk, self.table = desk, table
        self._pairs: Sequence[Sequence[Entry]] = ()
        self.boxes = PictureBox("First image of the pair"), PictureBox("Second image of the pair")
        self.difference = Label(role="soft")
        pictures = column(row(*self.boxes), self.difference)
        pictures.setStretch(0, 1)
        layout = row(table, pictures, spacing=12)
        layout.setStretch(0, 4)
        layout.setStretch(1, 5)
        self.setLayout(layout)
        table.itemSelectionChanged.connect(self._select)

    def show_pairs(self, rows: Sequence[Sequence[str]], pairs: Sequence[Sequence[Entry]], absent: str) -> None:
        """`absent` says why, if there are no pairs to picture."""
        self._pairs = pairs
        self.table.fill(rows)
        self.difference.say("")
        for box in self.boxes:
            box.display(None, "" if pairs else absent, "soft")
        self.table.selectRow(0)

    def _select(self) -> None:
        if 0 <= self.table.currentRow() < len(self._pairs):
            pair = self._pairs[self.table.currentRow()]
            self._desk.jobs.run(partial(_look_at, pair), partial(self._show, pair), key=self.table.accessibleName())

    def _show(self, pair: Sequence[Entry], seen: tuple[list[Picture | None], str]) -> None:
        if pair not in self._pairs:
            return
        for box, entry, picture in zip(self.boxes, pair, seen[0], strict=True):
            tag = entry.name if len(entry.name) <= _TAG_LENGTH else f"…{entry.name[-_TAG_LENGTH:]}"
            box.display(picture, "" if picture else "Cannot be read", "warn", tag)
        self.difference.say(f"Second against first: {seen[1]}")


def _look_at(pair: Sequence[Entry]) -> tuple[list[Picture | None], str]:
    inspected = inspect_pair(*pair)
    pictures = [Picture.of(one.image, (one,)) if one else None for one in (inspected.first, inspected.second)]
    return pictures, inspected.in_words
