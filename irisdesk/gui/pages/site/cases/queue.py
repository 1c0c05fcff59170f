"""The open cases, the chosen one's evidence, and what can be decided about it."""

from functools import partial

from PySide6.QtWidgets import QHeaderView

from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import tr, worded
from irisdesk.gui.pages.site.cases.decisions import DIALOGS, verb_for
from irisdesk.gui.pages.site.cases.evidence import Dossier, EvidenceView, read_dossier
from irisdesk.gui.pages.site.section import Section
from irisdesk.gui.shell.sign_in import allowed
from irisdesk.gui.widgets.controls import Label, button, column, panel, row
from irisdesk.gui.widgets.paged_table import PagedModel, PagedTable
from irisdesk.gui.widgets.task_dialog import as_sentence
from irisdesk.service import Right
from irisdesk.service.cases import Case, CaseDecision

_LIST_HEIGHT, _ROW_HEIGHT, _IDS_WIDTH = 138, 26, 240


class CasesSection(Section):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__(bridge)
        self.dossier: Dossier | None = None
        self.count = Label(role="title")
        self.model = PagedModel(bridge.jobs, (tr("Case"), tr("People")), _cells)
        self.table = PagedTable(tr("Open cases"), self.model, lambda case: case.id)
        self.table.setFixedHeight(_LIST_HEIGHT)
        self.table.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self.table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.table.horizontalHeader().resizeSection(1, _IDS_WIDTH)
        self.evidence = EvidenceView()
        self.buttons = {
            decision: button("", partial(self._decide, decision), "danger" if decision is CaseDecision.ERASE else "")
            for decision in CaseDecision
        }
        self._body = panel(column(self.table, self.evidence, row(*self.buttons.values(), None)))
        self._none = Label(
            tr(
                "Conflicts between stations, duplicates, exceptions and an audit's findings wait here for a supervisor."
            ),
            "soft",
        )
        layout = column(self.count, self._none, self._body, None)
        layout.setStretchFactor(self._body, 100)
        self.setLayout(layout)
        self._body.hide()
        self._show(None)
        self.table.chosen.connect(self._choose)
        self.table.loaded.connect(self._loaded)
        bridge.erased.connect(lambda: self._show(None))

    def refresh(self) -> None:
        cases = self._bridge.gallery.cases
        self.model.load(lambda last, _: [] if last else cases.open(), again=True)

    def _loaded(self) -> None:
        count = len(self.model.rows)
        self.count.say(tr("Cases to decide: {count:,}", count=count) if count else tr("There is nothing to decide"))
        self._body.setVisible(count > 0)
        self._none.setVisible(not count)

    def _choose(self, case: Case | None) -> None:
        if not (case and self.dossier and self.dossier.case == case):
            self._show(None)  # or a decision could be made on another case's evidence
        gallery = self._bridge.gallery
        self._bridge.jobs.run(lambda: read_dossier(gallery, case) if case else None, self._show, key="case")

    def _show(self, dossier: Dossier | None) -> None:
        self.dossier = dossier
        self.evidence.display(dossier)
        for decision, control in self.buttons.items():
            control.setVisible(dossier is not None and decision in dossier.case.decisions)
            if dossier:
                control.setText(tr("{action}…", action=verb_for(decision, dossier.case.kind)))
                control.setAccessibleName(control.text())

    def _decide(self, decision: CaseDecision) -> None:
        if (dossier := self.dossier) and (gallery := allowed(self, self._bridge, Right.DECIDE)):
            DIALOGS[decision](self, self._bridge, gallery, dossier).open()


def _cells(case: Case) -> tuple[str, str]:
    return as_sentence(worded(case.kind)), ", ".join(dict.fromkeys(case.subjects))
