"""The diagnostic log, which a user can send with a bug report.

It holds codes, counts and places in the source. An error's message may name a person or a file, so it is never written.
"""

import logging
import platform
import traceback
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from platformdirs import user_log_path

from irisdesk.core.errors import IrisdeskError
from irisdesk.core.messages import Sentence
from irisdesk.version import __version__

_LARGEST_FILE = 2**20
_log = logging.getLogger("irisdesk")
_log.addHandler(logging.NullHandler())


class _QuietFile(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """A full or read-only disk must not add to the output of a command."""


def log_path() -> Path:
    return user_log_path("irisdesk", appauthor=False) / "diagnostic.log"


def start_log(command: str) -> None:
    """Only irisdesk's own program writes the file. A script that imports it sets up `logging` as it likes."""
    for earlier in [handler for handler in _log.handlers if isinstance(handler, _QuietFile)]:
        _log.removeHandler(earlier)
        earlier.close()
    with suppress(OSError):
        log_path().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handler = _QuietFile(log_path(), maxBytes=_LARGEST_FILE, backupCount=1, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(process)d %(levelname)s %(message)s"))
    _log.addHandler(handler)
    _log.setLevel(logging.INFO)
    system = f"{platform.system()} {platform.release()} {platform.machine()}"
    note("start", command=command, irisdesk=__version__, python=platform.python_version(), system=system)


def note(event: str, **facts: object) -> None:
    """`facts` must be codes and numbers, never text that a user gave."""
    _log.info("%s %s", event, " ".join(f"{name}={value}" for name, value in facts.items()))


def reported(error: Exception) -> str:
    """Logs a fault, and gives one line for the user. An unforeseen one also leaves its traceback on standard error."""
    causes: list[str] = []
    cause: BaseException | None = error
    while cause is not None:
        places = [
            f"{'/'.join(Path(frame.filename).parts[-2:])}:{frame.lineno} {frame.name}"
            for frame in traceback.extract_tb(cause.__traceback__)
        ]
        number = getattr(cause, "sqlite_errorname", None) or getattr(cause, "errno", None)
        causes.append(f"{type(cause).__name__}{f' {number}' if number else ''} at {' > '.join(places)}")
        cause = cause.__context__
    foreseen = isinstance(error, IrisdeskError)
    _log.log(logging.WARNING if foreseen else logging.ERROR, "fault %s", "\n  after ".join(causes))
    if isinstance(error, IrisdeskError):
        return Sentence.of(error.message) if error.message else str(error)
    traceback.print_exception(error)
    return f"unexpected fault: {error!r}; {log_path()} has the details for a bug report"
