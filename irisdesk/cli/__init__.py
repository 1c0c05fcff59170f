"""The command line. Commands import what they need when they run, so that `--help` is instant."""

import io
import os
import sys

import typer

from irisdesk.cli import audit, cameras, doctor, gallery, images, people, reports, window
from irisdesk.cli.output import CANNOT_RUN, tell
from irisdesk.errors import IrisdeskError

# Without these, native libraries print their own version of every fault, and start thread pools
# that only compete with ours. They are read when the libraries load.
NATIVE_SETTINGS = {
    "OPENCV_LOG_LEVEL": "SILENT",
    "OPENCV_FFMPEG_LOGLEVEL": "-8",
    "OPENCV_FOR_THREADS_NUM": "1",
    "OPENBLAS_NUM_THREADS": "1",
}

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Exit status: 0 done or matched; 1 the answer is no; 2 could not run.",
)
app.callback(invoke_without_command=True)(window.station)
for _command in (
    window.demo,
    cameras.cameras,
    cameras.capture,
    images.compare,
    images.quality,
    images.segment,
    people.enroll,
    people.verify,
    people.identify,
    images.convert,
    doctor.doctor,
    audit.audit,
    reports.evaluate,
    reports.ageing,
):
    app.command()(_command)
app.add_typer(gallery.app, name="gallery")


def main(arguments: list[str] | None = None) -> None:
    for variable, value in NATIVE_SETTINGS.items():
        os.environ.setdefault(variable, value)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(arguments, prog_name="irisdesk")
    except IrisdeskError as error:
        tell(f"irisdesk: {error}")
        sys.exit(CANNOT_RUN)
