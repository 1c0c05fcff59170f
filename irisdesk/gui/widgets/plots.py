"""A plot that follows the theme and stays where it is put."""

import pyqtgraph
from PySide6.QtCore import QEvent, QSize, Qt

from irisdesk.gui.widgets.controls import unmirrored
from irisdesk.gui.widgets.theme import colour


class Plot(pyqtgraph.PlotWidget):
    """Subclasses colour their items in `restyle`, and call it at the end of their own set-up."""

    def __init__(self, name: str) -> None:
        self._styled = False
        super().__init__(enableMenu=False)
        unmirrored(self).setAccessibleName(name)
        self.getPlotItem().setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # it follows the application
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumHeight(100)
        self.setMouseEnabled(False, False)
        self.hideButtons()

    def sizeHint(self) -> QSize:
        return QSize(300, 160)

    def restyle(self) -> None:
        self._styled = True
        self.setBackground(colour("card"))
        for side in ("left", "bottom"):
            self.getAxis(side).setPen(colour("line"))
            self.getAxis(side).setTextPen(colour("soft"))

    def changeEvent(self, event: QEvent) -> None:
        if self._styled and event.type() is QEvent.Type.StyleChange:
            self.restyle()
        super().changeEvent(event)
