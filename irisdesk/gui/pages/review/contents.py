"""What the Review tab reads from a recording: its frames and events, its clock, and who came by."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, Self

from irisdesk.service import Unlocker
from irisdesk.storage.recordings import RecordedEvent, RecordedFrame, Recording

_AWAY_S = 10.0  # after which the same person's return is another visit
_MIDNIGHT = datetime.min


def is_refused(frame: RecordedFrame) -> bool:
    """For its quality, or because the eye was not known to be live."""
    return not (frame.facts["usable"] and frame.facts["trusted"])


@dataclass(frozen=True)
class Contents:
    recording: Recording | None = None
    frames: Sequence[RecordedFrame] = ()
    events: Sequence[RecordedEvent] = ()  # in order of time
    opening: Mapping[str, Any] = field(default_factory=dict)
    names: Mapping[str, str] = field(default_factory=dict)  # of people, by their IDs

    @classmethod
    def read(cls, unlocker: Unlocker, path: Path) -> Self:
        recording, gallery = unlocker.recording(path), unlocker.owner_of(path)
        frames, events = recording.frames(), sorted(recording.events(), key=lambda event: event.time)
        subjects = {frame.subject for frame in frames}.union(event.subject for event in events) - {""}
        names = {one: person.name for one in subjects if gallery and (person := gallery.people.find(one))}
        return cls(recording, frames, events, recording.opening(), names)

    @property
    def began(self) -> datetime:
        """In this computer's time zone. If the recording does not say, times count up from 00:00:00."""
        return datetime.fromisoformat(self.opening["at"]).astimezone() if "at" in self.opening else _MIDNIGHT

    def clock(self, seconds: float) -> str:
        return format(self.began + timedelta(seconds=seconds), "%H:%M:%S")

    def arrivals(self) -> list[int]:
        """The first frame of each visit by someone whom the station had an ID for."""
        firsts: list[int] = []
        last = None
        for index, frame in enumerate(self.frames):
            if frame.subject:
                if last is None or frame.subject != last.subject or frame.time - last.time > _AWAY_S:
                    firsts.append(index)
                last = frame
        return firsts
