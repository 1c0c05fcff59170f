"""From any image or record to another."""

from dataclasses import replace
from pathlib import Path

from irisdesk.analysis import analyse_picture
from irisdesk.core.errors import InputError, file_faults
from irisdesk.core.eyes import Eye
from irisdesk.exchange.output import Output
from irisdesk.formats.records import read_pictures
from irisdesk.storage.private import write_private


def convert(source: Path, target: Path, output: Output, eye: Eye = Eye.UNKNOWN) -> list[tuple[Path, Eye]]:
    """One file for each eye. `eye` labels a picture that has no label. Nothing is overwritten."""
    sides, encoded = [], []
    for picture in read_pictures(source):
        results = analyse_picture(replace(picture, eye=eye) if picture.eye is Eye.UNKNOWN else picture)
        sides += [result.eye for result in results]
        with file_faults(target):
            encoded += [output.encode(replace(picture, eye=one.eye), one, len(results) > 1) for one in results]
    names = sides if len(set(sides)) == len(sides) else [f"{number}-{side}" for number, side in enumerate(sides, 1)]
    paths = [target.with_stem(f"{target.stem}-{name}") for name in names] if len(sides) > 1 else [target]
    if taken := next((path for path in paths if path.exists()), None):
        raise InputError(f"{taken}: the file already exists")
    for path, data in zip(paths, encoded, strict=True):
        write_private(path, data)
    return list(zip(paths, sides, strict=True))
