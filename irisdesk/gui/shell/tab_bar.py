"""The top of the window: a tab for each page, and the buttons that serve them all."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QPushButton, QSizePolicy, QWidget

from irisdesk.gui.widgets import theme
from irisdesk.gui.widgets.controls import Label, row

_SPACING = 8


class TabBar(QFrame):
    """The name and the logo give way where the screen is narrow, or the language wordy."""

    def __init__(self, tabs: Iterable[QPushButton], buttons: Iterable[QWidget]) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self._logo, self._brand = Label(wrap=False), Label("irisdesk", "brand", wrap=False)
        self._logo.setPixmap(theme.icon().pixmap(26))
        group = QButtonGroup(self)
        for tab in tabs:
            tab.setCheckable(True)
            group.addButton(tab)
        self._needed = row(row(*group.buttons(), spacing=0), None, *buttons, spacing=6)
        layout = row(self._logo, self._brand, self._needed, spacing=_SPACING)
        layout.setContentsMargins(_SPACING, 0, _SPACING, 0)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._brand.hide()
        self._logo.hide()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            spare = self.width() - self._needed.sizeHint().width() - 2 * _SPACING
            for label in (self._logo, self._brand):
                spare -= label.sizeHint().width() + _SPACING
                label.setVisible(spare >= 0)
        return super().event(event)
