"""What F1 shows: a few words on the page in view, and its keys. It needs no connection."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QWidget

from irisdesk.gui.language import marked, tr
from irisdesk.gui.widgets.controls import Card, Label, button, column, panel, row, scrolling, section

RECOGNISE = (
    marked("Whoever looks into the camera is searched for. To check a claim instead, type the ID and press Enter."),
    marked("A name needs three frames that agree and a sign of life, such as a blink. Every answer is logged."),
    marked("The distance says how unlike two irises are: 0 is alike, and different eyes give about 0.44."),
    marked("A match needs a distance under the threshold, which tightens in a large gallery, and with each frame."),
    marked("If one eye matches two people, nobody is named. Look at both records under Gallery."),
    marked("If a real eye is called a fake, a textured contact lens may be the cause. Ask for it to be taken out."),
)
ENROL = (
    marked("Give the person's ID, record their consent and start. The station takes each eye when it is good enough."),
    marked("Where the site has a list, scan the person's barcode or type part of their name, and choose them."),
    marked("Check each picture, then accept it or take it again. An eye that cannot be shown can be marked missing."),
    marked("If an eye is already enrolled, both pictures are shown. Cancel, or give a reason and go on."),
    marked("Nothing about the person is stored until the last step, unless you are recording."),
)
GALLERY = (
    marked("Find a person by ID or name to see their eyes, correct their details or enrol them again."),
    marked("Click a heading to sort by it. A backup is encrypted, and an export is not."),
    marked("Erasing removes a person for good, with their recorded frames. Backups made earlier still hold them."),
)
REVIEW = (
    marked("Play back what was recorded, to see why a capture or a search went as it did."),
    marked("Recordings are encrypted, and are made only while Record is on."),
)
AUDIT = (
    marked("Check a gallery or a folder for poor images and wrong labels. Choose a finding to see its pictures."),
    marked("An audit changes no image and no record."),
)
EVALUATE = (
    marked("Measure how often the station errs on a set of labelled images."),
    marked("A false match takes two eyes for one. A miss, or false non-match, takes one eye for two."),
    marked("A small set cannot show a rare error, so read each rate with its interval."),
)
SETUP = (
    marked("Choose and test the camera, and set how strict the station is."),
    marked("A lower false match rate keeps more strangers out, and misses a few more of the right people."),
    marked("A challenge asks the eye to look aside or to answer a light, which a photograph or a video cannot do."),
)
EXPLAIN = (
    marked("This page shows how the eye at the camera is compared. Next and Back go through it a step at a time."),
    marked("The code has four layers, of which one is drawn. The count of differing bits is over all four."),
    marked("The distance comes from that count, and allows for how many bits there were and how sharp the images are."),
    marked(
        "Drag the threshold, or use the left and right arrow keys. Home puts it back. The station's own never moves."
    ),
    marked("Drop two image files on the window to compare them with no camera."),
    marked("An iris code can identify its owner. Showing or saving an enrolled one is logged as an export."),
)
SITE = (
    marked("The day's report counts enrolments, times and trouble, and marks rates that chance does not explain."),
    marked("Conflicts, duplicates and exceptions wait under Cases to decide, until a supervisor gives a reason."),
    marked("Send and receive carry people between stations in an encrypted file."),
    marked("Once there are accounts, the station starts at a sign-in and locks when nobody uses it."),
)
_WIDTH, _MARGIN = 620, 12


class HelpPanel(Card):
    """It lies over the page and holds the keyboard, so that Esc closes it and cancels nothing behind it."""

    def __init__(self, window: QWidget) -> None:
        super().__init__()
        self.setParent(window)
        self.title, self.text = Label(role="title"), Label()
        self.keys, self.actions_of_keys = Label(role="soft", wrap=False), Label(wrap=False)
        keys = QGridLayout()
        keys.addWidget(self.keys, 0, 0)
        keys.addWidget(self.actions_of_keys, 0, 1)
        keys.setColumnStretch(2, 1)
        keys.setHorizontalSpacing(20)
        keys.setContentsMargins(0, 0, 0, 0)
        self._area = scrolling(column(self.text, section(tr("Keys")), panel(keys), None, spacing=12))
        heading = row(self.title, button(tr("Close"), self.hide))
        heading.setStretchFactor(self.title, 1)
        self.setLayout(column(heading, self._area))
        self.setProperty("role", "help")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Help"))
        self.hide()

    def tell_of(self, page: str, paragraphs: tuple[str, ...]) -> None:
        """The keys are read from the buttons on show, so the list cannot go out of date."""
        window = self.window()
        keyed = [
            one for one in window.findChildren(QAbstractButton) if one.isVisible() and not one.shortcut().isEmpty()
        ]
        keyed.sort(key=lambda one: one.property("role") == "tab")
        self.title.say(tr("Help: {page}", page=page))
        self.text.say("\n\n".join(map(tr, paragraphs)))
        self.keys.say("\n".join(one.shortcut().toString(QKeySequence.SequenceFormat.NativeText) for one in keyed))
        self.actions_of_keys.say("\n".join(one.accessibleName() for one in keyed))
        self.fit()
        self.show()
        self.raise_()
        self.setFocus()

    def fit(self) -> None:
        room = self.window().rect().adjusted(_MARGIN, 5 * _MARGIN, -_MARGIN, -_MARGIN)
        self.setGeometry(room.center().x() - _WIDTH // 2, room.top(), _WIDTH, room.height())

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_F1):
            self.hide()
        else:
            self._area.verticalScrollBar().keyPressEvent(event)
            event.accept()
