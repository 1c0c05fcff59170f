"""What the parts of the Site tab have in common."""

from PySide6.QtWidgets import QWidget

from irisdesk.gui.bridge import StationBridge


class Section(QWidget):
    """One self-contained part of the Site tab. It is made when it is first opened, and shown in a card."""

    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge = bridge

    def refresh(self) -> None:
        """Read the gallery again. It is called on opening, and on show whenever the gallery or operator changes."""
