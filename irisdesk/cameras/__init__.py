"""One protocol for every source of frames, and the thread that reads them."""

from irisdesk.cameras.feed import Feed
from irisdesk.cameras.mounting import Mounting
from irisdesk.cameras.protocol import Adjustable, Camera, Control, Fault, FaultError, Frame, Origin, Scanner
from irisdesk.cameras.replay import Stills, Video
from irisdesk.cameras.simulated import SimulatedCamera
from irisdesk.cameras.sources import camera_from

__all__ = [
    "Adjustable",
    "Camera",
    "Control",
    "Fault",
    "FaultError",
    "Feed",
    "Frame",
    "Mounting",
    "Origin",
    "Scanner",
    "SimulatedCamera",
    "Stills",
    "Video",
    "camera_from",
]
