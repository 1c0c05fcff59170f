"""A stored person's two eyes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from irisdesk.core.eyes import Eye
from irisdesk.gallery import EnrolledEye
from irisdesk.gui.language import tr
from irisdesk.gui.pages.gallery.words import side_name
from irisdesk.gui.widgets.controls import Label, column, row, unmirrored
from irisdesk.gui.widgets.image_box import ImageBox
from irisdesk.gui.widgets.images import DisplayImage
from irisdesk.service import Gallery


class ShownEye(NamedTuple):
    side: Eye
    picture: DisplayImage | None
    text: str


def stored_eyes(gallery: Gallery, subject: str, describe: Callable[[EnrolledEye], str]) -> list[ShownEye]:
    """It waits for the disk."""
    stored = [
        ShownEye(eye.eye, None if eye.image is None else DisplayImage.around(eye.image, eye.centre), describe(eye))
        for eye in gallery.people.eyes(subject)
    ]
    missing = gallery.people.missing_eyes(subject)
    stored += [ShownEye(side, None, tr("Missing: {reason}", reason=reason)) for side, reason in missing.items()]
    return sorted(stored, key=lambda eye: eye.side)


class EyePair(QWidget):
    def __init__(self, height: int) -> None:
        super().__init__()
        self.boxes = [ImageBox(tr("Enrolment image")) for _ in range(2)]
        self.texts = [Label(role="soft") for _ in self.boxes]
        for box in self.boxes:
            box.setFixedHeight(height)
        self.setLayout(row(*(column(box, text, None) for box, text in zip(self.boxes, self.texts, strict=True))))
        unmirrored(self)

    def display(self, eyes: Sequence[ShownEye]) -> None:
        for box, label in zip(self.boxes, self.texts, strict=True):
            box.display(None)
            label.clear()
        for box, label, (side, picture, text) in zip(self.boxes, self.texts, eyes, strict=False):
            tag = "" if side is Eye.UNKNOWN else side_name(side).upper()
            box.display(picture, "" if picture else tr("No image"), "soft", tag)
            label.say(text)
