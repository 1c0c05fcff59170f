"""Turns the paths that users name into lists of images."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from irisdesk.core.errors import InputError
from irisdesk.core.eyes import Eye
from irisdesk.core.subjects import tidy
from irisdesk.formats.images import IMAGE_SUFFIXES
from irisdesk.formats.labelling import AUTOMATIC, Labelling
from irisdesk.formats.manifest import MANIFEST_SUFFIXES, Entry, Listing, read_manifest
from irisdesk.formats.records import RECORD_SUFFIXES

RECORDING_SUFFIX, GALLERY_SUFFIX = ".irissession", ".irisdb"
PICTURE_SUFFIXES = IMAGE_SUFFIXES | RECORD_SUFFIXES
_SOUGHT = PICTURE_SUFFIXES | {RECORDING_SUFFIX}
# A side set off by anything but letters, as in 01_L.bmp, S2001R03.jpg or left-2.png.
_SIDE_IN_NAME = re.compile(r"(?<![a-z])(left|right|l|r|os|od)(?![a-z])", re.IGNORECASE)
_VISIT = re.compile(r"(visit|session)[ _-]?[0-9]+([ _-][0-9]{4}-[0-9]{2}-[0-9]{2})?", re.IGNORECASE)
_DAY = re.compile(
    r"(day|week|month|year|take)[ _-]?[0-9]+|baseline|follow.?up|[0-9]{4}-[0-9]{2}-[0-9]{2}", re.IGNORECASE
)


def is_collection(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() in MANIFEST_SUFFIXES


def list_images(paths: Iterable[Path], labelling: Labelling = AUTOMATIC, *, need_labels: bool = False) -> Listing:
    """The images behind any mix of files, folders and manifests, in order."""
    parts = []
    for path in paths:
        if path.is_dir():
            parts.append(list_folder(path, labelling))
        elif is_collection(path):
            parts.append(read_manifest(path, labelling))
        else:
            parts.append(Listing([Entry(str(path), path)]))
    return Listing((entry for part in parts for entry in part), *parts)


def list_folder(folder: Path, labelling: Labelling = AUTOMATIC) -> Listing:
    """Images at any depth, labelled from a `subject/eye/file` or `subject/file` layout, with any visits."""

    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename}: {error.strerror}")

    found: list[Path] = []
    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [
            Path(parent, name)
            for name in names
            if not name.startswith(".") and os.path.splitext(name)[1].lower() in _SOUGHT  # noqa: PTH122
        ]
    own = folder.resolve().name
    if not found:
        raise InputError(f"{folder}: no images in this folder")
    found.sort(key=_counting_order)
    return Listing(_labelled(path, own, path.parts[len(folder.parts) : -1]) for path in found)


def _counting_order(path: Path) -> list[str | int]:
    """Sorts frame2 before frame10."""
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"([0-9]+)", str(path)))]


def _labelled(path: Path, root: str, folders: tuple[str, ...]) -> Entry:
    """Where the sides come first, the subject is the folder below them or, with none, the folder above."""
    visits = [depth for depth in range(len(folders)) if _is_visit(folders, depth, path)]
    label = partial(Entry, str(path), path, session=tidy("/".join(folders[depth] for depth in visits)))

    def subject(above: int) -> str:
        people = [name for depth, name in enumerate(folders[:above]) if depth not in visits]
        return tidy(unquote("/".join(people or folders[:above])))  # an export escapes its IDs

    for depth, name in reversed(list(enumerate(folders))):
        with suppress(InputError):
            if (eye := Eye.parse(name)) is not Eye.UNKNOWN:
                below = (name for place, name in enumerate(folders) if place > depth and place not in visits)
                return label(subject(depth) or tidy(next(below, root)), eye)
    sides = {Eye.parse(side) for side in _SIDE_IN_NAME.findall(path.stem)}
    return label(subject(len(folders)), sides.pop() if len(sides) == 1 else Eye.UNKNOWN)


def _is_visit(folders: tuple[str, ...], depth: int, path: Path) -> bool:
    name, above = folders[depth], folders[depth - 1] if depth else ""
    if _VISIT.fullmatch(name):
        return True
    # Above the subjects, a day may number its people afresh.
    if above and _DAY.fullmatch(name):
        return True
    return above.isdecimal() and len(name) == 1 and path.name.startswith(f"{above}_{name}_")  # as in CASIA-IrisV1
