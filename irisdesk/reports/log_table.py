"""A gallery's log as CSV."""

from pathlib import Path

from irisdesk.formats.tables import require_replaceable, table_writer
from irisdesk.gallery.history import LogFilter
from irisdesk.runtime.progress import Progress, silent
from irisdesk.service import Gallery

_COLUMNS = ("entry", "at", "station", "operator", "action", "subject", "detail")


def write_log(gallery: Gallery, wanted: LogFilter, path: Path, progress: Progress = silent) -> int:
    """Oldest first. Returns how many entries it wrote."""
    require_replaceable(path, ",".join(_COLUMNS))
    count = 0
    with table_writer(path, _COLUMNS) as write:
        for place, entry in gallery.history.since(wanted, progress=progress):
            write({**vars(entry), "entry": place, "detail": entry.detail})
            count += 1
    return count
