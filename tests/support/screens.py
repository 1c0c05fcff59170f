"""A tour of every screen, and what can be read and what is cut off on each."""

import re
from pathlib import Path

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QListWidget,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QTableView,
    QWidget,
)

from irisdesk import Gallery
from irisdesk.gui.pages.setup.connecting import SourceDialog
from irisdesk.gui.pages.site.accounts import AccountsSection, PasswordDialog, RemoveAccountDialog
from irisdesk.gui.pages.site.bundles import BundlesSection
from irisdesk.gui.pages.site.cases.decisions import DIALOGS
from irisdesk.gui.pages.site.cases.queue import CasesSection
from irisdesk.gui.pages.site.log import AcceptBreakDialog
from irisdesk.gui.pages.site.page import SECTIONS
from irisdesk.gui.pages.site.roster import RosterSection
from irisdesk.gui.shell.sign_in import StartDialog, StepInDialog
from irisdesk.gui.shell.unlock import UnlockDialog
from irisdesk.gui.widgets.gauges import Gauge
from irisdesk.quality import MEASURES
from irisdesk.service import Right
from tests.support.eyes import LEFT, PASSPHRASE, seen
from tests.support.galleries import put_on_list

SUPERVISOR, PASSWORD = "سعاد", "a good password"
_DEEPEST_LAYOUT = 8
_PADDING = 18  # of a text box


def set_up_a_site(gallery):
    """Nothing that its users typed has a Latin letter, so any on screen is the program's own."""
    gallery = gallery.acting_as(SUPERVISOR)
    gallery.site.name_station("الشمال")
    gallery.enroll("007-1", LEFT, seen(1), name="ليلى")
    with Gallery.open("other.irisdb", PASSPHRASE, create=True, operator=SUPERVISOR) as other:
        other.site.name_station("الجنوب")
        other.enroll("008-2", LEFT, seen(1, take=1)), other.enroll("009-3", LEFT, seen(2))
        other.bundles.send("other.irisbundle", PASSPHRASE)
    gallery.bundles.receive("other.irisbundle", PASSPHRASE)
    gallery.terms.set_consent_text("نحفظ صور القزحية.")
    gallery.accounts.add(SUPERVISOR, "supervisor", PASSWORD)
    gallery.accounts.add("أمل", "operator", PASSWORD)
    Path("1.csv").write_text("رقم,اسم\n1,نور\n", encoding="utf-8")
    put_on_list(gallery, "id,name\n007-1,ليلى\n010-4,نور\n")
    return gallery.signed_in(SUPERVISOR, PASSWORD)


def tour(operator):
    """Gives a name and the window or dialog that is on show, for each screen in turn."""
    window, bridge = operator.window, operator.window.bridge

    def settled(name, widget=window):
        for _ in range(2):  # a job's result may start another
            done = []
            bridge.jobs.run(lambda: None, done.append)
            operator.until(lambda done=done: done)
        for _ in range(_DEEPEST_LAYOUT):  # each asks its parent for room in a later round
            QApplication.processEvents()
        return name, widget

    def shown(dialog):
        dialog.show()
        yield settled(type(dialog).__name__, dialog)
        dialog.reject()

    def opened_by(*buttons):
        for control in buttons:
            control.click()
            yield from shown(QApplication.activeModalWidget())

    for page in window.pages:
        window.open(page)
        yield settled(type(page).__name__)
    for kind in SECTIONS:
        window.site.open(kind)
        yield settled(kind.__name__)
    accounts = window.site.open(AccountsSection)
    yield from opened_by(accounts.add)
    for kind in (PasswordDialog, RemoveAccountDialog):
        yield from shown(kind(window, bridge, bridge.gallery, accounts.accounts[0]))
    bundles = window.site.open(BundlesSection)
    yield from opened_by(bundles.send, bundles.receive)
    yield from shown(window.site.open(RosterSection).import_file(Path("1.csv")))
    cases = window.site.open(CasesSection)
    operator.until(lambda: cases.dossier)
    dossier = cases.dossier
    for kind in DIALOGS.values():
        yield from shown(kind(window, bridge, bridge.gallery, dossier))
    yield from shown(AcceptBreakDialog(window, bridge, bridge.gallery, lambda: None))
    window.open(people := window.people)
    operator.until(people.card.correct.isEnabled)
    yield from opened_by(people.backup, people.restore, people.export, people.card.correct)
    path = bridge.gallery.path
    for dialog in (StepInDialog(window, bridge.gallery, Right.MANAGE), SourceDialog(window), StartDialog(path)):
        yield from shown(dialog)
    for file in (path, path.with_name("new.irisdb")):
        yield from shown(UnlockDialog(file))
    window.open(window.enrol)
    window._show_help()
    yield settled("Help")
    size = window.size()
    bridge.present(True)
    window.showNormal(), window.resize(size)  # the test's own screen is of no set size
    for page in (window.recognise, window.enrol, window.explain):
        window.open(page)
        yield settled(f"{type(page).__name__}, presenting")
    window.lock.lock()
    yield settled("Locked")


