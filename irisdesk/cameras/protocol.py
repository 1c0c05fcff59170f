"""What irisdesk needs from a camera."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol, runtime_checkable

from irisdesk.core.arrays import Grey
from irisdesk.core.errors import CameraError
from irisdesk.core.messages import Code


class Origin(StrEnum):
    """Where frames come from. It is shown on screen and kept with every enrolment."""

    LIVE = "live"
    SIMULATED = "simulated"
    REPLAY = "replay"
    STILLS = "stills"


class Fault(Code):
    MISSING = "missing", "No such camera. Plug it in, or choose another."
    UNPLUGGED = "unplugged", "The camera was unplugged. Capture resumes when it is back."
    BUSY = "busy", "Another program is using the camera. Close that program."
    FORBIDDEN = "forbidden", "No permission to use the camera. On Linux, join the 'video' group and log in again."
    DENIED = "denied", "macOS has not allowed camera access. Allow it in System Settings, Privacy & Security, Camera."
    BUS_FULL = "bus_full", "The USB bus is full. Use a port on another bus, or choose a smaller mode."
    UNREADABLE = "unreadable", "The camera's pictures are in a format or size that cannot be read."
    STALLED = "stalled", "The camera has stopped sending pictures. Check its cable or trigger."
    FROZEN = "frozen", "The camera keeps sending the same picture. Replug it if this lasts."
    DARK = "dark", "The picture is dark. Check that the infrared illuminator is on and the lens is uncovered."
    STROBING = "strobing", "The illuminator is flashing, so only the lit frames are used."
    ENDED = "ended", "The recording has ended."


class FaultError(CameraError):
    def __init__(self, camera: str, fault: Fault) -> None:
        super().__init__(f"{camera}: {fault.english}")
        self.fault = fault


@dataclass(frozen=True)
class Frame:
    pixels: Grey
    time: float  # seconds, on any clock that does not run backwards


class Camera(Protocol):
    """A source of frames. One thread calls all three methods, and may reopen it after `close`."""

    name: str
    origin: Origin

    def open(self) -> None:
        """Raises `CameraError`; a `FaultError` says which fault."""

    def read(self) -> Frame | None:
        """The next frame, or None once a recording is over. May block. Raises like `open`."""

    def close(self) -> None:
        """Must be safe to call at any time, also after a failed `open`."""


@dataclass(frozen=True)
class Control:
    value: float
    minimum: float
    maximum: float
    step: float = 1
    motion_limit: float = float("inf")  # of exposure: the value that means `metering.LONGEST_EXPOSURE_S`


@runtime_checkable
class Adjustable(Protocol):
    """A camera with any of the controls `exposure`, `gain`, `focus` and `auto_exposure` (0 or 1)."""

    def controls(self) -> dict[str, Control]: ...

    def set_control(self, name: str, value: float) -> None:
        """Raises `CameraError` if the camera does not take the value."""
