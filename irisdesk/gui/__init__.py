"""The window. Qt is imported only once the display is known to work."""

from pathlib import Path

from irisdesk.cameras import Camera
from irisdesk.gui.shell.preflight import check_display


def open_station(camera: Camera | None = None, gallery_file: Path | None = None) -> None:
    """Open the window, and return when it is closed. Call it once, from the main thread.

    Args:
        camera: Any object with the methods of `irisdesk.cameras.Camera`. The default is the one used last.
        gallery_file: It is created if need be. The default is the user's own gallery.

    Raises:
        IrisdeskError: There is no display, or the gallery or the settings cannot be read.
    """
    check_display()
    from irisdesk.gui.shell.application import run_station

    run_station(camera, gallery_file)


def open_demo(camera: Camera) -> None:
    check_display()
    from irisdesk.gui.shell.application import run_demo

    run_demo(camera)
