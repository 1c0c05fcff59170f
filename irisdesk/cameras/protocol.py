"""What irisdesk needs from a camera."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol, runtime_checkable

from irisdesk.core.arrays import Grey
from irisdesk.core.errors import CameraError
from irisdesk.core.eyes import Eye
from irisdesk.core.faults import FileFault
from irisdesk.core.messages import Code
from irisdesk.formats.history import NOT_KNOWN, ImageHistory
from irisdesk.formats.records import Picture


class Origin(StrEnum):
    """Where frames come from. It is shown on screen and kept with every enrolment."""

    LIVE = "live"
    SIMULATED = "simulated"
    REPLAY = "replay"
    STILLS = "stills"
    SCANNER = "scanner"  # of frames only: the previews and stills of a live camera that chooses its own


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
    WRONG_PASSWORD = "wrong_password", "The camera refused the user name or password. Enter its address again."
    NO_PASSWORD = "no_password", "The secret part of the address is not in the system keyring. Enter the address again."
    NOT_A_STREAM = "not_a_stream", "No video comes from this address. Look up the stream's path in the camera's manual."
    LOSING_PACKETS = "losing_packets", "No picture arrives whole. Check the cable, or lower the camera's frame rate."
    NOT_READY = "not_ready", "The scanner is not ready. Check it in its maker's program."
    NOT_REGISTERED = "not_registered", "The scanner is not registered for enrolment. Ask its supplier to register it."
    BAD_SIGNATURE = "bad_signature", "The scanner's answer does not carry its signature, and was refused."
    EXPIRED = "expired", "The scanner's certificate is out of date. Check this computer's clock, or have it renewed."
    UNTRUSTED = "untrusted", "The scanner's certificate is not from a trusted issuer."
    BROKEN_CHAIN = "broken_chain", "The scanner's pictures do not match their hashes, and were refused."
    WRONG_TRANSACTION = "wrong_transaction", "The scanner's answer belongs to another capture, and was refused."
    WRONG_EYE = "wrong_eye", "The scanner's answer names the wrong eye, and was refused."


class FaultError(CameraError):
    def __init__(self, camera: str, fault: Fault, rest_s: float = 0.0) -> None:
        """The camera is left alone for `rest_s` before it is tried again."""
        super().__init__(FileFault.NAMED.about(path=camera, cause=fault))
        self.fault, self.rest_s = fault, rest_s


@dataclass(frozen=True)
class Frame:
    pixels: Grey
    time: float  # seconds, on any clock that does not run backwards
    preview: bool = False  # a scanner's viewfinder, which is shown and never analysed
    stills: Sequence[Picture] = ()  # what a scanner chose: upright, and one for each eye. `pixels` is one of them
    history: ImageHistory = NOT_KNOWN  # whether the way from the sensor was lossy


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


@runtime_checkable
class Scanner(Protocol):
    """A camera that gives a preview, and stills of its own choosing. Until it is told, it takes both eyes."""

    def ask_for(self, eyes: Collection[Eye]) -> None:
        """Capture these again and again; with none, only preview. Any thread may call it, and it does not block."""


@runtime_checkable
class Remembered(Protocol):
    """A camera that a station goes back to when it next starts."""

    saved_source: str  # what to make it from again. It is written in the settings, so it holds no secret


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
