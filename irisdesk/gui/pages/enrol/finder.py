"""Finding the next person on the site's list, by typing or with a barcode scanner."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from irisdesk.gallery.roster import ListedPerson
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import tr
from irisdesk.gui.widgets.controls import Label, button, column, panel, text_box
from irisdesk.gui.widgets.roster_table import RosterTable, progress_words


class Finder(QWidget):
    """The box keeps the focus throughout, so that a scan never lands in an ID or a name."""

    chosen = Signal(object)  # a listed person, or None for someone who is not on the list
    reopened = Signal()

    def __init__(self, bridge: StationBridge, go_on: Callable[[], object]) -> None:
        """`go_on` is what Enter does in an empty box."""
        super().__init__()
        self._bridge, self._go_on = bridge, go_on
        self.box = text_box(tr("Find a person on the list"), tr("Scan a barcode, or type an ID or a name"), self._enter)
        self.progress, self.message = Label(role="soft"), Label()
        self.table = RosterTable(bridge, with_fields=False)
        self.unlisted = button(tr("Someone who is not on the list"), lambda: self.chosen.emit(None), keys="Ctrl+N")
        self.results = panel(column(self.progress, self.message, self.table, self.unlisted))
        self.setLayout(column(self.box, self.results))
        self.setFocusProxy(self.box)
        self.message.hide()
        self.box.textEdited.connect(self._type)
        self.table.clicked.connect(self._pick)
        self.table.activated.connect(self._pick)
        QShortcut(QKeySequence("Down"), self.box, self._go_down, context=Qt.ShortcutContext.WidgetShortcut)

    def refresh(self) -> None:
        self._search()
        counts = self._bridge.gallery.roster.counts
        self._bridge.jobs.run(counts, lambda found: self.progress.say(progress_words(found)), key="roster counts")

    def clear(self) -> None:
        self.box.clear()
        self._say("")

    def _type(self) -> None:
        self.reopened.emit()
        self._say("")
        self._search()

    def _search(self) -> None:
        """A search covers those who are enrolled too, so that a second visit is seen for what it is."""
        self.table.listed.search(self.box.text(), to_come=not self.box.text().strip())

    def _enter(self) -> None:
        code, roster = self.box.text().strip(), self._bridge.gallery.roster
        if code:
            self.box.selectAll()  # the next scan takes its place
            self._bridge.jobs.run(lambda: roster.scanned(code), lambda found: self._answer(code, found), key="scan")
        else:
            self._go_on()

    def _answer(self, code: str, found: list[ListedPerson]) -> None:
        """Only a whole ID or field chooses somebody. Part of one could be a barcode that is not on the list."""
        if code != self.box.text().strip():
            return
        if len(found) == 1:
            self._choose(found[0])
        elif found:
            self.table.listed.show(found)
            self._say(tr("Several people have {code}. Choose the right one.", code=code))
        else:
            self._say(tr("Nobody on the list has exactly {code}. Choose below, or search again.", code=code))

    def _go_down(self) -> None:
        if self.table.isVisible() and self.table.listed.rows:
            self.table.setFocus()
            self.table.setCurrentIndex(self.table.model().index(0, 0))

    def _pick(self, index: QModelIndex) -> None:
        self._choose(self.table.listed.rows[index.row()])

    def _choose(self, person: ListedPerson) -> None:
        if person.enrolled:
            self.table.listed.show([person])
            self._say(tr("{subject} is already enrolled.", subject=person.id))
        else:
            self.chosen.emit(person)
        self.box.setFocus()
        self.box.selectAll()

    def _say(self, text: str) -> None:
        self.message.say(text, "warn")
        self.message.setVisible(bool(text))
