"""The window. Qt is imported only once the display is known to work."""

from pathlib import Path

from irisdesk.gui.preflight import check_display, checked_camera


def open_station(source: str | None, gallery_file: Path | None) -> None:
    camera = None if source is None else checked_camera(source)
    check_display()
    from irisdesk.gui.application import run_station

    run_station(camera, gallery_file)


def open_demo(source: str) -> None:
    camera = checked_camera(source)
    check_display()
    from irisdesk.gui.application import run_demo

    run_demo(camera)
