"""The top of the window: a tab for each page, and the buttons that serve them all."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QPushButton, QSizePolicy, QWidget

from irisdesk.gui.widgets import theme
from irisdesk.gui.widgets.controls import Label, key_hint, relabel, row

_SPACING = 8


class TabBar(QFrame):
    """The name, the logo and then the buttons' keys give way where the screen is narrow, or the language wordy."""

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
        self._buttons = [one for one in self.findChildren(QPushButton) if one not in group.buttons()]
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._brand.hide()
        self._logo.hide()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit()
        return super().event(event)

    def _fit(self) -> None:
        """It reckons with every key on show, so that hiding them cannot change its mind."""
        keyed = [one for one in self._buttons if one.isVisibleTo(self)]
        hidden = sum(one.fontMetrics().horizontalAdvance(key_hint(one)) for one in keyed if one.property("terse"))
        spare = self.width() - self._needed.sizeHint().width() - hidden - 2 * _SPACING
        for one in keyed:
            if bool(one.property("terse")) != (spare < 0):
                text = one.text().removesuffix(key_hint(one))
                one.setProperty("terse", spare < 0)
                relabel(one, text)
        for label in (self._logo, self._brand):
            spare -= label.sizeHint().width() + _SPACING
            label.setVisible(spare >= 0)
