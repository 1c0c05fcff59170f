"""Audits a folder, manifest, recording or the gallery, and leads from each finding to its images."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QListWidget, QWidget

from irisdesk.auditing import Audit, Item, audit, write_audit
from irisdesk.auditing.filing import file_findings
from irisdesk.auditing.report import picture_of, pictured
from irisdesk.core.messages import Message
from irisdesk.exchange.inputs import Inputs
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import marked, tr, worded
from irisdesk.gui.pages.audit.lines import FINDINGS, LISTS, WORST, Line, Names, label_of, lines_of
from irisdesk.gui.pages.audit.measures import AuditMeasures
from irisdesk.gui.widgets.controls import Card, Label, button, check_box, choice, column, row, select
from irisdesk.gui.widgets.image_box import ImageBox
from irisdesk.gui.widgets.images import DisplayImage
from irisdesk.gui.widgets.opener import exporter_for, unlocker_for
from irisdesk.runtime.progress import Progress

_SIDE_WIDTH = 340
_WELCOME = marked("Choose what to audit. Images are checked for quality, fakes and label errors.")


class AuditPage(QWidget):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.audit: Audit | None = None
        self._inputs: Inputs | None = None
        self._title, self._erasures = "", 0
        self._names: Names = {}
        self._filed: Message | None = None
        self._lines: list[Line] = []
        self.summary, self.detail, self.measures = Label(), Label(), AuditMeasures(bridge)
        self.pictures = ImageBox(tr("The chosen image")), ImageBox(tr("The image that it is held against"))
        self.measures.chosen.connect(lambda _: self._list(WORST))
        self.measures.applied.connect(self._summarise)
        self.which = choice(tr("List"), [(tr(name), name) for name in LISTS], self._list)
        self.lines = QListWidget()
        self.lines.setAccessibleName(tr("Images"))
        self.lines.setUniformItemSizes(True)
        self.lines.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.lines.currentRowChanged.connect(self._select)
        self.with_images = check_box(tr("With eye images"))
        self.save = button(tr("Save report…"), self._choose_folder, "primary", "Ctrl+S")
        self._lay_out()
        self._show(None)
        bridge.erased.connect(self._forget)
        bridge.gallery_changed.connect(lambda: self._select(self.lines.currentRow()))

    def activate(self) -> None:
        self._bridge.station.rest()
        self.measures.reset()  # the limits may have been changed under Setup
        self._summarise()

    def run(self, path: Path) -> None:
        def work(inputs: Inputs, progress: Progress) -> tuple[Audit, Names, Message | None]:
            result, gallery = audit(inputs.labelled_set(path), policy, progress), inputs.gallery_at(path)
            return result, _names(result, inputs), file_findings(gallery, result.findings) if gallery else None

        def done(found: tuple[Audit, Names, Message | None]) -> None:
            if erasures == self._erasures:
                self._inputs, (result, self._names, self._filed) = inputs, found
                self._show(result, path.name)

        if unlocker := unlocker_for(self, self._bridge.station, path):
            policy, inputs, erasures = self._bridge.settings.policy, Inputs(unlocker), self._erasures
            self._bridge.jobs.run_long(partial(work, inputs), done)

    def save_to(self, folder: Path) -> None:
        result, inputs, title, with_images = self.audit, self._inputs, self._title, self.with_images.isChecked()
        if not (result and inputs):
            return
        shown = list(pictured(result)) if with_images else []

        def work(_: Progress) -> None:
            inputs.log_export(shown, "audit", by)
            write_audit(result, folder, title, with_images)

        if by := exporter_for(self, self._bridge, inputs, shown):
            saved = tr("Saved {path}.", path=folder / "report.html")
            self._bridge.jobs.run_long(work, lambda _: self._bridge.notice.emit(saved))

    def _lay_out(self) -> None:
        sources = row(
            button(tr("This gallery"), lambda: self.run(self._bridge.gallery.path), keys="Ctrl+G"),
            button(
                tr("A folder…"),
                lambda: self._run_chosen(QFileDialog.getExistingDirectory(self, tr("Audit a folder"))),
                keys="Ctrl+O",
            ),
            button(
                tr("A manifest or recording…"),
                lambda: self._run_chosen(QFileDialog.getOpenFileName(self, tr("Audit a file"))[0]),
                keys="Ctrl+Shift+O",
            ),
            None,
        )
        main = column(self.summary, self.measures, self.which, self.lines, None)
        for part in (self.measures, self.lines):
            main.setStretchFactor(part, 100)
        side = Card(column(*self.pictures, self.detail, self.with_images, self.save))
        side.setFixedWidth(_SIDE_WIDTH)
        whole = column(Card(sources, padding=10), row(Card(main), side))
        whole.setStretch(1, 1)
        self.setLayout(whole)

    def _run_chosen(self, name: str) -> None:
        if name:
            self.run(Path(name))

    def _choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("Save the report in")):
            self.save_to(Path(name))

    def _forget(self) -> None:
        """After an erasure, since an audit, even one still running, may name and picture that person."""
        self._erasures += 1
        self._names = {}
        self._show(None)

    def _show(self, result: Audit | None, title: str = "") -> None:
        self.audit, self._title = result, title
        for part in (self.measures, self.which, self.lines):
            part.setVisible(result is not None)
        self.save.setEnabled(result is not None)
        self.measures.show_audit(result)
        self._summarise()
        self._list(FINDINGS if result and result.findings else WORST)

    def _summarise(self) -> None:
        if (result := self.audit) is None:
            self.summary.say(tr(_WELCOME), "soft")
            return
        counts = tr(
            "{title}: {usable:,} of {images:,} images usable; findings: {findings:,}.",
            title=self._title,
            usable=result.usable,
            images=len(result.items),
            findings=len(result.findings),
        )
        changed = result.policy.limits != self._bridge.settings.policy.limits
        stale = [tr("The station's limits have changed since. Audit again to judge by them.")] if changed else []
        filed = [worded(self._filed)] if self._filed else []
        self.summary.say(" ".join([counts, *filed, *stale, *map(worded, result.notes)]), "warn" if changed else "")

    def _list(self, which: str) -> None:
        select(self.which, which)
        measure = self.measures.measure.currentData()
        self._lines = lines_of(self.audit, which, measure, self._names) if self.audit else [Line("")]
        self.lines.clear()
        self.lines.addItems([line.text for line in self._lines])
        self.lines.setCurrentRow(0)

    def _select(self, index: int) -> None:
        line = self._lines[index] if 0 <= index < len(self._lines) else Line("")
        self.detail.say(line.detail)
        self._display(Line(""), [])  # so that no picture stands beside another's name
        self._bridge.jobs.run(lambda: [*map(_picture, line.pictured)], partial(self._display, line), key="audited")

    def _display(self, line: Line, pictures: list[DisplayImage | None]) -> None:
        for box in self.pictures:
            box.display(None)
        for box, item, picture in zip(self.pictures, line.pictured, pictures, strict=False):
            box.display(picture, "" if picture else tr("Cannot be read"), "warn", label_of(item, self._names))
        if pictures or not self.audit:
            self.pictures[1].setVisible(len(pictures) > 1)


def _picture(item: Item) -> DisplayImage | None:
    return None if (pixels := picture_of(item)) is None else DisplayImage.of(pixels)


def _names(result: Audit, inputs: Inputs) -> Names:
    """From the manifest, or from the gallery that the images came out of."""
    names = {item.entry.subject: item.entry.person for item in result.items if item.entry.person}
    for subject, entry in {item.entry.subject: item.entry for item in result.items}.items():
        if subject and (gallery := inputs.gallery_of(entry)) and (person := gallery.people.find(subject)):
            names[subject] = person.name
    return names
