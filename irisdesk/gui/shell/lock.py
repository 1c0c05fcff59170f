"""Locking the window: when nobody is at the desk, on a key, and when an account stops working."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QWindow
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.shell.sign_in import LockScreen
from irisdesk.service import Gallery
from irisdesk.station.standing import Standing

_INPUT = frozenset(
    (
        QEvent.Type.KeyPress,
        QEvent.Type.KeyRelease,  # the press of a shortcut never arrives
        QEvent.Type.MouseButtonPress,
        QEvent.Type.MouseMove,
        QEvent.Type.Wheel,
        QEvent.Type.TouchBegin,
    )
)
_REFUSED = frozenset((QEvent.Type.Shortcut, QEvent.Type.DragEnter, QEvent.Type.Drop))
_MS_A_MINUTE = 60_000


def _application() -> QApplication:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return application


class IdleTimer(QObject):
    """It watches whichever window has the focus. A filter on the whole application would see every repaint too."""

    idle = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.idle)
        _application().focusWindowChanged.connect(self._watch)

    def start(self, minutes: float) -> None:
        """With no minutes, it stops."""
        self._timer.stop()
        if minutes:
            self._timer.start(round(minutes * _MS_A_MINUTE))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT and self._timer.isActive():
            self._timer.start()
        return False

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)


class Guard(QObject):
    """While it is up, no shortcut or drop works, and the program shows no window but the one that it guards."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._put_away: list[QWidget] = []

    def put_up(self) -> None:
        _application().installEventFilter(self)
        self._clear_screen()

    def take_down(self, show_again: bool = True) -> None:
        _application().removeEventFilter(self)
        still_there = set(QApplication.topLevelWidgets())
        for window in self._put_away:
            if show_again and window in still_there:
                window.show()
        self._put_away.clear()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind is QEvent.Type.Show and isinstance(watched, QWidget) and self._is_in_the_way(watched):
            QTimer.singleShot(0, self, self._clear_screen)  # a dialog cannot be closed while it is opening
        return kind in _REFUSED

    def _is_in_the_way(self, widget: QWidget) -> bool:
        return widget.isWindow() and widget is not self._window

    def _clear_screen(self) -> None:
        for window in QApplication.topLevelWidgets():
            if not (window.isVisible() and self._is_in_the_way(window)):
                continue
            if isinstance(window, QDialog):
                window.reject()
            elif window.windowType() in (Qt.WindowType.Popup, Qt.WindowType.ToolTip):
                window.close()
            else:
                window.hide()
                self._put_away.append(window)


class WindowLock(QObject):
    """It stops the station's work and covers the `workplace`. Only a gallery with accounts can be locked."""

    locked = Signal()
    unlocked = Signal(bool)  # whether someone else has taken over

    def __init__(self, window: QWidget, bridge: StationBridge, workplace: QWidget) -> None:
        super().__init__(window)
        self._bridge, self._workplace = bridge, workplace
        self.is_locked = False
        self.screen, self.idle_timer, self._guard = LockScreen(bridge), IdleTimer(self), Guard(window)
        self.screen.hide()
        self.screen.admitted.connect(self._admit)
        self.idle_timer.idle.connect(self.lock)
        bridge.standing_changed.connect(self._follow_standing)
        bridge.closing.connect(self._close)
        self._follow_standing()

    def lock(self) -> None:
        bridge = self._bridge
        if self.is_locked or not (bridge.standing.has_accounts or bridge.standing.role is None):
            return
        self.is_locked = True
        self.idle_timer.start(0)
        self._workplace.hide()
        self._guard.put_up()
        bridge.station.lock()
        bridge.record(False)
        self.screen.show()
        self.screen.reset()
        self.locked.emit()

    def _admit(self, gallery: Gallery, standing: Standing) -> None:
        if is_another := gallery.operator != self._bridge.gallery.operator:
            self._bridge.station.leave_desk()
        self.is_locked = False
        self._guard.take_down()
        self._bridge.station.unlock()
        self._bridge.act_as(gallery, standing)
        self.screen.hide()
        self._workplace.show()
        self._follow_standing()
        self.unlocked.emit(is_another)

    def _follow_standing(self) -> None:
        standing = self._bridge.standing
        if standing.role is None:
            self.lock()
        elif not self.is_locked:
            self.idle_timer.start(standing.lock_minutes if standing.has_accounts else 0)

    def _close(self) -> None:
        self.idle_timer.start(0)
        self._guard.take_down(show_again=False)
        self.screen.close_down()
