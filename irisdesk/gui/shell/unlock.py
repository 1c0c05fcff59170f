"""Asks for an account's password, or for the gallery's passphrase unless the environment or the keyring has it."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtWidgets import QDialog, QProgressDialog

from irisdesk.core.errors import GalleryError, PassphraseError
from irisdesk.gallery.schema import GALLERY
from irisdesk.gui.jobs import Jobs
from irisdesk.gui.language import explained, tr, without_path, worded
from irisdesk.gui.shell.sign_in import StartDialog
from irisdesk.gui.widgets.controls import Label, button, check_box, column, row
from irisdesk.gui.widgets.task_dialog import as_sentence, secret_box
from irisdesk.runtime.progress import Progress, Step
from irisdesk.service import Gallery, has_accounts
from irisdesk.storage.passphrase import CANNOT_BE_RECOVERED, remember_passphrase, stored_passphrase


def unlock(path: Path) -> Gallery | None:
    """None if the user gives up."""
    if path.exists():
        GALLERY.require(path)
        if has_accounts(path):
            return _sign_in(path)
    if passphrase := stored_passphrase(path):
        gallery = Gallery.open(path, passphrase, create=True, progress=_in_a_dialog)
        if not has_accounts(path):
            return gallery
        gallery.close()  # its file of accounts was missing, and opening it has written that anew
        return _sign_in(path)
    dialog = UnlockDialog(path)
    if not dialog.exec() and dialog.gallery:
        dialog.gallery.close()
        return None
    return dialog.gallery


def _sign_in(path: Path) -> Gallery | None:
    dialog = StartDialog(path)
    dialog.exec()
    return dialog.gallery


def _in_a_dialog(steps: Iterable[Step], total: int, label: str) -> Iterable[Step]:
    if not total:
        return
    dialog = QProgressDialog(tr(label), tr("Quit"), 0, total)
    dialog.setModal(True)
    for done, step in enumerate(steps):
        dialog.setValue(done)
        if dialog.wasCanceled():
            raise GalleryError(tr("re-encoding was stopped; it resumes at the next start"))
        yield step
    dialog.close()


class UnlockDialog(QDialog):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.gallery: Gallery | None = None
        self._path, self._new = path, not path.exists()
        self._jobs = Jobs(self)
        self._jobs.failed.connect(self._refuse)
        self._jobs.progressed.connect(self._show_progress)
        self.finished.connect(self._jobs.close)
        self.passphrase = secret_box(tr("Passphrase"), tr("Passphrase"))
        self.repeat = secret_box(tr("Repeat the passphrase"), tr("The same again"))
        self.remember = check_box(tr("Remember it in the system keyring"))
        self.message = Label(worded(CANNOT_BE_RECOVERED) if self._new else "")
        self.open_button = button(tr("Create") if self._new else tr("Unlock"), self._open, "primary")
        title = Label(tr("Create your gallery") if self._new else tr("Unlock the gallery"), "title")
        layout = column(
            title,
            Label(str(path), "soft"),
            self.passphrase,
            self.repeat,
            self.remember,
            self.message,
            None,
            row(None, button(tr("Quit"), self.reject), self.open_button),
            spacing=12,
        )
        layout.setContentsMargins(24, 24, 24, 24)
        self.setLayout(layout)
        self.repeat.setVisible(self._new)
        self.open_button.setDefault(True)
        self.setWindowTitle("irisdesk")
        self.setMinimumSize(480, 340)

    def _open(self) -> None:
        if self.gallery is not None:
            self.accept()
            return
        passphrase, remember = self.passphrase.text(), self.remember.isChecked()
        if self._new and passphrase != self.repeat.text():
            self._refuse(tr("The two passphrases differ."))
            return

        def work(progress: Progress) -> str:
            self.gallery = Gallery.open(self._path, passphrase, create=self._new, progress=progress)
            try:
                if remember:
                    remember_passphrase(self._path, passphrase)
            except PassphraseError as error:
                fault = explained(error)
                return tr("The gallery is open, but {fault}. You will be asked for it next time.", fault=fault)
            return ""

        self.open_button.setEnabled(False)
        self._jobs.run_long(work, self._opened)

    def _show_progress(self, label: str, done: int, total: int) -> None:
        if label:
            self.message.say(
                tr("{task}: {share:.0%}. If you quit, it resumes next time.", task=tr(label), share=done / total)
            )

    def _opened(self, warning: str) -> None:
        if not warning:
            self.accept()
            return
        for part in (self.passphrase, self.repeat, self.remember):
            part.setEnabled(False)
        self.message.say(warning, "warn")
        self.open_button.setText(tr("Continue"))
        self.open_button.setEnabled(True)

    def _refuse(self, message: str) -> None:
        self.message.say(as_sentence(without_path(message, self._path)), "bad")
        self.open_button.setEnabled(True)
        self.passphrase.selectAll()
        self.passphrase.setFocus()
