"""Video files, recordings and folders of stills, played as a camera."""

import os
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2

from irisdesk.analysis.colour import VideoGrey, in_best_grey
from irisdesk.cameras.protocol import Frame, Origin
from irisdesk.core.errors import CameraError, InputError, file_faults
from irisdesk.formats.folders import list_images
from irisdesk.formats.images import check_size
from irisdesk.formats.records import read_pictures
from irisdesk.storage.recordings import RecordedFrame, Recording

_USUAL_RATE = 25.0
_LONGEST_GAP_S = 1.5


class Video:
    origin = Origin.REPLAY

    def __init__(self, path: Path) -> None:
        self.name = str(path)
        self._path = path
        self._capture, self._grey = cv2.VideoCapture(), VideoGrey()
        self._time = 0.0

    def open(self) -> None:
        # An absolute path, so that FFmpeg never takes a file's name for a network address.
        # As bytes, since a name that is not UTF-8 crashes OpenCV.
        if not self._capture.open(os.fsencode(self._path.resolve()), cv2.CAP_FFMPEG):  # type: ignore[call-overload]
            raise CameraError(f"{self.name}: not a video that can be played")
        with file_faults(self._path):
            check_size(
                *(int(self._capture.get(side)) for side in (cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT))
            )

    def read(self) -> Frame | None:
        found, pixels = self._capture.read()
        if not found:
            if not self._time:
                raise CameraError(f"{self.name}: not a video that can be played")
            return None
        rate = self._capture.get(cv2.CAP_PROP_FPS)
        self._time += 1 / (rate if 1 <= rate <= 1000 else _USUAL_RATE)
        return Frame(self._grey.of(pixels), self._time)

    def close(self) -> None:
        self._capture.release()


class RecordingReplay:
    """Recordings one after another, at the pace at which they were made."""

    origin = Origin.REPLAY

    def __init__(self, name: str, recordings: Sequence[Recording]) -> None:
        self.name = name
        self._recordings = recordings
        self._frames: Iterator[tuple[Recording, RecordedFrame]] = iter(())
        self._time = self._recorded_at = 0.0

    @property
    def paths(self) -> list[Path]:
        return [recording.file.path for recording in self._recordings]

    def open(self) -> None:
        self._frames = iter([(recording, frame) for recording in self._recordings for frame in recording.frames()])

    def read(self) -> Frame | None:
        for recording, frame in self._frames:
            gap, self._recorded_at = frame.time - self._recorded_at, frame.time
            self._time += gap if 0 < gap < _LONGEST_GAP_S else _LONGEST_GAP_S
            return Frame(recording.image(frame.id), self._time)
        return None

    def close(self) -> None:
        """The recordings stay open for the next round."""


class Stills:
    """Each image once, in order. Files that cannot be read are skipped and listed in `skipped`."""

    origin = Origin.STILLS
    SECONDS_EACH = 0.5

    def __init__(self, path: Path) -> None:
        self.name = str(path)
        self.entries = list_images([path])
        self.skipped: dict[str, str] = {}
        self.paused = False
        self.showing = 0
        self._next = 0
        self._sought: int | None = None
        self._time = 0.0

    def open(self) -> None:
        self._next = 0

    def seek(self, index: int) -> None:
        """Show this image next, also while paused. Any thread may call it."""
        self._sought = index % len(self.entries)

    def read(self) -> Frame | None:
        sought, self._sought = self._sought, None
        if sought is not None:
            self._next = sought
        elif self.paused:
            time.sleep(0.05)
            self._next = self.showing
        self._time += 0.1 if self.paused else self.SECONDS_EACH
        for index in range(self._next, len(self.entries)):
            try:
                picture = in_best_grey(read_pictures(self.entries[index].path)[0])
            except InputError as error:
                self.skipped[self.entries[index].name] = str(error)
                continue
            self.showing, self._next = index, index + 1
            return Frame(picture.pixels, self._time, history=picture.history)
        if len(self.skipped) == len(self.entries):
            raise CameraError(next(iter(self.skipped.values())))
        return None

    def close(self) -> None:
        """Nothing is held open between frames."""
