"""The window: a bar of tabs, the live panel, and the page beside it."""

from functools import cached_property, partial
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from irisdesk.cameras import Camera
from irisdesk.gallery import Subject
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import marked, tr
from irisdesk.gui.live.liveness_strip import ScreenLight
from irisdesk.gui.live.panel import LivePanel
from irisdesk.gui.pages.enrol.page import EnrolPage
from irisdesk.gui.pages.recognise.page import RecognisePage
from irisdesk.gui.pages.setup.page import SetupPage
from irisdesk.gui.shell import help as help_on
from irisdesk.gui.shell.lock import WindowLock
from irisdesk.gui.shell.status_bar import StatusBar
from irisdesk.gui.shell.tab_bar import TabBar
from irisdesk.gui.shell.volunteer import VolunteerEraser
from irisdesk.gui.widgets import theme
from irisdesk.gui.widgets.controls import SIDE_WIDTH, agrees, button, column, ignore_wheel_in, panel, relabel, row
from irisdesk.gui.widgets.images import LiveView
from irisdesk.service import Gallery, Right

if TYPE_CHECKING:
    from irisdesk.gui.pages.audit.page import AuditPage
    from irisdesk.gui.pages.evaluate.page import EvaluatePage
    from irisdesk.gui.pages.explain.page import ExplainPage
    from irisdesk.gui.pages.gallery.page import GalleryPage
    from irisdesk.gui.pages.review.page import ReviewPage
    from irisdesk.gui.pages.site.page import SitePage

Page: TypeAlias = """(
    RecognisePage | EnrolPage | GalleryPage | ReviewPage | AuditPage | EvaluatePage | SetupPage | ExplainPage | SitePage
)"""
Made = TypeVar("Made", bound=Page)
# By the window's attribute that holds each page: its title, its keys and its help.
_TABS = {
    "recognise": (marked("Recognise"), "Ctrl+1", help_on.RECOGNISE),
    "enrol": (marked("Enrol"), "Ctrl+2", help_on.ENROL),
    "people": (marked("Gallery"), "Ctrl+3", help_on.GALLERY),
    "review": (marked("Review"), "Ctrl+4", help_on.REVIEW),
    "audit": (marked("Audit"), "Ctrl+5", help_on.AUDIT),
    "evaluate": (marked("Evaluate"), "Ctrl+6", help_on.EVALUATE),
    "setup": (marked("Setup"), "Ctrl+7", help_on.SETUP),
    "explain": (marked("Explain"), "Ctrl+8", help_on.EXPLAIN),
    "site": (marked("Site"), "Ctrl+9", help_on.SITE),
}
_DEMO_TITLE = marked("irisdesk demo: the gallery is thrown away on closing")
_UNSAVED = marked("The enrolment in progress is not saved. Close anyway?")
_USUAL_SIZE, _SMALLEST_SIZE = (1320, 820), (1000, 660)
_SIDE_SHARE, _LEAST_SIDE_WIDTH = 0.4, 400


