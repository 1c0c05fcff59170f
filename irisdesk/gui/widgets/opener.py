"""Asks for the passphrase of a recording or gallery that is not the station's own, and who saves its pictures."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtWidgets import QInputDialog, QLineEdit, QWidget

from irisdesk.exchange.inputs import Inputs, encrypted_format
from irisdesk.formats.manifest import Entry
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import tr
from irisdesk.gui.shell.sign_in import allowed
from irisdesk.service import Gallery, Right, Unlocker
from irisdesk.station.service import Station


def unlocker_for(parent: QWidget, station: Station, path: Path) -> Unlocker | None:
    """None if the user declines."""
    if station.unlocker().is_own(path) or not encrypted_format(path):
        return station.unlocker()
    typed, given = QInputDialog.getText(
        parent, tr("Passphrase"), tr("This file's passphrase; empty for the gallery's:"), QLineEdit.EchoMode.Password
    )
    return station.unlocker(typed) if given else None


def exporter_for(parent: QWidget, bridge: StationBridge, inputs: Inputs, pictured: Iterable[Entry]) -> Gallery | None:
    """Whoever saves a report with these pictures. Those out of a gallery need the right to export."""
    return allowed(parent, bridge, Right.EXPORT) if any(map(inputs.gallery_of, pictured)) else bridge.gallery
