"""Opens sessions and galleries for the window's background jobs."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QInputDialog, QLineEdit, QWidget

from irisdesk.exchange.inputs import encrypted_format
from irisdesk.gui.bridge import StationBridge


def passphrase_for(parent: QWidget, bridge: StationBridge, path: Path) -> Callable[[Path], str] | None:
    """The gallery's own files need no asking. None if the user declines."""
    gallery = bridge.gallery
    own = path.resolve() == gallery.file.path.resolve() or path.resolve().parent == gallery.recordings.folder
    if own or not encrypted_format(path):
        return lambda _: gallery.file.passphrase
    typed, given = QInputDialog.getText(
        parent, "Passphrase", "This file's passphrase; empty for the gallery's:", QLineEdit.EchoMode.Password
    )
    return (lambda _: typed or gallery.file.passphrase) if given else None
