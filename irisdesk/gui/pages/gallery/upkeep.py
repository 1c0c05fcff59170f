"""Backing up, restoring and exporting, each as a dialog."""

from datetime import date
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from irisdesk.exchange.exporting import Export
from irisdesk.exchange.output import Output
from irisdesk.formats.entries import some_of
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import marked, tr
from irisdesk.gui.widgets.controls import Label, check_box, choice, form
from irisdesk.gui.widgets.task_dialog import PathField, TaskDialog, secret_box
from irisdesk.runtime.progress import Progress
from irisdesk.service import Gallery, Restored

_FORMATS = (
    (marked("ISO/IEC 19794-6 records"), Output(".iso")),
    (marked("ANSI/NIST records"), Output(".an2")),
    (marked("PNG images"), Output(".png")),
    (marked("Records for MOSIP"), Output.chosen(".iso", None, None, "mosip", False)),
)


class BackupDialog(TaskDialog):
    def __init__(self, parent: QWidget, bridge: StationBridge, gallery: Gallery) -> None:
        super().__init__(parent, bridge.jobs, tr("Back up the gallery"), tr("Back up"))
        self._bridge, self._gallery = bridge, gallery
        suggested = str(Path.home() / f"{gallery.path.stem}-{date.today()}.irisdb")
        self.file = PathField(
            tr("File"), lambda parent: QFileDialog.getSaveFileName(parent, self.title.text(), suggested)[0], suggested
        )
        about = tr(
            "The copy is encrypted under the gallery's passphrase, and has no recordings. Keep it on another disk."
        )
        self.ask(Label(about, "soft"), form((tr("File"), self.file)))

    def submit(self) -> None:
        path, gallery, notice = self.file.path, self._gallery, self._bridge.notice
        self.run_long(
            lambda _: gallery.upkeep.backup(path), lambda _: notice.emit(tr("✓ Backed up to {file}.", file=path))
        )


class RestoreDialog(TaskDialog):
    def __init__(self, parent: QWidget, bridge: StationBridge, gallery: Gallery) -> None:
        super().__init__(parent, bridge.jobs, tr("Restore a backup"), tr("Restore"))
        self._bridge, self._gallery = bridge, gallery
        self.file = PathField(tr("File"), lambda parent: QFileDialog.getOpenFileName(parent, self.title.text())[0])
        self.passphrase = secret_box(tr("Passphrase"), tr("Only if it has changed since the backup"))
        self.discard_newer = check_box(tr("Give up what the backup lacks (--discard-newer)"))
        about = tr("The gallery's people become those of the backup. The log is kept, and erased people stay erased.")
        questions = form((tr("File"), self.file), (tr("Passphrase"), self.passphrase))
        self.ask(Label(about, "soft"), questions, self.discard_newer)

    def submit(self) -> None:
        path, passphrase, discard_newer = self.file.path, self.passphrase.text(), self.discard_newer.isChecked()
        upkeep = self._gallery.upkeep
        self.run_long(lambda _: upkeep.restore(path, passphrase or None, discard_newer=discard_newer), self._restored)

    def _restored(self, done: Restored) -> None:
        lines = [tr("✓ The backup is restored.")]
        if done.still_erased:
            lines.append(tr("Left out, since they were erased: {people}.", people=some_of(done.still_erased)))
        if done.given_up:
            lines.append(tr("Changes since the backup are undone for: {people}.", people=some_of(done.given_up)))
        if not done.erasures_kept:
            lines.append(tr("There is no log of the time since. If anyone was erased in it, erase them again."))
        self._bridge.notice.emit(" ".join(lines))
        self._bridge.gallery_changed.emit()


class ExportDialog(TaskDialog):
    def __init__(self, parent: QWidget, bridge: StationBridge, gallery: Gallery, selected: str) -> None:
        """`selected` is the ID of the person on show, if there is one."""
        super().__init__(parent, bridge.jobs, tr("Export images"), tr("Export"))
        self._bridge, self._gallery = bridge, gallery
        one = [(tr("Only {subject}", subject=selected), selected)] if selected else []
        self.who = choice(tr("People"), [(tr("Everyone"), ""), *one])
        self.format = choice(tr("Format"), [(tr(name), None) for name, _ in _FORMATS])
        self.folder = PathField(
            tr("Folder"), lambda parent: QFileDialog.getExistingDirectory(parent, self.title.text())
        )
        self.folder.box.setPlaceholderText(tr("A new or empty one"))
        warning = Label()
        warning.say(
            tr("Images, names and consent are written without encryption. Erasing does not reach them."), "warn"
        )
        self.ask(warning, form((tr("People"), self.who), (tr("Format"), self.format), (tr("Folder"), self.folder)))

    def submit(self) -> None:
        folder, subject, gallery = self.folder.path, self.who.currentData(), self._gallery
        output = _FORMATS[self.format.currentIndex()][1]

        def work(progress: Progress) -> str:
            export = Export(gallery, [subject] if subject else [], folder, output)
            written = sum(1 for _ in export.write(progress))
            lines = [tr("✓ Images written to {folder}: {count:,}.", folder=folder, count=written)]
            for reason, images in export.left_out.items():
                lines.append(tr("Images left out: {count:,} ({reason}).", count=len(images), reason=reason))
            if export.eyes_without_images:
                lines.append(tr("Eyes that have no images: {count:,}.", count=export.eyes_without_images))
            return " ".join(lines)

        self.run_long(work, self._bridge.notice.emit)