def _on_show(top):
    return [widget for widget in top.findChildren(QWidget) if widget.isVisible() and widget.window() is top]


def texts_in(top):
    """With tooltips, the names that a screen reader says, and every choice of a box."""
    for widget in _on_show(top):
        yield from (widget.toolTip(), widget.accessibleName())
        match widget:
            case QLabel() | QAbstractButton():
                yield widget.text()
            case QLineEdit():
                yield widget.placeholderText()
            case QComboBox():
                yield from map(widget.itemText, range(widget.count()))
            case QListWidget():
                yield from (widget.item(index).text() for index in range(widget.count()))
            case QTableView():
                model = widget.model()
                for column in range(model.columnCount()):
                    yield str(model.headerData(column, Qt.Orientation.Horizontal) or "")
                    yield from (str(model.index(row, column).data() or "") for row in range(model.rowCount()))


def clipped_in(top):
    """The texts that do not fit their own widget, or whose widget does not fit its parent."""
    for widget in _on_show(top):
        width_of = widget.fontMetrics().horizontalAdvance
        match widget:
            case QLabel() if widget.text() and widget.wordWrap():
                too_wide = max(map(width_of, re.split(r"[ \n/-]", widget.text())), default=0) > widget.width()
                if too_wide or widget.heightForWidth(widget.width()) > widget.height() or _overhangs(widget):
                    yield widget.text()
            case QLabel() | QAbstractButton() if widget.text():
                if widget.sizeHint().width() > widget.width() or _overhangs(widget):
                    yield widget.text()
            case QLineEdit() if not widget.text():
                if width_of(widget.placeholderText()) > widget.width() - _PADDING:
                    yield widget.placeholderText()
            case QComboBox():
                widget.initStyleOption(option := QStyleOptionComboBox())
                part = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, widget
                if width_of(widget.currentText()) > widget.style().subControlRect(*part).width():
                    yield widget.currentText()
            case QHeaderView() if widget.orientation() is Qt.Orientation.Horizontal:
                for column in range(widget.count()):
                    if not widget.isSectionHidden(column) and widget.sectionSizeHint(column) > widget.sectionSize(
                        column
                    ):
                        yield widget.model().headerData(column, Qt.Orientation.Horizontal)
            case Gauge():  # any measure that fails can take its place
                yield from (measure.label for measure in MEASURES.values() if not widget.has_room_for(measure))


def _overhangs(widget):
    """What scrolls may run past the bottom, but not past a side."""
    parent, scrolls = widget, False
    while not parent.isWindow():
        parent = parent.parentWidget()
        scrolls |= isinstance(parent.parentWidget(), QScrollArea)
        place = QRect(widget.mapTo(parent, widget.rect().topLeft()), widget.size())
        if place.left() < 0 or place.right() > parent.width() or (not scrolls and place.bottom() > parent.height()):
            return True
    return False
