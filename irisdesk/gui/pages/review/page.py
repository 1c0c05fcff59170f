"""Plays back a recorded sitting."""

import time
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import partial
from operator import attrgetter
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from irisdesk.analysis import analyse_eyes
from irisdesk.auditing.audit import AUDITED
from irisdesk.cameras.replay import RecordingReplay
from irisdesk.formats.folders import RECORDING_SUFFIX
from irisdesk.gui import naming
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import marked, tr
from irisdesk.gui.pages.review import words
from irisdesk.gui.pages.review.contents import Contents
from irisdesk.gui.pages.review.timeline_plot import TimelinePlot
from irisdesk.gui.shell.sign_in import allowed
from irisdesk.gui.widgets.controls import (
    Card,
    Label,
    button,
    choice,
    column,
    relabel,
    row,
    scrolling,
    section,
    select,
    slider,
    unmirrored,
)
from irisdesk.gui.widgets.image_box import ImageBox
from irisdesk.gui.widgets.images import DisplayImage
from irisdesk.gui.widgets.opener import unlocker_for
from irisdesk.service import Right
from irisdesk.storage.recordings import RecordedFrame, Recording

NO_RECORDINGS = marked("No recordings yet. Record (F9) keeps what the camera sees, encrypted, until you delete it.")
_EVENTS_SHOWN = 6
_SIDE_WIDTH = 380
_TICK_MS = 25
_LONGEST_WAIT_S = 1.5  # playing skips a longer gap, such as an erasure leaves
_TIME = attrgetter("time")


