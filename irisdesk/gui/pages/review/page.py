"""Plays back a recorded sitting, frame by frame."""

from bisect import bisect_left, bisect_right
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from irisdesk.analysis import analyse_eyes
from irisdesk.auditing.audit import AUDITED
from irisdesk.cameras.replay import RecordingReplay
from irisdesk.core.messages import english_of
from irisdesk.formats.folders import RECORDING_SUFFIX
from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.pages.review.timeline_plot import TimelinePlot
from irisdesk.gui.widgets.controls import (
    MARKS,
    SIDE_WIDTH,
    Card,
    Label,
    button,
    choice,
    column,
    row,
    section,
    select,
    slider,
)
from irisdesk.gui.widgets.image_box import ImageBox
from irisdesk.gui.widgets.images import DisplayImage
from irisdesk.gui.widgets.opener import unlocker_for
from irisdesk.quality import MEASURES, Advice
from irisdesk.service import Unlocker
from irisdesk.station.activity import Command, Milestone
from irisdesk.station.enrolment import Step
from irisdesk.station.recognition import Outcome
from irisdesk.storage.recordings import RecordedEvent, RecordedFrame, Recording

NO_RECORDINGS = "No recordings yet. Record (F9) keeps what the camera sees, encrypted, until you delete it."
_EVENTS_SHOWN = 6
_EVENT_WORDS = {"start": "recording began", "settings": "camera settings and limits noted"}


