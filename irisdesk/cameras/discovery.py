"""Lists cameras, one entry a device, under IDs that survive replugging."""

import sys
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

import cv2

from irisdesk.cameras import v4l2
from irisdesk.cameras.pixels import MONO_FORMATS

SYSFS = Path("/sys/class/video4linux")
NODES = Path("/dev")
_PREFIX = "camera:"


@dataclass(frozen=True)
class Device:
    name: str
    model: str  # USB vendor and product where there are any, else the name
    serial: str
    port: str
    index: int
    path: str
    backend: int
    formats: dict[str, list[tuple[int, int]]] = field(default_factory=dict)
    has_twin: bool = False

    @property
    def is_mono(self) -> bool:
        """Infrared cameras offer a mono format, and webcams do not."""
        return any(code in MONO_FORMATS for code in self.formats)

    @property
    def identity(self) -> str:
        """Follows the camera to another port, unless only the port tells it from another camera."""
        by_port = self.has_twin or not self.serial
        return f"{_PREFIX}{self.model}" + (f"@{self.port}" if by_port else f"#{self.serial}")


def is_identity(source: str) -> bool:
    return source.startswith(_PREFIX)


def list_devices() -> list[Device]:
    devices = list_platform_devices()
    alike = Counter((device.model, device.serial) for device in devices)
    return [replace(device, has_twin=alike[device.model, device.serial] > 1) for device in devices]


def find_device(source: str) -> Device | None:
    """The device that an index, path or ID means now."""
    devices = list_devices()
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
                captures, formats = v4l2.captures_video(node), v4l2.formats(node)
        except PermissionError:
            # Still listed, so that the user learns why it will not open. Metadata nodes come second.
            captures, formats = ordinal == "0", {}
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
                Device(name, model, serial, interface.name, int(entry.name[5:]), path, cv2.CAP_V4L2, formats)
            )
    return devices


def _other_devices() -> list[Device]:
    from cv2_enumerate_cameras import enumerate_cameras

    backend = cv2.CAP_DSHOW if sys.platform == "win32" else cv2.CAP_AVFOUNDATION
    return [
        Device(found.name, found.name, "", found.path or str(found.index), found.index, found.path or "", backend)
        for found in enumerate_cameras(backend)
    ]


list_platform_devices = linux_devices if sys.platform == "linux" else _other_devices
