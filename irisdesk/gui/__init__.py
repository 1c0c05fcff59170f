"""The window. Qt is imported only once the display is known to work."""

from pathlib import Path

from irisdesk.cameras import Camera
from irisdesk.gui.shell.preflight import check_display


def open_station(camera: Camera | None = None, gallery_file: Path | None = None) -> None:
    """Runs until the window closes. The defaults are the remembered camera and the user's gallery."""
    check_display()
    from irisdesk.gui.shell.application import run_station

    run_station(camera, gallery_file)


def open_demo(camera: Camera) -> None:
    check_display()
    from irisdesk.gui.shell.application import run_demo

    run_demo(camera)