class ReviewPage(QWidget):
    replaying = Signal()

    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge, self._contents = bridge, Contents()
        self._arrivals: list[int] = []
        self._ahead = 0.0  # the recording's time less the monotonic clock's, while it plays
        self._awaiting_picture = False
        self._player = QTimer(self, interval=_TICK_MS)
        self._player.timeout.connect(self._advance)
        self.recordings = choice(tr("Recording"), [], lambda path: self.open(Path(path)))
        self.people = choice(tr("Go to a person"), [], self.seek)
        measures = [(tr(one.label), name) for name, one in AUDITED.items()]
        self.measure = choice(tr("Measure on the timeline"), measures, lambda _: self._plot())
        self.measure.setMinimumContentsLength(18)
        self.picture, self.timeline = ImageBox(tr("Recorded frame")), TimelinePlot()
        self.timeline.sought.connect(lambda seconds: self.seek(bisect_left(self.frames, seconds, key=_TIME)))
        self.position = slider(tr("Frame"), 0, 0, self.seek)
        unmirrored(self.position)  # it moves with the timeline
        self.play_button = button(tr("Play"), lambda: self.play(not self.playing), "primary", "Space")
        self.verdict, self.about, self.clock = Label(role="title"), Label(role="soft"), Label(wrap=False)
        self.reasons, self.happenings = Label(), Label()
        self.replay = button(tr("Use as the camera"), self._replay)
        self.delete = button(tr("Delete…"), self._delete, "danger")
        self.delete.setCheckable(True)
        self._lay_out()
        bridge.gallery_changed.connect(self._reload)
        bridge.jobs.failed.connect(lambda: self.play(False))

    @property
    def frames(self) -> Sequence[RecordedFrame]:
        return self._contents.frames

    @property
    def playing(self) -> bool:
        return self._player.isActive()

    def activate(self) -> None:
        self._bridge.station.rest()
        self.delete.setEnabled(False)  # until it is known which recording it would delete
        recordings = self._bridge.gallery.recordings
        self._bridge.jobs.run(lambda: [*recordings.missing(), *recordings.paths()], self._list, key="recordings")

    def hideEvent(self, _: QHideEvent) -> None:
        self.play(False)

    def open(self, path: Path) -> None:
        if unlocker := unlocker_for(self, self._bridge.station, path):
            self._show(Contents(), path)  # so that one that will not open can still be deleted
            self._bridge.jobs.run(partial(Contents.read, unlocker, path), partial(self._show, path=path), "recording")

    def play(self, wanted: bool) -> None:
        """From the frame on show, or from the start if that is the last."""
        if wanted and self.frames:
            self.seek(self.position.value() if self.position.value() < self.position.maximum() else 0)
            self._player.start()
        else:
            self._player.stop()
        label = tr("Pause") if self.playing else tr("Play")
        relabel(self.play_button, label)
        self.play_button.setAccessibleName(label)

    def seek(self, index: int) -> None:
        if self.frames:
            index = min(max(index, 0), len(self.frames) - 1)
            self._ahead = self.frames[index].time - time.monotonic()
            self._show_frame(index)

    def _advance(self) -> None:
        """Keeps to the recording's own pace, and passes over the frames that there is no time to draw."""
        index = self.position.value()
        if self._awaiting_picture:
            return
        if index == len(self.frames) - 1:
            self.play(False)
        elif self.frames[index + 1].time - self.frames[index].time > _LONGEST_WAIT_S:
            self.seek(index + 1)
        elif (due := bisect_right(self.frames, time.monotonic() + self._ahead, key=_TIME) - 1) > index:
            self._show_frame(due)

    def _show_frame(self, index: int) -> None:
        contents, frame = self._contents, self.frames[index]

        def display(picture: DisplayImage) -> None:
            if contents is self._contents:
                self._awaiting_picture = False
                self.picture.display(picture, tag=naming.person(frame.subject, contents.names))

        self.position.setValue(index)
        self.timeline.cursor_line.setValue(frame.time)
        self.clock.say(contents.clock(frame.time))
        self.people.setCurrentIndex(bisect_right(self._arrivals, index) - 1 if frame.subject else -1)
        self.verdict.say(*words.verdict(frame, contents))
        self.reasons.say(words.reasons(frame))
        past = contents.events[: bisect_right(contents.events, frame.time, key=_TIME)][-_EVENTS_SHOWN:]
        self.happenings.say("\n".join(words.happening(event, contents) for event in past))
        if contents.recording:
            self._awaiting_picture = True
            self._bridge.jobs.run(partial(_picture, contents.recording, frame), display, key="frame")

    def _lay_out(self) -> None:
        told = column(self.verdict, self.reasons, section(tr("What had just happened")), self.happenings, None)
        side = Card(
            column(
                self.recordings,
                button(tr("Open another file…"), self._browse, keys="Ctrl+O"),
                self.about,
                section(tr("Go to a person")),
                self.people,
                scrolling(told),
                self.replay,
                self.delete,
                spacing=10,
            )
        )
        side.setFixedWidth(_SIDE_WIDTH)
        legend = Label(tr("✕ refused frame    ▼ event"), "soft", wrap=False)
        controls = row(self.play_button, self.position, self.clock)
        strip = Card(column(row(self.measure, None, legend), self.timeline, controls), padding=10)
        main = column(self.picture, strip, spacing=10)
        main.setStretchFactor(self.picture, 1)
        self.setLayout(row(main, side, spacing=12))

    def _list(self, paths: list[Path]) -> None:
        self.recordings.clear()
        for path in reversed(paths):
            began = ":".join(path.stem[start : start + 2] for start in (11, 13, 15))
            self.recordings.addItem(tr("{date}, {time}", date=path.stem[:10], time=began), str(path))
        if paths:
            self.open(paths[-1])
        else:
            self._forget()

    def _reload(self) -> None:
        self._forget()
        if self.isVisible():
            self.activate()

    def _forget(self) -> None:
        """Also after an erasure, whose frames must leave the screen."""
        self._show(Contents())

    def _show(self, contents: Contents, path: Path | None = None) -> None:
        self.play(False)
        self._contents, self._arrivals = contents, contents.arrivals()
        frames, opening = contents.frames, contents.opening
        facts = (tr("Frames: {count:,}", count=len(frames)), opening.get("camera"), opening.get("operator"))
        self.about.say(" · ".join(filter(None, facts)) if contents.recording else "")
        for label in (self.verdict, self.reasons, self.happenings, self.clock):
            label.clear()
        absent = tr("This recording holds no frames.") if contents.recording else "" if path else tr(NO_RECORDINGS)
        self.picture.display(None, "" if frames else absent, "soft")
        self.people.clear()
        self.people.setPlaceholderText(tr("Choose a visit") if self._arrivals else tr("Nobody is named"))
        for index in self._arrivals:
            name = naming.person(frames[index].subject, contents.names)
            self.people.addItem(tr("{time} · {person}", time=contents.clock(frames[index].time), person=name), index)
        self.people.setEnabled(bool(self._arrivals))
        select(self.recordings, str(path or ""))
        for control in (self.replay, self.play_button):
            control.setEnabled(bool(frames))
        self.delete.setEnabled(self.recordings.currentIndex() >= 0)
        self.delete.setChecked(False)
        self.delete.setText(tr("Delete…"))
        self.position.setRange(0, max(len(frames) - 1, 0))
        self._plot()
        self.seek(0)

    def _plot(self) -> None:
        name = self.measure.currentData()
        self.timeline.show_measure(self._contents, name, AUDITED[name].span)

    def _browse(self) -> None:
        shown = tr("Recordings ({patterns})", patterns="*" + RECORDING_SUFFIX)
        if name := QFileDialog.getOpenFileName(self, tr("Open a recording"), filter=shown)[0]:
            self.open(Path(name))

    def _replay(self) -> None:
        if recording := self._contents.recording:
            self._bridge.station.use_camera(RecordingReplay(recording.file.path.name, [recording]))
            self._bridge.notice.emit(tr("The recording is now the camera. Setup changes it back."))
            self.replaying.emit()

    def _delete(self) -> None:
        if self.delete.isChecked():
            self.delete.setText(tr("Click again to delete for good"))
        elif chosen := self.recordings.currentData():
            if gallery := allowed(self, self._bridge, Right.ERASE):
                self._forget()
                self._bridge.jobs.run(partial(self._bridge.station.delete_recording, Path(chosen), gallery))
            self.activate()


def _picture(recording: Recording, frame: RecordedFrame) -> DisplayImage:
    eyes = analyse_eyes(recording.image(frame.id))
    return DisplayImage.of(eyes[0].image, tuple(eyes))