class ReviewPage(QWidget):
    replaying = Signal()

    def __init__(self, bridge: StationBridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._recording: Recording | None = None
        self.frames: list[RecordedFrame] = []
        self._events: list[RecordedEvent] = []
        self.recordings = choice("Recording", [], lambda path: self.open(Path(path)))
        self.measure = choice(
            "Measure on the timeline", [(one.label, name) for name, one in AUDITED.items()], lambda _: self._plot()
        )
        self.measure.setMinimumContentsLength(18)
        self.picture, self.timeline = ImageBox("Recorded frame"), TimelinePlot()
        self.timeline.sought.connect(
            lambda time: self.seek(bisect_left(self.frames, time, key=lambda frame: frame.time))
        )
        self.position = slider("Frame", 0, 0, self.seek)
        self.verdict, self.reasons, self.happenings, self.about = (
            Label(role="title"),
            Label(),
            Label(),
            Label(role="soft"),
        )
        self.replay = button("Play as the camera", self._replay)
        self.delete = button("Delete…", self._delete, "danger")
        self.delete.setCheckable(True)
        side = Card(
            column(
                self.recordings,
                button("Open another file…", self._browse, keys="Ctrl+O"),
                self.about,
                self.verdict,
                self.reasons,
                section("What had just happened"),
                self.happenings,
                None,
                row(self.replay, self.delete),
                spacing=12,
            )
        )
        side.setFixedWidth(SIDE_WIDTH)
        legend = Label("✕ refused frame    ▼ event    Seconds along the bottom", "soft", wrap=False)
        strip = Card(column(row(self.measure, None, legend), self.timeline, self.position), padding=10)
        main = column(self.picture, strip, spacing=10)
        main.setStretchFactor(self.picture, 1)
        self.setLayout(row(main, side, spacing=12))
        bridge.gallery_changed.connect(self._forget)

    def activate(self) -> None:
        self._bridge.station.rest()
        self.delete.setEnabled(False)  # until it is known which recording it would delete
        recordings = self._bridge.gallery.recordings
        self._bridge.jobs.run(lambda: [*recordings.missing(), *recordings.paths()], self._list, key="recordings")

    def open(self, path: Path) -> None:
        def load(unlocker: Unlocker) -> tuple[Recording, list[RecordedFrame], list[RecordedEvent]]:
            recording = unlocker.recording(path)
            return recording, recording.frames(), recording.events()

        if unlocker := unlocker_for(self, self._bridge.station, path):
            self._show(None, [], [], path)  # so that one that will not open can still be deleted
            self._bridge.jobs.run(partial(load, unlocker), lambda loaded: self._show(*loaded, path), key="recording")

    def seek(self, index: int) -> None:
        if not (self.frames and self._recording):
            return
        index = min(max(index, 0), len(self.frames) - 1)
        frame, facts = self.frames[index], self.frames[index].facts
        self.position.setValue(index)
        self.timeline.cursor_line.setValue(frame.time)
        accepted = facts["usable"] and facts["trusted"]
        self.verdict.say(
            f"{MARKS[accepted]} {'Usable' if accepted else 'Refused'}, at {frame.time:.1f} s",
            "good" if accepted else "bad",
        )
        failed = (
            f"{MEASURES[name].label}: {facts['measures'][name]:.1f} {MEASURES[name].unit}, needed {limit}"
            for name, limit in facts["failed"].items()
        )
        doubt = " (so not yet trusted)" if facts["usable"] and not accepted else ""
        self.reasons.say(
            "\n".join(
                [
                    english_of(facts["advice"], Advice),
                    *failed,
                    f"Score {facts['score']:.0f}. Liveness {facts['liveness']}{doubt}.",
                ]
            )
        )
        past = self._events[: bisect_right(self._events, frame.time, key=lambda event: event.time)][-_EVENTS_SHOWN:]
        self.happenings.say("\n".join(map(_describe, past)))
        self._bridge.jobs.run(
            partial(_picture, self._recording, frame),
            lambda picture: self.picture.display(picture, tag=frame.subject),
            key="frame",
        )

    def _list(self, paths: list[Path]) -> None:
        self.recordings.clear()
        for path in reversed(paths):
            self.recordings.addItem(
                f"{path.stem[:10]}, {path.stem[11:13]}:{path.stem[13:15]}:{path.stem[15:17]}", str(path)
            )
        if paths:
            self.open(paths[-1])
        else:
            self._forget()

    def _forget(self) -> None:
        """Also after an erasure, whose frames must leave the screen."""
        self._show(None, [], [])

    def _show(
        self,
        recording: Recording | None,
        frames: list[RecordedFrame],
        events: list[RecordedEvent],
        path: Path | None = None,
    ) -> None:
        self._recording, self.frames, self._events = recording, frames, sorted(events, key=lambda event: event.time)
        opening = next((event.facts for event in events if event.kind == "start"), {})
        facts = (f"{len(frames):,} frames", opening.get("camera"), opening.get("operator"))
        self.about.say(" · ".join(filter(None, facts)) if recording else "")
        for label in (self.verdict, self.reasons, self.happenings):
            label.clear()
        self.picture.display(
            None, "This recording holds no frames." if recording else "" if path else NO_RECORDINGS, "soft"
        )
        select(self.recordings, str(path or ""))
        self.replay.setEnabled(bool(frames))
        self.delete.setEnabled(self.recordings.currentIndex() >= 0)
        self.delete.setChecked(False)
        self.delete.setText("Delete…")
        self.position.setRange(0, max(len(frames) - 1, 0))
        self._plot()
        self.seek(0)

    def _plot(self) -> None:
        name = self.measure.currentData()
        self.timeline.show_measure(self.frames, self._events, name, AUDITED[name].span)

    def _browse(self) -> None:
        if name := QFileDialog.getOpenFileName(self, "Open a recording", filter=f"Recordings (*{RECORDING_SUFFIX})")[0]:
            self.open(Path(name))

    def _replay(self) -> None:
        if self._recording:
            self._bridge.station.use_camera(RecordingReplay(self._recording.file.path.name, [self._recording]))
            self._bridge.notice.emit("The recording is now the camera. Setup changes it back.")
            self.replaying.emit()

    def _delete(self) -> None:
        if self.delete.isChecked():
            self.delete.setText("Click again to delete for good")
        elif chosen := self.recordings.currentData():
            self._forget()
            self._bridge.jobs.run(partial(self._bridge.station.delete_recording, Path(chosen)))
            self.activate()


def _picture(recording: Recording, frame: RecordedFrame) -> DisplayImage:
    eyes = analyse_eyes(recording.image(frame.id))
    return DisplayImage.of(eyes[0].image, tuple(eyes))


def _describe(event: RecordedEvent) -> str:
    facts = event.facts
    if "outcome" in facts:
        what = english_of(facts["outcome"], Step, Outcome, Milestone) + (
            f" ({facts['eye']} eye)" if facts.get("eye") else ""
        )
    elif "action" in facts:
        what = f"operator: {english_of(facts['action'], Command)}"
    else:
        what = _EVENT_WORDS.get(event.kind, event.kind)
    return f"{event.time:.1f} s  {what}" + (f" [{event.subject}]" if event.subject else "")
