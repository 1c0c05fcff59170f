"""Shows what each of several cameras sees, so that a person can say which one to use."""

from collections.abc import Sequence
from dataclasses import dataclass

from irisdesk.cameras import Fault, Feed
from irisdesk.cameras.device import DeviceCamera
from irisdesk.cameras.discovery import Device
from irisdesk.cameras.modes import preview_mode
from irisdesk.core.arrays import Grey


@dataclass(frozen=True)
class Preview:
    device: Device
    pixels: Grey | None  # only if there is a new frame
    problem: str


class CameraPicker:
    def __init__(self, devices: Sequence[Device], after: Sequence[Feed] = ()) -> None:
        """Face-login cameras come last. `after` are feeds that may still hold one of the cameras."""
        self.devices = sorted(devices, key=lambda device: device.is_coarse)
        self.feeds = [Feed(DeviceCamera(device.identity, preview_mode(device.modes))) for device in self.devices]
        for feed in self.feeds:
            feed.start(after)

    def previews(self) -> list[Preview]:
        """It does not wait."""
        previews = []
        for device, feed in zip(self.devices, self.feeds, strict=True):
            delivery, fault, error = feed.take(0), feed.fault, feed.error
            problem = "" if fault is Fault.STROBING else fault.english if fault else str(error or "")
            previews.append(Preview(device, delivery.pixels if delivery else None, problem))
        return previews

    def close(self, wait_s: float = 0) -> None:
        for feed in self.feeds:
            feed.stop(wait_s)
