"""Finds what would stop the window from opening, since Qt itself aborts the process."""

import ctypes
import os
import sys
from importlib.util import find_spec
from pathlib import Path

from irisdesk.core.errors import IrisdeskError

# Debian names nearly every library's package after its file.
_ODD_PACKAGES = {"libglib-2.0.so.0": "libglib2.0-0", "libgthread-2.0.so.0": "libglib2.0-0"}


def package_for(library: str) -> str:
    name, _, version = library.lower().partition(".so.")
    return _ODD_PACKAGES.get(library, f"{name}{'-' if name[-1].isdigit() else ''}{version}")


def check_display() -> None:
    # Importing opencv-python points these at its own Qt 5, which Qt 6 cannot load.
    for variable in ("QT_QPA_PLATFORM_PLUGIN_PATH", "QT_QPA_FONTDIR"):
        if "cv2" in Path(os.environ.get(variable, "")).parts:
            del os.environ[variable]
    if _platforms() == ["xcb"]:
        if not os.environ.get("DISPLAY"):
            raise IrisdeskError(
                "no display: run this on a desktop or over 'ssh -X', or use a command such as 'capture'"
            )
        os.environ["QT_QPA_PLATFORM"] = "xcb"  # or Qt would go on to try every other, each with its own complaint
    check_libraries()


def check_libraries() -> None:
    """One of the platforms that Qt will try must have every system library that it needs."""
    if (missing := [_missing_library(platform) for platform in _platforms()]) and all(missing):
        raise IrisdeskError(
            f"the window needs {missing[0]}; on Debian or Ubuntu: sudo apt install {package_for(missing[0])}"
        )


def _platforms() -> list[str]:
    usual = "wayland;xcb" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    return (os.environ.get("QT_QPA_PLATFORM") or usual).split(";") if sys.platform == "linux" else []


def _missing_library(platform: str) -> str:
    qt, name = find_spec("PySide6"), platform.partition(":")[0]
    if qt is None or qt.origin is None:
        return ""
    plugins = Path(qt.origin).parent / "Qt" / "plugins" / "platforms"
    for plugin in (plugins / f"libq{name}.so", plugins / f"libq{name}-generic.so"):
        try:
            if plugin.exists():
                ctypes.CDLL(str(plugin))
        except OSError as error:
            return Path(str(error).partition(":")[0]).name
    return ""
