"""Audits a folder, manifest, session or the gallery, and leads from each finding to its image."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QListWidget, QWidget

from irisdesk.auditing import Audit, Item, audit, write_audit
from irisdesk.auditing.items import TITLES
from irisdesk.auditing.report import picture_of, pictured
from irisdesk.exchange.inputs import Inputs
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.pages.audit.measures import AuditMeasures
from irisdesk.gui.widgets.controls import SIDE_WIDTH, Card, Label, button, check_box, choice, column, row, select
from irisdesk.gui.widgets.image_box import ImageBox
from irisdesk.gui.widgets.images import DisplayImage
from irisdesk.gui.widgets.opener import unlocker_for
from irisdesk.runtime.progress import Progress

_LISTED = 500
_LISTS = ("Findings", "Worst by this measure", "Capture again", "By operator, camera and day")
Line = tuple[str, Item | None]


class AuditPage(QWidget):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.audit: Audit | None = None
        self._title = ""
        self._lines: list[Line] = []
        self.summary = Label("Choose what to audit. Images are checked for quality, fakes and label errors.", "soft")
        self.measures, self.picture = AuditMeasures(), ImageBox("The chosen image")
        self.measures.chosen.connect(lambda _: self._list(_LISTS[1]))
        self.which = choice("List", [(name, name) for name in _LISTS], self._list)
        self.lines = QListWidget()
        self.lines.setAccessibleName("Images")
        self.lines.setUniformItemSizes(True)
        self.lines.currentRowChanged.connect(self._select)
        self.detail = Label()
        self.with_images = check_box("With eye images")
        self.save = button("Save report…", self._choose_folder, "primary", "Ctrl+S")
        sources = row(
            button("This gallery", lambda: self.run(bridge.gallery.path), keys="Ctrl+G"),
            button(
                "A folder…",
                lambda: self._run_chosen(QFileDialog.getExistingDirectory(self, "Audit a folder")),
                keys="Ctrl+O",
            ),
            button(
                "A manifest or session…",
                lambda: self._run_chosen(QFileDialog.getOpenFileName(self, "Audit a file")[0]),
                keys="Ctrl+Shift+O",
            ),
            None,
        )
        main = column(sources, self.summary, self.measures, self.which, self.lines, None)
        for part in (self.measures, self.lines):
            main.setStretchFactor(part, 100)
        side = Card(column(self.picture, self.detail, row(self.with_images, None, self.save)))
        side.setFixedWidth(SIDE_WIDTH)
        self.setLayout(row(Card(main), side, spacing=12))
        self._inputs: Inputs | None = None
        self._show(None)
        bridge.erased.connect(lambda: self._show(None))  # it may list them
        bridge.gallery_changed.connect(lambda: self.picture.display(None))

    def activate(self) -> None:
        self._bridge.station.rest()

    def run(self, path: Path) -> None:
        def done(result: Audit) -> None:
            self._inputs = inputs
            self._show(result, path.name)

        if unlocker := unlocker_for(self, self._bridge.station, path):
            policy, inputs = self._bridge.settings.policy, Inputs(unlocker)
            self._bridge.jobs.run_long(lambda progress: audit(inputs.labelled_set(path), policy, progress), done)

    def save_to(self, folder: Path) -> None:
        result, inputs, title, with_images = self.audit, self._inputs, self._title, self.with_images.isChecked()

        def work(_: Progress) -> None:
            if result and inputs:
                inputs.log_export(pictured(result) if with_images else (), "audit", operator)
                write_audit(result, folder, title, with_images)

        if result:
            operator = self._bridge.gallery.operator
            self._bridge.jobs.run_long(work, lambda _: self._bridge.notice.emit(f"Saved {folder / 'report.html'}."))

    def _run_chosen(self, name: str) -> None:
        if name:
            self.run(Path(name))

    def _choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, "Save the report in"):
            self.save_to(Path(name))

    def _show(self, result: Audit | None, title: str = "") -> None:
        self.audit, self._title = result, title
        for part in (self.measures, self.which, self.lines):
            part.setVisible(result is not None)
        self.save.setEnabled(result is not None)
        if result:
            self.summary.say(
                " ".join(
                    [
                        f"{title}: {result.usable:,} of {len(result.items):,} images usable; "
                        f"findings: {len(result.findings):,}.",
                        *result.notes,
                    ]
                )
            )
            self.measures.show_audit(result)
            self._list(_LISTS[0] if result.findings else _LISTS[1])

    def _list(self, which: str) -> None:
        if self.audit is None:
            return
        select(self.which, which)
        lines = _lines(self.audit, which, self.measures.measure.currentData())
        more: list[Line] = (
            [(f"{len(lines) - _LISTED:,} more are in the saved report.", None)] if len(lines) > _LISTED else []
        )
        self._lines = [*lines[:_LISTED], *more] or [("Nothing to list.", None)]
        self.lines.clear()
        self.lines.addItems([text for text, _ in self._lines])
        self.lines.setCurrentRow(0)

    def _select(self, index: int) -> None:
        item = self._lines[index][1] if 0 <= index < len(self._lines) else None
        self.detail.say(f"{item.entry.name}\n{item.verdict}" if item else "")
        self._bridge.jobs.run(partial(_picture, item), self.picture.display, key="audited")


def _picture(item: Item | None) -> DisplayImage | None:
    pixels = picture_of(item) if item else None
    return None if pixels is None else DisplayImage.of(pixels)


def _lines(result: Audit, which: str, measure: str) -> Sequence[Line]:
    if which == _LISTS[0]:
        by_name = {item.entry.name: item for item in result.items}
        return [
            (
                f"{TITLES[one.kind]} · {', '.join(one.subjects)} · {Path(one.paths[0]).name} · {one.detail}",
                by_name[one.paths[0]],
            )
            for one in result.findings
        ]
    if which == _LISTS[1]:
        return [(f"{item.value(measure):.1f} · {item.entry.name}", item) for item in result.outliers(measure, _LISTED)]
    if which == _LISTS[2]:
        return [
            (f"{item.entry.subject or item.entry.name} · {item.eye} eye · {item.verdict}", item)
            for item in result.recaptures()
        ]
    return [
        (
            f"{title} {one.name}: {one.usable:,} of {one.images:,} usable, "
            f"median score {one.median_score:.0f}. {one.commonest_fault}",
            None,
        )
        for title, shares in result.breakdowns.items()
        for one in shares
    ]
