"""The command line. Commands import what they need when they run, so that `--help` is instant."""

import atexit
import gc
import io
import os
import sys

import typer

from irisdesk.cli import (
    audit,
    cameras,
    day_report,
    doctor,
    enrol,
    gallery,
    images,
    operators,
    recognise,
    reports,
    roster,
    window,
)
from irisdesk.cli.output import CANNOT_RUN, tell
from irisdesk.cli.unlock import taking_operator
from irisdesk.runtime.native import OBJECTS_BETWEEN_SWEEPS, WORKER_SETTINGS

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
    enrol.enroll,
    recognise.verify,
    recognise.identify,
    images.convert,
    doctor.doctor,
    audit.audit,
    reports.evaluate,
    reports.ageing,
    day_report.report,
):
    app.command()(_command)
app.add_typer(gallery.app, name="gallery")
app.add_typer(roster.app, name="roster")
app.add_typer(operators.app, name="operators")
_WITHOUT_A_GALLERY = (
    window.station,
    window.demo,
    cameras.cameras,
    cameras.capture,
    images.compare,
    images.convert,
    doctor.doctor,
)


def _let_sign_in(group: typer.Typer) -> None:
    for command in filter(None, (*group.registered_commands, group.registered_callback)):
        if command.callback and command.callback not in _WITHOUT_A_GALLERY:
            command.callback = taking_operator(command.callback)
    for inner in group.registered_groups:
        if inner.typer_instance:
            _let_sign_in(inner.typer_instance)


_let_sign_in(app)


def main(arguments: list[str] | None = None) -> None:
    for variable, value in WORKER_SETTINGS.items():
        os.environ.setdefault(variable, value)
    gc.set_threshold(OBJECTS_BETWEEN_SWEEPS)
    atexit.register(gc.freeze)  # or they would be swept once more on the way out
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(arguments, prog_name="irisdesk")
    except Exception as error:  # noqa: BLE001 - a crash must not exit with 1, which means "no"
        from irisdesk.runtime.diagnostics import reported

        tell(f"irisdesk: {reported(error)}")
        sys.exit(CANNOT_RUN)
