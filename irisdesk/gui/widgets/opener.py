"""Asks for the passphrase of a recording or gallery that is not the station's own."""

from pathlib import Path

from PySide6.QtWidgets import QInputDialog, QLineEdit, QWidget

from irisdesk.exchange.inputs import encrypted_format
from irisdesk.gui.language import tr
from irisdesk.service import Unlocker
from irisdesk.station.service import Station


def unlocker_for(parent: QWidget, station: Station, path: Path) -> Unlocker | None:
    """None if the user declines."""
    if station.unlocker().is_own(path) or not encrypted_format(path):
        return station.unlocker()
    typed, given = QInputDialog.getText(
        parent, tr("Passphrase"), tr("This file's passphrase; empty for the gallery's:"), QLineEdit.EchoMode.Password
    )
    return station.unlocker(typed) if given else None
