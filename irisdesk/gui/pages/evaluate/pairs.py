"""A table of image pairs beside the two pictures of the one selected."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from irisdesk.evaluation.inspection import Inspected, inspect_pair
from irisdesk.formats.manifest import Entry
from irisdesk.gui import naming
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import tr
from irisdesk.gui.widgets.controls import Label, column, row
from irisdesk.gui.widgets.image_box import ImageBox
from irisdesk.gui.widgets.images import DisplayImage
from irisdesk.gui.widgets.tables import TextTable
from irisdesk.quality import MEASURES

_TAG_LENGTH = 30


class PairBrowser(QWidget):
    def __init__(self, bridge: StationBridge, table: TextTable) -> None:
        super().__init__()
        self._bridge, self.table = bridge, table
        self._pairs: Sequence[Sequence[Entry]] = ()
        self.boxes = ImageBox(tr("First image of the pair")), ImageBox(tr("Second image of the pair"))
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
        self.table.setCurrentIndex(self.table.model().index(0, 0))

    def _select(self) -> None:
        if 0 <= self.table.currentRow() < len(self._pairs):
            pair = self._pairs[self.table.currentRow()]
            self._bridge.jobs.run(partial(_look_at, pair), partial(self._show, pair), key=self.table.accessibleName())

    def _show(self, pair: Sequence[Entry], seen: tuple[list[DisplayImage | None], str]) -> None:
        if pair not in self._pairs:
            return
        for box, entry, picture in zip(self.boxes, pair, seen[0], strict=True):
            name = naming.image(entry)
            tag = name if len(name) <= _TAG_LENGTH else "…" + name[-_TAG_LENGTH:]
            box.display(picture, "" if picture else tr("Cannot be read"), "warn", tag)
        self.difference.say(seen[1])


def _look_at(pair: Sequence[Entry]) -> tuple[list[DisplayImage | None], str]:
    inspected = inspect_pair(*pair)
    pictures = [DisplayImage.of(one.image, (one,)) if one else None for one in (inspected.first, inspected.second)]
    return pictures, _difference(inspected)


def _difference(inspected: Inspected) -> str:
    if inspected.roll is None:
        return tr("One of the images shows no iris.")
    changes = (
        tr("{measure} {change:+.1f}", measure=tr(MEASURES[name].label), change=change)
        for name, change in inspected.changes.items()
        if change is not None
    )
    return tr("Second against first: {changes} · Roll {roll:+.0f}°", changes=" · ".join(changes), roll=inspected.roll)
