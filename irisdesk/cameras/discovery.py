"""Lists cameras, one entry a device, under IDs that survive replugging."""

import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import cv2

from irisdesk.cameras import platforms, v4l2
from irisdesk.cameras.modes import Mode, ranked

SYSFS = Path("/sys/class/video4linux")
NODES = Path("/dev")
_PREFIX = "camera:"
_LEAST_AREA = 640 * 480


@dataclass(frozen=True)
class Device:
    name: str
    model: str  # USB vendor and product where there are any, else the name
    serial: str
    port: str
    index: int
    path: str
    backend: int
    modes: tuple[Mode, ...] = ()  # empty if the system will not say
    has_twin: bool = False
    streams: bool = True

    @property
    def formats(self) -> dict[str, list[tuple[int, int]]]:
        """Frame sizes by four-character code."""
        codes = dict.fromkeys(mode.format for mode in self.modes if mode.format)
        return {code: [mode.size for mode in self.modes if mode.format == code] for code in codes}

    @property
    def label(self) -> str:
        return f"{self.name} (port {self.port})" if self.has_twin else self.name

    @property
    def is_coarse(self) -> bool:
        """As face-login cameras are. They are infrared and mono too, so only their size gives them away."""
        return bool(self.modes) and max(mode.area for mode in self.modes) < _LEAST_AREA

    @property
    def identity(self) -> str:
        """Follows the camera to another port, unless only the port tells it from another camera."""
        by_port = self.has_twin or not self.serial
        return f"{_PREFIX}{self.model}" + (f"@{self.port}" if by_port else f"#{self.serial}")


def is_identity(source: str) -> bool:
    return source.startswith(_PREFIX)


def list_devices() -> list[Device]:
    return [device for device in _every_device() if device.streams]


def default_device(devices: Sequence[Device]) -> Device | None:
    """The camera to use without asking: the only one, if it could show an iris."""
    if len(devices) != 1:
        return None
    (device,) = devices
    unreadable = device.modes and not ranked(device.modes)
    return None if device.is_coarse or unreadable else device


def _every_device() -> list[Device]:
    devices = list_platform_devices()
    alike = Counter((device.model, device.serial) for device in devices)
    return [replace(device, has_twin=alike[device.model, device.serial] > 1) for device in devices]


def find_device(source: str) -> Device | None:
    """The device that an index, path or ID means now. It may be an unlisted node, which its user has wired up."""
    devices = _every_device()
    path = str(Path(source).resolve())
    for device in devices:
        if (
            source in (str(device.index), device.identity, replace(device, has_twin=True).identity)
            or path == device.path
        ):
            return device
    return None


def _attribute(folder: Path, name: str) -> str:
    try:
        return (folder / name).read_text(errors="replace").strip()
    except OSError:
        return ""


def linux_devices() -> list[Device]:
    devices = []
    for entry in sorted(SYSFS.glob("video[0-9]*"), key=lambda entry: int(entry.name[5:])):
        path, ordinal = str(NODES / entry.name), _attribute(entry, "index")
        try:
            with v4l2.opened(path) as node:
                capabilities = v4l2.capabilities(node)
                captures, streams = v4l2.captures_video(capabilities), v4l2.streams(capabilities)
                modes = v4l2.modes(node) if captures else ()
        except PermissionError:
            # Still listed, so that the user learns why it will not open. Metadata nodes come second.
            captures, streams, modes = ordinal == "0", True, ()
        except OSError:
            continue
        if captures:
            interface = (entry / "device").resolve()
            name = _attribute(entry, "name") or entry.name
            usb = ":".join(_attribute(interface.parent, part) for part in ("idVendor", "idProduct")).strip(":")
            # One USB device can hold a colour and an infrared camera, under one serial number.
            model = f"{usb}.{interface.name.rpartition('.')[2]}.{ordinal}" if usb else f"{name}.{ordinal}"
            serial = _attribute(interface.parent, "serial") if usb else ""
            devices.append(
                Device(
                    name, model, serial, interface.name, int(entry.name[5:]), path, cv2.CAP_V4L2, modes, streams=streams
                )
            )
    return devices


def _other_devices() -> list[Device]:
    from cv2_enumerate_cameras import enumerate_cameras

    backend = cv2.CAP_DSHOW if sys.platform == "win32" else cv2.CAP_AVFOUNDATION
    devices = []
    for found in enumerate_cameras(backend):
        path = found.path or ""
        is_windows = backend == cv2.CAP_DSHOW
        modes = platforms.directshow_modes(found.index, path) if is_windows else platforms.avfoundation_modes(path)
        devices.append(Device(found.name, found.name, "", path or str(found.index), found.index, path, backend, modes))
    return devices


list_platform_devices = linux_devices if sys.platform == "linux" else _other_devices
