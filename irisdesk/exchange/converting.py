"""From any image or record to another."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum
from pathlib import Path

from irisdesk.analysis import analyse_picture
from irisdesk.analysis.colour import in_best_grey
from irisdesk.core.errors import InputError, file_faults
from irisdesk.core.eyes import Eye
from irisdesk.exchange.output import Output
from irisdesk.formats.records import ImageHistory, Picture, read_pictures
from irisdesk.quality import MOSIP, STATION
from irisdesk.storage.private import write_private

_EARLIEST_YEAR = 1900
_NO_DATE = "unknown"


class DateFrom(StrEnum):
    STATED = "stated"
    SOURCE = "source"  # its record, or its camera's EXIF data
    FILE = "file"  # when the source was last changed


@dataclass(frozen=True)
class Converted:
    path: Path
    eye: Eye
    history: ImageHistory  # of the source
    taken_at: datetime | None
    date_from: DateFrom
    usable: bool  # under the policy of the profile, if there is one


def convert(
    source: Path, target: Path, output: Output, eye: Eye = Eye.UNKNOWN, stated_date: str = ""
) -> list[Converted]:
    """One file for each eye. `eye` labels a picture that has no label. Nothing is overwritten."""
    with file_faults(target):
        output.check()
    converted, encoded = [], []
    for picture in map(in_best_grey, read_pictures(source)):
        taken_at, date_from = _capture_time(source, picture, stated_date)
        picture = replace(picture, eye=eye if picture.eye is Eye.UNKNOWN else picture.eye, taken_at=taken_at)
        results = analyse_picture(picture, MOSIP if output.for_mosip else STATION)
        for one in results:
            with file_faults(source):
                output.check_image(one.eye, picture.history)
            with file_faults(target):
                encoded.append(output.encode(replace(picture, eye=one.eye), one, len(results) > 1))
            history = output.stated(picture.history)
            converted.append(Converted(target, one.eye, history, taken_at, date_from, one.quality.usable))
    paths = _paths(target, [one.eye for one in converted])
    if taken := next((path for path in paths if path.exists()), None):
        raise InputError(f"{taken}: the file already exists")
    for path, data in zip(paths, encoded, strict=True):
        write_private(path, data)
    return [replace(one, path=path) for one, path in zip(converted, paths, strict=True)]


def _paths(target: Path, sides: list[Eye]) -> list[Path]:
    names = sides if len(set(sides)) == len(sides) else [f"{number}-{side}" for number, side in enumerate(sides, 1)]
    return [target.with_stem(f"{target.stem}-{name}") for name in names] if len(sides) > 1 else [target]


def _capture_time(source: Path, picture: Picture, stated: str) -> tuple[datetime | None, DateFrom]:
    """NIST's validator refuses a record with no date, so one is left out only on request."""
    if stated:
        return (None if stated.casefold() == _NO_DATE else _stated_time(stated)), DateFrom.STATED
    if picture.taken_at:
        return picture.taken_at, DateFrom.SOURCE
    with file_faults(source):
        return datetime.fromtimestamp(int(source.stat().st_mtime)).astimezone(), DateFrom.FILE


def _stated_time(text: str) -> datetime:
    """A day alone is kept as that day in UTC, which ISO records use. A time with no zone is local."""
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        raise InputError(f"--date {text!r}: write YYYY-MM-DD, YYYY-MM-DDTHH:MM:SS or {_NO_DATE}") from None
    if time.year < _EARLIEST_YEAR or time.date() > date.today() + timedelta(1):  # somewhere it is already tomorrow
        raise InputError(f"--date {text}: give the day on which the image was taken, from {_EARLIEST_YEAR} to today")
    if len(text) <= len("YYYY-MM-DD"):
        return time.replace(tzinfo=UTC)
    return time if time.tzinfo else time.astimezone()