class Window(QMainWindow):
    def __init__(self, gallery: Gallery, settings_path: Path | None, camera: Camera | None) -> None:
        """Without settings it is the demo. Without a camera it uses the one remembered, or else one that it finds."""
        super().__init__()
        self.bridge = bridge = StationBridge(self, gallery, settings_path)
        theme.apply(bridge.settings.theme)
        self.live = LivePanel(bridge)
        self.recognise, self.enrol = RecognisePage(bridge), EnrolPage(bridge, self.live)
        self.setup = SetupPage(bridge, self.live)
        self._names: dict[Page, str] = {self.recognise: "recognise", self.enrol: "enrol", self.setup: "setup"}
        self._beside_video = (self.recognise, self.enrol, self.setup)
        self.light = ScreenLight(self)
        self.record = button(tr("Record"), lambda: bridge.record(self.record.isChecked()), keys="F9")
        self.record.setCheckable(True)
        self.status, self.eraser = StatusBar(bridge), VolunteerEraser(bridge)
        self.presenter = button(tr("Present"), lambda: bridge.present(not bridge.presenting), keys="F11")
        self.help, self._help_button = help_on.HelpPanel(self), button(tr("Help"), self._show_help, keys="F1")
        self.tabs = {
            name: button(tr(title), partial(self._open_tab, name), "tab", keys)
            for name, (title, keys, _) in _TABS.items()
        }
        self._lay_out()
        ignore_wheel_in(self)

        self.setWindowTitle(tr(_DEMO_TITLE) if bridge.is_demo else f"irisdesk: {gallery.path.name}")
        self.setAcceptDrops(True)
        self.setMinimumSize(*_SMALLEST_SIZE)  # or a wrapped label could push the window off the screen
        available = self.screen().availableSize()
        self.resize(min(_USUAL_SIZE[0], available.width()), min(_USUAL_SIZE[1], available.height() - 40))
        bridge.recording_changed.connect(self._show_recording)
        bridge.view_ready.connect(self._light_up)
        bridge.presenting_changed.connect(self._present)
        bridge.standing_changed.connect(self._offer_tabs)
        self.status.lock_asked.connect(self.lock.lock)
        self.lock.locked.connect(self._put_away)
        self.lock.unlocked.connect(self._resume)
        bridge.station.start_camera(camera)
        self.setup.camera.look()
        bridge.jobs.run_long(gallery.matcher.load_index)
        self.open(self.recognise if bridge.may(Right.ENROL) else self.site)
        self._offer_tabs()

    # These pages are imported and made when they are first asked for, so that they do not delay the video.

    @cached_property
    def people(self) -> "GalleryPage":
        from irisdesk.gui.pages.gallery.page import GalleryPage

        return self._added("people", GalleryPage(self.bridge, self._re_enrol))

    @cached_property
    def review(self) -> "ReviewPage":
        from irisdesk.gui.pages.review.page import ReviewPage

        page = ReviewPage(self.bridge)
        page.replaying.connect(partial(self.open, self.recognise))
        return self._added("review", page)

    @cached_property
    def audit(self) -> "AuditPage":
        from irisdesk.gui.pages.audit.page import AuditPage

        return self._added("audit", AuditPage(self.bridge))

    @cached_property
    def evaluate(self) -> "EvaluatePage":
        from irisdesk.gui.pages.evaluate.page import EvaluatePage

        return self._added("evaluate", EvaluatePage(self.bridge))

    @cached_property
    def explain(self) -> "ExplainPage":
        from irisdesk.gui.pages.explain.page import ExplainPage

        return self._added("explain", ExplainPage(self.bridge))

    @cached_property
    def site(self) -> "SitePage":
        from irisdesk.gui.pages.site.page import SitePage

        return self._added("site", SitePage(self.bridge))

    @property
    def pages(self) -> list[Page]:
        """In the order of their tabs. It makes them all."""
        return [getattr(self, name) for name in _TABS]

    def open(self, page: Page) -> None:
        self._page = page
        if self.lock.is_locked:
            return
        for other in self._names:
            other.hide()
        self.help.hide()
        self.light.shine(0)
        self.bridge.pipeline.on_show = page in self._beside_video or self._names[page] == "explain"
        self.live.setVisible(page in self._beside_video)
        self.live.instruct("")
        self.live.hold(None)
        page.show()
        self.tabs[self._names[page]].setChecked(True)
        self.setFocus()
        page.activate()

    def closeEvent(self, event: QCloseEvent) -> None:
        # Only the user's own click asks; a signal must not wait for an answer.
        unsaved = event.spontaneous() and (self.enrol.state.shots or self.enrol.state.shot)
        if unsaved and not self.lock.is_locked and not agrees(self, tr(_UNSAVED)):
            event.ignore()
            return
        self.bridge.close()
        super().closeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files_in(event):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would have the file manager delete them
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := _files_in(event):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            if self.explain.isHidden():
                self.open(self.explain)
            if self.explain.isVisible():  # a locked window opens nothing
                self.explain.compare_files(paths)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.help.fit()
        self._share_width()
        super().resizeEvent(event)

    def _open_tab(self, name: str) -> None:
        self.open(getattr(self, name))

    def _added(self, name: str, page: Made) -> Made:
        self._names[page] = name
        page.hide()
        self._body.addWidget(page)
        ignore_wheel_in(page)
        return page

    def _share_width(self) -> None:
        width = max(round(_SIDE_SHARE * self.width()), _LEAST_SIDE_WIDTH)
        for page in self._beside_video:
            page.setFixedWidth(width if self.bridge.presenting else min(width, SIDE_WIDTH))

    def _lay_out(self) -> None:
        self._bar = TabBar(self.tabs.values(), (self.eraser, self.record, self.presenter, self._help_button))
        self._body = body = row(self.live, *self._beside_video, spacing=12)
        body.setContentsMargins(12, 12, 12, 0)
        whole = column(self._bar, body, self.status, spacing=0)
        whole.setStretchFactor(body, 1)
        workplace = panel(whole)
        self.lock = WindowLock(self, self.bridge, workplace)
        self.setCentralWidget(panel(column(workplace, self.lock.screen)))
        self.eraser.hide()

    def _offer_tabs(self) -> None:
        """Those that suit the audience, the gallery and the role of whoever is signed in."""
        bridge, may_enrol = self.bridge, self.bridge.may(Right.ENROL)
        for name, tab in self.tabs.items():
            is_public = name in ("recognise", "enrol", "explain")
            tab.setVisible((is_public or not bridge.presenting) and (name != "site" or bridge.standing.is_site))
        for control in (self.tabs["recognise"], self.tabs["enrol"], self.record):
            control.setEnabled(may_enrol)
        self.presenter.setEnabled(may_enrol or bridge.presenting)
        if (tab := self.tabs[self._names[self._page]]).isHidden() or not tab.isEnabled():
            self.open(self.recognise if may_enrol else self.explain if bridge.presenting else self.site)

    def _put_away(self) -> None:
        for part in (*self._names, self.help):
            part.hide()
        self.light.shine(0)

    def _resume(self, is_another: bool) -> None:
        if is_another:
            self.enrol.form.reset()
            self.status.message.clear()
        self.open(self._page)

    def _light_up(self, view: LiveView) -> None:
        is_explaining = self._names[self._page] == "explain" and self.explain.isVisible()
        is_live = self.live.isVisible() or (is_explaining and not self.explain.is_frozen)
        self.light.shine(view.analysed.liveness_of(view.analysed.best).screen_light if is_live else 0)

    def _show_help(self) -> None:
        if self.help.isVisible():
            self.help.hide()
        else:
            title, _, paragraphs = _TABS[self._names[self._page]]
            self.help.tell_of(tr(title), paragraphs)

    def _show_recording(self) -> None:
        recording = self.bridge.station.is_recording
        self.record.setChecked(recording)
        relabel(self.record, tr("● Recording") if recording else tr("Record"))

    def _re_enrol(self, person: Subject) -> None:
        self.open(self.enrol)
        self.enrol.re_enrol(person)

    def _present(self) -> None:
        presenting = self.bridge.presenting
        self.eraser.setVisible(presenting)
        relabel(self.presenter, tr("Stop presenting") if presenting else tr("Present"))
        self.status.message.clear()
        self._share_width()
        larger = (files("irisdesk") / "resources" / "presenting.qss").read_text() if presenting else ""
        for widget in (self.recognise, self.enrol, self.live.video, self.live.liveness, self.status.message):
            widget.setStyleSheet(larger)
        self.live.gauges.setVisible(not presenting)  # too small for a hall, and the video needs their room
        self._offer_tabs()
        if presenting:
            self.showFullScreen()
        else:
            self.showNormal()


def _files_in(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
