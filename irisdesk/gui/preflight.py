"""Finds what would stop the window from opening, since Qt itself aborts the process."""

import ctypes
import os
import sys
from importlib.util import find_spec
from pathlib import Path

from irisdesk.errors import IrisdeskError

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
    if sys.platform != "linux":
        return
    platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        raise IrisdeskError("no display: run this on a desktop or over 'ssh -X', or use a command such as 'capture'")
    if platform == "xcb":  # or Qt would go on to try every other platform, each with its own complaint
        os.environ["QT_QPA_PLATFORM"] = platform
    check_libraries("libqxcb.so" if platform == "xcb" else "libqoffscreen.so")


def check_libraries(plugin_name: str = "libqxcb.so") -> None:
    """Loading one of Qt's platform plugins loads every system library that it needs."""
    qt = find_spec("PySide6")
    for plugin in Path(qt.origin or "").parent.glob(f"Qt/plugins/platforms/{plugin_name}") if qt else ():
        try:
            ctypes.CDLL(str(plugin))
        except OSError as error:
            library = str(error).partition(":")[0]
            raise IrisdeskError(
                f"the window needs {library}; on Debian or Ubuntu: sudo apt install {package_for(library)}"
            ) from None
