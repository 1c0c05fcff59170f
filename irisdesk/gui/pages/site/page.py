"""A list of sections, and the chosen one beside it."""

from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QStackedLayout, QWidget

from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import marked, tr
from irisdesk.gui.pages.site.accounts import AccountsSection
from irisdesk.gui.pages.site.bundles import BundlesSection
from irisdesk.gui.pages.site.cases.queue import CasesSection
from irisdesk.gui.pages.site.log import LogSection
from irisdesk.gui.pages.site.report import ReportSection
from irisdesk.gui.pages.site.roster import RosterSection
from irisdesk.gui.pages.site.section import Section
from irisdesk.gui.pages.site.terms import ConsentSection, RetentionSection
from irisdesk.gui.widgets.controls import Card, row

Kind = TypeVar("Kind", bound=Section)
_LIST_WIDTH = 176
# In the order of a site's day.
SECTIONS: dict[type[Section], str] = {
    ReportSection: marked("Day's report"),
    CasesSection: marked("Cases to decide"),
    RosterSection: marked("The list"),
    BundlesSection: marked("Send and receive"),
    LogSection: marked("Log"),
    ConsentSection: marked("Consent text"),
    RetentionSection: marked("Retention"),
    AccountsSection: marked("Station and accounts"),
}


class SitePage(QWidget):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._made: dict[type[Section], Section] = {}
        self._stack = QStackedLayout()
        self.titles = QListWidget()
        self.titles.setProperty("role", "sections")
        self.titles.setAccessibleName(tr("Sections"))
        self.titles.setFixedWidth(_LIST_WIDTH)
        self.titles.setWordWrap(True)
        self.titles.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.titles.addItems([tr(title) for title in SECTIONS.values()])
        self.titles.setCurrentRow(0)
        self.titles.currentRowChanged.connect(self._refresh)
        self.setLayout(row(self.titles, Card(self._stack), spacing=12))
        bridge.gallery_changed.connect(self._refresh)
        bridge.operator_changed.connect(self._refresh)

    def activate(self) -> None:
        self._bridge.station.rest()
        self._refresh()

    def open(self, kind: type[Kind]) -> Kind:
        self.titles.setCurrentRow(list(SECTIONS).index(kind))
        return self._section(kind)

    def _section(self, kind: type[Kind]) -> Kind:
        if kind not in self._made:
            self._made[kind] = kind(self._bridge)
            self._stack.addWidget(self._made[kind])
        section = self._made[kind]
        assert isinstance(section, kind)
        return section

    def _refresh(self) -> None:
        if self.isVisibleTo(self.window()):
            section = self._section(list(SECTIONS)[self.titles.currentRow()])
            self._stack.setCurrentWidget(section)
            section.refresh()
