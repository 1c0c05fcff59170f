"""Commands that open the window."""

from typing import Annotated

import typer

from irisdesk import __version__
from irisdesk.cli.cameras import ModeText, checked_camera
from irisdesk.cli.options import CAMERA_HELP, GalleryFile
from irisdesk.core.errors import InputError

Source = Annotated[str | None, typer.Option("--camera", metavar="SOURCE", help=CAMERA_HELP)]


def station(
    context: typer.Context,
    source: Source = None,
    mode: ModeText = None,
    gallery_file: GalleryFile = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """An open iris capture station. With no command, it opens the window."""
    if version:
        print(f"irisdesk {__version__}")
        raise typer.Exit
    from irisdesk.runtime.diagnostics import start_log

    start_log(context.invoked_subcommand or "station")
    if context.invoked_subcommand is None:
        from irisdesk.gui import open_station

        if mode is not None and source is None:
            raise InputError("--mode goes with --camera; or choose the mode under Setup")
        open_station(None if source is None else checked_camera(source, mode, wait_if_busy=True), gallery_file)
    elif source or mode or gallery_file:
        raise InputError("put --camera, --mode and --gallery at the end of the command")


def demo(source: Source = None, mode: ModeText = None) -> None:
    """Open the station with a simulated camera and a throwaway gallery."""
    from irisdesk.gui import open_demo

    open_demo(checked_camera(source or "sim", mode, wait_if_busy=True))
